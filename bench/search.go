package bench

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/bench/internal/capacity"
	"github.com/myriad-sim/myriad/bench/internal/ledger"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

// retreat is the share of its units that a scene keeps when its full run misses the rate that a trial held.
const retreat = 0.85

// search finds the most units at which the first side holds the target rate, and measures that many in full.
func (s *session) search(w work.Work) ([]report.Scene, error) {
	search := capacity.Search{Fewest: work.FewestUnits, Most: w.Most(), Budget: s.budget()}
	found := &report.Capacity{Trials: []report.Trial{}}
	for more := true; more; w.Units, more = search.Next() {
		p99, err := s.trial(w)
		if lacksRoom(err) {
			found.Capped = true
			search.Record(w.Units, math.Inf(1))
			continue
		}
		if err != nil {
			return nil, err
		}
		found.Capped = found.Capped && p99 <= s.budget()
		found.Trials = append(found.Trials, report.Trial{Units: w.Units, P99: p99, Held: p99 <= s.budget()})
		search.Record(w.Units, p99)
	}
	found.Capped = found.Capped || search.Held() == search.Most

	// The answer is a number that held over all the repeats, not only in a lucky trial.
	for w.Units = max(search.Held(), search.Fewest); ; w.Units = max(int(retreat*float64(w.Units))/10*10, search.Fewest) {
		scenes, err := s.measure(w)
		if len(scenes) == 0 {
			return nil, err
		}
		first := &scenes[0]
		found.Trials = append(found.Trials, report.Trial{Units: w.Units, P99: first.FrameMS.P99, Held: *first.Passed})
		if first.Capacity, found.Capped = found, found.Capped && *first.Passed; *first.Passed {
			found.Units = w.Units
		}
		if invalid := first.Valid != nil && !*first.Valid; invalid || *first.Passed || w.Units == search.Fewest || err != nil {
			return scenes, err
		}
	}
}

// trial returns the p99 of one run. It stops once so many frames are late that the rest cannot
// save it, and then gives the least that p99 would have been.
func (s *session) trial(w work.Work) (p99 float64, err error) {
	run := fmt.Sprintf("trying %d units", w.Units)
	s.progress(Progress{Scene: w.Name, Run: run})
	loaded, err := w.Load()
	if err != nil {
		return 0, err
	}
	ctx, miss := context.WithCancel(s.ctx)
	defer miss()
	var times, late []float64
	allowed := (w.Last - w.First + 1) / 100
	e := entry{side: s.sides[0], work: loaded}
	r, err := e.start(ctx, func(number int, frame gpu.Frame) {
		ms := ledger.Milliseconds(frame.Time.Length)
		if times = append(times, ms); ms > s.budget() {
			late = append(late, ms)
		}
		if len(late) > allowed {
			miss()
		}
		s.progress(Progress{w.Name, run, number, w.Last})
	})
	if err != nil {
		return 0, err
	}
	defer r.Close()
	if err = r.RunTo(ctx, w.Last); len(late) > allowed && s.ctx.Err() == nil {
		slices.Sort(late)
		return late[len(late)-1-allowed], nil
	}
	summary, _ := report.Summarise(times)
	return summary.P99, err
}
