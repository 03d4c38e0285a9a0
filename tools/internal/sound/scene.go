// Package sound synthesises what is heard of a battle and of the country round it. It has no recording, and knows no device.
package sound

import (
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// Its output is so many frames a second, each a float32 for the left and one for the right.
const (
	Rate     = 48_000
	Channels = 2
)

// Cause is what makes a sound.
type Cause int

// Those that go on.
const (
	Feet    Cause = twin.HeardFeet
	Hooves  Cause = twin.HeardHooves
	Wheels  Cause = twin.HeardWheels
	Shouts  Cause = twin.HeardShouts
	Flames  Cause = twin.HeardFlames
	Flights Cause = twin.HeardFlights
)

// Those that happen.
const (
	Blows     Cause = twin.HeardBlows
	Battering Cause = twin.HeardBattering
	Deaths    Cause = twin.HeardDeaths
	Collapses Cause = twin.HeardCollapses
	Bows      Cause = twin.HeardBows
	Engines   Cause = twin.HeardEngines
	Arrows    Cause = twin.HeardArrows
	Stones    Cause = twin.HeardStones
	Lightning Cause = twin.HeardLightning
	Casts     Cause = twin.HeardCasts
	Blasts    Cause = twin.HeardBlasts    // of spells that harm, where they end
	Blessings Cause = twin.HeardBlessings // of those that help
)

// Those of the country, which follow from the weather.
const (
	birds Cause = twin.HeardCauses + iota
	crickets
	drops
	causes
)

// Source is some who make a sound at about one place, or the times that it has happened there.
type Source struct {
	Cause    Cause
	Count    float64
	Distance float64 // metres
	Pan      float64 // from -1 at the left to 1 at the right
}

// Scene is all that is to be heard. What goes on does so until the next one.
type Scene struct {
	Sources []Source
	// Over is the time over which to spread what has happened.
	Over time.Duration

	Height  float64 // of the ear, in metres
	Phase   scenario.Phase
	Rain    float64 // from 0 to 1
	Wind    float64 // metres a second
	WindPan float64 // the side that it comes from
}
