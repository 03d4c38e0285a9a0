package render

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const hamlet = `map = { size = [200, 200] }
forest = [{ at = [100, 170], radius = 6 }]
building = [
	{ nation = "Red", unit = "farm", at = [20, 20] }, { nation = "Red", unit = "farm", at = [60, 20] }, { nation = "Red", unit = "farm", at = [100, 20] },
	{ nation = "Red", unit = "farm", at = [140, 20] }, { nation = "Red", unit = "farm", at = [180, 20] },
	{ nation = "Red", unit = "mill", at = [100, 100], facing = "south" }, { nation = "Blue", unit = "fence", at = [180, 180] },
]
sky = { day_length = 0, time = 12, clouds = 0, wind = 0, weather = "clear" }
`

// under returns the same battle on the same device, with keys of its sky changed to the values that follow them.
func (s scene) under(keysAndValues ...string) scene {
	s.Helper()
	var changes []scenario.Change
	for pair := range slices.Chunk(keysAndValues, 2) {
		changes = append(changes, scenario.Change{Key: "sky." + pair[0], Value: pair[1]})
	}
	changed, err := s.world.Scenario().With(changes...)
	if err == nil {
		s.world, err = sim.Open(s.world.Device(), changed)
	}
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(s.world.Close)
	return s.withRenderer(s.renderer.options)
}

// at moves a clock that stands still, which spares opening the world again.
func (s scene) at(hours float64) scene {
	s.world.Scenario().Sky.Time = scenario.TimeOfDay(hours * float64(scenario.Hour))
	return s
}

func brightnessOf(picture *image.RGBA, area image.Rectangle) (mean float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			mean += (float64(c.R) + float64(c.G) + float64(c.B)) / float64(3*area.Dx()*area.Dy())
		}
	}
	return mean
}

func pixelsChanged(a, b *image.RGBA) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if change := int(a.Pix[i]) - int(b.Pix[i]); max(change, -change) > 6 {
			count++
		}
	}
	return count
}

var wholePicture, upperThird = image.Rect(0, 0, side, side), image.Rect(0, 0, side, side/3)

// horizon draws open ground, under as much sky.
func horizon(s scene, bearing float64) *image.RGBA {
	return s.draw(Frame{Camera: Camera{Target: metres(40, 120), Distance: 100, Bearing: bearing, Pitch: 1}})
}

func TestNightIsDarkAndBlueButNotBlack(t *testing.T) {
	calm := openScene(t, hamlet)
	noon, night := calm.at(12).look(metres(40, 120), 20), calm.at(0).look(metres(40, 120), 20)
	if share, c := brightnessOf(night, wholePicture)/brightnessOf(noon, wholePicture), night.RGBAAt(9, 9); share < 0.25 || share > 0.55 || c.B <= c.R {
		t.Errorf("midnight has %.2f of noon's light, and its grass is %v", share, c)
	}
}

func TestShadowsFallAwayFromTheSun(t *testing.T) {
	calm := openScene(t, hamlet)
	west, east := image.Rect(12, 30, 22, 34), image.Rect(42, 30, 52, 34)
	for hours, shaded := range map[float64]bool{7: true, 17: false} {
		picture := calm.at(hours).look(metres(100, 100), 32)
		if share := brightnessOf(picture, west) / brightnessOf(picture, east); shaded && share > 0.85 || !shaded && share < 1.15 {
			t.Errorf("at %v, west of the mill has %.2f of the light east of it", hours, share)
		}
	}
}

func TestTheSunSetsInTheWestAndStarsFollow(t *testing.T) {
	calm := openScene(t, hamlet)
	if west, east := horizon(calm.at(17.8), 270).RGBAAt(20, 29), horizon(calm, 90).RGBAAt(20, 29); !exceeds(west.R, west.B) || west.R < east.R+30 {
		t.Errorf("the western sky is %v, and the eastern %v", west, east)
	}
	night := horizon(calm.at(0), 0)
	if stars := countOf(night.SubImage(upperThird).(*image.RGBA), func(c color.RGBA) bool { return c.R > 60 }); stars < 3 || brightnessOf(night, upperThird) > 70 {
		t.Errorf("%d stars are in a sky as bright as %.0f", stars, brightnessOf(night, upperThird))
	}
}

func TestBuildingsLightUpOneByOne(t *testing.T) {
	calm := openScene(t, hamlet)
	var counts []int
	for hours := 17.2; hours < 18.6; hours += 0.1 {
		lit := 0
		for x := 20.0; x < 200; x += 40 {
			picture := calm.at(hours).look(metres(x, 20), 32)
			if near, far := picture.RGBAAt(32, 42), picture.RGBAAt(32, 63); int(near.R)-int(far.R) > 32 {
				lit++
			}
		}
		counts = append(counts, lit)
	}
	if !slices.IsSorted(counts) || counts[0] != 0 || counts[len(counts)-1] != 5 || len(slices.Compact(slices.Clone(counts))) < 4 {
		t.Errorf("every six minutes, these many are lit: %v", counts)
	}
}

func TestWindMovesSailsTreesSmokeAndClouds(t *testing.T) {
	calm := openScene(t, hamlet)
	windy := calm.at(12).under("wind", "12", "wind_from", "west")
	moves := func(s scene, camera Camera) bool {
		before := s.draw(Frame{Camera: camera})
		s.runTo(s.world.Tick() + 5)
		return pixelsChanged(before, s.draw(Frame{Camera: camera})) > 40
	}
	for name, camera := range map[string]Camera{
		"sails": {Target: metres(100, 92), Distance: 34, Pitch: 20}, "trees": {Target: metres(100, 165), Distance: 40, Pitch: 20},
	} {
		if moves(calm, camera) || !moves(windy, camera) {
			t.Errorf("the %s do not move just when the wind blows", name)
		}
	}
	if downwind := metres(32, 20); pixelsChanged(calm.look(downwind, 12), windy.look(downwind, 12)) < 100 {
		t.Error("no smoke lies east of a farm")
	}
	windy.world.Scenario().Sky.Clouds = 0.5
	before := horizon(windy, 0)
	if windy.runTo(windy.world.Tick() + 100); pixelsChanged(before, horizon(windy, 0)) < 100 {
		t.Error("the clouds stand still")
	}
}

func TestRainFallsNearAndFarUnderAGreySky(t *testing.T) {
	calm := openScene(t, hamlet)
	rainy := calm.at(12).under("weather", "rainy")
	for _, distance := range []float64{15, 5000} {
		frame := Frame{Camera: Camera{Target: metres(40, 120), Distance: distance, Pitch: 40}}
		before := rainy.draw(frame)
		if rainy.runTo(rainy.world.Tick() + 1); pixelsChanged(before, rainy.draw(frame)) < 100 {
			t.Errorf("from %v m, no rain shows", distance)
		}
	}
	if grey, blue := horizon(rainy, 0).RGBAAt(9, 2), horizon(calm, 0).RGBAAt(9, 2); grey.B-grey.R > 40 || blue.B-blue.R < 60 {
		t.Errorf("the sky is %v in rain, and else %v", grey, blue)
	}
}

func TestFogPalesWhatIsFar(t *testing.T) {
	calm := openScene(t, hamlet)
	far, open := image.Rect(0, 34, side, 36), horizon(calm.at(12), 270)
	calm.world.Scenario().Sky.Fog = 1
	if foggy := horizon(calm, 270); brightnessOf(foggy, far) < brightnessOf(open, far)+2 {
		t.Errorf("far ground is as bright as %.0f in fog, and else %.0f", brightnessOf(foggy, far), brightnessOf(open, far))
	}
}
