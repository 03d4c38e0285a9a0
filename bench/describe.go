package bench

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/machine"
	"github.com/myriad-sim/myriad/bench/internal/reference"
	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/report"
)

func (b *Benchmark) newReport(rig Rig) *report.Report {
	info, s := rig.Device.Info(), b.settings
	return &report.Report{
		Version: report.Version, Started: time.Now().UTC().Truncate(time.Second),
		Device:  report.Device{Name: info.Name, Backend: info.Backend, Index: info.Index, Driver: info.Version, Software: info.Software, Memory: info.Memory},
		Machine: machine.Describe(os.DirFS("/")), Build: ThisBuild(), Shaders: rig.Shaders,
		Settings: report.Settings{
			Preset: b.preset.Name, Units: s.Units, Width: b.preset.Size.X, Height: b.preset.Size.Y, Samples: b.preset.Samples,
			Repeats: b.preset.Repeats, Seconds: s.Duration.Seconds(), Window: rig.Swap != nil, TargetFPS: s.TargetFPS, Capacity: s.Capacity,
			Ticks: int(s.Ticks), Seed: s.Seed, Camera: s.Camera, NoDraw: s.NoDraw,
		},
		Scenes: []report.Scene{}, Skipped: []report.Skipped{}, Warnings: append([]string{}, b.Warnings...), Definitions: report.Definitions(),
	}
}

// ThisBuild describes the program that is running. Go derives its version from the clone's tag or commit.
func ThisBuild() report.Build {
	b := report.Build{Version: "(devel)", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		b.Version = info.Main.Version
	}
	return b
}

// conclude sums up the scenes' verdicts. A report that was cut short can fail, but not pass.
func conclude(r *report.Report) {
	all := func(of func(report.Scene) *bool) *bool {
		verdict := new(true)
		if r.Interrupted || len(r.Scenes) == 0 {
			verdict = nil
		}
		for _, scene := range r.Scenes {
			if one := of(scene); one == nil {
				verdict = nil
			} else if !*one {
				return new(false)
			}
		}
		return verdict
	}
	r.Valid = all(func(s report.Scene) *bool { return s.Valid })
	r.Passed = all(func(s report.Scene) *bool { return s.Passed })
}

// describe gives the figures and the verdict of a scene that has run.
func (s *session) describe(e *entry) report.Scene {
	w, hashes, still := e.work, e.rehearsal.Hashes, e.rehearsal.Still
	scene := report.Scene{
		Name: w.Name, Loads: w.Loads, Argument: w.Argument, Work: w.Digest, Units: w.Units, Drawn: w.Drawn,
		FirstFrame: w.First, LastFrame: w.Last, FirstTick: int(w.Start), Ticks: int(w.Start) + len(hashes) - 1, Hash: hashes[len(hashes)-1],
		Memory: e.rehearsal.Memory, Hashes: hashes, Picture: thumbnail.Encode(still),
	}
	e.ledger.Fill(&scene, e.report.Timers.Timing)
	evidence := reference.Evidence{
		Work: scene.Work, Start: scene.FirstTick, Hashes: hashes, Still: still, Unsteady: e.unsteady,
		Checked: e.rehearsal.Checked, Mismatch: e.rehearsal.Mismatch,
	}
	scene.Valid, scene.Check = reference.Judge(evidence, s.referenceFor(w, hashes))
	if e.failure != nil {
		scene.Check.Finding += fmt.Sprintf(" It then failed, and was not timed: %v.", e.failure)
	}
	if (scene.Valid == nil || *scene.Valid) && scene.Check.Reference == "" && s.settings.Expect != "" {
		scene.Valid = nil // whatever a replay's own hashes say, it was not checked as asked
		scene.Check.Finding = fmt.Sprintf("%s has no valid run of this scenario, with these units and this seed.", s.settings.Expect)
	}
	if s.settings.TargetFPS > 0 {
		scene.Passed = new((scene.Valid == nil || *scene.Valid) && scene.FrameMS.P99 <= s.budget())
	}
	return scene
}
