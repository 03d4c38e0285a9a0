package groups

import (
	"errors"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/twin"
)

// sieve chooses among some ids.
type sieve struct {
	ids    bitmap.Bitmap
	armies []scenario.ArmyID
	spared []int // groups that are left out
	laden  bool
}

// counts are by the device's numbers for groups. The last is of all that take no orders.
type counts []twin.Rollcall

func (c counts) chosen() (sum int) {
	for i := range c {
		sum += int(c[i].Chosen)
	}
	return sum
}

func (c counts) isWhole(number int) bool {
	return c[number].Members > 0 && c[number].Chosen == c[number].Members
}

func (c counts) centreOf(number int) navmesh.Point {
	r := &c[number]
	mean := func(axis int) navmesh.Length {
		sum := int(r.Coarse[axis])<<twin.RollcallCoarseShift + int(r.Fine[axis])<<twin.RollcallFineShift
		return navmesh.Length(sum/max(int(r.Members), 1) + 1<<twin.RollcallFineShift/2)
	}
	return navmesh.Point{X: mean(0), Y: mean(1)}
}

// rollcall counts groups on the device, which alone knows who is in each. It only reads the world.
type rollcall struct {
	set           *gpu.Set
	sets, records *gpu.Buffer
	readback      *gpu.Readback
	program       *gpu.Program
	slots, groups int
}

func newRollcall(w *sim.World) (*rollcall, error) {
	buffers, slots := w.Buffers()
	set := w.Device().NewSet(buffers)
	r := &rollcall{set: set, slots: slots, groups: len(w.Scenario().Armies) + scenario.MaxGroups + 1}
	r.sets, r.records = set.Buffer("rollcallSets", 0), set.Buffer("rollcalls", r.groups*twin.SizeOfRollcall)
	r.readback = set.Readback("roll call", r.groups*twin.SizeOfRollcall)
	r.program = set.Program(nil, gpu.Shader(shaders.Lookup("rollcall.comp")))
	return r, set.Err()
}

// call begins one, and returns what waits for its end.
func (r *rollcall) call(s sieve) func() (counts, error) {
	ids, flags := gpu.Bytes(s.ids), make([]uint32, r.groups)
	for _, army := range s.armies {
		flags[army] |= twin.WantedArmy
	}
	for _, number := range s.spared {
		flags[number] |= twin.SparedGroup
	}
	err := errors.Join(r.set.Err(), r.sets.Grow(2*len(ids)+4*len(flags)))
	params := twin.RollcallParams{Slots: uint32(r.slots), Last: uint32(r.groups - 1), Words: uint32(len(ids) / 4)}
	if s.laden {
		params.Laden = 1
	}
	if err == nil {
		r.sets.Fill(0)
		r.sets.Write(0, ids)
		r.sets.Write(2*len(ids), gpu.Bytes(flags))
		r.records.Fill(0)
		r.program.Dispatch(r.slots, gpu.BytesOf(&params))
		r.readback.Start(r.records)
	}
	return func() (counts, error) {
		all := make(counts, r.groups)
		if err != nil {
			return all, err
		}
		return all, r.readback.Await(gpu.Bytes(all))
	}
}

// chosen waits for those whom the last call chose, which was of that sieve.
func (r *rollcall) chosen(s sieve) (bitmap.Bitmap, error) {
	ids := make(bitmap.Bitmap, len(s.ids))
	return ids, r.sets.Read(len(gpu.Bytes(ids)), gpu.Bytes(ids))
}
