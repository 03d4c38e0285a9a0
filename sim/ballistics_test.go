package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A marksman shoots once, without error, when its target has had time to get going.
	marksman = `[unit.marksman]
base = "archer"
strength = 0
blow_wait = 600
blow_delay = 1
missile.error = 0
missile.arc = 0
`
	shootingLanes = 12
	earthGravity  = 9.8
)

// shootingRange has a marksman in each lane, and a butt at a random place uphill or downhill of him that walks a random way.
func shootingRange(t *testing.T, seed uint64, fields string) *scenario.Scenario {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	shooters, butts := "x,y\n", "x,y,goal_x,goal_y\n"
	for lane := range shootingLanes {
		y, way := laneWidth*(float64(lane)+0.5), random.Float64()*2*math.Pi
		x, aside := 200+(25+20*random.Float64())*float64(1-lane%2*2), 20*random.Float64()-10
		shooters += fmt.Sprintf("200,%v\n", y)
		butts += fmt.Sprintf("%.3f,%.3f,%.3f,%.3f\n", x, y+aside, x+40*math.Cos(way), y+aside+40*math.Sin(way))
	}
	return slope(parse(t, fmt.Sprintf(`seed = %d
map = { size = [400, %v] }
army = [{ name = "a", nation = "Red", unit = "marksman", roster = "0.csv" }, { name = "b", nation = "Blue", unit = "butt", roster = "1.csv" }]
`, seed, shootingLanes*laneWidth)+atWar+butt+marksman+fields, shooters, butts), 40*metre)
}

// launch is what a shooter saw as it let go.
type launch struct {
	tick                    scenario.Tick
	from, target, targetWay mgl64.Vec3
}

// awaitLaunches runs until every marksman of a shooting range has shot.
func (b battle) awaitLaunches() []launch {
	launches, seen := make([]launch, shootingLanes), 0
	for seen < shootingLanes {
		if b.run(1); b.Tick() > 3*second {
			b.t.Fatalf("only %d have shot", seen)
		}
		motions, shots := readBuffer[twin.Motion](b, "motions", 2*shootingLanes), readBuffer[twin.Shot](b, "shots", shootingLanes)
		for i, f := range b.flights() {
			if phaseOfFlight(f) != twin.MissileFlying || scenario.Tick(f.Since) != b.Tick()-1 {
				continue
			}
			lane := shots[i].Shooter
			from, target := inMetres(motions[lane].Position, 0), motions[shootingLanes+lane]
			from[2] = b.groundAt(from) + 1.35
			way := mgl64.Vec3{float64(int16(target.Velocity)), float64(int16(target.Velocity >> 16))}.Mul(second / 16000.0)
			launches[lane] = launch{scenario.Tick(f.Since), from, inMetres(target.Position, 0), way}
			seen++
		}
	}
	return launches
}

// foreseeLanding is the oracle. It aims at the middle of a butt for the first tick that a missile of that speed
// can be there, and follows the parabola in small steps until it meets the ground or, if that is still there, the butt.
func (b battle) foreseeLanding(l launch, speed float64, buttStays bool) (seconds float64, point mgl64.Vec3) {
	const radius, stature, step = 0.45, 1.8, 1e-5
	buttAt := func(t float64) mgl64.Vec3 {
		p := l.target.Add(l.targetWay.Mul(t))
		return mgl64.Vec3{p[0], p[1], b.groundAt(p) + stature/2}
	}
	fall := func(t float64) mgl64.Vec3 { return mgl64.Vec3{0, 0, earthGravity * t * t / 2} }
	velocity := mgl64.Vec3{math.Inf(1)}
	for ticks := 1.0; velocity.Len() > speed; ticks++ {
		seconds = ticks / second
		velocity = buttAt(seconds).Sub(l.from).Add(fall(seconds)).Mul(1 / seconds)
	}
	for t := max(seconds-0.2, 0); ; t += step {
		point = l.from.Add(velocity.Mul(t)).Sub(fall(t))
		off := point.Sub(buttAt(t))
		if point[2] <= b.groundAt(point) || buttStays && off.Vec2().Len() <= radius && math.Abs(off[2]) <= stature/2+0.05 {
			return t, point
		}
	}
}

