// Package chart draws the plots of pages that need no script and no other file, and gives those pages their look.
package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	// Width and Height are a plot's own coordinates. Its SVG is stretched to the page, and its labels are HTML, so that they keep their size on a phone.
	Width, Height = 1000, 400
	// MostColumns bounds the size of a plot.
	MostColumns = 320
	mostDots    = 40
)

// Plot is what the template "plot" needs to draw one.
type Plot struct {
	Title, Caption string
	XName, YName   string
	X, Y           []Label
	Marks          []Mark
	Target         *Label
	Legend         []Key
}

// Label stands at a percentage of an axis.
type Label struct {
	At   float64
	Text string
}

// Mark is an SVG path. Its classes give its kind (area, band, line or dots) and its colour.
type Mark struct{ Class, Path, Name string }

// Key is an entry in a legend.
type Key struct{ Class, Name, Detail string }

// Axis maps values to shares of a plot's side.
type Axis struct {
	Low, High   float64
	Logarithmic bool
}

func (a Axis) share(value float64) float64 {
	if a.High <= a.Low {
		return 0
	}
	value = min(max(value, a.Low), a.High)
	if a.Logarithmic {
		return math.Log(value/a.Low) / math.Log(a.High/a.Low)
	}
	return (value - a.Low) / (a.High - a.Low)
}

// X returns where a value lies across a plot.
func (a Axis) X(value float64) int { return int(math.Round(Width * a.share(value))) }

// Y returns where a value lies down a plot.
func (a Axis) Y(value float64) int { return int(math.Round(Height * (1 - a.share(value)))) }

// Label puts a text at a value.
func (a Axis) Label(value float64, text string) Label {
	return Label{math.Round(1000*a.share(value)) / 10, text}
}

// FromZero returns a linear axis with some room above a value.
func FromZero(most float64) Axis { return Axis{High: max(most, 1e-4) * 1.06} }

// Labels returns a few round values, at least finest apart.
func (a Axis) Labels(finest float64) (labels []Label) {
	if a.Logarithmic {
		return a.logarithmicLabels()
	}
	rough := max((a.High-a.Low)/5.5, finest, 1e-9)
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step*multiple >= rough {
			step *= multiple
			break
		}
	}
	for i := math.Ceil(a.Low / step); i*step <= a.High; i++ {
		labels = append(labels, a.Label(i*step, roundNumber(i*step)))
	}
	return labels
}

func (a Axis) logarithmicLabels() (labels []Label) {
	multiples := []float64{1}
	if span := a.High / a.Low; span < 100 {
		multiples = []float64{1, 2, 5}
	} else if span < 3000 {
		multiples = []float64{1, 3}
	}
	for power := math.Floor(math.Log10(a.Low)); power <= math.Log10(a.High); power++ {
		for _, multiple := range multiples {
			if value := multiple * math.Pow(10, power); value >= a.Low && value <= a.High {
				labels = append(labels, a.Label(value, roundNumber(value)))
			}
		}
	}
	return labels
}

func roundNumber(n float64) string {
	if math.Abs(n) >= 1000 || n == math.Round(n) {
		return console.Count(int(math.Round(n)))
	}
	return strings.TrimRight(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}

// Point is in a plot's own coordinates.
type Point struct{ X, Y int }

// PathOf joins points by relative steps, which are short to write.
func PathOf(points []Point) string {
	var path strings.Builder
	for i, p := range points {
		if i == 0 {
			fmt.Fprintf(&path, "M%d %dl0 0", p.X, p.Y)
		} else if last := points[i-1]; p != last {
			fmt.Fprintf(&path, " %d %d", p.X-last.X, p.Y-last.Y)
		}
	}
	return path.String()
}

// DotsOf returns the path of a mark of dots.
func DotsOf(points []Point) (path string) {
	for _, p := range points {
		path += PathOf([]Point{p})
	}
	return path
}

// Envelope thins any number of values to the least and the most of each column, so that no spike is lost.
type Envelope []Extent

// Extent is the range of some values.
type Extent struct {
	Least, Most float64
	seen        bool
}

// Add widens it to hold a value.
func (e *Extent) Add(value float64) {
	if !e.seen {
		*e = Extent{value, value, true}
	}
	e.Least, e.Most = min(e.Least, value), max(e.Most, value)
}

// NewEnvelope has no more columns than items.
func NewEnvelope(items, columns int) Envelope { return make(Envelope, max(min(items, columns), 1)) }

// ColumnOf returns where item i of n falls.
func ColumnOf(i, n, columns int) int { return min(max(i*columns/max(n, 1), 0), columns-1) }

// Add takes item i of n.
func (e Envelope) Add(i, n int, value float64) { e[ColumnOf(i, n, len(e))].Add(value) }

// Marks returns a band between the least and the most of each run of columns, or a line if they are
// always one. A column with no neighbour, or one of only a few, also has a dot.
func (e Envelope) Marks(colour string, y Axis) []Mark {
	thick := slices.ContainsFunc(e, func(column Extent) bool { return column.Least != column.Most })
	stroke, dots := Mark{Class: "line " + colour}, Mark{Class: "dots " + colour}
	for i := 0; i < len(e); i++ {
		var above, below []Point
		for ; i < len(e) && e[i].seen; i++ {
			x := (2*i + 1) * Width / (2 * len(e))
			above, below = append(above, Point{x, y.Y(e[i].Most)}), append(below, Point{x, y.Y(e[i].Least)})
		}
		if len(above) == 1 || len(e) <= mostDots {
			dots.Path += DotsOf(above)
		}
		if thick && len(above) > 0 {
			slices.Reverse(below)
			stroke.Class, stroke.Path = "band "+colour, stroke.Path+PathOf(append(above, below...))+"z"
		} else {
			stroke.Path += PathOf(above)
		}
	}
	if dots.Path == "" {
		return []Mark{stroke}
	}
	return []Mark{stroke, dots}
}
