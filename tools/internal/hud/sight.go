package hud

import (
	"image"
	"math"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	clickReach = 6 // points by which a click may miss a unit
	// A still cursor is looked under again after this many ticks. So is the selection surveyed, or sooner in a frame that had no tick.
	staleTicks = 8
)

// sight is what has been asked of one renderer's picker, and what it has answered.
type sight struct {
	renderer *render.Renderer
	picker   *render.Picker // nil after a failure
	frames   int
	watched  scenario.Tick // in the last of those

	survey   Query[render.Survey]
	surveyed scenario.Tick

	hover     Query[render.Picked]
	hovered   render.Picked
	hoveredAt ui.Point
	aim       aim // of the last hover that was asked for
	aimed     scenario.Tick

	trail trail
}

// aim is what decides the unit under the cursor, but for time. It is zero while that is off the world.
type aim struct {
	cursor ui.Point
	camera render.Camera
	size   image.Point
}

// trail is the last copy of the unit that is tracked, and the copies on their way.
type trail struct {
	id          scenario.UnitID
	begun       bool
	unit        render.Picked
	seen, asked scenario.Tick
	wanted      int // the last frame that asked for it
	coming      []Query[render.Picked]
}

// sight starts afresh with each renderer.
func (g *Game) sight() *sight {
	s := &g.Selection.sight
	if s.renderer != g.Renderer {
		picker, err := g.Renderer.Picker()
		g.Fail(err)
		*s = sight{renderer: g.Renderer, picker: picker, surveyed: g.World.Tick()}
		g.Selection.Survey = g.Survey(g.Selection.IDs)
	}
	return s
}

// Picker returns the renderer's, or nil if the game has failed for want of it.
func (g *Game) Picker() *render.Picker { return g.sight().picker }

func (g *Game) shown() render.Frame { return render.Frame{Camera: g.Pilot.Camera(), Lag: g.Lag} }

func (g *Game) touch(at ui.Point) func() (render.Picked, error) {
	x, y := g.UI.PixelOf(at)
	return g.Picker().At(g.shown(), x, y, clickReach*g.UI.Scale)
}

// Under waits for the device, and returns the unit or the building at a point of the screen.
func (g *Game) Under(at ui.Point) (unit render.Picked, ok bool) {
	if g.Picker() != nil {
		unit = await(g, g.touch(at))
	}
	return unit, unit.Stats != nil
}

// AnimalUnder waits for the device, and returns the animal, egg or carcass that the last frame showed at a point of the screen.
func (g *Game) AnimalUnder(at ui.Point) (sim.Animal, bool) {
	if g.Picker() == nil {
		return sim.Animal{}, false
	}
	x, y := g.UI.PixelOf(at)
	animal, ok, err := g.Picker().AnimalAt(x, y, clickReach*g.UI.Scale)
	g.Fail(err)
	return animal, ok
}

// Sift waits for the device, and returns the ids of the living that pass a sieve.
func (g *Game) Sift(sieve render.Sieve) bitmap.Bitmap {
	if g.Picker() == nil {
		return nil
	}
	ids, err := g.Picker().Find(g.shown(), sieve)
	g.Fail(err)
	return ids
}

// Survey waits for the device, and sums up the living among some ids.
func (g *Game) Survey(ids bitmap.Bitmap) render.Survey {
	if g.Picker() == nil {
		return render.Survey{}
	}
	return await(g, g.Picker().Survey(ids))
}

// Hovered is Under for the cursor, two frames late and without waiting. It finds nothing through a panel, or if the cursor has leapt since.
func (g *Game) Hovered() (unit render.Picked, ok bool) {
	const leap = 32 // points
	if s := g.sight(); g.UI.OverWorld() && s.hoveredAt.Around(leap).Has(g.UI.Cursor) {
		unit = s.hovered
	}
	return unit, unit.Stats != nil
}

// Track returns where a unit stands in this frame, and false once it is dead. It follows one unit
// at a time, and waits for the device only when that is another, or was not asked for in the last frames.
func (g *Game) Track(id scenario.UnitID) (navmesh.Point, bool) {
	s := g.sight()
	t, now := &s.trail, g.World.Tick()
	if !t.begun || t.id != id || s.frames > t.wanted+1 {
		for i := range t.coming {
			t.coming[i].Drop(g)
		}
		var ids bitmap.Bitmap
		ids.Set(uint32(id))
		*t = trail{id: id, begun: true, unit: g.Survey(ids).Unit, seen: now, asked: now}
	}
	t.wanted = s.frames
	seconds, size := (float64(now-t.seen)-g.Lag)/scenario.TicksPerSecond, g.Scenario().Map.Size
	along := func(from, speed, side navmesh.Length) navmesh.Length {
		return navmesh.Length(min(max(float64(from)+math.Round(float64(speed)*seconds), 0), float64(side-1)))
	}
	return navmesh.Point{X: along(t.unit.Position.X, t.unit.Velocity.X, size.X), Y: along(t.unit.Position.Y, t.unit.Velocity.Y, size.Y)}, t.unit.Stats != nil
}

// Heed reads the answers that have come, before a frame is laid out. While more are due it asks for frames, as a paused game has none.
func (g *Game) Heed() {
	s := g.sight()
	s.survey.Read(g, &g.Selection.Survey)
	if s.hover.Read(g, &s.hovered) {
		s.hoveredAt = s.aim.cursor
	}
	t := &s.trail
	for len(t.coming) > 0 && t.coming[0].Read(g, &t.unit) {
		t.seen, t.coming = t.coming[0].tick, t.coming[1:]
	}
	if g.aim() == (aim{}) {
		s.hovered, s.aim = render.Picked{}, aim{}
	}
	if s.survey.Open() || s.hover.Open() || len(t.coming) > 0 || g.surveyIsDue() || g.hoverIsDue() {
		g.UI.WakeAt(g.UI.Now)
	}
}

func (g *Game) aim() aim {
	if !g.UI.OverWorld() {
		return aim{}
	}
	return aim{g.UI.Cursor, g.Pilot.Camera(), g.Size}
}

func (g *Game) surveyIsDue() bool {
	return len(g.Selection.IDs) > 0 && g.sight().surveyed != g.World.Tick()
}

func (g *Game) hoverIsDue() bool {
	s, now := g.sight(), g.aim()
	return now != aim{} && (now != s.aim || g.World.Tick() >= s.aimed+staleTicks)
}

// Watch asks the device, once in each frame, for what has grown old. It searches all units for at most one thing.
func (g *Game) Watch() {
	s, now := g.sight(), g.World.Tick()
	switch {
	case s.picker == nil:
		return
	case !s.hover.Open() && g.hoverIsDue():
		s.hover.Ask(g, g.touch(g.UI.Cursor))
		s.aim, s.aimed = g.aim(), now
	case !s.survey.Open() && g.surveyIsDue() && (now == s.watched || now >= s.surveyed+staleTicks):
		s.survey.Ask(g, s.picker.Survey(g.Selection.IDs))
		s.surveyed = now
	}
	if t := &s.trail; t.wanted == s.frames && t.unit.Stats != nil && t.asked != now {
		t.coming, t.asked = append(t.coming, Query[render.Picked]{s.picker.Again(t.unit), s.frames, now}), now
	}
	s.frames, s.watched = s.frames+1, now
}
