package sim

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Weather is the time of day, the weather and the wind, which are the same all over the map.
type Weather struct {
	Day    int // from 1; it rises at midnight
	Time   scenario.TimeOfDay
	Phase  scenario.Phase
	Phases int // that have ended since tick 0. Kind changes only as this does
	Kind   scenario.WeatherKind
	// Rain and Shine are how far rainy and sunny weather have set in, which takes up to 30 s. Wet is the
	// ground's, which dries slowly.
	Rain, Shine, Wet scenario.Fraction

	Wind      navmesh.Point  // how far the air moves in a second
	WindSpeed navmesh.Length // the length of that
	WindFrom  scenario.Bearing
	// Blown is how far the air has moved east and south since tick 0, and WindRun the length of its path, in millimetres.
	Blown   [2]int64
	WindRun int64
}

// Weather returns it as it is at the present tick, without waiting. With no sky it is always a calm, clear noon.
func (w *World) Weather() Weather {
	if w.sky == nil {
		return Weather{Day: 1, Time: 12 * scenario.Hour, Phase: scenario.Day}
	}
	return Weather(w.sky.Now())
}
