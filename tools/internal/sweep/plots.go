package sweep

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// ribbon is a line, and a band around it.
type ribbon struct{ line, above, below []chart.Point }

func (r *ribbon) add(x int, y chart.Axis, least, middle, most float64) {
	r.line = append(r.line, chart.Point{X: x, Y: y.Y(middle)})
	r.above, r.below = append(r.above, chart.Point{X: x, Y: y.Y(most)}), append(r.below, chart.Point{X: x, Y: y.Y(least)})
}

// drawOn puts the band under all that the plot has, and the line over it.
func (r *ribbon) drawOn(plot *chart.Plot, class, name string) {
	slices.Reverse(r.below)
	plot.Marks = slices.Insert(plot.Marks, 0, chart.Mark{Class: "band " + class, Path: chart.PathOf(append(r.above, r.below...)) + "z", Name: name})
	plot.Marks = append(plot.Marks, chart.Mark{Class: "line bold " + class, Path: chart.PathOf(r.line), Name: name})
}

// losses plots each nation's mean dead over time, between the fewest and the most. It is nil with nothing to plot.
func (p palette) losses(d *design, t *tally) *chart.Plot {
	if t.runs == 0 || len(t.Nations) == 0 {
		return nil
	}
	most := 1.0
	for _, losses := range t.losses {
		most = max(most, losses[len(losses)-1].Most)
	}
	x, y := chart.TimeAxis(t.longest), chart.FromZero(most)
	plot := &chart.Plot{Title: cmp.Or(d.title(t.Values), "Dead"), YName: console.Counted(t.runs, "run", "runs"), X: x.Times(), Y: y.Labels(1)}
	plot.Title = console.Plain(plot.Title)
	for nation, losses := range t.losses {
		var r ribbon
		for i, l := range losses {
			r.add(x.X(t.time(i)), y, l.Least, t.mean(l.sum), l.Most)
		}
		r.drawOn(plot, p.classOf(t.Nations[nation].Name), t.Nations[nation].Name)
	}
	return plot
}

// trend plots win rates against the values of the one factor that has several. It is nil unless those are numbers.
func (p palette) trend(d *design, summaries []Summary) *chart.Plot {
	varied := slices.DeleteFunc(slices.Clone(d.Factors), func(f Factor) bool { return len(f.Values) == 1 })
	if len(varied) != 1 {
		return nil
	}
	type station struct {
		at float64
		Summary
	}
	var stations []station
	for _, s := range summaries {
		value := s.Values[varied[0].Key]
		at, err := strconv.ParseFloat(value, 64)
		if err != nil || !numberForm.MatchString(value) {
			return nil
		}
		if s.Runs > 0 {
			stations = append(stations, station{at, s})
		}
	}
	if len(stations) < 2 {
		return nil
	}
	slices.SortStableFunc(stations, func(a, b station) int { return cmp.Compare(a.at, b.at) })
	x, y := chart.Axis{Low: stations[0].at, High: stations[len(stations)-1].at}, chart.Axis{High: 100}
	plot := &chart.Plot{Title: "Wins", YName: "per cent", XName: console.Plain(varied[0].Key), X: x.Labels(0), Y: y.Labels(1)}
	for _, n := range p {
		var r ribbon
		for _, s := range stations {
			if i := slices.IndexFunc(s.Nations, func(side Side) bool { return side.Name == n.Name }); i >= 0 {
				wins := s.Nations[i].Wins
				r.add(x.X(s.at), y, 100*wins.Low, 100*wins.Rate, 100*wins.High)
			}
		}
		if len(r.line) > 0 {
			r.drawOn(plot, p.classOf(n.Name), n.Name)
			plot.Marks = append(plot.Marks, chart.Mark{Class: "dots bold " + p.classOf(n.Name), Path: chart.DotsOf(r.line), Name: n.Name})
		}
	}
	return plot
}
