package maps

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// canvas is one of the device's maps.
type canvas struct {
	*render.Map
	chosen int // the version of the selection that it picks out
}

// canvasAt makes those that are missing, and returns nil after a failure.
func (p *part) canvasAt(index int) *canvas {
	for len(p.canvases) <= index {
		drawing, err := p.Renderer.NewMap()
		if p.Fail(err); err != nil {
			return nil
		}
		p.canvases = append(p.canvases, &canvas{drawing, -1})
	}
	return p.canvases[index]
}

// rounded returns a distance east as one within the ground's width.
func (v view) rounded(x float64) float64 { return x - math.Floor(x/v.size.X())*v.size.X() }

// nearest returns the copy of a place that is nearest to the middle.
func (v view) nearest(place mgl64.Vec2) mgl64.Vec2 {
	if v.wraps {
		place[0] = v.centre.X() + math.Remainder(place.X()-v.centre.X(), v.size.X())
	}
	return place
}

// copies returns a view for each time that the ground shows, from the left, and with a margin one more to each side.
func (v view) copies(margin bool) []view {
	if !v.wraps {
		return []view{v}
	}
	const most = 64 // of a ribbon of ground, beyond which the sides are left empty
	width, reach := v.size.X(), min(v.area.W*v.scale, most*v.size.X())/2
	first, last := math.Floor((v.centre.X()-reach)/width), math.Floor((v.centre.X()+reach)/width)
	if margin {
		first, last = first-1, last+1
	}
	var all []view
	for turn := first; turn <= last; turn++ {
		one := v
		one.centre[0], one.wraps = v.centre.X()-turn*width, false
		all = append(all, one)
	}
	return all
}

// showCopies is show for a view with north up, which may wrap. Each copy is drawn on its own strip of whole
// pixels. Those at the two ends keep a canvas each, and all between are alike.
func (p *part) showCopies(v view, boldness float64) {
	if !v.wraps {
		p.show(p.canvasAt(0), v, boldness)
		return
	}
	copies := v.copies(false)
	for i, one := range copies {
		edge := func(metres float64) float64 {
			return math.Round((v.area.Middle().X+(metres-one.centre.X())/v.scale)*p.UI.Scale) / p.UI.Scale
		}
		strip := ui.Rect{X: edge(0), Y: v.area.Y, W: edge(v.size.X()) - edge(0), H: v.area.H}.Overlap(v.area)
		one.centre, one.area = one.metresAt(strip.Middle()), strip
		index := min(i, 1)
		if i > 0 && i < len(copies)-1 {
			index = 2
		}
		p.show(p.canvasAt(index), one, boldness)
	}
}
