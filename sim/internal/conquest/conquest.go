// Package conquest counts the soldiers in each province on the device, hands provinces to those who hold them, and pays their owners.
package conquest

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Soldiers are counted at the end of one tick in so many.
const countPeriod = scenario.TicksPerSecond

// Conquest is the system.
type Conquest struct {
	scenario  *scenario.Scenario
	provinces *scenario.Provinces
	court     *relations.Court
	economy   *economy.Economy // nil if there is none
	device    device

	holdings []Holding // by province
	events   []Event
	owned    []int // by nation, which follows from the holdings
}

// Holding is who has a province, and who is taking it.
type Holding struct {
	Owner, Claimant scenario.NationID // either may be scenario.Unowned
	Held            scenario.Tick     // for how long the claimant has had the upper hand
}

// Event is a change of owner. Nothing in the battle depends on it.
type Event struct {
	Tick          scenario.Tick
	Province      province.ID
	Taker, Former scenario.NationID
}

// New adds it to a world whose scenario has provinces.
func New(w system.World, e *economy.Economy) *Conquest {
	c := &Conquest{scenario: w.Scenario, provinces: w.Scenario.Provinces, court: w.Court, economy: e, device: newDevice(w)}
	for i := range c.provinces.List {
		c.holdings = append(c.holdings, Holding{Owner: c.provinces.List[i].Owner, Claimant: scenario.Unowned})
	}
	c.countOwned()
	return c
}

func (c *Conquest) countOwned() {
	c.owned = make([]int, len(c.scenario.Nations))
	for _, h := range c.holdings {
		if h.Owner != scenario.Unowned {
			c.owned[h.Owner]++
		}
	}
}

// Direct begins a tick with its report, which may be nil, before victory is judged.
func (c *Conquest) Direct(now scenario.Tick, late *report.Report) {
	if late != nil && (late.Tick-1)%countPeriod == 0 {
		for id := range c.holdings {
			c.contest(province.ID(id), now)
		}
	}
	if c.economy == nil || now == 0 || now%c.scenario.Economy.TaxPeriod != 0 {
		return
	}
	for id, h := range c.holdings {
		if h.Owner != scenario.Unowned {
			c.economy.PayIn(h.Owner, &c.provinces.List[id].Yield)
		}
	}
}

// Watch ends a tick, before its report is sent.
func (c *Conquest) Watch(now scenario.Tick) {
	if now%countPeriod == 0 {
		c.device.count()
	}
}

// contest moves a province's clock on by one count.
func (c *Conquest) contest(id province.ID, now scenario.Tick) {
	h, claimant := &c.holdings[id], c.upperHand(id)
	if claimant == scenario.Unowned || claimant != h.Claimant {
		h.Claimant, h.Held = claimant, 0
		return
	}
	if h.Held += countPeriod; h.Held < c.provinces.Capture {
		return
	}
	if c.owned[claimant]++; h.Owner != scenario.Unowned {
		c.owned[h.Owner]--
	}
	c.events = append(c.events, Event{now, id, claimant, h.Owner})
	*h = Holding{Owner: claimant, Claimant: scenario.Unowned}
}

// upperHand returns the strongest of the nations in a province that may take it, if that and its allies
// have over twice the soldiers of all who would stop it. So one who hides in a corner holds nothing.
func (c *Conquest) upperHand(id province.ID) scenario.NationID {
	soldiers, claimant, most := c.Soldiers(id), scenario.Unowned, uint32(0)
	for nation, count := range soldiers {
		if count > most && c.MayTake(scenario.NationID(nation), id) {
			claimant, most = scenario.NationID(nation), count
		}
	}
	if claimant == scenario.Unowned {
		return claimant
	}
	if friends, foes := c.Sides(claimant, id); friends > 2*foes {
		return claimant
	}
	return scenario.Unowned
}

// Sides returns the soldiers in a province who are a nation's or its allies', and those who would keep it from there.
// Where there is no owner, that is all the rest.
func (c *Conquest) Sides(nation scenario.NationID, id province.ID) (friends, foes int) {
	owner := c.holdings[id].Owner
	for i, count := range c.Soldiers(id) {
		switch other := scenario.NationID(i); {
		case c.court.Between(nation, other) == scenario.Alliance:
			friends += int(count)
		case c.court.Between(nation, other) == scenario.War || other == owner || owner == scenario.Unowned:
			foes += int(count)
		}
	}
	return friends, foes
}

// MayTake reports whether a province is land that has no owner, or is that of a nation's enemy or slave.
func (c *Conquest) MayTake(nation scenario.NationID, id province.ID) bool {
	owner := c.holdings[id].Owner
	if owner == scenario.Unowned {
		return !c.provinces.List[id].Sea
	}
	relation := c.court.Between(nation, owner)
	return relation == scenario.War || relation == scenario.Mastery
}

// Soldiers returns each nation's in a province, at the last count. They must not be changed.
func (c *Conquest) Soldiers(id province.ID) []uint32 {
	return report.Records[uint32](c.device.reported)[int(id)*len(c.owned):][:len(c.owned)]
}

// Holding returns a province's.
func (c *Conquest) Holding(id province.ID) Holding { return c.holdings[id] }

// Owned returns how many provinces a nation has.
func (c *Conquest) Owned(nation scenario.NationID) int { return c.owned[nation] }

// Events returns all so far. A nil system has none.
func (c *Conquest) Events() []Event {
	if c == nil {
		return nil
	}
	return c.events
}

// SetRows implements system.System.
func (*Conquest) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (c *Conquest) Buffers() []*gpu.Buffer { return c.device.buffers }

// AppendState implements system.System.
func (c *Conquest) AppendState(state []byte) []byte {
	state = hashing.Ints(state, int(c.provinces.Capture))
	for id, h := range c.holdings {
		p := &c.provinces.List[id]
		state = hashing.Ints(state, int(h.Owner), int(h.Claimant), int(h.Held), int(p.Seat.X), int(p.Seat.Y))
		state = hashing.Flags(hashing.List(state, p.Yield[:]), p.Sea)
	}
	return state
}

// Keep implements system.System.
func (c *Conquest) Keep(state *keep.State) {
	k := state.Section("provinces")
	k.Fixed("holdings", &c.holdings)
	k.Value("events", &c.events)
	k.Words("garrisons")
	if !k.Restored() {
		return
	}
	stranger := func(nation scenario.NationID) bool { return nation < scenario.Unowned || int(nation) >= len(c.owned) }
	sound := !slices.ContainsFunc(c.holdings, func(h Holding) bool { return stranger(h.Owner) || stranger(h.Claimant) }) &&
		!slices.ContainsFunc(c.events, func(e Event) bool {
			return stranger(e.Former) || stranger(e.Taker) || e.Taker < 0 || e.Province < 0 || int(e.Province) >= len(c.holdings)
		})
	if k.Require(sound, "the owner of a province") {
		c.countOwned()
	}
}

// Warnings implements system.System.
func (*Conquest) Warnings() ([]string, error) { return nil, nil }
