package navmesh

import (
	"image"
	"math"
	"testing"
)

func terrainAt(m *Mesh, p Point) TerrainID { return TerrainID(terrainOf(m.cellAt(m.cellOf(p)))) }

func TestGroundIsSlowerTheSteeperItIs(t *testing.T) {
	longest := int64(0)
	for _, c := range []struct {
		rise Length
		want TerrainID
	}{{24, Plain}, {26, Slope}, {56, Steep}, {101, Cliff}} {
		l := ramp()
		l.Heightmap.Black, l.Heightmap.White = 0, c.rise*Metre
		m := bake(t, l, 0)
		route, _ := m.Chart(0, Land).Route(Point{10 * Metre, 9 * Metre}, Point{190 * Metre, 9 * Metre})
		if got := terrainAt(m, Point{100 * Metre, 25 * Metre}); got != c.want || (route.Effort > longest) == (got == Cliff) {
			t.Errorf("a rise of %d in 100 is terrain %d, and the route over it takes %d", c.rise, got, route.Effort)
		}
		longest = route.Effort
	}
}

// step has one sheer rise, far narrower than a cell, across the whole map.
func step(cell Length) Layout {
	shades := make([]uint16, 2000)
	for i := 1013; i < len(shades); i++ {
		shades[i] = math.MaxUint16
	}
	return Layout{Size: Point{500 * Metre, 40 * Metre}, Cell: cell, Heightmap: &Heightmap{Width: len(shades), Height: 1, Shades: shades, White: 9 * Metre}}
}

func TestACliffStopsWalkersHoweverThinItIsUnlessARoadCutsThrough(t *testing.T) {
	west, east := Point{200 * Metre, 20 * Metre}, Point{300 * Metre, 20 * Metre}
	for _, cell := range []Length{Metre, 4 * Metre} {
		l := step(cell)
		m := bakeFor(t, l, 0, Land, Air)
		if c := m.Chart(0, Land); c.Island(west) == c.Island(east) || !m.Chart(0, Air).Sees(west, east) {
			t.Errorf("with cells of %v m, it lets walkers up or stops fliers", cell)
		}
		l.Paints = []Paint{{Terrain: Road, Outline: Rect{Point{240 * Metre, 0}, Point{270 * Metre, 8 * Metre}}.Polygon()}}
		if c := bake(t, l, 0).Chart(0, Land); c.Island(west) != c.Island(east) {
			t.Errorf("with cells of %v m, the road does not lead up", cell)
		}
	}
}

func TestGeneratedGroundHasEveryTerrainThatItsCensusAllowsAndNoOther(t *testing.T) {
	land := DefaultLandscape()
	land.Cliffs, land.Hills, land.Spread = 900, 60*Metre, 300*Metre
	m, found := bake(t, Layout{Size: Point{600 * Metre, 500 * Metre}, Cell: Metre, Landscape: &land}, 0), uint64(0)
	for _, present := range m.census() {
		found |= present
	}
	if want := m.heights.natural(); m.Streamed() || found != want {
		t.Errorf("it has the terrains %b, not %b", found, want)
	}
}

func TestASeaWithNoDepthStopsWalkersAndIsDrawnDeep(t *testing.T) {
	l := Layout{Size: Point{80 * Metre, 20 * Metre}, Cell: Metre}
	l.Heightmap = &Heightmap{Width: 4, Height: 1, Shades: []uint16{0, 0, math.MaxUint16, math.MaxUint16}, White: 2 * Metre, HasSea: true, SeaLevel: 1}
	if got := terrainAt(bake(t, l, 0), Point{20 * Metre, 10 * Metre}); got != OpenWater {
		t.Errorf("it is terrain %d", got)
	}
	sights := l.Scenery().Sights(10*Metre, image.Rect(0, 1, 6, 2))
	if open, shore, land := sights[2].Height, sights[3].Height, sights[4].Height; open > -2*Wading || shore < -land/4 || land != Metre {
		t.Errorf("the sea's bed is at %v m, its edge at %v m, and the land beside that at %v m", open, shore, land)
	}
}

func TestAFootholdFromACliffIsNoLedge(t *testing.T) {
	l := ramp()
	l.Heightmap.Black, l.Heightmap.White = 0, 150*Metre
	for _, r := range []Rect{{Point{100 * Metre, 20 * Metre}, Point{102 * Metre, 22 * Metre}}, {Point{110 * Metre, 0}, Point{140 * Metre, 40 * Metre}}} {
		l.Paints = append(l.Paints, Paint{Terrain: Plain, Outline: r.Polygon()})
	}
	c := bake(t, l, 0).Chart(0, Land)
	for from, want := range map[Length]Length{103: 110, 101: 101} {
		if got, ok := c.Foothold(Point{from * Metre, 21 * Metre}); !ok || got.X/Metre != want {
			t.Errorf("from an x of %d m it is %v", from, got)
		}
	}
}
