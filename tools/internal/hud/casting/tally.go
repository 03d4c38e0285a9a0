package casting

import (
	"errors"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// tally is what skills some units have, and what skills have made of them.
type tally struct {
	twin.Coven
	skills  []twin.CovenSkill // by SkillID
	casters []scenario.ArmyID
	alone   bool
}

// tallier takes tallies on the device. It only reads the world.
type tallier struct {
	world      *sim.World
	set        *gpu.Set
	ids, words *gpu.Buffer
	readback   *gpu.Readback
	program    *gpu.Program
	slots      int
}

func newTallier(w *sim.World) (*tallier, error) {
	buffers, slots := w.Buffers()
	s, set := w.Scenario(), w.Device().NewSet(buffers)
	t := &tallier{world: w, set: set, slots: slots}
	size := twin.SizeOfCoven + len(s.Magic.Skills)*twin.SizeOfCovenSkill + 4*len(s.Armies)
	if t.ids, t.words = set.Buffer("covenIDs", 0), set.Buffer("covenTally", size); set.Err() == nil {
		t.readback, t.program = set.Readback("coven", t.words.Size()), set.Program(nil, gpu.Shader(shaders.Lookup("coven.comp")))
	}
	return t, set.Err()
}

// count begins a tally, and returns what waits for its end. That must be called before the next is begun.
func (t *tallier) count(ids bitmap.Bitmap, alone bool) func() (tally, error) {
	s, bits := t.world.Scenario(), gpu.Bytes(ids)
	if err := errors.Join(t.set.Err(), t.ids.Grow(len(bits))); err != nil {
		return func() (tally, error) { return tally{}, err }
	}
	all, armies := tally{skills: make([]twin.CovenSkill, len(s.Magic.Skills)), alone: alone}, make([]uint32, len(s.Armies))
	size := twin.SizeOfCoven + len(gpu.Bytes(all.skills))
	params := twin.CovenParams{Slots: uint32(t.slots), Words: uint32(len(bits) / 4), Tick: uint32(t.world.Tick()), Armies: uint32(size / 4)}
	if alone {
		params.Alone = 1
	}
	t.ids.Write(0, bits)
	t.words.Fill(0)
	t.program.Dispatch(t.slots, gpu.BytesOf(&params))
	t.readback.Start(t.words)
	return func() (tally, error) {
		data := make([]byte, t.words.Size())
		err := t.readback.Await(data)
		for _, part := range [][]byte{gpu.BytesOf(&all.Coven), gpu.Bytes(all.skills), gpu.Bytes(armies)} {
			data = data[copy(part, data):]
		}
		for army, casts := range armies {
			if casts != 0 {
				all.casters = append(all.casters, scenario.ArmyID(army))
			}
		}
		return all, err
	}
}
