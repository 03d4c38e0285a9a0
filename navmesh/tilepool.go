package navmesh

import (
	"crypto/sha256"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	tileBytes = tileCells * twin.SizeOfCell
	// maxDistinctTiles fills the 128 MiB that every device allows a buffer.
	maxDistinctTiles = 128 << 20 / tileBytes
	noPlace          = twin.PlaceMask
)

// windowDigest stands for a window, which is too large to keep for each tile.
type windowDigest [sha256.Size]byte

// tilePool holds the distinct tiles of all layers, each for as long as a table names it.
type tilePool struct {
	tiles   []tile
	users   []int
	digests []windowDigest
	places  map[windowDigest]uint32
	vacant  []uint32
}

// placeFor returns the place of a window's tile, and whether that is yet to be baked.
func (p *tilePool) placeFor(w *window) (place uint32, fresh bool, err error) {
	digest := sha256.Sum256(gpu.BytesOf(w))
	if place, known := p.places[digest]; known {
		return place, false, nil
	}
	switch last := len(p.vacant) - 1; {
	case last >= 0:
		place, p.vacant = p.vacant[last], p.vacant[:last]
		p.digests[place] = digest
	case len(p.users) == maxDistinctTiles:
		return 0, false, fmt.Errorf("its walls and terrain make more than %d different tiles of %d by %[2]d cells; use larger cells or a smaller map", maxDistinctTiles, side)
	default:
		place, p.users, p.digests = uint32(len(p.users)), append(p.users, 0), append(p.digests, digest)
	}
	p.places[digest] = place
	return place, true, nil
}

func (p *tilePool) release(place uint32) {
	if p.users[place]--; p.users[place] == 0 {
		delete(p.places, p.digests[place])
		p.vacant = append(p.vacant, place)
	}
}

// vicinity is a cheap name for a window: tiles with the same vicinity have the same one.
type vicinity struct {
	patches [9]patchHandle
	exits   patchHandle
	onMap   image.Rectangle
}

func (m *Mesh) vicinityOf(l *layer, index int) vicinity {
	at := m.tileAt(index)
	origin := at.Mul(side).Sub(image.Pt(horizon, horizon))
	onMap := image.Rectangle{Max: m.raster.cells}.Sub(origin).Intersect(wholeWindow)
	if m.wilds != nil && !m.Made(plotOfTile(at)) {
		return vicinity{patches: m.wilds.guessAround(index, m.raster.patches[index]), onMap: onMap}
	}
	return vicinity{m.patchesAround(at), l.exits[index], onMap}
}

func (s *vicinity) window(l *layer) *window {
	w := &window{mover: l.mover, onMap: [4]uint8{uint8(s.onMap.Min.X), uint8(s.onMap.Min.Y), uint8(s.onMap.Max.X), uint8(s.onMap.Max.Y)}}
	for i, handle := range s.patches {
		origin := image.Pt(i%3-1, i/3-1).Mul(side).Add(image.Pt(horizon, horizon))
		part := image.Rect(0, 0, side, side).Add(origin).Intersect(s.onMap)
		if part.Empty() {
			continue
		}
		p := handle.Value()
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for x := part.Min.X; x < part.Max.X; x++ {
				w.surfaces[y][x] = l.alike[p[(y-origin.Y)*side+x-origin.X]]
			}
		}
	}
	if s.exits != (patchHandle{}) {
		w.exits = s.exits.Value()
	}
	return w
}

// retile gives some tiles of a layer the places that the raster now calls for, and bakes those that
// are new. It returns the tiles whose entries have changed, and the places that it baked.
func (m *Mesh) retile(l *layer, tiles iter.Seq[int]) (moved []int, baked []uint32, err error) {
	if m.pool.places == nil {
		m.pool.places = map[windowDigest]uint32{}
	}
	// What surrounds a tile that is all wall makes no difference to it.
	solid := vicinity{patches: [9]patchHandle(slices.Repeat([]patchHandle{patchOf(wall)}, 9)), onMap: wholeWindow}
	known := map[vicinity]uint32{}
	var last vicinity
	var place uint32
	var vicinities []vicinity
	var left []uint32
	for index := range tiles {
		s := solid
		if m.raster.patches[index] != solid.patches[0] || l.mover == Air {
			s = m.vicinityOf(l, index)
		}
		if s != last {
			var found, fresh bool
			if place, found = known[s]; !found {
				if place, fresh, err = m.pool.placeFor(s.window(l)); err != nil {
					return nil, nil, err
				}
				known[s] = place
			}
			if last = s; fresh {
				vicinities, baked = append(vicinities, s), append(baked, place)
			}
		}
		old := l.placeOf(index)
		if old == place {
			continue
		}
		m.pool.users[place]++
		l.table[index] ^= old ^ place
		if old != noPlace {
			moved, left = append(moved, index), append(left, old)
		}
	}
	for _, old := range left {
		m.pool.release(old)
	}
	m.bakeTiles(l, vicinities, baked)
	return moved, baked, nil
}

func (m *Mesh) bakeTiles(l *layer, vicinities []vicinity, places []uint32) {
	m.pool.tiles = append(m.pool.tiles, make([]tile, len(m.pool.users)-len(m.pool.tiles))...)
	onAllCores(len(places), func(i int) {
		vicinities[i].window(l).bake(&m.pool.tiles[places[i]], &l.costs, m.clearanceFor(m.widest))
	})
}
