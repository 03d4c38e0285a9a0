package lockstep

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// patience is the time that the battle may stand for guests who lag. It is for all of them together, and comes
// back at half the rate at which it is spent, so they can cost the rest at most a third of their speed.
type patience struct {
	bucket
	waiting bool
}

func newPatience(most time.Duration) patience {
	return patience{bucket: bucket{rate: 0.5, burst: most.Seconds()}}
}

// waits reports whether the battle is to stand now.
func (p *patience) waits(wanted bool, now time.Time) bool {
	if p.waiting {
		p.used, p.at = min(p.used+now.Sub(p.at).Seconds(), 2*p.burst), now
	}
	p.waiting = wanted && p.reach(now).used < p.burst
	return p.waiting
}

func (h *Host) ticksIn(d time.Duration) scenario.Tick {
	return scenario.Tick(math.Ceil(d.Seconds() * scenario.TicksPerSecond * h.terms.Speed))
}

// latency returns the worst jitter and round trip among those who play.
func (h *Host) latency() (jitter, trip time.Duration) {
	for v := range h.visitors() {
		if least, most := v.link.roundTrips(); v.playing {
			jitter, trip = max(jitter, most-least), max(trip, most)
		}
	}
	return jitter, trip
}

// reckon renews the table, and starts the battle once all are there. The delay lets the farthest guest's order
// reach the host by its tick, and is the same for all, so that being near is no advantage.
func (h *Host) reckon() {
	jitter, trip := h.latency()
	most := h.terms.timing.latency
	t := Table{Players: 1 + h.count(func(v *visitor) bool { return v.playing }), Cushion: 1 + h.ticksIn(min(jitter, most/4))}
	if t.Delay = t.Cushion + h.ticksIn(min(trip, most)); !h.started {
		t.Awaited = max(h.terms.Players-t.Players, 0)
		h.started = t.Awaited == 0 && !h.terms.Attended
	}
	if t.Lobby = h.lobby(); t != h.table {
		h.table = t
		h.broadcast(messageOf(tableKind, t))
	}
}

// lagOf returns by how many ticks a guest trails, beyond what its link accounts for.
func (h *Host) lagOf(v *visitor) scenario.Tick {
	behind, usual := h.world.Tick()-v.reached, 2*h.table.Delay+h.ticksIn(h.terms.timing.slack)
	return behind - min(behind, usual)
}

// isAhead reports whether any who plays is lagging.
func (h *Host) isAhead() bool {
	return h.count(func(v *visitor) bool { return v.playing && h.lagOf(v) > 0 }) > 0
}

// keepUp gives a guest its nation while it keeps up, and a leader while it does not.
func (h *Host) keepUp(v *visitor) {
	switch t, lag := h.terms.timing, h.lagOf(v); {
	case !v.loaded:
		if time.Since(v.since) > t.loading {
			h.part(v, breachf("no word of having opened the battle in %v", t.loading))
		}
	case !h.ended.IsZero():
	case lag > h.ticksIn(t.lost):
		h.part(v, fmt.Errorf("it fell %v behind", t.lost))
	case v.playing && lag > h.ticksIn(t.away):
		v.playing, v.seat.wish = false, scenario.Appoint
		h.announce("%s has fallen behind. A computer leader takes over at tick %d", v.seat.name, h.world.Tick())
	case !v.playing && lag == 0:
		v.playing = true
		v.seat.take(v.watches)
		h.announce("%s has a player from tick %d", v.seat.name, h.world.Tick())
	}
}
