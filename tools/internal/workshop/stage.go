package workshop

import (
	"cmp"
	"image"
	"time"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/casting"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/skillstage"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// crowds are the numbers of casters to choose from.
var crowds = []int{1, 12, 60}

// castsOfStage is about as many as its targets stand.
const castsOfStage = 10

// stage is a world in which one skill is cast.
type stage struct {
	*hud.Game
	plan   *skillstage.Stage
	aim    casting.Aim
	period scenario.Tick // between the casts that are watched
	due    scenario.Tick // the next of those
	casts  int
}

func openStage(d *gpu.Device, w *Workshop, detail render.Options) (*stage, error) {
	const cooldown, linger, longest = 5, 24, 6 * scenario.TicksPerSecond
	casters, skill := crowds[w.crowd], w.skill
	plan, err := skillstage.New(&skill, skillstage.Options{Casters: casters, Player: true, Cooldown: cooldown, Ticks: scenario.MaxTicks})
	if err != nil {
		return nil, err
	}
	world, err := sim.Open(d, plan.Scenario)
	if err != nil {
		return nil, err
	}
	renderer, err := render.Open(world, detail)
	if err != nil {
		world.Close()
		return nil, err
	}
	g := &hud.Game{UI: w.u, Prefs: w.prefs, Pilot: pilot.New(world, w.prefs), Size: detail.Size, Nation: skillstage.Nation, World: world, Renderer: renderer}
	s := &stage{Game: g, plan: plan, aim: casting.Aim{Game: g, Skills: []*scenario.Skill{&skill}}, due: skillstage.FirstOrder}
	s.period = min(skill.LongestFlight()*scenario.Tick(2+skill.Recasts)/2+linger, longest)
	var ids bitmap.Bitmap
	for id := range uint32(casters) { // theirs is the first army
		ids.Set(id)
	}
	if g.Select(ids); g.Err() != nil {
		s.close()
		return nil, g.Err()
	}
	g.Picker().Mark(render.Marks{Bars: render.MarkHurt, Scale: w.u.Scale})
	return s, nil
}

func (s *stage) close() {
	s.Renderer.Close()
	s.World.Close()
}

func (s *stage) cast(order scenario.Order) {
	order.Tick, order.Army = s.World.Tick(), skillstage.Casters
	s.Fail(s.World.Submit(order))
	s.due = s.World.Tick() + s.period
}

// frame puts the middle of the stage in that of the room which the panels leave, and far enough off to fit there.
func (s *stage) frame(room ui.Rect) {
	const aspect = 1.5 // that the stage's own view allows for
	c, u := render.Camera(s.plan.View), s.UI
	c.Distance *= u.Screen.H / max(min(room.H, room.W/aspect), 1)
	x, y := u.PixelOf(room.Middle())
	if at, seen := c.Ground(s.Size, x, y); seen {
		c.Target.X, c.Target.Y = 2*c.Target.X-at.X, 2*c.Target.Y-at.Y
	}
	s.Pilot.Directed = c
}

// Due reports whether the stage is to be set anew.
func (w *Workshop) Due() bool {
	return !w.restage.IsZero() && !time.Now().Before(w.restage) && !w.sliding
}

// SetStage waits for the device. It returns only a failure of that, and shows any other.
func (w *Workshop) SetStage(d *gpu.Device, detail render.Options) error {
	old := w.stage
	next, err := openStage(d, w, detail)
	if w.Close(); err != nil {
		w.notice = ui.Line{Text: "It cannot be shown: " + account(err), Color: ui.Bad}
	} else if old != nil { // the player's camera stays where it is
		next.Pilot = old.Pilot
	}
	w.stage, w.restage = next, time.Time{}
	return d.Err()
}

// Close frees the stage. The next Due asks for another.
func (w *Workshop) Close() {
	if w.stage != nil {
		w.stage.close()
	}
	w.stage, w.restage = nil, time.Now()
}

// Stage returns its world and its camera, or a nil world while there is none.
func (w *Workshop) Stage() (*sim.World, render.Camera) {
	if w.stage == nil {
		return nil, render.Camera{}
	}
	return w.stage.World, w.stage.Pilot.Camera()
}

// Hear takes an event that Lay has left.
func (w *Workshop) Hear(e window.Event) {
	if w.stage != nil {
		w.stage.Pilot.Hear(e)
	}
}

// Step runs a tick of the stage, which must be set.
func (w *Workshop) Step() error {
	s := w.stage
	switch spent := w.watching && s.casts >= castsOfStage || s.World.Decided(); {
	case s.World.Tick() < s.due:
	case spent && w.restage.IsZero():
		w.askForStage()
	case !spent && w.watching:
		s.cast(scenario.Order{Action: scenario.CastAt, To: s.plan.Aim})
		s.casts++
	}
	return cmp.Or(s.Err(), s.World.Step())
}

// Draw lays out a frame by a function that calls Lay, and draws the stage, which must be set. It returns the picture and its size.
func (w *Workshop) Draw(shape window.Shape, lag float64, lay func()) (*gpu.Target, image.Point, error) {
	s := w.stage
	if shape.Size != s.Size && s.Renderer.Resize(shape.Size) == nil { // with no room for another size, it keeps this one
		s.Size = shape.Size
	}
	s.Lag, s.Pilot.Shape = lag, shape
	s.Pilot.Advance(time.Now())
	w.u.Resize(s.Size, w.prefs.Scale)
	s.frame(w.room)
	w.u.Lay(time.Now(), lay)
	if s.frame(w.room); s.Pilot.Moving() {
		w.u.WakeAt(w.u.Now)
	}
	err := s.Renderer.Draw(render.Frame{Camera: s.Pilot.Camera(), Lag: lag, Hurried: true})
	s.Watch()
	return s.Renderer.Target(), s.Size, cmp.Or(err, s.Err())
}
