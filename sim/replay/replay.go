package replay

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Replay is a recording that has been read. Its later saves stay in the file until they are needed.
type Replay struct {
	// Scenario is that of every world that it opens. Its Ticks may be changed first.
	Scenario    *scenario.Scenario
	First, Last scenario.Tick
	Revision    int  // of the engine that recorded it
	Cut         bool // the file stops early, at Last
	// Warnings say how what plays falls short of what was fought.
	Warnings []string

	name  string
	file  io.ReaderAt
	owned io.Closer // nil unless Load opened the file
	save  *sim.Save
	parts []string // each a list of the state's sections, one to a line, as World.Digests named them
	marks []mark   // by tick; the first is the save
	log   log
	track track
}

// mark is a save within a replay.
type mark struct {
	tick  scenario.Tick
	place archive.Place
	entry int // the first of the log that it does not hold
	// After a leap, nothing was recorded between from and tick.
	leap bool
	from scenario.Tick
}

// IsReplay reports whether a file begins as a replay does.
func IsReplay(path string) bool { return archive.Replay.Holds(path) }

// Load reads a replay, and keeps its file open until Close. It needs no device. Any error is of type scenario.Faults.
func Load(path string) (*Replay, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, faultIn(path, errors.New("a replay is read from a file, and not from a folder, a pipe or a device"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, faultIn(path, err)
	}
	r, err := read(path, file)
	if err != nil {
		_ = file.Close() // it was only read
		return nil, err
	}
	r.owned = file
	return r, nil
}

// Close lets go of the file. Its players can then no longer open a later save.
func (r *Replay) Close() {
	if r.owned != nil {
		_ = r.owned.Close() // it was only read
	}
}

// Check reads each of the later saves in full, of which Load tests only the checksums. Any error is of type scenario.Faults.
func (r *Replay) Check() error {
	for i := range r.marks {
		if _, err := r.saveAt(i); err != nil {
			return err
		}
	}
	return nil
}

// Stretch returns the ticks round one that were recorded without a leap: for most replays, First and Last.
func (r *Replay) Stretch(tick scenario.Tick) (first, last scenario.Tick) {
	first = r.First
	for _, m := range r.marks {
		if m.leap && m.tick > max(tick, first) {
			return first, m.from
		} else if m.leap {
			first = m.tick
		}
	}
	return first, r.Last
}

// Watched reports whether it has a camera.
func (r *Replay) Watched() bool { return len(r.track) > 0 }

// Camera returns where a battle that was Watched was seen from at a time, in ticks.
func (r *Replay) Camera(time float64) scenario.Viewpoint { return r.track.at(time) }

func faultIn(name string, cause error) error {
	if faults, ok := errors.AsType[scenario.Faults](cause); ok {
		return faults
	}
	if failure, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failure.Err
	}
	return scenario.Faults{{Source: scenario.Source{File: name}, Cause: cause.Error()}}
}
