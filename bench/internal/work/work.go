// Package work fixes what a benchmark runs: a scenario, a camera and a range of frames.
package work

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// WarmUp is how many frames run before the first that is measured. They compile shaders and fill caches.
const WarmUp = 10

// Work is the same on every device. Frame N shows the time of N / Pace ticks.
type Work struct {
	Name, Loads string
	Argument    string // that names it on a command line
	Units       int
	Seed        *uint64 // in place of the scenario's

	Drawn   bool
	Picture render.Options
	Camera  string

	Pace        int
	Start       scenario.Tick // the first that is hashed
	Lead        scenario.Tick // ticks that have run before the first frame
	First, Last int           // the frames that are measured
	End         int           // of a user's battle, which a preset may not run to

	// Nil unless it is one.
	Save   *sim.Save
	Replay *replay.Replay

	scene    *Scene // nil for a user's scenario
	planned  int    // the last frame of the camera's path
	scenario *scenario.Scenario
}

// OfScene returns a scene as a preset has it.
func OfScene(s *Scene, p Preset) Work {
	load := p.Loads[s.Name]
	first := int(s.lead)*s.pace + WarmUp + 1
	return Work{
		Name: s.Name, Loads: s.Loads, Argument: s.Name, Units: load.Units,
		Drawn: s.path != nil, Picture: render.Options{Size: p.Size, Samples: p.Samples},
		Pace: s.pace, Lead: s.lead, First: first, Last: first + load.Frames - 1, scene: s, planned: first + load.Frames - 1,
	}
}

// OfScenario returns a user's scenario, drawn, with a frame for each tick.
func OfScenario(argument string, s *scenario.Scenario, p Preset) Work {
	w := Work{
		Name: s.Name, Loads: "a scenario", Argument: argument, Drawn: true, Picture: render.Options{Size: p.Size, Samples: p.Samples},
		Pace: 1, scenario: s,
	}
	w.span(0, s.Ticks, p)
	for _, army := range s.Armies {
		w.Units += army.Count
	}
	return w
}

// OfSuite reports whether it is one of the suite's scenes. Those run on after their battle is decided.
func (w Work) OfSuite() bool { return w.scene != nil }

// HasWildlife reports whether it is a user's scenario that has some. Units does not count those animals.
func (w Work) HasWildlife() bool { return w.scenario != nil && w.scenario.Wildlife != nil }

// Most returns the most units that it can be given.
func (w Work) Most() int {
	if w.OfSuite() {
		return w.scene.most
	}
	return scenario.MaxUnits
}

// TickOf returns how many ticks have run when a frame is drawn.
func (w Work) TickOf(frame int) scenario.Tick { return scenario.Tick((frame + w.Pace - 1) / w.Pace) }

// LagOf returns how much of a tick before that a frame lies.
func (w Work) LagOf(frame int) float64 {
	return float64(int(w.TickOf(frame))*w.Pace-frame) / float64(w.Pace)
}

// Loaded is work with its scenario.
type Loaded struct {
	Work
	Scenario *scenario.Scenario
	Digest   string // tells this work from all other, wherever its battle turns out to end
}

// Load writes and reads a scene's scenario, which for a million units takes a second or two.
func (w Work) Load() (*Loaded, error) {
	s := w.scenario
	if w.OfSuite() {
		folder, err := os.MkdirTemp("", "myriad-scene")
		if err != nil {
			return nil, fmt.Errorf("writing the scene: %w", err)
		}
		defer func() { _ = os.RemoveAll(folder) }()
		path, err := w.scene.write(folder, w.Units)
		if err != nil {
			return nil, fmt.Errorf("writing the scene: %w", err)
		}
		if s, err = scenario.Load(path); err != nil {
			return nil, err
		}
		s.Name, s.Cameras = w.Name, w.cameras(s)
	}
	own := *s
	if w.Seed != nil {
		own.Seed = *w.Seed
	}
	sources, err := w.sources(&own)
	return &Loaded{w, &own, w.digest(&own, sources)}, err
}

func (w Work) cameras(s *scenario.Scenario) []scenario.Camera {
	if w.scene.path == nil {
		return nil
	}
	camera := scenario.Camera{Name: "path", Kind: scenario.KeyedCamera, Default: true}
	views := w.scene.path(s.Map.Size, w.Units, w.Picture.Size)
	for i, view := range views {
		tick := w.Lead + (w.TickOf(w.planned)-w.Lead)*scenario.Tick(i)/scenario.Tick(len(views)-1)
		camera.Keys = append(camera.Keys, scenario.CameraKey{Tick: tick, Viewpoint: view})
	}
	return []scenario.Camera{camera}
}

// sources is a digest of the contents of its files but not their names, nor of Windows' line ends in a scenario's.
func (w Work) sources(s *scenario.Scenario) ([]byte, error) {
	if w.Stored() {
		return digestOfFile(w.Argument)
	}
	digest := sha256.New()
	for _, builtin := range scenario.Builtins() {
		if builtin.Name == s.Name && len(s.Files) == 0 {
			digest.Write([]byte(builtin.Text))
		}
	}
	for _, name := range s.Files {
		if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
			continue // a pipe cannot be read twice
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		digest.Write(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	}
	return digest.Sum(nil), nil
}

func (w Work) digest(s *scenario.Scenario, sources []byte) string {
	digest := sha256.New()
	write := func(text string) { _, _ = io.WriteString(digest, text) } // a hash never fails
	write(fmt.Sprintf("%d %d %d %d %d %d\n", sources, s.Seed, w.Pace, w.Lead, w.First, w.Last))
	if w.Drawn && w.AsWatched() {
		write(fmt.Sprintln(w.Picture.Size, w.Picture.Samples))
	} else if camera, err := s.CameraNamed(w.Camera); w.Drawn && err == nil {
		write(fmt.Sprintln(w.Picture.Size, w.Picture.Samples, camera.Kind, camera.Army))
		for _, key := range camera.Keys {
			write(fmt.Sprintf("%d %d %.3f %.3f %.3f %.3f\n", key.Tick, key.Target, key.Distance, key.Bearing, key.Pitch, key.Field))
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}
