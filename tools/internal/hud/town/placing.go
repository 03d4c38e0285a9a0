package town

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	turnStep, dragStep = 15, 5 // degrees
	longestLine        = 40    // fences
	opacity            = 0.72
)

var valid, invalid = color.NRGBA{150, 255, 210, 255}, color.NRGBA{255, 70, 60, 255}

// placing is the tool that puts a building down.
type placing struct {
	*part
	offer sim.Offer

	held, dragged bool
	down          ui.Point // where the button went

	wish  wish
	plots []sim.Placement // for that; one that is refused lies where it was wished for
}

// wish is all that decides the plots, which are dear to find.
type wish struct {
	from, to navmesh.Point // the same, but for a line
	facing   scenario.Bearing
	second   scenario.Tick
	orders   int // pending, and buildings
}

// Work implements hud.Tool.
func (t *placing) Work() {
	u := t.UI
	t.look(t.Nation)
	if t.Pressed(prefs.TurnSiteLeft) {
		t.turn(-1)
	} else if t.Pressed(prefs.TurnSiteRight) {
		t.turn(1)
	}
	e, heard := u.World()
	if heard && e.Kind == window.Scrolled && (e.Chord || e.Alt) && e.Notches != 0 {
		t.turn(scenario.Bearing(math.Copysign(1, -e.Notches)))
		u.Take()
	}
	t.aim()
	if heard && t.hear(e) {
		u.Take()
	}
	for _, plot := range t.plots {
		t.outline(plot)
	}
	t.explain()
}

func (t *placing) turn(steps scenario.Bearing) { t.facing = (t.facing + steps*turnStep + 360) % 360 }

func (t *placing) isFence() bool { return t.offer.Type.Is("fence") }

// hear reports whether an event was the tool's.
func (t *placing) hear(e window.Event) bool {
	switch {
	case e.Key == window.RightButton:
		if e.Kind == window.Released {
			t.Tool = nil
		}
	case e.Key == window.LeftButton && e.Kind == window.Pressed:
		t.held, t.dragged, t.down = t.plots != nil, false, t.UI.Cursor
	case e.Key == window.LeftButton && e.Kind == window.Released && t.held:
		if t.held, t.dragged = false, false; t.build() && !e.Shift {
			t.Tool = nil
		}
	default:
		return e.Kind == window.Dragged && t.held
	}
	return true
}

// aim follows the cursor. While the button is held the building stays, and turns to face it, or a line runs to it.
func (t *placing) aim() {
	u := t.UI
	at, ok := t.GroundAt(u.Cursor)
	if !t.held && (!ok || !u.OverWorld()) {
		t.plots = nil
		return
	}
	w := wish{from: t.wish.from, to: t.wish.from, second: t.view.tick / scenario.TicksPerSecond, orders: len(t.pending) + len(t.view.town)}
	switch t.dragged = t.dragged || t.held && t.down.DistanceTo(u.Cursor) > 2*slack; {
	case !t.held:
		w.from = wholeMetres(at)
		w.to = w.from
	case !ok:
		return
	case t.dragged && t.isFence():
		w.to = wholeMetres(at)
		t.facing = (bearingOf(w.from, w.to) + 90) % 360
	case t.dragged:
		t.facing = bearingOf(w.from, at)
	}
	if w.facing = t.facing; w == t.wish && t.plots != nil {
		return
	}
	if t.wish = w; w.from == w.to {
		t.plots = []sim.Placement{t.plotAt(w.from)}
	} else {
		t.plots = t.line()
	}
}

func wholeMetres(p navmesh.Point) navmesh.Point {
	const half = navmesh.Metre / 2
	return navmesh.Point{X: (p.X + half) / navmesh.Metre * navmesh.Metre, Y: (p.Y + half) / navmesh.Metre * navmesh.Metre}
}

func bearingOf(from, to navmesh.Point) scenario.Bearing {
	degrees := mgl64.RadToDeg(math.Atan2(float64(to.X-from.X), float64(from.Y-to.Y)))
	return (scenario.Bearing(math.Round(degrees/dragStep))*dragStep + 360) % 360
}

// beside returns the point of the map that is nearest to one so many metres ahead of another, and to its right.
func (t *placing) beside(p navmesh.Point, ahead, right float64) navmesh.Point {
	east, north := math.Sincos(mgl64.DegToRad(float64(t.facing)))
	at, size := metric.Metres(p).Add(mgl64.Vec2{east*ahead + north*right, east*right - north*ahead}), metric.Metres(t.Scenario().Map.Size)
	return metric.Point(mgl64.Vec2{mgl64.Clamp(at.X(), 0, size.X()), mgl64.Clamp(at.Y(), 0, size.Y())})
}

func (t *placing) orderAt(at navmesh.Point) scenario.Order {
	return scenario.Order{Action: scenario.Build, Unit: t.offer.Name, Near: &at, Formation: scenario.Formation{Facing: new(t.facing)}}
}

