package rules

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Table is the rows of stats that units may have.
type Table struct {
	armies []scenario.Army
	rows   []scenario.UnitType
	kinds  []twin.Kind
}

// NewTable compiles a scenario's types.
func NewTable(s *scenario.Scenario, mesh *navmesh.Mesh) *Table {
	return &Table{armies: s.Armies, rows: s.Types, kinds: Kinds(s.Types, mesh)}
}

// Types returns a kind for each of the scenario's Types, by which the grid is planned. The plan sets their tiers.
func (t *Table) Types() []twin.Kind { return t.kinds }

// Upload adds the buffer "kinds" to a set, once the tiers are known.
func (t *Table) Upload(set *gpu.Set) {
	set.Table("kinds", gpu.Bytes(t.kinds))
	firstRows := make([]uint32, len(t.armies))
	for i, army := range t.armies {
		firstRows[i] = uint32(army.Type)
	}
	set.Table("firstRows", gpu.Bytes(firstRows))
}

// Rows returns every row, as statsRowOf numbers them.
func (t *Table) Rows() []scenario.UnitType { return t.rows }

// Marks returns those of the badge of an army's recruit.
func (t *Table) Marks(id scenario.ArmyID) uint32 {
	return uint32(t.armies[id].Type) | uint32(t.armies[id].Nation)<<twin.NationShift | uint32(id)<<twin.ArmyShift
}

// MayDrain reports whether a unit could ever lose health with no enemy.
func (t *Table) MayDrain() bool {
	return slices.ContainsFunc(t.kinds, func(k twin.Kind) bool { return k.Heal < 0 })
}

// Switch turns a nation's technology on or off.
func (t *Table) Switch(scenario.NationID, string, bool) error { return nil }

// Changed reports whether the rows have changed since it was last asked.
func (t *Table) Changed() bool { return false }

// AppendState appends what a hash needs.
func (t *Table) AppendState(state []byte) []byte { return state }
