package film

import (
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Schedule is the times of a film's frames. The first is at From, and none is after To.
type Schedule struct {
	From, To scenario.Tick
	FPS      float64
	Speed    float64 // seconds of battle in a second of film
}

// Time returns the first tick that is not before a frame, and by how much of a tick the frame
// precedes it. It reports false for a frame after the last.
func (s Schedule) Time(frame int) (tick scenario.Tick, lag float64, ok bool) {
	const slack = 1e-6 // so that rounding cannot put a frame that is on a tick just after it
	elapsed := float64(frame) * scenario.TicksPerSecond * s.Speed / s.FPS
	whole := math.Ceil(elapsed - slack)
	if float64(s.From)+whole > float64(s.To) {
		return 0, 0, false
	}
	if lag = whole - elapsed; lag < slack {
		lag = 0
	}
	return s.From + scenario.Tick(whole), lag, true
}
