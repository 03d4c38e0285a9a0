package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/fauna"
	"github.com/myriad-sim/myriad/render/internal/figures"
	"github.com/myriad-sim/myriad/render/internal/ground"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/panels"
	"github.com/myriad-sim/myriad/render/internal/particles"
	"github.com/myriad-sim/myriad/render/internal/props"
	"github.com/myriad-sim/myriad/render/internal/sky"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/render/internal/walls"
	"github.com/myriad-sim/myriad/render/internal/wild"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Options are what a renderer keeps from frame to frame.
type Options struct {
	Size    image.Point // in pixels
	Samples int         // in each pixel, to smooth edges: 1 for none and a plainer sky, and 0 for 4
	// VertexBudget, unless it is 0, brings the levels of detail nearer until a frame has about that many
	// vertices, or they are five times as near.
	VertexBudget int
}

// Frame is what to draw.
type Frame struct {
	Camera Camera
	// Lag is how far before the world's present tick the frame lies, from 0 to 1 tick.
	Lag    float64
	Panels []Panel
	// Hurried bounds the ground that is sampled for the frame, as a window needs. What is lacking is drawn
	// coarser, and Renderer.Behind tells so. Any other frame is the same whatever was drawn before it.
	Hurried bool
}

// Panel is a picture to lay over a frame. It is sent to the device once, so it must not change.
type Panel struct {
	Picture *image.RGBA
	At      image.Point // of its top left corner
}

// Renderer draws one world. It belongs to the goroutine of the world's device.
type Renderer struct {
	world    *sim.World
	options  Options
	warnings []string
	allGrass bool // until an obstacle comes
	set      *gpu.Set
	target   *gpu.Target
	view     *twin.View
	viewing  *gpu.Buffer
	shown    Camera // in the last frame; zero before the first

	heights   lens.Heights  // nil on flat ground
	hills     *ground.Hills // likewise
	hurried   bool          // the last frame was
	ground    *ground.Painter
	sky       *sky.Painter // nil if the scenario has none
	walls     *walls.Painter
	figures   *figures.Painter // nil with no armies
	props     *props.Painter   // nil with no economy, on ground that is not generated
	fauna     *fauna.Painter   // nil with no wildlife
	particles *particles.Painter
	panels    *panels.Painter

	picker  *Picker // nil until it is asked for
	picking *gpu.Set
}

