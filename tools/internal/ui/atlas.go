package ui

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/myriad-sim/myriad/tools/internal/twin"
)

const firstSide, mostSide = 512, 4096 // of the atlas

// atlas holds every letter, icon and picture at the very size at which it is shown, which keeps them crisp.
type atlas struct {
	picture  *image.RGBA
	stamps   map[stampKey]stamp
	advances map[stampKey]float64
	pen      image.Point
	shelf    int // the height of the present row
	full     bool
	version  int
}

// stampKey has one of a letter, an icon and a picture.
type stampKey struct {
	letter  rune
	icon    Icon
	picture image.Image
	size    image.Point
	phase   int // of a letter, in parts of a pixel
}

type stamp struct {
	area   image.Rectangle
	offset image.Point // from its pen
}

// stampOf calls paint for one that is new. That returns a picture whose bounds are relative to the pen.
func (a *atlas) stampOf(key stampKey, paint func() image.Image) stamp {
	if s, known := a.stamps[key]; known || a.full {
		return s
	}
	if a.picture == nil {
		a.reset(firstSide)
	}
	source := paint()
	size := source.Bounds().Size()
	if a.pen.X+size.X > a.picture.Rect.Dx() {
		a.pen, a.shelf = image.Pt(0, a.pen.Y+a.shelf), 0
	}
	s := stamp{image.Rectangle{Max: size}.Add(a.pen), source.Bounds().Min}
	if a.full = !s.area.In(a.picture.Rect); a.full {
		return stamp{}
	}
	draw.Draw(a.picture, s.area, source, s.offset, draw.Src)
	a.stamps[key], a.pen.X, a.shelf, a.version = s, a.pen.X+size.X, max(a.shelf, size.Y), a.version+1
	return s
}

func (a *atlas) reset(side int) {
	*a = atlas{picture: image.NewRGBA(image.Rect(0, 0, side, side)), stamps: map[stampKey]stamp{}, advances: a.advances, version: a.version + 1}
}

// overflowed empties an atlas that had no room, and reports whether it is now larger, so that the pass is worth another try.
func (a *atlas) overflowed() bool {
	if !a.full {
		return false
	}
	side := a.picture.Rect.Dx()
	a.reset(min(2*side, mostSide))
	return side < mostSide
}

func (u *Context) press(s stamp, pen image.Point, tint color.NRGBA) {
	at := pen.Add(s.offset)
	p := boxOf(Rect{float64(at.X), float64(at.Y), float64(s.area.Dx()), float64(s.area.Dy())})
	p.Texel, p.Kind = packPair(float64(s.area.Min.X), float64(s.area.Min.Y)), twin.Stamped
	u.add(p, tint)
}

// Forget empties the atlas and makes it small again, so that one screen's pictures are not uploaded with each
// new letter of the next. Nothing may have been laid out yet in the present pass.
func (u *Context) Forget() { u.atlas.reset(firstSide) }
