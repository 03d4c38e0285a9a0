package render

import (
	"image/color"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

const field = "[map]\nsize = [400, 400]\n[unit.giant]\nbase = \"pedestrian\"\nradius = 2\n"

func TestUnitHasItsNationsColourAndItsSize(t *testing.T) {
	s := openScene(t, field+"[unit.half]\nbase = \"giant\"\nradius = 1\n"+army("a", "Red", "giant", 1, 20, 20)+army("b", "Blue", "half", 1, 50, 20))
	const width, pixelsToMetre = 8, side / 8
	for unit, is := range []func(color.RGBA) bool{isRed, isBlue} {
		radius := pixelsToMetre * float64(2-unit)
		if got, want := float64(countOf(s.look(s.placeOf(unit), width), is)), math.Pi*radius*radius; math.Abs(got-want) > 0.15*want {
			t.Errorf("unit %d covers %v pixels in its colour, want about %.0f", unit, got, want)
		}
	}
}

func TestDistantUnitNeverVanishesBetweenPixels(t *testing.T) {
	s := openScene(t, field+army("a", "Red", "pedestrian", 1, 200, 200))
	for shift := range 8 {
		if count := countOf(s.look(metres(200+float64(shift), 200+0.7*float64(shift)), 400), isRed); count < 1 || count > 4 {
			t.Errorf("seen from %d m aside, it covers %d pixels", shift, count)
		}
	}
}

func TestSpritePointsWhereItWalks(t *testing.T) {
	s := openScene(t, field+army("a", "Red", "giant", 1, 20, 20)+"[[order]]\narmy = \"a\"\ndo = \"move\"\nto = [20, 300]\n")
	s.runTo(40)
	picture := s.look(s.placeOf(0), 4)
	const centre, reach = side / 2, side * 3 / 10
	// The arrowhead is paler than the body, so it has some of the green that red lacks.
	ahead := picture.RGBAAt(centre, centre+reach).G
	if !exceeds(ahead, picture.RGBAAt(centre, centre-reach).G, picture.RGBAAt(centre+reach, centre).G, picture.RGBAAt(centre-reach, centre).G) {
		t.Error("walking south, its arrow points elsewhere")
	}
}

// doomed loses its health in 20 ticks, lies for 20 and sinks for 20.
const doomed = "[unit.doomed]\nbase = \"giant\"\nhealth = 100\nheal = -100\ncorpse_time = 1\nsink_time = 1\n"

func TestUnitDarkensThenLiesDeadThenFades(t *testing.T) {
	s := openScene(t, field+doomed+army("a", "Red", "doomed", 1, 20, 20))
	place := s.placeOf(0)
	centre := func() color.RGBA { return s.look(place, 8).RGBAAt(side/2, side/2) }
	whole := centre()
	s.runTo(18)
	hurt := centre()
	s.runTo(22)
	fresh := centre()
	s.runTo(38)
	lying := centre()
	s.runTo(50)
	sinking := centre()
	s.runTo(62)
	gone := centre()
	if !isRed(hurt) || !exceeds(whole.R, hurt.R) {
		t.Errorf("whole it is %v, and hurt %v", whole, hurt)
	}
	if !isRed(fresh) || lying != fresh || !exceeds(sinking.G, lying.G) || !exceeds(gone.G, sinking.G) || !isGrass(gone) {
		t.Errorf("its corpse is %v, %v, %v and then %v", fresh, lying, sinking, gone)
	}
}

func TestLivingCoverCorpsesInLaterSlots(t *testing.T) {
	s := openScene(t, field+"[unit.fallen]\nbase = \"giant\"\nheal = -10000\n"+army("a", "Blue", "giant", 1, 20, 20)+
		army("b", "Red", "fallen", 1, 26, 20)+"[[order]]\narmy = \"a\"\ndo = \"move\"\nto = [26, 20]\n")
	s.runTo(150)
	picture := s.look(s.placeOf(0), 8)
	if centre := picture.RGBAAt(side/2, side/2); !isBlue(centre) || countOf(picture, isRed) == 0 {
		t.Errorf("standing on a corpse, it is %v among %d red pixels", centre, countOf(picture, isRed))
	}
}

func TestEverySlotIsDrawnPastTheListOfQuads(t *testing.T) {
	s := openScene(t, field+army("a", "Red", "pedestrian", 1<<14, 100, 100)+army("b", "Blue", "giant", 1, 300, 300))
	if centre := s.look(s.placeOf(1<<14), 8).RGBAAt(side/2, side/2); !isBlue(centre) {
		t.Errorf("the last unit is %v", centre)
	}
}

func TestAMillimetreShowsInTheFarCornerOfTheLargestMap(t *testing.T) {
	s := openScene(t, "[map]\nsize = [64000, 64000]\ncell = 16\n"+army("a", "Red", "pedestrian", 1, 63990, 63990))
	rim := s.placeOf(0)
	rim.X -= 200
	const width = side * 0.001
	last := countOf(s.look(rim, width), isRed)
	for range 4 {
		rim.X += navmesh.Length(1)
		count := countOf(s.look(rim, width), isRed)
		if more := count - last; more < side/2 || more > 3*side/2 {
			t.Errorf("a step of one pixel brought %d more of it into view, want a column", more)
		}
		last = count
	}
}
