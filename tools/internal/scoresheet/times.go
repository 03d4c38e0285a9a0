package scoresheet

import (
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	// More repeats than this share colours, neighbours together.
	repeatColours = 5
	curvePoints   = 200
	// An axis of time is logarithmic once its top is this many times the usual frame.
	widestLinear = 8
)

// timeAxis holds times up to most, and keeps the usual ones readable beside a huge spike or a distant target.
func timeAxis(least, usual, most float64) chart.Axis {
	if least <= 0 || most <= widestLinear*usual {
		return chart.FromZero(most)
	}
	return chart.Axis{Low: least / 1.3, High: most * 1.3, Logarithmic: true}
}

// timesUp gives a plot its axis of milliseconds, and the line of a target above 0.
func timesUp(p *chart.Plot, y chart.Axis, targetMS float64) {
	p.Y, p.YName = y.Labels(0), "ms"+when(y.Logarithmic, " (log)")
	if targetMS > 0 {
		p.Target = new(y.Label(targetMS, "target "+figure(targetMS)+" ms"))
	}
}

// frameAxis runs along a scene's frames, each of which is 1 wide.
func frameAxis(s report.Scene) chart.Axis {
	return chart.Axis{Low: float64(s.FirstFrame) - 0.5, High: float64(s.LastFrame) + 0.5}
}

// sceneTimes is the axis that a scene's frame times and their percentiles share.
func sceneTimes(s report.Scene, targetMS float64) chart.Axis {
	var all chart.Extent
	all.Add(s.FrameMS.P50)
	all.Add(s.FrameMS.Worst)
	if targetMS > 0 {
		all.Add(targetMS)
	}
	for i := range s.Frames {
		if ms := s.Frames[i].MS; ms > 0 {
			all.Add(ms)
		}
	}
	return timeAxis(all.Least, s.FrameMS.P50, all.Most)
}

func framesPlot(s report.Scene, y chart.Axis, targetMS float64) *chart.Plot {
	if len(s.Frames) == 0 {
		return nil
	}
	p := &chart.Plot{Title: "Frame times", XName: "frame", X: frameAxis(s).Labels(1)}
	timesUp(p, y, targetMS)
	repeats := max(len(s.Repeats), 1)
	groups := make([]chart.Envelope, min(repeats, repeatColours))
	for i := range groups {
		groups[i] = chart.NewEnvelope(framesOf(s), chart.MostColumns)
	}
	for i := range s.Frames {
		f := &s.Frames[i]
		groups[chart.ColumnOf(f.Repeat-1, repeats, len(groups))].Add(f.Number-s.FirstFrame, framesOf(s), f.MS)
	}
	// A group's first repeat is the first that columnOf puts in it.
	firstOf := func(group int) int { return (group*repeats + len(groups) - 1) / len(groups) }
	for i, group := range groups {
		colour := fmt.Sprintf("r%d", i)
		p.Marks = append(p.Marks, group.Marks(colour, y)...)
		if len(s.Repeats) > 0 {
			p.Legend = append(p.Legend, repeatsKey(colour, s.Repeats, firstOf(i), firstOf(i+1)))
		}
	}
	if framesOf(s) > chart.MostColumns || repeats > repeatColours {
		p.Caption = "A band runs from the fastest to the slowest of the frames that share a place. "
	}
	p.Caption += when(len(s.Frames) < repeats*framesOf(s), "Only some repeats and the worst frames were kept.")
	return p
}

func repeatsKey(colour string, all []report.Repeat, first, end int) chart.Key {
	sum := 0.0
	for _, repeat := range all[first:end] {
		sum += repeat.FrameMS.Mean
	}
	name := "repeat " + console.Count(end)
	if end-first > 1 {
		name = "repeats " + console.Count(first+1) + "–" + console.Count(end)
	}
	return chart.Key{Class: colour, Name: name, Detail: figure(sum/float64(end-first)) + " ms"}
}

