package lockstep

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// seat is a nation that can have a player. Its limits outlast any one link.
type seat struct {
	nation  scenario.NationID
	name    string
	led     bool      // by the scenario
	visitor *visitor  // nil when it is free, or the host's
	ticket  string    // of its last guest, who can come back with it
	dropped time.Time // when that guest's link broke

	// Appoint or Dismiss: what the world should be told, and what it last was. Zero leaves it as the world has it.
	wish, told   scenario.Action
	orders, bulk bucket
	last         scenario.Tick // of its orders, which keep their sequence
	desyncs      int
}

func newSeats(s *scenario.Scenario) (seats []*seat) {
	for id, nation := range s.Nations {
		if nation.Lone { // these come last
			break
		}
		seat := &seat{
			nation: scenario.NationID(id), name: nation.Name, led: nation.Led,
			orders: bucket{rate: orderRate, burst: orderBurst}, bulk: bucket{rate: bulkRate, burst: bulkBurst},
		}
		seat.reset()
		seats = append(seats, seat)
	}
	return seats
}

// reset gives it the leader that the scenario does, whom a save may lack.
func (s *seat) reset() {
	if s.wish = 0; s.led {
		s.wish = scenario.Appoint
	}
}

// take gives it a player, in place of its leader unless that player only watches.
func (s *seat) take(watches bool) {
	if s.wish = scenario.Dismiss; watches && s.led {
		s.wish = scenario.Appoint
	}
}

// Check tells why a scenario cannot be hosted on these terms. Any error is a misuse.
func (t Terms) Check(s *scenario.Scenario) error {
	h := Host{seats: newSeats(s)}
	if t.Players > len(h.seats) {
		return misuse.Flag("--players", fmt.Sprint(t.Players), fmt.Errorf("each needs a nation, and %q has %d", s.Name, len(h.seats)))
	}
	if _, err := h.freeSeat(t.Nation); err != nil {
		return misuse.Flag("--nation", t.Nation, err)
	}
	if err := t.Code.Check(); err != nil {
		return misuse.Error{Cause: fmt.Errorf("--code %w", err)}
	}
	return nil
}

// freeSeat returns the one that is asked for. With no name it prefers one whose player has gone, and then one with no leader.
func (h *Host) freeSeat(name string) (*seat, error) {
	var names []string
	var free []*seat
	for _, s := range h.seats {
		named, taken := strings.EqualFold(s.name, strings.TrimSpace(name)), s == h.own || s.visitor != nil
		if named && taken {
			return nil, fmt.Errorf("%q has a player already", s.name)
		}
		if names = append(names, s.name); !taken && (named || name == "") {
			free = append(free, s)
		}
	}
	switch {
	case len(free) == 0 && name != "":
		return nil, fmt.Errorf("no nation is named %q; %s", name, misuse.Hint(name, names))
	case len(free) == 0:
		return nil, errors.New("every nation has a player")
	}
	rank := func(s *seat) int { return slices.Index([]bool{s.ticket != "", !s.led, true}, true) }
	return slices.MinFunc(free, func(a, b *seat) int { return cmp.Compare(rank(a), rank(b)) }), nil
}

// seatFor puts out the old link of a guest who comes back before that is known to be dead.
func (h *Host) seatFor(hi hello) (*seat, *Refusal) {
	i := slices.IndexFunc(h.seats, func(s *seat) bool {
		return hi.Ticket != "" && subtle.ConstantTimeCompare([]byte(s.ticket), []byte(hi.Ticket)) == 1
	})
	if i >= 0 && h.seats[i].visitor != nil {
		h.part(h.seats[i].visitor, errClosed)
	}
	switch {
	case 1+h.count(func(*visitor) bool { return true }) >= MostPlayers:
		return nil, &Refusal{Reason: fmt.Sprintf("the game has its %d players", MostPlayers)}
	case i >= 0:
		return h.seats[i], nil
	case hi.Ticket != "":
		return nil, &Refusal{Reason: "another player has taken the nation, or this is another game"}
	}
	s, err := h.freeSeat(hi.Nation)
	if err != nil {
		return nil, &Refusal{err.Error(), hi.Nation != ""}
	}
	return s, nil
}

func (h *Host) seat(c caller) {
	s, refusal := h.seatFor(c.hello)
	if refusal != nil {
		h.complain(turnedAway(c.link.wire.RemoteAddr(), *refusal))
		c.link.finish(refusal.message())
		return
	}
	s.visitor = &visitor{seat: s, link: c.link, watches: c.hello.Watch, wantsSave: true, since: time.Now()}
	s.ticket, s.dropped = cmp.Or(c.hello.Ticket, rand.Text()), time.Time{}
	c.link.send(messageOf(welcomeKind, welcome{Proof: c.proof, Nation: s.nation, Ticket: s.ticket, Speed: h.terms.Speed}))
	h.complain(fmt.Sprintf("%s is joining from %s", s.name, machineOf(c.link.wire.RemoteAddr())))
}
