package lockstep

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Terms are how a game is hosted.
type Terms struct {
	Players  int    // who must be there before it starts, with the host
	Attended bool   // it starts only by Start, however many are there
	Nation   string // the host's, or "" for the first that is free
	Watch    bool   // the host gives no orders, so its nation keeps any leader that the scenario gives it
	Code     Code
	Strict   bool          // guests on loopback need the code too
	Speed    float64       // as a multiple of real time
	Checks   scenario.Tick // between comparisons of the hashes

	timing timing
}

// Host is the player who decides the order of all orders.
type Host struct {
	terms    Terms
	scenario *scenario.Scenario
	world    World
	gate     gate
	meter    meter
	seats    []*seat // by nation
	own      *seat
	table    Table
	due      []dueOrder // as they came
	patience patience
	nextSave time.Time // before which no guest is sent one
	started  bool
	ended    time.Time // zero until it has

	notices, warnings []string
	complaints        bucket // which strangers and guests can cause at will
}

// NewHost takes over a listener, on which guests can call at once. They are served once it has begun.
// The terms must have been checked.
func NewHost(listener net.Listener, s *scenario.Scenario, terms Terms) (*Host, error) {
	terms.timing = cmp.Or(terms.timing, usualTiming)
	h := &Host{terms: terms, scenario: s, seats: newSeats(s), complaints: bucket{rate: 1, burst: 20}}
	var err error
	if h.own, err = h.freeSeat(terms.Nation); err != nil {
		return nil, err
	}
	h.own.take(terms.Watch)
	h.patience = newPatience(terms.timing.patience)
	h.gate = gate{listener: listener, strict: terms.Strict, timing: terms.timing, meter: &h.meter, stirred: newBell()}
	h.reckon()
	return h, h.gate.open(terms.Code)
}

// Begin gives it its world, which may be at any tick.
func (h *Host) Begin(world World) { h.world = world }

// Stirred implements Session.
func (h *Host) Stirred() <-chan struct{} { return h.gate.stirred }

// Poll implements Session.
func (h *Host) Poll() (notices []string, err error) {
	for v := range h.visitors() {
		h.hear(v)
	}
	for range len(h.gate.callers) {
		h.seat(<-h.gate.callers)
	}
	for range len(h.gate.turned) {
		h.complain(<-h.gate.turned)
	}
	for v := range h.visitors() {
		h.keepUp(v)
	}
	h.reckon()
	if err = h.sendSaves(); err == nil && h.started && h.isDone() {
		err = h.end()
	}
	notices, h.notices = h.notices, nil
	return notices, err
}

func (h *Host) isDone() bool { return h.world.Tick() >= h.scenario.Ticks || h.world.Decided() }

// Step implements Session.
func (h *Host) Step() (bool, error) {
	if !h.started || !h.ended.IsZero() || h.isDone() || h.patience.waits(h.isAhead(), time.Now()) {
		return false, nil
	}
	if err := h.giveOrders(); err != nil {
		return false, err
	}
	h.broadcast(message{kind: turnKind, tick: h.world.Tick()})
	if err := h.world.Step(); err != nil {
		return false, err
	}
	if h.world.Tick()%h.terms.Checks != 0 {
		return true, nil
	}
	return true, h.sendCheck()
}

func (h *Host) sendCheck() error {
	if h.count(func(v *visitor) bool { return v.follows }) == 0 {
		return nil
	}
	digests, err := h.world.Digests()
	if err != nil {
		return err
	}
	check := message{kind: checkKind, tick: h.world.Tick()}
	for _, d := range digests {
		check.body = binary.LittleEndian.AppendUint64(check.body, d.Hash)
	}
	h.broadcast(check)
	return nil
}

// end tells the guests where the battle stops.
func (h *Host) end() error {
	if !h.ended.IsZero() {
		return nil
	}
	h.ended = time.Now()
	err := h.sendCheck()
	h.broadcast(message{kind: endKind, tick: h.world.Tick()})
	return err
}

// Standing implements Session. The battle is over once the guests have checked its end, or have had time to.
func (h *Host) Standing() Standing {
	s := Standing{Nation: h.own.nation, Watching: h.terms.Watch, Table: h.table, Traffic: h.meter.read()}
	_, s.RoundTrip = h.latency()
	linger := h.terms.timing.linger
	s.Over = !h.ended.IsZero()
	for _, seat := range h.seats {
		if seat.visitor != nil || time.Since(seat.dropped) < linger {
			s.Over = s.Over && time.Since(h.ended) >= linger
		}
	}
	return s
}

// Leave implements Session.
func (h *Host) Leave() ([]string, error) {
	h.gate.shut()
	err := h.end()
	for v := range h.visitors() {
		if v.follows {
			v.link.finish()
		} else {
			v.link.finish(Refusal{Reason: "the battle is over"}.message())
		}
	}
	for v := range h.visitors() {
		<-v.link.closed
		v.seat.visitor = nil
	}
	for _, seat := range h.seats {
		seat.dropped = time.Time{}
	}
	return h.warnings, err
}

// Close implements Session.
func (h *Host) Close() {
	h.gate.shut()
	for range len(h.gate.callers) {
		(<-h.gate.callers).link.wire.drop()
	}
	for v := range h.visitors() {
		v.link.wire.drop()
	}
}

// broadcast sends a message to all who have been sent the battle.
func (h *Host) broadcast(m message) {
	for v := range h.visitors() {
		if v.follows {
			v.link.send(m)
		}
	}
}

// announce tells all the players.
func (h *Host) announce(format string, values ...any) {
	text := fmt.Sprintf(format, values...)
	h.notices = append(h.notices, text)
	h.broadcast(noticeOf(text))
}

// complain tells the host's player, unless there has been a flood of complaints.
func (h *Host) complain(text string) {
	if h.complaints.reach(time.Now()).take(1) {
		h.notices = append(h.notices, clipped(text))
	}
}