// wholeRepeats returns the sorted times of the repeats that kept every frame. The others kept
// only their worst, which would thicken the tail.
func wholeRepeats(s report.Scene) (times []float64) {
	kept := map[int]int{}
	for i := range s.Frames {
		kept[s.Frames[i].Repeat]++
	}
	for i := range s.Frames {
		if f := &s.Frames[i]; kept[f.Repeat] >= framesOf(s) {
			times = append(times, f.MS)
		}
	}
	slices.Sort(times)
	return times
}

// percentilePlot has an axis of nines, on which 90%, 99% and 99.9% are evenly spaced.
func percentilePlot(s report.Scene, y chart.Axis, targetMS float64) *chart.Plot {
	if !timed(s) {
		return nil
	}
	frames := framesOf(s) * len(s.Repeats)
	x := chart.Axis{High: max(math.Log10(float64(frames)), 2) * 1.04}
	p := &chart.Plot{Title: "Percentiles", XName: "percentile", Caption: "Dots mark p50, p95, p99 and the worst."}
	timesUp(p, y, targetMS)
	p.X = ninesLabels(x)

	times := wholeRepeats(s)
	var curve []chart.Point
	for i := 0; i <= curvePoints && len(times) > 0; i++ {
		nines := x.High * float64(i) / curvePoints
		slower := int(float64(len(times)) * math.Pow(10, -nines))
		curve = append(curve, chart.Point{X: x.X(nines), Y: y.Y(times[max(len(times)-1-slower, 0)])})
		if slower == 0 && len(times) < frames {
			p.Caption += " The curve is of the repeats that were kept whole."
			break
		}
	}
	t := s.FrameMS
	dots := []chart.Point{{X: x.X(ninesOf(0.5)), Y: y.Y(t.P50)}, {X: x.X(ninesOf(0.95)), Y: y.Y(t.P95)}, {X: x.X(2), Y: y.Y(t.P99)}, {X: chart.Width, Y: y.Y(t.Worst)}}
	if len(curve) == 0 {
		curve = dots
	}
	p.Marks = []chart.Mark{{Class: "line bold r0", Path: chart.PathOf(curve)}, {Class: "dots bold ink", Path: chart.DotsOf(dots)}}
	return p
}

func ninesOf(share float64) float64 { return -math.Log10(1 - share) }

func ninesLabels(x chart.Axis) []chart.Label {
	labels := []chart.Label{x.Label(0, "0")}
	if x.High < 4 {
		labels = append(labels, x.Label(ninesOf(0.5), "50"))
	}
	for nines := 1; float64(nines) <= x.High; nines++ {
		// Long labels need room.
		if nines <= 2 || x.High < 6 || nines%2 == 0 {
			labels = append(labels, x.Label(float64(nines), fmt.Sprintf("%.*f", max(nines-2, 0), 100-math.Pow(10, float64(2-nines)))))
		}
	}
	return labels
}

func soakPlot(s report.Scene) *chart.Plot {
	if s.Soak == nil || len(s.Repeats) < 2 {
		return nil
	}
	last := s.Repeats[len(s.Repeats)-1].Began
	var all chart.Extent
	means := chart.NewEnvelope(len(s.Repeats), chart.MostColumns)
	for i, repeat := range s.Repeats {
		all.Add(repeat.FrameMS.Mean)
		means.Add(i, len(s.Repeats), repeat.FrameMS.Mean)
	}
	y := timeAxis(all.Least, s.Soak.FirstMS, all.Most)
	p := &chart.Plot{Title: "The mean of each repeat", XName: "repeat", Marks: means.Marks("r0", y), X: chart.Axis{Low: 0.5, High: float64(len(s.Repeats)) + 0.5}.Labels(1),
		Caption: "The last began " + figure(last) + " s after the first."}
	timesUp(p, y, 0)
	return p
}
