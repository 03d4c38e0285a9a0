package scoresheet

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	passColours = 16 // as in page.css
	mostLayers  = 11
	// A pass with less than this share of the mean frame is gathered with the other small ones.
	leastLayer = 0.01
	// A frame that is this many times as long as most would flatten them, so it is drawn shrunk.
	tallestStack = 3
)

// stack is what a scene's plot of passes shows.
type stack struct {
	columns []*report.Frame // the slowest frame of each; nil where none was kept
	layers  []int           // the passes that are not gathered, in the order in which they run
}

func stackOf(s report.Scene) stack {
	st := stack{columns: make([]*report.Frame, max(min(framesOf(s), chart.MostColumns), 1))}
	for i := range s.Frames {
		f := &s.Frames[i]
		if slowest := &st.columns[chart.ColumnOf(f.Number-s.FirstFrame, framesOf(s), len(st.columns))]; *slowest == nil || f.MS > (*slowest).MS {
			*slowest = f
		}
	}
	sum := sumOf(s.Passes)
	weights := make([]float64, len(s.Passes))
	for i, pass := range s.Passes {
		weights[i] = ratio(pass.GPUMS, sum.GPUMS)
		// A pass that is rare but makes a spike is what a reader looks for.
		for _, f := range st.columns {
			if f != nil {
				weights[i] = max(weights[i], ratio(timeAt(f.PassGPU, i), sum.GPUMS)/10)
			}
		}
		if weights[i] >= leastLayer {
			st.layers = append(st.layers, i)
		}
	}
	slices.SortStableFunc(st.layers, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	st.layers = st.layers[:min(len(st.layers), mostLayers)]
	slices.Sort(st.layers)
	return st
}

// palette gives a pass one colour throughout a report.
type palette map[string]int

// paletteOf starts from a hash of each name, so that most passes also keep their colour from report to report.
// It moves on to the colour that is least used in the pass's own plots, and then in the report.
func paletteOf(scenes []report.Scene, stacks []stack) palette {
	var names []string
	beside := map[string][]string{}
	for i, st := range stacks {
		for _, layer := range st.layers {
			name := scenes[i].Passes[layer].Name
			names = append(names, name)
			for _, other := range st.layers {
				beside[name] = append(beside[name], scenes[i].Passes[other].Name)
			}
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	// Those with the most neighbours have the least choice, so they choose first.
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(beside[b]), len(beside[a])) })
	p := palette{}
	var used [passColours]int
	for _, name := range names {
		clashes := used
		for _, other := range beside[name] {
			if colour, chosen := p[other]; chosen {
				clashes[colour] += len(names)
			}
		}
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(name)) // which never fails
		colour := int(hash.Sum32() % passColours)
		for least := slices.Min(clashes[:]); clashes[colour] > least; {
			colour = (colour + 1) % passColours
		}
		p[name] = colour
		used[colour]++
	}
	return p
}

// classOf returns the colour of a scene's pass, which is that of the rest if it is gathered.
func (st stack) classOf(s report.Scene, name string, p palette) string {
	if slices.ContainsFunc(st.layers, func(layer int) bool { return s.Passes[layer].Name == name }) {
		return fmt.Sprintf("p%d", p[name])
	}
	return "rest"
}

// levels returns the top of each layer of a frame, then of the gathered passes, and then the whole frame's time.
func (st stack) levels(f *report.Frame) []float64 {
	levels := make([]float64, len(st.layers)+2)
	if f == nil {
		return levels
	}
	top, all := 0.0, 0.0
	for i, layer := range st.layers {
		top += timeAt(f.PassGPU, layer)
		levels[i] = top
	}
	for _, ms := range f.PassGPU {
		all += float64(ms)
	}
	levels[len(st.layers)], levels[len(st.layers)+1] = all, f.MS
	return levels
}

func (st stack) plot(s report.Scene, colours palette) *chart.Plot {
	if len(s.Frames) == 0 || len(st.layers) == 0 {
		return nil
	}
	levels, heights := make([][]float64, len(st.columns)), make([]float64, len(st.columns))
	for i, f := range st.columns {
		levels[i] = st.levels(f)
		heights[i] = slices.Max(levels[i])
	}
	sorted := slices.Sorted(slices.Values(heights))
	ceiling := sorted[len(sorted)-1]
	if most := sorted[(len(sorted)-1)*9/10]; most > 0 && ceiling > tallestStack*most {
		ceiling = 2 * most
	}
	var shrunk []chart.Point
	for i, height := range heights {
		if height > ceiling {
			for j := range levels[i] {
				levels[i][j] *= ceiling / height
			}
			shrunk = append(shrunk, chart.Point{X: (2*i + 1) * chart.Width / (2 * len(heights))})
		}
	}
	y := chart.FromZero(ceiling)
	p := &chart.Plot{Title: "Passes on the GPU", XName: "frame", X: frameAxis(s).Labels(1)}
	timesUp(p, y, 0)
	p.Legend = append(st.legend(s, colours), chart.Key{Class: "idle", Name: "the rest of the frame"})
	// Each layer is filled down to the axis, and the lower ones are painted over it.
	for level, k := range slices.Backward(p.Legend) {
		p.Marks = append(p.Marks, chart.Mark{Class: "area " + k.Class, Path: skyline(levels, level, y), Name: k.Name})
	}
	p.Legend = slices.DeleteFunc(p.Legend, func(k chart.Key) bool { return k.Name == "" })
	p.Caption = when(len(s.Frames) > len(st.columns), "Each column is the slowest of the frames that share its place, in any repeat. ")
	if len(shrunk) > 0 {
		p.Marks = append(p.Marks, chart.Mark{Class: "dots bold ink", Path: chart.DotsOf(shrunk)})
		p.Caption += "A column under a dot is shrunk to fit; the tallest is " + figure(sorted[len(sorted)-1]) + " ms."
	}
	return p
}

// legend has a key for each layer, and one for the gathered passes, which has no name if there are none.
func (st stack) legend(s report.Scene, colours palette) (keys []chart.Key) {
	gathered, ms := 0, 0.0
	for i, pass := range s.Passes {
		if slices.Contains(st.layers, i) {
			keys = append(keys, chart.Key{Class: st.classOf(s, pass.Name, colours), Name: pass.Name, Detail: figure(pass.GPUMS)})
		} else if pass.GPUMS > 0 {
			gathered, ms = gathered+1, ms+pass.GPUMS
		}
	}
	return append(keys, chart.Key{Class: "rest", Name: when(gathered > 0, console.Counted(gathered, "other pass", "other passes")), Detail: figure(ms)})
}

// skyline is the outline of one level of every column.
func skyline(levels [][]float64, level int, y chart.Axis) string {
	path, x, height := fmt.Appendf(nil, "M0 %d", chart.Height), 0, chart.Height
	for i, column := range levels {
		if next := y.Y(column[level]); next != height {
			left := i * chart.Width / len(levels)
			path, x, height = fmt.Appendf(path, "h%dv%d", left-x, next-height), left, next
		}
	}
	return fmt.Sprintf("%sH%dV%dz", path, chart.Width, chart.Height)
}
