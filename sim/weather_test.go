package sim

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const stroll = alone + `map = { size = [40, 40] }
army = [{ name = "west", nation = "Red", unit = "swordsman", count = 4, at = [20, 20] }]
`

func TestTheWeatherIsHashedAndSavedAndItsLooksAreNot(t *testing.T) {
	b := open(t, stroll+`sky = { day_length = 1, time = "07:00" }`)
	if w := b.Weather(); w.Day != 1 || w.Time.String() != "07:00" || w.Phase != scenario.Dawn || w.Kind != scenario.ClearWeather {
		t.Errorf("it starts as %+v", w)
	}
	hashOf := func(sky string) uint64 {
		other := openOn(t, b.Device(), parse(t, stroll+sky))
		defer other.Close()
		return other.result().Hash
	}
	if hash := b.result().Hash; hash == hashOf("") || hash == hashOf(`sky = { day_length = 1, time = 8 }`) || hash != hashOf(`sky = { day_length = 1, time = 7, fog = 1, latitude = -20 }`) {
		t.Error("the hash does not cover just the sky's state")
	}
	if !b.until(30*second, func() bool { return b.Weather().Kind != scenario.ClearWeather }) {
		t.Fatal("30 days have been clear")
	}
	resumed := b.resume(b.Device(), b.snapshot())
	for _, difference := range differences(b, resumed) {
		t.Errorf("%s was not restored", difference)
	}
	b.run(5 * second)
	if resumed.run(5 * second); b.Weather() != resumed.Weather() || b.result().Hash != resumed.result().Hash {
		t.Errorf("unbroken it comes to %+v, and resumed to %+v", b.Weather(), resumed.Weather())
	}
}
