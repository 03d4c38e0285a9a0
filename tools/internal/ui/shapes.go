package ui

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// drawing is a pass's patches, and the points in that list at which others draw.
type drawing struct {
	patches []twin.Patch
	breaks  []interlude
}

type interlude struct {
	after int
	draw  func(*gpu.Target)
}

func (d *drawing) clear() { d.patches, d.breaks = d.patches[:0], d.breaks[:0] }

// Custom has a function draw at this depth, as the minimap does. It costs a batch.
func (u *Context) Custom(draw func(*gpu.Target)) {
	u.drawing.breaks = append(u.drawing.breaks, interlude{len(u.drawing.patches), draw})
}

// snap returns an area in whole pixels, so that its edges are sharp.
func (u *Context) snap(r Rect) Rect {
	x, y := math.Round(r.X*u.Scale), math.Round(r.Y*u.Scale)
	return Rect{x, y, math.Round((r.X+r.W)*u.Scale) - x, math.Round((r.Y+r.H)*u.Scale) - y}
}

func packPair(x, y float64) uint32 {
	return uint32(min(max(x, 0), math.MaxUint16)) | uint32(min(max(y, 0), math.MaxUint16))<<16
}

// boxOf returns the plain patch of an area in pixels.
func boxOf(r Rect) twin.Patch {
	m := r.Middle()
	return twin.Patch{Middle: [2]float32{float32(m.X), float32(m.Y)}, Reach: [2]float32{float32(r.W / 2), float32(r.H / 2)}, Along: [2]float32{1, 0}}
}

func (u *Context) add(p twin.Patch, c color.NRGBA) { u.addWithin(u.snap(u.clip), p, c) }

// addWithin takes its bounds in pixels.
func (u *Context) addWithin(clip Rect, p twin.Patch, c color.NRGBA) {
	if c.A == 0 || p.Reach[0] <= 0 || p.Reach[1] <= 0 {
		return
	}
	p.ClipFrom, p.ClipTo = packPair(clip.X, clip.Y), packPair(clip.X+clip.W, clip.Y+clip.H)
	p.Paint = uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
	u.drawing.patches = append(u.drawing.patches, p)
}

func (u *Context) box(r Rect, radius, stroke float64, c color.NRGBA) {
	r = u.snap(r)
	p := boxOf(r)
	if p.Radius = min(float32(radius*u.Scale), p.Reach[0], p.Reach[1]); stroke > 0 {
		p.Stroke = float32(max(math.Round(stroke*u.Scale), 1))
	}
	// A software driver pays for every pixel of a patch, so a large outline is four, which leave out its middle.
	const worthwhile = 2000 // pixels
	band := math.Ceil(float64(max(p.Radius, p.Stroke)))
	hole := r.Inset(band)
	if stroke == 0 || hole.W <= 0 || hole.W*hole.H < worthwhile {
		u.add(p, c)
		return
	}
	for _, side := range [...]Rect{{r.X, r.Y, r.W, band}, {r.X, hole.Y + hole.H, r.W, band}, {r.X, hole.Y, band, hole.H}, {hole.X + hole.W, hole.Y, band, hole.H}} {
		u.addWithin(side.Overlap(u.snap(u.clip)), p, c)
	}
}

// Fill paints an area, with corners of that radius.
func (u *Context) Fill(r Rect, radius float64, c color.NRGBA) { u.box(r, radius, 0, c) }

// Outline paints a line of some width just inside an area.
func (u *Context) Outline(r Rect, radius, width float64, c color.NRGBA) { u.box(r, radius, width, c) }

// Disc paints one at any part of a pixel.
func (u *Context) Disc(at Point, radius float64, c color.NRGBA) { u.Stroke(2*radius, c, at, at) }

// Stroke paints lines with round ends from each point to the next.
func (u *Context) Stroke(width float64, c color.NRGBA, points ...Point) {
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		length, middle := b.DistanceTo(a), Between(a, b).Middle()
		p := boxOf(Rect{middle.X * u.Scale, middle.Y * u.Scale, 0, 0}.Centred((length+width)*u.Scale, width*u.Scale))
		if p.Radius = p.Reach[1]; length > 0 {
			p.Along = [2]float32{float32((b.X - a.X) / length), float32((b.Y - a.Y) / length)}
		}
		u.add(p, c)
	}
}

// Beam paints a line with square ends, which is a rectangle at any slant.
func (u *Context) Beam(width float64, c color.NRGBA, from, to Point) {
	count := len(u.drawing.patches)
	if u.Stroke(width, c, from, to); len(u.drawing.patches) > count {
		p := &u.drawing.patches[count]
		p.Reach[0], p.Radius = p.Reach[0]-p.Reach[1], 0
	}
}
