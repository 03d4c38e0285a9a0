package elevation

import (
	"image"
	"math"
)

// Spot is a longitude and a latitude, or an easting and a northing in a file's own unit.
type Spot struct{ East, North float64 }

// Place is where a file lies on the earth.
type Place struct {
	Degrees bool

	size         image.Point
	corner, step Spot    // the outer corner of the first pixel, and the way to the next column and row
	unit         float64 // in metres, unless it has degrees
	mercator     bool    // its metres are true only at the equator
	southUp      bool
}

const equatorRadius = 6_378_137

func (p *Place) isSound() bool {
	const farthest = 1e9
	low, high := p.Bounds()
	within := func(most float64, values ...float64) bool {
		for _, value := range values {
			if !(math.Abs(value) <= most) {
				return false
			}
		}
		return true
	}
	return p.step.East > 0 && low.East < high.East && low.North < high.North && within(farthest, low.East, high.East, low.North, high.North, p.unit) &&
		(p.Degrees && within(90, p.Middle().North) || p.unit > 0 && (!p.mercator || within(4*equatorRadius, low.North, high.North)))
}

func (p *Place) spotAt(x, y float64) Spot {
	return Spot{p.corner.East + times(x, p.step.East), p.corner.North + times(y, p.step.North)}
}

// Bounds returns the south-west and the north-east corner.
func (p *Place) Bounds() (low, high Spot) {
	far := p.spotAt(float64(p.size.X), float64(p.size.Y))
	return Spot{p.corner.East, min(p.corner.North, far.North)}, Spot{far.East, max(p.corner.North, far.North)}
}

// Middle returns the spot in the middle of the file.
func (p *Place) Middle() Spot { return p.middleOf(image.Rectangle{Max: p.size}) }

func (p *Place) middleOf(window image.Rectangle) Spot {
	return p.spotAt(times(float64(window.Min.X+window.Max.X), 0.5), times(float64(window.Min.Y+window.Max.Y), 0.5))
}

// pixelAt returns the width and the height of a pixel there, in metres.
func (p *Place) pixelAt(s Spot) (width, height float64) {
	east, north := p.unit, p.unit
	if p.Degrees {
		// A degree along the parallel and along the meridian, on the ellipsoid of WGS 84.
		const eccentricitySquared, degree = 0.00669437999014, math.Pi / 180
		angle := times(min(math.Abs(s.North), 90), degree)
		cosine := evenSeries(-times(angle, angle))
		squeeze := 1 - times(eccentricitySquared, 1-times(cosine, cosine))
		across := equatorRadius * degree / math.Sqrt(squeeze)
		east, north = times(across, cosine), times(across, 1-eccentricitySquared)/squeeze
	} else if p.mercator {
		rise := s.North / equatorRadius
		east = 1 / evenSeries(times(rise, rise))
		north = east
	}
	return times(p.step.East, east), times(math.Abs(p.step.North), north)
}

// evenSeries returns cosh x for the square of x, and cos x for minus that. Package math's differ between processors.
func evenSeries(square float64) float64 {
	sum, term := 1.0, 1.0
	for n := 2; n <= 32; n += 2 {
		term = times(term, square) / float64(n*(n-1))
		sum += term
	}
	return sum
}

// Extent returns the metres that a window measures through its middle.
func (p *Place) Extent(window image.Rectangle) (width, height float64) {
	width, height = p.pixelAt(p.middleOf(window))
	return times(width, float64(window.Dx())), times(height, float64(window.Dy()))
}

// Around returns the whole pixels that best cover so many metres round a spot. It reports false if the file lacks some.
func (p *Place) Around(s Spot, width, height float64) (image.Rectangle, bool) {
	if p.Degrees { // some files count longitude from 0 to 360
		s.East += times(360, math.Round((p.Middle().East-s.East)/360))
	}
	along := func(middle, pixels float64, limit int) (first, end int, ok bool) {
		count := max(math.Round(pixels), 1)
		start := math.Round(middle - times(count, 0.5))
		if !(start >= 0 && start+count <= float64(limit)) {
			return 0, 0, false
		}
		return int(start), int(start + count), true
	}
	across, down := p.pixelAt(s)
	x0, x1, wide := along((s.East-p.corner.East)/p.step.East, width/across, p.size.X)
	y0, y1, high := along((s.North-p.corner.North)/p.step.North, height/down, p.size.Y)
	return image.Rect(x0, y0, x1, y1), wide && high
}
