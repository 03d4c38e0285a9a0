package play

import (
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// position is where a replay is, and where it is bound.
type position struct{ first, last, now, bound scenario.Tick }

// timeline is a replay's bar. It keeps its picture until that would look different.
type timeline struct {
	area    image.Rectangle // in the window; empty until it has been drawn
	groove  image.Rectangle // in the picture
	shown   look
	picture *image.RGBA
}

type look struct {
	size       image.Point
	now, bound int // pixels along the groove
	label      string
}

const mostBarWidth = 4096 // that a board can be

// set returns the picture of a bar along the foot of an area.
func (t *timeline) set(p position, height int, area image.Rectangle) *image.RGBA {
	size := image.Pt(min(area.Dx(), mostBarWidth), height*5/4)
	t.area = image.Rectangle{Max: size}.Add(image.Pt(area.Min.X+(area.Dx()-size.X)/2, area.Max.Y-size.Y))
	length := " / " + lettering.Clock(float64(p.last))
	widest := lettering.Measure(lines{{plain(lettering.Clock(float64(p.last)) + length)}}, height).X
	thick := max(height/4, 2)
	t.groove = image.Rect(height/2, (size.Y-thick)/2, max(size.X-widest-height/2, height/2+1), (size.Y+thick)/2)
	along := func(tick scenario.Tick) int {
		return t.groove.Min.X + int(float64(t.groove.Dx())*float64(tick-p.first)/float64(max(p.last-p.first, 1)))
	}
	next := look{size, along(p.now), along(p.bound), lettering.Clock(float64(p.bound))}
	if t.picture != nil && next == t.shown {
		return t.picture
	}
	board := lettering.NewBoard(size, height)
	board.Shade(t.groove, ruleColor)
	board.Shade(image.Rect(t.groove.Min.X, t.groove.Min.Y, next.now, t.groove.Max.Y), tickColor)
	board.Shade(image.Rect(next.bound-thick/2, thick, next.bound+(thick+1)/2, size.Y-thick), color.White)
	board.Right(image.Pt(size.X-height/3, height/8), plain(next.label), quiet(length))
	t.shown, t.picture = next, board.Picture
	return t.picture
}

// shareAt returns how far along the bar a column of the window lies, from 0 to 1.
func (t *timeline) shareAt(x float64) float64 {
	return min(max((x-float64(t.area.Min.X+t.groove.Min.X))/float64(t.groove.Dx()), 0), 1)
}
