package navmesh

import (
	"encoding/binary"
	"image"
	"maps"
	"slices"
	"unique"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
)

const (
	// A map with relief is streamed if it has more tiles than this.
	mostWholeTiles = 2048
	// One with more than this has a guess for each plot, and not for each tile.
	mostGuesses = 1 << 20
	// The natural patches that are remembered, which is no state: a plot and its neighbours share most of them.
	mostRemembered = 1024
)

// wilds is the ground of a streamed mesh, whose raster is bare wherever it is not painted.
// A tile that is not made stands in the tables as a guess: all of one terrain, and with no regard to its neighbours.
type wilds struct {
	*relief
	columns   int // of tiles
	guesses   []TerrainID
	guessBits int // a guess is so many doublings of a tile wide
	made      bitmap.Bitmap
	count     int // of those made

	unpainted  patchHandle
	uniform    [maxTerrains]patchHandle
	remembered map[int]patchHandle // by tile
}

// shapeGround gives a mesh its heights, and its bare cells their terrain unless it is to be streamed.
func (m *Mesh) shapeGround(l Layout) {
	r, patches := newRelief(l), m.raster.patches
	streamed := l.HasRelief() && len(patches) > mostWholeTiles
	switch m.heights = sampleHeights(r, streamed && r.country != nil); {
	case streamed:
		m.wilds = newWilds(r, m.tiles)
	case l.HasRelief():
		onAllCores(len(patches), func(i int) { patches[i] = clothed(patches[i], r.patchOf(m.tileAt(i))) })
	}
}

func newWilds(r *relief, tiles image.Point) *wilds {
	w := &wilds{relief: r, columns: tiles.X, unpainted: patchOf(bare), remembered: map[int]patchHandle{}}
	if tiles.X*tiles.Y > mostGuesses {
		w.guessBits = plotBits
	}
	w.guesses = r.guesses(side*r.cell<<w.guessBits, image.Pt((tiles.X-1)>>w.guessBits+1, (tiles.Y-1)>>w.guessBits+1))
	for i := range w.uniform {
		w.uniform[i] = patchOf(surface(i))
	}
	return w
}

// clothed gives the bare cells of a patch the terrains of another.
func clothed(painted, natural patchHandle) patchHandle {
	p, terrains := painted.Value(), natural.Value()
	for i, s := range p {
		if s&terrainBits == bare {
			p[i] = s&^terrainBits | terrains[i]
		}
	}
	return unique.Make(p)
}

func (w *wilds) clothe(painted, natural patchHandle) patchHandle {
	if painted == w.unpainted {
		return natural
	}
	return clothed(painted, natural)
}

// patchAt returns what truly lies on a tile, whether or not it is made.
func (m *Mesh) patchAt(index int) patchHandle {
	w := m.wilds
	if w == nil {
		return m.raster.patches[index]
	}
	natural, known := w.remembered[index]
	if !known {
		w.remember([]int{index})
		natural = w.remembered[index]
	}
	return w.clothe(m.raster.patches[index], natural)
}

// remember works out the natural patches of some tiles, on all cores.
func (w *wilds) remember(tiles []int) {
	if len(w.remembered) > mostRemembered+len(tiles) {
		w.remembered = map[int]patchHandle{}
	}
	tiles = slices.DeleteFunc(tiles, func(index int) bool { return w.remembered[index] != patchHandle{} })
	patches := make([]patchHandle, len(tiles))
	onAllCores(len(tiles), func(i int) { patches[i] = w.patchOf(image.Pt(tiles[i]%w.columns, tiles[i]/w.columns)) })
	for i, index := range tiles {
		w.remembered[index] = patches[i]
	}
}

// guessAround stands in for patchesAround.
func (w *wilds) guessAround(index int, painted patchHandle) (patches [9]patchHandle) {
	x, y := index%w.columns>>w.guessBits, index/w.columns>>w.guessBits
	guess := w.guesses[y*((w.columns-1)>>w.guessBits+1)+x]
	for i := range patches {
		patches[i] = w.uniform[guess]
	}
	patches[len(patches)/2] = w.clothe(painted, w.uniform[guess])
	return patches
}

// census is the raster's, with all that a bare cell may turn out to be.
func (m *Mesh) census() map[patchHandle]uint64 {
	census := m.raster.census()
	for handle, present := range census {
		if m.wilds != nil && present>>bare&1 != 0 {
			census[handle] = present&^(1<<bare) | m.wilds.natural()
		}
	}
	return census
}

func (w *wilds) copy() *wilds {
	own := *w
	own.made, own.remembered = slices.Clone(w.made), maps.Clone(w.remembered)
	return &own
}

func (w *wilds) appendState(state []byte) []byte {
	if w.country != nil {
		r := &w.country.land.Recipe
		state = append(state, gpu.Bytes([]int64{int64(r.Seed), r.Hills, r.Spread, int64(r.Cliffs), int64(r.Forest), int64(r.Lakes), r.Rivers, r.Fords, int64(r.Sea)})...)
	}
	state = binary.AppendVarint(state, int64(w.count))
	w.made.Range(func(plot uint32) { state = binary.AppendUvarint(state, uint64(plot)) })
	return state
}
