package maps

import (
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// sighted returns the corners of the ground that the camera shows, as if it were level, from the far left. It stops well short of the horizon.
func (p *part) sighted() (corners [4]mgl64.Vec2) {
	const grazing, distance = 7, 1000 // the shape is the same at any distance, and at this one nothing overflows
	c := p.Pilot.Camera()
	target, times := metric.Metres(c.Target), c.Distance/distance
	if c.Target.X, c.Target.Y, c.Distance = 0, 0, distance; c.Field == 0 {
		c.Field = pilot.UsualField
	}
	w, h := float64(p.Size.X), float64(p.Size.Y)
	top := max(h/2*(1-math.Tan(mgl64.DegToRad(min(max(c.Pitch-grazing, 0), c.Field/2)))/math.Tan(mgl64.DegToRad(c.Field/2))), 0)
	for i, pixel := range [...][2]float64{{0, top}, {w, top}, {w, h}, {0, h}} {
		at, _ := c.Ground(p.Size, pixel[0], pixel[1])
		corners[i] = target.Add(metric.Metres(at).Mul(times))
	}
	return corners
}

// layFrustum outlines what the camera shows. Where that would be a speck, it is enlarged.
func (p *part) layFrustum(v view) {
	const least = 12 // points across
	corners, target := p.sighted(), metric.Metres(p.Pilot.Camera().Target)
	times := max(least*v.scale/max(corners[0].Sub(corners[2]).Len(), 1e-3), 1)
	var outline [5]ui.Point
	for i := range outline {
		outline[i] = v.pointOf(target.Add(corners[i%4].Sub(target).Mul(times)))
	}
	for _, pen := range []struct {
		width float64
		color color.NRGBA
	}{{2.6, ui.Faded(hud.Shade, 0.6)}, {1.2, ui.Ink}} {
		for i := range corners {
			if from, to, shows := cut(outline[i], outline[i+1], v.area.Inset(-pen.width)); shows {
				p.UI.Stroke(pen.width, pen.color, from, to)
			}
		}
	}
}

// cut returns the part of a line that lies in an area, since the software driver would shade all the rest before it clipped that.
func cut(from, to ui.Point, area ui.Rect) (a, b ui.Point, shows bool) {
	enters, leaves := 0.0, 1.0
	for _, axis := range [...][3]float64{{from.X - area.X, to.X - from.X, area.W}, {from.Y - area.Y, to.Y - from.Y, area.H}} {
		start, run, side := axis[0], axis[1], axis[2]
		if run == 0 {
			run = 1e-9
		}
		enters, leaves = max(enters, min(-start/run, (side-start)/run)), min(leaves, max(-start/run, (side-start)/run))
	}
	along := func(share float64) ui.Point {
		return ui.Point{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)}
	}
	return along(enters), along(leaves), enters < leaves
}

// layPings rings where the latest news happened, or the edge that is nearest to that.
func (p *part) layPings(v view) {
	const newsRings, most = 5, 8
	shown := 0
	for _, e := range slices.Backward(p.Log) {
		if shown == most || p.UI.Now.Sub(e.Time) > newsRings*ringTime {
			break
		}
		if e.At != nil && p.Announces(e) {
			p.ping(v, e, newsRings)
			shown++
		}
	}
	if p.signal.At != nil {
		p.ping(v, p.signal, 1)
	}
}

const ringTime = 800 * time.Millisecond

func (p *part) ping(v view, e hud.Entry, rings float64) {
	const widest, narrowest = 16, 3
	u := p.UI
	age := max(u.Now.Sub(e.Time).Seconds()/ringTime.Seconds(), 0)
	if age >= rings {
		return
	}
	ink := ui.Gold
	switch e.Tone {
	case hud.Dire, hud.Warning:
		ink = ui.Bad
	case hud.Glad:
		ink = ui.Good
	}
	at, left := within(v.area.Inset(narrowest+1), v.pointOf(v.nearest(metric.Metres(*e.At)))), 1-math.Mod(age, 1)
	radius := narrowest + (widest-narrowest)*left*left
	ring := at.Around(radius)
	u.Outline(ring.Inset(-1), radius+1, 4, hud.Shade)
	u.Outline(ring, radius, 2, ink)
	u.WakeAt(u.Now)
}

// layOverlay puts on a view all that the device does not.
func (p *part) layOverlay(v view) {
	p.UI.Within(v.area, func() {
		for _, one := range v.copies(true) {
			p.layFrustum(one)
		}
		p.layPings(v)
	})
	p.UI.Outline(v.area, 0, 1, ui.Rim)
}
