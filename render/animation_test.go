package render

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// moment is what a unit was last drawn doing.
type moment struct {
	role  scenario.Role
	share float64 // of its clip, to the nearest frame
}

func (s scene) momentOf(slot int) moment {
	s.Helper()
	gait, look := read[twin.Memory](s, "memories")[slot].Gait, read[twin.Look](s, "looks")[0]
	role := gait >> 19 & 3
	return moment{scenario.Role(role), float64(gait>>21-look.FirstFrames[role]) / float64(look.Frames[role]-1)}
}

// figure returns the one unit that the last frame drew as a mesh.
func (s scene) figure() twin.Figure {
	s.Helper()
	for _, command := range read[twin.Command](s, "commands")[twin.FirstMesh:] {
		if command.Instances > 0 {
			return read[twin.Figure](s, "figures")[command.List]
		}
	}
	s.Fatal("no unit is a mesh")
	return twin.Figure{}
}

func near(at navmesh.Point) Frame { return Frame{Camera: facing(at, 20, side)} }

const marching = "order = [{ army = \"a\", do = \"move\", to = [300, 100] }]\n" + field

func TestTheWalkGoesByDistanceWhateverTheSpeedOrTheLevel(t *testing.T) {
	for _, speed := range []string{"1", "4"} {
		s := openScene(t, "unit.swordsman = { speed = "+speed+", stride = 2 }\n"+marching+army("a", "Red", "swordsman", 1, 100, 100))
		s.runTo(40)
		start := s.placeOf(0)
		s.draw(near(start))
		first := s.momentOf(0)
		for tick := scenario.Tick(41); tick < 80; tick += 1 + tick%3 {
			s.runTo(tick)
			s.draw(Frame{Camera: facing(s.placeOf(0), []float64{8, 20, 40}[tick/4%3], side)})
			now, want := s.momentOf(0), first.share+start.DistanceTo(s.placeOf(0)).Metres()/2
			if now.role != scenario.WalkRole || math.Abs(math.Remainder(now.share-want, 1)) > 0.07 {
				t.Fatalf("at %s m/s, tick %d shows %+v, want %.2f of the walk", speed, tick, now, want)
			}
		}
	}
}

func TestAFrameBetweenTicksLiesBetweenTheirPlaces(t *testing.T) {
	s := openScene(t, "unit.swordsman = { speed = 12, acceleration = 50 }\n"+marching+army("a", "Red", "swordsman", 1, 100, 100))
	s.runTo(30)
	before := s.placeOf(0)
	frame := near(before)
	s.draw(frame)
	s.runTo(31)
	for _, frame.Lag = range []float64{1, 0.75, 0.25, 0} {
		s.draw(frame)
		at := s.figure().At
		if want := (1 - frame.Lag) * (s.placeOf(0).X - before.X).Metres(); math.Abs(float64(at[0])-want) > 0.002 {
			t.Errorf("with a lag of %v it is %v m on, want %v", frame.Lag, at[0], want)
		}
	}
}

func TestUnitsAreOutOfStep(t *testing.T) {
	s := openWith(t, marching+army("a", "Red", "swordsman", 24, 100, 100), Options{Size: image.Pt(200, 200)})
	for tick, role := range []scenario.Role{scenario.IdleRole, scenario.WalkRole} {
		s.runTo(scenario.Tick(40 * tick))
		s.draw(Frame{Camera: facing(s.placeOf(12), 10, 200)})
		shares := map[float64]bool{}
		for slot := range 24 {
			if m := s.momentOf(slot); m.role == role {
				shares[m.share] = true
			}
		}
		if len(shares) < 8 {
			t.Errorf("24 units show %d frames of clip %d", len(shares), role)
		}
	}
}

func duel(victim string) string {
	return "relation = [{ between = [\"Red\", \"Blue\"], state = \"war\" }]\nunit.victim = { strength = 0, heal = 0, speed = 0, " + victim + " }\n" +
		field + army("a", "Red", "swordsman", 1, 100, 100) + army("b", "Blue", "victim", 1, 101.2, 100)
}

func TestASwingLandsWhenItsDamageDoes(t *testing.T) {
	for _, timing := range []string{"blow_wait = 0.8, blow_delay = 0.3", "blow_wait = 2, blow_delay = 0.9", "blow_wait = 0.4, blow_delay = 0"} {
		s := openScene(t, "unit.swordsman = { "+timing+" }\n"+duel("health = 100000"))
		impact, blows, health := float64(read[twin.Look](s, "looks")[0].Impact), 0, 100000*scenario.Point
		for tick := range scenario.Tick(100) {
			s.runTo(tick)
			units, err := s.world.Units()
			if err != nil {
				t.Fatal(err)
			}
			if units[1].Health == health {
				continue
			}
			s.draw(near(units[0].Position))
			if health, blows = units[1].Health, blows+1; s.momentOf(0).role != scenario.AttackRole || math.Abs(s.momentOf(0).share-impact) > 0.03 {
				t.Fatalf("with %s, the blow of tick %d shows %+v, and its impact is at %.2f", timing, tick, s.momentOf(0), impact)
			}
		}
		if blows < 2 {
			t.Errorf("with %s, %d blows landed", timing, blows)
		}
	}
}

func TestFramesThatAreFarApartShowNothingOfTheLastPose(t *testing.T) {
	s := openScene(t, marching+army("a", "Red", "swordsman", 1, 100, 100))
	for _, tick := range []scenario.Tick{0, 20} {
		s.runTo(tick)
		s.draw(near(s.placeOf(0)))
	}
	if fading := s.figure().Pose >> 26; s.momentOf(0).role != scenario.WalkRole || fading != 0 {
		t.Errorf("it shows %+v, with %d parts of its old pose", s.momentOf(0), fading)
	}
}

func TestTheDeadFallOnceLieAndSink(t *testing.T) {
	s := openScene(t, duel("health = 0.001, corpse_time = 3, sink_time = 2"))
	frame := Frame{Camera: Camera{Target: metres(101.2, 100), Distance: 5, Pitch: 60}}
	for s.draw(frame); s.momentOf(1).role != scenario.DeathRole; s.draw(frame) {
		if s.runTo(s.world.Tick() + 1); s.world.Tick() > 100 {
			t.Fatal("it never dies")
		}
	}
	died, fallen := s.world.Tick(), 0.0
	var blue []int
	for after := scenario.Tick(0); after <= 100; after += 5 {
		s.runTo(died + after)
		blue = append(blue, countOf(s.draw(frame), isBlue))
		now := s.momentOf(1)
		if now.role != scenario.DeathRole || now.share < fallen || after == 0 && now.share > 0 || after >= 40 && now.share < 1 {
			t.Fatalf("%d ticks after its death it shows %+v", after, now)
		}
		fallen = now.share
	}
	if lying, sinking, gone := blue[8], blue[18], blue[20]; lying < 20 || blue[12] != lying || sinking > lying/2 || gone > 0 {
		t.Errorf("its blue pixels, by quarters of a second: %v", blue)
	}
}
