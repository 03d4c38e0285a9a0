package pages

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	// Depths is how many sizes a part of a page can have: all of it, a quarter, and so on down to a plot of its own squares.
	Depths = 3
	// farthest is the most that a sample's height can hold.
	farthest = math.MaxInt32 >> twin.StreamBits
)

// key names a page. Each level has squares twice as wide as the one below.
type key struct {
	level int
	at    image.Point // in pages, from the north-west corner of all that is drawn
}

// Page is a square of ground, sampled on a lattice.
type Page struct {
	Slot   int // among the samples on the device
	Square navmesh.Length
	// Quarters has those for which the last survey took a finer page.
	Quarters [4]*Page

	key
	corner navmesh.Point
	parts  [Depths][1 << (2 * (Depths - 1))]Part
}

// Part is some of a page.
type Part struct {
	navmesh.Rect
	Low, High navmesh.Length
	Miss      navmesh.Length // a plot over it lies no farther than this from the samples
}

// Quarter returns where each lies in the whole.
func Quarter(i int) image.Point { return image.Pt(i&1, i>>1) }

// Part returns one of those that so many quarterings give.
func (p *Page) Part(depth int, at image.Point) Part { return p.parts[depth][at.Y<<depth+at.X] }

// Reach is a part's with all that its samples may have missed.
func (p *Page) Reach(depth int, at image.Point) Part {
	part := p.Part(depth, at)
	if doubt := p.Square + part.Miss; p.level > 0 {
		part.Low, part.High = part.Low-doubt, part.High+doubt
	}
	return part
}

// lattice is a page's sights, with a border of one more.
type lattice struct {
	sights []navmesh.Sight
	water  navmesh.Length
}

func (l lattice) at(x, y int) *navmesh.Sight { return &l.sights[(y+1)*(twin.PageRow+2)+x+1] }

func (l lattice) surface(x, y int) navmesh.Length { return max(l.at(x, y).Height, l.water) }

// sample fills in a page's parts, and returns what the device is to hold of it.
func (b *Book) sample(p *Page) []twin.PageSample {
	first := image.Pt(int(p.corner.X/p.Square), int(p.corner.Y/p.Square))
	l := lattice{b.scenery.Sights(p.Square, image.Rect(-1, -1, twin.PageRow+1, twin.PageRow+1).Add(first)), b.scenery.Water()}
	samples := make([]twin.PageSample, twin.PageRow*twin.PageRow)
	for i := range samples {
		x, y := i%twin.PageRow, i/twin.PageRow
		run := float64(2*p.Square) * b.levelling(p.corner.X+navmesh.Length(x)*p.Square, p.corner.Y+navmesh.Length(y)*p.Square)
		normal := mgl64.Vec3{float64(l.surface(x-1, y) - l.surface(x+1, y)), float64(l.surface(x, y-1) - l.surface(x, y+1)), run}.Normalize()
		s := l.at(x, y)
		woods, rubble := float64(s.Woods)/math.MaxUint8, float64(s.Rubble)/math.MaxUint8
		if b.scenery.Country() == nil {
			woods, rubble = -1, -1
		}
		samples[i] = twin.PageSample{
			Height: int32(max(s.Height, -farthest))<<twin.StreamBits | int32(s.Stream>>(8-twin.StreamBits)),
			Cover:  signed(normal.X()) | signed(normal.Y())<<8 | signed(woods)<<16 | signed(rubble)<<24,
		}
	}
	for depth := range Depths {
		for i := range 1 << (2 * depth) {
			p.parts[depth][i] = l.partOf(p, image.Pt(i&(1<<depth-1), i>>depth), twin.PageSide>>depth)
		}
	}
	return samples
}

func signed(share float64) uint32 { return uint32(uint8(int8(math.Round(math.MaxInt8 * share)))) }

// levelling flattens the light past the edge of a heightmap, where its last row would run on as stripes.
func (b *Book) levelling(x, y navmesh.Length) float64 {
	const samples = 3 // over which the slopes halve
	if b.scenery.Country() != nil {
		return 1
	}
	past := float64(max(-x, -y, x-b.size.X, y-b.size.Y, 0)) / float64(int(samples)<<b.bits)
	return 1 + past*past
}

// partOf measures one that has so many squares a side.
func (l lattice) partOf(p *Page, at image.Point, side int) Part {
	first, stride := at.Mul(side), side/twin.PlotSide
	corner := navmesh.Point{X: p.corner.X + navmesh.Length(first.X)*p.Square, Y: p.corner.Y + navmesh.Length(first.Y)*p.Square}
	span := navmesh.Length(side) * p.Square
	part := Part{Rect: navmesh.Rect{Min: corner, Max: navmesh.Point{X: corner.X + span, Y: corner.Y + span}}, Low: math.MaxInt32, High: math.MinInt32}
	for y := first.Y; y <= first.Y+side; y++ {
		for x := first.X; x <= first.X+side; x++ {
			// A plot cuts its squares as the simulation does, from north-west to south-east.
			east, south := x&(stride-1), y&(stride-1)
			west, north := x-east, y-south
			far := image.Pt(min(west+stride, twin.PageSide), min(north+stride, twin.PageSide))
			start, between := l.surface(west, north), l.surface(west, far.Y)
			if east > south {
				between = l.surface(far.X, north)
			}
			rise := (between-start)*navmesh.Length(max(east, south)) + (l.surface(far.X, far.Y)-between)*navmesh.Length(min(east, south))
			height := l.surface(x, y)
			off := height - start - rise/navmesh.Length(stride)
			part.Low, part.High, part.Miss = min(part.Low, height), max(part.High, height), max(part.Miss, off, -off)
		}
	}
	return part
}
