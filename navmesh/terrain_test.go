package navmesh

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

func box(x0, y0, x1, y1 Length) Polygon {
	return Rect{Point{x0 * Metre, y0 * Metre}, Point{x1 * Metre, y1 * Metre}}.Polygon()
}

func anyPolygon(random *rand.Rand, size Point, corners int) (p Polygon) {
	for range corners {
		p = append(p, Point{Length(random.IntN(int(size.X))), Length(random.IntN(int(size.Y)))})
	}
	return p
}

func leftOf(a, b, p Point) int { return int(b.X-a.X)*int(p.Y-a.Y) - int(b.Y-a.Y)*int(p.X-a.X) }

// plainOverlap tests one cell: by winding number at its middle, and by separating axes for each edge.
func plainOverlap(p Polygon, cell image.Point, size Length) bool {
	low := Point{Length(cell.X) * size, Length(cell.Y) * size}
	high, middle := Point{low.X + size, low.Y + size}, Point{low.X + size/2, low.Y + size/2}
	winding := 0
	for i, a := range p {
		b := p[(i+1)%len(p)]
		var offsets []int
		for _, corner := range (Rect{low, high}).Polygon() {
			offsets = append(offsets, leftOf(a, b, corner))
		}
		if max(a.X, b.X) > low.X && min(a.X, b.X) < high.X && max(a.Y, b.Y) > low.Y && min(a.Y, b.Y) < high.Y && slices.Min(offsets) < 0 && slices.Max(offsets) > 0 {
			return true
		}
		if a.Y <= middle.Y && middle.Y < b.Y && leftOf(a, b, middle) > 0 {
			winding++
		} else if b.Y <= middle.Y && middle.Y < a.Y && leftOf(a, b, middle) < 0 {
			winding--
		}
	}
	return winding != 0
}

