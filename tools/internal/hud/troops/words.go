package troops

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func distance(metres float64) string {
	if metres >= 999.5 {
		return fmt.Sprintf("%.1f km", metres/1000)
	}
	return fmt.Sprintf("%.0f m", metres)
}

func duration(ticks scenario.Tick) string {
	switch seconds := int(ticks+scenario.TicksPerSecond/2) / scenario.TicksPerSecond; {
	case seconds < 60:
		return fmt.Sprintf("%d s", seconds)
	case seconds < 3600:
		return fmt.Sprintf("%d min %02d s", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d h %02d min", seconds/3600, seconds/60%60)
	}
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
