package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// read returns the work of a user's scenario, save or replay.
func (b *Benchmark) read(name string) (w work.Work, err error) {
	switch {
	case sim.IsSave(name):
		w, err = b.readSave(name)
	case replay.IsReplay(name):
		w, err = b.readReplay(name)
	default:
		w, err = b.readScenario(name)
	}
	if w.Camera = b.settings.Camera; err == nil && w.Stored() && b.settings.Seed != nil {
		err = &SettingError{"seed", strconv.FormatUint(*b.settings.Seed, 10), fmt.Errorf("%s has its own, since its battle has begun", name)}
	}
	return w, err
}

func (b *Benchmark) readScenario(name string) (work.Work, error) {
	s, err := scenario.Load(name)
	if err == nil {
		err = b.admit(s, s.Files...)
	}
	if err != nil {
		return work.Work{}, err
	}
	return work.OfScenario(name, s, b.preset), sim.Check(s)
}

func (b *Benchmark) readSave(path string) (work.Work, error) {
	save, err := sim.LoadSave(path)
	if err != nil {
		return work.Work{}, err
	}
	if save.Revision != sim.Revision {
		b.Warnings = append(b.Warnings, fmt.Sprintf("%s is from revision %d of the engine, and goes on differently in this, %d", path, save.Revision, sim.Revision))
	}
	return work.OfSave(path, save, b.preset), b.admit(save.Scenario, path)
}

func (b *Benchmark) readReplay(path string) (work.Work, error) {
	r, err := replay.Load(path)
	if err != nil {
		return work.Work{}, err
	}
	b.replays, b.Warnings = append(b.replays, r), slices.Concat(b.Warnings, r.Warnings)
	return work.OfReplay(path, r, cmp.Or(b.settings.At, scenario.Tick(b.settings.FirstFrame)), b.preset), b.admit(r.Scenario, path)
}

// admit checks what will be drawn of a scenario that came from those files.
func (b *Benchmark) admit(s *scenario.Scenario, files ...string) error {
	b.Files = append(b.Files, files...)
	if _, err := s.CameraNamed(b.settings.Camera); err != nil {
		return &SettingError{"camera", b.settings.Camera, err}
	}
	if b.settings.NoDraw {
		return nil
	}
	warnings, err := render.CheckModels(s)
	b.Warnings = append(b.Warnings, warnings...)
	return err
}

// Close lets go of the files of its replays.
func (b *Benchmark) Close() {
	for _, r := range b.replays {
		r.Close()
	}
}
