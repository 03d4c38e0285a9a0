package casting

import (
	"math"
	"strconv"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func pointsOf(p scenario.Points) float64 { return float64(p) / float64(scenario.Point) }

func secondsOf(t scenario.Tick) float64 { return float64(t) / scenario.TicksPerSecond }

// number has a decimal only where that matters.
func number(x float64) string {
	if math.Abs(x) >= 100 {
		x = math.Round(x)
	}
	return strconv.FormatFloat(math.Round(10*x)/10+0, 'f', -1, 64)
}
