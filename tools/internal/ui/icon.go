package ui

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// Icon is outlines on a square of 24, in words with spaces between: "M x y" begins one, "L x y" is a line,
// "Q x y x y" a curve, and "O x y r" a disc, or a hole if r is negative. An outline that runs anticlockwise in another is a hole.
type Icon string

// The icons of the widgets.
const (
	Cross Icon = "M 6 4 L 12 10 L 18 4 L 20 6 L 14 12 L 20 18 L 18 20 L 12 14 L 6 20 L 4 18 L 10 12 L 4 6"
	Tick  Icon = "M 3 13 L 6 10 L 10 14 L 19 4 L 22 7 L 10 20"
	Plus  Icon = "M 10.5 4 L 13.5 4 L 13.5 10.5 L 20 10.5 L 20 13.5 L 13.5 13.5 L 13.5 20 L 10.5 20 L 10.5 13.5 L 4 13.5 L 4 10.5 L 10.5 10.5"
	Minus Icon = "M 4 10.5 L 20 10.5 L 20 13.5 L 4 13.5"
)

func (i Icon) paint(side int) image.Image {
	r, words := vector.NewRasterizer(side, side), strings.Fields(string(i))
	next := func() float32 {
		number, _ := strconv.ParseFloat(words[0], 32) // icons are constants
		words = words[1:]
		return float32(number) * float32(side) / 24
	}
	for len(words) > 0 {
		verb := words[0]
		switch words = words[1:]; verb {
		case "M":
			r.ClosePath()
			r.MoveTo(next(), next())
		case "L":
			r.LineTo(next(), next())
		case "Q":
			r.QuadTo(next(), next(), next(), next())
		case "O":
			circle(r, next(), next(), next())
		}
	}
	r.ClosePath()
	mask := image.NewAlpha(r.Bounds())
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func circle(r *vector.Rasterizer, x, y, radius float32) {
	const pull = 0.5523 // makes four cubics round
	dx, dy, turn := radius, float32(0), radius/max(radius, -radius)
	r.ClosePath()
	r.MoveTo(x+dx, y+dy)
	for range 4 {
		nx, ny := -dy*turn, dx*turn
		r.CubeTo(x+dx+pull*nx, y+dy+pull*ny, x+nx+pull*dx, y+ny+pull*dy, x+nx, y+ny)
		dx, dy = nx, ny
	}
}

// Icon paints one as large as fits in the middle of an area.
func (u *Context) Icon(r Rect, icon Icon, c color.NRGBA) {
	side := min(r.W, r.H)
	at, pixels := u.snap(r.Centred(side, side)), int(side*u.Scale+0.5)
	if pixels > 0 {
		u.press(u.atlas.stampOf(stampKey{icon: icon, size: image.Pt(pixels, pixels)}, func() image.Image { return icon.paint(pixels) }), image.Pt(int(at.X), int(at.Y)), c)
	}
}

// Picture stretches one over an area, multiplied by a tint. It is kept by its address, so it must never change.
func (u *Context) Picture(r Rect, picture image.Image, tint color.NRGBA) {
	at, size := u.snap(r), image.Pt(int(r.W*u.Scale+0.5), int(r.H*u.Scale+0.5))
	if size.X < 1 || size.Y < 1 {
		return
	}
	u.press(u.atlas.stampOf(stampKey{picture: picture, size: size}, func() image.Image {
		scaled := image.NewRGBA(image.Rectangle{Max: size})
		xdraw.CatmullRom.Scale(scaled, scaled.Rect, picture, picture.Bounds(), xdraw.Src, nil)
		return scaled
	}), image.Pt(int(at.X), int(at.Y)), tint)
}
