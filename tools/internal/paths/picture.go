package paths

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

var layers = []string{"costs", "regions", "field", "routes"}

// Layers returns what a picture can show.
func Layers() []string { return slices.Clone(layers) }

var (
	plainColor   = color.RGBA{236, 234, 224, 255}
	blockedColor = color.RGBA{52, 54, 62, 255}
	dearColor    = color.RGBA{120, 78, 30, 255}
	cheapColor   = color.RGBA{70, 130, 220, 255}
	nearColor    = color.RGBA{255, 196, 30, 255}
	farColor     = color.RGBA{20, 170, 160, 255}
	routeColor   = color.RGBA{210, 30, 45, 255}
	startColor   = color.RGBA{20, 140, 50, 255}
	goalColor    = color.RGBA{30, 60, 220, 255}
)

// bandPixels is the width of a band of the field on plain ground.
const bandPixels = 14

// picture is a map seen from above.
type picture struct {
	*image.RGBA
	pixel float64 // its side, in millimetres
}

func (j job) draw(tracer *navmesh.Tracer, routes []navmesh.Route, plan Plan) (image.Image, error) {
	size := j.layout.Size
	p := picture{pixel: max(float64(size.X)/float64(plan.Size.X), float64(size.Y)/float64(plan.Size.Y))}
	pixels := func(l navmesh.Length) int { return max(int(math.Round(float64(l)/p.pixel)), 1) }
	p.RGBA = image.NewRGBA(image.Rect(0, 0, pixels(size.X), pixels(size.Y)))
	shows := func(layer string) bool { return slices.Contains(plan.Layers, layer) }

	p.paint(func(at navmesh.Point, _ color.RGBA) color.RGBA {
		return groundColor(j.chart.CostAt(at), shows("costs"))
	})
	if shows("regions") {
		p.paint(func(at navmesh.Point, under color.RGBA) color.RGBA { return regionColor(j.chart.Region(at), under) })
	}
	if shows("field") && len(routes) > 0 {
		longest := slices.MaxFunc(routes, func(a, b navmesh.Route) int { return cmp.Compare(a.Length, b.Length) })
		effortAt, err := tracer.Field(navmesh.Trip{From: longest.Points[0], To: longest.Points[len(longest.Points)-1]})
		if err != nil {
			return nil, err
		}
		band := max(bandPixels*p.pixel, 2*float64(j.layout.Cell))
		p.paint(func(at navmesh.Point, under color.RGBA) color.RGBA {
			return fieldColor(float64(effortAt(at)), float64(longest.Effort), band, under)
		})
	}
	if shows("routes") {
		p.drawRoutes(routes)
	}
	return p.RGBA, nil
}

func groundColor(cost float64, showCost bool) color.RGBA {
	switch {
	case cost == 0:
		return blockedColor
	case !showCost:
		return plainColor
	case cost < 1:
		return mix(plainColor, cheapColor, 1.5*(1-cost))
	}
	return mix(plainColor, dearColor, 1-1/cost)
}

func regionColor(region int, under color.RGBA) color.RGBA {
	if region < 0 {
		return under
	}
	tint := uint32(region+1) * 0x9E3779B1
	return mix(under, color.RGBA{uint8(tint >> 24), uint8(tint >> 16), uint8(tint >> 8), 255}, 0.4)
}

func fieldColor(effort, farthest, band float64, under color.RGBA) color.RGBA {
	if effort < 0 {
		return under
	}
	return mix(under, mix(nearColor, farColor, effort/(farthest+1)), 0.2+0.25*float64(int(effort/band)%2))
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*min(max(share, 0), 1)) }
	return color.RGBA{blend(a.R, b.R), blend(a.G, b.G), blend(a.B, b.B), 255}
}

// paint recolours each pixel by the ground at its centre.
func (p picture) paint(colorOf func(at navmesh.Point, under color.RGBA) color.RGBA) {
	centre := func(i int) navmesh.Length { return navmesh.Length((float64(i) + 0.5) * p.pixel) }
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			p.SetRGBA(x, y, colorOf(navmesh.Point{X: centre(x), Y: centre(y)}, p.RGBAAt(x, y)))
		}
	}
}

func (p picture) drawRoutes(routes []navmesh.Route) {
	const lineRadius, endRadius = 0.9, 4
	for _, route := range routes {
		for i := 1; i < len(route.Points); i++ {
			p.stroke(route.Points[i-1], route.Points[i], lineRadius, routeColor)
		}
	}
	for _, route := range routes {
		start, goal := route.Points[0], route.Points[len(route.Points)-1]
		p.stroke(start, start, endRadius, startColor)
		p.stroke(goal, goal, endRadius, goalColor)
	}
}

// stroke draws a line as a row of discs, whose radius is in pixels.
func (p picture) stroke(from, to navmesh.Point, radius float64, ink color.RGBA) {
	steps := math.Ceil(float64(from.DistanceTo(to))/p.pixel) + 1
	for step := range int(steps) + 1 {
		along := func(a, b navmesh.Length) float64 { return (float64(a) + float64(b-a)*float64(step)/steps) / p.pixel }
		cx, cy := along(from.X, to.X), along(from.Y, to.Y)
		for y := int(cy - radius - 1); y <= int(cy+radius+1); y++ {
			for x := int(cx - radius - 1); x <= int(cx+radius+1); x++ {
				p.SetRGBA(x, y, mix(p.RGBAAt(x, y), ink, radius+0.5-math.Hypot(float64(x)+0.5-cx, float64(y)+0.5-cy)))
			}
		}
	}
}
