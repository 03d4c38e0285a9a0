package render

import (
	"fmt"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func building(nation, unit string, x, y float64) string {
	return fmt.Sprintf("[[building]]\nnation = %q\nunit = %q\nat = [%v, %v]\n", nation, unit, x, y)
}

// setLife wounds or kills the first unit.
func (s scene) setLife(life scenario.Points) {
	s.renderer.set.Buffers["lives"].Write(0, gpu.BytesOf(&life))
}

func TestABuildingHoldsEachStageOfItsFallAndThenLiesAsRubble(t *testing.T) {
	s := openScene(t, "unit.fence = { health = 100, heal = -0.001, corpse_time = 60 }\n"+field+building("Red", "fence", 100, 100))
	frame := near(metres(100, 100))
	if s.draw(frame); s.momentOf(0).role != scenario.IdleRole {
		t.Errorf("whole, it shows %+v", s.momentOf(0))
	}
	last, ticks := 0.0, scenario.Tick(read[twin.Look](s, "looks")[0].Ticks[scenario.DeathRole])
	for stage, life := range []scenario.Points{70_000, 40_000, 10_000, -1} {
		s.setLife(life)
		var shares []float64
		for range 3 {
			s.runTo(s.world.Tick() + ticks/8 + 1)
			s.draw(frame)
			shares = append(shares, s.momentOf(0).share)
		}
		want := float64(stage+1) / 4
		if s.momentOf(0).role != scenario.DeathRole || shares[0] <= last || shares[0] >= want || math.Abs(shares[2]-want) > 0.001 {
			t.Errorf("with a life of %d it goes from %v through %v, and should come to %v", life, last, shares, want)
		}
		last = want
	}
}

func TestABuildingFirstSeenDamagedIsAtItsStage(t *testing.T) {
	s := openScene(t, "unit.fence.health = 100\n"+field+building("Red", "fence", 100, 100))
	s.setLife(40_000)
	if s.draw(near(metres(100, 100))); s.momentOf(0) != (moment{scenario.DeathRole, 0.5}) {
		t.Errorf("it shows %+v", s.momentOf(0))
	}
}

func TestABuildingStandsOnBareEarthAtItsOwnSize(t *testing.T) {
	s := openScene(t, "unit.fence = { width = 10, depth = 10, height = 1 }\n"+field+building("Red", "fence", 100, 100))
	look := read[twin.Look](s, "looks")[0]
	if wide, tall := look.Scale*look.Stretch[0], look.Scale*look.Stretch[1]; math.Abs(float64(wide)-2.5) > 0.01 || math.Abs(float64(tall)-0.4) > 0.01 {
		t.Errorf("its model is %v times as wide, and %v times as tall", wide, tall)
	}
	// From far off it is still a mesh, and it is drawn while only its edge is in sight.
	for _, camera := range []Camera{facing(metres(100, 100), 1, side), {Target: metres(107, 100), Distance: 10, Pitch: 90}} {
		s.draw(Frame{Camera: camera})
		if drawn := s.drawn(); sum(drawn[:len(drawn)-2]) != 1 {
			t.Errorf("%+v draws %v", camera, drawn)
		}
	}
	s.setLife(math.MinInt32 + 1) // vacant, which bares its cells
	if c := s.look(metres(100, 100), 20).RGBAAt(side/2, side/2); !isBrown(c) || isRed(c) && c.G < 100 || read[twin.Roll](s, "boxCount")[0].Count > 0 {
		t.Errorf("the ground under it is %v, with %d boxes", c, read[twin.Roll](s, "boxCount")[0].Count)
	}
}

func TestAutomaticCameraFramesALoneBuildingAndNoMore(t *testing.T) {
	s := openUndrawn(t, openField+army("a", "Red", "swordsman", 2000, 200, 200)+building("Red", "castle", 320, 200))
	c := s.direct("").view(0, wideScreen)
	if !inPicture(c, wideScreen, metres(326, 206)) || inPicture(c, wideScreen, metres(360, 200)) {
		t.Errorf("the camera is %+v", c)
	}
	s.wantAllInView(c, wideScreen)
}

func TestABowIsLoosedWhenItsArrowIs(t *testing.T) {
	s := openScene(t, "unit.victim = { strength = 0, speed = 0, health = 100000 }\n"+field+atWar+
		army("a", "Red", "archer", 1, 100, 100)+army("b", "Blue", "victim", 1, 120, 100))
	impact, drawn, shots := float64(read[twin.Look](s, "looks")[0].Impact), false, 0
	for tick := range scenario.Tick(120) {
		s.runTo(tick)
		const swinging = 0x4000000
		was := drawn
		if drawn = read[uint32](s, "fighters")[0]&swinging != 0; was && !drawn {
			s.draw(near(s.placeOf(0)))
			if shots++; s.momentOf(0).role != scenario.AttackRole || math.Abs(s.momentOf(0).share-impact) > 0.03 {
				t.Errorf("the shot of tick %d shows %+v, and its release is at %.2f", tick, s.momentOf(0), impact)
			}
		}
	}
	if shots == 0 {
		t.Error("it never shot")
	}
}
