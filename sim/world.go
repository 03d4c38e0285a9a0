package sim

import (
	"errors"
	"fmt"
	"maps"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/career"
	"github.com/myriad-sim/myriad/sim/internal/combat"
	"github.com/myriad-sim/myriad/sim/internal/conquest"
	"github.com/myriad-sim/myriad/sim/internal/crowd"
	"github.com/myriad-sim/myriad/sim/internal/diplomacy"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/fire"
	"github.com/myriad-sim/myriad/sim/internal/frontier"
	"github.com/myriad-sim/myriad/sim/internal/grid"
	"github.com/myriad-sim/myriad/sim/internal/leader"
	"github.com/myriad-sim/myriad/sim/internal/magic"
	"github.com/myriad-sim/myriad/sim/internal/missiles"
	"github.com/myriad-sim/myriad/sim/internal/morale"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/rockfall"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/script"
	"github.com/myriad-sim/myriad/sim/internal/siege"
	"github.com/myriad-sim/myriad/sim/internal/sky"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/internal/wildlife"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// World is a running battle. Like its device, it belongs to the goroutine that opened that.
type World struct {
	scenario *scenario.Scenario
	set      *gpu.Set
	tick     scenario.Tick
	reported scenario.Tick
	err      error
	origin   string          // the save that it was opened from, if any
	packed   *packedScenario // nil until it is saved

	clock   *units.Clock
	store   *units.Store
	grid    *grid.Grid
	crowd   *crowd.Crowd
	combat  *combat.Combat // nil when nobody can be hurt
	staff   *orders.Staff
	reports *report.Ring
	digest  *report.Digest

	mesh      *navmesh.Mesh
	rules     *rules.Table
	court     *relations.Court
	diplomacy *diplomacy.Diplomacy
	missiles  *missiles.Missiles
	siege     *siege.Siege
	fire      *fire.Fire
	morale    *morale.Morale
	career    *career.Career
	script    *script.Script
	economy   *economy.Economy   // nil if the scenario has none
	magic     *magic.Magic       // nil if the scenario has none
	sky       *sky.Sky           // nil if the scenario has none
	rockfall  *rockfall.Rockfall // nil unless rocks fall
	frontier  *frontier.Frontier // nil unless the map is streamed
	conquest  *conquest.Conquest // nil if the scenario has no provinces
	wildlife  *wildlife.Wildlife // nil if the scenario has none
	leaders   *leader.Leaders
	systems   []system.System // in the order in which they are hashed and saved
}

// Step runs one tick. It returns once the work is queued, unless the device is several ticks behind.
// After a failure the world does nothing, and returns the same error.
func (w *World) Step() error {
	if w.err == nil {
		w.err = w.step()
	}
	return w.err
}

func (w *World) step() (err error) {
	if w.origin != "" {
		defer func() {
			if cause := unsound(recover()); cause != nil {
				err = faultIn(w.origin, cause)
			}
		}()
	}
	if w.tick >= scenario.MaxTicks {
		return fmt.Errorf("a battle lasts at most %d ticks", scenario.MaxTicks)
	}
	late, err := w.reports.Receive()
	if err != nil {
		return err
	}
	w.clock.Set(w.tick)
	if err := w.direct(late); err != nil {
		return err
	}
	if err := w.act(); err != nil {
		return err
	}
	w.siege.Watch()
	w.script.Watch()
	w.diplomacy.Watch(w.tick)
	if w.economy != nil {
		w.economy.Watch()
	}
	if w.frontier != nil {
		w.frontier.Watch()
	}
	if w.conquest != nil {
		w.conquest.Watch(w.tick)
	}
	if w.wildlife != nil {
		w.wildlife.Live(w.tick, w.sky.Now(), late != nil)
	}
	w.reports.Send()
	if w.sky != nil {
		w.sky.Step()
	}

	w.tick++
	w.staff.Reach(w.tick)
	return w.set.Device.Err()
}

// direct is Go's part of a tick.
func (w *World) direct(late *report.Report) error {
	if w.frontier != nil {
		if err := w.frontier.Direct(w.tick, late); err != nil {
			return err
		}
	}
	if w.conquest != nil {
		w.conquest.Direct(w.tick, late)
	}
	if err := w.siege.Direct(late); err != nil {
		return err
	}
	w.script.Direct(w.tick, late)
	w.diplomacy.Direct(w.tick, late)
	if w.economy != nil {
		if err := w.economy.Direct(w.tick, late); err != nil {
			return err
		}
	}
	if err := w.leaders.Direct(w.tick); err != nil {
		return fmt.Errorf("a computer leader gave a faulty order: %w", err)
	}
	if err := w.staff.Direct(late); err != nil {
		return err
	}
	w.diplomacy.Announce()
	if late != nil {
		w.reported = late.Tick
	}
	if w.rules.Changed() {
		w.setRows()
	}
	return w.set.Err()
}

func (w *World) setRows() {
	for _, s := range w.systems {
		s.SetRows(w.rules.Rows())
	}
}

// act is the units' part. All that reads the grid comes before they move.
func (w *World) act() error {
	sowing := w.wildlife != nil && w.wildlife.Direct(w.tick)
	if len(w.scenario.Armies) == 0 && !sowing {
		return w.staff.SolveFields(w.sow)
	}
	if w.economy != nil {
		w.economy.Toil()
	}
	w.wipe()
	w.crowd.Steer(w.staff.AllClear())
	if w.economy != nil {
		w.economy.Disarm()
	}
	if w.magic != nil {
		w.magic.Chant(w.tick)
	}
	w.grid.Build()
	if err := w.staff.SolveFields(w.sow); err != nil {
		return err
	}
	if w.combat != nil {
		w.combat.Search()
		w.siege.Assail()
		w.missiles.Fly()
		if w.magic != nil {
			w.magic.Work()
		}
		w.morale.Sway()
	}
	if w.staff.HasPlaces() {
		w.crowd.Trade()
	}
	w.crowd.Move()
	if w.rockfall != nil {
		w.rockfall.Fall()
	}
	if w.combat != nil {
		w.combat.Fight()
		w.missiles.Loose()
		w.fire.Burn()
		if w.economy != nil {
			w.economy.Reckon()
		}
		w.combat.Wound()
	}
	w.career.Advance()
	return nil
}

// wipe clears what the tick's passes add to. Done together, the fills share one barrier.
func (w *World) wipe() {
	w.grid.Wipe()
	w.crowd.Wipe()
	if w.combat != nil {
		w.combat.Wipe()
		w.morale.Wipe()
	}
}

func (w *World) sow() {
	if w.wildlife != nil {
		w.wildlife.Sow()
	}
}

// Submit queues an order for its tick, which must not have run yet. A diplomatic or economic one that
// cannot be carried out at that tick is refused then, by an event.
func (w *World) Submit(order scenario.Order) error {
	if order.Tick < w.tick {
		return fmt.Errorf("an order for tick %d is too late: the next is %d", order.Tick, w.tick)
	}
	if err := w.scenario.CheckOrder(order); err != nil {
		return err
	}
	if err := w.rules.Admit(order, w.tick); err != nil {
		return err
	}
	w.staff.Submit(order)
	return nil
}

// Tick returns the number of ticks that have run.
func (w *World) Tick() scenario.Tick { return w.tick }

// Decided reports whether, by the reports so far, the scenario's terms of victory have been met, or at most
// one of several nations or alliances has a building, an unrouted unit or an army to come. It then stays so.
func (w *World) Decided() bool { return w.script.Decided() }

// Scenario returns the scenario that the world was opened with. Only its Ticks may be changed.
func (w *World) Scenario() *scenario.Scenario { return w.scenario }

// Device returns the device that holds the world.
func (w *World) Device() *gpu.Device { return w.set.Device }

// Buffers returns the world's buffers, for drawing, and the number of unit slots in them.
// Their names and layouts belong to package shaders, and may change.
func (w *World) Buffers() (buffers gpu.Buffers, slots int) {
	return maps.Clone(w.set.Buffers), w.store.Slots
}

// HeightAt returns the height of the ground at a point.
func (w *World) HeightAt(p navmesh.Point) navmesh.Length { return w.mesh.HeightAt(p) }

// GroundChanges counts the times that an obstacle has come or gone, or ruins have been cleared, for those
// who keep pictures of the ground. A new building is not counted.
func (w *World) GroundChanges() int { return w.staff.Reshapings() }

// Close frees the world's memory on the device.
func (w *World) Close() {
	if w.wildlife != nil {
		w.wildlife.Close()
	}
	w.set.Close()
	w.err = errors.New("the world is closed")
}
