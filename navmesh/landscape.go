package navmesh

import (
	"fmt"
	"image"
	"iter"

	"github.com/myriad-sim/myriad/navmesh/internal/landscape"
)

// Limits of a landscape.
const (
	MinHills, MaxHills   Length = 2 * Metre, 2000 * Metre
	MinSpread, MaxSpread Length = 100 * Metre, 20_000 * Metre
	// MinApart is the least distance between rivers, and between fords.
	MinApart    Length = 200 * Metre
	MaxDeposits        = 400
	wholeShare         = 1000
)

// Edges are some sides of the map.
type Edges uint8

// The edges.
const (
	NorthEdge Edges = landscape.North
	EastEdge  Edges = landscape.East
	SouthEdge Edges = landscape.South
	WestEdge  Edges = landscape.West
	AllEdges        = NorthEdge | EastEdge | SouthEdge | WestEdge
)

// Landscape says what ground to generate. All its water lies at a height of 0.
type Landscape struct {
	Seed                  uint64
	Hills, Spread         Length // about how high the highest are, and how far apart
	Cliffs, Forest, Lakes int    // thousandths of the map; for cliffs, of the country that has them
	Rivers, Fords         Length // about how far apart, or 0 for none
	Sea                   Edges
	Deposits              int // places tried on a square kilometre
}

// DefaultLandscape returns wooded hills with rivers and a few lakes, and no sea.
func DefaultLandscape() Landscape {
	return Landscape{Seed: 1, Hills: 90 * Metre, Spread: 900 * Metre, Cliffs: 350, Forest: 300, Lakes: 40, Rivers: 1500 * Metre, Fords: 700 * Metre, Deposits: 16}
}

func (l *Landscape) check() error {
	apart := func(distance Length) bool { return distance == 0 || distance >= MinApart && distance <= MaxSide }
	switch {
	case l == nil:
	case l.Hills < MinHills || l.Hills > MaxHills || l.Spread < MinSpread || l.Spread > MaxSpread:
		return fmt.Errorf("hills of %v m, %v m apart, are not from %v to %v m high and %v to %v m apart", l.Hills, l.Spread, MinHills, MaxHills, MinSpread, MaxSpread)
	case min(l.Cliffs, l.Forest, l.Lakes) < 0 || max(l.Cliffs, l.Forest, l.Lakes) > wholeShare:
		return fmt.Errorf("shares of %d, %d and %d for cliffs, forest and lakes are not from 0 to %d", l.Cliffs, l.Forest, l.Lakes, wholeShare)
	case !apart(l.Rivers) || !apart(l.Fords):
		return fmt.Errorf("rivers %v m apart and fords %v m apart are not each 0, or from %v to %v m", l.Rivers, l.Fords, MinApart, MaxSide)
	case l.Deposits < 0 || l.Deposits > MaxDeposits:
		return fmt.Errorf("%d deposits on a square kilometre are not from 0 to %d", l.Deposits, MaxDeposits)
	}
	return nil
}

// Country is generated ground. Any place can be asked for at any time, from any goroutine.
type Country struct{ land *landscape.Landscape }

// Country generates a layout's Landscape, which must be one that Bake takes, or returns nil if it has none.
func (l Layout) Country() *Country {
	r := l.Landscape
	if r == nil {
		return nil
	}
	return &Country{landscape.New(landscape.Recipe{
		Seed: r.Seed, Width: int64(l.Size.X), Height: int64(l.Size.Y), Hills: int64(r.Hills), Spread: int64(r.Spread),
		Cliffs: r.Cliffs, Forest: r.Forest, Lakes: r.Lakes, Rivers: int64(r.Rivers), Fords: int64(r.Fords), Sea: int(r.Sea), Deposits: r.Deposits,
	})}
}

// Wading is the depth to which a landscape's water is Shallows.
const Wading Length = landscape.Wading

// Spot is the ground at one point.
type Spot struct {
	Height Length // under water, that of the bed
	// Woods and Rubble run from -255 to 255. Those terrains lie where they are above 0.
	Woods, Rubble int16
}

// SpotAt returns the ground at a point. A mesh samples it at multiples of Layout.HeightSpacing.
func (c *Country) SpotAt(p Point) Spot { return spotOf(c.land.At(int64(p.X), int64(p.Y))) }

func spotOf(s landscape.Spot) Spot { return Spot{Length(s.Height), int16(s.Woods), int16(s.Rubble)} }

func (c *Country) lattice(_ Point, spacing Length, points image.Rectangle) []Spot {
	spots := make([]Spot, 0, points.Dx()*points.Dy())
	for y := points.Min.Y; y < points.Max.Y; y++ {
		for x := points.Min.X; x < points.Max.X; x++ {
			spots = append(spots, c.SpotAt(Point{Length(x) * spacing, Length(y) * spacing}))
		}
	}
	return spots
}

// Trees yields the place of each in an area, with a random number of its own. An area has not its south and east edges.
func (c *Country) Trees(area Rect) iter.Seq2[Point, uint32] {
	return pointsOf(c.land.Trees(areaOf(area)))
}

// Deposits is like Trees. Each has room for a mine.
func (c *Country) Deposits(area Rect) iter.Seq2[Point, uint32] {
	return pointsOf(c.land.DepositsIn(areaOf(area)))
}

func areaOf(r Rect) landscape.Area {
	return landscape.Area{West: int64(r.Min.X), North: int64(r.Min.Y), East: int64(r.Max.X), South: int64(r.Max.Y)}
}

func pointsOf(finds iter.Seq[landscape.Find]) iter.Seq2[Point, uint32] {
	return func(yield func(Point, uint32) bool) {
		finds(func(f landscape.Find) bool { return yield(Point{Length(f.X), Length(f.Y)}, f.Lot) })
	}
}
