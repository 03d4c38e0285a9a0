package work

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestEverySceneHasJustTheUnitsAskedFor(t *testing.T) {
	for i := range Suite {
		for _, units := range []int{FewestUnits, 201, 4999} {
			w := OfScene(&Suite[i], Presets[0])
			w.Units = units
			loaded, err := w.Load()
			if err == nil {
				err = sim.Check(loaded.Scenario)
			}
			if err != nil {
				t.Fatalf("%s of %d: %v", w.Name, units, err)
			}
			got := 0
			for _, army := range loaded.Scenario.Armies {
				if army.Site == nil {
					got += army.Count
				}
			}
			if w.Name == "particles" {
				got = loaded.Scenario.Particles.Max
			}
			if w.Name == "wildlife" { // only a device counts its animals, as a test of package bench does
				continue
			}
			if got != units {
				t.Errorf("%s of %d has %d", w.Name, units, got)
			}
		}
	}
}

func TestFramesPassEvenlyThroughTheirTicks(t *testing.T) {
	for _, pace := range []int{1, 4} {
		w := Work{Pace: pace}
		for frame := 1; frame < 20; frame++ {
			if lag := w.LagOf(frame); lag < 0 || lag >= 1 || float64(w.TickOf(frame))-lag != float64(frame)/float64(pace) {
				t.Errorf("at %d a tick, frame %d is %v before tick %d", pace, frame, lag, w.TickOf(frame))
			}
		}
	}
}

func TestTheDigestFollowsTheWorkAndNotTheFilesName(t *testing.T) {
	const text = "version = 1\nmap.size = [50, 50]\n"
	digest := func(name, text string, change func(*Work)) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := scenario.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		w := OfScenario(path, s, Presets[0])
		change(&w)
		loaded, err := w.Load()
		if err != nil {
			t.Fatal(err)
		}
		return loaded.Digest
	}
	same := func(*Work) {}
	plain := digest("a.toml", text, same)
	if digest("b.toml", strings.ReplaceAll(text, "\n", "\r\n"), same) != plain {
		t.Error("a name, a folder or a line end changes the digest")
	}
	if digest("a.toml", strings.Replace(text, "50", "51", 1), same) == plain {
		t.Error("the map leaves the digest alone")
	}
	for name, change := range map[string]func(*Work){
		"seed": func(w *Work) { w.Seed = new(uint64(2)) }, "frames": func(w *Work) { w.Last++ }, "drawing": func(w *Work) { w.Drawn = false },
		"size": func(w *Work) { w.Picture.Size = image.Pt(9, 9) }, "camera": func(w *Work) { w.Camera = "above" },
	} {
		if digest("a.toml", text, change) == plain {
			t.Errorf("the %s leaves the digest alone", name)
		}
	}
}
