package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// reader builds a replay from its sections.
type reader struct {
	*Replay
	kept    int   // bytes, towards mostKept
	stored  int   // in the file, for those
	digests int   // in each hash, by the last list of parts
	leap    *leap // that the next section is to land
}

func read(name string, file io.ReaderAt) (*Replay, error) {
	r := &reader{Replay: &Replay{name: name, file: file}}
	switch err := r.scan(); {
	case errors.Is(err, archive.ErrCut) && r.Last > r.First:
		r.Cut = true
	case errors.Is(err, archive.ErrCut):
		return nil, faultIn(name, fmt.Errorf("%w, before there is anything to play", err))
	case !errors.Is(err, io.EOF):
		return nil, faultIn(name, err)
	case r.save == nil:
		return nil, faultIn(name, errors.New("the file is damaged: it has no save to start from"))
	}
	r.warn()
	return r.Replay, nil
}

// scan returns io.EOF at the end of a whole file.
func (r *reader) scan() error {
	sections, err := archive.NewReader(bufio.NewReader(io.NewSectionReader(r.file, 0, math.MaxInt64)), archive.Replay)
	if err != nil {
		return err
	}
	if r.Revision = sections.Revision; r.Revision > sim.Revision {
		return fmt.Errorf("the replay is from revision %d of the engine, and this Myriad has revision %d: use a newer one", r.Revision, sim.Revision)
	}
	for {
		place := sections.Place()
		s, err := sections.Next()
		switch {
		case err != nil:
			return err
		case s.Version != sectionVersion:
			return fmt.Errorf("section %q has version %d, and this Myriad reads version %d: use a newer one", s.Name, s.Version, sectionVersion)
		case (s.Name == saveSection) != (r.save == nil) || r.leap != nil && s.Name != snapshotSection:
			return fmt.Errorf("the file is damaged: section %q is out of place", s.Name)
		case s.Name == saveSection:
			err = r.start(s)
		case s.Name == snapshotSection:
			r.addMark(place)
			err = checkNested(s)
		default:
			err = r.keep(s)
		}
		if err != nil {
			return err
		}
	}
}

func nested(s archive.Section) (io.Reader, error) {
	if err := checkNested(s); err != nil {
		return nil, err
	}
	data, err := s.Data()
	return bytes.NewReader(data), err
}

func (r *reader) start(s archive.Section) error {
	in, err := nested(s)
	if err == nil {
		r.save, err = sim.ReadSave(r.name, in)
	}
	if err != nil {
		return err
	}
	r.Scenario, r.First, r.Last = r.save.Scenario, r.save.Tick, r.save.Tick
	r.marks = []mark{{tick: r.First}}
	return nil
}

// addMark also drops what a leap backwards has undone.
func (r *reader) addMark(place archive.Place) {
	m := mark{tick: r.Last, place: place}
	if l := r.leap; l != nil {
		m.tick, m.leap, m.from, r.leap = l.To, true, min(l.From, max(l.To, r.First+1)-1), nil
		r.log.forget(m.tick)
		r.track = r.track.before(m.tick)
	}
	for n := len(r.marks); n > 1 && r.marks[n-1].tick >= m.tick; n-- {
		if undone := r.marks[n-1]; undone.leap && (!m.leap || undone.from < m.from) {
			m.leap, m.from = true, undone.from
		}
		r.marks = r.marks[:n-1]
	}
	m.entry = len(r.log.entries)
	r.marks, r.Last = append(r.marks, m), m.tick
}

// keep reads a section that is held in memory.
func (r *reader) keep(s archive.Section) error {
	if r.kept += s.Size; r.kept > mostKept {
		return fmt.Errorf("the file is oversized: %w", errTooLong)
	}
	if r.stored += s.Stored(); !archive.Believable(r.kept, r.stored) {
		return fmt.Errorf("the file is oversized: it claims %d bytes of orders, hashes and camera, stored in %d", r.kept, r.stored)
	}
	data, err := s.Data()
	if err != nil {
		return err
	}
	switch s.Name {
	case partsSection:
		r.parts, r.digests = append(r.parts, string(data)), bytes.Count(data, []byte("\n"))
	case logSection:
		err = r.readPage(data)
	case cameraSection:
		r.track, err = r.track.extend(data)
	case leapSection:
		err = r.readLeap(data)
	default:
		err = errors.New("no replay has one")
	}
	if err != nil {
		return fmt.Errorf("section %q is damaged: %w", s.Name, err)
	}
	return nil
}

func (r *reader) readLeap(data []byte) error {
	var l leap
	if n, _ := binary.Decode(data, binary.LittleEndian, &l); n == 0 || n != len(data) || l.From < r.Last || l.To < r.First || max(l.From, l.To) > scenario.MaxTicks {
		return errors.New("it names no tick of the battle")
	}
	r.leap = &l
	return nil
}

func (r *reader) readPage(page []byte) error {
	for len(page) > 0 {
		e, body, rest, err := nextEntry(page)
		if err == nil {
			err = r.checkEntry(e, body)
		}
		if err != nil {
			return err
		}
		e.parts = uint32(len(r.parts))
		r.log.add(e, body)
		page, r.Last = rest, e.tick
	}
	return nil
}

func (r *reader) checkEntry(e entry, body []byte) error {
	switch {
	case e.tick < r.Last:
		return fmt.Errorf("tick %d follows tick %d", e.tick, r.Last)
	case e.kind == orderEntry:
		return new(scenario.Order).UnmarshalBinary(body)
	case e.kind != hashEntry || len(body) != hashSize+digestSize*r.digests:
		return fmt.Errorf("an entry of tick %d is neither an order nor a hash", e.tick)
	}
	return nil
}

func (r *reader) warn() {
	if r.Cut {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s is cut short, and plays as far as tick %d", r.name, r.Last))
	}
	if !r.ours() {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%s was recorded by revision %d of the engine, and this is %d: it restarts from each of its saves, "+
			"may stray from the battle between them, and has no hashes to check", r.name, r.Revision, sim.Revision))
	}
	for _, m := range r.marks {
		if m.leap && m.tick > m.from+1 {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s leaps from tick %d to %d, which its recorder did not see", r.name, m.from, m.tick))
		}
	}
}

// ours reports whether this engine fights the battle as the one that recorded it did.
func (r *Replay) ours() bool { return r.Revision == sim.Revision }

// saveAt returns the save of a mark.
func (r *Replay) saveAt(i int) (*sim.Save, error) {
	if i == 0 {
		return r.save, nil
	}
	s, err := archive.ReaderAt(r.file, r.marks[i].place).Next()
	var in io.Reader
	if err == nil {
		in, err = nested(s)
	}
	var save *sim.Save
	if err == nil {
		save, err = r.save.Later(r.name, in)
	}
	if err == nil && save.Tick != r.marks[i].tick {
		err = fmt.Errorf("the file is damaged: its save at tick %d is of tick %d", r.marks[i].tick, save.Tick)
	}
	if err != nil {
		return nil, faultIn(r.name, err)
	}
	return save, nil
}
