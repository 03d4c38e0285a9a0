package pilot

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// flight is what is left of a move that the camera makes by itself.
type flight struct {
	shift      mgl64.Vec2
	turn, zoom float64
	// The time since the last event may be long, and is no part of it. So it begins after the next Advance.
	waiting bool
}

// fly makes a share of it, or all once the rest would not show.
func (f *flight) fly(r *rig, share float64) {
	const unseen = 1e-3 // in distances, radians and powers of e
	if f.waiting {
		return
	}
	if max(f.shift.Len()/r.distance, math.Abs(mgl64.DegToRad(f.turn)), math.Abs(f.zoom)) < unseen {
		share = 1
	}
	r.shift(f.shift.Mul(share))
	r.turn(f.turn*share, 0)
	r.approach(f.zoom * share)
	*f = flight{shift: f.shift.Mul(1 - share), turn: f.turn * (1 - share), zoom: f.zoom * (1 - share)}
}

// LookAt sends the camera gliding to a point of the map. It keeps its distance and angles.
func (p *Pilot) LookAt(at navmesh.Point) {
	p.LetGo()
	p.flight.shift, p.flight.waiting = metric.Metres(at).Sub(p.take().target), true
}

// JumpTo is LookAt with no glide.
func (p *Pilot) JumpTo(at navmesh.Point) {
	p.LetGo()
	r := p.take()
	r.shift(metric.Metres(at).Sub(r.target))
}

// TurnTo has the camera glide round to a bearing, the shorter way.
func (p *Pilot) TurnTo(bearing float64) {
	p.flight.turn, p.flight.waiting = math.Remainder(bearing-p.take().bearing, 360), true
}

// CloseIn has the camera glide nearer, if the picture is more than so many metres tall at its target.
func (p *Pilot) CloseIn(metres float64) {
	r := p.take()
	p.flight.zoom, p.flight.waiting = max(math.Log(2*r.distance*tangent(r.field/2)/metres), 0), true
}

// Settle ends any glide at once, where it was bound.
func (p *Pilot) Settle() {
	if p.flight.waiting = false; p.rig != nil {
		p.flight.fly(p.rig, 1)
	}
}

// Follow keeps the camera on something that is now at a place in metres. The camera makes at once the step
// that it is known to have taken since the last call, and glides the rest. Until the player pans, it
// then turns and zooms round that.
func (p *Pilot) Follow(at, step mgl64.Vec2) {
	r := p.take()
	r.shift(step)
	p.flight.shift, p.follows = r.bounded(at).Sub(r.target), true
}

// Lift has a camera that follows look so many metres above the ground, as at a bird.
func (p *Pilot) Lift(metres float64) { p.take().lift = max(metres, 0) }

// Following reports whether nothing has moved the camera off since Follow.
func (p *Pilot) Following() bool { return p.follows }

// LetGo leaves the camera's target where it is.
func (p *Pilot) LetGo() {
	if p.flight.shift, p.follows = (mgl64.Vec2{}), false; p.rig != nil && p.rig.lift > 0 {
		*p.rig = *newRig(p.rig.camera(), p.mapSize, p.heights)
	}
}
