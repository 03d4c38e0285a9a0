// Package bench runs fixed work on a device, times it, and checks that the device got it right.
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
	"time"

	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Settings say what to run. A zero asks for what the preset has, or for nothing.
type Settings struct {
	// Scenes are scenes of the suite, scenario files and built-in scenarios. With none, the whole suite runs.
	Scenes []string
	Preset string // "standard" by default

	Units   int // in each scene of the suite
	Ticks   scenario.Tick
	Seed    *uint64
	Size    image.Point
	Samples int
	Camera  string // of the scenarios
	NoDraw  bool   // as on a device that cannot draw: scenarios only run their ticks, and the suite's drawn scenes are skipped

	FirstFrame, LastFrame int // the frames to measure, if not all
	Repeats               int
	Duration              time.Duration // for which to go on repeating each scene

	TargetFPS float64
	Capacity  bool // search for the most units that hold TargetFPS

	Expect string // a report whose hashes and pictures are the references
}

// FewestUnits is the least that Settings.Units may ask for.
const FewestUnits = work.FewestUnits

// SettingError is a setting that cannot be used.
type SettingError struct {
	Setting, Value string // as a command line has them, such as "units" and "5"
	Cause          error
}

func (e *SettingError) Error() string {
	return fmt.Sprintf("%s: %v", strings.TrimSpace(e.Setting+" "+e.Value), e.Cause)
}

func (e *SettingError) Unwrap() error { return e.Cause }

// Scene describes one of the suite's.
type Scene struct {
	Name, Loads string
	Drawn       bool
	Units       map[string]int // by preset
}

// Scenes returns the suite.
func Scenes() []Scene {
	scenes := make([]Scene, len(work.Suite))
	for i := range work.Suite {
		scenes[i].Units = map[string]int{}
		for _, preset := range work.Presets {
			w := work.OfScene(&work.Suite[i], preset)
			scenes[i].Name, scenes[i].Loads, scenes[i].Drawn, scenes[i].Units[preset.Name] = w.Name, w.Loads, w.Drawn, w.Units
		}
	}
	return scenes
}

// Presets returns the names of the presets, the smallest first.
func Presets() (names []string) {
	for _, preset := range work.Presets {
		names = append(names, preset.Name)
	}
	return names
}

// Benchmark is settings that have been checked, with the scenarios that they name.
type Benchmark struct {
	Files    []string // all that it has read
	Warnings []string // those known before it runs; a report's begin with them

	settings Settings
	preset   work.Preset
	works    []work.Work
	expected []reference.Scene
	shipped  []reference.Scene
}

// Prepare finds the faults that need no device. Each is a *SettingError or scenario.Faults.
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
	for i, name := range s.Scenes {
		if slices.Contains(s.Scenes[:i], name) {
			continue
		}
		if err := b.add(name); err != nil {
			return nil, err
		}
	}
	if err := b.checkUse(); err != nil {
		return nil, err
	}
	return b, b.readReferences()
}

// Size returns that of the frames.
func (b *Benchmark) Size() image.Point { return b.preset.Size }

// Draws reports whether any scene is drawn, on a device that can.
func (b *Benchmark) Draws() bool {
	return !b.settings.NoDraw && slices.ContainsFunc(b.works, func(w work.Work) bool { return w.Drawn })
}

func (s Settings) check() error {
	switch {
	case s.Units != 0 && (s.Units < work.FewestUnits || s.Units > scenario.MaxUnits):
		return &SettingError{"units", strconv.Itoa(s.Units), fmt.Errorf("a scene has from %d to %d", work.FewestUnits, scenario.MaxUnits)}
	case s.Repeats < 0:
		return &SettingError{"repeat", strconv.Itoa(s.Repeats), errors.New("is negative")}
	case !(s.TargetFPS >= 0):
		return &SettingError{"target-fps", fmt.Sprint(s.TargetFPS), errors.New("is not above 0")}
	case s.Capacity && s.TargetFPS == 0:
		return &SettingError{"capacity", "", errors.New("needs a target rate to hold")}
	}
	return nil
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
		w.Units = cmp.Or(b.settings.Units, w.Units)
	} else {
		s, err := b.readScenario(name)
		if err != nil {
			return err
		}
		w = work.OfScenario(name, s, b.preset)
		w.Camera = b.settings.Camera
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

func (b *Benchmark) readScenario(name string) (*scenario.Scenario, error) {
	s, err := scenario.Load(name)
	if err != nil {
		return nil, err
	}
	if _, err := s.CameraNamed(b.settings.Camera); err != nil {
		return nil, &SettingError{"camera", b.settings.Camera, err}
	}
	if !b.settings.NoDraw {
		warnings, err := render.CheckModels(s)
		if err != nil {
			return nil, err
		}
		b.Warnings = append(b.Warnings, warnings...)
	}
	b.Files = append(b.Files, s.Files...)
	return s, sim.Check(s)
}

// cut gives work the ticks and frames that are asked for.
func (s Settings) cut(w *work.Work) error {
	if s.Ticks != 0 {
		w.Last = int(s.Ticks) * w.Pace
	}
	if w.Last < w.First {
		cause := fmt.Errorf("%s must run to tick %d at least, since its warm-up is left out", w.Name, w.TickOf(w.First))
		return &SettingError{"ticks", strconv.Itoa(w.Last / w.Pace), cause}
	}
	if s.FirstFrame == 0 && s.LastFrame == 0 {
		return nil
	}
	if s.FirstFrame < w.First || s.LastFrame > w.Last || s.LastFrame < s.FirstFrame {
		cause := fmt.Errorf("%s has the frames from %d to %d, after its warm-up", w.Name, w.First, w.Last)
		return &SettingError{"frames", fmt.Sprintf("%d-%d", s.FirstFrame, s.LastFrame), cause}
	}
	w.First, w.Last = s.FirstFrame, s.LastFrame
	return nil
}

func (b *Benchmark) readReferences() error {
	shipped, err := reference.OfPreset(b.preset.Name)
	if b.shipped = shipped.Scenes; err != nil || b.settings.Expect == "" {
		return err
	}
	name := b.settings.Expect
	other, err := report.Read(name)
	if err != nil {
		return &SettingError{"expect", "", err}
	}
	scenes, warnings, err := reference.OfReport(other, name)
	if err != nil {
		return &SettingError{"expect", name, err}
	}
	b.expected, b.Warnings = scenes, append(b.Warnings, warnings...)
	return nil
}

// referenceFor prefers another machine's run to the preset, and returns nil if neither has the work.
func (b *Benchmark) referenceFor(w *work.Loaded, hashes []string) *reference.Scene {
	digest := w.Digest()
	shipped := slices.IndexFunc(b.shipped, func(s reference.Scene) bool {
		return w.OfSuite() && s.Name == w.Name && w.Units == b.preset.Loads[s.Name].Units && w.Seed == nil
	})
	expected := reference.Find(b.expected, digest, hashes)
	// The report's may be of the same battle, and yet shorter or at another size.
	if shipped >= 0 && (expected == nil || expected.Work != digest && b.shipped[shipped].Work == digest) {
		return &b.shipped[shipped]
	}
	return expected
}
