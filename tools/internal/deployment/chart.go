package deployment

import (
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

var (
	white = color.RGBA{255, 255, 255, 255}
	dark  = color.RGBA{12, 14, 18, 255}
	stone = color.RGBA{215, 212, 205, 255}
)

// chart is the picture of a plan, as it is being drawn.
type chart struct {
	canvas
	camera  render.Camera
	heights render.Heights // nil on flat ground
	height  int            // of a line of text
	pen     float64        // the width of an ordinary line
	shown   [kinds]bool
	lodes   []lodeKey // that are shown
	room    *room
	labels  []label
	tags    []tag
}

func newChart(ground *image.RGBA, camera render.Camera) *chart {
	size := ground.Rect.Size()
	height := lineHeight(size)
	return &chart{canvas: canvas{ground}, camera: camera, height: height, pen: float64(height) / 8, room: newRoom(fieldOf(size), height/2)}
}

func (c *chart) project(points ...vector) []vector {
	pixels := make([]vector, len(points))
	project := render.Camera.Project
	if c.heights != nil {
		project = c.heights.Project
	}
	for i, p := range points {
		pixels[i][0], pixels[i][1], _ = project(c.camera, c.Rect.Size(), metric.Point(p)) // from above, no ground is behind it
	}
	return pixels
}

// metresPerPixel measures over a kilometre, which rounding to millimetres cannot spoil.
func (c *chart) metresPerPixel() float64 {
	const span = 1000
	x, _, _ := c.camera.Project(c.Rect.Size(), metric.Point(metric.Metres(c.camera.Target).Add(vector{span, 0})))
	return span / (x - float64(c.Rect.Dx())/2)
}

// inkOf returns a nation's colour, made light enough to read on a dark plate and over its own units.
func inkOf(nation scenario.Nation) color.RGBA {
	const leastLuma, leastWhite = 0.6, 0.15
	c := lettering.ColorOf(nation)
	luma := (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
	if luma >= leastLuma {
		return mix(c, white, leastWhite)
	}
	return mix(c, white, max(leastWhite, (leastLuma-luma)/(1-luma)))
}

// outlineOf keeps a little way out from an army's units.
func (c *chart) outlineOf(a *army) []vector {
	return c.project(a.outline.corners(a.centre, 1.5*c.pen*c.metresPerPixel())...)
}

// drawArmy outlines an army that is not there to see, or too small to find.
func (c *chart) drawArmy(a *army) {
	outline := c.outlineOf(a)
	low, high := boundsOf(outline, 0)
	c.room.cover(low, high)
	switch {
	case a.Tick > 0:
		c.draw(entering, closed(outline), inkOf(a.nation), c.pen)
	case high.Sub(low).Len() < 1.5*float64(c.height):
		c.trace(style{width: 0.5}, closed(outline), inkOf(a.nation), c.pen)
	}
}

// drawObstacle outlines what the ground does not show until its tick has run.
func (c *chart) drawObstacle(order scenario.Order) {
	outline := c.project(vectorsOf(order.Outline)...)
	c.draw(blocking, closed(outline), stone, c.pen)
	if low, high := boundsOf(outline, 0); order.Tick > 0 {
		c.tags = append(c.tags, tag{[]lettering.Span{{Text: lettering.Moment(order.Tick), Color: stone}}, low.Add(high).Mul(0.5)})
	}
}

func (c *chart) drawZone(zone scenario.Zone) {
	outline := c.project(vectorsOf(zone.Outline)...)
	c.trace(style{width: 0.5}, closed(outline), stone, c.pen)
	low, high := boundsOf(outline, 0)
	c.tags = append(c.tags, tag{[]lettering.Span{{Text: lettering.Name(zone.Name), Color: stone}}, low.Add(high).Mul(0.5)})
}

func vectorsOf(points []navmesh.Point) (vectors []vector) {
	for _, p := range points {
		vectors = append(vectors, metric.Metres(p))
	}
	return vectors
}
