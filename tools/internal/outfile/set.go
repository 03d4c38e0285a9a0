package outfile

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Set is the outputs of one command. None replaces an older file until all are complete, but through Rewrite or Expose.
type Set struct {
	Inputs        []string // files that no output may name
	StdoutIsTaken bool     // by the command's JSON document

	mutex   sync.Mutex // guards what follows against Discard
	files   []flagged
	folders []*Folder
	stops   []func()
	lasts   []func() error
}

type flagged struct {
	*File
	flag string
}

// Create opens the output that a flag names. Any error but a full disk is a misuse. A pipe waits for its reader.
func (s *Set) Create(flag, name string) (*File, error) {
	t, err := find(name)
	if err == nil {
		err = s.admit(t)
	}
	var file *File
	if err == nil && t.inPlace() {
		file, err = open(name, t) // unlocked, as it may wait
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err == nil && file == nil {
		file, err = open(name, t) // locked, so that Abandon misses no draft
	}
	if err != nil {
		return nil, misuse.Flag(flag, name, err)
	}
	s.files = append(s.files, flagged{file, flag})
	return file, nil
}

func (s *Set) admit(t target) error {
	if i := slices.IndexFunc(s.Inputs, t.is); i >= 0 {
		return fmt.Errorf("would overwrite the input %s", s.Inputs[i])
	}
	if s.StdoutIsTaken && t.standard() == os.Stdout {
		return errors.New("is standard output, where --json writes its document")
	}
	for _, earlier := range s.files {
		if t.collides(earlier.target) {
			return fmt.Errorf("is the same file as %s %s", earlier.flag, earlier.name)
		}
	}
	for _, folder := range s.folders {
		if folder.claims(t) {
			return fmt.Errorf("is the name of one of the files of %s %s", folder.flag, folder.name)
		}
	}
	return nil
}

// UsesStdout reports whether an output goes to standard output.
func (s *Set) UsesStdout() bool {
	return slices.ContainsFunc(s.files, func(f flagged) bool { return f.file == os.Stdout })
}

// WriteLast has Commit begin by calling write, for an output that covers all the work until then.
func (s *Set) WriteLast(write func() error) { s.lasts = append(s.lasts, write) }

// Commit puts every file in its place.
func (s *Set) Commit() error {
	for _, write := range s.lasts {
		if err := write(); err != nil {
			return err
		}
	}
	for _, f := range s.files {
		if f.settled {
			continue
		}
		if err := f.finish(); err != nil {
			return err
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, folder := range s.folders {
		if err := folder.commit(); err != nil {
			return err
		}
	}
	for _, f := range s.files {
		if f.unused || f.settled {
			continue
		}
		if err := f.place(); err != nil {
			return err
		}
	}
	return nil
}

// StopFirst has Discard call stop, which must end whatever else writes to the outputs.
func (s *Set) StopFirst(stop func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stops = append(s.stops, stop)
}

// Discard removes whatever Commit has not put in place. Any goroutine may call it.
func (s *Set) Discard() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.discard()
}

// Abandon is Discard for a program that is about to exit. Whatever would then make, place or discard a file waits for ever.
func (s *Set) Abandon() {
	s.mutex.Lock()
	s.discard()
}

func (s *Set) discard() {
	for _, stop := range s.stops {
		stop()
	}
	for _, f := range s.files {
		f.drop()
	}
	for _, folder := range slices.Backward(s.folders) { // one may lie in an earlier one
		folder.discard()
	}
}