// plotAt returns what would come of an order for a point, after those that are pending.
func (t *placing) plotAt(at navmesh.Point) sim.Placement {
	at = t.beside(at, 0, 0)
	plots := t.World.Placements(t.Nation, append(slices.Clip(t.view.founding), t.orderAt(at))...)
	plot := plots[len(plots)-1]
	if plot.Refusal != "" {
		plot.At = at
	}
	return plot
}

// line lays fences end to end. It steps over what is in their way, by as far as one would have slid.
func (t *placing) line() (plots []sim.Placement) {
	const least, mostTries = 0.25, 4 * longestLine
	width, length := t.offer.Type.Structure.Width.Metres(), t.wish.from.DistanceTo(t.wish.to).Metres()
	for gone, tries := 0.0, 0; gone < length && len(plots) < longestLine && tries < mostTries; tries++ {
		at := t.beside(t.wish.from, 0, -gone-width/2)
		plot := t.plotAt(at)
		if plot.At != at {
			gone += max(at.DistanceTo(plot.At).Metres()-1, least)
			continue
		}
		if good, short := t.lacks(t.offer.Cost, len(plots)+1); short {
			plot.Refusal = "not enough " + t.economy.Resources[good].Name + " for all of them"
		} else if plot.Refusal != "" {
			return append(plots, plot)
		}
		plots, gone = append(plots, plot), gone+width
	}
	if plots == nil {
		return []sim.Placement{{At: t.wish.from, Refusal: "there is no free ground along the line"}}
	}
	return plots
}

// build orders the valid plots, and reports whether there were any.
func (t *placing) build() (built bool) {
	for _, plot := range t.plots {
		if plot.Refusal != "" {
			t.Refuse(icons.Title(t.offer.Name) + ": " + plot.Refusal)
			break
		}
		if !t.give(t.orderAt(plot.At)) {
			break
		}
		built = true
	}
	t.plots = nil
	return built
}

func tintOf(plot sim.Placement) color.NRGBA {
	if plot.Refusal != "" {
		return invalid
	}
	return valid
}

// outline marks the ground that a plot takes, and the door of what is no fence.
func (t *placing) outline(plot sim.Placement) {
	w, d := t.offer.Type.Structure.Width.Metres()/2, t.offer.Type.Structure.Depth.Metres()/2
	trace := func(corners ...[2]float64) {
		var points []ui.Point
		for _, corner := range corners {
			at, ok := t.ScreenAt(t.beside(plot.At, corner[0], corner[1]))
			if points = append(points, at); !ok {
				return
			}
		}
		t.UI.Stroke(1.5, ui.Faded(tintOf(plot), 0.85), points...)
	}
	trace([2]float64{d, -w}, [2]float64{d, w}, [2]float64{-d, w}, [2]float64{-d, -w}, [2]float64{d, -w})
	if !t.isFence() {
		trace([2]float64{d + 0.7, -1.3}, [2]float64{d + 2.2, 0}, [2]float64{d + 0.7, 1.3}, [2]float64{d + 0.7, -1.3})
	}
}

// explain tells what the hand can do, and why the building is not at the cursor.
func (t *placing) explain() {
	drag := "drag"
	if t.isFence() {
		drag = "drag for a line ·"
	} else if t.Prefs.Label(prefs.TurnSiteLeft) != "" {
		drag = "drag or"
	}
	prompt := fmt.Sprintf("Click to build · %s %s %s to turn · Shift for more · right click cancels", drag, t.Prefs.Label(prefs.TurnSiteLeft), t.Prefs.Label(prefs.TurnSiteRight))
	if len(t.plots) == 0 {
		t.Prompt(prompt)
		return
	}
	plot := t.plots[len(t.plots)-1]
	switch source, found := t.World.SourceAt(plot.At); {
	case plot.Refusal != "":
		prompt = icons.Title(plot.Refusal)
	case len(t.plots) > 1:
		prompt = fmt.Sprintf("Release to build %d", len(t.plots))
	case found && t.economy.IsMine(&t.offer.Type):
		prompt = "Click to build on the nearest free deposit · " + t.leftIn(source)
	}
	t.Prompt(prompt)
	if to, ok := t.ScreenAt(plot.At); ok && !t.dragged && plot.At != t.wish.from {
		t.UI.Stroke(1.5, ui.Faded(ui.Ink, 0.6), t.UI.Cursor, to)
	}
}

// Paint implements hud.Painter. It draws the buildings that have been ordered, and those in hand.
func (p *part) Paint() {
	draw := func(o *sim.Offer, at navmesh.Point, facing scenario.Bearing, tint color.NRGBA) {
		p.Fail(p.Renderer.DrawGhost(render.Ghost{Type: p.Scenario().Armies[o.Army].Type, At: at, Facing: facing, Tint: ui.Faded(tint, opacity)}))
	}
	for _, order := range p.view.founding {
		draw(offerOf(p.view.offers, order), *order.Near, *order.Formation.Facing, ui.Gold)
	}
	if t, ok := p.Tool.(*placing); ok {
		for _, plot := range t.plots {
			draw(&t.offer, plot.At, t.wish.facing, tintOf(plot))
		}
	}
}
