// Package pilot moves a camera as the player says.
package pilot

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	panRate     = 1.0 // heights of the picture a second
	turnRate    = 90  // degrees a second
	tiltRate    = 45
	zoomRate    = 1.5 // powers of e a second
	notch       = 0.2 // powers of e
	dragDegrees = 180 // for a drag of the picture's height
	slack       = 4   // pixels of an ordinary screen that a click may move and not be a drag

	shortestTap = 60 * time.Millisecond // a key moves the camera for at least this long
	glide       = 60 * time.Millisecond // the time constant of the wheel's zoom, and of a flight
	slice       = 5 * time.Millisecond  // of time, so that a turn and a pan combine alike at any frame rate
	longestGap  = 10 * time.Second      // of a longer time between frames, only this much counts
)

// motion is how a held key moves the camera. Each part is from -1 to 1.
type motion struct{ right, ahead, turn, tilt, zoom float64 }

var (
	motions = map[prefs.Action]motion{
		prefs.PanUp: {ahead: 1}, prefs.PanDown: {ahead: -1}, prefs.PanLeft: {right: -1}, prefs.PanRight: {right: 1},
		prefs.TurnLeft: {turn: -1}, prefs.TurnRight: {turn: 1}, prefs.TiltUp: {tilt: 1}, prefs.TiltDown: {tilt: -1},
		prefs.ZoomIn: {zoom: 1}, prefs.ZoomOut: {zoom: -1},
	}
	roamings = map[prefs.Action]motion{prefs.RoamUp: {ahead: 1}, prefs.RoamDown: {ahead: -1}, prefs.RoamLeft: {right: -1}, prefs.RoamRight: {right: 1}}
)

// Pilot goes by the times of events, and never by frames.
type Pilot struct {
	Shape    window.Shape
	Directed render.Camera // what shows until the player moves
	Roams    bool          // the keys that give troops their orders are free to pan
	// MapZoom is that of the minimap, which goes with the camera and so outlasts a world too. It is 0 until that is made.
	MapZoom float64

	prefs   *prefs.Prefs
	mapSize navmesh.Point
	heights render.Heights // nil on flat ground
	rig     *rig           // nil until the player moves

	now     time.Time
	keys    map[window.Key]hold
	zooming float64 // what is left of the wheel's zoom
	zoomAt  mgl64.Vec2
	flight  flight
	follows bool
	edge    edge
	button  window.Key // that is down, if any
	turns   bool       // its drag turns the camera, and does not pan
	grip    mgl64.Vec2 // where the cursor was when it last moved the camera, or else when the button went down
	dragged bool
}

// hold is a key's time down. It has no end until the key is released.
type hold struct {
	motion
	from, until time.Time
}

// shareOf returns how much of a span of time it lasts for.
func (h hold) shareOf(from time.Time, span time.Duration) float64 {
	end := span
	if !h.until.IsZero() {
		end = min(h.until.Sub(from), span)
	}
	return max(end-min(max(h.from.Sub(from), 0), span), 0).Seconds() / span.Seconds()
}

// New returns one for a world's map. It may outlast the world, whose ground stays known.
func New(world *sim.World, options *prefs.Prefs) *Pilot {
	p := newPilot(world.Scenario().Map.Size, options)
	if world.Scenario().Map.HasRelief() {
		p.heights = world.SceneryHeightAt
	}
	return p
}

func newPilot(mapSize navmesh.Point, options *prefs.Prefs) *Pilot {
	return &Pilot{Roams: true, prefs: options, mapSize: mapSize, keys: map[window.Key]hold{}}
}

// Free reports whether the player has moved off the director's camera.
func (p *Pilot) Free() bool { return p.rig != nil }

func (p *Pilot) motionOf(e window.Event) (motion, bool) {
	for action, m := range motions {
		if p.prefs.Is(e, action) {
			return m, true
		}
	}
	for action, m := range roamings {
		if p.Roams && p.prefs.Is(e, action) {
			return m, true
		}
	}
	return motion{}, false
}

// Camera returns the present one.
func (p *Pilot) Camera() render.Camera {
	if p.rig == nil {
		return p.Directed
	}
	return p.rig.camera()
}

