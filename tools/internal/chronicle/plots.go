package chronicle

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

const mostPoints = 60_000 // on all the lines of a page

// measure is a figure that each nation has at each time.
type measure struct {
	title, unit string
	of          func(*standing.Nation) float64
	fine        bool // its tenths matter
}

// measuresOf returns those that tell something: a battle with no workers has no plot of them.
func measuresOf(s *scenario.Scenario, h *History) (armies, stocks, collected []measure) {
	ifEver := func(list []measure, m measure) []measure {
		if extent := extentOf(h.samples, m); extent.Least == 0 && extent.Most == 0 {
			return list
		}
		return append(list, m)
	}
	if s.Economy != nil {
		armies = []measure{{"Score", "", func(n *standing.Nation) float64 { return float64(n.Score) / 1000 }, true}}
	}
	armies = append(armies, measure{title: "Soldiers", unit: "alive", of: func(n *standing.Nation) float64 { return float64(n.Soldiers) }})
	armies = ifEver(armies, measure{title: "Workers", unit: "alive", of: func(n *standing.Nation) float64 { return float64(n.Workers) }})
	armies = ifEver(armies, measure{title: "Buildings", unit: "standing", of: func(n *standing.Nation) float64 { return float64(n.Buildings) }})
	armies = append(armies,
		measure{title: "Dead", unit: "so far", of: func(n *standing.Nation) float64 { return float64(n.Dead) }},
		measure{title: "Kills", unit: "so far", of: func(n *standing.Nation) float64 { return float64(n.Kills) }})
	for i, resource := range standing.Resources(s) {
		stocks = append(stocks, measure{title: resource.Name, unit: "in stock", of: func(n *standing.Nation) float64 { return wholes(n.Stock[i]) }})
		collected = ifEver(collected, measure{title: resource.Name, unit: "collected so far", of: func(n *standing.Nation) float64 { return wholes(n.Collected[i]) }})
	}
	return armies, stocks, collected
}

func wholes(a scenario.Amount) float64 { return float64(a) / float64(scenario.Whole) }

// extentOf always takes in 0.
func extentOf(samples []sample, m measure) (extent chart.Extent) {
	extent.Add(0)
	for _, s := range samples {
		for i := range s.nations {
			extent.Add(m.of(&s.nations[i]))
		}
	}
	return extent
}

// pen draws a line for each nation.
type pen struct {
	nations []scenario.Nation
	samples []sample
	time    chart.Axis
}

func newPen(nations []scenario.Nation, h *History, plots int) pen {
	return pen{nations, h.thinned(mostPoints / max(plots*len(nations), 1)), chart.TimeAxis(h.last().tick)}
}

func (p pen) plots(measures []measure) (plots []chart.Plot) {
	for _, m := range measures {
		extent := extentOf(p.samples, m)
		y := chart.FromZero(max(extent.Most, 1))
		y.Low = 1.06 * extent.Least
		plot := chart.Plot{Title: m.title, YName: m.unit, X: p.time.Times(), Y: y.Labels(1)}
		for i, nation := range p.nations {
			points := make([]chart.Point, len(p.samples))
			for j, s := range p.samples {
				points[j] = chart.Point{X: p.time.X(float64(s.tick)), Y: y.Y(m.of(&s.nations[i]))}
			}
			kind := "line "
			if len(points) == 1 {
				kind = "dots bold "
			}
			plot.Marks = append(plot.Marks, chart.Mark{Class: kind + chart.ClassOf(scenario.NationID(i)), Path: chart.PathOf(corners(points)), Name: nation.Name})
		}
		plots = append(plots, plot)
	}
	return plots
}

// corners leaves out the points within a level stretch.
func corners(points []chart.Point) (kept []chart.Point) {
	for i, p := range points {
		if i == 0 || i == len(points)-1 || points[i-1].Y != p.Y || points[i+1].Y != p.Y {
			kept = append(kept, p)
		}
	}
	return kept
}
