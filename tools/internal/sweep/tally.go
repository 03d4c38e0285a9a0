package sweep

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/chart"
)

// The times at which a combination's curves are summed. A page of many combinations has fewer.
const mostTimes, fewestTimes, mostPoints = 65, 9, 60_000

// tally sums up the runs of one combination. Its size does not grow with their number.
type tally struct {
	combination
	runs, drawn, undecided, ticks int
	longest                       scenario.Tick
	wins                          []int    // by nation
	losses                        [][]loss // by nation, then at even times from 0 to longest
	herds                         []herd   // by species
}

// loss is a nation's dead at one time, over all runs.
type loss struct {
	sum int
	chart.Extent
}

func (l *ledger) newTallies() []tally {
	tallies := make([]tally, len(l.design.Combinations))
	for i, c := range l.design.Combinations {
		t := tally{combination: c, longest: l.longest[i], wins: make([]int, len(c.Nations)), herds: make([]herd, len(c.Species))}
		for range c.Nations {
			t.losses = append(t.losses, make([]loss, min(max(mostPoints/(len(tallies)*len(c.Nations)), fewestTimes), mostTimes)))
		}
		tallies[i] = t
	}
	return tallies
}

func (t *tally) add(r record) {
	t.runs, t.ticks = t.runs+1, t.ticks+int(r.Ticks)
	switch {
	case r.Winner != nil:
		t.wins[indexOf(t.Nations, *r.Winner)]++
	case r.Ending == battle.Decided:
		t.drawn++
	default:
		t.undecided++
	}
	for i, name := range t.Species {
		t.herds[i].add(r.Wildlife[name], t.runs == 1)
	}
	for nation, losses := range t.losses {
		for i := range losses {
			dead := r.deadAt(nation, t.time(i))
			losses[i].sum += dead
			losses[i].Add(float64(dead))
		}
	}
}

// time returns the tick of the losses at that index.
func (t *tally) time(i int) float64 {
	return float64(t.longest) * float64(i) / float64(len(t.losses[0])-1)
}

func (t *tally) mean(sum int) float64 { return rounded(float64(sum) / float64(max(t.runs, 1))) }

func (t *tally) summary(keys []string) Summary {
	s := Summary{
		Values: map[string]string{}, Runs: t.runs, MeanTicks: t.mean(t.ticks), Nations: []Side{}, Species: t.survivals(),
		Drawn: shareOf(t.drawn, t.runs), Undecided: shareOf(t.undecided, t.runs),
	}
	for i, key := range keys {
		s.Values[key] = t.Values[i]
	}
	for i, n := range t.Nations {
		s.Nations = append(s.Nations, Side{n.Name, shareOf(t.wins[i], t.runs), t.mean(t.losses[i][len(t.losses[i])-1].sum)})
	}
	return s
}