// Moving reports whether time alone will move the camera.
func (p *Pilot) Moving() bool { return len(p.keys) > 0 || p.zooming != 0 || p.flight != flight{} }

// Yield hands the camera back to the director.
func (p *Pilot) Yield() {
	p.rig, p.zooming, p.flight, p.follows = nil, 0, flight{}, false
	p.Halt()
}

// Halt lets go of all keys and buttons, as when a dialog opens.
func (p *Pilot) Halt() {
	p.button, p.edge = "", edge{}
	clear(p.keys)
}

func (p *Pilot) take() *rig {
	if p.rig == nil {
		p.rig = newRig(p.Directed, p.mapSize, p.heights)
	}
	return p.rig
}

// Hear takes an event that the interface has left.
func (p *Pilot) Hear(e window.Event) {
	p.Advance(e.At)
	cursor := mgl64.Vec2{e.X, e.Y}
	m, moves := p.motionOf(e)
	switch {
	case e.Kind == window.Scrolled && e.Notches != 0:
		p.zooming, p.zoomAt = p.zooming+notch*e.Notches, cursor
	case e.Kind == window.Dragged && p.button != "":
		p.drag(cursor)
	case e.Kind == window.Pressed && moves && !e.Repeat:
		p.keys[e.Key] = hold{motion: m, from: p.now}
	case e.Kind == window.Pressed && (e.Key == window.RightButton || e.Key == window.MiddleButton):
		p.button, p.turns, p.grip, p.dragged = e.Key, e.Key == window.RightButton || e.Alt, cursor, false
	case e.Kind == window.Released && e.Key == p.button, e.Kind == window.Moved: // the interface may have kept the release
		p.button = ""
	case e.Kind == window.Released:
		if h, down := p.keys[e.Key]; down {
			p.keys[e.Key] = hold{h.motion, h.from, h.from.Add(max(p.now.Sub(h.from), shortestTap))}
		}
	}
}

func (p *Pilot) drag(cursor mgl64.Vec2) {
	by := cursor.Sub(p.grip)
	if !p.dragged && by.Len() < slack*p.Shape.Scale {
		return
	}
	if p.turns {
		p.take().turn(by.Mul(dragDegrees / float64(p.Shape.Size.Y)).Elem())
	} else {
		p.LetGo()
		p.take().drag(p.Shape.Size, p.grip, cursor)
	}
	p.grip, p.dragged = cursor, true
}

// Advance moves the camera on to a time.
func (p *Pilot) Advance(to time.Time) {
	for last := p.now.Add(longestGap); p.now.Before(to) && p.now.Before(last) && p.Moving(); {
		p.move(min(to.Sub(p.now), slice))
	}
	if p.now.Before(to) {
		p.now = to
	}
	p.flight.waiting = false
}

func (p *Pilot) move(span time.Duration) {
	var sum motion
	for key, h := range p.keys {
		share := h.shareOf(p.now, span)
		if !h.until.IsZero() && h.until.Sub(p.now) <= span {
			delete(p.keys, key)
		}
		m := h.motion
		sum = motion{sum.right + share*m.right, sum.ahead + share*m.ahead, sum.turn + share*m.turn, sum.tilt + share*m.tilt, sum.zoom + share*m.zoom}
	}
	if p.now = p.now.Add(span); sum == (motion{}) && p.rig == nil && p.zooming == 0 {
		return // the cursor only rests at the edge, so the director keeps the camera
	}
	r, seconds := p.take(), span.Seconds()
	if sum.right != 0 || sum.ahead != 0 {
		p.LetGo()
		r.pan(mgl64.Vec2{sum.right, sum.ahead}.Mul(panRate * seconds / max(math.Hypot(sum.right, sum.ahead), 1)).Elem())
	}
	r.turn(sum.turn*turnRate*seconds, sum.tilt*tiltRate*seconds)
	r.approach(sum.zoom * zoomRate * seconds)
	share := -math.Expm1(-seconds / glide.Seconds())
	p.flight.fly(r, share)
	if math.Abs(p.zooming) < notch/200 {
		share = 1
	}
	if p.follows {
		r.approach(share * p.zooming)
	} else {
		r.zoom(share*p.zooming, p.Shape.Size, p.zoomAt)
	}
	p.zooming -= share * p.zooming
}
