package animals

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// The states that are no living animal's. The last is that of one whose slot is vacant, or another's.
const dead, egg, gone = "dead", "egg", "gone"

// chase is what the camera does about the subject.
type chase int

const (
	leaving chase = iota
	// starting lasts for a pass, in which whatever the camera followed before is let go.
	starting
	following
)

// subject is the last copy of the animal that is chosen.
type subject struct {
	sim.Animal
	seen scenario.Tick
	step mgl64.Vec3 // metres a tick

	chase  chase
	smooth mgl64.Vec3 // where the camera looks
	then   time.Time
}

func placeOf(a sim.Animal) mgl64.Vec3 { return metric.Metres(a.Position).Vec3(a.Altitude.Metres()) }

// shownAt returns where it is in a picture that lags by a share of a tick.
func (s *subject) shownAt(lag float64) mgl64.Vec3 { return placeOf(s.Animal).Sub(s.step.Mul(lag)) }

// choose takes an animal as it is at the present tick, in place of any selection.
func (p *part) choose(a sim.Animal) {
	p.Select(nil)
	p.subject = &subject{Animal: a, seen: p.World.Tick()}
	p.startChase()
}

func (p *part) startChase() {
	p.Pilot.LetGo()
	p.subject.chase = starting
	p.UI.WakeAt(p.UI.Now)
}

func (p *part) endChase() {
	if p.subject.chase == following && p.Pilot.Following() {
		p.Pilot.LetGo()
	}
	p.subject.chase = leaving
}

func (p *part) release() {
	if p.subject != nil {
		p.endChase()
		p.subject = nil
	}
}

// again waits for the device, and returns a new copy of an animal.
func (p *part) again(a sim.Animal) sim.Animal {
	if now := p.tenant(a); now.ID == a.ID {
		return now
	}
	return departed(a)
}

func departed(a sim.Animal) sim.Animal {
	a.State, a.Act, a.Health = gone, "", 0
	return a
}

// watch reads the subject once in each tick that is shown, and keeps the camera on it.
func (p *part) watch() {
	s, now := p.subject, p.World.Tick()
	if s == nil {
		return
	}
	if p.Selection.Count > 0 || p.UI.Escaped() {
		p.release()
		return
	}
	if s.seen != now && s.State != gone {
		before := s.Animal
		s.Animal = p.again(before)
		s.step, s.seen = placeOf(s.Animal).Sub(placeOf(before)).Mul(1/float64(now-s.seen)), now
		if before.Health > 0 && s.Health == 0 {
			p.Tell(hud.Entry{Text: "The " + p.species[s.Species].Name + " has died", Tone: hud.Answer, At: new(s.Position)})
		}
	}
	p.follow()
}

func (p *part) follow() {
	const lag, still = 0.08, 0.005 // seconds, and then metres
	const room, perRadius = 9, 6   // metres that the picture is tall
	u, s := p.UI, p.subject
	at := s.shownAt(p.Lag)
	switch {
	case s.chase == starting:
		s.chase, s.smooth, s.then = following, at.Vec2().Vec3(0), u.Now
		p.Pilot.Follow(at.Vec2(), mgl64.Vec2{})
		p.Pilot.CloseIn(room + perRadius*p.species[s.Species].Body.Radius.Metres())
	case s.chase == leaving || !p.Pilot.Following() || s.State == gone:
		p.endChase()
		return
	}
	elapsed := max(u.Now.Sub(s.then), 0)
	if s.then = s.then.Add(elapsed); at.Sub(s.smooth).Len() > still {
		step := at.Sub(s.smooth).Mul(-math.Expm1(-elapsed.Seconds() / lag))
		s.smooth = s.smooth.Add(step)
		p.Pilot.Follow(s.smooth.Vec2(), step.Vec2())
		p.Pilot.Lift(s.smooth.Z())
		u.WakeAt(u.Now)
	}
}

// layPointer tells the subject from its herd.
func (p *part) layPointer() {
	const down ui.Icon = "M 2 6 L 22 6 L 12 22"
	const side = 14
	s := p.subject
	place := s.shownAt(p.Lag)
	at, ok := p.ScreenAbove(metric.Point(place.Vec2()), navmesh.Length(place.Z()*float64(navmesh.Metre))+p.species[s.Species].Body.Height)
	if r := (ui.Rect{X: at.X - side/2, Y: at.Y - side - 2*ui.Gap, W: side, H: side}); ok && s.State != gone && p.Places().Middle.Has(at) {
		p.UI.Icon(r.Inset(-2), down, ui.Faded(ui.Well, 0.7))
		p.UI.Icon(r, down, ui.Gold)
	}
}
