package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func centreOf(units []Unit) navmesh.Point {
	var x, y int
	for _, u := range units {
		x, y = x+int(u.Position.X), y+int(u.Position.Y)
	}
	return navmesh.Point{X: navmesh.Length(x / len(units)), Y: navmesh.Length(y / len(units))}
}

// disorder returns the mean distance, in metres, from each point of one shape to the nearest of
// another, once their centres are together.
func disorder(units, shape []Unit) float64 {
	from, to, total := centreOf(units), centreOf(shape), 0.0
	for _, u := range units {
		p, least := navmesh.Point{X: u.Position.X - from.X + to.X, Y: u.Position.Y - from.Y + to.Y}, navmesh.Length(math.MaxInt32)
		for _, v := range shape {
			least = min(least, p.DistanceTo(v.Position))
		}
		total += least.Metres()
	}
	return total / float64(len(units))
}

// extentOf returns the width and height of the ground that units' centres span, in metres.
func extentOf(units []Unit) (width, height float64) {
	low, high := units[0].Position, units[0].Position
	for _, u := range units {
		p := u.Position
		low, high = navmesh.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, navmesh.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return (high.X - low.X).Metres(), (high.Y - low.Y).Metres()
}

func TestAFormationKeepsItsShapeOnTheMarch(t *testing.T) {
	for _, shape := range []string{"rectangle", "crescent", "triangle"} {
		b := open(t, alone+fmt.Sprintf(`map.size = [140, 80]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 200, at = [25, 30], formation = %q, facing = 70 }]
order = [{ army = "a", do = "move", to = [110, 50], facing = 70 }]`, shape))
		start := b.units()
		for range 12 {
			if b.run(3 * second); disorder(b.units(), start) > 0.2 {
				t.Fatalf("%s, tick %d: units are %.2f m out of shape", shape, b.Tick(), disorder(b.units(), start))
			}
		}
		if end := b.march(10); centreOf(end).DistanceTo(at(110, 50)) > 4*metre || disorder(end, start) > 0.15 {
			t.Errorf("%s: it ended at %v, %.2f m out of shape", shape, centreOf(end), disorder(end, start))
		}
	}
}

func TestAFormationSqueezesThroughAGapAndFormsAgainOnTheMarch(t *testing.T) {
	b := open(t, alone+`map = { size = [200, 60], cell = 0.5, walls = [[50, 0, 52, 27], [50, 33, 52, 60]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 180, at = [25, 30], formation = "rectangle", ranks = 6, facing = "east" }]
order = [{ army = "a", do = "move", to = [185, 30] }]`)
	start := b.units()
	if !b.watch(100*second, func(u []Unit) bool { return slices.ContainsFunc(u, b.inWall) || centreOf(u).X > 130*metre }) {
		t.Fatalf("it got only as far as %v", centreOf(b.units()))
	}
	if units := b.units(); slices.ContainsFunc(units, b.inWall) || disorder(units, start) > 0.2 {
		t.Errorf("at %v, units are in a wall or %.2f m out of shape", centreOf(units), disorder(units, start))
	}
}

func TestPlacesAreAssignedSoThatPathsSeldomCross(t *testing.T) {
	for _, facing := range []int{0, 90, 200} {
		// The roster is in no order, so slots say nothing of where units stand.
		roster := "x,y\n"
		for i := range 400 {
			n := i * 173 % 400
			roster += fmt.Sprintf("%v,%v\n", 20+1.3*float64(n%20), 20+1.3*float64(n/20))
		}
		b := open(t, alone+fmt.Sprintf(`map.size = [140, 100]
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }]
order = [{ army = "a", do = "move", to = [90, 50], formation = "rectangle", ranks = 20, facing = %d }]`, facing), roster)
		start := b.units()
		b.run(4)
		duties, from, astray := readBuffer[twin.Duty](b, "duties", 400), centreOf(start), 0.0
		places := map[[2]int32]bool{}
		for i, u := range start {
			places[duties[i].Place] = true
			walk := navmesh.Point{X: navmesh.Length(duties[i].Place[0]) - u.Position.X, Y: navmesh.Length(duties[i].Place[1]) - u.Position.Y}
			astray += walk.DistanceTo(navmesh.Point{X: 90*metre - from.X, Y: 50*metre - from.Y}).Metres() / 400
		}
		// At random, a walk would differ from the mean one by about 12 m.
		if len(places) != 400 || astray > 3 {
			t.Errorf("facing %d: %d places are given out, and walks differ from the mean by %.1f m", facing, len(places), astray)
		}
	}
}

func TestAStopWithAFormationFormsUpOnTheSpot(t *testing.T) {
	b := open(t, alone+`map.size = [100, 100]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 120, at = [50, 50] }]
order = [{ army = "a", do = "stop", formation = "rectangle", ranks = 3, spacing = 1.5, facing = "south" }]`)
	units := b.march(40)
	if width, depth := extentOf(units); math.Abs(width-58.5) > 0.5 || math.Abs(depth-3) > 0.5 || centreOf(units).DistanceTo(at(50, 50)) > metre/2 {
		t.Errorf("it is %.1f by %.1f m, at %v", width, depth, centreOf(units))
	}
	b.run(second)
	for _, m := range readBuffer[twin.Motion](b, "motions", len(units)) {
		if m.Heading != 1<<14 {
			t.Fatalf("a unit's heading is %d, want south", m.Heading)
		}
	}
}

func TestAnAttackingFormationHoldsUntilContact(t *testing.T) {
	b := open(t, atWar+`map.size = [160, 80]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 200, at = [25, 40], formation = "rectangle", ranks = 5, facing = "east" },
        { name = "b", nation = "Blue", unit = "swordsman", count = 20, at = [100, 40] }]
order = [{ army = "a", do = "attack", target = "b" }]`)
	start := b.units()[:200]
	if !b.watch(60*second, func(u []Unit) bool { return count(u, func(u Unit) bool { return u.State == Attacking }) > 0 }) {
		t.Fatal("they never met")
	}
	if off := disorder(b.units()[:200], start); off > 0.2 {
		t.Errorf("at contact, units are %.2f m out of shape", off)
	}
	if result := b.finish(80 * second); result.Winner == nil || *result.Winner != 0 {
		t.Errorf("it did not go on to win: %+v", result.Nations)
	}
}

func TestAJourneyPassesItsWaypointsInAboutItsEstimatedTime(t *testing.T) {
	for _, shape := range []string{"loose", "rectangle"} {
		b := open(t, alone+fmt.Sprintf(`map = { size = [120, 100], walls = [[55, 0, 57, 60]] }
army = [{ name = "a", nation = "Red", unit = "horseman", count = 12, at = [15, 15], formation = %q }]
order = [{ tick = 10, army = "a", do = "move", via = [[15, 85], [100, 15]], to = [100, 85] }]`, shape))
		waypoints := []navmesh.Point{at(15, 85), at(100, 15), at(100, 85)}
		b.watch(80*second, func(u []Unit) bool {
			if centreOf(u).DistanceTo(waypoints[0]) < 4*metre {
				waypoints = waypoints[1:]
			}
			return len(waypoints) == 0
		})
		b.run(3 * second)
		journeys := b.result().Journeys
		if len(waypoints) > 0 || len(journeys) != 1 {
			t.Fatalf("%s: it missed %v, and the journeys are %+v", shape, waypoints, journeys)
		}
		want := 70 + math.Hypot(42, 25) + math.Hypot(43, 45) + 70
		j := journeys[0]
		if took := float64(j.Arrived-j.Began) / float64(j.Estimate); math.Abs(float64(j.Distance)/1000-want) > 4 || j.Passed != 3 || j.Began != 10 || took < 0.95 || took > 1.25 {
			t.Errorf("%s: %+v took %.2f times its estimate, and should be %.0f m long", shape, j, took, want)
		}
	}
}

func TestGroupsAreCreatedMergedAndDissolvedByOrder(t *testing.T) {
	b := open(t, alone+`map.size = [120, 120]
army = [{ name = "foot", nation = "Red", unit = "swordsman", count = 30, at = [20, 60] },
        { name = "horse", nation = "Red", unit = "horseman", count = 10, at = [40, 60] }]
order = [{ do = "group", group = "north", units = [[0, 9], [30, 34]] }, { do = "group", group = "south", units = [[10, 19]] },
         { group = "north", do = "move", to = [30, 20] }, { group = "south", do = "move", to = [30, 100] }]`)
	start := b.units()
	where := func(units []Unit, want map[navmesh.Point]int) {
		t.Helper()
		for point, n := range want {
			if got := within(units, point, 8*metre); got != n {
				t.Errorf("tick %d: %d are at %v, want %d", b.Tick(), got, point, n)
			}
		}
	}
	submit := func(orders ...scenario.Order) {
		for _, order := range orders {
			order.Tick = b.Tick()
			if err := b.Submit(order); err != nil {
				t.Fatal(err)
			}
		}
		b.run(second)
	}
	where(b.march(40), map[navmesh.Point]int{at(30, 20): 15, at(30, 100): 10, at(20, 60): 10, at(40, 60): 5})

	submit(scenario.Order{Action: scenario.Merge, Group: 1, Merged: []scenario.GroupID{2}},
		scenario.Order{Action: scenario.Move, Group: 1, To: at(80, 60), Formation: scenario.Formation{Shape: scenario.Circle}})
	where(b.march(80), map[navmesh.Point]int{at(80, 60): 25})

	submit(scenario.Order{Action: scenario.Dissolve, Group: 1}, scenario.Order{Action: scenario.Move, Group: 1, To: at(110, 10)},
		scenario.Order{Action: scenario.Move, Army: 1, To: at(80, 100)})
	units := b.march(40)
	where(units, map[navmesh.Point]int{at(80, 60): 20, at(80, 100): 10})
	if units[29].Position.DistanceTo(start[29].Position) > metre {
		t.Errorf("a unit in no group went to %v", units[29].Position)
	}
}

func TestAUnitTurnsAndAcceleratesAtItsRates(t *testing.T) {
	b := open(t, alone+`map.size = [200, 40]
unit.cart = { speed = 6, acceleration = 2, turn_rate = 45 }
army = [{ name = "a", nation = "Red", unit = "cart", count = 1, at = [60, 20] }]
order = [{ army = "a", do = "move", to = [5, 20] }]`)
	var last twin.Motion
	var fastest float64
	b.watch(6*second, func([]Unit) bool {
		m := readBuffer[twin.Motion](b, "motions", 1)[0]
		speed := func(m twin.Motion) float64 { return math.Abs(float64(int16(m.Velocity))) * second / 16000 }
		turned, left := math.Abs(float64(int16(m.Heading-last.Heading)))*360/65536, math.Abs(float64(int16(m.Heading-1<<15)))*360/65536
		if turned > 45.1/second || speed(m)-speed(last) > 2.05/second || left > 90 && speed(m) > 1.6 {
			t.Fatalf("tick %d: from %+v to %+v", b.Tick(), last, m)
		}
		last, fastest = m, max(fastest, speed(m))
		return false
	})
	if fastest < 5.9 {
		t.Errorf("it reached only %.1f m/s", fastest)
	}
}

func TestHuntersWhoCannotReachTheirQuarryComeToRest(t *testing.T) {
	b := open(t, atWar+post+`map = { size = [100, 60], walls = [[40, 0, 42, 60]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 80, at = [25, 30] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [80, 30] }]
order = [{ army = "a", do = "attack" }]`)
	if units := b.march(60); centreOf(units[:80]).X < 33*metre {
		t.Errorf("they rest at %v, far from the wall", centreOf(units[:80]))
	}
}

func TestAnArmyThatBecomesAGroupMayStandOnItsOldPlaces(t *testing.T) {
	b := open(t, alone+`map.size = [60, 60]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 60, at = [30, 30] }]
order = [{ army = "a", do = "move", to = [30, 30] }, { tick = 30, do = "group", group = "g", armies = ["a"] },
         { tick = 30, group = "g", do = "move", to = [30, 30] }]`)
	if b.run(10 * second); within(b.units(), at(30, 30), 5500) != 60 {
		t.Errorf("only %d of 60 are within 5.5 m", within(b.units(), at(30, 30), 5500))
	}
}

func TestTheDeadFinishNoJourney(t *testing.T) {
	b := open(t, alone+`map.size = [60, 60]
unit.mayfly = { heal = -50 }
army = [{ name = "a", nation = "Red", unit = "mayfly", count = 4, at = [10, 10] }]
order = [{ army = "a", do = "move", via = [[25, 10]], to = [25, 20] }]`)
	if journeys := b.finish(20 * second).Journeys; len(journeys) != 1 || journeys[0].Passed != 0 || journeys[0].Arrived != 0 {
		t.Errorf("got %+v", journeys)
	}
}
