package bench

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/sim/replay"
)

// Benchmark is settings that have been checked, with the scenarios that they name.
type Benchmark struct {
	Files    []string // all that it has read
	Warnings []string // those known before it runs; a report's begin with them

	settings Settings
	preset   work.Preset
	works    []work.Work
	replays  []*replay.Replay
	expected []reference.Scene
	shipped  []reference.Scene

	heatsSoftware bool // for tests, which have no GPU
}

// Prepare finds the faults that need no device. Each is a *SettingError or scenario.Faults. The benchmark must be closed.
func Prepare(s Settings) (*Benchmark, error) {
	s.Preset = cmp.Or(s.Preset, "standard")
	i := slices.Index(Presets(), s.Preset)
	if i < 0 {
		return nil, &SettingError{"preset", s.Preset, errors.New("the presets are " + strings.Join(Presets(), ", "))}
	}
	b := &Benchmark{settings: s, preset: work.Presets[i]}
	b.preset.Size, b.preset.Samples = cmp.Or(s.Size, b.preset.Size), cmp.Or(s.Samples, b.preset.Samples)
	b.preset.Repeats = cmp.Or(s.Repeats, b.preset.Repeats)
	if err := s.check(); err != nil {
		return nil, err
	}
	if len(s.Scenes) == 0 {
		for _, scene := range work.Suite {
			s.Scenes = append(s.Scenes, scene.Name)
		}
	}
	if err := b.gather(s.Scenes); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// gather reads the scenes, and their references.
func (b *Benchmark) gather(names []string) error {
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			continue
		}
		if err := b.add(name); err != nil {
			return err
		}
	}
	if err := b.checkUse(); err != nil {
		return err
	}
	return b.readReferences()
}

// Size returns that of the frames.
func (b *Benchmark) Size() image.Point { return b.preset.Size }

// Draws reports whether any scene is drawn, on a device that can.
func (b *Benchmark) Draws() bool {
	return !b.settings.NoDraw && slices.ContainsFunc(b.works, func(w work.Work) bool { return w.Drawn })
}

// checkUse refuses the settings that would do nothing.
func (b *Benchmark) checkUse() error {
	s := b.settings
	mine := slices.IndexFunc(b.works, func(w work.Work) bool { return !w.OfSuite() })
	switch {
	case s.Units != 0 && !slices.ContainsFunc(b.works, work.Work.OfSuite):
		return &SettingError{"units", strconv.Itoa(s.Units), errors.New("sizes the suite's scenes, and a scenario has its own armies")}
	case s.Capacity && mine >= 0:
		return &SettingError{"capacity", "", fmt.Errorf("resizes the suite's scenes, and %s has its own armies", b.works[mine].Argument)}
	case s.Camera != "" && mine < 0:
		return &SettingError{"camera", s.Camera, errors.New("picks one of a scenario's, and the suite's scenes have a fixed path")}
	}
	return nil
}

// add prefers a file to a scene of that name, as scenario.Load does.
func (b *Benchmark) add(name string) error {
	var w work.Work
	i := slices.IndexFunc(work.Suite, func(s work.Scene) bool { return strings.EqualFold(s.Name, name) })
	if info, err := os.Stat(name); i >= 0 && (err != nil || info.IsDir() || len(b.settings.Scenes) == 0) {
		w = work.OfScene(&work.Suite[i], b.preset)
		w.Units = min(cmp.Or(b.settings.Units, w.Units), w.Most())
	} else {
		if w, err = b.read(name); err != nil {
			return err
		}
		if w.Units == 0 && !w.HasWildlife() {
			b.Warnings = append(b.Warnings, name+" has no units, so there is little to measure")
		}
	}
	// A report knows its scenes by name.
	for n, name := 2, w.Name; slices.ContainsFunc(b.works, func(other work.Work) bool { return other.Name == w.Name }); n++ {
		w.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	w.Seed = b.settings.Seed
	err := b.settings.cut(&w)
	b.works = append(b.works, w)
	return err
}
