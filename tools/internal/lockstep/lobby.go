package lockstep

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Nations is a set of them, a bit for each.
type Nations uint32

// Has reports whether one is in it.
func (n Nations) Has(id scenario.NationID) bool { return id >= 0 && n>>uint(id)&1 != 0 }

// Lobby is who has which nation.
type Lobby struct {
	Open     bool    `json:"open"` // the battle has yet to start, so players can change nations
	Host     Nations `json:"host"`
	Seated   Nations `json:"seated"`
	Ready    Nations `json:"ready"` // of the seated, those who have the battle and keep up
	Watching Nations `json:"watching"`
}

// choice is the nation that a guest asks for, or has been given.
type choice struct {
	Nation scenario.NationID `json:"nation"`
	Watch  bool              `json:"watch"`
}

var errStarted = errors.New("the battle has started")

func (h *Host) lobby() Lobby {
	own := Nations(1) << h.own.nation
	l := Lobby{Open: !h.started, Host: own, Seated: own, Ready: own}
	if h.terms.Watch {
		l.Watching = own
	}
	for v := range h.visitors() {
		bit := Nations(1) << v.seat.nation
		if l.Seated |= bit; v.playing {
			l.Ready |= bit
		}
		if v.watches {
			l.Watching |= bit
		}
	}
	return l
}

// Start starts the battle with those who are there. Others can join it late.
func (h *Host) Start() { h.started = true }

// Choose implements Session.
func (h *Host) Choose(nation scenario.NationID, watch bool) error {
	s, err := h.move(h.own, nation)
	if err == nil {
		h.own, h.terms.Watch = s, watch
		s.take(watch)
	}
	return err
}

// move frees a player's seat, and returns that of a nation. The orders that were given for the old one are dropped.
func (h *Host) move(from *seat, nation scenario.NationID) (*seat, error) {
	if h.started {
		return nil, errStarted
	}
	if nation < 0 || int(nation) >= len(h.seats) {
		return nil, fmt.Errorf("there is no nation %d", nation)
	}
	to := h.seats[nation]
	if to == from {
		return to, nil
	}
	if to == h.own || to.visitor != nil {
		return nil, fmt.Errorf("%q has a player already", to.name)
	}
	h.due = slices.DeleteFunc(h.due, func(d dueOrder) bool { return d.seat == from })
	to.visitor, to.ticket, to.dropped = from.visitor, from.ticket, from.dropped
	from.visitor, from.ticket = nil, ""
	from.reset()
	return to, nil
}

// reseat answers a guest's choice.
func (h *Host) reseat(v *visitor, m message) error {
	c, err := documentIn[choice](m)
	if err != nil {
		return err
	}
	s, err := h.move(v.seat, c.Nation)
	if err != nil {
		v.link.send(noticeOf("You keep your nation, since " + err.Error()))
		return nil
	}
	if v.seat, v.watches = s, c.Watch; v.playing {
		s.take(c.Watch)
	}
	v.link.send(messageOf(choiceKind, c))
	return nil
}

// Choose implements Session. The host's answer comes later.
func (g *Guest) Choose(nation scenario.NationID, watch bool) error {
	if err := g.checkLink(); err != nil {
		return err
	}
	g.link.send(messageOf(choiceKind, choice{nation, watch}))
	return nil
}

// sit takes the host's word for the guest's nation.
func (g *Guest) sit(c choice) error {
	if err := fits(c.Nation, g.world.Scenario()); err != nil {
		return err
	}
	g.welcome.Nation, g.dialler.Watch = c.Nation, c.Watch
	return nil
}
