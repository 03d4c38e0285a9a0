package camera

import (
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func at(x, y navmesh.Length) navmesh.Point {
	return navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre}
}

func rect(x0, y0, x1, y1 navmesh.Length) navmesh.Rect {
	return navmesh.Rect{Min: at(x0, y0), Max: at(x1, y1)}
}

func holds(outer, inner navmesh.Rect) bool { return boxOf(outer).holds(boxOf(inner)) }

func TestFrameHoldsTheBattleAndLittleElse(t *testing.T) {
	whole, pastTheEdge := rect(0, 0, 4000, 4000), rect(-100, -100, 4100, 4100)
	hundred := func(x, y navmesh.Length) scenario.Army { return scenario.Army{Count: 100, At: at(x, y)} }
	for _, test := range []struct {
		name        string
		armies      []scenario.Army
		orders      []scenario.Order
		walls       []navmesh.Rect
		least, most navmesh.Rect
	}{
		{name: "no armies", least: whole, most: pastTheEdge},
		{name: "far apart", armies: []scenario.Army{hundred(900, 900), hundred(3000, 3000)}, least: whole, most: pastTheEdge},
		{name: "a skirmish", armies: []scenario.Army{hundred(900, 900), hundred(1000, 900)},
			least: rect(890, 890, 1010, 910), most: rect(870, 870, 1030, 930)},
		{name: "room to go round walls", armies: []scenario.Army{hundred(900, 900), hundred(1000, 900)}, walls: []navmesh.Rect{rect(950, 860, 951, 940)},
			least: rect(890, 850, 1010, 950), most: rect(800, 800, 1100, 1000)},
		{name: "in a corner", armies: []scenario.Army{hundred(0, 0)}, least: rect(0, 0, 10, 10), most: rect(0, 0, 30, 30)},
		{name: "a roster's goals", armies: []scenario.Army{{Count: 1, Starts: []navmesh.Point{at(900, 900)}, Goals: []navmesh.Point{at(900, 1100)}}},
			least: rect(899, 899, 901, 1101), most: rect(850, 850, 950, 1150)},
		{name: "orders with a place", armies: []scenario.Army{hundred(900, 900)},
			orders: []scenario.Order{{Action: scenario.Stop}, {Action: scenario.Move, To: at(1100, 900)}, {Action: scenario.AttackPlace, To: at(900, 700)}},
			least:  rect(890, 690, 1110, 910), most: rect(850, 650, 1150, 950)},
	} {
		got := Frame(&scenario.Scenario{
			Map:   navmesh.Layout{Size: whole.Max, Walls: test.walls},
			Types: []scenario.UnitType{{Radius: navmesh.Metre}}, Armies: test.armies, Orders: test.orders,
		})
		if !holds(got, test.least) || !holds(test.most, got) {
			t.Errorf("%s: got %v, want between %v and %v", test.name, got, test.least, test.most)
		}
	}
}
