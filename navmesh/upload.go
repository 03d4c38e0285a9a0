package navmesh

import (
	"image/color"
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// onDevice is the buffers of a mesh that obstacles and plots change.
type onDevice struct{ shape, table, pool, heightTable, heightSamples *gpu.Buffer }

// Upload adds the buffers through which shaders read the ground. Block and Clear keep them up to date.
func (m *Mesh) Upload(set *gpu.Set) {
	shape := m.shape()
	var table []uint32
	for _, l := range m.layers {
		table = append(table, l.table...)
	}
	m.device = &onDevice{
		shape: set.Table("ground", gpu.BytesOf(&shape)),
		table: set.Table("groundTiles", gpu.Bytes(table)),
		pool:  set.Table("groundCells", gpu.Bytes(m.pool.tiles)),
	}
	var colors [maxTerrains]color.RGBA
	for i, t := range m.terrains {
		colors[i] = t.Color
	}
	set.Table("terrainColors", gpu.Bytes(colors[:]))
	m.device.heightTable, m.device.heightSamples = m.heights.upload(set)
}

func (m *Mesh) shape() twin.GroundShape {
	costs := func(mover Mover) (words [4]uint32) {
		for i, t := range m.terrains {
			words[i/4] |= uint32(t.Paces[mover].cost()) << (8 * (i % 4))
		}
		return words
	}
	shift := bits.Len32(uint32(m.cell-1)) - 1
	shape := twin.GroundShape{
		Size:       [2]int32{int32(m.size.X), int32(m.size.Y)},
		Tiles:      [2]int32{int32(m.tiles.X), int32(m.tiles.Y)},
		Cell:       int32(m.cell),
		CellFactor: uint32((1<<(32+shift)-1)/uint64(m.cell) + 1),
		CellShift:  uint32(shift),
		LandCosts:  costs(Land),
		WaterCosts: costs(Water),
		AirCosts:   costs(Air),
	}
	if m.walled || len(m.obstacles) > 0 {
		shape.Walled = 1
	}
	for i, l := range m.layers {
		shape.Layers |= uint32(i) << (8 * l.mover)
		shape.LeastCosts |= uint32(l.least) << (8 * l.mover)
		if m.uneven(l) {
			shape.Uneven |= 1 << l.mover
		}
	}
	return shape
}

// Plain reports whether every cell is open ground of the usual cost, for every mover.
func (m *Mesh) Plain() bool {
	varied := func(l *layer) bool { return l.varied || l.least != twin.PlainCost }
	return !m.walled && len(m.obstacles) == 0 && !slices.ContainsFunc(m.layers, varied)
}

// uploadChanges sends some entries of a layer's table, which are in order, and some places of the pool.
func (m *Mesh) uploadChanges(layerIndex int, tiles []int, places []uint32) error {
	if m.device == nil {
		return nil
	}
	if needed := len(m.pool.tiles) * tileBytes; needed > m.device.pool.Size() {
		if err := m.device.pool.Grow(min(needed+needed/4, maxDistinctTiles*tileBytes)); err != nil {
			return err
		}
	}
	for _, place := range places {
		m.device.pool.Write(int(place)*tileBytes, gpu.BytesOf(&m.pool.tiles[place]))
	}
	table := m.layers[layerIndex].table
	for len(tiles) > 0 {
		run := 1
		for run < len(tiles) && tiles[run] == tiles[0]+run {
			run++
		}
		m.device.table.Write(4*(layerIndex*len(table)+tiles[0]), gpu.Bytes(table[tiles[0]:][:run]))
		tiles = tiles[run:]
	}
	shape := m.shape()
	m.device.shape.Write(0, gpu.BytesOf(&shape))
	return nil
}
