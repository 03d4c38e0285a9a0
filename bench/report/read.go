package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
)

const (
	fileName = "report.json"
	// A scene of 200,000 ticks has 4 MB of hashes, and twice that in UTF-16.
	mostBytes = 128 << 20
	// An empty object is two bytes in a file and hundreds in memory.
	mostObjects = 1 << 20
)

// Read returns the report in a report.json, in the folder that holds one, or in a file of what
// `myriad bench --json` printed. Its scenes have no Frames. Every error names the file.
func Read(path string) (*Report, error) {
	labels, reports, err := ReadAll(path)
	if err != nil {
		return nil, err
	}
	if len(reports) > 1 {
		instead := "the " + fileName + " of one device, which --out writes in a folder for each"
		if !strings.HasPrefix(labels[0], path+"#") {
			instead = "one of " + strings.Join(labels, ", ")
		}
		return nil, fmt.Errorf("%s: holds the reports of %d devices; name %s", path, len(reports), instead)
	}
	return reports[0], nil
}

// ReadAll is Read for a path that may hold the reports of several devices, as the output and the
// folder of `myriad bench --device all` do. It returns at least one, and a label for each.
func ReadAll(path string) (labels []string, reports []*Report, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return readFolder(path)
	}
	if reports, err = readFile(path); err != nil {
		return nil, nil, err
	}
	return labelsOf(path, len(reports)), reports, nil
}

func labelsOf(path string, count int) (labels []string) {
	if count == 1 {
		return []string{path}
	}
	for i := range count {
		labels = append(labels, fmt.Sprintf("%s#%d", path, i+1))
	}
	return labels
}

func readFolder(path string) (labels []string, reports []*Report, err error) {
	holders := []string{path}
	if !holdsReport(path) {
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, unreadable(err))
		}
		holders = nil
		for _, entry := range entries {
			if inner := filepath.Join(path, entry.Name()); holdsReport(inner) {
				holders = append(holders, inner)
			}
		}
	}
	if len(holders) == 0 {
		return nil, nil, fmt.Errorf("%s: is a folder with no %s; 'myriad bench --out' writes one", path, fileName)
	}
	for _, holder := range holders {
		held, err := readFile(filepath.Join(holder, fileName))
		if err != nil {
			return nil, nil, err
		}
		labels, reports = append(labels, labelsOf(holder, len(held))...), append(reports, held...)
	}
	return labels, reports, nil
}

func holdsReport(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, fileName))
	return err == nil
}

func readFile(path string) (reports []*Report, err error) {
	text, err := readText(path)
	if err == nil {
		reports, err = decode(text)
	}
	if err == nil {
		return reports, nil
	}
	if at, ok := errors.AsType[offsetError](err); ok {
		line := 1 + bytes.Count(text[:min(max(at.offset-1, 0), int64(len(text)))], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: %w%s", path, line, err, besideHint(path))
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

// besideHint helps one who named another of a benchmark's files.
func besideHint(path string) string {
	if folder := filepath.Dir(path); filepath.Ext(path) != ".json" && holdsReport(folder) {
		return "; did you mean " + filepath.Join(folder, fileName) + "?"
	}
	return ""
}

// readText returns a file as UTF-8, with no byte-order mark.
func readText(path string) ([]byte, error) {
	// Opening a FIFO would wait for a writer, so look before opening.
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("no such file or folder")
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a plain file; save the report in one first")
	case sim.IsSave(path):
		return nil, errors.New("this is a save, and not a report; 'myriad bench' times it, and --out writes one")
	case replay.IsReplay(path):
		return nil, errors.New("this is a replay, and not a report; 'myriad bench' times it, and --out writes one")
	case info.Size() > mostBytes:
		return nil, fmt.Errorf("is too large: it has %d bytes, and a report may have %d MiB", info.Size(), mostBytes>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, mostBytes), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, unreadable(err)
	}
	if objects := bytes.Count(text, []byte("{")); objects > mostObjects && json.Valid(text) {
		return nil, fmt.Errorf("is too large: it has %d objects, and a report may have %d", objects, mostObjects)
	}
	return text, nil
}

// unreadable drops the path from an error of the system, as the message names the file itself.
func unreadable(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot be read: %w", err)
}
