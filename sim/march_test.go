package sim

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func allIdle(units []Unit) bool {
	return count(units, func(u Unit) bool { return u.State != Idle }) == 0
}

// march runs until all are at rest, and fails if any enters a wall on the way.
func (b battle) march(seconds int) []Unit {
	b.t.Helper()
	for range seconds * 2 {
		b.run(second / 2)
		units := b.units()
		if i := slices.IndexFunc(units, b.inWall); i >= 0 {
			b.t.Fatalf("tick %d: %+v is in a wall", b.Tick(), units[i])
		}
		if allIdle(units) && b.Tick() > 2*second {
			return units
		}
	}
	b.t.Fatalf("after %d s, %d are still moving", seconds, count(b.units(), func(u Unit) bool { return u.State != Idle }))
	return nil
}

func within(units []Unit, centre navmesh.Point, radius navmesh.Length) int {
	return count(units, func(u Unit) bool { return u.Position.DistanceTo(centre) <= radius })
}

func TestAnArmyMarchesThroughAMazeAndEachUnitGetsAPlace(t *testing.T) {
	b := open(t, alone+`map = { size = [110, 70], cell = 0.5, walls = [[25, 0, 25.5, 55], [50, 15, 50.5, 70], [75, 0, 75.5, 55]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 100, at = [12, 12] }]
order = [{ army = "a", do = "move", to = [95, 12] }]`)
	units := b.march(150)
	if there := within(units, at(95, 12), 9*metre); there != 100 || b.deepestOverlap(units) > 40 {
		t.Errorf("%d of 100 arrived, and they overlap by %v m", there, b.deepestOverlap(units))
	}
}

func TestPlacesRoundACornerFromTheGoalAreReached(t *testing.T) {
	b := open(t, alone+`map = { size = [80, 60], walls = [[0, 0, 50, 27], [0, 33, 50, 60], [56, 0, 80, 60]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 150, at = [12, 30] }]
order = [{ army = "a", do = "move", to = [53, 30] }]`)
	units := b.march(120)
	north, south := count(units, func(u Unit) bool { return u.Position.Y < 26*metre }), count(units, func(u Unit) bool { return u.Position.Y > 34*metre })
	if there := within(units, at(53, 30), 16*metre); there != 150 || min(north, south) < 20 {
		t.Errorf("%d of 150 arrived, %d in the north street and %d in the south", there, north, south)
	}
}

func TestTwoArmiesSentToOnePointStandSideBySide(t *testing.T) {
	b := open(t, alone+`map.size = [100, 60]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 60, at = [35, 30] },
        { name = "b", nation = "Red", unit = "knight", count = 60, at = [85, 30] }]
order = [{ army = "a", do = "move", to = [50, 30] }, { army = "b", do = "move", to = [50, 30] }]`)
	units := b.march(90)
	if there := within(units, at(50, 30), 11*metre); there != 120 || b.deepestOverlap(units) > 40 {
		t.Errorf("%d of 120 arrived, and they overlap by %v m", there, b.deepestOverlap(units))
	}
}

func TestRosterGoalsAreReachedRoundWalls(t *testing.T) {
	goals := []navmesh.Point{at(90, 5), at(60, 20), at(61, 21), at(10, 50), at(20, 15)}
	b := open(t, alone+`map = { size = [100, 60], walls = [[40, 0, 41, 50], [70, 0, 71, 30]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }]`,
		"x,y,goal_x,goal_y\n10,5,90,5\n12,5,60,20\n14,5,61,21\n80,5,10,50\n20,15,,\n")
	for i, u := range b.march(90) {
		if u.Position.DistanceTo(goals[i]) > metre/4 {
			t.Errorf("unit %d ended at %v, want %v", i, u.Position, goals[i])
		}
	}
}

func TestWideUnitTakesTheWideGap(t *testing.T) {
	b := open(t, alone+`map = { size = [60, 60], cell = 0.5, walls = [[30, 0, 32, 19], [30, 21, 32, 50], [30, 54, 32, 60]] }
unit.wagon = { radius = 1.5, speed = 4 }
army = [{ name = "a", nation = "Red", unit = "wagon", count = 1, at = [10, 20] }, { name = "b", nation = "Red", unit = "swordsman", count = 1, at = [15, 20] }]
order = [{ army = "a", do = "move", to = [50, 20] }, { army = "b", do = "move", to = [45, 20] }]`)
	var southmost [2]navmesh.Length
	b.watch(30*second, func(units []Unit) bool {
		southmost = [2]navmesh.Length{max(southmost[0], units[0].Position.Y), max(southmost[1], units[1].Position.Y)}
		return false
	})
	if within(b.units(), at(48, 20), 4*metre) != 2 || southmost[0] < 51*metre || southmost[1] > 21*metre {
		t.Errorf("they went as far south as %v, and ended as %+v", southmost, b.units())
	}
}

func TestAnUnreachableGoalBecomesTheNearestReachablePoint(t *testing.T) {
	b := open(t, alone+`map = { size = [100, 40], walls = [[50, 0, 51, 40]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 20, at = [10, 10] }]
order = [{ army = "a", do = "move", to = [90, 30] }]`)
	if units := b.march(60); within(units, at(49.5, 30), 6*metre) != 20 {
		t.Errorf("they ended as %+v", units)
	}
}

