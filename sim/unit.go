package sim

import (
	"cmp"
	"errors"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// UnitState is what a living unit is doing.
type UnitState uint8

// The states. An idle, moving or routing unit has no target.
const (
	Idle UnitState = iota
	Moving
	Approaching
	Attacking
	Routing
)

// String returns its name, such as "idle".
func (s UnitState) String() string {
	names := [...]string{Idle: "idle", Moving: "moving", Approaching: "approaching", Attacking: "attacking", Routing: "routing"}
	if int(s) >= len(names) {
		return "unknown"
	}
	return names[s]
}

// Unit is a copy of one living unit.
type Unit struct {
	ID         scenario.UnitID
	Army       scenario.ArmyID
	Position   navmesh.Point
	Health     scenario.Points
	Level      int
	Experience scenario.Points
	State      UnitState
	Target     scenario.UnitID // when it is Approaching or Attacking
	Load       scenario.Amount // that it carries, of Resource
	Resource   scenario.ResourceID
}

// Units waits for the device, and copies out the living in the order of their ids.
// It is for exports and tests: a tick never reads units back.
func (w *World) Units() ([]Unit, error) {
	if w.err != nil {
		return nil, w.err
	}
	slots := w.store.Slots
	lives, badges := make([]int32, slots), make([]twin.Badge, slots)
	motions, fighters := make([]twin.Motion, slots), make([]twin.Fighter, slots)
	if err := errors.Join(w.store.Lives.Read(0, gpu.Bytes(lives)), w.store.Badges.Read(0, gpu.Bytes(badges)),
		w.store.Motions.Read(0, gpu.Bytes(motions)), w.store.Fighters.Read(0, gpu.Bytes(fighters))); err != nil {
		return nil, err
	}
	var burdens []twin.Burden
	if w.economy != nil {
		var err error
		if burdens, err = w.economy.Burdens(); err != nil {
			return nil, err
		}
	}
	living := make([]Unit, 0, slots)
	for slot, life := range lives {
		if life <= 0 {
			continue
		}
		living = append(living, Unit{
			ID:         scenario.UnitID(badges[slot].ID),
			Army:       scenario.ArmyID(badges[slot].Marks >> twin.ArmyShift),
			Position:   twin.Point(motions[slot].Position),
			Health:     scenario.Points(life),
			Level:      w.rules.Rows()[badges[slot].Row].Level,
			Experience: scenario.Points(badges[slot].Experience),
			State:      stateOf(fighters[slot], motions[slot]),
			Target:     scenario.UnitID(fighters[slot].TargetID),
		})
		if u := &living[len(living)-1]; burdens != nil && burdens[slot].Owner == badges[slot].ID+1 && burdens[slot].Goods != twin.Scaffold {
			u.Load, u.Resource = scenario.Amount(burdens[slot].Load)*scenario.Whole, scenario.ResourceID(burdens[slot].Goods&twin.ResourceMask)
		}
	}
	slices.SortFunc(living, func(a, b Unit) int { return cmp.Compare(a.ID, b.ID) })
	return living, nil
}

// StatsOfRow returns the stats of a unit whose badge, in Buffers, has that row.
func (w *World) StatsOfRow(row int) scenario.UnitType { return w.rules.Rows()[row] }

func stateOf(f twin.Fighter, m twin.Motion) UnitState {
	switch phase := f.State >> twin.PhaseShift & 3; {
	case f.State&twin.Routing != 0:
		return Routing
	case phase == twin.Attacking:
		return Attacking
	case phase == twin.Approaching:
		return Approaching
	case m.Velocity != 0:
		return Moving
	}
	return Idle
}
