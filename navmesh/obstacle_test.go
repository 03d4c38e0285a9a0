package navmesh

import (
	"image"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

func block(t *testing.T, m *Mesh, id int, outline Polygon) Rect {
	t.Helper()
	changed, err := m.Block(id, outline)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func unblock(t *testing.T, m *Mesh, id int) Rect {
	t.Helper()
	changed, err := m.Clear(id)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func TestObstaclesThatComeAndGoLeaveWhatABakeOfWallsGives(t *testing.T) {
	p, random := ruins(3)
	p.Paints = []Paint{{Terrain: OpenWater, Outline: anyPolygon(random, p.Size, 4)}, {Terrain: Road, Outline: anyPolygon(random, p.Size, 3)}}
	m := bakeFor(t, p.Layout, p.Cell, Land, Water, Air)
	standing := make([]Polygon, 4)
	for round := range 14 {
		if id := random.IntN(len(standing)); round%3 == 2 {
			standing[id] = nil
			unblock(t, m, id)
		} else {
			standing[id] = anyPolygon(random, p.Size, 3)
			block(t, m, id, standing[id])
		}
		p.SlantedWalls = standing
		fresh := bakeFor(t, p.Layout, p.Cell, Land, Water, Air)
		for mover := range moverCount {
			got, want := m.Chart(p.Cell, mover), fresh.Chart(p.Cell, mover)
			var open []image.Point
			islands := pairing{}
			for cell := range p.cells {
				a, b, at := got.cellAt(cell), want.cellAt(cell), p.centre(cell)
				if clearanceOf(a) != clearanceOf(b) || clearanceOf(a) > 0 && a != b || !islands.holds(got.Island(at), want.Island(at)) {
					t.Fatalf("round %d, mover %d: cell %v is %x on island %d, want %x on %d", round, mover, cell, a, got.Island(at), b, want.Island(at))
				}
				if got.admits(cell) && (open == nil || got.Island(at) == got.Island(p.centre(open[0]))) {
					open = append(open, cell)
				}
			}
			if open == nil {
				continue
			}
			way, _ := got.corridor(open[0], open[len(open)-1], thorough)
			if best, _ := want.corridor(open[0], open[len(open)-1], thorough); !slices.Equal(way, best) {
				t.Fatalf("round %d, mover %d: the corridor is %v, want %v", round, mover, way, best)
			}
		}
	}
}

func TestASmallObstacleTouchesOnlyItsOwnTilesAndLeaksNone(t *testing.T) {
	m := bake(t, Layout{Size: Point{320 * Metre, 320 * Metre}, Cell: Metre}, Metre)
	chart, far := m.Chart(Metre, Land), image.Pt(0, 0)
	table, labels, tiles := slices.Clone(chart.layer.table), chart.regions().labelsOf(far), len(m.pool.tiles)
	for i := range Length(60) {
		changed := block(t, m, 7, box(100+i, 100, 103+i, 110))
		if want := box(98+i, 98, 105+i, 112); !slices.Equal(changed.Polygon(), want) {
			t.Fatalf("%v has changed, want %v", changed, want)
		}
		if chart.regions().labelsOf(far) != labels || chart.Island(Point{(101 + i) * Metre, 105 * Metre}) >= 0 {
			t.Fatal("a far tile was labelled again, or a near one was not")
		}
		if unblock(t, m, 7) != changed || unblock(t, m, 7) != (Rect{}) || !slices.Equal(table, chart.layer.table) {
			t.Fatal("the obstacle has left a trace")
		}
	}
	if grown := len(m.pool.tiles) - tiles; grown > 6 {
		t.Errorf("the pool has grown by %d tiles", grown)
	}
}

// walkOut follows exits from a cell. It returns the steps' cost, or -1 where there is no exit.
func walkOut(t *testing.T, chart Chart, cell image.Point, crossable func(image.Point) bool) (cost int) {
	t.Helper()
	for start := cell; !chart.admits(cell); {
		step := wallOf(chart.cellAt(cell), 0)
		if step == (image.Point{}) {
			return -1
		}
		if cost += straightStep; step.X != 0 && step.Y != 0 {
			cost += diagonalStep - straightStep
		}
		if !crossable(cell.Add(step)) || !crossable(cell.Add(image.Pt(step.X, 0))) || !crossable(cell.Add(image.Pt(0, step.Y))) || cost > 1<<20 {
			t.Fatalf("the way out of %v crosses a wall at %v, or never ends", start, cell)
		}
		cell = cell.Add(step)
	}
	return cost
}

func TestExitsLeadByTheShortestWalkAndThroughNoWall(t *testing.T) {
	for seed := range uint64(4) {
		p, random := ruins(seed)
		m := bake(t, p.Layout, 0)
		for id := range 4 {
			block(t, m, id, anyPolygon(random, p.Size, 5))
		}
		unblock(t, m, 1)
		chart, least := m.Chart(0, Land), map[image.Point]int{}
		var queue []image.Point
		for cell := range p.cells {
			if chart.admits(cell) {
				least[cell], queue = 0, append(queue, cell)
			}
		}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, step := range exitSteps {
				from, to := queue[0], queue[0].Add(step)
				cost := least[from] + straightStep + (diagonalStep-straightStep)*(step.X*step.Y&1)
				if known, ok := least[to]; (!ok || cost < known) && p.free(to) && p.free(image.Pt(from.X, to.Y)) && p.free(image.Pt(to.X, from.Y)) {
					least[to], queue = cost, append(queue, to)
				}
			}
		}
		for cell := range p.cells {
			want, reached := least[cell]
			if !reached {
				want = -1
			}
			if got := walkOut(t, chart, cell, p.free); got != want {
				t.Fatalf("seed %d: the way out of %v costs %d, want %d", seed, cell, got, want)
			}
		}
	}
}

func TestAVastObstacleSharesItsTilesAndStillHasExits(t *testing.T) {
	p := plain{Layout: Layout{Size: Point{4000 * Metre, 4000 * Metre}, Cell: Metre}}
	m := bake(t, p.Layout, 0)
	block(t, m, 0, box(500, 500, 3500, 3500))
	if len(m.pool.tiles) > 100 || m.cellAt(image.Pt(2000, 2000)).Facts&twin.Obstacle == 0 {
		t.Errorf("it has %d different tiles, or is hollow", len(m.pool.tiles))
	}
	for i := range 400 {
		cell := image.Pt(500+i%20*157, 500+i/20*155)
		nearest := min(cell.X-499, cell.Y-499, 3500-cell.X, 3500-cell.Y)
		if got := walkOut(t, m.Chart(0, Land), cell, p.free) / straightStep; got < nearest || got > nearest+2*side {
			t.Fatalf("the way out of %v is %d cells long, want about %d", cell, got, nearest)
		}
	}
}

func TestASlitIsAnExitOnlyWhenThereIsNoOther(t *testing.T) {
	m := bake(t, Layout{Size: Point{60 * Metre, 60 * Metre}, Cell: Metre}, Metre)
	for east, want := range map[Length]image.Point{40: {1, 0}, 60: {-1, 0}} {
		block(t, m, 0, box(1, 0, east, 60))
		if got := wallOf(m.cellAt(image.Pt(2, 30)), 0); got != want {
			t.Errorf("with the far side at %d m the way out is %v, want %v", east, got, want)
		}
	}
}
