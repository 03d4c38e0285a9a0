package play

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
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
	glide       = 60 * time.Millisecond // the time constant of the wheel's zoom
	slice       = 5 * time.Millisecond  // of time, so that a turn and a pan combine alike at any frame rate
	longestGap  = 10 * time.Second      // of a longer time between frames, only this much counts
)

// pilot moves the camera as the player says. It goes by the times of events, and never by frames.
type pilot struct {
	mapSize  navmesh.Point
	heights  render.Heights // nil on flat ground
	shape    window.Shape
	directed render.Camera // what the director last showed
	rig      *rig          // nil until the player moves

	now     time.Time
	keys    map[window.Key]hold
	zooming float64 // what is left of the wheel's zoom
	zoomAt  mgl64.Vec2
	button  window.Key // that is down, if any
	grip    mgl64.Vec2 // where the cursor was when it last moved the camera, or else when the button went down
	dragged bool
}

// hold is a key's time down. It has no end until the key is released.
type hold struct{ from, until time.Time }

func newPilot(mapSize navmesh.Point) *pilot {
	return &pilot{mapSize: mapSize, keys: map[window.Key]hold{}}
}

func (p *pilot) camera() render.Camera {
	if p.rig == nil {
		return p.directed
	}
	return p.rig.camera()
}

// moving reports whether time alone will move the camera.
func (p *pilot) moving() bool { return len(p.keys) > 0 || p.zooming != 0 }

// yield hands the camera back to the director.
func (p *pilot) yield() {
	p.rig, p.zooming, p.button = nil, 0, ""
	clear(p.keys)
}

func (p *pilot) take() *rig {
	if p.rig == nil {
		p.rig = newRig(p.directed, p.mapSize, p.heights)
	}
	return p.rig
}

func (p *pilot) hear(e window.Event) {
	p.advance(e.At)
	cursor := mgl64.Vec2{e.X, e.Y}
	_, moves := held[e.Key]
	switch {
	case e.Kind == window.Scrolled && e.Notches != 0:
		p.zooming, p.zoomAt = p.zooming+notch*e.Notches, cursor
	case e.Kind == window.Dragged && p.button != "":
		p.drag(cursor)
	case e.Kind == window.Pressed && moves && !e.Repeat && !e.Alt && !e.Chord:
		p.keys[e.Key] = hold{from: p.now}
	case e.Kind == window.Pressed && (e.Key == window.LeftButton || e.Key == window.RightButton || e.Key == window.MiddleButton):
		p.button, p.grip, p.dragged = e.Key, cursor, false
	case e.Kind == window.Released && e.Key == p.button:
		p.button = ""
	case e.Kind == window.Released:
		if h, down := p.keys[e.Key]; down {
			p.keys[e.Key] = hold{h.from, h.from.Add(max(p.now.Sub(h.from), shortestTap))}
		}
	}
}

func (p *pilot) drag(cursor mgl64.Vec2) {
	by := cursor.Sub(p.grip)
	if !p.dragged && by.Len() < slack*p.shape.Scale {
		return
	}
	if p.button == window.LeftButton {
		p.take().drag(p.shape.Size, p.grip, cursor)
	} else {
		p.take().turn(by.Mul(dragDegrees / float64(p.shape.Size.Y)).Elem())
	}
	p.grip, p.dragged = cursor, true
}

// advance moves the camera on to a time.
func (p *pilot) advance(to time.Time) {
	for last := p.now.Add(longestGap); p.now.Before(to) && p.now.Before(last) && p.moving(); {
		p.move(min(to.Sub(p.now), slice))
	}
	if p.now.Before(to) {
		p.now = to
	}
}

func (p *pilot) move(span time.Duration) {
	var sum motion
	for key, h := range p.keys {
		share := 1.0
		if left := h.until.Sub(p.now); !h.until.IsZero() && left <= span {
			share = max(left, 0).Seconds() / span.Seconds()
			delete(p.keys, key)
		}
		m := held[key]
		sum = motion{sum.right + share*m.right, sum.ahead + share*m.ahead, sum.turn + share*m.turn, sum.tilt + share*m.tilt, sum.zoom + share*m.zoom}
	}
	r, seconds := p.take(), span.Seconds()
	r.pan(mgl64.Vec2{sum.right, sum.ahead}.Mul(panRate * seconds / max(math.Hypot(sum.right, sum.ahead), 1)).Elem())
	r.turn(sum.turn*turnRate*seconds, sum.tilt*tiltRate*seconds)
	r.zoom(sum.zoom*zoomRate*seconds, p.shape.Size, middleOf(p.shape.Size))
	if p.zooming != 0 {
		part := p.zooming * -math.Expm1(-seconds/glide.Seconds())
		if math.Abs(p.zooming) < notch/200 {
			part = p.zooming
		}
		r.zoom(part, p.shape.Size, p.zoomAt)
		p.zooming -= part
	}
	p.now = p.now.Add(span)
}

func middleOf(size image.Point) mgl64.Vec2 {
	return mgl64.Vec2{float64(size.X) / 2, float64(size.Y) / 2}
}
