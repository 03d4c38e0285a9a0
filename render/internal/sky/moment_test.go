package sky

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestTheSunStandsWhereTheLatitudeAndTheSeasonPutIt(t *testing.T) {
	for _, c := range []struct {
		latitude           float64
		season             scenario.Season
		hours              float64
		elevation, bearing float64
	}{
		{45, scenario.Spring, 6, 0, 90}, {45, scenario.Spring, 12, 45, 180}, {45, scenario.Autumn, 18, 0, 270},
		{51.5, scenario.Summer, 12, 61.94, 180}, {51.5, scenario.Winter, 12, 15.06, 180},
		{-34, scenario.Summer, 12, 79.44, 0}, {-34, scenario.Spring, 6, 0, 90}, {0, scenario.Spring, 9, 45, 90},
		{78, scenario.Summer, 0, 11.44, 0}, {78, scenario.Winter, 12, -11.44, 180},
	} {
		sun := almanacOf(&scenario.Sky{Latitude: c.latitude, Season: c.season}, c.hours/24).sun
		bearing := math.Atan2(sun.X(), -sun.Y()) * 180 / math.Pi
		if math.Abs(elevationOf(sun)-c.elevation) > 0.01 || math.Abs(math.Remainder(bearing-c.bearing, 360)) > 0.01 {
			t.Errorf("%+v: it is %.2f degrees up, at a bearing of %.2f", c, elevationOf(sun), bearing)
		}
	}
}

func TestTheMoonIsFullOnTheFirstNightAndNewAFortnightLater(t *testing.T) {
	rules := &scenario.Sky{Latitude: 45}
	if first, later := almanacOf(rules, 1), almanacOf(rules, 16); first.fullness() < 0.99 || elevationOf(first.moon) < 40 || later.fullness() > 0.01 {
		t.Errorf("at those midnights it is %.2f and %.2f full, and first %.0f degrees up", first.fullness(), later.fullness(), elevationOf(first.moon))
	}
}

func TestLightNeverJumpsNorFailsAndNoShadowIsTooLong(t *testing.T) {
	for _, latitude := range []float64{-90, -23.44, 0, 45, 70, 90} {
		for _, rain := range []scenario.Fraction{0, 500, scenario.Unity} {
			rules, last := &scenario.Sky{Latitude: latitude, Season: scenario.Summer}, 0.0
			for time := scenario.TimeOfDay(0); time < scenario.WholeDay; time += scenario.Hour / 60 {
				m := momentOf(rules, sim.Weather{Day: 1, Time: time, Rain: rain}, 0)
				light, shadow := m.skylight.Add(m.sunlight.Mul(m.toLight.Z())).Len(), m.toLight.Vec2().Len()/m.toLight.Z()
				if !(light > 0.45 && shadow <= twin.EveningShadow/99.99) || time > 0 && math.Abs(light-last) > 0.04 {
					t.Fatalf("at latitude %v and %v, in rain of %d: the light is %.3f after %.3f, and shadows %.2f long", latitude, time, rain, light, last, shadow)
				}
				last = light
			}
		}
	}
}
