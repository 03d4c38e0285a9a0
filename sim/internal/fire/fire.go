// Package fire burns units and buildings.
package fire

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Fire holds the flames. It takes memory and time only once some type can ignite.
type Fire struct {
	world system.World
	shape twin.FireShape
	ticks int

	shared, flames, fuels, sparks, hearths *gpu.Buffer
	burn, blaze, spread                    *gpu.Program
}

// New adds the buffers that fire/flame.glsl reads to a world.
func New(w system.World) *Fire {
	f := &Fire{world: w}
	f.shared, f.flames = w.Set.Table("fires", gpu.BytesOf(&f.shape)), w.Set.Table("flames", nil)
	return f
}

// MayBurn reports whether any type has been able to ignite so far.
func (f *Fire) MayBurn() bool { return f.burn != nil }

// Burn comes after all blows and missiles, and before their wounds are settled.
func (f *Fire) Burn() {
	if !f.MayBurn() {
		return
	}
	if buildings := uint32(len(f.world.Staff.Buildings())); buildings != f.shape.Buildings {
		f.shape.Buildings = buildings
		f.shared.Write(0, gpu.BytesOf(&f.shape))
	}
	nodes := int(f.shape.Buildings) * twin.MaxNodes
	f.burn.Dispatch(int(f.shape.Slots), nil)
	f.blaze.Dispatch(nodes, nil)
	if f.ticks++; f.ticks%twin.SpreadPeriod == 0 {
		f.spread.Dispatch(nodes, nil)
	}
}

// Douse puts out the fires of the building with that number.
func (f *Fire) Douse(number int) {
	if f.MayBurn() {
		f.flames.Write((int(f.shape.Slots)+number*twin.MaxNodes)*twin.SizeOfFlame, make([]byte, twin.MaxNodes*twin.SizeOfFlame))
		f.sparks.Write(4*number*twin.MaxNodes, make([]byte, 4*twin.MaxNodes))
	}
}

// SetRows implements system.System.
func (f *Fire) SetRows(rows []scenario.UnitType) {
	if !f.MayBurn() && f.world.Deadly && slices.ContainsFunc(rows, ignites) {
		f.wake()
	}
	if !f.MayBurn() {
		return
	}
	fuels := make([]twin.Fuel, len(rows))
	for i := range rows {
		fuels[i] = fuelOf(rows[i].Fuel)
	}
	pass.Renew(f.world.Set, "fuels", gpu.Bytes(fuels))
}

func (f *Fire) wake() {
	set, slots := f.world.Set, f.world.Store.Slots
	shape, most := twin.FireShape{Slots: uint32(slots), Buildings: uint32(len(f.world.Staff.Buildings()))}, f.world.Staff.MostBuildings()
	for _, army := range f.world.Scenario.Armies {
		if army.Site == nil {
			shape.FirstBuilding += uint32(army.Count)
		}
	}
	nodes := most * twin.MaxNodes
	// Drawing may be bound to the flames already.
	pass.Renew(set, "flames", make([]byte, (slots+nodes)*twin.SizeOfFlame))
	f.fuels, f.sparks, f.hearths = pass.Zeroed(set, "fuels", 0), pass.Zeroed(set, "sparks", 4*nodes), pass.Zeroed(set, "hearths", 4*most)
	f.blaze, f.spread, f.burn = pass.New(set, "blaze"), pass.New(set, "spread"), pass.New(set, "burn")
	if f.MayBurn() {
		f.shape = shape
		f.shared.Write(0, gpu.BytesOf(&f.shape))
	}
}

func fuelOf(fuel scenario.Fuel) twin.Fuel {
	const second = scenario.TicksPerSecond
	// chanceIn turns a chance in each second into that in some ticks.
	chanceIn := func(ticks int64, chance scenario.Fraction) uint32 {
		return uint32(min(int64(chance)*ticks<<32/(second*int64(scenario.Unity)), math.MaxUint32))
	}
	return twin.Fuel{
		Catching: uint32(fuel.Flammability << 16 / scenario.Unity),
		Growth:   twin.FullFlame / uint32(max(fuel.Growth, 1)),
		Damage:   uint32(int64(fuel.Damage) << 8 / second),
		BurnOut:  chanceIn(1, fuel.BurnOut),
		Spread:   chanceIn(twin.SpreadPeriod, fuel.Spread),
		Leap:     int32(fuel.Leap),
	}
}

// Buffers implements system.System.
func (f *Fire) Buffers() []*gpu.Buffer {
	if !f.MayBurn() {
		return nil
	}
	return []*gpu.Buffer{f.flames, f.fuels, f.sparks, f.hearths}
}

// AppendState implements system.System.
func (f *Fire) AppendState(state []byte) []byte {
	if !f.MayBurn() {
		return state
	}
	return append(state, byte(f.ticks%twin.SpreadPeriod))
}

// Warnings implements system.System. Every node has its place, so none is ever dropped.
func (f *Fire) Warnings() ([]string, error) { return nil, nil }

// ignites reports whether units of a type can set others on fire.
func ignites(t scenario.UnitType) bool {
	return t.Fuel.Torch > 0 && t.Strength > 0 || t.Weapon.Ignite > 0 && t.Weapon.Range > 0
}
