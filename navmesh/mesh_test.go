package navmesh

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

func TestTilesAgreeWithAPlainGrid(t *testing.T) {
	for seed := range uint64(6) {
		p, _ := ruins(seed)
		m := bake(t, p.Layout, 3*p.Cell)
		for cell := range p.cells {
			if free := clearanceOf(m.cellAt(cell)) > 0; free != p.free(cell) {
				t.Fatalf("seed %d: cell %v is free: %v", seed, cell, free)
			}
			if cell.X%7 != 0 || !p.free(cell) {
				continue
			}
			room := horizon
			for wall := range p.blocked {
				room = min(room, max(wall.X-cell.X, cell.X-wall.X, wall.Y-cell.Y, cell.Y-wall.Y))
			}
			if got := int(m.cellAt(cell).Facts >> twin.RoomShift); got != room {
				t.Fatalf("seed %d: cell %v has room %d, want %d", seed, cell, got, room)
			}
		}
	}
}

func TestABodyFitsWhereItTouchesNoWall(t *testing.T) {
	for seed := range uint64(6) {
		p, random := ruins(seed)
		m := bake(t, p.Layout, 3*p.Cell)
		for range 3000 {
			radius := p.Cell * Length(1+random.IntN(30)) / 10
			at := Point{Length(random.IntN(int(p.Size.X))), Length(random.IntN(int(p.Size.Y)))}
			room := Length(math.MaxInt32)
			for i := range 81 {
				if cell := m.cellOf(at).Add(image.Pt(i%9-4, i/9-4)); !p.free(cell) {
					room = min(room, at.DistanceTo(m.clampTo(cell, at, 0)))
				}
			}
			// Four walls to a cell are exact for a narrow body, and close for a wide one.
			slack := Length(0)
			if radius > p.Cell/2 {
				slack = p.Cell / 4
			}
			if fits := m.Chart(radius, Land).Fits(at); fits && room < radius-slack || !fits && room >= radius+slack {
				t.Fatalf("seed %d: radius %v at %v has room %v, and fits is %v", seed, radius, at, room, fits)
			}
		}
	}
}

func TestAGapAdmitsBodiesUpToItsWidth(t *testing.T) {
	for width := Length(1); width <= 6; width++ {
		m := bake(t, Layout{Size: Point{60 * Metre, 60 * Metre}, Cell: Metre, Walls: []Rect{
			{Point{31 * Metre, 0}, Point{33 * Metre, 30 * Metre}}, {Point{31 * Metre, (30 + width) * Metre}, Point{33 * Metre, 60 * Metre}},
		}}, 4*Metre)
		for radius, want := range map[Length]bool{width * Metre / 2: true, width*Metre/2 + 100: false} {
			chart := m.Chart(radius, Land)
			if joined := chart.Island(Point{10 * Metre, 10 * Metre}) == chart.Island(Point{50 * Metre, 10 * Metre}); joined != want {
				t.Errorf("a gap of %d m passes a radius of %v m: %v", width, radius, joined)
			}
		}
	}
}

func TestTheLargestMapStoresFewTiles(t *testing.T) {
	m := bake(t, Layout{Size: Point{MaxSide, MaxSide}, Cell: Metre, Walls: []Rect{{Point{1000 * Metre, 500}, Point{50_000 * Metre, 60_000 * Metre}}}}, Metre)
	if len(m.pool.tiles) > 50 || m.Chart(Metre, Land).Fits(Point{20_000 * Metre, 20_000 * Metre}) {
		t.Errorf("it has %d different tiles, or its wall is hollow", len(m.pool.tiles))
	}
}

func TestBakeRefusesWhatShadersCannotHold(t *testing.T) {
	for want, l := range map[string]Layout{"a cell": {Size: Point{Metre, Metre}}, "a map": {Cell: Metre}, "a radius": {Size: Point{Metre, Metre}, Cell: MinCell}} {
		if _, err := Bake(l, 2*Metre); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want a word on %s", err, want)
		}
	}
}

