package sim

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// traveller is a scenario of one unit of a mover on a map of 100 by 60 m, which sets out for a goal.
func traveller(t *testing.T, mover, ground string, from, to navmesh.Point) battle {
	t.Helper()
	return open(t, alone+fmt.Sprintf("unit.one = { mover = %q, speed = 4 }\n", mover)+
		`army = [{ name = "a", nation = "Red", unit = "one", roster = "0.csv" }]
map.size = [100, 60]
`+ground, fmt.Sprintf("x,y,goal_x,goal_y\n%v,%v,%v,%v\n", from.X, from.Y, to.X, to.Y))
}

// trail returns the first unit's place after each tick, until it is within half a metre of a goal.
func (b battle) trail(to navmesh.Point, ticks int) (places []navmesh.Point) {
	b.t.Helper()
	if !b.watch(ticks, func(units []Unit) bool {
		places = append(places, units[0].Position)
		return units[0].Position.DistanceTo(to) < metre/2
	}) {
		b.t.Fatalf("after %d ticks it is at %v, not %v", ticks, places[len(places)-1], to)
	}
	return places
}

func ticksWithin(places []navmesh.Point, low, high navmesh.Point) (ticks int) {
	for _, p := range places {
		if p.X > low.X && p.X < high.X && p.Y > low.Y && p.Y < high.Y {
			ticks++
		}
	}
	return ticks
}

func TestGroundSetsThePace(t *testing.T) {
	places := traveller(t, "land", `paint = [
	{ terrain = "road", rectangle = [20, 0, 40, 60] }, { terrain = "forest", rectangle = [40, 0, 60, 60] }, { terrain = "mud", rectangle = [60, 0, 100, 60] },
]`, at(2, 30), at(80, 30)).trail(at(80, 30), 50*second)
	for x, pace := range map[float64]float64{6: 1, 26: 1.25, 46: 0.6, 66: 0.4} {
		if got, want := float64(ticksWithin(places, at(x, 0), at(x+10, 60))), 10*second/(4*pace); got < 0.95*want || got > 1.05*want {
			t.Errorf("10 m from x = %v take %v ticks, want %v", x, got, want)
		}
	}
}

func TestAWalkerGoesRoundMudAndOutOfItsWayToARoad(t *testing.T) {
	from, to := at(5, 30), at(95, 30)
	places := traveller(t, "land", `paint = [{ terrain = "mud", rectangle = [40, 22, 60, 38] }]`, from, to).trail(to, 28*second)
	if ticks := ticksWithin(places, at(41, 23), at(59, 37)); ticks > 0 {
		t.Errorf("it wades for %d ticks", ticks)
	}
	places = traveller(t, "land", `paint = [{ terrain = "road", line = [[0, 37], [100, 37]], width = 4 }]`, from, to).trail(to, 28*second)
	if ticks := ticksWithin(places, at(0, 34.5), at(100, 39)); ticks < len(places)/2 {
		t.Errorf("it is on the road for %d of %d ticks", ticks, len(places))
	}
}

func TestAnArmyComesToRestInAForestByARoad(t *testing.T) {
	b := open(t, alone+`map.size = [100, 60]
paint = [{ terrain = "forest", rectangle = [30, 0, 100, 60] }, { terrain = "road", line = [[0, 30], [100, 30]], width = 4 }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 150, at = [20, 30] }]
order = [{ army = "a", do = "move", to = [55, 34] }]`)
	b.run(45 * second)
	if n := count(b.units(), func(u Unit) bool { return u.State == Idle && u.Position.DistanceTo(at(55, 34)) < 10*metre }); n != 150 {
		t.Errorf("%d of 150 rest there", n)
	}
}

func TestEachMoverKeepsToItsOwnGround(t *testing.T) {
	b := open(t, alone+`map = { size = [60, 40], walls = [[10, 0, 12, 30]] }
paint = [{ terrain = "water", rectangle = [25, 0, 35, 30] }, { terrain = "water", rectangle = [25, 0, 60, 8] }]
unit = { foot = { speed = 5 }, boat = { mover = "water", speed = 5, radius = 1 }, bird = { mover = "air", speed = 5 } }
army = [
	{ name = "foot", nation = "Red", unit = "foot", count = 1, at = [20, 15] },
	{ name = "boat", nation = "Red", unit = "boat", count = 1, at = [30, 28] },
	{ name = "bird", nation = "Red", unit = "bird", count = 1, at = [5, 12] },
]
order = [{ army = "foot", do = "move", to = [40, 20] }, { army = "boat", do = "move", to = [55, 4] }, { army = "bird", do = "move", to = [55, 12] }]`)
	wet := func(p navmesh.Point) bool {
		return p.X >= 25*metre && (p.Y < 8*metre || p.X < 35*metre && p.Y < 30*metre)
	}
	if !b.watch(16*second, func(u []Unit) bool {
		if wet(u[0].Position) || !wet(u[1].Position) || u[2].Position.DistanceTo(navmesh.Point{X: u[2].Position.X, Y: 12 * metre}) > metre/2 {
			t.Fatalf("at tick %d they are at %v", b.Tick(), u)
		}
		return max(u[0].Position.DistanceTo(at(40, 20)), u[1].Position.DistanceTo(at(55, 4)), u[2].Position.DistanceTo(at(55, 12))) < metre
	}) {
		t.Errorf("they end at %v", b.units())
	}
}

