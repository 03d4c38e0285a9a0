package camera

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	smallShare  = 0.25 // of the map's area: a battle on less of it is framed alone
	leastMargin = 5    // metres
	// Margins, as shares of the battle's longer side. Walls send armies the long way round.
	openMargin   = 0.1
	walledMargin = 0.5
	mapMargin    = 0.015 // of the map's shorter side, so that its edge shows
	smallScene   = 250   // metres: the longest side of one whose walls are worth showing whole
)

// Frame returns the ground on which a scenario plays out.
func Frame(s *scenario.Scenario) navmesh.Rect {
	whole := mapOf(s)
	ground := whole.grown(mapMargin * min(whole.high[0], whole.high[1]))
	if battle := battleground(s); !battle.empty() && battle.area() < smallShare*whole.area() {
		ground = battle
	}
	return navmesh.Rect{Min: lens.Point(ground.low), Max: lens.Point(ground.high)}
}

func mapOf(s *scenario.Scenario) box { return box{high: lens.Metres(s.Map.Size)} }

func battleground(s *scenario.Scenario) box {
	bounds := nothing.with(land(s))
	if s.Wildlife != nil && len(s.Armies) == 0 {
		bounds = bounds.with(boxOf(s.Wildlife.Area))
	}
	for _, stand := range slices.Concat(starts(s), goals(s)) {
		bounds = bounds.with(stand.box)
	}
	if bounds.empty() {
		return nothing
	}
	margin := openMargin
	if len(wallsOf(s)) > 0 {
		margin = walledMargin
	}
	return bounds.grown(max(leastMargin, margin*bounds.longer())).within(mapOf(s))
}

// wallsOf returns the bounds of each wall and obstacle. A map file counts as one wall.
func wallsOf(s *scenario.Scenario) (walls []box) {
	for _, wall := range s.Map.Walls {
		walls = append(walls, boxOf(wall))
	}
	for _, wall := range s.Map.SlantedWalls {
		walls = append(walls, around(wall...))
	}
	for _, order := range s.Orders {
		if order.Action == scenario.Block {
			walls = append(walls, around(order.Outline...))
		}
	}
	if s.Map.Blocked.Count() > 0 {
		walls = append(walls, mapOf(s))
	}
	return walls
}

// scenery returns the ground of the walls that a small scene is about, or nothing.
func scenery(s *scenario.Scenario) box {
	ground, whole, walls := battleground(s), mapOf(s), nothing
	if ground.empty() || ground.longer() > smallScene {
		return nothing
	}
	for _, wall := range wallsOf(s) {
		if !linesAnEdge(wall, whole) {
			walls = walls.with(wall.within(ground))
		}
	}
	return walls
}

// linesAnEdge tells whether a wall only borders the map, as the sides of a street do.
func linesAnEdge(wall, whole box) bool {
	touched := 0
	for axis := range 2 {
		for _, touches := range []bool{wall.low[axis] <= whole.low[axis], wall.high[axis] >= whole.high[axis]} {
			if touches {
				touched++
			}
		}
	}
	return touched == 3
}
