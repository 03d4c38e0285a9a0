package lettering

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

const mostSides = 8 // lines of a caption, below the time

// CaptionOf returns a time, given in ticks, and each side's strength by the tallies of the armies.
// Of many nations it names the strongest, and adds up the rest. Lone wizards are no side.
func CaptionOf(s *scenario.Scenario, ticks float64, armies []sim.Tally) [][]Span {
	alive := make([]int, len(s.Nations))
	for i, tally := range armies {
		if s.Armies[i].Site == nil {
			alive[s.Armies[i].Nation] += tally.Alive
		}
	}
	named := make([]int, len(standing.Nations(s)))
	for i := range named {
		named[i] = i
	}
	var others []int
	if len(named) > mostSides {
		slices.SortStableFunc(named, func(a, b int) int { return cmp.Compare(alive[b], alive[a]) })
		named, others = named[:mostSides-1], named[mostSides-1:]
		slices.Sort(named) // so that lines do not change places as a battle sways
	}
	lines := [][]Span{{{Text: Clock(ticks)}}}
	for _, i := range named {
		nation := s.Nations[i]
		lines = append(lines, []Span{{Swatch, ColorOf(nation)}, {Name(nation.Name) + "  ", Quiet}, {Text: console.Count(alive[i])}})
	}
	if len(others) > 0 {
		rest := 0
		for _, i := range others {
			rest += alive[i]
		}
		lines = append(lines, []Span{{fmt.Sprintf("%d others  ", len(others)), Quiet}, {Text: console.Count(rest)}})
	}
	return lines
}

// Clock returns a time in ticks as minutes and seconds, with hours once there are any.
func Clock(ticks float64) string {
	seconds := int64(math.Max(ticks, 0) / scenario.TicksPerSecond)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Moment is Clock for a set time. It keeps any part of a second, so that a late start never reads 0:00.
func Moment(tick scenario.Tick) string {
	hundredths := tick % scenario.TicksPerSecond * 100 / scenario.TicksPerSecond
	return Clock(float64(tick)) + strings.TrimRight(fmt.Sprintf(".%02d", hundredths), ".0")
}

// ColorOf returns a nation's colour.
func ColorOf(nation scenario.Nation) color.RGBA {
	return color.RGBA{nation.Color.R, nation.Color.G, nation.Color.B, 255}
}

// HeightFor returns the height of a caption's lines that suits a picture of that size.
func HeightFor(picture image.Point) int { return max(12, min(picture.X, picture.Y)/30) }
