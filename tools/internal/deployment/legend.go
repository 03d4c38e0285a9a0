package deployment

import (
	"image"
	"image/draw"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// fieldOf returns the part of a picture above its legend. A very small picture has none.
func fieldOf(size image.Point) image.Rectangle {
	if strip := lineHeight(size) * 11 / 4; size.Y >= 4*strip {
		size.Y -= strip
	}
	return image.Rectangle{Max: size}
}

// drawLegend fills the strip below the field: a key to the lines in use, and then the title, the
// notes and a scale bar.
func (c *chart) drawLegend(title string, notes []string) {
	strip := c.Rect
	if strip.Min.Y = c.room.field.Max.Y; strip.Empty() {
		return
	}
	draw.Draw(c.RGBA, strip, image.NewUniform(dark), image.Point{}, draw.Src)
	upper, lower := strip.Min.Y+strip.Dy()*3/10, strip.Min.Y+strip.Dy()*7/10
	c.drawKey(upper)
	right := c.drawScale(lower)
	spans := []lettering.Span{{Text: lettering.Name(title) + "   "}}
	if notes != nil {
		spans = append(spans, lettering.Span{Text: strings.Join(notes, "; "), Color: lettering.Quiet})
	}
	c.write(spans, image.Pt(c.height/4, lower), right)
}

// write puts text to the right of a point, up to a limit, and returns where it ends.
func (c *chart) write(spans []lettering.Span, at image.Point, limit int) int {
	plate := lettering.Plate([][]lettering.Span{spans}, c.smallHeight())
	place := plate.Rect.Add(at.Sub(image.Pt(0, plate.Rect.Dy()/2)))
	place.Max.X = min(place.Max.X, limit)
	draw.Draw(c.RGBA, place, plate, image.Point{}, draw.Over)
	return place.Max.X
}

func (c *chart) drawKey(y int) {
	x := c.height / 2
	for k, s := range styles {
		if !c.shown[k] {
			continue
		}
		from, to := pixelOf(image.Pt(x, y)), pixelOf(image.Pt(x+2*c.height, y))
		if kind(k) == passing {
			c.drawWaypoint(to.Sub(vector{3 * c.pen, 0}), white, 0.8*c.pen)
		} else {
			c.trace(s, []vector{from, to}, white, 0.8*c.pen)
		}
		x = c.write([]lettering.Span{{Text: s.name, Color: lettering.Quiet}}, image.Pt(int(to.X())+2, y), c.Rect.Max.X) + c.height/2
	}
	for _, key := range c.lodes {
		c.drawLode(key, pixelOf(image.Pt(x+c.height/2, y)), 2*c.pen)
		x = c.write([]lettering.Span{{Text: key.String(), Color: lettering.Quiet}}, image.Pt(x+c.height, y), c.Rect.Max.X) + c.height/2
	}
}

// drawScale returns where the scale bar and its text begin.
func (c *chart) drawScale(y int) int {
	metres := metric.RoundBelow(c.metresPerPixel() * float64(c.Rect.Dx()) / 6)
	right := pixelOf(image.Pt(c.Rect.Max.X-c.height, y))
	left, notch := right.Sub(vector{metres / c.metresPerPixel(), 0}), vector{0, 1.5 * c.pen}
	for _, s := range []segment{{left, right}, {left.Sub(notch), left.Add(notch)}, {right.Sub(notch), right.Add(notch)}} {
		c.stroke(s, 0.7*c.pen, white)
	}
	text := strconv.FormatFloat(metres, 'g', 3, 64) + " m"
	if metres >= 1000 {
		text = strconv.FormatFloat(metres/1000, 'g', 3, 64) + " km"
	}
	spans := []lettering.Span{{Text: text}}
	start := int(left.X()-c.pen) - lettering.Measure([][]lettering.Span{spans}, c.smallHeight()).X
	c.write(spans, image.Pt(start, y), c.Rect.Max.X)
	return start
}
