package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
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
	// A butt never strikes, heals, burns or dies.
	butt = `unit.butt = { speed = 3, strength = 0, defence = 0, heal = 0, health = 1000000, morale = 0, fire.flammability = 0 }
`
	buttHealth = 1_000_000 * scenario.Point

	shootingLanes = 12
	laneWidth     = 200.0 // so that nobody has another lane in range
	earthGravity  = 9.8
)

// landing is a missile that has struck, in metres.
type landing struct {
	twin.Shot
	tick         scenario.Tick
	point        mgl64.Vec3
	look, struck uint32
}

func inMetres(p [2]int32, height int32) mgl64.Vec3 {
	return mgl64.Vec3{float64(p[0]), float64(p[1]), float64(height)}.Mul(0.001)
}

func phaseOfFlight(f twin.Flight) uint32 { return f.Status >> twin.MissilePhaseShift & 3 }

func (b battle) flights() []twin.Flight {
	return readBuffer[twin.Flight](b, "flights", b.scenario.MaxMissiles)
}

// landings returns the blows that the pool remembers, which is all until it has gone round.
func (b battle) landings() (landings []landing) {
	shots := readBuffer[twin.Shot](b, "shots", b.scenario.MaxMissiles)
	for i, f := range b.flights() {
		if phaseOfFlight(f) == twin.MissileStruck {
			landings = append(landings, landing{shots[i], scenario.Tick(f.Since), inMetres(f.Position, f.Height),
				f.Status >> twin.MissileLookShift & 7, f.Status >> twin.MissileStruckShift})
		}
	}
	return landings
}

func (b battle) groundAt(p mgl64.Vec3) float64 { return float64(b.HeightAt(at(p[0], p[1]))) / 1000 }

// slope makes the ground rise evenly to the east, by so much over the middle half of the map.
func slope(s *scenario.Scenario, rise navmesh.Length) *scenario.Scenario {
	s.Map.Heightmap = &navmesh.Heightmap{Width: 2, Height: 1, Shades: []uint16{0, math.MaxUint16}, White: rise}
	return s
}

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

// butts is a scenario written a lane at a time. In each, Red shoots east from x = 20.
type butts struct {
	lanes                     int
	armies, buildings, orders []string
	rosters                   []string
}

func (s *butts) y() float64 { return laneWidth * (float64(s.lanes) - 0.5) }

// lane starts another, with so many shooters, and returns their army.
func (s *butts) lane(unit string, shooters int) scenario.ArmyID {
	s.lanes++
	return s.army("Red", unit, 20, 0, 1, shooters)
}

// army adds a block of units a metre apart, whose first column is centred at x and so far to the side.
func (s *butts) army(nation, unit string, x, aside float64, columns, rows int) scenario.ArmyID {
	id := len(s.armies)
	s.armies = append(s.armies, fmt.Sprintf(`{ name = "%d", nation = %q, unit = %q, roster = "%[1]d.csv" }`, id, nation, unit))
	s.rosters = append(s.rosters, block(x, s.y()+aside-float64(rows-1)/2, columns, rows, 1))
	return scenario.ArmyID(id)
}

func (s *butts) building(nation, unit string, x, aside float64) {
	s.buildings = append(s.buildings, fmt.Sprintf(`{ nation = %q, unit = %q, at = [%v, %v], facing = "west" }`, nation, unit, x, s.y()+aside))
}

func (s *butts) order(army scenario.ArmyID, rest string) {
	s.orders = append(s.orders, fmt.Sprintf(`{ army = "%d", %s }`, army, rest))
}

func (s *butts) scenario(t *testing.T, rest string) *scenario.Scenario {
	t.Helper()
	return parse(t, fmt.Sprintf("map = { size = [500, %v] }\narmy = [%s]\nbuilding = [%s]\norder = [%s]\n", laneWidth*float64(s.lanes),
		strings.Join(s.armies, ", "), strings.Join(s.buildings, ", "), strings.Join(s.orders, ", "))+atWar+butt+rest, s.rosters...)
}

