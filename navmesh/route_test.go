package navmesh

import (
	"image"
	"testing"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

func TestARouteKeepsOffWallsAndIsNearlyTheShortest(t *testing.T) {
	for seed := range uint64(6) {
		p, random := ruins(seed)
		chart, goal := bake(t, p.Layout, 0).Chart(0, Land), p.anyFree(random)
		shortest := p.eikonal(goal)
		for range 20 {
			from := p.anyFree(random)
			route, ok := chart.Route(p.centre(from), p.centre(goal))
			if !ok || route.Points[0] != p.centre(from) || route.Effort != route.Length {
				t.Fatalf("seed %d: from %v the route is %+v", seed, from, route)
			}
			for i := 1; i < len(route.Points); i++ {
				if _, open := chart.straight(chart.mesh.cellOf(route.Points[i-1]), chart.mesh.cellOf(route.Points[i])); !open {
					t.Errorf("seed %d: the leg from %v to %v crosses a wall", seed, route.Points[i-1], route.Points[i])
				}
			}
			want, reachable := shortest[from]
			if arrives := route.Points[len(route.Points)-1] == p.centre(goal); arrives != reachable {
				t.Errorf("seed %d: from %v it arrives: %v, want %v", seed, from, arrives, reachable)
			}
			if got := float64(route.Length) / float64(p.Cell); reachable && (got > 1.1*want+2 || got < 0.95*want-1) {
				t.Errorf("seed %d: from %v it is %.1f cells, and the shortest %.1f", seed, from, got, want)
			}
		}
	}
}

func TestOverOpenGroundARouteIsOneLine(t *testing.T) {
	p := plainOf(Layout{Size: Point{4000 * Metre, 4000 * Metre}, Cell: Metre})
	from, to := p.centre(image.Pt(10, 20)), p.centre(image.Pt(3010, 1270))
	if route, _ := bake(t, p.Layout, 0).Chart(0, Land).Route(from, to); len(route.Points) != 2 || route.Length != 3_250_000 {
		t.Errorf("the route is %+v", route)
	}
}

func corridorTiles(c Chart, from, to image.Point) (tiles []image.Point) {
	way, _ := c.corridor(from, to, thorough)
	for _, w := range way {
		tiles = append(tiles, tileOf(w.cell))
	}
	return tiles
}

func TestACorridorOverOpenGroundIsStraightAndCheap(t *testing.T) {
	m := bake(t, Layout{Size: Point{8000 * Metre, 8000 * Metre}, Cell: Metre}, 0)
	for _, to := range []image.Point{{7900, 3000}, {7900, 900}, {7000, 7100}, {5000, 7900}} {
		from := image.Pt(100, 200)
		way, work := m.Chart(0, Land).corridor(from, to, thorough)
		if straight := effortBetween(from, to, twin.PlainCost); way[0].left > straight*105/100 {
			t.Errorf("to %v the way is %d long, and the straight line %d", to, way[0].left/plainEffort, straight/plainEffort)
		}
		if work > endsWork+8*len(way) {
			t.Errorf("to %v, %d tiles took %d portals to find", to, len(way), work)
		}
	}
}
