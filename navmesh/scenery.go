package navmesh

import (
	"image"
	"math"
)

// Scenery is a map's relief as it is drawn: at any grain, and past the edges. It may be read from several goroutines.
type Scenery struct{ relief *relief }

// Scenery returns that of a layout that HasRelief.
func (l Layout) Scenery() Scenery { return Scenery{newRelief(l)} }

// Scenery is like the layout's, but generates nothing anew.
func (m *Mesh) Scenery() Scenery { return Scenery{m.heights.relief} }

// Country returns nil unless the ground is generated.
func (s Scenery) Country() *Country { return s.relief.country }

// Water returns its level. Without any, that is below all ground.
func (s Scenery) Water() Length {
	if !s.relief.sea {
		return s.relief.water - Metre
	}
	return s.relief.water
}

// Sight is the ground at one point of a lattice.
type Sight struct {
	Spot
	// Stream rises from 0 to 255 towards a river that is narrow enough to pass between the points.
	Stream uint8
}

// Sights returns the ground at some multiples of a spacing, by rows.
func (s Scenery) Sights(spacing Length, points image.Rectangle) []Sight {
	r, sights := s.relief, make([]Sight, points.Dx()*points.Dy())
	if r.country == nil {
		spots, row := r.lattice(r.size, spacing, points.Inset(-1)), points.Dx()+2
		for i := range sights {
			sights[i].Height = r.bedAmong(spots[i/points.Dx()*row+i%points.Dx():], row)
		}
		return sights
	}
	const slightest = 14 // a river is left out once the points are so many of its widths apart
	step := int64(spacing)
	for i := range sights {
		spot := r.country.land.At(int64(points.Min.X+i%points.Dx())*step, int64(points.Min.Y+i/points.Dx())*step)
		sights[i].Spot = spotOf(spot)
		if distance, width := spot.Stream(); width < 3*step/2 && slightest*width > step {
			sights[i].Stream = uint8(max(math.MaxUint8-distance*math.MaxUint8*5/(6*step), 0))
		}
	}
	return sights
}

// bedAmong returns the height to draw in the middle of three by three spots of a heightmap. Its sea stops walkers at any
// depth, and a file of elevations gives it none, so it is deepened: beside dry ground, too little to move the shore.
func (r *relief) bedAmong(spots []Spot, row int) Length {
	const leastDepth, shoreShare = 2 * Metre, 4
	height, depth := spots[row+1].Height, leastDepth
	if !r.sea || height >= r.water {
		return height
	}
	for i := range 9 {
		if above := spots[i/3*row+i%3].Height - r.water; above >= 0 {
			depth = min(depth, above/shoreShare)
		}
	}
	return min(height, r.water-depth)
}

// SceneryHeightAt is HeightAt, except that generated ground goes on past the map's edges.
func (m *Mesh) SceneryHeightAt(p Point) Length {
	if r := m.heights.relief; r.country != nil && (min(p.X, p.Y) < 0 || p.X > m.size.X || p.Y > m.size.Y) {
		return max(r.country.SpotAt(p).Height, r.water)
	}
	return m.HeightAt(p)
}

// Painting is what a layout with relief lays over its natural terrain.
type Painting struct{ raster *raster }

// Painting returns it. The layout must be one that Bake takes.
func (l Layout) Painting() Painting {
	if len(l.Paints)+len(l.Walls)+len(l.SlantedWalls)+l.Flooded.Count()+l.Blocked.Count() == 0 {
		return Painting{}
	}
	r, _ := rasterise(l) // Bake reports its faults
	return Painting{r}
}

// Clears reports whether a point has a wall, or any paint but Forest, so that nothing grows there.
func (p Painting) Clears(at Point) bool {
	r := p.raster
	if r == nil {
		return false
	}
	cell := image.Pt(int(at.X/r.cell), int(at.Y/r.cell))
	if min(at.X, at.Y) < 0 || !cell.In(image.Rectangle{Max: r.cells}) {
		return false
	}
	t := tileOf(cell)
	s := r.patches[t.Y*r.tiles.X+t.X].Value()[indexInTile(cell)]
	return s != bare && s != surface(Forest)
}

// ClearsNear is Clears for a point, and those so far from it in eight directions.
func (p Painting) ClearsNear(at Point, reach Length) bool {
	for i := range Length(9) {
		if p.Clears(Point{at.X + (i%3-1)*reach, at.Y + (i/3-1)*reach}) {
			return true
		}
	}
	return false
}

// Tiles returns, for each of the mesh's tiles, which of some distinct ones it is. Those have the TerrainID of
// each cell, which is Layout.MostTerrains where there is no paint.
func (p Painting) Tiles() (table []uint32, cells []TerrainID) {
	if p.raster == nil {
		return nil, nil
	}
	places := map[patchHandle]uint32{}
	table = make([]uint32, len(p.raster.patches))
	for i, handle := range p.raster.patches {
		if i > 0 && handle == p.raster.patches[i-1] {
			table[i] = table[i-1]
			continue
		}
		if _, known := places[handle]; !known {
			places[handle] = uint32(len(places))
			for _, s := range handle.Value() {
				if s == wall {
					s = bare
				}
				cells = append(cells, TerrainID(s))
			}
		}
		table[i] = places[handle]
	}
	return table, cells
}
