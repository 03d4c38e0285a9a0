package sweep

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/infile"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/platform"
)

// What a sweep keeps in its folder.
const (
	designFile   = "sweep.json"
	journalFile  = "runs.jsonl"
	tableFile    = "results.csv"
	reportFile   = "report.html"
	lockFile     = ".lock"
	packsFolder  = "packs"
	roundsFolder = "slurm"
)

// folder is the path of a sweep's.
type folder string

func (f folder) path(names ...string) string {
	return filepath.Join(append([]string{string(f)}, names...)...)
}

func (f folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

// blocked reports whether a file stands where the folder or one above it should. On Windows no error tells that.
func (f folder) blocked() bool {
	for path := filepath.Clean(string(f)); path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil {
			return !info.IsDir()
		}
	}
	return false
}

func (f folder) refusal(cause error) error { return misuse.Flag("--out", string(f), cause) }

// design returns that of the sweep in the folder, or nil if it is free for one.
func (f folder) design() (*design, error) {
	// These are looked for first, as a sweep that is starting makes them last.
	names := []string{tableFile, reportFile, journalFile, packsFolder, roundsFolder}
	taken, tabled := slices.IndexFunc(names, f.has), f.has(tableFile)
	text, err := infile.Read(f.path(designFile), mostPlanBytes)
	switch {
	case err != nil && f.blocked():
		return nil, f.refusal(errors.New("names a file, not a folder"))
	case errors.Is(err, fs.ErrNotExist) && taken >= 0:
		return nil, f.refusal(fmt.Errorf("holds %s, but no %s to say that it is this sweep's; give another folder", names[taken], designFile))
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, f.refusal(err)
	case tabled && !f.has(journalFile):
		return nil, f.refusal(fmt.Errorf("has lost %s, from which %s is made; move that away to start again", journalFile, tableFile))
	}
	var d design
	switch err := json.Unmarshal(text, &d); {
	case d.Version > designVersion:
		return nil, f.refusal(fmt.Errorf("%s has version %d, and this build of Myriad reads only version %d", designFile, d.Version, designVersion))
	case err != nil || !d.sound():
		return nil, f.refusal(fmt.Errorf("%s is damaged, or is not a sweep's", designFile))
	}
	return &d, nil
}

// sound reports whether a design that was read has the shape of one.
func (d *design) sound() bool {
	misshapen := func(c combination) bool { return len(c.Values) != len(d.Factors) }
	return d.Version == designVersion && len(d.Combinations) > 0 && !slices.ContainsFunc(d.Combinations, misshapen)
}

// admit refuses a design that would mix its rows with those of another, which may be nil.
func (f folder) admit(d, held *design) error {
	if held == nil {
		return nil
	}
	if err := d.extends(held); err != nil {
		return f.refusal(fmt.Errorf("holds a sweep %w. For a new sweep, give another folder", err))
	}
	return nil
}

// lock makes the folder, and keeps other sweeps out until the file is closed or the program ends.
func (f folder) lock(doubts *warnings) (*os.File, error) {
	var file *os.File
	err := os.MkdirAll(string(f), 0o777)
	if err == nil {
		file, err = os.OpenFile(f.path(lockFile), os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, f.refusal(fmt.Errorf("cannot be written: %w", err))
	}
	if err = platform.TryLock(file); errors.Is(err, platform.ErrLocked) {
		_ = file.Close() // nothing was written
		return nil, f.refusal(errors.New("another sweep is at work there"))
	} else if err != nil { // some clusters' file systems are mounted without locks
		doubts.add(fmt.Sprintf("%s cannot be locked (%v), so nothing keeps a second sweep out of it", f, err))
	}
	return file, nil
}

// replace writes a file whole, or leaves it as it was.
func replace(path string, write func(io.Writer) error) error {
	var outputs outfile.Set
	defer outputs.Discard()
	file, err := outputs.Create("--out", path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return outputs.Commit()
}

func writeJSON[Document *design | *round](path string, document Document) error {
	return replace(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(document) })
}