func TestNoPressurePushesAUnitThroughAThinWall(t *testing.T) {
	b := open(t, atWar+post+`map = { size = [60, 30], cell = 0.1, walls = [[40, 0, 40.1, 30]] }
unit.bull = { radius = 0.8, mass = 60000, speed = 30, acceleration = 100 }
unit.mouse = { radius = 0.1, mass = 1, speed = 30 }
army = [{ name = "mice", nation = "Red", unit = "mouse", count = 300, at = [39, 15] },
        { name = "bulls", nation = "Red", unit = "bull", count = 60, at = [15, 15] },
        { name = "post", nation = "Blue", unit = "post", count = 1, at = [42, 15] }]
order = [{ army = "bulls", do = "attack" }]`)
	if b.watch(8*second, func(u []Unit) bool { return count(u, func(u Unit) bool { return u.Position.X >= 40*metre }) != 1 }) {
		t.Errorf("a unit crossed at tick %d", b.Tick())
	}
	if near := count(b.units(), func(u Unit) bool { return u.Army == 1 && u.Position.X > 30*metre }); near < 30 {
		t.Errorf("only %d bulls reached the wall", near)
	}
}

func TestFollowersKeepUpAndAStopHaltsThem(t *testing.T) {
	b := open(t, alone+`map = { size = [160, 60], walls = [[30, 0, 31, 45]] }
unit.leader = { speed = 1.5 }
army = [{ name = "leader", nation = "Red", unit = "leader", count = 1, at = [40, 20] },
        { name = "train", nation = "Red", unit = "horseman", count = 5, at = [10, 20] }]
order = [{ army = "leader", do = "move", to = [155, 20] }, { army = "train", do = "move", target = "leader" }]`)
	b.run(40 * second)
	if units := b.units(); within(units, units[0].Position, 15*metre) != 6 {
		t.Fatalf("the train is behind: %+v", units)
	}
	if err := b.Submit(scenario.Order{Tick: b.Tick(), Army: 1, Action: scenario.Stop}); err != nil {
		t.Fatal(err)
	}
	b.run(10 * second)
	if units := b.units(); !allIdle(units[1:]) || units[0].State != Moving {
		t.Errorf("after the stop: %+v", units)
	}
}

func TestAFullPoolOfFieldsNamesTheSettingToRaise(t *testing.T) {
	b := open(t, alone+`max_field_tiles = 64
map = { size = [300, 300], walls = [[150, 0, 151, 290]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }]`,
		"x,y,goal_x,goal_y\n140,150,160,150\n140,160,160,190\n140,170,160,230\n140,180,200,150\n140,190,200,190\n")
	b.run(2 * second)
	if warnings := b.result().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "max_field_tiles") {
		t.Errorf("warnings are %q", warnings)
	}
}

func TestArmiesFindEachOtherOnRealMaps(t *testing.T) {
	data := os.Getenv("MYRIAD_DATA")
	if data == "" {
		t.Skip("MYRIAD_DATA does not name the folder of public maps")
	}
	maps, _ := filepath.Glob(filepath.Join(data, "movingai", "*.map"))
	if len(maps) == 0 {
		t.Fatalf("no maps in %s", data)
	}
	for _, file := range maps {
		t.Run(filepath.Base(file), func(t *testing.T) {
			file, _ := filepath.Abs(file)
			routes, err := os.ReadFile(file + ".scen")
			if err != nil {
				t.Fatal(err)
			}
			var ends []string // of the longest route under 200 cells
			longest := 0.0
			for line := range strings.Lines(string(routes)) {
				if row := strings.Fields(line); len(row) == 9 {
					if length, _ := strconv.ParseFloat(row[8], 64); length > longest && length < 200 {
						ends, longest = row[4:8], length
					}
				}
			}
			b := open(t, atWar+fmt.Sprintf(`map.file = %q
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 60, at = [%s.5, %s.5] },
        { name = "b", nation = "Blue", unit = "swordsman", count = 30, at = [%s.5, %s.5] }]
order = [{ army = "a", do = "attack", target = "b" }, { army = "b", do = "attack" }]`, file, ends[0], ends[1], ends[2], ends[3]))
			for !b.Decided() && b.Tick() < 200*second {
				if b.run(second); slices.ContainsFunc(b.units(), b.inWall) {
					t.Fatalf("tick %d: a unit is in a wall", b.Tick())
				}
			}
			if result := b.result(); result.Winner == nil {
				t.Errorf("undecided: %+v", result.Nations)
			}
		})
	}
}

func TestThreeWhoMeetHeadOnDoNotLock(t *testing.T) {
	b := open(t, alone+`map.size = [60, 60]
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }]`,
		"x,y,goal_x,goal_y\n40,30,20,30\n25,38.66,35,21.34\n25,21.34,35,38.66\n")
	if u := b.march(14)[0]; u.Position.DistanceTo(at(20, 30)) > metre/4 {
		t.Errorf("the first ended at %v", u.Position)
	}
}

func TestTheQuickPassesForPlainGroundMoveUnitsAsTheFullOnesDo(t *testing.T) {
	const crossing = atWar + `army = [{ name = "a", nation = "Red", unit = "swordsman", count = 60, at = [20, 20] }, { name = "b", nation = "Blue", unit = "knight", count = 40, at = [40, 22] }]
order = [{ army = "a", do = "move", to = [55, 20] }, { army = "b", do = "attack", to = [8, 20] }]
map.size = [300, 100]
`
	plain, walled := open(t, crossing), open(t, crossing+"map.walls = [[290, 90, 291, 91]]")
	plain.run(10 * second)
	walled.run(10 * second)
	if !plain.staff.AllClear() || walled.staff.AllClear() || !slices.Equal(plain.units(), walled.units()) {
		t.Error("a far wall changed the battle, or did not change the passes")
	}
}
