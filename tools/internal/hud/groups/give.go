package groups

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// MostWaypoints is how many a player's order may have before its end.
const MostWaypoints = 16

// Give sends a body an order, after its ids if it is no group yet. It tells the player of a refusal, and then reports false.
func (b *Book) Give(body *Body, order scenario.Order) bool {
	if order.Queued && len(body.Orders) > scenario.MaxQueued {
		b.g.Refuse(fmt.Sprintf("At most %d orders can wait their turn.", scenario.MaxQueued))
		return false
	}
	if body.ids == nil {
		return b.send(body.number, order, nil)
	}
	orders := []scenario.Order{order}
	if order.Queued || order.Action.IsCast() { // a new group would stand, so it is first told to go on with what its units were doing
		orders = append(Resumed(body.Orders), order)
	}
	if order.Action.IsCast() && body.Holds && len(body.Orders) == 0 {
		orders = []scenario.Order{{Action: scenario.Hold}, order}
	}
	if first := &orders[0]; first.Action.IsCommand() && first.Formation.Shape == scenario.Unchanged {
		first.Formation = body.formationUnder(first.Formation)
	}
	claim := *body
	if body.number == unenrolled {
		number, found := b.vacancyFor(body)
		if !found || !b.send(number, scenario.Order{Action: scenario.Enrol, Units: Ranges(body.ids)}, &claim) {
			return false
		}
		body.number = number
	} else if !b.send(body.number, orders[0], &claim) {
		return false
	} else {
		orders = orders[1:]
	}
	b.touched = slices.DeleteFunc(b.touched, func(number int) bool { return number == body.number || slices.Contains(body.sources, number) })
	b.touched, body.ids = append(b.touched, body.number), nil
	return !slices.ContainsFunc(orders, func(o scenario.Order) bool { return !b.send(body.number, o, nil) })
}

// formationUnder spells out what a body would keep of its formation, for a group that has not had it.
func (body *Body) formationUnder(asked scenario.Formation) scenario.Formation {
	if !body.IsFormation() {
		return scenario.Formation{Shape: scenario.Loose}
	}
	f := Reformed(body.Formation, asked)
	if f.Facing = asked.Facing; f.Shape == scenario.Masked {
		f.Shape, f.Mask = scenario.Rectangle, nil
	}
	return f
}

// Resumed returns some orders that a body has, as a player can give them again.
func Resumed(orders []scenario.Order) []scenario.Order {
	again := make([]scenario.Order, len(orders))
	for i, o := range orders {
		if o.Via, o.Queued = o.Via[:min(len(o.Via), MostWaypoints)], i > 0; i == 0 || o.Formation.Mask != nil {
			o.Formation = scenario.Formation{}
		}
		again[i] = o
	}
	return again
}

func (b *Book) send(number int, order scenario.Order, claim *Body) bool {
	order.Army, order.Group, _ = b.g.Address(number)
	if !b.g.Give(order) {
		return false
	}
	for _, d := range b.sent {
		if claim != nil && d.claim != nil {
			d.claim.Count, d.claim.ids = d.claim.Count-shared(d.claim.ids, claim.ids), without(d.claim.ids, claim.ids)
			if d.number == number {
				d.claim.Count, d.claim.ids = 0, nil
			}
		}
	}
	order.Units = nil
	b.sent = append(b.sent, dispatch{order: order, number: number, due: b.g.World.Tick() + b.g.Delay, claim: claim})
	b.coming.Drop(b.g)
	return true
}

// loss is what a group's units lose when it is taken for others.
type loss int

const (
	nothing loss = iota
	company
	shape
	stance
	errand
)

// vacancyFor returns the nation's group whose units lose least, and of those the one longest without an order.
func (b *Book) vacancyFor(body *Body) (number int, found bool) {
	own := b.g.Scenario().GroupsOf(b.g.Nation)
	if own.Len() <= 0 {
		b.g.Refuse("This scenario leaves you no groups, so only whole armies take orders.")
		return 0, false
	}
	least, oldest := errand+1, scenario.Tick(0)
	for group := own.First; group <= own.Last; group++ {
		candidate := len(b.g.Scenario().Armies) + int(group) - 1
		if cost, used := b.lossOf(candidate, body), b.lastOrdered(candidate); cmp.Or(cmp.Compare(cost, least), cmp.Compare(used, oldest)) < 0 {
			number, least, oldest = candidate, cost, used
		}
	}
	if least == errand {
		b.g.Refuse(fmt.Sprintf("All %d of your groups are busy, so the one with the oldest order has halted.", own.Len()))
	}
	return number, true
}

func (b *Book) lossOf(number int, body *Body) loss {
	s, claim := b.StandingOf(number), b.claimOn(number)
	switch {
	case s.Count == 0, slices.Contains(body.emptied, number), claim != nil && shared(claim.ids, body.ids) == claim.Count:
		return nothing
	case len(s.Orders) > 0:
		return errand
	case s.Holds:
		return stance
	case s.IsFormation():
		return shape
	}
	return company
}

// lastOrdered returns 0 for a group that never was.
func (b *Book) lastOrdered(number int) (tick scenario.Tick) {
	for _, order := range b.g.Posting(number).Orders {
		tick = max(tick, order.Tick+1)
	}
	for _, d := range b.sent {
		if d.number == number {
			tick = max(tick, d.due+1)
		}
	}
	return tick
}
