package camera

import (
	"maps"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/render/internal/wild"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// muster takes samples of a world's units, whose size does not depend on how many there are.
type muster struct {
	world     *sim.World
	set       *gpu.Set
	params    twin.MusterParams
	buffer    *gpu.Buffer
	program   *gpu.Program
	readback  *gpu.Readback
	sightings []twin.Sighting
	started   scenario.Tick // of the last sample
}

// newMuster samples an army, or every one, or else the animals.
func newMuster(world *sim.World, army uint32, animals bool) (*muster, error) {
	const size = twin.MusterShares * twin.SizeOfSighting
	buffers, slots := world.Buffers()
	shader := "muster.comp"
	if animals {
		maps.Copy(buffers, wild.Buffers(buffers))
		shader, slots = "wildmuster.comp", wild.Slots(world.Scenario().Wildlife)
	}
	set := world.Device().NewSet(buffers)
	m := &muster{
		world: world, set: set, params: twin.MusterParams{Slots: uint32(slots), Army: army}, sightings: make([]twin.Sighting, twin.MusterShares),
		buffer:   set.Buffer("sightings", size),
		program:  stages.Add(set, shader),
		readback: set.Readback("sightings", size),
	}
	if err := set.Err(); err != nil {
		set.Close()
		return nil, err
	}
	return m, nil
}

// start queues a sample of the units as they are now.
func (m *muster) start() {
	m.program.Dispatch(twin.MusterShares, gpu.BytesOf(&m.params))
	m.readback.Start(m.buffer)
	m.started = m.world.Tick()
}

// await waits for the last sample.
func (m *muster) await() (scene, error) {
	if err := m.readback.Await(gpu.Bytes(m.sightings)); err != nil {
		return scene{}, err
	}
	return sceneOf(m.sightings), nil
}
