package reference_test

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/bench/internal/bout"
	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/gpu"
)

const advice = "; if the change is meant, run go generate ./bench/internal/reference"

func shipped(t *testing.T, preset work.Preset) reference.Shipped {
	t.Helper()
	s, err := reference.OfPreset(preset.Name)
	if err != nil || len(s.Scenes) != len(work.Suite) {
		t.Fatalf("preset %s has %d scenes, %v%s", preset.Name, len(s.Scenes), err, advice)
	}
	return s
}

func load(t *testing.T, scene int, preset work.Preset) *work.Loaded {
	t.Helper()
	w, err := work.OfScene(&work.Suite[scene], preset).Load()
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestTheQuickPresetShipsWhatItsScenesGive(t *testing.T) {
	t.Setenv("MYRIAD_CACHE", t.TempDir())
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	for i, want := range shipped(t, work.Presets[0]).Scenes {
		got, err := bout.Reference(t.Context(), device, load(t, i, work.Presets[0]))
		if err != nil || !slices.Equal(got.Hashes, want.Hashes) {
			t.Fatalf("%s differs from tick %d, %v%s", want.Name, want.FirstWrong(got.Hashes), err, advice)
		}
		// Most of the tolerance is kept for other drivers.
		if got.Still != nil && thumbnail.Difference(got.Still, want.Picture) > thumbnail.Tolerance/4 {
			t.Errorf("the picture of %s has changed%s", want.Name, advice)
		}
	}
}

func TestEveryPresetIsOfTodaysEngineAndScenes(t *testing.T) {
	basis := reference.BasisOf(shipped(t, work.Presets[0]).Scenes)
	for _, preset := range work.Presets {
		s := shipped(t, preset)
		if s.Basis != basis {
			t.Errorf("preset %s is older than the quick one%s", preset.Name, advice)
		}
		for i, want := range s.Scenes {
			w := load(t, i, preset)
			if want.Work != w.Digest || len(want.Hashes) != int(w.TickOf(w.Last))+1 || w.Drawn != (want.Picture != nil) {
				t.Errorf("preset %s has other work for %s%s", preset.Name, w.Name, advice)
			}
		}
	}
}
