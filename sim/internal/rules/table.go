package rules

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Table is the rows of stats that units may have.
type Table struct {
	scenario *scenario.Scenario
	mesh     *navmesh.Mesh
	types    []twin.Kind
	buffer   *gpu.Buffer
	// The device has the current tables. The next are those after the switches of this tick.
	current, next *Tables
	expected      []scenario.Order    // the switches to come whose ticks are known
	history       [][]compiled.Switch // those made, by tick
	latest        []compiled.Switch   // in this one
	refusals      []string
	active        [scenario.MaxNations][]int // the technologies that are on in next, or nil until asked
}

// NewTable compiles a scenario's types.
func NewTable(s *scenario.Scenario, mesh *navmesh.Mesh) *Table {
	start := startOf(s)
	t := &Table{scenario: s, mesh: mesh, types: Kinds(s.Types, mesh), current: start, next: start}
	for i := range t.types {
		t.types[i].Search = int32(t.current.Search)
	}
	for _, order := range s.Orders {
		if order.Action.IsSwitch() {
			t.expected = append(t.expected, order)
		}
	}
	return t
}

// Types returns a kind for each of the scenario's Types, by which the grid is planned, with the
// farthest search that a technology could bring. The plan sets their tiers.
func (t *Table) Types() []twin.Kind { return t.types }

// Upload adds the buffers "kinds" and "firstRows" to a set, once the tiers are known.
func (t *Table) Upload(set *gpu.Set) {
	t.buffer = set.Table("kinds", gpu.Bytes(t.kinds()))
	set.Table("firstRows", gpu.Bytes(t.current.FirstRows))
}

func (t *Table) kinds() []twin.Kind {
	tiers := map[int32]uint32{}
	for _, kind := range t.types {
		tiers[kind.Radius] = kind.Tier
	}
	kinds := Kinds(t.current.Rows, t.mesh)
	for row := range kinds {
		kinds[row].Tier = tiers[kinds[row].Radius]
		kinds[row].Inflicts |= t.current.Inflicts[row]
	}
	return kinds
}

// Tables returns those that the device has.
func (t *Table) Tables() *Tables { return t.current }

// Rows returns every row, as statsRowOf numbers them. There are always as many.
func (t *Table) Rows() []scenario.UnitType { return t.current.Rows }

// TypeOf returns the stats of an army's recruit, under the technologies that its nation has now.
func (t *Table) TypeOf(id scenario.ArmyID) *scenario.UnitType {
	return &t.next.Rows[t.next.FirstRows[id]]
}

// Marks returns those of the badge of an army's recruit.
func (t *Table) Marks(id scenario.ArmyID) uint32 {
	army := &t.scenario.Armies[id]
	return uint32(army.Type) | uint32(army.Nation)<<twin.NationShift | uint32(id)<<twin.ArmyShift
}

// MayDrain reports whether a unit could ever lose health with no enemy.
func (t *Table) MayDrain() bool { return t.current.Drains }

// Admit tells why a submitted order cannot be carried out, after the switches that are known to come
// between now and then. It has nothing against an order that is no switch.
func (t *Table) Admit(order scenario.Order, now scenario.Tick) error {
	if !order.Action.IsSwitch() {
		return nil
	}
	t.expected = slices.DeleteFunc(t.expected, func(o scenario.Order) bool { return o.Tick < now })
	at := slices.IndexFunc(t.expected, func(o scenario.Order) bool { return o.Tick > order.Tick })
	if at < 0 {
		at = len(t.expected)
	}
	var switches []compiled.Switch
	for _, o := range append(t.expected[:at:at], order) {
		switches = append(switches, compiled.Switch{Nation: int(o.Nation), Technology: o.Technology, On: o.Action == scenario.SwitchOn})
	}
	if _, err := t.next.Switched(switches...); err != nil {
		return fmt.Errorf("order's technology %q: %w", order.Technology, err)
	}
	t.expected = slices.Insert(t.expected, at, order)
	return nil
}

// Switch turns a nation's technology on or off. One that proves not to work with the others that
// are on by then is refused with a warning, and the battle goes on. It reports whether it did.
func (t *Table) Switch(nation scenario.NationID, technology string, on bool) bool {
	change := compiled.Switch{Nation: int(nation), Technology: technology, On: on}
	next, err := t.next.Switched(change)
	if err == nil {
		t.next, t.active[nation], t.latest = next, nil, append(t.latest, change)
	} else if refusal := fmt.Sprintf("the technology %q was not switched: %v", technology, err); !slices.Contains(t.refusals, refusal) {
		t.refusals = append(t.refusals, refusal)
	}
	return err == nil
}

// Has reports whether a technology is on for a nation, by its own choice or through another.
func (t *Table) Has(nation scenario.NationID, technology int) bool {
	if t.next.Active == nil {
		return false
	}
	if t.active[nation] == nil {
		t.active[nation] = append([]int{}, t.next.Active(int(nation))...)
	}
	return slices.Contains(t.active[nation], technology)
}

// HasChosen reports whether a nation has switched a technology on, even if another has disabled it.
func (t *Table) HasChosen(nation scenario.NationID, technology int) bool {
	return int(nation) < len(t.next.Chosen) && slices.Contains(t.next.Chosen[nation], technology)
}

// Refusals tells of the switches that were not carried out.
func (t *Table) Refusals() []string { return slices.Clone(t.refusals) }

// Changed gives the device the switches made since it was last asked, and reports whether there were any.
func (t *Table) Changed() bool {
	if t.current == t.next {
		return false
	}
	t.history, t.latest = append(t.history, t.latest), nil
	t.upload()
	return true
}

func (t *Table) upload() {
	t.current = t.next
	t.buffer.Write(0, gpu.Bytes(t.kinds()))
}

// AppendState appends the nations' technologies, for a hash.
func (t *Table) AppendState(state []byte) []byte {
	for _, technologies := range t.next.Chosen {
		state = append(state, byte(len(technologies)), byte(len(technologies)>>8))
		for _, k := range technologies {
			state = append(state, byte(k))
		}
	}
	return state
}
