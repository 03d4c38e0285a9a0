package pilot

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestLookAtGlidesEvenAfterALongRest(t *testing.T) {
	p, goal := pilotOf(oblique), navmesh.Point{X: centre.X + 1000*navmesh.Metre, Y: centre.Y}
	p.Advance(at(0))
	p.LookAt(goal)
	p.Advance(at(5000))
	if p.Advance(at(5040)); moved(p.Camera()) < 200 || moved(p.Camera()) > 800 {
		t.Errorf("after 40 ms it has gone %.0f m of 1,000", moved(p.Camera()))
	}
	if p.Advance(at(6000)); p.Camera().Target != goal || p.Camera().Distance != oblique.Distance || p.Moving() {
		t.Errorf("it ended at %+v; moving: %v", p.Camera(), p.Moving())
	}
}

func TestTurnToGoesTheShorterWay(t *testing.T) {
	p := pilotOf(oblique)
	p.Directed.Bearing = 340
	p.TurnTo(0)
	p.Advance(at(0))
	if p.Advance(at(40)); p.Camera().Bearing <= 340 {
		t.Errorf("from 340 degrees it went to %.0f", p.Camera().Bearing)
	}
	if p.Settle(); math.Abs(math.Remainder(p.Camera().Bearing, 360)) > 1e-6 {
		t.Errorf("it ended at %v degrees", p.Camera().Bearing)
	}
}

func TestFollowerOrbitsUntilItPans(t *testing.T) {
	p, step := pilotOf(oblique), mgl64.Vec2{3, 4}
	unit := metric.Metres(centre).Add(step)
	p.Follow(unit, step)
	p.Hear(window.Event{Kind: window.Scrolled, Notches: 5, X: 10, Y: 10, At: at(0)})
	p.Advance(at(1000))
	dragCursor(p, window.RightButton, mgl64.Vec2{100, 100}, mgl64.Vec2{280, 100})
	if c := p.Camera(); !p.Following() || c.Target != metric.Point(unit) || c.Bearing != 75 || c.Distance > 100 {
		t.Errorf("a zoom and a turn gave %+v; following: %v", c, p.Following())
	}
	p.Hear(window.Event{Kind: window.Pressed, Key: window.Left, At: at(1000)})
	if p.Advance(at(1100)); p.Following() {
		t.Error("it still follows after a pan")
	}
}
