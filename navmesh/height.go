package navmesh

import (
	"image"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Samples of height are a power of two of millimetres apart, and no farther than the heightmap's
// pixels while these limits allow. The longest side has at least and at most so many squares between them.
const (
	fewestSquares, mostSquares = 128, 2048
	leastSpacingBits           = 8
)

const samplesARow = side + 1

// heightTile repeats its neighbours' first column and row, so that a square lies within one tile.
type heightTile [samplesARow * samplesARow]Length

// heights is the ground's lattice, as ground/height.glsl reads it. Tiles that are alike are stored once.
type heights struct {
	spacingBits int
	tiles       image.Point
	table       []uint32 // where each tile starts in samples
	samples     []Length
}

func spacingBitsOf(l Layout) int {
	longest, h := uint(max(l.Size.X, l.Size.Y)), l.Heightmap
	if h == nil {
		return bits.Len(longest) // one square
	}
	wanted := min(uint(l.Size.X)/uint(h.Width), uint(l.Size.Y)/uint(h.Height), longest/fewestSquares)
	return max(bits.Len(wanted)-1, bits.Len(longest/mostSquares), leastSpacingBits)
}

func sampleHeights(l Layout) *heights {
	spacingBits := spacingBitsOf(l)
	tiles := image.Pt(int(l.Size.X)>>(spacingBits+twin.TileBits)+1, int(l.Size.Y)>>(spacingBits+twin.TileBits)+1)
	g := &heights{spacingBits: spacingBits, tiles: tiles, table: make([]uint32, tiles.X*tiles.Y)}
	var tile heightTile
	h := l.Heightmap
	if h == nil {
		g.samples = tile[:]
		return g
	}
	floor := -MaxHeight
	if h.HasSea {
		floor = h.SeaLevel
	}
	columns := blendsAlong(l.Size.X, h.Width, 0, 1<<spacingBits, tiles.X*side+1)
	rows := blendsAlong(l.Size.Y, h.Height, 0, 1<<spacingBits, tiles.Y*side+1)
	starts := map[heightTile]uint32{}
	for index := range g.table {
		for i := range tile {
			tile[i] = max(h.at(columns[index%tiles.X*side+i%samplesARow], rows[index/tiles.X*side+i/samplesARow]), floor)
		}
		start, known := starts[tile]
		if !known {
			start = uint32(len(g.samples))
			starts[tile], g.samples = start, append(g.samples, tile[:]...)
		}
		g.table[index] = start
	}
	return g
}

// HeightAt returns the height of the ground at a point, or of the sea over it, exactly as shaders
// have it. Off the map, it is that of the nearest point on it.
func (m *Mesh) HeightAt(p Point) Length {
	g := m.heights
	x, y := int(min(max(p.X, 0), m.size.X)), int(min(max(p.Y, 0), m.size.Y))
	square := image.Pt(x>>g.spacingBits, y>>g.spacingBits)
	tile := tileOf(square)
	samples := g.samples[int(g.table[tile.Y*g.tiles.X+tile.X])+square.Y%side*samplesARow+square.X%side:]
	east, south := x-square.X<<g.spacingBits, y-square.Y<<g.spacingBits
	first, between, last := samples[0], samples[samplesARow], samples[samplesARow+1]
	if east > south {
		between = samples[1]
	}
	share := func(rise Length, run int) Length { return Length(int64(rise) * int64(run) / (1 << g.spacingBits)) }
	return first + share(between-first, max(east, south)) + share(last-between, min(east, south))
}

// HeightSpacing returns the distance between samples of height. The ground is flat between three of them.
func (l Layout) HeightSpacing() Length { return 1 << spacingBitsOf(l) }

// HeightBuffers names the buffers that Upload adds for heights, which a hash must cover.
func HeightBuffers() []string { return []string{"heightShape", "heightTiles", "heightSamples"} }

func (m *Mesh) uploadHeights(set *gpu.Set) {
	g := m.heights
	set.Table("heightShape", gpu.Bytes([]int32{int32(m.size.X), int32(m.size.Y), int32(g.spacingBits), int32(g.tiles.X)}))
	set.Table("heightTiles", gpu.Bytes(g.table))
	set.Table("heightSamples", gpu.Bytes(g.samples))
}
