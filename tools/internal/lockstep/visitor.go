package lockstep

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// visitor is a guest, as the host knows it.
type visitor struct {
	seat  *seat
	link  *link
	since time.Time

	watches   bool
	wantsSave bool
	follows   bool // it has been sent a save, and is sent all that comes after
	loaded    bool // it has reported a tick
	playing   bool // it keeps up, and has its nation
	reached   scenario.Tick
}

var errLeft = errors.New("has left")

func (h *Host) visitors() iter.Seq[*visitor] {
	return func(yield func(*visitor) bool) {
		for _, s := range h.seats {
			if s.visitor != nil && !yield(s.visitor) {
				return
			}
		}
	}
}

func (h *Host) count(such func(*visitor) bool) (n int) {
	for v := range h.visitors() {
		if such(v) {
			n++
		}
	}
	return n
}

// hear acts on what a guest has sent, but on no more than it could have sent at once.
func (h *Host) hear(v *visitor) {
	for range messageBurst {
		m, ok, err := v.link.next()
		if ok {
			err = h.heed(v, m)
		}
		if err != nil {
			h.part(v, err)
		}
		if err != nil || !ok {
			return
		}
	}
}

func (h *Host) heed(v *visitor, m message) error {
	switch {
	case m.kind == byeKind:
		return errLeft
	case !v.follows:
		return m.unexpected()
	case m.kind == choiceKind:
		return h.reseat(v, m)
	case m.kind == orderKind:
		if err := h.takeOrder(v.seat, m.tick, m.body); err != nil {
			h.refuseOrder(v.seat, err)
		}
	case m.tick > h.world.Tick():
		return breachf("word of tick %d, which is yet to come", m.tick)
	case m.kind == reachedKind:
		v.loaded, v.reached = true, m.tick
	case m.kind == differsKind:
		return h.noteDesync(v, m)
	}
	return nil
}

// part frees a guest's seat, drops its waiting orders, and gives its nation to a leader if it has been played.
func (h *Host) part(v *visitor, cause error) {
	s, how := v.seat, "has left"
	switch s.visitor = nil; {
	case errors.Is(cause, errLeft):
	case errors.As(cause, new(breach)):
		how = "was cut off, since it " + cause.Error()
		v.link.send(Refusal{Reason: "this player " + cause.Error()}.message())
	default:
		how, s.dropped = "has dropped out: "+cause.Error(), time.Now()
	}
	v.link.finish()
	h.due = slices.DeleteFunc(h.due, func(d dueOrder) bool { return d.seat == s })
	switch {
	case !h.ended.IsZero() && errors.Is(cause, errLeft):
	case !v.loaded || !h.ended.IsZero():
		h.complain(s.name + " " + how)
	case !h.started:
		s.reset()
		h.announce("%s %s", s.name, how)
	default:
		s.wish = scenario.Appoint
		h.announce("%s %s. A computer leader takes over at tick %d", s.name, how, h.world.Tick())
	}
}

// sendSaves makes one save for all who want one. However often they ask, that takes at most a tenth of the battle's time.
func (h *Host) sendSaves() error {
	began := time.Now()
	if h.count(func(v *visitor) bool { return v.wantsSave }) == 0 || began.Before(h.nextSave) {
		return nil
	}
	var save bytes.Buffer
	if err := h.world.Save(&save); err != nil {
		return err
	}
	if h.started && h.ended.IsZero() {
		h.nextSave = began.Add(10 * time.Since(began))
	}
	for v := range h.visitors() {
		if !v.wantsSave {
			continue
		}
		if save.Len() > mostSave {
			v.link.finish(Refusal{Reason: fmt.Sprintf("the battle's save has %d bytes, and at most %d can be sent", save.Len(), mostSave)}.message())
		}
		v.wantsSave, v.follows = false, true
		v.link.send(message{saveKind, h.world.Tick(), save.Bytes()})
		v.link.send(messageOf(tableKind, h.table))
		if !h.ended.IsZero() {
			v.link.send(message{kind: endKind, tick: h.world.Tick()})
		}
	}
	return nil
}
