package scenario

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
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

// UnitID names a unit for life. Ids count from 0 in the order of armies, then roster rows. Those of
// what an Economy brings about come after.
type UnitID uint32

// Points measures health, strength and defence, in thousandths.
type Points int32

// Point is one whole point.
const Point Points = 1000

// Scenario is a checked description of a battle, with every name resolved.
type Scenario struct {
	Name  string   // the built-in name, or the file's name without its folder and extension
	Files []string // on this disk, that it is made from: its own, its map, rosters, masks and models; none if it was unpacked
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
	Rockfall      Points // the strength of the rocks that fall on rubble, or 0 for none
	// Types are those that an army uses, in order of first use. Where nations' technologies make one differ, it is there for each.
	Types       []UnitType
	Nations     []Nation
	Diplomacy   *Diplomacy // nil when relations never change
	Economy     *Economy   // nil when nothing is gathered, built or trained
	Sky         *Sky       // nil when it is always a calm, clear noon
	Provinces   *Provinces // nil when the ground is not divided
	Wildlife    *Wildlife  // nil when there is none
	Magic       *Magic     // nil when nobody can come to have a skill
	Armies      []Army
	Groups      []string // the names of the groups that orders use; the first is GroupID 1
	Orders      []Order  // by tick, then in the file's order
	Script      Script
	Tactics     Tactics
	MaxMissiles int // in the air at once
	Particles   Particles
	Cameras     []Camera
	Warnings    []string // of what is allowed, but likely a mistake

	rules  *rulebook
	origin *origin // nil for one that a program built
	compiledRules
}

type compiledRules = compiled.Holder[UnitType]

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

// Nation is one side.
type Nation struct {
	Name         string
	Color        Color
	Relations    []Relation // at the start, towards each nation, by NationID; Alliance towards itself
	Technologies []string   // those that it has chosen, which may switch others
	Stock        Goods      // at the start
	Led          bool       // it has a computer leader
	// Lone says that it is one wanderer, who neither wins nor keeps a battle from ending. Such nations follow all the others.
	Lone bool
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
	Site      *Site           // nil unless its units are buildings, whose armies follow all the others
	Source    Source          // its count or roster key
	// Levy says that it starts empty, with a Count of 0, and takes in all of its type that its nation trains or builds.
	Levy bool
}
