package camera

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestFitFillsAndCentresAPictureOfAnyShape(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {300, 900}, {2000, 100}} {
		for _, ground := range []box{metresBox(0, 0, 600, 40), metresBox(100, -900, 130, 50), metresBox(0, 0, 60_000, 60_000)} {
			for _, angles := range []scenario.Viewpoint{{Pitch: 40}, {Pitch: 90, Bearing: 200}, {Pitch: 12, Bearing: 70, Field: 90}} {
				got := fitted(angles, ground, 2, size)
				view := lens.New(got, size)
				shown := nothing // from -1 to 1 across the picture
				for _, corner := range ground.corners() {
					for _, height := range []float64{0, 2} {
						x, y, _ := view.Project(lens.Point(axesOf(angles.Bearing).Mul2x1(corner)), height)
						p := mgl64.Vec2{2*x/float64(size.X) - 1, 2*y/float64(size.Y) - 1}
						shown = shown.with(box{p, p})
					}
				}
				if spare := pictureFill - shown.longer()/2; spare < -0.01 || spare > 0.01 && got.Distance > nearest || shown.middle().Len() > 0.01 {
					t.Errorf("%v of %v from %+v shows it in %v", size, ground, angles, shown)
				}
			}
		}
	}
}

// block returns sightings of that many units of a nation, in ranks of 20 that are a metre apart.
func block(nation uint32, count int, x, y int32) (sightings []twin.Sighting) {
	for i := range int32(count) {
		at := [2]int32{1000 * (x + i%20), 1000 * (y + i/20)}
		sightings = append(sightings, twin.Sighting{Position: at, Fight: at, Nation: nation, Living: 1})
	}
	return sightings
}

func TestBoundsLeaveOutStragglersButNotASmallNation(t *testing.T) {
	bounds := func(others []twin.Sighting) box {
		return sceneOf(append(block(0, 400, 100, 100), others...)).living.bounds(mgl64.Ident2())
	}
	if got := bounds(block(0, 4, 900, 100)); got != metresBox(100, 100, 119, 119) {
		t.Errorf("with stragglers: %v", got)
	}
	if got := bounds(block(0, 1, 123, 100)); got != metresBox(100, 100, 123, 119) {
		t.Errorf("with one a few steps away: %v", got)
	}
	if got := bounds(block(1, 4, 900, 100)); got != metresBox(100, 100, 903, 119) {
		t.Errorf("with another nation: %v", got)
	}
}

func TestActionLeansToTheFightUnlessSteadyAndSteepensWhenVast(t *testing.T) {
	frame := func(sightings []twin.Sighting) scenario.Viewpoint {
		return action{radius: 0.4, walls: nothing}.frame(sceneOf(sightings), 0, image.Pt(1280, 720))
	}
	sightings := append(block(0, 400, 100, 100), block(0, 400, 300, 100)...)
	calm := frame(sightings)
	for i := range 100 {
		sightings[i].Fighting = 1
	}
	if got := frame(sightings); got.Target.X > calm.Target.X-30_000 || got.Distance > 0.7*calm.Distance || calm.Pitch != 40 {
		t.Errorf("calm it is %+v, and with a fight in the west %+v", calm, got)
	}
	if got := (action{radius: 0.4, walls: nothing, steady: true}).frame(sceneOf(sightings), 0, image.Pt(1280, 720)); got != calm {
		t.Errorf("a steady one goes from %+v to %+v", calm, got)
	}
	if got := frame(append(block(0, 1, 0, 0), block(1, 1, 3000, 0)...)); got.Pitch < 50 {
		t.Errorf("a vast battle has %+v", got)
	}
	if got := frame(block(0, 1, 50, 50)); got.Distance != nearest {
		t.Errorf("a lone unit has %+v", got)
	}
}
