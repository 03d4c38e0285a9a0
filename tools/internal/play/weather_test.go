package play

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestTheTimeThePhaseTheWeatherAndTheWindAreShown(t *testing.T) {
	t.Chdir(t.TempDir())
	setup := field(t, "border.toml", border)
	setup.Changes = []scenario.Change{{Key: "sky", Value: `{ day_length = 72, time = "19:59", weather = "rainy", wind = 7 }`}}
	v := visit(t, Plan{Setup: setup, Paused: true, Size: small()})
	v.await("19:59 | 7 m/s | Dusk, rainy")
	v.picture("weather")
	v.write(".")
	v.await("20:00 | 7 m/s | Night, rainy")
}
