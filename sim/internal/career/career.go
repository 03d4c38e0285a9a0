// Package career runs triggers, levels and timed technologies.
package career

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// timersSize is the bytes of one unit's.
const timersSize = 2 * twin.TimersEach

// Career is the system.
type Career struct {
	world system.World
	rules *rules.Table
	// healths are the rows' greatest, as of the last switch.
	healths []int32
	refit   *gpu.Program // nil until a switch changes one

	active                       bool
	params                       twin.CareerParams
	credit, advance              pass.With[twin.CareerParams]
	rungs, triggers, rewards     *gpu.Buffer
	thresholds, timers, culprits *gpu.Buffer
	due                          *gpu.Buffer
}

// New adds it to a world.
func New(w system.World, table *rules.Table) *Career { return &Career{world: w, rules: table} }

// start adds the passes, once some row has a trigger. Every event follows from harm or from work.
func (c *Career) start(t *rules.Tables) {
	set, slots := c.world.Set, c.world.Store.Slots
	timed := slots * min(len(t.GivenTicks), 1)
	c.active, c.params = true, twin.CareerParams{Run: twin.CareerRun, Inflicted: t.Inflicted}
	if t.Watchful {
		c.params.Run = 1
	}
	c.rungs, c.triggers, c.rewards = pass.Zeroed(set, "rungs", 0), pass.Zeroed(set, "rowTriggers", 0), pass.Zeroed(set, "rewards", 0)
	set.Table("givenTicks", gpu.Bytes(t.GivenTicks))
	pass.Zeroed(set, "earnings", 8*slots)
	pass.Zeroed(set, "spoils", 0)
	c.thresholds, c.due = pass.Zeroed(set, "thresholds", 4*slots), pass.Zeroed(set, "careersDue", 4*c.world.Store.InTurn(twin.CareerRun))
	c.timers, c.culprits = pass.Zeroed(set, "givenTimers", timed*timersSize), pass.Zeroed(set, "culprits", timed*twin.SizeOfCulprit)
	c.credit = pass.Taking[twin.CareerParams](pass.New(set, "credit"))
	c.advance = pass.Taking[twin.CareerParams](pass.New(set, "advance"))
}

// Advance comes after wounds are settled.
func (c *Career) Advance() {
	if c.active {
		invocations := c.world.Store.InTurn(int(c.params.Run))
		c.credit.Run(invocations, c.params)
		c.advance.Run(invocations, c.params)
	}
}

// SetRows implements system.System.
func (c *Career) SetRows(rows []scenario.UnitType) {
	c.keepShares(rows)
	t := c.rules.Tables()
	earns := func(r twin.Rung) bool { return r.Triggers > 0 || c.world.Scenario.Economy != nil }
	if !c.active && c.world.Deadly && slices.ContainsFunc(t.Rungs, earns) {
		c.start(t)
	}
	if c.active = c.active && c.world.Set.Err() == nil; !c.active {
		return
	}
	set := c.world.Set
	if c.params.Spoils == 0 && hasSpoils(t) {
		c.params.Spoils = 1
		pass.Renew(set, "spoils", make([]byte, c.world.Store.Slots*twin.SizeOfSpoils))
	}
	pass.Renew(set, "rungs", gpu.Bytes(t.Rungs))
	pass.Renew(set, "rowTriggers", gpu.Bytes(t.Triggers))
	pass.Renew(set, "rewards", gpu.Bytes(t.Rewards))
	c.due.Fill(math.MaxUint32) // any unit may be past a new threshold
}

// hasSpoils reports whether one unit could bring another more than experience.
func hasSpoils(t *rules.Tables) bool {
	return slices.ContainsFunc(t.Rewards, func(r twin.Reward) bool { return r.Health != 0 }) ||
		slices.ContainsFunc(t.Triggers, func(r twin.RowTrigger) bool {
			return r.Inflicts != 0 || (r.Event == twin.OnKill || r.Event == twin.OnHit) && r.Levels|r.Gives != 0
		})
}

// keepShares scales the health of the units whose greatest has changed.
func (c *Career) keepShares(rows []scenario.UnitType) {
	former, set := c.healths, c.world.Set
	c.healths = make([]int32, len(rows))
	for i := range rows {
		c.healths[i] = int32(rows[i].Health)
	}
	if former == nil || slices.Equal(former, c.healths) {
		return
	}
	if c.refit == nil {
		set.Table("formerHealths", gpu.Bytes(former))
		c.refit = pass.New(set, "refit")
	}
	if set.Err() == nil {
		set.Buffers["formerHealths"].Write(0, gpu.Bytes(former))
		c.refit.Dispatch(c.world.Store.Slots, nil)
	}
}

// Buffers implements system.System. Earnings and spoils are spent within their tick.
func (c *Career) Buffers() []*gpu.Buffer {
	if !c.active {
		return nil
	}
	return []*gpu.Buffer{c.rungs, c.triggers, c.rewards, c.world.Set.Buffers["givenTicks"], c.thresholds, c.timers, c.culprits, c.due}
}

// AppendState implements system.System.
func (*Career) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (c *Career) Warnings() ([]string, error) { return c.rules.Refusals(), nil }
