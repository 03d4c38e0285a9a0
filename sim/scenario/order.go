package scenario

import "github.com/myriad-sim/myriad/navmesh"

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
	SwitchOn                  // give Nation its Technology; it is given to no army
	SwitchOff                 // take that away
	Hold                      // keep the ground: strike what is in reach, never chase, and return if pushed
	Withdraw                  // break off, walk to places around To heeding no enemy, and then chase none
	Retire                    // withdraw to where the army entered the field

	// The moves of Nation towards Other.
	DeclareWar
	OfferAlliance
	BegMercy
	Accept // the other's proposal
	Decline
	LeaveAlliance
	LeaveSlavery

	// The orders of Nation's economy. Those for buildings choose them by Units, and the last three of those by Unit too; all will do, with neither.
	Train    // queue Count of Unit, or one formation, in formations of Size, for Group or to gather Resource
	Build    // raise a Unit at the valid site nearest to Near, or to its builder, with Formation's Facing
	Research // queue Technology
	Cancel   // empty the queues, and give up what is unfinished or being repaired
	Repair
	Demolish
	Gather // set the workers of Army or Group, or Count that are not at work, to Resource or to what lies Near
	Assign // the same for Nation's idle workers, or for those that gather From

	Appoint // a computer leader takes over Nation, unless it has one
	Dismiss // Nation's computer leader leaves it, if it has one

	Deliver // the workers of Army or Group that have a load take it to a store
	Rally   // what the buildings of Nation train goes to Near, or with none stays at their doors

	// The casters of Army or Group that have Skill use it once, as soon as they can, and walk within reach if they must.
	CastAt // at To; a vector runs from Near, or with none from each caster
	CastOn // at TargetUnit
)

// IsCommand reports whether an action tells an army or a group where to go or whom to fight.
func (a Action) IsCommand() bool { return a <= AttackAll || a >= Hold && a <= Retire }

// IsSwitch reports whether an action turns a technology on or off.
func (a Action) IsSwitch() bool { return a == SwitchOn || a == SwitchOff }

// IsAppointment reports whether an action gives a nation a computer leader, or takes it away.
func (a Action) IsAppointment() bool { return a == Appoint || a == Dismiss }

// IsNational reports whether an action is given to Nation, and to no army or group.
func (a Action) IsNational() bool {
	return a.IsSwitch() || a.IsAppointment() || a.IsDiplomatic() || a.IsEconomic() && !a.isChore()
}

// isChore reports whether an action is for the workers of an army or a group.
func (a Action) isChore() bool { return a == Gather || a == Deliver }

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
	Nation     NationID
	Other      NationID
	Technology string

	Unit           string // a type's name
	Count, Size    int
	Resource, From string
	Near           *navmesh.Point
	Skill          string // the name of a set; with none, each caster's first

	Queued bool // of a command, Gather or Deliver: it waits until those before it, to the same army or group, are done
	Repeat bool // of Train: it joins the queue again whenever it is done
	Job    int  // of Cancel: the place in each queue, from 1, that alone is emptied

	// Signed says that it comes from the player of Nation, and so reaches only what is that nation's.
	Signed bool
}
