package scenario

import (
	"time"

	"github.com/myriad-sim/myriad/navmesh"
)

// UnitType holds the stats of one kind of unit.
type UnitType struct {
	Name         string
	Radius       navmesh.Length
	Height       navmesh.Length
	Mover        navmesh.Mover
	Mass         int            // kilograms
	Speed        navmesh.Length // a second
	Acceleration navmesh.Length // a second, each second
	TurnRate     int            // degrees a second
	Headway      time.Duration  // it keeps the gap to the one ahead that it walks in this time
	Level        int            // the field, to the nearest whole number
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
	Weapon       Weapon
	Structure    Structure
	Fuel         Fuel
	Spirit       Spirit
	Trade        Trade
	Talent       Talent
	Look         Look
}
