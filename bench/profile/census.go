package profile

import (
	"github.com/myriad-sim/myriad/bench/internal/twin"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
)

// Phases counts a world's units by their phase of combat.
type Phases struct {
	Standing, Moving       int // with no target
	Approaching, Attacking int
	Fallen, Sinking        int
	// TilesSolved counts the rounds of solving that tiles of flow fields have had since tick 0. It wraps at 2³².
	TilesSolved uint32
}

// Alive returns the number of the living.
func (p Phases) Alive() int { return p.Standing + p.Moving + p.Approaching + p.Attacking }

// Census counts a world's phases on its device. It changes nothing in the world.
type Census struct {
	set           *gpu.Set
	counts, tiles *gpu.Buffer
	pass          *gpu.Program
	readback      *gpu.Readback
	params        *twin.PhasesParams
}

// NewCensus returns a census, which must be closed before its world is.
func NewCensus(world *sim.World) (*Census, error) {
	buffers, slots := world.Buffers()
	set := world.Device().NewSet(buffers)
	c := &Census{set: set, counts: set.Buffer("phaseCounts", 4*twin.PhaseCounts), tiles: buffers["tilesSolved"], params: &twin.PhasesParams{Slots: uint32(slots)}}
	c.pass, c.readback = set.Program(nil, gpu.Shader(shaders.Lookup("phases.comp"))), set.Readback("phases", c.counts.Size()+c.tiles.Size())
	if err := set.Err(); err != nil {
		set.Close()
		return nil, err
	}
	return c, nil
}

// Count queues a count of the world as it is now, in place of any earlier one. Its result waits for
// the device, unless it is asked for some frames later.
func (c *Census) Count() (result func() (Phases, error)) {
	c.counts.Fill(0)
	c.pass.Dispatch((int(c.params.Slots)+twin.PhasesRun-1)/twin.PhasesRun, gpu.BytesOf(c.params))
	c.readback.Start(c.counts, c.tiles)
	return c.result
}

func (c *Census) result() (Phases, error) {
	words := make([]uint32, c.counts.Size()/4+1)
	if err := c.readback.Await(gpu.Bytes(words)); err != nil {
		return Phases{}, err
	}
	return Phases{
		Standing: int(words[twin.StandingCount]), Moving: int(words[twin.MovingCount]),
		Approaching: int(words[twin.ApproachingCount]), Attacking: int(words[twin.AttackingCount]),
		Fallen: int(words[twin.FallenCount]), Sinking: int(words[twin.SinkingCount]), TilesSolved: words[len(words)-1],
	}, nil
}

// Close frees what the census created.
func (c *Census) Close() { c.set.Close() }
