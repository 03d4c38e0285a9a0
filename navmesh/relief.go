package navmesh

import (
	"image"
	"math/bits"
	"unique"
)

// The rise, in thousandths of the run, from which ground is each terrain.
const slopeGrade, steepGrade, cliffGrade = 250, 550, 1000

// Samples of height are a power of two of millimetres apart. For a heightmap they are no farther than
// its pixels, while the longest side has at least and at most so many squares between them.
const (
	fewestSquares, mostSquares = 128, 2048
	leastSpacingBits           = 8
)

// relief is the shape of the ground, and the terrain that follows from it. Nothing changes it.
type relief struct {
	size        Point
	cell        Length
	spacingBits int
	lattice     func(size Point, spacing Length, points image.Rectangle) []Spot // nil for flat ground
	country     *Country                                                        // nil unless it is generated
	water       Length                                                          // its level
	wading      Length
	sea         bool
}

func newRelief(l Layout) *relief {
	r := &relief{size: l.Size, cell: l.Cell, spacingBits: spacingBitsOf(l), country: l.Country(), water: -MaxHeight}
	switch h := l.Heightmap; {
	case h != nil:
		if r.lattice = h.lattice; h.HasSea {
			r.sea, r.water = true, h.SeaLevel
		}
	case r.country != nil:
		r.lattice, r.sea, r.water, r.wading = r.country.lattice, true, 0, Wading
	}
	return r
}

func spacingBitsOf(l Layout) int {
	longest, h := uint(max(l.Size.X, l.Size.Y)), l.Heightmap
	switch {
	case l.Landscape != nil:
		return max(bits.Len(uint(l.Cell*3/2)), bits.Len(uint(Metre/2)))
	case h == nil:
		return bits.Len(longest) // one square
	}
	wanted := min(uint(l.Size.X)/uint(h.Width), uint(l.Size.Y)/uint(h.Height), longest/fewestSquares)
	return max(bits.Len(wanted)-1, bits.Len(longest/mostSquares), leastSpacingBits)
}

// HeightSpacing returns the distance between samples of height. The ground is flat between three of them.
func (l Layout) HeightSpacing() Length { return 1 << spacingBitsOf(l) }

// facet is a point in one of the two triangles of a lattice's square.
type facet struct {
	square      image.Point
	side        image.Point // the step from its first corner to the one between
	long, short int64
	bits        int
}

// facetAt takes the nearest point on the map.
func (r *relief) facetAt(p Point) facet {
	x, y := int(min(max(p.X, 0), r.size.X)), int(min(max(p.Y, 0), r.size.Y))
	f := facet{square: image.Pt(x>>r.spacingBits, y>>r.spacingBits), side: south, bits: r.spacingBits}
	if f.short, f.long = int64(x&(1<<f.bits-1)), int64(y&(1<<f.bits-1)); f.short > f.long {
		f.side, f.short, f.long = east, f.long, f.short
	}
	return f
}

// among returns the value at the point, from those at the triangle's corners.
func (f facet) among(first, between, last Length) Length {
	share := func(rise Length, run int64) Length {
		if rise < 0 {
			return -Length(int64(-rise) * run >> f.bits)
		}
		return Length(int64(rise) * run >> f.bits)
	}
	return first + share(between-first, f.long) + share(last-between, f.short)
}

// survey is the samples over some ground.
type survey struct {
	*relief
	points image.Rectangle
	spots  []Spot
}

func (r *relief) surveyOf(area Rect) survey {
	points := image.Rectangle{r.facetAt(area.Min).square, r.facetAt(area.Max).square.Add(image.Pt(2, 2))}
	return survey{r, points, r.lattice(r.size, 1<<r.spacingBits, points)}
}

func (s *survey) corners(f facet) (first, between, last *Spot) {
	row := s.points.Dx()
	at := (f.square.Y-s.points.Min.Y)*row + f.square.X - s.points.Min.X
	return &s.spots[at], &s.spots[at+f.side.Y*row+f.side.X], &s.spots[at+row+1]
}

// heightAt is that of the water, where there is any.
func (s *survey) heightAt(p Point) Length {
	f := s.facetAt(p)
	first, between, last := s.corners(f)
	return f.among(max(first.Height, s.water), max(between.Height, s.water), max(last.Height, s.water))
}

func (s *survey) spotAt(p Point) Spot {
	f := s.facetAt(p)
	first, between, last := s.corners(f)
	return Spot{
		f.among(first.Height, between.Height, last.Height),
		int16(f.among(Length(first.Woods), Length(between.Woods), Length(last.Woods))),
		int16(f.among(Length(first.Rubble), Length(between.Rubble), Length(last.Rubble))),
	}
}

// patchOf works out the terrain of a tile's cells. A cell's grade is taken across all of it, so no cliff is too thin to count.
func (r *relief) patchOf(t image.Point) patchHandle {
	reach := max(r.cell, 1<<r.spacingBits) / 2
	corner, span := Point{Length(t.X*side) * r.cell, Length(t.Y*side) * r.cell}, side*r.cell+reach
	s := r.surveyOf(Rect{Point{corner.X - reach, corner.Y - reach}, Point{corner.X + span, corner.Y + span}})
	var p patch
	for i := range p {
		x, y := corner.X+Length(i%side)*r.cell+r.cell/2, corner.Y+Length(i/side)*r.cell+r.cell/2
		eastward, southward := s.heightAt(Point{x + reach, y})-s.heightAt(Point{x - reach, y}), s.heightAt(Point{x, y + reach})-s.heightAt(Point{x, y - reach})
		p[i] = surface(r.terrainOf(s.spotAt(Point{x, y}), gradeOf(eastward, southward, 2*reach)))
	}
	return unique.Make(p)
}

func gradeOf(eastward, southward, run Length) int {
	return hypot(int(eastward), int(southward)) * 1000 / int(run)
}

func (r *relief) terrainOf(s Spot, grade int) TerrainID {
	switch {
	case r.sea && s.Height < r.water-r.wading:
		return OpenWater
	case r.sea && s.Height < r.water:
		return Shallows
	case grade >= cliffGrade:
		return Cliff
	case s.Rubble > 0:
		return Rubble
	case grade >= steepGrade:
		return Steep
	case s.Woods > 0:
		return Forest
	case grade >= slopeGrade:
		return Slope
	}
	return Plain
}

// natural has a bit for each terrain that the relief may give.
func (r *relief) natural() uint64 {
	terrains := uint64(1<<Plain | 1<<Slope | 1<<Steep | 1<<Cliff)
	if r.sea {
		terrains |= 1 << OpenWater
	}
	if r.country != nil {
		terrains |= 1<<Forest | 1<<Rubble | 1<<Shallows
	}
	return terrains
}
