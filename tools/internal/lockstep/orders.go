package lockstep

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// dueOrder is a player's, which waits at the host for its tick.
type dueOrder struct {
	seat  *seat
	order scenario.Order
	body  []byte
	size  int // unpacked
}

// signed returns the body of a player's order, or why the host would refuse it.
func signed(order scenario.Order, nation scenario.NationID, s *scenario.Scenario) ([]byte, error) {
	order.Tick, order.Signed, order.Nation = 0, true, nation
	if err := s.CheckOrder(order); err != nil {
		return nil, err
	}
	return pack(order)
}

// Give implements Session.
func (h *Host) Give(order scenario.Order) error {
	body, err := signed(order, h.own.nation, h.scenario)
	if err != nil {
		return err
	}
	return h.takeOrder(h.own, h.world.Tick()+h.table.Delay, body)
}

// takeOrder keeps an order for the tick that was asked for, or for the next if that has gone.
func (h *Host) takeOrder(s *seat, asked scenario.Tick, body []byte) error {
	if h.isFull(s) || !s.bulk.has(len(body)) || !s.orders.take(1) {
		return fmt.Errorf("a player may give %d orders, of %d bytes in all, in a second of battle", orderRate, bulkRate)
	}
	order, size, err := unpack(body)
	if s.bulk.used += float64(size); err != nil {
		return err
	}
	if !order.Signed || order.Nation != s.nation {
		return fmt.Errorf("it is not signed for %q, the nation of its player", s.name)
	}
	now := h.world.Tick()
	s.last = max(min(asked, now+h.table.Delay), now, s.last)
	order.Tick = s.last
	h.due = append(h.due, dueOrder{s, order, body, size})
	return nil
}

// isFull reports whether a whole burst of a seat's orders is waiting. That bounds a turn, however long the delay.
func (h *Host) isFull(s *seat) bool {
	count, size := 0, 0
	for _, d := range h.due {
		if d.seat == s {
			count, size = count+1, size+d.size
		}
	}
	return count >= orderBurst || size >= bulkBurst
}

func (h *Host) refuseOrder(s *seat, cause error) {
	text := fmt.Sprintf("An order of %s was refused: %v", s.name, cause)
	if h.complain(text); s.visitor != nil && s.visitor.follows {
		s.visitor.link.send(noticeOf(text))
	}
}

// giveOrders submits those of this tick, and sends on the ones that the world takes.
func (h *Host) giveOrders() error {
	now := h.world.Tick()
	for _, s := range h.seats {
		s.orders.pass(1.0 / scenario.TicksPerSecond)
		s.bulk.pass(1.0 / scenario.TicksPerSecond)
		if s.wish == s.told {
			continue
		}
		order := scenario.Order{Tick: now, Action: s.wish, Nation: s.nation}
		body, err := pack(order)
		if err = cmp.Or(err, h.world.Submit(order)); err != nil {
			return err
		}
		s.told = s.wish
		h.broadcast(message{orderKind, now, body})
	}
	for _, d := range h.due {
		if d.order.Tick != now {
			continue
		}
		if err := h.world.Submit(d.order); err != nil {
			h.refuseOrder(d.seat, err)
		} else {
			h.broadcast(message{orderKind, now, d.body})
		}
	}
	h.due = slices.DeleteFunc(h.due, func(d dueOrder) bool { return d.order.Tick == now })
	return nil
}
