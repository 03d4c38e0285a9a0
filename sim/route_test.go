package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// A runner crosses a tile of quarter-metre cells in a second.
const runners = `unit.runner = { radius = 0.2, speed = 8, acceleration = 20, turn_rate = 1000 }
`

// farMaze is 50 tiles long. Its walls leave gaps at alternate sides, so that its way always gains ground eastward.
const farMaze = `map = { size = [400, 40], cell = 0.25, walls = [[60, 0, 61, 30], [140, 10, 141, 40], [220, 0, 221, 30], [300, 10, 301, 40], [380, 0, 381, 30]] }
`

// gainsGround runs until the first unit is past an x, and fails if it ever halts or turns back on the way.
func (b battle) gainsGround(past navmesh.Length, ticks int) {
	b.t.Helper()
	b.run(second)
	for last := b.units()[0].Position; last.X < past; {
		b.run(second / 2)
		now := b.units()[0].Position
		if now.X < last.X || now.DistanceTo(last) < 3*metre/2 || int(b.Tick()) > ticks {
			b.t.Fatalf("by tick %d it went from %v to %v", b.Tick(), last, now)
		}
		last = now
	}
	if warnings := b.result().Warnings; len(warnings) > 0 {
		b.t.Errorf("its field outgrew a pool that holds a few tiles of the way: %q", warnings)
	}
}

func TestAFarGoalIsReachedWithNoHaltByAFieldThatMovesAlong(t *testing.T) {
	b := open(t, alone+runners+farMaze+`max_field_tiles = 170
army = [{ name = "a", nation = "Red", unit = "runner", roster = "0.csv" }]`, "x,y,goal_x,goal_y\n5,20,395,20\n")
	b.gainsGround(383*metre, 55*second)
}

func TestAFarQuarryIsReachedWithNoHaltByAFieldThatMovesAlong(t *testing.T) {
	b := open(t, alone+runners+farMaze+`max_field_tiles = 170
unit.stroller = { radius = 0.2, speed = 0.5 }
army = [{ name = "a", nation = "Red", unit = "runner", count = 1, at = [5, 20] }, { name = "b", nation = "Red", unit = "stroller", count = 1, at = [395, 35] }]
order = [{ army = "a", do = "move", target = "b" }, { army = "b", do = "move", to = [395, 2] }]`)
	b.gainsGround(383*metre, 55*second)
}

// crossing returns the y at which the first unit passes an x.
func (b battle) crossing(x navmesh.Length, ticks int) navmesh.Length {
	b.t.Helper()
	if !b.watch(ticks, func(units []Unit) bool { return units[0].Position.X > x }) {
		b.t.Fatalf("it has got only to %v", b.units()[0].Position)
	}
	return b.units()[0].Position.Y
}

func TestAWalkerTakesAnotherGateWhenObstaclesChangeTheWay(t *testing.T) {
	const shutNorth = "obstacle = [{ rectangle = [79, 18, 82, 26], %s }]\n"
	for _, c := range []struct {
		name, obstacle string
		north          bool
	}{
		{"shut during the first solve", "tick = 6", false},
		{"shut on the way", "tick = 60", false},
		{"opened on the way", "until = 40", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := open(t, alone+runners+fmt.Sprintf(shutNorth, c.obstacle)+`map = { size = [160, 100], cell = 0.25, walls = [[80, 0, 81, 20], [80, 24, 81, 90]] }
army = [{ name = "a", nation = "Red", unit = "runner", roster = "0.csv" }]`, "x,y,goal_x,goal_y\n5,10,150,10\n")
			if y := b.crossing(81*metre, 20*second); y < 30*metre != c.north {
				t.Errorf("it crossed the wall at %v", y)
			}
		})
	}
}

func TestAGoalUnderANewObstacleMovesToTheNearestOpenGround(t *testing.T) {
	b := open(t, alone+runners+`map = { size = [60, 40], walls = [[20, 0, 21, 30]] }
obstacle = [{ rectangle = [47, 5, 56, 15], tick = 20 }]
army = [{ name = "a", nation = "Red", unit = "runner", roster = "0.csv" }]`, "x,y,goal_x,goal_y\n5,10,48,10\n")
	b.run(12 * second)
	if u := b.units()[0]; u.Position.DistanceTo(at(47, 10)) > 2*metre {
		t.Errorf("it is at %v", u.Position)
	}
}

// shareOfSecondGate sends an army at a wall with a gate straight ahead and another to the south.
func shareOfSecondGate(t *testing.T, south int) float64 {
	const army = 600
	b := open(t, alone+fmt.Sprintf(`map = { size = [120, 200], walls = [[50, 0, 51, 29], [50, 32, 51, %d], [50, %d, 51, 200]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = %d, at = [30, 30] }]
order = [{ army = "a", do = "move", to = [85, 30] }]`, 29+south, 32+south, army))
	crossed, second := make([]bool, army), 0
	for slices.Contains(crossed, false) && b.Tick() < 1200 {
		b.run(10)
		for _, u := range b.units() {
			if !crossed[u.ID] && u.Position.X > 51*metre {
				if crossed[u.ID] = true; u.Position.Y > 38*metre {
					second++
				}
			}
		}
	}
	return float64(second) / army
}

func TestABusyGateMakesASlightlyLongerWayAttractiveButNoAbsurdOne(t *testing.T) {
	if share := shareOfSecondGate(t, 20); share < 0.2 || share > 0.5 {
		t.Errorf("a gate 20 m aside took %.0f%% of the army", 100*share)
	}
	if share := shareOfSecondGate(t, 120); share > 0 {
		t.Errorf("a gate 120 m aside took %.0f%% of the army", 100*share)
	}
}

func TestAFileThatSeesItsPlacesThroughAJammedPassageTakesAnother(t *testing.T) {
	const file = 24
	roster := "x,y,goal_x,goal_y\n"
	for i := range file {
		roster += fmt.Sprintf("%.1f,10.5,%.1f,10.5\n", 3+1.5*float64(i), 100+1.2*float64(i))
	}
	for oxSpeed, diverts := range map[float64]bool{4: false, 0.3: true} {
		b := open(t, alone+fmt.Sprintf(`map = { size = [140, 30], walls = [[45, 0, 70, 10], [45, 11, 70, 18], [45, 21, 70, 30]] }
unit.ox = { speed = %v, mass = 5000 }
army = [{ name = "file", nation = "Red", unit = "swordsman", roster = "0.csv" }, { name = "ox", nation = "Red", unit = "ox", roster = "1.csv" }]`,
			oxSpeed), roster, "x,y,goal_x,goal_y\n48,10.5,135,10.5\n")
		aside := map[int]bool{}
		b.watch(40*second, func(units []Unit) bool {
			for i, u := range units {
				if u.Position.X > 50*metre && u.Position.Y > 18*metre {
					aside[i] = true
				}
			}
			return false
		})
		if diverts && len(aside) < file/4 || !diverts && len(aside) > 0 {
			t.Errorf("behind an ox at %v m/s, %d took the other passage", oxSpeed, len(aside))
		}
	}
}

func TestALargeTrappedCrowdComesToRest(t *testing.T) {
	b := open(t, atWar+`map = { size = [60, 80], walls = [[0, 30, 60, 31]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 400, at = [30, 45] }, { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [30, 3] }]
order = [{ army = "a", do = "attack", target = "b" }]`)
	b.run(45 * second)
	if moving := count(b.units(), func(u Unit) bool { return u.State != Idle }); moving > 0 {
		t.Errorf("%d still move", moving)
	}
}
