// Package scenario reads and checks scenario files, and holds the built-in ones.
package scenario

import (
	"time"

	"github.com/myriad-sim/myriad/navmesh"
)

// Tick counts steps of the simulation.
type Tick uint32

// TicksPerSecond is the rate of simulated time.
const TicksPerSecond = 20

// NationID, ArmyID and TypeID index a Scenario's Nations, Armies and Types.
type (
	NationID int
	ArmyID   int
	TypeID   int
)

// UnitID names a unit for life. Ids count from 0 in the order of armies, then roster rows.
type UnitID uint32

// Points measures health, strength and defence, in thousandths.
type Points int32

// Point is one whole point.
const Point Points = 1000

// Scenario is a checked description of a battle, with every name resolved.
type Scenario struct {
	Name  string   // the built-in name, or the file's name without its folder and extension
	Files []string // all that were read for it: its own, its map and its rosters
	Seed  uint64
	Ticks Tick // the run's length, unless it is decided sooner
	// MaxUnits is how many units, living or lying dead, the field holds at once.
	MaxUnits int
	// MaxUnitsSource is where MaxUnits was set, or else the count of the largest army.
	MaxUnitsSource Source
	// MaxFieldTiles is how many tiles of the map all flow fields may cover at once.
	MaxFieldTiles int
	Map           navmesh.Layout
	MapSource     Source
	Types         []UnitType // only those that an army uses, in order of first use
	Nations       []Nation
	Armies        []Army
	Orders        []Order // by tick, then in the file's order
}

// UnitType holds the stats of one kind of unit.
type UnitType struct {
	Name         string
	Radius       navmesh.Length
	Mass         int            // kilograms
	Speed        navmesh.Length // a second
	Acceleration navmesh.Length // a second, each second
	TurnRate     int            // degrees a second
	Headway      time.Duration  // it keeps the gap to the one ahead that it walks in this time
	Health       Points
	Heal         Points // a second; negative drains
	Strength     Points // a unit with none never fights
	Defence      Points
	Search       navmesh.Length // how far it looks for enemies, centre to centre
	MaxAttackers int            // how many may pick this unit as their target
	Patience     Tick           // it gives up on a target that gets no nearer for this long
	InnerReach   navmesh.Length // the gap between bodies at which it starts to attack
	OuterReach   navmesh.Length // the gap at which it has to approach again
	BlowWait     Tick           // from the start of one blow to the start of the next
	BlowDelay    Tick           // from the start of a blow until it lands
	CorpseTime   Tick           // how long it lies dead
	SinkTime     Tick           // how long it then takes to sink
}

// Relation is how one nation stands to another.
type Relation uint8

// The relations. Only nations at War fight.
const (
	Peace Relation = iota
	Undiscovered
	War
	Slavery // this nation serves the other
	Mastery // the other serves this nation
	Alliance
)

// Color is a colour in sRGB.
type Color struct{ R, G, B uint8 }

// Nation is one side.
type Nation struct {
	Name      string
	Color     Color
	Relations []Relation // towards each nation, by NationID; Alliance towards itself
}

// Army is a body of units of one type that enters the field together.
type Army struct {
	Name   string
	Nation NationID
	Type   TypeID
	Tick   Tick // when it enters the field
	Count  int
	At     navmesh.Point   // its centre, when it has no roster
	Starts []navmesh.Point // Count places from a roster, or nil
	Goals  []navmesh.Point // nil, or one for each of Starts; a row with no goal has its start
	Source Source          // its count or roster key
}

// Action is what an order tells an army to do.
type Action uint8

// The actions.
const (
	Stop        Action = iota // stand, and fight enemies that come within sight
	Move                      // walk to places around To, heeding no enemy on the way
	Follow                    // walk after TargetArmy, heeding no enemy
	AttackPlace               // walk to places around To, fighting on the way
	AttackArmy                // go after TargetArmy until it is dead, fighting on the way
	AttackUnit                // go after TargetUnit until it is dead, heeding no other enemy
	AttackAll                 // go after the nearest enemy, wherever it is
)

// Order is the one way to change a running world.
type Order struct {
	Tick       Tick
	Army       ArmyID
	Action     Action
	To         navmesh.Point
	TargetArmy ArmyID
	TargetUnit UnitID
}
