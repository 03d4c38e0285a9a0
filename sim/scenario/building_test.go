package scenario

import (
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// townText has its buildings on line 5, and its orders on line 6.
func townText(buildings, orders string) string {
	return `version = 1
map = { size = [4000, 100], cell = 0.5 }
nation = [{ name = "Red" }]
army = [{ name = "guard", nation = "Red", unit = "knight", count = 2, at = [5, 5] }]
building = [` + buildings + `]
order = [` + orders + `]
`
}

const townCastle = `{ name = "keep", nation = "Red", unit = "castle", at = [50, 50] }`

func TestBuildingsFollowTheArmiesAndFaceAsTold(t *testing.T) {
	s := parsed(t, townText(townCastle+`, { nation = "Red", unit = "tower", at = [57.5, 50], facing = "east" }`, `{ army = "guard", do = "attack", target = "keep" }`))
	wantEqual(t, s.Armies[1].Site, &Site{Headings: []uint16{1 << 14}})
	wantEqual(t, s.Armies[2].Site, &Site{Headings: []uint16{0}})
	wantEqual(t, []string{s.Armies[1].Name, s.Armies[2].Name}, []string{"keep", "tower #2"})
	wantEqual(t, []int{s.MaxUnits, int(s.Orders[0].TargetArmy)}, []int{4, 1})
}

func TestARunCoversItsLineButForATower(t *testing.T) {
	s := parsed(t, townText(`{ nation = "Red", unit = "fence", line = [[0, 20], [22, 20]] }, { nation = "Red", unit = "tower", at = [10, 20] }`, ""))
	var want []navmesh.Point
	for _, x := range []navmesh.Length{2, 6, 14, 17, 20} {
		want = append(want, millimetres(1000*x, 20_000))
	}
	wantEqual(t, s.Armies[1].Starts, want)
	long := parsed(t, townText(`{ nation = "Red", unit = "fence", line = [[0, 0], [4000, 0], [4000, 100], [0, 100]] }`, ""))
	wantEqual(t, long.Armies[1].Count, 2025)
}

func TestBadBuildingsAreRefused(t *testing.T) {
	const fence = `{ nation = "Red", unit = "fence", `
	for buildings, fault := range map[string]string{
		fence + `at = [50, 101] }`:                                                  "building.at = [50, 101]: is off the map",
		fence + `at = [1, 50] }`:                                                    "building.at = [1, 50]: a part of the building, which is 4 by 1 m, is off the map",
		townCastle + ", " + fence + `at = [56, 50] }`:                               "building.at = [56, 50]: the building stands on the castle at [50, 50], from line 5",
		townCastle + ", " + fence + `line = [[48, 50], [52, 50]] }`:                 "building.line = [[...], [...]]: lies wholly under",
		fence + `line = [[0, 9], [9, 9]] }, ` + fence + `line = [[8, 9], [1, 9]] }`: "building.line = [[...], [...]]: the run lies along the fence",
		fence + `line = [[9, 9], [9, 9]] }`:                                         "building.line = [[...], [...]]: has no length",
		fence + `line = [[0, 9], [9, 9]], facing = 3 }`:                             "building.facing = 3: does not go with line",
		fence + `line = [[0, 9], [9, 9]], at = [9, 9] }`:                            "building.line = [[...], [...]]: a building has at or line, not both",
		fence + `facing = 3 }`:                                                      "building.at: is missing",
		fence + `at = [9, 9], name = "guard" }`:                                     `building.name = "guard": another army has this name`,
		`{ nation = "Red", unit = "archer", at = [9, 9] }`:                          `building.unit = "archer": is not a building`,
	} {
		wantRefused(t, townText(buildings, ""), "s.toml:5: "+fault)
	}
}

func TestBuildingsRefuseOrdersThatTheyCannotFollow(t *testing.T) {
	wantRefused(t, townText(townCastle, `{ army = "keep", do = "move", to = [9, 9] }`), `s.toml:6: order.army = "keep": buildings cannot move`)
	wantRefused(t, townText(townCastle, `{ army = "keep", do = "attack" }`), `s.toml:6: order.army = "keep": a castle has no missile`)
	parsed(t, townText(`{ name = "t", nation = "Red", unit = "tower", at = [9, 9] }`, `{ army = "t", do = "attack", target = "guard" }, { army = "t", do = "stop" }`))
}
