// Package ecology holds a scenario's species, plants and behaviour as the tables that shaders read.
package ecology

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Rules is all that a scenario says of its wildlife, but for what is only drawn.
type Rules struct {
	Species    []Species
	Plants     []Plant
	Waterholes int // in a million patches
	Herds      []Herd
	Minds
}

// Species has a row of the device's table, which has yet to be told where its homes are.
type Species struct {
	Breed twin.Breed
	// Active has a bit for each phase of the day, by kind of weather, and Sluggish one for each kind.
	Active   [3]uint8
	Sluggish uint8
	// Homes restock it when it has fewer than Fewest, and pause its breeding at Most.
	Fewest, Most int
}

// Plant is a kind of plant.
type Plant struct {
	Flora   twin.Flora
	Cover   int // in a million patches of its ground
	Aquatic bool
}

// Herd is some homes, and the animals that start at them.
type Herd struct {
	Species, Count, Homes int
	Area                  navmesh.Rect
	Centred               bool           // its first home is at the middle of Area
	Spread                navmesh.Length // of its animals round their homes
	Sex                   uint32         // 0 for both
	Age                   int32          // in beats; -1 for any
	Food, Water, Health   int            // in thousandths; -1 for any from a half up
}

// Holder keeps Rules in the struct that embeds it, where only Of can reach them.
type Holder struct{ rules *Rules }

// Hold returns one that keeps rules.
func Hold(rules *Rules) Holder { return Holder{rules} }

func (h Holder) held() *Rules { return h.rules }

// Of returns those of a scenario's wildlife, or nil if a program made that up.
func Of(wildlife interface{ held() *Rules }) *Rules { return wildlife.held() }