func (s *butts) open(t *testing.T, rest string) battle {
	t.Helper()
	return openOn(t, openDevice(t, gpu.Options{Strict: true}), s.scenario(t, rest))
}

// harmByArmy returns the points that the living of each army have lost.
func (b battle) harmByArmy() []float64 {
	harm := make([]float64, len(b.scenario.Armies))
	for _, u := range b.units() {
		harm[u.Army] += float64(b.scenario.Types[b.scenario.Armies[u.Army].Type].Health-u.Health) / float64(scenario.Point)
	}
	return harm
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

// A gun makes many true shots of a mean damage of 1, for tests that count it.
const gun = `unit.gun = { base = "archer", strength = 0, blow_wait = 0.05, blow_delay = 0, missile = { error = 0, arc = 0, damage = 1, speed = 200, spread = 0 } }
`

func wantShare(t *testing.T, what string, part, whole, want float64) {
	t.Helper()
	if whole == 0 || math.Abs(part/whole-want) > 0.12*want {
		t.Errorf("%s took %.1f to another's %.1f, want a share of %v", what, part, whole, want)
	}
}

func TestBlastFallsWithDistanceAndHurtsFriendsByTheirShare(t *testing.T) {
	var s butts
	s.lane("mortar", 5)
	struck := s.army("Blue", "butt", 60, 0, 1, 1)
	near, far := s.army("Blue", "butt", 62, 0, 1, 1), s.army("Blue", "butt", 64.2, 0, 1, 1)
	friend := s.army("Red", "butt", 59.6, 2.4, 1, 1)
	b := s.open(t, gun+`unit.mortar = { base = "gun", missile = { blast = 4, friendly_fire = 0.5 } }`)
	b.run(5 * second)
	harm := b.harmByArmy()
	wantShare(t, "one at half the radius", harm[near], harm[struck], 0.5)
	wantShare(t, "a friend there", harm[friend], harm[struck], 0.25)
	if harm[far] != 0 {
		t.Errorf("one beyond the blast took %v", harm[far])
	}
}

func TestBuildingsTakeScaledDamageAndShieldThoseBehindButNotFromTheirOwn(t *testing.T) {
	var s butts
	s.lane("gun", 3)
	exposed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Red", "screen", 22, 0)
	s.lane("gun", 3)
	shielded := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 0)
	s.lane("gun", 3)
	passed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 2.4) // the path crosses the circle round it, and not its outline
	s.lane("lobber", 3)
	lobbed := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Blue", "screen", 57, 0)
	b := s.open(t, gun+`unit.lobber = { base = "gun", missile.arc = 0.4 }
unit.screen = { base = "fence", depth = 3, defence = 0 }`)
	b.run(8 * second)
	harm := b.harmByArmy()
	screens := harm[lobbed+1:]
	wantShare(t, "the building", screens[1], harm[exposed], 0.1)
	wantShare(t, "one beside a building", harm[passed], harm[exposed], 1)
	if harm[shielded] != 0 || harm[lobbed] == 0 || screens[0]+screens[2]+screens[3] != 0 {
		t.Errorf("the shielded took %v, the lobbed at %v and the screens %v", harm[shielded], harm[lobbed], screens)
	}
}

func TestBoltBurstsIntoFragmentsThatFallAboutItAndIgnite(t *testing.T) {
	var s butts
	s.lane("engine", 1)
	crowd := s.army("Blue", "tinder", 60, 0, 9, 9)
	b := s.open(t, `unit.tinder = { base = "butt", fire = { flammability = 1, burn_out = 0 } }
unit.engine = { base = "ballista", blow_wait = 600, missile = { damage = 0, fragment_damage = 0, fragments = 20, ignite = 1, spread = 0, error = 0 } }`)
	b.run(7 * second)
	landings := b.landings()
	if len(landings) != 21 || landings[0].look != twin.MissileBolt {
		t.Fatalf("landed: %+v", landings)
	}
	for _, l := range landings[1:] {
		if l.look != twin.MissileFragment || l.tick <= landings[0].tick || l.point.Sub(landings[0].point).Vec2().Len() > 5.1 {
			t.Errorf("%+v is no fragment of %+v", l, landings[0])
		}
	}
	if burnt := count(b.units(), func(u Unit) bool { return u.Army == crowd && u.Health < buttHealth }); burnt < 4 {
		t.Errorf("%d were burnt", burnt)
	}
}

