// Package compiled carries a scenario's rules, as a device reads them, from package scenario to
// package sim, without their being among what either exports. Its Type is scenario.UnitType.
package compiled

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Tables is a battle's rules. Worlds share them, so they must not be written to.
type Tables[Type any] struct {
	// Rows are the scenario's Types, and then those that units have. Their number never changes.
	Rows      []Type
	FirstRows []uint32 // by army
	Inflicts  []uint32 // by row: the marks that its hits leave
	Rungs     []twin.Rung
	Triggers  []twin.RowTrigger
	Rewards   []twin.Reward
	// GivenTicks is how long each of the technologies that triggers give lasts, and Inflicted has a bit for those of hits.
	GivenTicks []uint32
	Inflicted  uint32
	Watchful   bool           // some trigger waits on more than kills
	Search     navmesh.Length // the farthest that a unit may ever search
	Drains     bool           // a unit may come to lose health unhurt

	Chosen [][]int // each nation's technologies, sorted
	// Active returns those of a nation that are on, with those that others enable.
	Active func(nation int) []int
	// Switched returns the tables after some switches, or why the last cannot be carried out.
	Switched func(...Switch) (*Tables[Type], error)
}

// GroupsOfLeader is how many named groups a nation keeps for its leader or its player.
const GroupsOfLeader = 24

// Switch turns a nation's technology on or off.
type Switch struct {
	Nation     int
	Technology string
	On         bool
}

// Side is an army's type and nation.
type Side struct{ Type, Nation int }

// Start is the tables that a battle starts with, and what they were made for. A scenario that was
// not read from a file has none.
type Start[Type any] struct {
	Tables *Tables[Type]
	Types  []Type
	Sides  []Side // by army
}

// Holder keeps a Start in the struct that embeds it, where only StartOf can reach it.
type Holder[Type any] struct{ start Start[Type] }

// Hold returns one that keeps start.
func Hold[Type any](start Start[Type]) Holder[Type] { return Holder[Type]{start} }

func (h Holder[Type]) held() Start[Type] { return h.start }

// StartOf returns that of a scenario.
func StartOf[Type any](scenario interface{ held() Start[Type] }) Start[Type] { return scenario.held() }
