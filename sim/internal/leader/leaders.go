// Package leader plays the nations that have computer leaders, and walks lone wizards about. A leader
// changes the world only by orders, and heeds only the nations and the ground that its own has discovered.
package leader

import (
	"errors"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/conquest"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const second = scenario.TicksPerSecond

// Leaders is the system.
type Leaders struct {
	*counsel
	leaders  []*leader // in the order of their nations
	marshals []marshal // likewise
	wizards  []scenario.ArmyID
}

// counsel is what all leaders consult, and the way by which they give orders.
type counsel struct {
	system.World
	economy  *economy.Economy
	conquest *conquest.Conquest // nil with no provinces
	rules    *rules.Table
	submit   func(scenario.Order) error
	led      uint32 // a bit for each nation that has a leader or a marshal
	now      scenario.Tick
	moves    []scenario.Order // the diplomatic ones of this tick, which the court has yet to hear
	err      error
}

// New adds it to a world, whose economy is nil if it has no leaders.
func New(w system.World, e *economy.Economy, provinces *conquest.Conquest, table *rules.Table, submit func(scenario.Order) error) *Leaders {
	all := &Leaders{counsel: &counsel{World: w, economy: e, conquest: provinces, rules: table, submit: submit}}
	commanded := commandedArmies(w.Scenario)
	for id, nation := range w.Scenario.Nations {
		if nation.Led && e != nil {
			all.leaders, all.led = append(all.leaders, newLeader(all.counsel, scenario.NationID(id), commanded)), all.led|1<<id
		}
	}
	for id, army := range w.Scenario.Armies {
		if w.Scenario.Nations[army.Nation].Lone && army.Site == nil && !commanded[id] {
			all.wizards = append(all.wizards, scenario.ArmyID(id))
		}
	}
	return all
}

// commandedArmies marks those that a scenario gives orders or goals to, which no leader takes over.
func commandedArmies(s *scenario.Scenario) []bool {
	commanded := make([]bool, len(s.Armies))
	var enrolled []scenario.UnitRange
	note := func(order scenario.Order) {
		if order.Group == 0 && (order.Action.IsCommand() || order.Action == scenario.Gather) {
			commanded[order.Army] = true
		} else if order.Action == scenario.Enrol {
			enrolled = append(enrolled, order.Units...)
		}
	}
	for _, order := range s.Orders {
		note(order)
	}
	for _, cue := range s.Script.Cues {
		if !cue.Entry {
			note(cue.Order)
		}
	}
	var first scenario.UnitID
	for id, army := range s.Armies {
		end := first + scenario.UnitID(army.Count)
		for _, ids := range enrolled {
			commanded[id] = commanded[id] || ids.First < end && ids.Last >= first
		}
		commanded[id], first = commanded[id] || army.Goals != nil, end
	}
	return commanded
}

// Direct lets those whose turn it is give their orders for this tick. Each has one turn a second.
func (all *Leaders) Direct(now scenario.Tick) error {
	all.now, all.moves = now, all.moves[:0]
	for _, order := range all.Staff.TakeAppointments() {
		if order.Action == scenario.Appoint {
			all.appoint(order.Nation)
		} else {
			all.dismiss(order.Nation)
		}
	}
	for i, l := range all.leaders {
		// The seed shifts the turns, so that no nation is always first to a deposit.
		if turn := uint64(i*second/len(all.leaders)) + all.Scenario.Seed%second; uint64(now)%second == turn%second {
			l.think()
		}
	}
	for i := 0; now%second == 0 && i < len(all.marshals); i++ {
		all.charge(&all.marshals[i])
	}
	for _, army := range all.wizards {
		all.wander(army)
	}
	return all.err
}

func (c *counsel) give(order scenario.Order) {
	order.Tick = c.now
	c.err = errors.Join(c.err, c.submit(order))
}

// chance returns a number below a bound that follows from the seed, the tick and a key.
func (c *counsel) chance(key, bound int) int {
	return int(hashing.Mix(hashing.Mix(c.Scenario.Seed+uint64(c.now)<<32)+uint64(key)) % uint64(bound))
}

// SetRows implements system.System.
func (*Leaders) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Leaders) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (all *Leaders) AppendState(state []byte) []byte {
	for _, l := range all.leaders {
		state = l.appendState(state)
	}
	return append(all.appendAppointments(state), gpu.Bytes(all.wizards)...)
}

// Warnings implements system.System.
func (*Leaders) Warnings() ([]string, error) { return nil, nil }