func TestFullPoolDropsCountsAndWarnsAndFavoursNoArmy(t *testing.T) {
	var s butts
	var targets [2]scenario.ArmyID
	for i := range targets {
		s.lane("gun", 16)
		targets[i] = s.army("Blue", "butt", 60, 0, 1, 1)
	}
	b := s.open(t, "max_missiles = 8\n"+gun)
	result := b.finish(30 * second)
	count := readBuffer[twin.ShotCount](b, "shotCounts", 1)[0]
	want := fmt.Sprintf("%d of %d shots found no room among the 8 missiles in the air, and were dropped; raise max_missiles", count.Dropped, count.Dropped+count.Loosed)
	if count.Loosed < 100 || len(result.Warnings) != 1 || result.Warnings[0] != want {
		t.Errorf("%+v: %q", count, result.Warnings)
	}
	if harm := b.harmByArmy(); min(harm[targets[0]], harm[targets[1]]) < max(harm[targets[0]], harm[targets[1]])/3 {
		t.Errorf("the harm was %v", harm)
	}
}

func TestShootingIsTheSameHoweverItIsDispatched(t *testing.T) {
	var s butts
	red := s.lane("archer", 129)
	s.army("Red", "catapult", 10, 0, 1, 1)
	s.army("Red", "wizard", 35, 0, 1, 2)
	s.order(s.army("Blue", "arsonist", 60, 0, 5, 8), `do = "attack", target = "0"`)
	s.army("Blue", "ballista", 80, 0, 1, 1)
	s.order(red, `do = "attack"`)
	s.building("Blue", "tower", 75, 10)
	battle := slope(s.scenario(t, "max_missiles = 100\n"), 30*metre)
	var first Result
	for i, options := range []gpu.Options{{Strict: true}, {GroupSize: 32, Reverse: true}, {Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			result := openOn(t, openDevice(t, options), battle).finish(4 * second)
			if i == 0 {
				first = result
			}
			if result.Hash != first.Hash || result.Nations[0].Kills == 0 || len(result.Warnings) == 0 {
				t.Errorf("got %x and %+v, want %x, kills and a full pool", result.Hash, result, first.Hash)
			}
		})
	}
}

func TestShootersAndTargetsAllInOneCellEndTheirTick(t *testing.T) {
	var s butts
	s.lane("mortar", 100)
	targets := s.army("Blue", "butt", 60, 0, 9, 100)
	b := s.open(t, gun+`unit.mortar = { base = "gun", speed = 0, blow_wait = 0.5, missile = { blast = 15, fragments = 2 } }`)
	for range second {
		b.teleport(func(slot int) navmesh.Point { return at(20+float64(min(slot/100, 1))*30, 100) })
		b.run(1)
	}
	if hurt := count(b.units(), func(u Unit) bool { return u.Army == targets && u.Health < buttHealth }); hurt != 900 {
		t.Errorf("%d were hurt", hurt)
	}
}

func TestBattleWithNoShooterHasNoPoolAndNoPasses(t *testing.T) {
	var s butts
	s.lane("swordsman", 1)
	s.army("Blue", "butt", 60, 0, 1, 1)
	b := s.open(t, "")
	if b.run(1); b.scenario.MaxMissiles != 0 || b.missiles.Buffers() != nil {
		t.Errorf("it has %d places and %d buffers", b.scenario.MaxMissiles, len(b.missiles.Buffers()))
	}
}
