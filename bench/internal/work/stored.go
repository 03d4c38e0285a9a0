package work

import (
	"crypto/sha256"
	"io"
	"os"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// OfSave returns the rest of a saved battle.
func OfSave(path string, save *sim.Save, p Preset) Work {
	w := OfScenario(path, save.Scenario, p)
	w.Loads, w.Save = "a save", save
	w.span(save.Tick, save.Scenario.Ticks, p)
	return w
}

// OfReplay returns the stretch of a replay in which a tick lies.
func OfReplay(path string, r *replay.Replay, tick scenario.Tick, p Preset) Work {
	w := OfScenario(path, r.Scenario, p)
	w.Loads, w.Replay = "a replay", r
	first, last := r.Stretch(tick)
	w.span(first, last, p)
	return w
}

// span gives it the frames of the ticks after the first, or as many as the preset runs.
func (w *Work) span(first, last scenario.Tick, p Preset) {
	w.Start, w.Lead, w.First, w.Last, w.End = first, first, int(first)+WarmUp+1, int(last), int(last)
	if p.ScenarioTicks > 0 {
		w.Last = min(w.Last, int(first+p.ScenarioTicks))
	}
}

// Stored reports whether it is a save or a replay.
func (w Work) Stored() bool { return w.Save != nil || w.Replay != nil }

// AsWatched reports whether it is seen through a replay's own camera.
func (w Work) AsWatched() bool { return w.Replay != nil && w.Replay.Watched() && w.Camera == "" }

// Narrow measures only some of its frames. A replay then draws none before their warm-up, which it reaches from its nearest save.
func (w *Work) Narrow(first, last int) {
	if w.First, w.Last = first, last; w.Replay != nil {
		w.Start = scenario.Tick(first - WarmUp - 1)
		w.Lead = w.Start
	}
}

func digestOfFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return digest.Sum(nil), err
}
