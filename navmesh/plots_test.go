package navmesh

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
)

// wilderness is just large enough to be streamed, and has a wall and a road near its middle.
func wilderness(seed uint64) Layout {
	land := DefaultLandscape()
	land.Seed, land.Cliffs = seed, 800
	return Layout{
		Size: Point{1500 * Metre, 1450 * Metre}, Cell: Metre, Landscape: &land, Walls: []Rect{{Point{700 * Metre, 700 * Metre}, Point{790 * Metre, 703 * Metre}}},
		Paints: []Paint{{Terrain: Road, Outline: Rect{Point{0, 750 * Metre}, Point{1500 * Metre, 756 * Metre}}.Polygon()}},
	}
}

var middle = Rect{Point{650 * Metre, 650 * Metre}, Point{850 * Metre, 850 * Metre}}

func mustMake(t *testing.T, m *Mesh, plots ...Plot) {
	t.Helper()
	if _, err := m.Make(plots); err != nil {
		t.Fatal(err)
	}
}

func tilesIn(m *Mesh, indices []int) (tiles []tile) {
	for _, l := range m.layers {
		for _, index := range indices {
			tiles = append(tiles, m.pool.tiles[l.placeOf(index)])
		}
	}
	return tiles
}

func TestATileIsTheSameWhateverTheOrderOfLoading(t *testing.T) {
	block := Rect{Point{690 * Metre, 760 * Metre}, Point{775 * Metre, 775 * Metre}}.Polygon()
	atOnce, shuffled := bakeFor(t, wilderness(1), Metre, Land, Water), bakeFor(t, wilderness(1), Metre, Land, Water)
	plots, random := slices.Collect(atOnce.PlotsOver(middle, 0)), rand.New(rand.NewPCG(1, 1))
	mustMake(t, atOnce, plots...)
	_, before := atOnce.Block(1, block)
	_, after := shuffled.Block(1, block)
	if !atOnce.Streamed() || before != nil || after != nil {
		t.Fatal(atOnce.Streamed(), before, after)
	}
	for range 2 {
		for _, i := range random.Perm(len(plots)) {
			if mustMake(t, shuffled, plots[i]); random.IntN(3) == 0 {
				if err := shuffled.Drop([]Plot{plots[random.IntN(len(plots))]}); err != nil {
					t.Fatal(err)
				}
			}
			shuffled.Chart(0, Land).Island(middle.Min)
		}
	}
	mustMake(t, shuffled, plots...)
	if tiles := atOnce.tilesOf(plots, 2); !slices.Equal(tilesIn(atOnce, tiles), tilesIn(shuffled, tiles)) {
		t.Error("their tiles differ")
	}
	a, b := atOnce.Chart(0, Land), shuffled.Chart(0, Land)
	for range 2000 {
		p := Point{middle.Min.X + Length(random.IntN(200_000)), middle.Min.Y + Length(random.IntN(200_000))}
		if atOnce.HeightAt(p) != shuffled.HeightAt(p) || (a.Island(p) == a.Island(middle.Min)) != (b.Island(p) == b.Island(middle.Min)) {
			t.Fatalf("their heights or islands differ at %v", p)
		}
	}
}

func TestAMadeTileIsThatOfAMapBakedWhole(t *testing.T) {
	l := wilderness(2)
	l.Landscape, l.Heightmap = nil, crags(40, 40)
	l.Heightmap.Black, l.Heightmap.White, l.Heightmap.HasSea, l.Heightmap.SeaLevel = 0, 50*Metre, true, 12*Metre
	streamed := bake(t, l, Metre)
	plots := slices.Collect(streamed.PlotsOver(middle, 0))
	mustMake(t, streamed, plots...)

	whole := streamed.Copy()
	whole.wilds = nil
	for _, index := range streamed.tilesOf(plots, 1) {
		whole.raster.patches[index] = clothed(whole.raster.patches[index], streamed.heights.patchOf(whole.tileAt(index)))
	}
	tiles := streamed.tilesOf(plots, 0)
	if err := whole.retileLayers(tiles, false); err != nil || !slices.Equal(tilesIn(whole, tiles), tilesIn(streamed, tiles)) {
		t.Errorf("their tiles differ: %v", err)
	}
}

