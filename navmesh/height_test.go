package navmesh

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// crags is a heightmap of noise, from the least height to the greatest.
func crags(width, height int) *Heightmap {
	h, random := &Heightmap{Width: width, Height: height, Black: -MaxHeight, White: MaxHeight}, rand.New(rand.NewPCG(1, 1))
	for range width * height {
		h.Shades = append(h.Shades, uint16(random.Uint32()))
	}
	return h
}

// ramp rises to the east, by a metre in ten between the centres of its two pixels.
func ramp() Layout {
	return Layout{Size: Point{200 * Metre, 50 * Metre}, Cell: Metre, Heightmap: &Heightmap{Width: 2, Height: 1, Shades: []uint16{0, math.MaxUint16}, Black: -2 * Metre, White: 8 * Metre}}
}

func TestHeightRunsEvenlyBetweenThePixelsCentres(t *testing.T) {
	m := bake(t, ramp(), 0)
	for x, want := range map[Length]Length{math.MinInt32: -2000, 0: -2000, 40_000: -2000, 70_000: 0, 100_000: 3000, 123_450: 5345, 200_000: 8000, math.MaxInt32: 8000} {
		for _, y := range []Length{math.MinInt32, 17_777, 50_000, math.MaxInt32} {
			if got := m.HeightAt(Point{x, y}); got < want-2 || got > want+2 {
				t.Errorf("the height at %v, %v is %v, not %v", x, y, got, want)
			}
		}
	}
}

func TestSeaFloodsTheLowGroundUnderThePaintsAndLiesLevel(t *testing.T) {
	l := ramp()
	l.Heightmap.HasSea, l.Heightmap.SeaLevel = true, 3*Metre
	l.Paints = []Paint{{Terrain: Road, Outline: Rect{Max: Point{200 * Metre, 5 * Metre}}.Polygon()}}
	m := bake(t, l, 0)
	for p, want := range map[Point]TerrainID{{99_500, 20_000}: OpenWater, {100_500, 20_000}: Plain, {50_000, 2000}: Road} {
		if got := TerrainID(terrainOf(m.cellAt(m.cellOf(p)))); got != want {
			t.Errorf("terrain %d lies at %v, not %d", got, p, want)
		}
	}
	if got := m.HeightAt(Point{60 * Metre, 0}); got != 3*Metre {
		t.Errorf("the sea lies at %v m", got)
	}
}

func TestLargestMapKeepsFewHeightsAndSharesTheLevelOnes(t *testing.T) {
	l := Layout{Size: Point{MaxSide, MaxSide}, Heightmap: &Heightmap{Width: 4096, Height: 1, Shades: make([]uint16, 4096), White: Metre}}
	l.Heightmap.Shades[2000] = math.MaxUint16
	if g := sampleHeights(newRelief(l), false); len(g.table) > 64*64 || len(g.samples) != 2*len(heightTile{}) {
		t.Errorf("%d tiles hold %d samples", len(g.table), len(g.samples))
	}
}

func TestHeightmapThatIsEmptyOrTooHighIsRefused(t *testing.T) {
	for want, h := range map[string]*Heightmap{
		"0 by 0 pixels": {}, "has 3 shades": {Width: 2, Height: 2, Shades: make([]uint16, 3)},
		"within 100000 m":         {Width: 1, Height: 1, Shades: []uint16{0}, White: MaxShadeHeight + 1},
		"[1, 0] comes to 12001 m": {Width: 2, Height: 1, Shades: []uint16{12_000, 12_001}, White: math.MaxUint16 * Metre},
	} {
		if _, err := Bake(Layout{Size: Point{Metre, Metre}, Cell: Metre, Heightmap: h}, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// heightProbe replaces each position's x by its height. It borrows the name of a built-in shader, to have its includes expanded.
func heightProbe(t *testing.T) gpu.Shader {
	t.Helper()
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{"trace.comp": {Data: []byte(`#include "base/invocation.glsl"
#include "ground/height.glsl"
buffer Places { ivec2 places[]; };
void main() { places[invocation()].x = heightAt(places[invocation()]); }
`)}})
	if err != nil {
		t.Fatal(err)
	}
	library, err := shaders.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	return gpu.Shader(library.Lookup("trace.comp"))
}

func TestShadersFindTheSameHeightsAsGo(t *testing.T) {
	probe := heightProbe(t)
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		device, err := gpu.Open(gpu.Options{Backend: backend, Strict: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range []Layout{
			{Size: Point{MaxSide, MaxSide}}, {Size: Point{1, 1}, Heightmap: crags(3, 3)},
			{Size: Point{32_768, 16_384}, Heightmap: crags(500, 7)}, {Size: Point{MaxSide, 9_999_999}, Heightmap: crags(300, 200)},
		} {
			m, set := &Mesh{size: l.Size, heights: sampleHeights(newRelief(l), false)}, device.NewSet(nil)
			places, random := []Point{{}, l.Size, {math.MinInt32, math.MaxInt32}, {math.MaxInt32, math.MinInt32}}, rand.New(rand.NewPCG(2, 2))
			for len(places) < 4096 {
				places = append(places, Point{Length(random.Int32N(int32(l.Size.X)+20) - 10), Length(random.Int32N(int32(l.Size.Y)+20) - 10)})
			}
			m.heights.upload(set)
			buffer, program, found := set.Table("places", gpu.Bytes(places)), set.Program(nil, probe), make([]Point, len(places))
			if err := set.Err(); err != nil {
				t.Fatal(err)
			}
			program.Dispatch(len(places), nil)
			if err := buffer.Read(0, gpu.Bytes(found)); err != nil {
				t.Fatal(err)
			}
			for i, p := range places {
				if want := m.HeightAt(p); found[i].X != want {
					t.Fatalf("%s, on a map of %v: the height at %v is %v, and in Go %v", backend, l.Size, p, found[i].X, want)
				}
			}
			set.Close()
		}
		device.Close()
	}
}
