package bench

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/bout"
	"github.com/myriad-sim/myriad/bench/internal/ledger"
	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

const (
	// Several rigs each run this many frames at a time: enough to fill the queue, and too few for noise to drift.
	turn = 8
	// A GPU works for this long before a scene's first repeat, to reach its full clock.
	wakeTime = 200 * time.Millisecond
)

// entry is one side's runs through a scene.
type entry struct {
	*side
	work      *work.Loaded
	rehearsal bout.Rehearsal
	ledger    ledger.Ledger
	loading   time.Duration // that its first repeat took to open
	unsteady  string        // how a repeat differed from the rehearsal
	failure   error         // that ended the runs of a scene that was already wrong
}

func (one *side) venue() bout.Venue { return bout.Venue{Device: one.Device, Swap: one.Swap} }

// measure returns a scene for each side. After an error it has none, unless there is something to tell.
func (s *session) measure(w work.Work) ([]report.Scene, error) {
	s.progress(Progress{Scene: w.Name, Run: "loading"})
	loaded, err := w.Load()
	if err != nil {
		return nil, err
	}
	var entries, sound []*entry
	for _, one := range s.sides {
		own := *loaded
		e := &entry{side: one, work: &own}
		if err := s.rehearse(e); err != nil {
			return nil, err
		}
		if entries = append(entries, e); e.failure == nil {
			sound = append(sound, e)
		}
	}
	began := time.Now()
	for n := 0; err == nil && len(sound) > 0 && (n < s.preset.Repeats || time.Since(began) < s.settings.Duration); n++ {
		err = s.repeat(sound, n, time.Since(began))
	}
	if err != nil && sound[0].ledger.Repeats() == 0 {
		return nil, err
	}
	scenes := make([]report.Scene, len(entries))
	for i, e := range entries {
		if scenes[i] = s.describe(e); s.settings.Duration > 0 {
			scenes[i].Soak = e.ledger.Soak(time.Since(began))
		}
	}
	return scenes, err
}

func (s *session) rehearse(e *entry) (err error) {
	w := e.work
	e.rehearsal, err = bout.Rehearse(s.ctx, e.venue(), w, func(frame int) { s.progress(Progress{w.Name, "checking", frame, w.Last}) })
	if err == nil && e.rehearsal.Last < w.First {
		cause := fmt.Errorf("the battle is decided at tick %d, before frame %d, the first to be measured", w.TickOf(e.rehearsal.Last), w.First)
		err = &SettingError{"", w.Argument, cause}
	}
	if err != nil && s.ctx.Err() == nil && s.referenceFor(w, e.rehearsal.Hashes).FirstWrong(e.rehearsal.Hashes) >= 0 {
		e.failure = err
		return nil
	}
	if err != nil {
		return err
	}
	w.Last = e.rehearsal.Last
	for _, warning := range e.rehearsal.Warnings {
		e.warn(w.Name + ": " + warning)
	}
	return nil
}

// repeat runs each entry through its frames once, and counts none unless all finish.
func (s *session) repeat(entries []*entry, n int, began time.Duration) error {
	run := fmt.Sprintf("repeat %d of %d", n+1, s.preset.Repeats)
	if s.settings.Duration > 0 {
		run = fmt.Sprintf("repeat %d, %v of %v", n+1, began.Truncate(time.Second), s.settings.Duration)
	}
	repeats, last := make([]*bout.Repeat, len(entries)), 0
	for i, e := range entries {
		r, err := e.start(s.ctx, func(number int, frame gpu.Frame) {
			e.ledger.Add(number, int(e.work.TickOf(number)), frame, e.rehearsal.Work[number-e.work.First])
			if e.Timed != nil {
				e.Timed(e.report.Timers, e.work.Name, n+1, number, frame)
			}
			s.progress(Progress{e.work.Name, run, number, e.work.Last})
		})
		if err != nil {
			return err
		}
		defer r.Close()
		repeats[i], last = r, max(last, e.work.Last)
	}
	step := last
	if len(entries) > 1 {
		step = turn
	}
	for frame := step; frame < last+step; frame += step {
		for k := range entries {
			i := (k + frame/step + n) % len(entries) // none is always first
			if err := repeats[i].RunTo(s.ctx, min(frame, entries[i].work.Last)); err != nil {
				return err
			}
		}
	}
	hashes := make([]string, len(entries))
	for i, e := range entries {
		var err error
		if hashes[i], err = e.check(repeats[i], n+1); err != nil {
			return err
		}
	}
	for i, e := range entries {
		e.ledger.EndRepeat(began, hashes[i])
	}
	return nil
}

// start opens a repeat, with the device kept warm meanwhile.
func (e *entry) start(ctx context.Context, timed func(number int, frame gpu.Frame)) (*bout.Repeat, error) {
	began := time.Now()
	e.heat(e.loading)
	r, err := bout.Open(e.venue(), e.work, timed)
	if err != nil {
		return nil, err
	}
	runtime.GC() // or the garbage of loading would be swept among the frames
	if e.loading == 0 {
		e.loading = time.Since(began)
		e.heat(wakeTime)
	}
	if err := r.Start(ctx, e.report.Timers.Timing); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (one *side) heat(length time.Duration) {
	if one.heater != nil {
		one.heater.Heat(length)
	}
}

// check returns a repeat's hash, and notes the first that ends unlike the rehearsal.
func (e *entry) check(r *bout.Repeat, number int) (string, error) {
	const advice = "The same work gave two results, so the device or a shader is unstable."
	hash, picture, err := r.Outcome()
	if err != nil || e.unsteady != "" {
		return hash, err
	}
	if want := e.rehearsal.Hashes[len(e.rehearsal.Hashes)-1]; hash != want {
		e.unsteady = fmt.Sprintf("Repeat %d ended with the hash %s, and the first run with %s. %s", number, hash, want, advice)
	} else if picture != nil {
		if share := thumbnail.Difference(picture, e.rehearsal.Picture); share > thumbnail.Tolerance {
			e.unsteady = fmt.Sprintf("The last frame of repeat %d differs from the first run's in %.1f%% of the picture. %s", number, 100*share, advice)
		}
	}
	return hash, nil
}

// budget returns the milliseconds that a frame has at the target rate.
func (s *session) budget() float64 { return 1000 / s.settings.TargetFPS }
