package scenario

import (
	"github.com/myriad-sim/myriad/navmesh"
)

// Awaited is the Tick of an army that enters when a Cue calls it. No battle lasts so long.
const Awaited Tick = MaxTicks + 1

// Script is what waits on the course of a battle.
type Script struct {
	Zones     []Zone
	Cues      []Cue
	Victories []Victory // of two that are won at once, the first counts
}

// ZoneID and CueID index a Script's Zones and Cues.
type (
	ZoneID int
	CueID  int
)

// Zone is a named piece of ground.
type Zone struct {
	Name    string
	Outline navmesh.Polygon
}

// Cue is an order that has a name or waits, or the entry of an army that waits. It fires at most once.
type Cue struct {
	Name   string // may be empty
	Source Source
	// Order's Tick is the first at which the cue may fire. With Entry, it has only that and Army.
	Order Order
	Entry bool
	// When is met by any one of its conditions. A cue with none is among the scenario's Orders as well.
	When  []Condition
	Delay Tick
	// Follows says that it also waits for the cue before it, as an obstacle's fall does for its rise.
	Follows bool
}

// Test is what a condition asks.
type Test uint8

// The tests.
const (
	Contact       Test = iota // a unit of Who and one of Whom fight hand to hand
	Entered                   // Count units of Who are in Zone
	StrengthBelow             // less than Share of Who's units live
	Destroyed                 // all of Who are dead
	Arrived                   // the army Who has entered the field
	Finished                  // the order of Cue has been carried out
	Related                   // the nation Who stands to Whom in Relation
	Proposed                  // the nation Who awaits the answer of Whom to its proposal of Relation
)

// Condition is something that may come about in a battle.
type Condition struct {
	Test      Test
	Who, Whom Party
	Zone      ZoneID
	Count     int
	Share     Fraction
	Cue       CueID
	Relation  Relation
}

// PartyKind is the way that a party chooses its units.
type PartyKind uint8

// The kinds of party.
const (
	Anyone PartyKind = iota
	OfArmy
	OfGroup
	OfNation
	EnemiesOf // the nations at war with one
)

// Party is the units that a condition is about.
type Party struct {
	Kind PartyKind
	ID   int // an ArmyID, a GroupID or a NationID
}

// Terms is a way to win.
type Terms uint8

// The terms.
const (
	LastStanding  Terms = iota // no other nation or alliance is left, which ends any battle
	ByZone                     // Zone has been held for Time
	ByDestruction              // all of Targets are dead
	ByTime                     // the battle has lasted for Time
	ByProvinces                // Territory has been owned for Time
)

// AnyNation stands for whichever nation earns a victory.
const AnyNation NationID = -1

// Victory is terms on which a nation wins.
type Victory struct {
	Terms   Terms
	Nation  NationID
	Zone    ZoneID
	Targets []ArmyID
	Time    Tick
	// Territory is nil unless provinces decide. With ByTime, the nation that then has the most wins.
	Territory *Territory
}
