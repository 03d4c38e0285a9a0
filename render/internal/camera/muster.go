package camera

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// muster takes samples of a world's units, whose size does not depend on how many there are.
type muster struct {
	world     *sim.World
	set       *gpu.Set
	army      uint32
	buffer    *gpu.Buffer
	program   *gpu.Program
	readback  *gpu.Readback
	sightings []twin.Sighting
	started   scenario.Tick // of the last sample
}

func newMuster(world *sim.World, army uint32) (*muster, error) {
	const size = twin.MusterShares * twin.SizeOfSighting
	buffers, _ := world.Buffers()
	set := world.Device().NewSet(buffers)
	m := &muster{
		world: world, set: set, army: army, sightings: make([]twin.Sighting, twin.MusterShares),
		buffer:   set.Buffer("sightings", size),
		program:  set.Program(nil, gpu.Shader(shaders.Lookup("muster.comp"))),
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
	_, slots := m.world.Buffers()
	m.program.Dispatch(twin.MusterShares, gpu.BytesOf(&twin.MusterParams{Slots: uint32(slots), Army: m.army}))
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
