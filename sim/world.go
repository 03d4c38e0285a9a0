// Package sim runs a battle on a device. Every unit lives there; Go gives orders and reads reports.
// The same scenario and orders give the same state, bit for bit, on every device.
package sim

import (
	"errors"
	"fmt"
	"maps"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/combat"
	"github.com/myriad-sim/myriad/sim/internal/crowd"
	"github.com/myriad-sim/myriad/sim/internal/grid"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// World is a running battle. Like its device, it belongs to the goroutine that opened that.
type World struct {
	scenario *scenario.Scenario
	set      *gpu.Set
	tick     scenario.Tick
	reported scenario.Tick
	decided  bool
	err      error

	clock   *units.Clock
	store   *units.Store
	grid    *grid.Grid
	crowd   *crowd.Crowd
	combat  *combat.Combat // nil when nobody can be hurt
	staff   *orders.Staff
	reports *report.Ring
	digest  *report.Digest
}

// Step runs one tick. It returns once the work is queued, unless the device is several ticks behind.
// After a failure the world does nothing, and returns the same error.
func (w *World) Step() error {
	if w.err == nil {
		w.err = w.step()
	}
	return w.err
}

func (w *World) step() error {
	if w.tick >= scenario.MaxTicks {
		return fmt.Errorf("a battle lasts at most %d ticks", scenario.MaxTicks)
	}
	late, err := w.reports.Receive()
	if err != nil {
		return err
	}
	w.clock.Set(w.tick)
	if err := w.staff.Direct(late); err != nil {
		return err
	}
	if late != nil {
		w.reported = late.Tick
		w.decided = w.judge(w.reportedAlive).decided
	}

	w.crowd.Steer(w.staff.AllClear())
	w.grid.Build()
	if err := w.staff.SolveFields(); err != nil {
		return err
	}
	if w.combat != nil {
		w.combat.Search()
	}
	if w.staff.HasPlaces() {
		w.crowd.Trade()
	}
	w.crowd.Move()
	if w.combat != nil {
		w.combat.Fight()
	}
	w.reports.Send()

	w.tick++
	w.staff.Reach(w.tick)
	return w.set.Device.Err()
}

// Submit queues an order for its tick, which must not have run yet.
func (w *World) Submit(order scenario.Order) error {
	if order.Tick < w.tick {
		return fmt.Errorf("an order for tick %d is too late: the next is %d", order.Tick, w.tick)
	}
	if err := w.scenario.CheckOrder(order); err != nil {
		return err
	}
	w.staff.Submit(order)
	return nil
}

// Tick returns the number of ticks that have run.
func (w *World) Tick() scenario.Tick { return w.tick }

// Decided reports whether, by the last report, at most one of several nations or alliances is left.
// An army that has yet to enter keeps its nation in the battle.
func (w *World) Decided() bool { return w.decided }

// Scenario returns the scenario that the world was opened with, which must not be changed.
func (w *World) Scenario() *scenario.Scenario { return w.scenario }

// Device returns the device that holds the world.
func (w *World) Device() *gpu.Device { return w.set.Device }

// Buffers returns the world's buffers, for drawing, and the number of unit slots in them.
// Their names and layouts belong to package shaders, and may change.
func (w *World) Buffers() (buffers gpu.Buffers, slots int) {
	return maps.Clone(w.set.Buffers), w.store.Slots
}

// GroundChanges counts the times that an obstacle has come or gone, for those who keep pictures of the ground.
func (w *World) GroundChanges() int { return w.staff.GroundChanges() }

// Close frees the world's memory on the device.
func (w *World) Close() {
	w.set.Close()
	w.err = errors.New("the world is closed")
}