func TestBlowsCrossWaterButNoWallOrObstacle(t *testing.T) {
	for ground, want := range map[string]bool{
		`paint = [{ terrain = "water", rectangle = [10, 0, 11, 20] }]` + "\nmap.walls = [[0, 0, 1, 1]]": true,
		`map.walls = [{ line = [[10.4, 0], [10.6, 20]], width = 0.01 }]`:                                false,
		`obstacle = [{ rectangle = [10, 0, 11, 20] }]`:                                                  false,
	} {
		b := open(t, atWar+post+ground+`
map.size = [20, 20]
unit.pike = { inner_reach = 2, outer_reach = 3 }
army = [{ name = "a", nation = "Red", unit = "pike", count = 1, at = [9.5, 10] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [11.5, 10] }]`)
		whole := b.units()[1].Health
		if b.run(3 * second); b.units()[1].Health < whole != want {
			t.Errorf("%s: hurt is %v", ground, !want)
		}
	}
}

func TestACrowdSlidesAlongASlantedWallAndNeverThrough(t *testing.T) {
	b := open(t, alone+`map = { size = [70, 50], walls = [{ line = [[0, 0], [45, 36]], width = 0.01 }] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 100, at = [10, 18] }]
order = [{ army = "a", do = "move", to = [60, 35] }]`)
	if !b.watch(45*second, func(units []Unit) bool {
		for _, u := range units {
			if p := u.Position; p.X < 44*metre && p.Y*5 < p.X*4 {
				t.Fatalf("at tick %d a unit is through, at %v", b.Tick(), p)
			}
		}
		return count(units, func(u Unit) bool { return u.Position.X > 50*metre }) == len(units)
	}) {
		t.Errorf("%d are stuck", count(b.units(), func(u Unit) bool { return u.Position.X <= 50*metre }))
	}
}

func TestUnitsStepOutFromANewObstacleAtAWalkAndRoundWalls(t *testing.T) {
	// The nearest edge to the first unit lies behind a wall. The last is only brushed.
	b := open(t, alone+`map.size = [200, 200]
obstacle = [{ tick = 5, rectangle = [20, 20, 180, 180] }, { tick = 5, rectangle = [5, 5, 8, 8] }]
map.walls = [[22, 90, 23, 110]]
unit.runner = { speed = 10 }
army = [{ name = "a", nation = "Red", unit = "runner", roster = "0.csv" }]`, "x,y\n25,97\n120,90\n178,60\n8.05,6.5\n")
	before := b.units()
	b.watch(8*second, func(units []Unit) bool {
		for i, u := range units {
			if step := u.Position.DistanceTo(before[i].Position); step > 15*metre/second || b.inWall(u) {
				t.Fatalf("at tick %d unit %d steps %v m to %v", b.Tick(), i, step, u.Position)
			}
		}
		before = units
		return false
	})
	for i, want := range []navmesh.Point{at(19.6, 89.5), at(180.4, 90), at(180.4, 60), at(8.4, 6.5)} {
		if p := before[i].Position; p.DistanceTo(want) > metre || max(p.X-want.X, want.X-p.X) > metre*3/4 || i == 3 && p.X < 8380 {
			t.Errorf("unit %d ends at %v, want %v", i, p, want)
		}
	}
}

func TestAnObstacleTurnsAWalkerAsideOnlyWhileItStands(t *testing.T) {
	from, to := at(20, 30), at(70, 30)
	for until, aside := range map[int]bool{10: false, 10_000: true} {
		places := traveller(t, "land", fmt.Sprintf("obstacle = [{ tick = 5, until = %d, line = [[50, 20], [52, 45]], width = 1 }]", until), from, to).trail(to, 20*second)
		if ticks := ticksWithin(places, at(0, 0), at(100, 21)); ticks > 0 != aside {
			t.Errorf("until %d: it spends %d ticks north of the obstacle", until, ticks)
		}
	}
}

func TestAHunterDoesNotStopInTheCornerOfSlowerGround(t *testing.T) {
	b := open(t, atWar+`map = { size = [64, 64], cell = 4, walls = [[28, 28, 32, 32]] }
paint = [{ terrain = "mud", rectangle = [0, 0, 64, 64] }, { terrain = "plain", rectangle = [0, 0, 12, 12] }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [10, 10] }, { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [54, 54] }]
order = [{ army = "a", do = "attack", target = "b" }]`)
	if b.run(15 * second); b.units()[0].Position.DistanceTo(at(10, 10)) < 6*metre {
		t.Errorf("it is still at %v", b.units()[0].Position)
	}
}