func bakeFor(t *testing.T, l Layout, widest Length, movers ...Mover) *Mesh {
	t.Helper()
	m, err := Bake(l, widest, movers...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestPaintsAndSlantedWallsAgreeWithACellByCellPainting(t *testing.T) {
	for seed := range uint64(8) {
		p, random := ruins(seed)
		for i := range 6 {
			p.Paints = append(p.Paints, Paint{Terrain: TerrainID((i + 1) % 5), Outline: anyPolygon(random, p.Size, 3+i)})
		}
		stencil := &Stencil{Width: 7 + 100*int(seed%3), Height: 5}
		for range stencil.Width {
			stencil.Marked.Set(uint32(random.IntN(stencil.Width * stencil.Height)))
		}
		p.Paints = slices.Insert(p.Paints, 3, Paint{Terrain: Mud, Stencil: stencil})
		p.SlantedWalls = []Polygon{anyPolygon(random, p.Size, 3)}
		m := bakeFor(t, p.Layout, p.Cell/2, []Mover{Land, Water, Air}[seed%3:]...)
		for cell := range p.cells {
			terrain, centre := Plain, p.centre(cell)
			for _, paint := range p.Paints {
				pixel := int(centre.Y)*stencil.Height/int(p.Size.Y)*stencil.Width + int(centre.X)*stencil.Width/int(p.Size.X)
				if plainOverlap(paint.Outline, cell, p.Cell) || paint.Stencil != nil && stencil.Marked.Contains(uint32(pixel)) {
					terrain = paint.Terrain
				}
			}
			walled := p.blocked[cell] || plainOverlap(p.SlantedWalls[0], cell, p.Cell)
			for _, l := range m.layers {
				chart, want := m.Chart(0, l.mover), [...][moverCount]int{{16, 0, 16}, {27, 0, 16}, {40, 0, 16}, {0, 16, 16}, {13, 0, 16}}[terrain][l.mover]
				if walled && l.mover != Air {
					want = 0
				}
				if chart.admits(cell) != (want != 0) || want != 0 && chart.cost(cell) != want {
					t.Fatalf("seed %d, mover %d: cell %v admits %v at %d, want a cost of %d", seed, l.mover, cell, chart.admits(cell), chart.cost(cell), want)
				}
			}
		}
	}
}

func TestWaterHasTheClearanceOfAWall(t *testing.T) {
	size := Point{90 * Metre, 70 * Metre}
	shape := anyPolygon(rand.New(rand.NewPCG(1, 2)), size, 9)
	walled := bakeFor(t, Layout{Size: size, Cell: Metre, SlantedWalls: []Polygon{shape}}, 2*Metre)
	p := plain{Layout: Layout{Size: size, Cell: Metre, Paints: []Paint{{Terrain: OpenWater, Outline: shape}}}}
	flooded := bakeFor(t, p.Layout, 2*Metre)
	for cell := range p.cells {
		a, b := walled.cellAt(cell), flooded.cellAt(cell)
		if a.Walls != b.Walls || clearanceOf(a) != clearanceOf(b) || b.Facts>>twin.RoomShift != horizon {
			t.Fatalf("cell %v is %x by a wall, and %x by water", cell, a, b)
		}
	}
}

func TestAThinSlantedWallLeavesNoGapEvenAtCorners(t *testing.T) {
	for _, bottom := range []Length{64 * Metre, 63_999, 32 * Metre, 1234} {
		sliver := Polygon{{0, 0}, {1, 0}, {bottom, 64 * Metre}, {bottom - 1, 64 * Metre}}
		chart := bakeFor(t, Layout{Size: Point{64 * Metre, 64 * Metre}, Cell: Metre, SlantedWalls: []Polygon{sliver}}, 0).Chart(0, Land)
		east := chart.Island(Point{63 * Metre, 0})
		for i := range 64 * 64 {
			at := Point{Length(i%64)*Metre + 500, Length(i/64)*Metre + 500}
			if west := leftOf(sliver[1], sliver[2], at) > 0; west && chart.Island(at) == east {
				t.Fatalf("to %v: %v is joined to the other side", bottom, at)
			}
			if next := (Point{at.X + Metre, at.Y - Metre}); chart.Island(at) >= 0 && chart.Island(at) != east && chart.Island(next) == east {
				t.Fatalf("to %v: %v touches the other side by a corner", bottom, at)
			}
		}
	}
}

func TestOnlyTheMoversInUseHaveLayersAndTheirTilesAreShared(t *testing.T) {
	l := Layout{Size: Point{MaxSide, MaxSide}, Cell: Metre, Paints: []Paint{
		{Terrain: Forest, Outline: Polygon{{0, 0}, {MaxSide, 0}, {0, MaxSide}}},
		{Terrain: OpenWater, Outline: box(40_000, 40_000, 60_000, 60_000)},
	}}
	m := bakeFor(t, l, Metre, Water, Land, Water)
	lake, wood := Point{50_000 * Metre, 50_000 * Metre}, Point{9000 * Metre, 9000 * Metre}
	if len(m.layers) != 2 || len(m.pool.tiles) > 100 {
		t.Errorf("%d layers have %d different tiles", len(m.layers), len(m.pool.tiles))
	}
	if land, water := m.Chart(Metre, Land), m.Chart(Metre, Water); land.Fits(lake) || !water.Fits(lake) || water.Fits(wood) || land.cost(m.cellOf(wood)) != 27 {
		t.Error("the lake or the forest is hollow")
	}
}

func TestDistancesToCheaperTilesAgreeWithEveryPair(t *testing.T) {
	const width, height = 23, 17
	random, grid := rand.New(rand.NewPCG(3, 4)), make([]uint8, width*height)
	for i := range grid {
		grid[i] = uint8(random.IntN(200))
	}
	for i, got := range distancesBelow(3, grid, width) {
		want := 255
		for j, value := range grid {
			if value < 3 {
				want = min(want, max(i%width-j%width, j%width-i%width, i/width-j/width, j/width-i/width))
			}
		}
		if int(got) != want {
			t.Fatalf("entry %d is %d away, want %d", i, got, want)
		}
	}
}

func TestBakeRefusesTerrainThatShadersCannotHold(t *testing.T) {
	fast, grounded := DefaultTerrains(), DefaultTerrains()
	fast[Road].Paces[Land], grounded[Mud].Paces[Air] = MaxPace+1, 0
	for want, l := range map[string]Layout{
		"a pace of 1251":  {Terrains: fast},
		"a pace of 0":     {Terrains: grounded},
		"a map has 5 to":  {Terrains: fast[:2]},
		"a paint has":     {Paints: []Paint{{Terrain: 5}}},
		"a stencil of 0 ": {Paints: []Paint{{Stencil: &Stencil{}}}},
	} {
		l.Size, l.Cell = Point{Metre, Metre}, Metre
		if _, err := Bake(l, 0); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestARouteLeavesTheCornerOfSlowerGround(t *testing.T) {
	device, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	random := rand.New(rand.NewPCG(5, 5))
	l := Layout{Size: Point{48 * Metre, 48 * Metre}, Cell: Metre}
	for range 900 {
		corner := Point{Length(random.IntN(48)) * Metre, Length(random.IntN(48)) * Metre}
		terrain := []TerrainID{Mud, Mud, Forest, Road, OpenWater}[random.IntN(5)]
		l.Paints = append(l.Paints, Paint{Terrain: terrain, Outline: Rect{corner, Point{corner.X + Metre, corner.Y + Metre}}.Polygon()})
	}
	c, trips := bake(t, l, 0).Chart(0, Land), make([]Trip, 60)
	anywhere := func() Point { return Point{Length(random.IntN(48_000)), Length(random.IntN(48_000))} }
	for i := range trips {
		trips[i] = Trip{anywhere(), anywhere()}
	}
	tracer, err := NewTracer(device, c)
	if err != nil {
		t.Fatal(err)
	}
	defer tracer.Close()
	routes, err := tracer.Trace(trips)
	if err != nil {
		t.Fatal(err)
	}
	for _, route := range routes {
		if i := slices.IndexFunc(route.Points, func(p Point) bool { return c.CostAt(p) == 0 }); i >= 0 {
			t.Errorf("a route enters water at %v", route.Points[i])
		}
	}
}
