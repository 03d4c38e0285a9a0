package battle

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Course is a battle under way, fought afresh or played from a replay.
type Course struct {
	origin *Origin
	tape   *Tape
	// One is nil.
	world  *sim.World
	player *replay.Player
}

// World returns the present one. A replay's Step and Approach may close it, and open another.
func (c *Course) World() *sim.World {
	if c.player != nil {
		return c.player.World()
	}
	return c.world
}

// Step runs a tick.
func (c *Course) Step() error {
	if c.player != nil {
		return c.player.Step()
	}
	return c.tape.Step(c.world)
}

// Submit queues an order for a battle that is fought afresh, and records it.
func (c *Course) Submit(order scenario.Order) error { return c.tape.Submit(c.world, order) }

// Approach takes a replay to the save from which Step soonest reaches a tick.
func (c *Course) Approach(tick scenario.Tick) error { return c.player.Approach(tick) }

// Over reports whether there are no more ticks. A replay's are those recorded, even if another revision decides its battle sooner.
func (c *Course) Over() bool {
	if c.player != nil {
		return c.World().Tick() >= c.origin.Last
	}
	return Over(c.world)
}

// End ends the tape, and adds it and any replay that was played to the outcome.
func (c *Course) End(o *Outcome) {
	c.tape.End(o)
	if r := c.origin.Replay; r != nil {
		o.Replay = &Played{Path: c.origin.Files[0], FirstTick: r.First, LastTick: r.Last, Revision: r.Revision, Cut: r.Cut, Checked: c.player.Checked()}
	}
}

// Close frees the world.
func (c *Course) Close() { c.World().Close() }

// Played describes a replay that was played.
type Played struct {
	Path      string        `json:"path"`
	FirstTick scenario.Tick `json:"first_tick"`
	LastTick  scenario.Tick `json:"last_tick"`
	Revision  int           `json:"revision"`
	Cut       bool          `json:"cut"`
	Checked   int           `json:"hashes_checked"`
}

func (p Played) String() string {
	text := fmt.Sprintf("%s, ticks %s to %s", p.Path, console.Count(int(p.FirstTick)), console.Count(int(p.LastTick)))
	if p.Cut {
		text += ", cut short"
	}
	if p.Checked == 0 {
		return text + "; no hash was checked"
	}
	return text + "; " + console.Counted(p.Checked, "hash matches", "hashes match")
}