func TestDroppedPlotsLeaveTheirRoomToOthers(t *testing.T) {
	m := bake(t, wilderness(3), 0)
	places, samples := 0, 0
	for i := range 12 {
		plots := slices.Collect(m.PlotsOver(Rect{Point{Length(i) * 100 * Metre, 0}, Point{Length(i) * 100 * Metre, 200 * Metre}}, 0))
		mustMake(t, m, plots...)
		if err := m.Drop(plots); err != nil {
			t.Fatal(err)
		}
		if i == 1 {
			places, samples = len(m.pool.tiles), len(m.heights.samples)
		}
	}
	if len(m.pool.tiles) > places+24 || len(m.heights.samples) > samples+2*len(heightTile{}) || len(m.Plots()) > 0 {
		t.Errorf("%d places have become %d, and %d samples %d", places, len(m.pool.tiles), samples, len(m.heights.samples))
	}
	if fresh, all := bake(t, wilderness(3), 0), slices.Collect(m.everyTile); !slices.Equal(tilesIn(m, all), tilesIn(fresh, all)) {
		t.Error("the guesses have not come back")
	}
}

func TestGuessesAreNearlyAlwaysRightAboutWhatCanBeWalked(t *testing.T) {
	for _, times := range []Length{1, 2} {
		l := wilderness(4)
		l.Size, l.Cell = Point{times * l.Size.X, times * l.Size.Y}, times*l.Cell
		wantGoodGuesses(t, bake(t, l, 0))
	}
}

func wantGoodGuesses(t *testing.T, m *Mesh) {
	t.Helper()
	wrong, blocked := 0, 0
	c := m.Chart(0, Land)
	for index := 0; index < len(m.raster.patches); index += 3 {
		open := 0
		for _, s := range m.patchAt(index).Value() {
			open += min(int(c.layer.costs[s]), 1)
		}
		guessed := c.admits(m.tileAt(index).Mul(side).Add(image.Pt(2, 2)))
		if open < tileCells {
			blocked++
		}
		if guessed && open < tileCells/4 || !guessed && open == tileCells && m.tileAt(index).Y < m.tiles.Y-1 {
			wrong++
		}
	}
	if blocked < 30 || wrong > blocked/4 {
		t.Errorf("with cells of %v m, %d guesses are wrong, where %d tiles have something in the way", m.cell, wrong, blocked)
	}
}

func TestShadersFindTheHeightsOfMadePlots(t *testing.T) {
	device, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	m, set, random := bake(t, wilderness(5), 0), device.NewSet(nil), rand.New(rand.NewPCG(3, 3))
	defer set.Close()
	places, want := make([]Point, 1024), make([]Length, 1024)
	for i := range places {
		places[i] = Point{middle.Min.X + Length(random.IntN(200_000)), middle.Min.Y + Length(random.IntN(200_000))}
		want[i] = m.HeightAt(places[i])
	}
	m.Upload(set)
	plots, aside := slices.Collect(m.PlotsOver(middle, 0)), slices.Collect(m.PlotsOver(middle, 70*Metre))
	mustMake(t, m, aside...)
	if err := m.Drop(slices.DeleteFunc(aside, func(p Plot) bool { return p != plots[0] && slices.Contains(plots, p) })); err != nil {
		t.Fatal(err)
	}
	mustMake(t, m, plots[0])
	buffer, program, found := set.Table("places", gpu.Bytes(places)), set.Program(nil, heightProbe(t)), make([]Point, len(places))
	program.Dispatch(len(places), nil)
	if err := buffer.Read(0, gpu.Bytes(found)); err != nil {
		t.Fatal(err)
	}
	for i, p := range places {
		if found[i].X != want[i] || m.HeightAt(p) != want[i] {
			t.Fatalf("the height at %v was %v before its plot was made, and is %v in Go and %v on the device", p, want[i], m.HeightAt(p), found[i].X)
		}
	}
}

func TestATracedRouteKeepsToTheTrueGround(t *testing.T) {
	device, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	c := bake(t, wilderness(1), 0).Chart(0, Land)
	tracer, err := NewTracer(device, c)
	if err != nil {
		t.Fatal(err)
	}
	defer tracer.Close()
	routes, err := tracer.Trace([]Trip{{Point{100 * Metre, 100 * Metre}, Point{500 * Metre, 300 * Metre}}, {Point{1400 * Metre, 900 * Metre}, Point{900 * Metre, 1400 * Metre}}})
	if err != nil {
		t.Fatal(err)
	}
	for _, route := range routes {
		for _, p := range route.Points {
			cell := c.mesh.cellOf(p)
			if s := c.mesh.patchAt(c.mesh.tileIndex(tileOf(cell))).Value()[indexInTile(cell)]; c.layer.costs[s] == 0 || route.Length < 300_000 {
				t.Fatalf("a route of %d mm passes terrain %d at %v", route.Length, s, p)
			}
		}
	}
}
