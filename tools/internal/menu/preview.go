package menu

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/overview"
)

var stone = color.RGBA{196, 192, 180, 255}

// sketch is a map from above, drawn with no device.
type sketch struct {
	*image.RGBA
	scale float64 // pixels to a navmesh.Length
}

// preview draws the ground, and where the armies start.
func preview(s *scenario.Scenario) *image.RGBA {
	const side = 560
	size := s.Map.Size
	k := sketch{scale: side / float64(max(size.X, size.Y))}
	k.RGBA = image.NewRGBA(image.Rect(0, 0, max(int(float64(size.X)*k.scale), 1), max(int(float64(size.Y)*k.scale), 1)))
	k.ground(s.Map)
	if s.Economy != nil {
		for _, lode := range s.Economy.Lodes {
			switch {
			case lode.Tree && s.Map.Landscape != nil && s.Map.Landscape.Forest > 0: // the ground shows its woods
			case lode.Tree:
				k.dot(lode.At, 1.8, color.RGBA{40, 78, 40, 255})
			default:
				k.dot(lode.At, 2.5, color.RGBA{70, 66, 62, 255})
			}
		}
	}
	for i := range s.Armies {
		k.army(s, &s.Armies[i])
	}
	return k.RGBA
}

func (k sketch) ground(m navmesh.Layout) {
	terrains, columns := m.AllTerrains(), m.Columns()
	if m.Landscape != nil {
		copy(k.Pix, overview.Picture(m, k.Rect.Size()).Pix)
	}
	cell := func(x, y float64) uint32 { return uint32(int(y*float64(m.Rows()))*columns + int(x*float64(columns))) }
	k.each(func(x, y float64) (color.RGBA, bool) {
		c, flooded := shaded(terrains[navmesh.Plain].Color, m.Heightmap, x, y)
		if flooded || m.Flooded.Contains(cell(x, y)) {
			return terrains[navmesh.OpenWater].Color, true
		}
		return c, m.Landscape == nil
	})
	for _, paint := range m.Paints {
		c, stencil := terrains[paint.Terrain].Color, paint.Stencil
		if stencil == nil {
			k.polygon(paint.Outline, c)
			continue
		}
		k.each(func(x, y float64) (color.RGBA, bool) {
			return c, stencil.Marked.Contains(uint32(int(y*float64(stencil.Height))*stencil.Width + int(x*float64(stencil.Width))))
		})
	}
	k.each(func(x, y float64) (color.RGBA, bool) { return stone, m.Blocked.Contains(cell(x, y)) })
	for _, wall := range m.Walls {
		k.polygon(wall.Polygon(), stone)
	}
	for _, wall := range m.SlantedWalls {
		k.polygon(wall, stone)
	}
}

// shaded makes high ground lighter.
func shaded(c color.RGBA, h *navmesh.Heightmap, x, y float64) (_ color.RGBA, flooded bool) {
	if h == nil {
		return c, false
	}
	share := float64(h.Shades[int(y*float64(h.Height))*h.Width+int(x*float64(h.Width))]) / math.MaxUint16
	lit := func(v uint8) uint8 { return uint8(min(float64(v)*(0.7+0.8*share), 255)) }
	return color.RGBA{lit(c.R), lit(c.G), lit(c.B), 255}, h.HasSea && float64(h.Black)+share*float64(h.White-h.Black) < float64(h.SeaLevel)
}

// each sets the pixels that a function gives a colour, by their shares of the way across and down.
func (k sketch) each(colorAt func(x, y float64) (color.RGBA, bool)) {
	size := k.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			if c, ok := colorAt((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y)); ok {
				k.SetRGBA(x, y, c)
			}
		}
	}
}

func (k sketch) polygon(outline navmesh.Polygon, c color.Color) {
	var box image.Rectangle
	for _, p := range outline {
		x, y := int(float64(p.X)*k.scale), int(float64(p.Y)*k.scale)
		box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	if box = box.Intersect(k.Rect); box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	to := r.MoveTo
	for _, p := range outline {
		to(float32(float64(p.X)*k.scale)-float32(box.Min.X), float32(float64(p.Y)*k.scale)-float32(box.Min.Y))
		to = r.LineTo
	}
	r.ClosePath()
	r.Draw(k.RGBA, box, image.NewUniform(c), image.Point{})
}

// dot has a radius in pixels.
func (k sketch) dot(at navmesh.Point, radius float64, c color.Color) {
	outline := make(navmesh.Polygon, 24)
	for i := range outline {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(len(outline)))
		outline[i] = navmesh.Point{X: at.X + navmesh.Length(x*radius/k.scale), Y: at.Y + navmesh.Length(y*radius/k.scale)}
	}
	k.polygon(outline, c)
}

func (k sketch) army(s *scenario.Scenario, army *scenario.Army) {
	c, rim := colorOf(s.Nations[army.Nation]), color.NRGBA{A: 150}
	if army.Tick > 0 {
		c.A, rim.A = 110, 0
	}
	radius, places := float64(s.Types[army.Type].Radius)*k.scale, army.Starts
	if places == nil && army.Count > 0 {
		radius, places = radius*1.3*math.Sqrt(float64(army.Count)), []navmesh.Point{army.At}
	}
	const leastRadius, mostDots = 5, 16
	for _, at := range places {
		if len(places) <= mostDots {
			k.dot(at, max(radius, leastRadius)+1.5, rim)
			k.dot(at, max(radius, leastRadius), c)
			continue
		}
		x, y := int(float64(at.X)*k.scale), int(float64(at.Y)*k.scale)
		draw.Draw(k.RGBA, image.Rect(x-1, y-1, x+1, y+1), image.NewUniform(c), image.Point{}, draw.Over)
	}
}
