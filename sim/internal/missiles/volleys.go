package missiles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// volleys is the passes that launch missiles, and that follow them until they strike.
type volleys struct {
	world                system.World
	list                 *pass.Roll
	counts, nextFighters *gpu.Buffer
	bursting             bool
	nock, loose, restock *gpu.Program
	fly, pierce, burst   *gpu.Program
}

func newVolleys(w system.World, list *pass.Roll) *volleys {
	set := w.Set
	v := &volleys{world: w, list: list, counts: pass.Zeroed(set, "shotCounts", twin.SizeOfShotCount), nextFighters: set.Buffers["nextFighters"]}
	v.nock, v.loose, v.restock = list.Pass("nock"), list.Pass("loose"), pass.New(set, "restock")
	v.fly, v.pierce, v.burst = list.Pass("fly"), list.Pass("pierce"), list.Pass("burst")
	return v
}

// advance takes every missile through a tick. It reads the grid.
func (v *volleys) advance() {
	v.list.Fill(v.fly, v.world.Scenario.MaxMissiles)
	v.list.Call(v.pierce)
	if v.bursting {
		v.list.Call(v.burst)
	}
}

// launch runs the shooters' clocks, and gives places in the pool to those that let go.
func (v *volleys) launch() {
	store, scanner := v.world.Store, v.world.Scanner
	scanner.Counts.Fill(0)
	v.list.Fill(v.nock, store.Slots)
	store.Fighters.Swap(v.nextFighters)
	scanner.Run(store.Slots)
	v.list.Call(v.loose)
	v.restock.Dispatch(1, nil)
}