// Open returns a renderer. A size beyond the device's is gpu.ErrNoRoom, and a model that cannot be used is scenario.Faults.
func Open(world *sim.World, options Options) (*Renderer, error) {
	if options.Samples < 0 || options.VertexBudget < 0 {
		return nil, fmt.Errorf("%d samples and a budget of %d vertices: neither may be negative", options.Samples, options.VertexBudget)
	}
	s := world.Scenario()
	buffers, slots := world.Buffers()
	set := world.Device().NewSet(buffers)
	r := &Renderer{world: world, options: options, allGrass: isAllGrass(s), heights: heightsOf(world), set: set, view: &twin.View{Slots: uint32(slots)}}
	if err := r.Resize(options.Size); err != nil {
		return nil, err
	}
	r.viewing = set.Buffer("view", twin.SizeOfView)
	set.Macros = shortcuts(s)
	if s.Sky != nil && options.Samples == 1 {
		set.Macros = append(set.Macros, "PLAIN_SKY 1")
	}
	if s.Economy == nil {
		set.Buffers["burdens"] = set.Buffers["badges"] // shaders are bound to it, though they never read it
	}
	var wilds props.Wilds
	if s.Map.HasRelief() {
		r.hills = ground.NewHills(set, s.Map, world.Scenery())
		wilds = props.Wilds{Country: world.Scenery().Country(), Book: r.hills.Book()}
	}
	r.particles = particles.New(set, s, slots)
	set.Macros = append(set.Macros, r.particles.Macros()...)
	r.ground, r.walls, r.panels = ground.New(set, r.hills), walls.New(set, s.Map), panels.New(set)
	if s.Sky != nil {
		r.sky = sky.New(set, s.Sky, ground.Noise(), options.Samples == 1)
	}
	cast, err := figures.NewCast(s.Types)
	budget := options.VertexBudget
	if len(s.Armies) > 0 && wild.Slots(s.Wildlife) > 0 {
		budget -= budget / 2 // for each of them
	}
	var posed *gpu.Buffer
	if len(cast.Models) > 0 {
		r.figures, r.warnings = figures.New(set, s, cast, slots, budget), cast.Warnings
		posed = r.figures.Posed()
	}
	if s.Economy != nil || wilds.Country != nil {
		r.props = props.New(set, s, posed, wilds)
	}
	failure := set.Err()
	if s.Wildlife != nil && err == nil && failure == nil {
		if cast, err = figures.NewCast(figures.Bodies(s.Wildlife)); err == nil {
			r.fauna, r.warnings = fauna.New(set, s.Wildlife, cast, budget), appendNew(r.warnings, cast.Warnings)
			failure = r.fauna.Err()
		}
	}
	if err == nil && failure != nil {
		if err = fmt.Errorf("drawing the battle: %w", failure); errors.Is(err, gpu.ErrNoRoom) {
			err = errors.New(err.Error()) // as ErrNoRoom would blame the size
		}
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Warnings lists what the models lack, and tells if any frame so far had too little room for its
// particles. Once one has been drawn, it waits for the device.
func (r *Renderer) Warnings() []string { return slices.Concat(r.warnings, r.particles.Warnings()) }

// Resize changes the size of later frames. After an error it is as it was.
func (r *Renderer) Resize(size image.Point) error {
	target, err := r.world.Device().NewTarget("frame", size.X, size.Y, cmp.Or(r.options.Samples, 4))
	if err != nil {
		return err
	}
	if r.target != nil {
		r.target.Close()
	}
	r.target, r.options.Size = target, size
	return nil
}

// haze is the colour of the horizon with no sky, as the shaders have it.
var haze = color.RGBA{R: 196, G: 212, B: 224, A: 255}

func (r *Renderer) horizon() color.RGBA {
	if r.sky != nil {
		return r.sky.Horizon()
	}
	return haze
}

func (f Frame) check() error {
	switch c := f.Camera; {
	case !(c.Distance > 0) || math.IsInf(c.Distance, 0):
		return fmt.Errorf("the camera's distance, %v m, is not above 0", c.Distance)
	case !(c.Pitch > 0 && c.Pitch <= 90):
		return fmt.Errorf("the camera's pitch, %v degrees, is not above 0 and up to 90", c.Pitch)
	case !(c.Field >= 0 && c.Field < 180) || math.IsNaN(c.Bearing) || math.IsInf(c.Bearing, 0):
		return fmt.Errorf("the camera's field, %v degrees, is not from 0 to under 180, or its bearing, %v, is no number", c.Field, c.Bearing)
	case !(f.Lag >= 0 && f.Lag <= 1):
		return fmt.Errorf("a lag of %v is not from 0 to 1 tick", f.Lag)
	}
	return nil
}

// Draw queues a frame. Its cost in Go, and its number of draws, do not depend on the number of units.
func (r *Renderer) Draw(f Frame) error {
	if err := f.check(); err != nil {
		return err
	}
	l, slots := r.heights.Lens(scenario.Viewpoint(f.Camera), r.options.Size), r.view.Slots
	*r.view = l.View()
	r.view.Tick, r.view.Lag, r.view.Slots, r.view.Samples = uint32(r.world.Tick()), float32(f.Lag), slots, uint32(r.target.Samples())
	if err := r.survey(l, f.Hurried); err != nil {
		return err
	}
	if r.sky != nil {
		r.sky.Prepare(r.view, l, r.world.Weather())
	}
	r.viewing.Write(0, gpu.BytesOf(r.view))
	r.shown = f.Camera
	r.drawField(l)
	defer r.panels.Sweep()
	for _, panel := range f.Panels {
		if err := r.panels.Draw(r.target, panel.Picture, panel.At); err != nil {
			return err
		}
	}
	return r.world.Device().Err()
}

// survey samples the ground that a lens sees.
func (r *Renderer) survey(l lens.Lens, hurried bool) error {
	if r.hills == nil {
		return nil
	}
	r.view.Roughness, r.hurried = ground.Roughness, hurried
	if err := r.hills.Prepare(l, hurried); err != nil || r.props == nil {
		return err
	}
	return r.props.Survey(l, hurried)
}

// Behind reports whether the last frame was hurried, and drawing it again would show more of the ground.
func (r *Renderer) Behind() bool {
	return r.hills != nil && r.hills.Book().Behind() || r.props != nil && r.props.Behind()
}

// drawField lays the shadows on the ground before anything stands on it, so that only hills can hide them.
func (r *Renderer) drawField(l lens.Lens) {
	changes := r.world.GroundChanges()
	allGrass := r.allGrass && changes == 0
	shadows := gpu.Shade
	if r.heights != nil {
		shadows = gpu.Draped
	}
	if r.figures != nil {
		r.figures.Prepare()
	}
	if r.props != nil {
		r.props.Prepare(int(r.view.Slots))
	}
	if r.fauna != nil {
		r.fauna.Prepare(l, *r.view)
	}
	r.particles.Prepare(r.view)
	if !allGrass {
		r.walls.Prepare(l.Target, changes)
	}
	r.target.Clear(r.horizon())
	r.ground.DrawGround(r.target, allGrass)
	if r.fauna != nil {
		r.fauna.DrawUnderfoot(r.target, shadows)
	}
	if r.figures != nil {
		r.figures.DrawShadows(r.target, shadows)
	}
	if r.props != nil {
		r.props.DrawShadows(r.target, shadows)
	}
	if !allGrass {
		r.walls.DrawShadows(r.target, shadows)
		r.walls.Draw(r.target)
	}
	if r.figures != nil {
		r.figures.Draw(r.target)
	}
	if r.props != nil {
		r.props.Draw(r.target)
	}
	if r.fauna != nil {
		r.fauna.Draw(r.target)
	}
	if l.SeesSky() && r.sky != nil {
		r.sky.Draw(r.target)
	} else if l.SeesSky() {
		r.ground.DrawSky(r.target)
	}
	r.particles.Draw(r.target)
	if r.sky != nil {
		r.sky.DrawRain(r.target)
	}
	if r.figures != nil {
		r.figures.DrawBars(r.target)
	}
}

// Target returns the last frame, with its depth, to draw more on. Resize replaces it.
func (r *Renderer) Target() *gpu.Target { return r.target }

// Picture waits for the device, and returns the last frame.
func (r *Renderer) Picture() (*image.RGBA, error) { return r.target.Image() }

// Present queues a copy of the last frame to the window that the device was opened on.
func (r *Renderer) Present() { r.target.Present() }

// Close frees what the renderer created, and leaves the world open.
func (r *Renderer) Close() {
	r.panels.Sweep()
	if r.picking != nil {
		r.picking.Close()
	}
	if r.fauna != nil {
		r.fauna.Close()
	}
	r.set.Close()
	r.target.Close()
}
