package scoresheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	// A plot's own coordinates. Its SVG is stretched to the page, and its labels are HTML, so that they keep their size on a phone.
	plotWidth, plotHeight = 1000, 400
	mostColumns           = 320
	mostDots              = 40
	// An axis of time is logarithmic once its top is this many times the usual frame.
	widestLinear = 8
)

// plot is what the page's template needs to draw one.
type plot struct {
	Title, Caption string
	XName, YName   string
	X, Y           []label
	Marks          []mark
	Target         *label
	Legend         []key
}

// label stands at a percentage of an axis.
type label struct {
	At   float64
	Text string
}

// mark is an SVG path. Its classes give its kind (area, band, line or dots) and its colour.
type mark struct{ Class, Path, Name string }

type key struct{ Class, Name, Detail string }

// axis maps values to shares of a plot's side.
type axis struct {
	low, high   float64
	logarithmic bool
}

func (a axis) share(value float64) float64 {
	value = min(max(value, a.low), a.high)
	if a.logarithmic {
		return ratio(math.Log(value/a.low), math.Log(a.high/a.low))
	}
	return ratio(value-a.low, a.high-a.low)
}

func (a axis) x(value float64) int { return int(math.Round(plotWidth * a.share(value))) }

func (a axis) y(value float64) int { return int(math.Round(plotHeight * (1 - a.share(value)))) }

func (a axis) label(value float64, text string) label {
	return label{math.Round(1000*a.share(value)) / 10, text}
}

// fromZero returns a linear axis with some room above a value.
func fromZero(most float64) axis { return axis{high: max(most, 1e-4) * 1.06} }

// timeAxis holds times up to most, and keeps the usual ones readable beside a huge spike or a distant target.
func timeAxis(least, usual, most float64) axis {
	if least <= 0 || most <= widestLinear*usual {
		return fromZero(most)
	}
	return axis{least / 1.3, most * 1.3, true}
}

// labels returns a few round values, at least finest apart.
func (a axis) labels(finest float64) (labels []label) {
	if a.logarithmic {
		return a.logarithmicLabels()
	}
	rough := max((a.high-a.low)/5.5, finest, 1e-9)
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step*multiple >= rough {
			step *= multiple
			break
		}
	}
	for i := math.Ceil(a.low / step); i*step <= a.high; i++ {
		labels = append(labels, a.label(i*step, roundNumber(i*step)))
	}
	return labels
}

func (a axis) logarithmicLabels() (labels []label) {
	multiples := []float64{1}
	if span := a.high / a.low; span < 100 {
		multiples = []float64{1, 2, 5}
	} else if span < 3000 {
		multiples = []float64{1, 3}
	}
	for power := math.Floor(math.Log10(a.low)); power <= math.Log10(a.high); power++ {
		for _, multiple := range multiples {
			if value := multiple * math.Pow(10, power); value >= a.low && value <= a.high {
				labels = append(labels, a.label(value, roundNumber(value)))
			}
		}
	}
	return labels
}

func roundNumber(n float64) string {
	if n >= 1000 || n == math.Round(n) {
		return console.Count(int(math.Round(n)))
	}
	return strings.TrimRight(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}

// timesUp gives a plot its axis of milliseconds, and the line of a target above 0.
func (p *plot) timesUp(y axis, targetMS float64) {
	p.Y, p.YName = y.labels(0), "ms"+when(y.logarithmic, " (log)")
	if targetMS > 0 {
		p.Target = new(y.label(targetMS, "target "+figure(targetMS)+" ms"))
	}
}

type point struct{ x, y int }

// pathOf joins points by relative steps, which are short to write.
func pathOf(points []point) string {
	var path strings.Builder
	for i, p := range points {
		if i == 0 {
			fmt.Fprintf(&path, "M%d %dl0 0", p.x, p.y)
		} else if last := points[i-1]; p != last {
			fmt.Fprintf(&path, " %d %d", p.x-last.x, p.y-last.y)
		}
	}
	return path.String()
}

func dotsOf(points []point) (path string) {
	for _, p := range points {
		path += pathOf([]point{p})
	}
	return path
}

// envelope thins any number of values to the least and the most of each column, so that no spike is lost.
type envelope []extent

type extent struct {
	least, most float64
	seen        bool
}

func (e *extent) add(value float64) {
	if !e.seen {
		*e = extent{value, value, true}
	}
	e.least, e.most = min(e.least, value), max(e.most, value)
}

func newEnvelope(items, columns int) envelope { return make(envelope, max(min(items, columns), 1)) }

// columnOf returns where item i of n falls.
func columnOf(i, n, columns int) int { return min(max(i*columns/max(n, 1), 0), columns-1) }

func (e envelope) add(i, n int, value float64) { e[columnOf(i, n, len(e))].add(value) }

// marks returns a band between the least and the most of each run of columns, or a line if they are
// always one. A column with no neighbour, or one of only a few, also has a dot.
func (e envelope) marks(colour string, y axis) []mark {
	thick := slices.ContainsFunc(e, func(column extent) bool { return column.least != column.most })
	stroke, dots := mark{Class: "line " + colour}, mark{Class: "dots " + colour}
	for i := 0; i < len(e); i++ {
		var above, below []point
		for ; i < len(e) && e[i].seen; i++ {
			x := (2*i + 1) * plotWidth / (2 * len(e))
			above, below = append(above, point{x, y.y(e[i].most)}), append(below, point{x, y.y(e[i].least)})
		}
		if len(above) == 1 || len(e) <= mostDots {
			dots.Path += dotsOf(above)
		}
		if thick && len(above) > 0 {
			slices.Reverse(below)
			stroke.Class, stroke.Path = "band "+colour, stroke.Path+pathOf(append(above, below...))+"z"
		} else {
			stroke.Path += pathOf(above)
		}
	}
	if dots.Path == "" {
		return []mark{stroke}
	}
	return []mark{stroke, dots}
}
