package chronicle

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// wildlife is how the species and the plants fared. Each has a plot of its own, since they differ a hundredfold in number.
type wildlife struct {
	Totals          []total
	Species, Plants []chart.Plot
}

type total struct {
	Name string
	sim.Population
}

func wildlifeOf(kinds *scenario.Wildlife, h *History) (w wildlife) {
	if kinds == nil {
		return w
	}
	c := calendar{h.samples, chart.TimeAxis(h.last().tick), float64(kinds.Day)}
	for id, species := range kinds.Species {
		w.Totals = append(w.Totals, total{species.Name, h.last().census.Species[id]})
		w.Species = append(w.Species, c.species(id, species.Name))
	}
	for id, plant := range kinds.Plants {
		if plot, _, extent := c.plot(plant.Name, "food", "good", func(census sim.Census) int { return census.Plants[id] }); extent.Most > 0 {
			w.Plants = append(w.Plants, plot)
		}
	}
	return w
}

// calendar plots samples by day.
type calendar struct {
	samples []sample
	time    chart.Axis
	day     float64 // in ticks
}

// plot also returns the line's point for each sample.
func (c calendar) plot(name, unit, colour string, count func(sim.Census) int) (plot chart.Plot, points []chart.Point, extent chart.Extent) {
	for _, s := range c.samples {
		extent.Add(float64(count(s.census)))
	}
	y, kind := chart.FromZero(max(extent.Most, 1)), "line "
	for _, s := range c.samples {
		points = append(points, chart.Point{X: c.time.X(float64(s.tick)), Y: y.Y(float64(count(s.census)))})
	}
	if len(points) == 1 {
		kind = "dots bold "
	}
	caption := "Always " + console.Count(int(extent.Most))
	if extent.Least < extent.Most {
		caption = fmt.Sprintf("Between %s and %s", console.Count(int(extent.Least)), console.Count(int(extent.Most)))
	}
	return chart.Plot{
		Title: console.Plain(name), YName: unit, XName: "day", X: chart.Axis{High: c.time.High / c.day}.Labels(0), Y: y.Labels(1),
		Marks:   []chart.Mark{{Class: kind + colour, Path: chart.PathOf(corners(points)), Name: name}},
		Caption: caption,
	}, points, extent
}

// species shades the times of pauses, and has a dot for each restocking. Both go by totals, so none falls between two samples.
func (c calendar) species(id int, name string) chart.Plot {
	plot, points, _ := c.plot(name, "alive", "animals", func(census sim.Census) int { return census.Species[id].Alive })
	var pauses [][2]int // left and right
	var restocks []chart.Point
	for i := 1; i < len(points); i++ {
		before, now := c.samples[i-1].census.Species[id], c.samples[i].census.Species[id]
		if now.Restocked > before.Restocked {
			restocks = append(restocks, points[i])
		}
		switch last := len(pauses) - 1; {
		case !before.Paused && now.Pauses == before.Pauses:
		case last >= 0 && pauses[last][1] == points[i-1].X:
			pauses[last][1] = points[i].X
		default:
			pauses = append(pauses, [2]int{points[i-1].X, points[i].X})
		}
	}
	if len(pauses) > 0 {
		shade := chart.Mark{Class: "area paused", Name: "breeding paused"}
		for _, pause := range pauses {
			shade.Path += fmt.Sprintf("M%d 0H%dV%dH%[1]dz", pause[0], pause[1], chart.Height)
		}
		plot.Marks = append([]chart.Mark{shade}, plot.Marks...)
	}
	if len(restocks) > 0 {
		plot.Marks = append(plot.Marks, chart.Mark{Class: "dots bold bad", Path: chart.DotsOf(restocks), Name: "restocked"})
	}
	return plot
}
