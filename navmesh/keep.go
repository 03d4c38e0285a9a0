package navmesh

import (
	"encoding/binary"
	"maps"
	"slices"
	"unique"

	"github.com/myriad-sim/myriad/gpu"
)

// Keeper stores the state that it is shown in a saved world, or restores it from one. Package sim has the only one.
type Keeper interface {
	// Restores tells the direction, and Restored that nothing has failed in restoring.
	Restores() bool
	Restored() bool
	// Value keeps what a pointer leads to, Words some buffers of the set, and Room the size of one.
	Value(name string, pointer any)
	Words(buffers ...string)
	Room(buffer string, most int)
	// Require fails unless something holds, and reports whether all is well. Fail ignores nil.
	Require(holds bool, what string) bool
	Fail(err error)
}

// buriedTile is the exits of one tile of one layer.
type buriedTile struct {
	layer, tile int
	exits       patch
}

// Keep stores what has become of a mesh, or restores it to one that was baked from the same layout and
// uploaded. Tiles are baked again. Their places depend on the order of the changes, and are new without a keeper of tiles.
func (m *Mesh) Keep(k, tiles Keeper) {
	former, buried := m.obstacles, m.buriedTiles()
	k.Value("obstacles", &m.obstacles)
	k.Value("buried", &buried)
	made := m.keepPlots(k)
	var pool tilePool
	if tiles != nil {
		pool = m.keepPool(tiles)
	}
	if k.Restored() && k.Require(!slices.ContainsFunc(m.obstacles, obstacle.astray), "an obstacle") && k.Require(m.bury(buried), "an exit") {
		m.restamp(former)
		k.Fail(m.restorePlots(made))
		m.pool = pool
		k.Fail(m.retileAll())
	}
}

func (m *Mesh) keepPlots(k Keeper) (made []Plot) {
	if m.Streamed() {
		made = m.Plots()
		k.Value("plots", &made)
		k.Require(len(made) <= m.MostPlots() && !slices.ContainsFunc(made, func(p Plot) bool { return !m.HasPlot(p) }), "a plot")
	}
	return made
}

// keepPool returns, when it restores, a pool that no tile uses and that will give each its old place.
func (m *Mesh) keepPool(k Keeper) tilePool {
	places, vacant, leavings := m.placesInUse(), append([]uint32{}, m.pool.vacant...), make([]tile, len(m.pool.vacant))
	for i, place := range vacant { // a hash takes in the whole pool
		leavings[i] = m.pool.tiles[place]
	}
	k.Value("places", &places)
	k.Value("vacant", &vacant)
	k.Value("leavings", &leavings)
	k.Room("groundCells", maxDistinctTiles*tileBytes)
	all := slices.Concat(places, vacant)
	if !k.Restored() || !k.Require(isShuffle(all) && len(all) <= maxDistinctTiles && len(leavings) == len(vacant), "the pool of tiles") {
		return tilePool{}
	}
	// Tiles take the last vacant place, in the order in which they are first met.
	slices.Reverse(places)
	pool := tilePool{tiles: make([]tile, len(all)), users: make([]int, len(all)), digests: make([]windowDigest, len(all)), vacant: slices.Concat(vacant, places)}
	for i, place := range vacant {
		pool.tiles[place] = leavings[i]
	}
	return pool
}

func (m *Mesh) buriedTiles() (buried []buriedTile) {
	for i, l := range m.layers {
		for _, tile := range slices.Sorted(maps.Keys(l.exits)) {
			buried = append(buried, buriedTile{i, tile, l.exits[tile].Value()})
		}
	}
	return buried
}

// placesInUse lists them in the order of the tiles that first have them.
func (m *Mesh) placesInUse() (places []uint32) {
	met := make([]bool, len(m.pool.users))
	for _, l := range m.layers {
		for tile := range l.table {
			if place := l.placeOf(tile); !met[place] {
				met[place], places = true, append(places, place)
			}
		}
	}
	return places
}

// isShuffle reports whether a list has each of its indices once.
func isShuffle(list []uint32) bool {
	for i, number := range slices.Sorted(slices.Values(list)) {
		if int(number) != i {
			return false
		}
	}
	return true
}

func (o obstacle) astray() bool {
	return len(o.outline) == 0 || slices.ContainsFunc(o.outline, func(p Point) bool { return max(p.X, p.Y, -p.X, -p.Y) > 4*MaxSide })
}

// bury gives the layers those exits and no others, and reports whether they could be.
func (m *Mesh) bury(buried []buriedTile) bool {
	for _, l := range m.layers {
		clear(l.exits)
	}
	for _, b := range buried {
		if uint(b.layer) >= uint(len(m.layers)) || int(slices.Max(b.exits[:])) > len(exitSteps) {
			return false
		}
		m.layers[b.layer].exits[b.tile] = unique.Make(b.exits)
	}
	return true
}

// restamp takes the former obstacles off the raster, and puts the present ones on.
func (m *Mesh) restamp(former []obstacle) {
	var touched []int
	for _, o := range former {
		m.stamp(o.outline, o.cells, uncover, &touched)
	}
	for i := range m.obstacles {
		o, change := &m.obstacles[i], cover
		if o.cells = o.outline.cells(m.cell); o.building {
			change = build
		}
		m.stamp(o.outline, o.cells, change, &touched)
	}
}

// retileAll fills a pool that no tile uses.
func (m *Mesh) retileAll() error {
	for _, l := range m.layers {
		for tile := range l.table {
			l.table[tile] |= noPlace
		}
		if _, _, err := m.retile(l, m.everyTile); err != nil {
			return err
		}
	}
	for i, l := range m.layers {
		surveyed := l.regions
		l.regions = nil
		for _, r := range surveyed {
			Chart{mesh: m, clearance: r.clearance, mover: l.mover, layer: l}.Survey()
		}
		if err := m.uploadChanges(i, slices.Collect(m.everyTile), nil); err != nil {
			return err
		}
	}
	m.device.pool.Write(0, gpu.Bytes(m.pool.tiles))
	return nil
}

// AppendState appends, for a hash, the obstacles that stand and what the buffers do not show of a streamed mesh.
func (m *Mesh) AppendState(state []byte) []byte {
	if m.wilds != nil {
		state = m.wilds.appendState(state)
	}
	for _, o := range m.obstacles {
		state = binary.AppendVarint(binary.AppendVarint(state, int64(o.id)), int64(len(o.outline)))
		state = append(state, gpu.Bytes(o.outline)...)
	}
	return state
}
