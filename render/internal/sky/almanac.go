package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	axialTilt = 23.44 // degrees
	lunation  = 29.53 // days from one new moon to the next
	// firstMoon is the share of that which has passed as the first day begins, so a full moon rises at the first sunset.
	firstMoon = 0.47
)

// almanac is where things stand in the sky. Its directions are east, south and up.
type almanac struct {
	sun, moon     mgl64.Vec3
	pole, equinox mgl64.Vec3 // the stars turn round the first, and carry the second with them
}

// almanacOf takes the days since the first midnight. A season is that of the scenario's own hemisphere, and never passes.
func almanacOf(rules *scenario.Sky, days float64) almanac {
	sine, cosine := math.Sincos(mgl64.DegToRad(rules.Latitude))
	pole, meridian, west := mgl64.Vec3{0, -cosine, sine}, mgl64.Vec3{0, sine, cosine}, mgl64.Vec3{-1, 0, 0}
	// A body is so many turns past its highest, and so many degrees north of the equator.
	place := func(turns, declination float64) mgl64.Vec3 {
		past, high := math.Sincos(2 * math.Pi * turns)
		north, across := math.Sincos(mgl64.DegToRad(declination))
		return meridian.Mul(high * across).Add(west.Mul(past * across)).Add(pole.Mul(north))
	}
	year, age := float64(rules.Season)/4, firstMoon+days/lunation
	if rules.Latitude < 0 {
		year += 0.5
	}
	declination := func(year float64) float64 { return axialTilt * math.Sin(2*math.Pi*year) }
	return almanac{
		sun: place(days-0.5, declination(year)), moon: place(days-0.5-age, declination(year+age)),
		pole: pole, equinox: place(days-0.5+year, 0),
	}
}

// fullness is the share of the moon's face that is lit.
func (a almanac) fullness() float64 { return 0.5 - 0.5*a.sun.Dot(a.moon) }

// elevationOf returns degrees above the horizon.
func elevationOf(way mgl64.Vec3) float64 {
	return mgl64.RadToDeg(math.Asin(mgl64.Clamp(way.Z(), -1, 1)))
}

// bearingOf returns a direction on the map, which is south for the zenith.
func bearingOf(way mgl64.Vec3) mgl64.Vec2 { return way.Vec2().Add(mgl64.Vec2{0, 1e-9}).Normalize() }