func (b battle) wantLandings(launches []launch, speed float64, struck uint32) {
	b.t.Helper()
	landings := b.landings()
	if len(landings) != shootingLanes {
		b.t.Fatalf("%d missiles have come down", len(landings))
	}
	for _, got := range landings {
		l := launches[got.Shooter]
		seconds, point := b.foreseeLanding(l, speed, struck == twin.StruckUnit)
		late := float64(got.tick-l.tick) - math.Ceil(seconds*second)
		if got.struck != struck || got.point.Sub(point).Len() > 0.15 || math.Abs(late) > 1 {
			b.t.Errorf("lane %d: struck %d at %.2f, %v ticks late; the oracle has %d at %.2f", got.Shooter, got.struck, got.point, late, struck, point)
		}
	}
}

func TestMissileLandsWhereTheOracleSaysOnASlopeAndAMovingTarget(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	// The fastest go 50 m in a tick, past a body that is under 1 m wide.
	for seed, speed := range []float64{30, 45, 200, 1000} {
		b := openOn(t, device, shootingRange(t, uint64(seed), fmt.Sprintf("missile.speed = %v", speed)))
		launches := b.awaitLaunches()
		b.run(4 * second)
		b.wantLandings(launches, speed, twin.StruckUnit)
		if hurt := count(b.units(), func(u Unit) bool { return u.Army == 1 && u.Health < buttHealth }); hurt != shootingLanes {
			t.Errorf("at %v m/s, %d butts were hurt", speed, hurt)
		}
	}
}

func TestTargetThatChangesCourseDodgesAndTheMissileStrikesTheGround(t *testing.T) {
	b := openOn(t, openDevice(t, gpu.Options{Strict: true}), shootingRange(t, 7, ""))
	launches := b.awaitLaunches()
	if err := b.Submit(scenario.Order{Tick: b.Tick(), Army: 1, Action: scenario.Stop}); err != nil {
		t.Fatal(err)
	}
	b.run(4 * second)
	// One that walked along the line of fire may still be in the way.
	dodged := 0
	for _, got := range b.landings() {
		if got.struck != twin.StruckGround {
			continue
		}
		dodged++
		if _, point := b.foreseeLanding(launches[got.Shooter], 30, false); got.point.Sub(point).Len() > 0.15 {
			t.Errorf("lane %d: came down at %.2f, and the oracle has %.2f", got.Shooter, got.point, point)
		}
	}
	if unhurt := count(b.units(), func(u Unit) bool { return u.Health == buttHealth }); dodged < shootingLanes*3/4 || unhurt != dodged {
		t.Errorf("%d of %d dodged, and %d are unhurt", dodged, shootingLanes, unhurt)
	}
}

func TestErrorShrinksWithLevel(t *testing.T) {
	var s butts
	for _, unit := range []string{"novice", "master"} {
		s.lane(unit, 10)
		s.army("Blue", "speck", 70, 0, 1, 1)
	}
	b := s.open(t, `max_missiles = 1000
unit.speck = { base = "butt", radius = 0.1, height = 0.1 }
unit.novice = { base = "archer", level = 1, blow_wait = 0.1, blow_delay = 0, missile.error = 0.1 }
unit.master = { base = "novice", level = 9 }
`)
	b.run(5 * second)
	var miss, shots [2]float64
	for _, l := range b.landings() {
		lane := int(l.point[1] / laneWidth)
		miss[lane] += l.point.Vec2().Sub(mgl64.Vec2{70, laneWidth * (float64(lane) + 0.5)}).Len()
		shots[lane]++
	}
	// Half of a tenth of 50 m on average, and then (3 + 1) / (3 + 9) of that.
	for lane, want := range []float64{2.5, 2.5 / 3} {
		if got := miss[lane] / shots[lane]; shots[lane] < 200 || math.Abs(got/want-1) > 0.15 {
			t.Errorf("lane %d: %v shots missed by %.2f m, want %.2f m", lane, shots[lane], got, want)
		}
	}
}
