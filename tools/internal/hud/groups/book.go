// Package groups turns the player's selection into armies and groups that take orders. A selection
// travels once, and becomes one of its nation's groups.
//
// Who is in which group is asked of the world each time, so it is right after a load or a rejoin, and
// whoever else gives orders. Only the orders that are still on their way are remembered.
package groups

import (
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
)

// The groups of a selection are counted again after a tick, and one more for each so many slots, up to a limit.
const slotsPerTick, mostTicks = 3_000, 2 * scenario.TicksPerSecond

// Book is one player's account of one world's groups, which go by the device's numbers.
type Book struct {
	g    *hud.Game
	roll *rollcall
	sent []dispatch

	last    reading
	coming  hud.Query[reading]
	asked   scenario.Tick
	version int   // of the selection
	touched []int // the groups that it lies in
}

// reading is a roll call, and what was so when it was made.
type reading struct {
	counts
	tick    scenario.Tick
	lastLeg []int
}

// dispatch is an order that the last reading may not show.
type dispatch struct {
	order  scenario.Order
	number int
	due    scenario.Tick
	// A claim is the units that the order brings into the group, less any that later orders take.
	claim *Body
}

// Open returns one for a game's present world. It must be closed.
func Open(g *hud.Game) *Book {
	roll, err := newRollcall(g.World)
	g.Fail(err)
	return &Book{g: g, roll: roll, last: reading{counts: make(counts, roll.groups)}, version: -1}
}

// Close frees it.
func (b *Book) Close() { b.roll.set.Close() }

// Heed follows the selection, and waits for the device only when that is a new one.
func (b *Book) Heed() {
	var r reading
	switch {
	case !b.g.HasTroops():
		b.touched, b.version = nil, -1
		b.coming.Drop(b.g)
	case b.version != b.g.Selection.Version:
		b.version = b.g.Selection.Version
		b.touch(b.read(b.ownSieve()))
	case b.coming.Read(b.g, &r):
		b.touch(b.take(r))
	case b.coming.Open():
		b.g.UI.WakeAt(b.g.UI.Now)
	}
}

// Watch asks the device, once in a frame, for a new reading if the last is old.
func (b *Book) Watch() {
	if b.g.HasTroops() && !b.coming.Open() && b.g.World.Tick() > b.asked+min(scenario.Tick(b.roll.slots/slotsPerTick), mostTicks) {
		b.coming.Ask(b.g, b.ask(b.ownSieve()))
		b.g.UI.WakeAt(b.g.UI.Now)
	}
}

func (b *Book) ownSieve() sieve {
	return sieve{ids: b.unclaimed(b.g.Selection.IDs), armies: b.Armies(func(t *scenario.UnitType) bool { return !t.IsBuilding() })}
}

func (b *Book) ask(s sieve) func() (reading, error) {
	r, await := reading{tick: b.g.World.Tick()}, b.roll.call(s)
	for number := range b.roll.groups - 1 {
		if b.g.Posting(number).LastLeg {
			r.lastLeg = append(r.lastLeg, number)
		}
	}
	b.asked = r.tick
	return func() (_ reading, err error) {
		r.counts, err = await()
		return r, err
	}
}

func (b *Book) read(s sieve) counts {
	b.coming.Drop(b.g)
	r, err := b.ask(s)()
	b.g.Fail(err)
	return b.take(r)
}

// shows tells whether a reading at a tick would show an order. It allows for a host that gives it later than was asked.
func (b *Book) shows(tick scenario.Tick, d dispatch) bool { return tick > d.due+b.g.Delay }

func (b *Book) take(r reading) counts {
	b.last = r
	b.sent = slices.DeleteFunc(b.sent, func(d dispatch) bool { return b.shows(r.tick, d) })
	return r.counts
}

func (b *Book) touch(c counts) {
	b.touched = b.touched[:0]
	for number := range len(c) - 1 {
		if c[number].Chosen > 0 {
			b.touched = append(b.touched, number)
		}
	}
	for _, d := range b.sent {
		if d.claim != nil && shared(d.claim.ids, b.g.Selection.IDs) > 0 && !slices.Contains(b.touched, d.number) {
			b.touched = append(b.touched, d.number)
		}
	}
}

// Touched returns the groups that the selected troops lately lay in, or are about to.
func (b *Book) Touched() []int { return b.touched }

// Armies returns those of the player's in the selection whose types pass a test.
func (b *Book) Armies(passes func(*scenario.UnitType) bool) (armies []scenario.ArmyID) {
	s := b.g.Scenario()
	for _, share := range b.g.Selection.Shares {
		if army := &s.Armies[share.Army]; b.g.Playing() && army.Nation == b.g.Nation && passes(&s.Types[army.Type]) {
			armies = append(armies, share.Army)
		}
	}
	return armies
}

// unclaimed leaves out the ids that are on their way into a group.
func (b *Book) unclaimed(ids bitmap.Bitmap) bitmap.Bitmap {
	for _, d := range b.sent {
		if d.claim != nil && !b.shows(b.g.World.Tick(), d) {
			ids = without(ids, d.claim.ids)
		}
	}
	return ids
}

// Standing is how a group lately stood, with the orders that are on their way to it.
type Standing struct {
	Count     int
	Centre    navmesh.Point
	Armies    []scenario.ArmyID
	Formation scenario.Formation
	Orders    []scenario.Order // that it has yet to finish, the present one first
	Holds     bool             // it will chase nobody
}

// IsFormation reports whether it has a shape.
func (s *Standing) IsFormation() bool { return s.Formation.Shape > scenario.Loose }

// StandingOf does not wait.
func (b *Book) StandingOf(number int) Standing {
	posting, count := b.g.Posting(number), &b.last.counts[number]
	s := Standing{Count: int(count.Members), Centre: b.last.centreOf(number), Armies: posting.Armies, Formation: posting.Formation}
	arrived := posting.LastLeg && slices.Contains(b.last.lastLeg, number) && 10*count.Placed >= 9*count.Members
	for i, order := range posting.Orders {
		if s.add(order); i == 0 && arrived {
			s.Orders = nil
		}
	}
	for _, d := range b.sent {
		if d.number != number {
			continue
		}
		if d.claim != nil {
			s.Count, s.Centre, s.Armies = d.claim.Count, d.claim.Centre, d.claim.Armies
		}
		switch {
		case b.g.World.Tick() > d.due, d.order.Action.IsCast():
		case d.order.Action == scenario.Enrol:
			s.Orders, s.Formation, s.Holds = nil, scenario.Formation{}, false
		case d.order.Queued && len(s.Orders) > 0:
			s.add(d.order)
		default:
			s.Orders, s.Formation = nil, Reformed(s.Formation, d.order.Formation)
			s.add(d.order)
		}
	}
	return s
}

func (s *Standing) add(order scenario.Order) {
	if len(s.Orders) == 0 {
		s.Holds = order.Action == scenario.Hold || order.Action == scenario.Withdraw || order.Action == scenario.Retire
	}
	if len(s.Orders) > 0 || order.Action != scenario.Stop && order.Action != scenario.Hold {
		s.Orders = append(s.Orders, order)
	}
}

// Reformed returns the formation that an order leaves a body in, if the order has a shape or the body had one.
func Reformed(old, asked scenario.Formation) scenario.Formation {
	if asked.Shape != scenario.Unchanged {
		return asked
	}
	if asked.Frontage != 0 {
		old.Frontage, old.Ranks = asked.Frontage, 0
	}
	if asked.Facing != nil {
		old.Facing = asked.Facing
	}
	return old
}
