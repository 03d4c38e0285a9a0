package navmesh

import (
	"image"
	"math"
	"math/bits"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	horizon    = twin.WallHorizon
	windowSide = side + 2*horizon // a row fits in one word
	parts      = twin.ClearancePerCell
)

var wholeWindow = image.Rect(0, 0, windowSide, windowSide)

// window is a tile with the cells around it: all that decides what is baked for a layer.
type window struct {
	surfaces [windowSide][windowSide]surface
	exits    patch    // of the tile's own cells: 0, or 1 more than an index into exitSteps
	onMap    [4]uint8 // the first column and row on the map, and those past the last
	mover    Mover
}

// rows has a bit for each cell of a window.
type rows [windowSide]uint64

// tile is the cells of a window's middle, as shaders read them.
type tile [tileCells]twin.Cell

// cornerProbes lie just inside a cell's corners, in parts of a cell. Each is nearest to a
// different side, so a cell with walls on all four sides knows of all four.
var cornerProbes = [4]image.Point{{2, 1}, {parts - 1, 2}, {parts - 2, parts - 1}, {1, parts - 2}}

// bake works out a tile for walkers that need up to the given clearance.
func (w *window) bake(t *tile, costs *surfaceCosts, widest int) {
	bySurface, present := w.split()
	where := func(holds func(surface) bool) (r rows) {
		for _, s := range present {
			if holds(s) {
				for y := range r {
					r[y] |= bySurface[s][y]
				}
			}
		}
		return r
	}
	// To a body the map's edge is a wall, but it hides nothing.
	solid := where(func(s surface) bool { return costs[s] != 0 })
	for y := range solid {
		solid[y] = ^solid[y]
	}
	rooms, solidRooms := where(surface.standing).rooms(), solid.rooms()
	var evenRooms [tileCells]uint8 // a cell has room only in the term for its own cost
	var done [math.MaxUint8 + 1]bool
	for _, s := range present {
		if cost := costs[s]; cost != 0 && !done[cost] {
			done[cost] = true
			for i, room := range where(func(other surface) bool { return costs[other] != cost }).rooms() {
				evenRooms[i] += room
			}
		}
	}

	// A body can touch a wall this many cells away within one step of half a cell.
	reach := min((widest+parts/2+parts-1)/parts, horizon)
	for i := range t {
		cell := image.Pt(horizon+i%side, horizon+i/side)
		s := w.surfaces[cell.Y][cell.X]
		facts := uint32(s&terrainBits)<<twin.TerrainShift | uint32(evenRooms[i])<<twin.EvenShift | uint32(rooms[i])<<twin.RoomShift
		if s&covered != 0 {
			facts |= twin.Obstacle
		}
		if s&built == built {
			facts |= twin.Built
		}
		var walls uint64
		switch room := int(solidRooms[i]); {
		case room > reach:
			facts |= uint32(widest) << twin.ClearanceShift
		case room > 0:
			facts |= uint32(solid.clearance(cell, reach, widest)) << twin.ClearanceShift
			for corner, probe := range cornerProbes {
				offset, _ := solid.nearest(cell, probe, reach)
				walls |= packOffset(offset) << (corner * twin.WallBits)
			}
		case w.exits[i] != 0:
			walls = packOffset(exitSteps[w.exits[i]-1])
		}
		const three = 3 * twin.WallBits
		t[i] = twin.Cell{Walls: uint32(walls & (1<<three - 1)), Facts: facts | uint32(walls>>three)}
	}
}

func packOffset(offset image.Point) uint64 { return uint64(offset.X&31 | offset.Y&31<<5) }

// split returns where each surface lies on the map, and those that lie anywhere.
func (w *window) split() (bySurface *[surfaces]rows, present []surface) {
	bySurface = new([surfaces]rows)
	for y := w.onMap[1]; y < w.onMap[3]; y++ {
		for x := w.onMap[0]; x < w.onMap[2]; x++ {
			bySurface[w.surfaces[y][x]][y] |= 1 << x
		}
	}
	for s := range surface(surfaces) {
		if bySurface[s] != (rows{}) {
			present = append(present, s)
		}
	}
	return bySurface, present
}

// rooms returns each middle cell's distance to a blocked one, as a king moves, up to the horizon.
func (r rows) rooms() (rooms [tileCells]uint8) {
	for range horizon {
		var above uint64
		for y := range r {
			if middle := y - horizon; middle >= 0 && middle < side {
				for free := uint32(^r[y] >> horizon); free != 0; free &= free - 1 {
					rooms[middle*side+bits.TrailingZeros32(free)]++
				}
			}
			grown := above | r[y] | r[min(y+1, windowSide-1)]
			above, r[y] = r[y], grown|grown<<1|grown>>1
		}
	}
	return rooms
}

// clearance is the most found at a free cell's centre, corners and mid-sides, so that a gap
// an even number of cells wide counts in full.
func (r *rows) clearance(cell image.Point, reach, enough int) int {
	best := parts / 2
	for i := 0; i < 9 && best < enough; i++ {
		_, square := r.nearest(cell, image.Pt(i%3, i/3).Mul(parts/2), reach)
		best = max(best, int(math.Sqrt(float64(square))))
	}
	return min(best, enough)
}

// nearest returns the offset of the blocked cell nearest to a probe within a cell, and the square
// of its distance in parts. The offset is zero when none is within reach.
func (r *rows) nearest(cell, probe image.Point, reach int) (offset image.Point, square int) {
	square = math.MaxInt32
	gap := func(cells, probe int) int { return max(cells*parts-probe, probe-(cells+1)*parts, 0) }
	for dy := -reach; dy <= reach; dy++ {
		row := r[cell.Y+dy]
		for _, dx := range [2]int{-bits.LeadingZeros64(row << (63 - cell.X)), bits.TrailingZeros64(row >> cell.X)} {
			x, y := gap(dx, probe.X), gap(dy, probe.Y)
			if dx >= -reach && dx <= reach && x*x+y*y < square {
				offset, square = image.Pt(dx, dy), x*x+y*y
			}
		}
	}
	return offset, square
}

func clearanceOf(c twin.Cell) int { return int(c.Facts >> twin.ClearanceShift & 255) }

func terrainOf(c twin.Cell) surface { return surface(c.Facts>>twin.TerrainShift) & terrainBits }

// wallOf returns the offset of the wall nearest to one of a cell's corners, or zero.
func wallOf(c twin.Cell, corner int) image.Point {
	word := c.Facts
	if corner < 3 {
		word = c.Walls >> (corner * twin.WallBits)
	}
	return image.Pt(int(int32(word<<27)>>27), int(int32(word<<22)>>27))
}
