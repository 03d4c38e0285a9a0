package render

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/chart"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// MapView is what a map shows, and where.
type MapView struct {
	Area     image.Rectangle // of the frame, in pixels
	Centre   navmesh.Point   // shows in the middle of that
	Scale    float64         // metres in a pixel
	Bearing  float64         // that is up, in degrees clockwise from north
	Boldness float64         // pixels in the thinnest line, from which dots take their size
	Hidden   uint32          // a bit for each nation whose units, buildings and provinces are left out
}

// Map draws the world from above on a part of a renderer's frames. It keeps what it last showed, so
// each view that is on the screen at once needs a map of its own. No cost grows with the ground's area.
type Map struct {
	renderer *Renderer
	set      *gpu.Set
	painter  *chart.Painter
}

// NewMap returns one that must be closed.
func (r *Renderer) NewMap() (*Map, error) {
	buffers, slots := r.world.Buffers()
	set := r.world.Device().NewSet(buffers)
	set.Macros = shortcuts(r.world.Scenario())
	m := &Map{renderer: r, set: set, painter: chart.New(set, r.world, slots)}
	if err := set.Err(); err != nil {
		set.Close()
		return nil, fmt.Errorf("drawing the map: %w", err)
	}
	return m, nil
}

// Choose has later frames pick out the units and buildings that have these ids.
func (m *Map) Choose(ids bitmap.Bitmap) error { return m.painter.Choose(ids) }

// Draw queues a view over the renderer's last frame. Units are taken in turns, and so may be up to eight frames old.
func (m *Map) Draw(v MapView) error {
	if !(v.Scale > 0 && v.Boldness > 0) || math.IsInf(v.Scale+v.Boldness+v.Bearing, 0) || math.IsNaN(v.Bearing) {
		return fmt.Errorf("a map's scale, %v, and boldness, %v, must be above 0, and its bearing, %v, a number", v.Scale, v.Boldness, v.Bearing)
	}
	if v.Area.Empty() {
		return nil
	}
	return m.painter.Draw(m.renderer.target, m.renderer.options.Size, chart.View(v), m.renderer.hurried)
}

// Behind reports whether drawing again would bring the units nearer to the world's present tick, or sharpen
// ground that was drawn over a hurried frame.
func (m *Map) Behind() bool { return m.painter.Behind() }

// TreeColor returns that in which it shows the trees of one of the economy's resources. A deposit has its resource's own.
func (m *Map) TreeColor(id scenario.ResourceID) color.NRGBA {
	return chart.Leaves(m.renderer.world.Scenario().Economy, id)
}

// Close frees it.
func (m *Map) Close() { m.set.Close() }
