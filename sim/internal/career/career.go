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

	active                    bool
	params                    twin.CareerParams
	credit, advance           pass.With[twin.CareerParams]
	rungs, triggers, rewards  *gpu.Buffer
	honours, timers, culprits *gpu.Buffer
	due                       *gpu.Buffer
}

// New adds it to a world.
func New(w system.World, table *rules.Table) *Career { return &Career{world: w, rules: table} }

// start adds the passes, once some row has a trigger. Every event follows from harm.
func (c *Career) start(t *scenario.Tables) {
	set, slots := c.world.Set, c.world.Store.Slots
	zeroed := func(name string, size int) *gpu.Buffer {
		b := set.Buffer(name, size)
		b.Fill(0)
		return b
	}
	timed := slots * min(len(t.GivenTicks), 1)
	c.active, c.params = true, twin.CareerParams{Run: twin.CareerRun, Inflicted: t.Inflicted}
	if t.Watchful {
		c.params.Run = 1
	}
	c.rungs, c.triggers, c.rewards = zeroed("rungs", 0), zeroed("rowTriggers", 0), zeroed("rewards", 0)
	set.Table("givenTicks", gpu.Bytes(t.GivenTicks))
	zeroed("earnings", slots*twin.SizeOfEarnings)
	c.honours, c.due = zeroed("honours", slots*twin.SizeOfHonours), zeroed("careersDue", 4*c.world.Store.InTurn(twin.CareerRun))
	c.timers, c.culprits = zeroed("givenTimers", timed*timersSize), zeroed("culprits", timed*twin.SizeOfCulprit)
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
	if !c.active && c.world.Deadly && slices.ContainsFunc(t.Rungs, func(r twin.Rung) bool { return r.Triggers > 0 }) {
		c.start(t)
	}
	if c.active = c.active && c.world.Set.Err() == nil; !c.active {
		return
	}
	c.replace(c.rungs, "rungs", gpu.Bytes(t.Rungs))
	c.replace(c.triggers, "rowTriggers", gpu.Bytes(t.Triggers))
	c.replace(c.rewards, "rewards", gpu.Bytes(t.Rewards))
	c.due.Fill(math.MaxUint32) // any unit may be past a new threshold
}

// replace gives a table new contents, of any size. Its passes stay bound to it.
func (c *Career) replace(table *gpu.Buffer, name string, data []byte) {
	set := c.world.Set
	fresh := set.Table(name, data)
	set.Buffers[name] = table
	table.Swap(fresh)
	fresh.Close()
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

// Buffers implements system.System. Earnings are spent within their tick.
func (c *Career) Buffers() []*gpu.Buffer {
	if !c.active {
		return nil
	}
	return []*gpu.Buffer{c.rungs, c.triggers, c.rewards, c.world.Set.Buffers["givenTicks"], c.honours, c.timers, c.culprits, c.due}
}

// AppendState implements system.System.
func (*Career) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (c *Career) Warnings() ([]string, error) { return c.rules.Refusals(), nil }
