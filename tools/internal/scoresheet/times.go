package scoresheet

import (
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	// More repeats than this share colours, neighbours together.
	repeatColours = 5
	curvePoints   = 200
)

// frameAxis runs along a scene's frames, each of which is 1 wide.
func frameAxis(s report.Scene) axis {
	return axis{low: float64(s.FirstFrame) - 0.5, high: float64(s.LastFrame) + 0.5}
}

// sceneTimes is the axis that a scene's frame times and their percentiles share.
func sceneTimes(s report.Scene, targetMS float64) axis {
	var all extent
	all.add(s.FrameMS.P50)
	all.add(s.FrameMS.Worst)
	if targetMS > 0 {
		all.add(targetMS)
	}
	for i := range s.Frames {
		if ms := s.Frames[i].MS; ms > 0 {
			all.add(ms)
		}
	}
	return timeAxis(all.least, s.FrameMS.P50, all.most)
}

func framesPlot(s report.Scene, y axis, targetMS float64) *plot {
	if len(s.Frames) == 0 {
		return nil
	}
	p := &plot{Title: "Frame times", XName: "frame", X: frameAxis(s).labels(1)}
	p.timesUp(y, targetMS)
	repeats := max(len(s.Repeats), 1)
	groups := make([]envelope, min(repeats, repeatColours))
	for i := range groups {
		groups[i] = newEnvelope(framesOf(s), mostColumns)
	}
	for i := range s.Frames {
		f := &s.Frames[i]
		groups[columnOf(f.Repeat-1, repeats, len(groups))].add(f.Number-s.FirstFrame, framesOf(s), f.MS)
	}
	// A group's first repeat is the first that columnOf puts in it.
	firstOf := func(group int) int { return (group*repeats + len(groups) - 1) / len(groups) }
	for i, group := range groups {
		colour := fmt.Sprintf("r%d", i)
		p.Marks = append(p.Marks, group.marks(colour, y)...)
		if len(s.Repeats) > 0 {
			p.Legend = append(p.Legend, repeatsKey(colour, s.Repeats, firstOf(i), firstOf(i+1)))
		}
	}
	if framesOf(s) > mostColumns || repeats > repeatColours {
		p.Caption = "A band runs from the fastest to the slowest of the frames that share a place. "
	}
	p.Caption += when(len(s.Frames) < repeats*framesOf(s), "Only some repeats and the worst frames were kept.")
	return p
}

func repeatsKey(colour string, all []report.Repeat, first, end int) key {
	sum := 0.0
	for _, repeat := range all[first:end] {
		sum += repeat.FrameMS.Mean
	}
	name := "repeat " + console.Count(end)
	if end-first > 1 {
		name = "repeats " + console.Count(first+1) + "–" + console.Count(end)
	}
	return key{colour, name, figure(sum/float64(end-first)) + " ms"}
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
func percentilePlot(s report.Scene, y axis, targetMS float64) *plot {
	if !timed(s) {
		return nil
	}
	frames := framesOf(s) * len(s.Repeats)
	x := axis{high: max(math.Log10(float64(frames)), 2) * 1.04}
	p := &plot{Title: "Percentiles", XName: "percentile", Caption: "Dots mark p50, p95, p99 and the worst."}
	p.timesUp(y, targetMS)
	p.X = ninesLabels(x)

	times := wholeRepeats(s)
	var curve []point
	for i := 0; i <= curvePoints && len(times) > 0; i++ {
		nines := x.high * float64(i) / curvePoints
		slower := int(float64(len(times)) * math.Pow(10, -nines))
		curve = append(curve, point{x.x(nines), y.y(times[max(len(times)-1-slower, 0)])})
		if slower == 0 && len(times) < frames {
			p.Caption += " The curve is of the repeats that were kept whole."
			break
		}
	}
	t := s.FrameMS
	dots := []point{{x.x(ninesOf(0.5)), y.y(t.P50)}, {x.x(ninesOf(0.95)), y.y(t.P95)}, {x.x(2), y.y(t.P99)}, {plotWidth, y.y(t.Worst)}}
	if len(curve) == 0 {
		curve = dots
	}
	p.Marks = []mark{{Class: "line bold r0", Path: pathOf(curve)}, {Class: "dots bold ink", Path: dotsOf(dots)}}
	return p
}

func ninesOf(share float64) float64 { return -math.Log10(1 - share) }

func ninesLabels(x axis) []label {
	labels := []label{x.label(0, "0")}
	if x.high < 4 {
		labels = append(labels, x.label(ninesOf(0.5), "50"))
	}
	for nines := 1; float64(nines) <= x.high; nines++ {
		// Long labels need room.
		if nines <= 2 || x.high < 6 || nines%2 == 0 {
			labels = append(labels, x.label(float64(nines), fmt.Sprintf("%.*f", max(nines-2, 0), 100-math.Pow(10, float64(2-nines)))))
		}
	}
	return labels
}

func soakPlot(s report.Scene) *plot {
	if s.Soak == nil || len(s.Repeats) < 2 {
		return nil
	}
	last := s.Repeats[len(s.Repeats)-1].Began
	var all extent
	means := newEnvelope(len(s.Repeats), mostColumns)
	for i, repeat := range s.Repeats {
		all.add(repeat.FrameMS.Mean)
		means.add(i, len(s.Repeats), repeat.FrameMS.Mean)
	}
	y := timeAxis(all.least, s.Soak.FirstMS, all.most)
	p := &plot{Title: "The mean of each repeat", XName: "repeat", Marks: means.marks("r0", y), X: axis{low: 0.5, high: float64(len(s.Repeats)) + 0.5}.labels(1),
		Caption: "The last began " + figure(last) + " s after the first."}
	p.timesUp(y, 0)
	return p
}
