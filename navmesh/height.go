package navmesh

import (
	"image"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const samplesARow = side + 1

// heightTile repeats its neighbours' first column and row, so that a square lies within one tile.
type heightTile [samplesARow * samplesARow]Length

// heights is the ground's lattice, as ground/height.glsl reads it. Tiles that are alike are stored once.
// If it is sparse, it has only those under the plots that are made, and the rest share a blank one.
type heights struct {
	*relief
	tiles   image.Point
	table   []uint32 // where each tile starts in samples
	samples []Length
	sparse  bool
	vacant  []uint32
}

const blank = 0

func sampleHeights(r *relief, sparse bool) *heights {
	tiles := image.Pt(int(r.size.X)>>(r.spacingBits+twin.TileBits)+1, int(r.size.Y)>>(r.spacingBits+twin.TileBits)+1)
	g := &heights{relief: r, tiles: tiles, table: make([]uint32, tiles.X*tiles.Y), sparse: sparse}
	if r.lattice == nil || sparse {
		g.samples = make([]Length, len(heightTile{}))
		return g
	}
	starts, row := map[heightTile]uint32{}, make([]heightTile, tiles.X)
	for y := range tiles.Y {
		onAllCores(tiles.X, func(x int) { g.sample(image.Pt(x, y), row[x][:]) })
		for x := range row {
			start, known := starts[row[x]]
			if !known {
				start = uint32(len(g.samples))
				starts[row[x]], g.samples = start, append(g.samples, row[x][:]...)
			}
			g.table[y*tiles.X+x] = start
		}
	}
	return g
}

func (g *heights) sample(t image.Point, into []Length) {
	for i, spot := range g.lattice(g.size, 1<<g.spacingBits, image.Rect(0, 0, samplesARow, samplesARow).Add(t.Mul(side))) {
		into[i] = max(spot.Height, g.water)
	}
}

// HeightAt returns the height of the ground at a point, or of the water over it, exactly as shaders
// have it once its plot is made. Off the map, it is that of the nearest point on it.
func (m *Mesh) HeightAt(p Point) Length {
	g := m.heights
	f := g.facetAt(p)
	start := g.table[g.indexOf(tileOf(f.square))]
	if g.sparse && start == blank {
		at := func(step image.Point) Length {
			point := f.square.Add(step).Mul(1 << g.spacingBits)
			return max(g.country.SpotAt(Point{Length(point.X), Length(point.Y)}).Height, g.water)
		}
		return f.among(at(image.Point{}), at(f.side), at(image.Pt(1, 1)))
	}
	samples := g.samples[int(start)+f.square.Y%side*samplesARow+f.square.X%side:]
	return f.among(samples[0], samples[f.side.Y*samplesARow+f.side.X], samples[samplesARow+1])
}

func (g *heights) indexOf(t image.Point) int { return t.Y*g.tiles.X + t.X }

// tilesUnder returns those that some ground needs.
func (g *heights) tilesUnder(area Rect) (tiles []int) {
	first, last := tileOf(g.facetAt(area.Min).square), tileOf(g.facetAt(area.Max).square)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			tiles = append(tiles, g.indexOf(image.Pt(x, y)))
		}
	}
	return tiles
}

func (g *heights) boundsOf(index int) Rect {
	span := Length(side) << g.spacingBits
	corner := Point{Length(index%g.tiles.X) * span, Length(index/g.tiles.X) * span}
	return Rect{corner, Point{corner.X + span - 1, corner.Y + span - 1}}
}

// renew samples those of some tiles that are wanted and blank, and blanks those that are not. It returns those that it changed.
func (g *heights) renew(tiles []int, wanted func(Rect) bool) (changed []int) {
	var fresh []int
	for _, index := range inOrder(tiles) {
		switch start, last := g.table[index], len(g.vacant)-1; {
		case wanted(g.boundsOf(index)) == (start != blank):
			continue
		case start != blank:
			g.table[index], g.vacant = blank, append(g.vacant, start)
		case last >= 0:
			g.table[index], g.vacant, fresh = g.vacant[last], g.vacant[:last], append(fresh, index)
		default:
			g.table[index], g.samples, fresh = uint32(len(g.samples)), append(g.samples, make([]Length, len(heightTile{}))...), append(fresh, index)
		}
		changed = append(changed, index)
	}
	onAllCores(len(fresh), func(i int) { g.sample(image.Pt(fresh[i]%g.tiles.X, fresh[i]/g.tiles.X), g.samples[g.table[fresh[i]]:]) })
	return changed
}

func (g *heights) copy() *heights {
	if !g.sparse {
		return g
	}
	own := *g
	own.table, own.samples, own.vacant = slices.Clone(g.table), slices.Clone(g.samples), slices.Clone(g.vacant)
	return &own
}

// HeightBuffers names those of the buffers that Upload adds for heights which a hash must cover.
// The rest follow from what AppendState gives.
func (m *Mesh) HeightBuffers() []string {
	if m.heights.sparse {
		return []string{"heightShape"}
	}
	return []string{"heightShape", "heightTiles", "heightSamples"}
}

func (g *heights) upload(set *gpu.Set) (table, samples *gpu.Buffer) {
	set.Table("heightShape", gpu.Bytes([]int32{int32(g.size.X), int32(g.size.Y), int32(g.spacingBits), int32(g.tiles.X)}))
	return set.Table("heightTiles", gpu.Bytes(g.table)), set.Table("heightSamples", gpu.Bytes(g.samples))
}

func (g *heights) uploadChanges(device *onDevice, tiles []int) error {
	if device == nil {
		return nil
	}
	if needed := 4 * len(g.samples); needed > device.heightSamples.Size() {
		if err := device.heightSamples.Grow(needed + 4*(len(g.samples)/4)); err != nil {
			return err
		}
	}
	for _, index := range tiles {
		device.heightTable.Write(4*index, gpu.BytesOf(&g.table[index]))
		if start := int(g.table[index]); start != blank {
			device.heightSamples.Write(4*start, gpu.Bytes(g.samples[start:][:len(heightTile{})]))
		}
	}
	return nil
}
