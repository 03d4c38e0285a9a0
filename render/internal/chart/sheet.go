package chart

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
)

const (
	// An area of more pixels has texels that span several.
	mostPixels = 1 << 20
	// A sheet reaches this share further than the view, and serves while the scale stays within that of its own.
	margin, stretch = 0.2, 0.13
	// A spot is as wide as a dot, or as a man once that is wider.
	dotLines, mostDotLines, manMetres = 1.8, 12, 0.5
)

// View is what a map shows, and where.
type View struct {
	Area     image.Rectangle
	Centre   navmesh.Point
	Scale    float64
	Bearing  float64
	Boldness float64
	Hidden   uint32
}

// sheet is the part of the ground that is kept on the device. Its lengths are in metres.
type sheet struct {
	corner          mgl64.Vec2
	texel           float64
	fineness        int // texels along a spot
	spots           image.Point
	scale, boldness float64 // that it was cut for
}

func (s sheet) spot() float64 { return s.texel * float64(s.fineness) }

func (s sheet) texels() image.Point { return s.spots.Mul(s.fineness) }

// ground returns the bounds of what a view shows of a map, if it were so many times as large.
func (v View) ground(size mgl64.Vec2, times float64) (low, high mgl64.Vec2) {
	sin, cos := math.Sincos(mgl64.DegToRad(v.Bearing))
	w, h := float64(v.Area.Dx()), float64(v.Area.Dy())
	reach := mgl64.Vec2{math.Abs(cos)*w + math.Abs(sin)*h, math.Abs(sin)*w + math.Abs(cos)*h}.Mul(times * v.Scale / 2)
	for axis, middle := range lens.Metres(v.Centre) {
		low[axis], high[axis] = mgl64.Clamp(middle-reach[axis], 0, size[axis]), mgl64.Clamp(middle+reach[axis], 0, size[axis])
	}
	return low, high
}

// cut returns a sheet for a view. Its grids lie alike wherever the view is, so that nothing shifts as that pans.
func cut(v View, size mgl64.Vec2) sheet {
	s := sheet{scale: v.Scale, boldness: v.Boldness}
	s.texel = v.Scale * max(math.Sqrt(float64(v.Area.Dx()*v.Area.Dy())/mostPixels), 1)
	line := v.Boldness * v.Scale
	s.fineness = max(int(math.Round(mgl64.Clamp(manMetres, dotLines*line, mostDotLines*line)/s.texel)), 1)
	low, high := v.ground(size, 1+margin)
	spotOf := func(at mgl64.Vec2) image.Point { return image.Pt(int(at.X()/s.spot()), int(at.Y()/s.spot())) }
	first := spotOf(low)
	s.corner, s.spots = mgl64.Vec2{float64(first.X), float64(first.Y)}.Mul(s.spot()), spotOf(high).Sub(first).Add(image.Pt(1, 1))
	return s
}

func (s sheet) serves(v View, size mgl64.Vec2) bool {
	low, high := v.ground(size, 1)
	low, high = low.Sub(s.corner), high.Sub(s.corner)
	return s.boldness == v.Boldness && math.Abs(math.Log(v.Scale/s.scale)) < stretch &&
		min(low.X(), low.Y()) >= 0 && high.X() <= float64(s.spots.X)*s.spot() && high.Y() <= float64(s.spots.Y)*s.spot()
}
