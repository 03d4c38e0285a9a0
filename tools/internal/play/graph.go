package play

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

const graphBars = 90

var (
	tickColor    = color.RGBA{86, 170, 240, 255}
	drawingColor = color.RGBA{96, 200, 150, 255}
	cpuColor     = lettering.Amber
	faint        = color.NRGBA{255, 255, 255, 16}
	ruleColor    = color.NRGBA{255, 255, 255, 80}
)

func (b bar) device() time.Duration { return b.ticks + b.drawing }

// slower is the time of whichever side held the frame up.
func (b bar) slower() time.Duration { return max(b.device(), b.cpu) }

func worstOf(bars []bar) (worst time.Duration) {
	for _, b := range bars {
		worst = max(worst, b.slower())
	}
	return worst
}

// rulesFor returns the frame rates of the graph's two lines: 60 and 30, or a pair that suits much quicker or slower frames.
// The slowest twentieth of the bars may be cut off, so that one spike does not flatten the rest.
func rulesFor(bars []bar) (lower, upper float64) {
	sorted := slices.SortedFunc(slices.Values(bars), func(a, b bar) int { return cmp.Compare(b.slower(), a.slower()) })
	worst := worstOf(sorted[len(sorted)/20:])
	for _, upper = range []float64{480, 120, 30, 15, 10, 5, 2, 1, 0.5} {
		if worst.Seconds() <= headroom/upper {
			break
		}
	}
	return 2 * upper, upper
}

// headroom is the graph's height, as a multiple of its upper line's.
const headroom = 1.25

// drawGraph shows the newest frame at the right: the device's time as a bar, and the CPU's as a mark.
func drawGraph(board lettering.Board, area image.Rectangle, bars []bar, height int) {
	lower, upper := rulesFor(bars)
	yOf := func(seconds float64) int {
		return area.Max.Y - int(min(seconds*upper/headroom, 1)*float64(area.Dy())+0.5)
	}
	labels := area.Max.X
	area.Max.X -= 3 * height
	board.Shade(area, faint)
	thick := max(height/10, 1)
	for i, b := range bars {
		place := graphBars - len(bars) + i
		left, right := area.Min.X+place*area.Dx()/graphBars, area.Min.X+(place+1)*area.Dx()/graphBars
		ticks, cpu := yOf(b.ticks.Seconds()), min(yOf(b.cpu.Seconds()), area.Max.Y-thick)
		board.Shade(image.Rect(left, ticks, right, area.Max.Y), tickColor)
		board.Shade(image.Rect(left, yOf(b.device().Seconds()), right, ticks), drawingColor)
		board.Shade(image.Rect(left, cpu, right, cpu+thick), cpuColor)
	}
	for _, rate := range []float64{lower, upper} {
		y := yOf(1 / rate)
		board.Shade(image.Rect(area.Min.X, y, area.Max.X, y+1), ruleColor)
		board.Right(image.Pt(labels, y-height/2), quiet(fmt.Sprintf("%g fps", rate)))
	}
}
