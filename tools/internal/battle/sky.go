package battle

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim"
)

// Sky is the time and the weather at one tick.
type Sky struct {
	Day      int     `json:"day"`
	Time     string  `json:"time"`
	Phase    string  `json:"phase"`
	Weather  string  `json:"weather"`
	Wind     float64 `json:"wind"` // metres a second
	WindFrom int     `json:"wind_from"`
}

// SkyOf returns nil for a scenario with none.
func SkyOf(world *sim.World) *Sky {
	if world.Scenario().Sky == nil {
		return nil
	}
	w := world.Weather()
	return &Sky{w.Day, w.Time.String(), w.Phase.String(), w.Kind.String(), rounded(w.WindSpeed.Metres(), 1), int(w.WindFrom)}
}

// Breeze tells the wind in words.
func (s Sky) Breeze() string {
	if s.Wind == 0 {
		return "no wind"
	}
	points := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	return fmt.Sprintf("wind %.1f m/s from the %s", s.Wind, points[(2*s.WindFrom+45)/90%len(points)])
}

func (s Sky) String() string {
	return fmt.Sprintf("day %d, %s (%s), %s, %s", s.Day, s.Time, s.Phase, s.Weather, s.Breeze())
}
