package sky

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// The wind takes a random walk in legs, and changes evenly along each. Every leg also goes a share of
// the way back to the scenario's wind, so that is its mean.
const (
	legTicks               = 12 * scenario.TicksPerSecond
	turn                   = 4 * int(footprint.QuarterTurn)
	widestVeer             = turn / 18
	gustShare              = 3
	veerReturn, gustReturn = 8, 4
)

// breath is the wind at one moment. Its heading is where it blows to, and is not wrapped. Its speed is in millimetres a second.
type breath struct{ heading, speed int }

func (b breath) velocity() navmesh.Point {
	return footprint.Heading(b.heading).Step(navmesh.Point{}, navmesh.Length(b.speed))
}

func (b breath) from() scenario.Bearing {
	fromNorth := int(footprint.Heading(b.heading) - footprint.QuarterTurn)
	return scenario.Bearing((fromNorth*360 + turn/2) / turn % 360)
}

type wind struct {
	last, next breath // at the ends of this leg
	// Its velocity and its speed, summed over the ticks.
	east, south, run int
}

func prevailing(rules *scenario.Sky) breath {
	return breath{int(footprint.OfBearing(int(rules.WindFrom) + 180)), int(rules.Wind)}
}

func windOf(rules *scenario.Sky) wind { return wind{next: prevailing(rules)} }

// aim begins a leg.
func (w *wind) aim(rules *scenario.Sky, d dice) {
	mean := prevailing(rules)
	gust := mean.speed / gustShare
	w.last = w.next
	w.next.heading += d.roll(forVeer, 2*widestVeer+1) - widestVeer + (mean.heading-w.last.heading)/veerReturn
	w.next.speed += d.roll(forGust, 2*gust+1) - gust + (mean.speed-w.last.speed)/gustReturn
	w.next.speed = min(max(w.next.speed, 0), 2*mean.speed)
}

func (w *wind) at(tick int) breath {
	gone := tick % legTicks
	return breath{w.last.heading + (w.next.heading-w.last.heading)*gone/legTicks, w.last.speed + (w.next.speed-w.last.speed)*gone/legTicks}
}

// blow adds up the tick that ends at that one.
func (w *wind) blow(tick int) {
	b := w.at(tick - 1)
	v := b.velocity()
	w.east, w.south, w.run = w.east+int(v.X), w.south+int(v.Y), w.run+b.speed
}
