// Package diplomacy tells units of the changes in their nations' relations, and nations of the strangers that their units meet.
package diplomacy

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Diplomacy is the system.
type Diplomacy struct {
	world     system.World
	announced int          // changes that the device knows of
	truce     *gpu.Program // nil when relations never change
	scouts    *scouts      // nil when all have met from the start
}

// New adds it to a world.
func New(w system.World) *Diplomacy {
	d := &Diplomacy{world: w, announced: w.Court.Changes()}
	if w.Scenario.Diplomacy != nil {
		d.truce, d.scouts = pass.New(w.Set, "truce"), newScouts(w)
	}
	return d
}

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (d *Diplomacy) Direct(now scenario.Tick, late *report.Report) {
	d.world.Court.Reach(now)
	if d.scouts != nil && late != nil {
		d.scouts.tell()
	}
}

// Announce gives the device the relations that this tick's orders have left, before any unit acts.
func (d *Diplomacy) Announce() {
	if d.announced != d.world.Court.Changes() {
		d.publish()
		d.truce.Dispatch(d.world.Store.Slots, nil)
	}
}

func (d *Diplomacy) publish() {
	w := &d.world
	d.announced = w.Court.Changes()
	pass.Renew(w.Set, "nations", gpu.Bytes(rules.Nations(w.Scenario.Nations, w.Court)))
	if d.scouts != nil {
		d.scouts.brief()
	}
}

// Watch ends a tick, before its report is sent.
func (d *Diplomacy) Watch(now scenario.Tick) {
	if d.scouts != nil {
		d.scouts.look(now)
	}
}

// SetRows implements system.System.
func (*Diplomacy) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (d *Diplomacy) Buffers() []*gpu.Buffer {
	if d.scouts == nil {
		return nil
	}
	return []*gpu.Buffer{d.scouts.camps, d.scouts.envoys, d.scouts.meetings}
}

// AppendState implements system.System.
func (d *Diplomacy) AppendState(state []byte) []byte {
	if d.scouts == nil {
		return state
	}
	return append(state, gpu.BytesOf(&d.scouts.params)...)
}

// Warnings implements system.System. It tells of the first few orders that were refused.
func (d *Diplomacy) Warnings() (warnings []string, err error) {
	const most = 5
	nations, refused := d.world.Scenario.Nations, 0
	for _, e := range d.world.Court.Events() {
		if e.Kind != relations.Refused {
			continue
		}
		if refused++; refused <= most {
			warnings = append(warnings, fmt.Sprintf("at tick %d, %s of %q towards %q was refused: %s",
				e.Tick, e.Action.Verb(), nations[e.From].Name, nations[e.To].Name, e.Reason))
		}
	}
	if refused > most {
		warnings = append(warnings, fmt.Sprintf("%d diplomatic orders were refused in all; the events list them", refused))
	}
	return warnings, nil
}
