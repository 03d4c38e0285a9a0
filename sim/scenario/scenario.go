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
	Files []string // all that it is made from: its own, its map, its rosters, its masks and its models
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
	// Types are those that an army uses, in order of first use. Where nations' technologies make one differ, it is there for each.
	Types    []UnitType
	Nations  []Nation
	Armies   []Army
	Groups   []string // the names of the groups that orders use; the first is GroupID 1
	Orders   []Order  // by tick, then in the file's order
	Cameras  []Camera
	Warnings []string // of what is allowed, but likely a mistake

	rules *rulebook
}

// UnitType holds the stats of one kind of unit.
type UnitType struct {
	Name         string
	Radius       navmesh.Length
	Mover        navmesh.Mover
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
	Look         Look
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
	Name         string
	Color        Color
	Relations    []Relation // towards each nation, by NationID; Alliance towards itself
	Technologies []string   // those that it has chosen, which may switch others
}

// Army is a body of units of one type that enters the field together.
type Army struct {
	Name      string
	Nation    NationID
	Type      TypeID
	Tick      Tick // when it enters the field
	Count     int
	At        navmesh.Point   // its centre, when it has no roster
	Starts    []navmesh.Point // Count places from a roster, or nil
	Goals     []navmesh.Point // nil, or one for each of Starts; a row with no goal has its start
	Formation Formation       // how it stands around At, and marches until an order gives it another
	Source    Source          // its count or roster key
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
	Enrol                     // put the units with ids in Units, and no others, in Group, and stand
	Merge                     // move the units of the groups in Merged into Group, and stand
	Dissolve                  // leave Group's units in no group, standing
	Block                     // put up Obstacle, which covers Outline; it is given to no army
	Clear                     // take down Obstacle
)

// GroupID names a group, from 1 to MaxGroups. A unit is in at most one, until an order to its army
// or to another group takes it out.
type GroupID int

// UnitRange is the ids from First to Last, both included.
type UnitRange struct{ First, Last UnitID }

// ObstacleID names an obstacle from when it is put up until it is taken down.
type ObstacleID int

// Shape is the outline of a formation.
type Shape uint8

// The shapes.
const (
	Unchanged Shape = iota // in an order, the shape that its units have; for an army, Loose
	Loose                  // no formation: round when at rest, and each unit marches by itself
	Rectangle
	Circle
	Bicircle
	Crescent
	Triangle
	Masked // the white pixels of Mask
)

// Mask is a black and white picture of a formation, whose top is the front.
type Mask struct {
	Width, Height int
	White         []bool // by rows
}

// Bearing is a direction in degrees, clockwise from north, from 0 to 359.
type Bearing int

// Formation is how a body of units stands and marches.
type Formation struct {
	Shape Shape
	Mask  *Mask
	// Facing is nil for the way that it is going or, for an army, the way to the middle of the map.
	Facing *Bearing
	// At most one of Frontage and Ranks is set. With neither, the shape keeps its own proportions.
	Frontage navmesh.Length
	Ranks    int
	Spacing  navmesh.Length // between the centres of neighbours; 0 for 2.8 radii
}

// Order is the one way to change a running world.
type Order struct {
	Tick       Tick
	Army       ArmyID
	Action     Action
	To         navmesh.Point
	TargetArmy ArmyID
	TargetUnit UnitID
	Group      GroupID         // when not 0, the order is to this group and not to Army
	Via        []navmesh.Point // waypoints on the way to To, which make the march a journey
	Formation  Formation
	Units      []UnitRange // sorted, and not overlapping
	Merged     []GroupID
	Obstacle   ObstacleID
	Outline    []navmesh.Point // a polygon
}
