package chronicle

import (
	"slices"
	"sort"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

const mostPairs, mostSpells = 36, 48 // all the pairs of nine nations; in one row

// timeline is a row for each pair of nations, or for the most eventful pairs.
type timeline struct {
	Rows    []pair
	Pairs   int  // that there are
	Coarse  bool // some row has lost its shortest spells
	Times   []chart.Label
	Outcome [][]scenario.Relation // nil unless pairs are left out
}

// pair is two nations, and how the first stood to the second.
type pair struct {
	Names   [2]string
	IDs     [2]scenario.NationID
	Spells  []spell
	changes []change // from tick 0
}

type change struct {
	tick scenario.Tick
	to   scenario.Relation
}

// spell is a time in one relation, placed in percentages of the run.
type spell struct {
	Relation    scenario.Relation
	Text        string
	From, To    scenario.Tick
	Left, Right float64
}

func timelineOf(nations []scenario.Nation, result sim.Result) timeline {
	x, pairs := chart.TimeAxis(result.Tick), pairsOf(nations, result.Events)
	t := timeline{Pairs: len(pairs), Times: x.Times()}
	if len(pairs) > mostPairs {
		slices.SortStableFunc(pairs, func(a, b pair) int { return b.interest() - a.interest() })
		pairs = pairs[:mostPairs]
		slices.SortFunc(pairs, func(a, b pair) int { return slices.Compare(a.IDs[:], b.IDs[:]) })
		for _, row := range result.Relations[:len(nations)] {
			t.Outcome = append(t.Outcome, row[:len(nations)])
		}
	}
	for _, p := range pairs {
		if len(p.changes) > mostSpells {
			p.changes, t.Coarse = coarsened(p.changes, result.Tick), true
		}
		for i, c := range p.changes {
			s := spell{Relation: c.to, Text: p.inWords(c.to), From: c.tick, To: result.Tick, Left: x.Label(float64(c.tick), "").At}
			if i+1 < len(p.changes) {
				s.To = p.changes[i+1].tick
				s.Right = x.Label(x.High-float64(s.To), "").At
			}
			p.Spells = append(p.Spells, s)
		}
		t.Rows = append(t.Rows, p)
	}
	return t
}

func pairsOf(nations []scenario.Nation, events []sim.Event) (pairs []pair) {
	places := map[[2]scenario.NationID]int{}
	for a := range nations {
		for b := a + 1; b < len(nations); b++ {
			ids := [2]scenario.NationID{scenario.NationID(a), scenario.NationID(b)}
			places[ids] = len(pairs)
			pairs = append(pairs, pair{Names: [2]string{nations[a].Name, nations[b].Name}, IDs: ids, changes: []change{{0, nations[a].Relations[b]}}})
		}
	}
	for _, e := range events {
		if e.From > e.To {
			e.From, e.To, e.Relation = e.To, e.From, e.Relation.Converse()
		}
		if i, listed := places[[2]scenario.NationID{e.From, e.To}]; listed && e.Kind == sim.RelationChanged {
			pairs[i].changes = changed(pairs[i].changes, change{e.Tick, e.Relation})
		}
	}
	return pairs
}

// changed appends a change, in place of any on the same tick, unless it changes nothing.
func changed(changes []change, c change) []change {
	if last := len(changes) - 1; last >= 0 && changes[last].tick == c.tick {
		changes = changes[:last]
	}
	if last := len(changes) - 1; last >= 0 && changes[last].to == c.to {
		return changes
	}
	return append(changes, c)
}

// interest counts the spells in which two nations had to do with each other, and then all their spells.
func (p pair) interest() (interest int) {
	for _, c := range p.changes {
		if interest++; c.to != scenario.Peace && c.to != scenario.Undiscovered {
			interest += 2
		}
	}
	return interest
}

// coarsened cuts a run into equal parts, and gives each the relation at its end.
func coarsened(changes []change, last scenario.Tick) (kept []change) {
	edge := func(part int64) scenario.Tick { return scenario.Tick(part * int64(last) / mostSpells) }
	for part := range int64(mostSpells) {
		after := sort.Search(len(changes), func(i int) bool { return changes[i].tick > edge(part+1) })
		kept = changed(kept, change{edge(part), changes[after-1].to})
	}
	return kept
}

func (p pair) inWords(relation scenario.Relation) string {
	switch relation {
	case scenario.Slavery:
		return lettering.Name(p.Names[0]) + " is the slave"
	case scenario.Mastery:
		return lettering.Name(p.Names[1]) + " is the slave"
	}
	return relation.String()
}
