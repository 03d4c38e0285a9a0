package sweep

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/infile"
)

// What a round keeps in its folder, beside the script and the logs, until its job has ended.
const (
	roundFile     = "tasks.json"
	partSuffix    = ".jsonl"
	shadersFolder = "shaders"
)

// round is one job array. It is written before the job is submitted, so that a later command finds the job by its name.
type round struct {
	Name    string  `json:"name"`
	Design  *design `json:"design"` // as it was then
	Backend string  `json:"backend"`
	Edited  bool    `json:"edited_shaders"`
	Tasks   int     `json:"tasks"`
	Runs    []run   `json:"runs"`

	folder string
	merged map[string]int64 // how much of each part, by path
}

// newRound makes the next of the numbered folders.
func (f folder) newRound() (*round, error) {
	rounds, err := filepath.Abs(f.path(roundsFolder))
	if err == nil {
		err = os.MkdirAll(rounds, 0o777)
	}
	for number := 1; err == nil || errors.Is(err, fs.ErrExist); number++ {
		path := filepath.Join(rounds, strconv.Itoa(number))
		if err = os.Mkdir(path, 0o777); err == nil {
			return &round{Name: "myriad-" + strings.ToLower(rand.Text()[:10]), folder: path, merged: map[string]int64{}}, nil
		}
	}
	return nil, err
}

func readRound(folder string) (*round, error) {
	path := filepath.Join(folder, roundFile)
	text, err := infile.Read(path, mostPlanBytes)
	if err != nil {
		return nil, err
	}
	r := &round{folder: folder, merged: map[string]int64{}}
	stray := func(id run) bool { return id.Combination < 0 || id.Combination >= len(r.Design.Combinations) }
	if json.Unmarshal(text, r) != nil || r.Name == "" || r.Design == nil || !r.Design.sound() || r.Tasks < 1 || slices.ContainsFunc(r.Runs, stray) {
		return nil, fmt.Errorf("%s is damaged; remove it once its job has ended", path)
	}
	return r, nil
}

// openRounds returns those that have not been closed.
func (f folder) openRounds() (rounds []*round, err error) {
	if !f.has(roundsFolder) {
		return nil, nil
	}
	entries, err := os.ReadDir(f.path(roundsFolder))
	for _, entry := range entries {
		if name := filepath.Join(roundsFolder, entry.Name()); f.has(filepath.Join(name, roundFile)) {
			r, err := readRound(f.path(name))
			if err != nil {
				return nil, f.refusal(err)
			}
			rounds = append(rounds, r)
		}
	}
	return rounds, err
}

// share returns the runs of one task.
func (r *round) share(task int) []run {
	return r.Runs[task*len(r.Runs)/r.Tasks : (task+1)*len(r.Runs)/r.Tasks]
}

// newPart makes a file that only this start of a task writes, even if Slurm starts it twice.
func (r *round) newPart(task int) (*os.File, error) {
	name := fmt.Sprintf("%d.%s%s", task, rand.Text()[:10], partSuffix)
	return os.OpenFile(filepath.Join(r.folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// readParts visits the records that it has not yet, in the parts whose names begin so. A damaged one is a run to make again.
func (r *round) readParts(prefix string, lines reader, visit func(run, record) error) error {
	entries, err := os.ReadDir(r.folder)
	for i := 0; err == nil && i < len(entries); i++ {
		if name := entries[i].Name(); strings.HasPrefix(name, prefix) && strings.HasSuffix(name, partSuffix) {
			path := filepath.Join(r.folder, name)
			r.merged[path], err = readLines(path, r.merged[path], func(line []byte, _ int64) error {
				if id, fought, ok := lines.parse(line); ok {
					return visit(id, fought)
				}
				return nil
			})
		}
	}
	return err
}

// close removes what only a job that goes on needs. Its parts have been merged.
func (r *round) close() error {
	err := errors.Join(os.Remove(filepath.Join(r.folder, roundFile)), os.RemoveAll(filepath.Join(r.folder, shadersFolder)))
	for path := range r.merged {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// merge adds what the tasks of the open rounds have done.
func (l *ledger) merge() error {
	for _, r := range l.rounds {
		if err := r.readParts("", l.reader, l.add); err != nil {
			return err
		}
	}
	return l.flush()
}
