package sim

import (
	"io"

	"github.com/myriad-sim/myriad/sim/internal/archive"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Revision numbers the simulation. It rises whenever a scenario and its orders can come to another state than before.
const Revision = 2

const (
	scenarioSection = "scenario"
	momentSection   = "moment"
	scenarioVersion = 1
)

// moment says which state a file has. It can be read with no device.
type moment struct {
	tick scenario.Tick
	hash uint64
}

func (m *moment) keep(state *keep.State) { state.Section(momentSection).Value("world", m) }

// packedScenario spares each checkpoint the compressing of the same files.
type packedScenario struct {
	section archive.Section
	ticks   scenario.Tick // which alone may change
}

// Save waits for the device, and writes the scenario with all that it is made from, and the whole
// state. It changes nothing, and writes the same bytes on every device.
func (w *World) Save(out io.Writer) error {
	if w.packed == nil || w.packed.ticks != w.scenario.Ticks {
		packed, err := w.scenario.Pack()
		if err != nil {
			return err
		}
		w.packed = &packedScenario{archive.NewSection(scenarioSection, scenarioVersion, packed).Padded(), w.scenario.Ticks}
	}
	return w.write(out, archive.Save, w.packed.section)
}

// Snapshot is Save without the scenario, for those who have a save of the same battle. See Save.Later.
func (w *World) Snapshot(out io.Writer) error { return w.write(out, archive.Snapshot) }

func (w *World) write(out io.Writer, kind archive.Kind, first ...archive.Section) error {
	hash, err := w.Hash()
	if err != nil {
		return err
	}
	state := keep.Storing(w.set)
	(&moment{w.tick, hash}).keep(state)
	w.keep(state)
	sections, err := state.Sections()
	if err != nil {
		return err
	}
	file := archive.NewWriter(out, kind, Revision)
	for _, section := range append(first, sections...) {
		if err := file.Add(section); err != nil {
			return err
		}
	}
	return file.End()
}

// keep shows all of the state. The rules come first, since they decide which systems are awake.
func (w *World) keep(state *keep.State) {
	w.rules.Keep(state, w.setRows)
	state.Fail(w.set.Err())
	state.Section("world").Value("reported", &w.reported)
	w.court.Keep(state)
	w.store.Keep(state)
	w.staff.Keep(state)
	for _, s := range w.systems {
		s.Keep(state)
	}
	w.reports.Keep(state)
}

// Digest is the hash of one section of a save.
type Digest struct {
	Section string
	Hash    uint64
}

// Digests waits for the device, and hashes each section of the state, to tell where two worlds differ.
// The order is fixed, but a system that has had no use has no sections.
func (w *World) Digests() (digests []Digest, err error) {
	if w.err != nil {
		return nil, w.err
	}
	state := keep.Storing(w.set)
	w.keep(state)
	err = state.Digest(w.digest.OfEach, func(section string, hash uint64) { digests = append(digests, Digest{section, hash}) })
	return digests, err
}
