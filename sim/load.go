package sim

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Limits of a save.
const (
	mostSections = 1024
	// Of the values that Go holds for one system: so many bytes, and more for each unit.
	mostValues, valuesPerUnit = 256 << 20, 32
)

// Save is a battle at one tick, as read from a file whose checksums hold.
type Save struct {
	// Scenario is the one that the battle began with. Only its Ticks may be changed.
	Scenario *scenario.Scenario
	Tick     scenario.Tick
	Hash     uint64
	// Revision is that of the engine that wrote it. An older one's battle opens whole, but has
	// another hash, and goes on by the rules of this one.
	Revision int

	name     string
	sections []archive.Section
}

// IsSave reports whether a file begins as a save does.
func IsSave(path string) bool { return archive.Save.Holds(path) }

// LoadSave is ReadSave for a file.
func LoadSave(path string) (*Save, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, faultIn(path, err)
	}
	defer func() { _ = file.Close() }()
	return ReadSave(path, bufio.NewReader(file))
}

// ReadSave reads what World.Save wrote, and nothing else: no file that the scenario names. Any error
// is of type scenario.Faults, and has that name.
func ReadSave(name string, in io.Reader) (*Save, error) {
	s, err := readState(name, in, archive.Save)
	if err != nil {
		return nil, faultIn(name, err)
	}
	packed, err := s.takeScenario()
	if err == nil {
		err = s.takeMoment()
	}
	if err != nil {
		return nil, faultIn(name, err)
	}
	if s.Scenario, err = scenario.Unpack(name, packed); err != nil {
		return nil, err
	}
	return s, nil
}

// Later returns the same battle as World.Snapshot wrote it, at any tick. Errors are as ReadSave's.
func (s *Save) Later(name string, snapshot io.Reader) (*Save, error) {
	later, err := readState(name, snapshot, archive.Snapshot)
	if err == nil {
		later.Scenario, err = s.Scenario, later.takeMoment()
	}
	if err != nil {
		return nil, faultIn(name, err)
	}
	return later, nil
}

func readState(name string, in io.Reader, kind archive.Kind) (*Save, error) {
	file, err := archive.NewReader(in, kind)
	if err != nil {
		return nil, err
	}
	if file.Revision > Revision {
		return nil, fmt.Errorf("the %s is from revision %d of the engine, and this Myriad has revision %d: use a newer one", kind.Name, file.Revision, Revision)
	}
	s := &Save{Revision: file.Revision, name: name}
	for len(s.sections) < mostSections {
		section, err := file.Next()
		if errors.Is(err, io.EOF) {
			return s, nil
		} else if err != nil {
			return nil, err
		}
		s.sections = append(s.sections, section)
	}
	return nil, fmt.Errorf("the %s is oversized: it has over %d sections", kind.Name, mostSections)
}

// take removes the first section, which must have that name.
func (s *Save) take(name string) (archive.Section, error) {
	if len(s.sections) == 0 || s.sections[0].Name != name {
		return archive.Section{}, fmt.Errorf("it lacks section %q", name)
	}
	section := s.sections[0]
	s.sections = s.sections[1:]
	return section, nil
}

func (s *Save) takeScenario() ([]byte, error) {
	switch section, err := s.take(scenarioSection); {
	case err != nil:
		return nil, err
	case section.Version != scenarioVersion:
		return nil, fmt.Errorf("its scenario has version %d, and this Myriad reads %d: use a newer one", section.Version, scenarioVersion)
	case !archive.Believable(section.Size, section.Stored()):
		return nil, fmt.Errorf("its scenario is oversized: it claims %d bytes, stored in %d", section.Size, section.Stored())
	default:
		return section.Data()
	}
}

func (s *Save) takeMoment() error {
	const mostBytes = 1 << 12
	section, err := s.take(momentSection)
	if err != nil {
		return err
	}
	var m moment
	state := keep.Restoring(nil, []archive.Section{section}, mostBytes)
	if m.keep(state); m.tick > scenario.MaxTicks {
		return fmt.Errorf("it is at tick %d, and a battle lasts at most %d", m.tick, scenario.MaxTicks)
	}
	s.Tick, s.Hash = m.tick, m.hash
	return state.Finish()
}

// Open puts the battle on a device, as often as is wanted. A state that does not fit its scenario, or
// does not come to its hash, gives an error of type scenario.Faults, as do the errors of package-level Open.
func (s *Save) Open(device *gpu.Device) (*World, error) {
	w, err := Open(device, s.Scenario)
	if err != nil {
		return nil, err
	}
	if err := s.restore(w); err != nil {
		w.Close()
		if device.Err() != nil {
			return nil, device.Err()
		}
		return nil, faultIn(s.name, err)
	}
	return w, nil
}

func (s *Save) restore(w *World) (err error) {
	defer func() { err = errors.Join(err, unsound(recover())) }()
	state := keep.Restoring(w.set, s.sections, mostValues+valuesPerUnit*w.store.Slots)
	state.Outdated = s.Revision != Revision
	if w.keep(state); state.Finish() != nil {
		return state.Err()
	}
	if w.tick, w.origin = s.Tick, s.name; w.tick > 0 {
		w.clock.Set(w.tick - 1) // for drawing
	}
	hash, err := w.Hash()
	if err == nil && !state.Outdated && hash != s.Hash {
		err = fmt.Errorf("its state has the hash %016x, and was saved with %016x", hash, s.Hash)
	}
	return err
}

// unsound returns the error for what recover returned. A file whose checksums hold can still have
// been made up, with an index that is out of range anywhere in its state.
func unsound(cause any) error {
	switch cause := cause.(type) {
	case nil:
		return nil
	case runtime.Error:
		return fmt.Errorf("its state is not that of a battle: %w", cause)
	default:
		panic(cause)
	}
}

func faultIn(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return scenario.Faults{{Source: scenario.Source{File: name}, Cause: err.Error()}}
}