func TestIslandsNearestPointsAndCorridorsAgreeWithAFlood(t *testing.T) {
	for seed := range uint64(12) {
		p, random := ruins(seed)
		m := bake(t, p.Layout, 0)
		chart, start := m.Chart(0, Land), p.anyFree(random)
		reachable, island := p.reachable(start), chart.Island(p.centre(start))
		for cell := range p.cells {
			if same := chart.Island(p.centre(cell)) == island; same != reachable[cell] {
				t.Fatalf("seed %d: %v is on the island of %v: %v", seed, cell, start, same)
			}
		}
		for range 20 {
			from := Point{Length(random.IntN(int(p.Size.X))), Length(random.IntN(int(p.Size.Y)))}
			least := Length(math.MaxInt32)
			for cell := range reachable {
				least = min(least, from.DistanceTo(m.clampTo(cell, from, 0)))
			}
			nearest, _ := chart.Nearest(from, island)
			if !reachable[m.cellOf(nearest)] || from.DistanceTo(nearest) > least+2 {
				t.Fatalf("seed %d: the nearest to %v is %v, want one %v away", seed, from, nearest, least)
			}
			tiles := corridorTiles(chart, start, m.cellOf(nearest))
			corridor := plain{Layout: p.Layout, blocked: map[image.Point]bool{}}
			for cell := range p.cells {
				corridor.blocked[cell] = !p.free(cell) || !slices.Contains(tiles, tileOf(cell))
			}
			if !corridor.reachable(start)[m.cellOf(nearest)] {
				t.Fatalf("seed %d: tiles %v do not join %v to %v", seed, tiles, start, nearest)
			}
		}
	}
}

func TestSightAgreesWithFineSampling(t *testing.T) {
	p, random := ruins(1)
	m := bake(t, p.Layout, 0)
	for range 3000 {
		from := p.centre(p.anyFree(random))
		to := Point{from.X + Length(random.IntN(4001)-2000), from.Y + Length(random.IntN(4001)-2000)}
		if to.X < 0 || to.Y < 0 || to.X >= p.Size.X || to.Y >= p.Size.Y {
			continue
		}
		blocked := 0
		for i := range Length(1001) {
			if !p.free(m.cellOf(Point{from.X + (to.X-from.X)*i/1000, from.Y + (to.Y-from.Y)*i/1000})) {
				blocked++
			}
		}
		if sees := m.Chart(0, Land).Sees(from, to); sees && blocked > 3 {
			t.Fatalf("%v sees %v through a wall", from, to)
		} else if !sees && blocked == 0 && !m.Chart(0, Land).Sees(from, Point{to.X + 9, to.Y - 9}) && !m.Chart(0, Land).Sees(from, Point{to.X - 9, to.Y + 9}) && (to.X-from.X)*(to.Y-from.Y) > 0 {
			t.Fatalf("%v does not see %v", from, to)
		}
	}
}

func TestSpreadOnOpenGroundIsRound(t *testing.T) {
	for _, cell := range []Length{250, Metre, 16 * Metre} {
		centre := Point{100_123, 100_456}
		places := bake(t, Layout{Size: Point{200 * Metre, 200 * Metre}, Cell: cell}, 400).Chart(400, Land).Spread(centre, Metre, 3000, func(Point) bool { return true })
		far := slices.IndexFunc(places, func(p Point) bool { return p.DistanceTo(centre) > 31*Metre })
		if len(places) != 3000 || far >= 0 || !slices.Contains(places, centre) {
			t.Errorf("cell %v: %d places, of which number %d is outside the circle", cell, len(places), far)
		}
	}
}

func TestAnAreaIsOpenJustIfEachOfItsCellsAdmitsTheWalker(t *testing.T) {
	p, random := ruins(1)
	chart, open := bake(t, p.Layout, 0).Chart(0, Land), 0
	for range 500 {
		low := p.anyFree(random)
		high := chart.mesh.cellOf(p.centre(low.Add(image.Pt(random.IntN(40), random.IntN(6)))))
		want := true
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				want = want && chart.admits(image.Pt(x, y))
			}
		}
		if chart.AdmitsAll(Rect{p.centre(low), p.centre(high)}) != want {
			t.Fatalf("from %v to %v it is not %v", low, high, want)
		}
		if want {
			open++
		}
	}
	if open < 20 || open > 480 {
		t.Errorf("%d of the areas were open", open)
	}
}
