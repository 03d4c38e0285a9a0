package ecology

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// States names them, by number.
var States = []string{
	twin.Asleep: "asleep", twin.Content: "content", twin.Foraging: "hungry", twin.Watering: "thirsty", twin.Social: "social",
	twin.Tired: "tired", twin.Alert: "alert", twin.Escaping: "fleeing", twin.Assailing: "attacking",
}

// Origins names what a transition can start from: a state, or one that holds others.
var Origins = append(slices.Clone(States), "active", "calm", "roused")

// StatesOf returns a bit for each state in one of Origins.
func StatesOf(origin int) uint32 {
	if origin < len(States) {
		return 1 << origin
	}
	const active = 1<<twin.AnimalStates - 1 - 1<<twin.Asleep
	const calm = 1<<twin.Content | 1<<twin.Foraging | 1<<twin.Watering | 1<<twin.Social
	return [...]uint32{active, calm, 1<<twin.Escaping | 1<<twin.Assailing}[origin-len(States)]
}

// Things names what an animal can know of and be at, by number.
var Things = []string{
	twin.TheThreat: "threat", twin.ThePrey: "prey", twin.TheMate: "mate", twin.TheRival: "rival", twin.TheFriend: "friend",
	twin.TheFoe: "foe", twin.ThePack: "pack", twin.TheFood: "food", twin.ThePasture: "pasture", twin.TheWater: "water",
	twin.TheHome: "home", twin.TheLeader: "leader", twin.TheBattlefield: "battlefield", twin.TheNearby: "nearby",
	twin.TheAfield: "afield", twin.TheLure: "lure",
}

// Facts names them, by bit.
var Facts = func() []string {
	facts := []string{
		twin.IsAlive: "always", twin.IsDone: "done", twin.IsBedtime: "bedtime", twin.IsRainy: "rainy", twin.IsSunny: "sunny",
		twin.IsHungry: "hungry", twin.IsStarving: "starving", twin.IsSated: "sated", twin.IsThirsty: "thirsty",
		twin.IsParched: "parched", twin.IsQuenched: "quenched", twin.IsHurt: "hurt", twin.IsWeary: "weary", twin.IsWinded: "winded",
		twin.IsYoung: "young", twin.IsMale: "male", twin.IsLeading: "leading", twin.IsPregnant: "pregnant", twin.IsFertile: "fertile",
		twin.IsCrowded: "crowded", twin.IsHousebound: "housebound", twin.IsProvider: "provider", twin.IsOnOwnGround: "own_ground",
		twin.IsAlarmed: "alarm", twin.IsNearArmy: "army", twin.IsCornered: "cornered", twin.IsCowed: "cowed", twin.IsBolder: "bolder",
		twin.IsStruck: "struck", twin.IsParent: "parent", twin.IsSheltered: "sheltered",
	}
	for i, thing := range Things {
		facts[i], facts[twin.AtThe+i] = thing, "at_"+thing
	}
	return facts
}()

// FactSet has a bit for each fact.
type FactSet uint64

// Words returns it as shaders have it.
func (s FactSet) Words() [2]uint32 { return [2]uint32{uint32(s), uint32(s >> 32)} }

// Verb is a word that begins an act.
type Verb struct {
	Name     string
	Do, Pace uint32
	// Things are those that it may be done to. It must be told which, if there are several.
	Things []uint32
	// Knowing of its thing is enough for one that is Remote; any other must be at it.
	Remote bool
	Until  FactSet
	Beats  uint32 // after which it succeeds; 0 for no end
}

const aSecond = 20 / twin.Beat

var (
	anything = []uint32{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	beings   = []uint32{twin.TheThreat, twin.ThePrey, twin.TheRival, twin.TheFoe}
	// The lure is always known, so an act on it can never fail.
	nothing = []uint32{twin.TheLure}
)

// Verbs lists them all.
var Verbs = []Verb{
	{Name: "walk", Do: twin.DoGo, Pace: twin.Walking, Things: anything, Remote: true},
	{Name: "trot", Do: twin.DoGo, Pace: twin.Trotting, Things: anything, Remote: true},
	{Name: "run", Do: twin.DoGo, Pace: twin.Running, Things: anything, Remote: true},
	{Name: "circle", Do: twin.DoCircle, Pace: twin.Trotting, Things: anything, Remote: true},
	{Name: "flee", Do: twin.DoFlee, Pace: twin.Running, Things: []uint32{twin.TheThreat}, Remote: true},
	{Name: "eat", Do: twin.DoEat, Things: []uint32{twin.TheFood}, Until: 1 << twin.IsSated},
	{Name: "drink", Do: twin.DoDrink, Things: []uint32{twin.TheWater}, Until: 1 << twin.IsQuenched},
	{Name: "bite", Do: twin.DoBite, Things: beings, Beats: 1},
	{Name: "threaten", Do: twin.DoThreaten, Things: beings, Beats: 2},
	{Name: "court", Do: twin.DoCourt, Things: []uint32{twin.TheMate}, Beats: 3},
	{Name: "share", Do: twin.DoShare, Things: []uint32{twin.TheHome}, Beats: 1},
	{Name: "call", Do: twin.DoCall, Things: nothing, Remote: true, Beats: 1},
	{Name: "sleep", Do: twin.DoSleep, Things: nothing, Remote: true},
	{Name: "look", Do: twin.DoLook, Things: nothing, Remote: true, Beats: aSecond},
	{Name: "wait", Do: twin.DoWait, Things: nothing, Remote: true, Beats: aSecond},
	{Name: "leave_home", Do: twin.DoLeaveHome, Things: nothing, Remote: true, Beats: 1},
	{Name: "find_home", Do: twin.DoFindHome, Things: nothing, Remote: true, Beats: 1},
	{Name: "forget", Do: twin.DoForget, Things: []uint32{twin.ThePasture, twin.TheWater}, Remote: true, Beats: 1},
}

// Act returns the leaf that does it to a thing.
func (v Verb) Act(thing uint32) Tree {
	leaf := Tree{Kind: twin.BoughAct, Amount: v.Beats, Needs: thing, Until: v.Until}
	if !v.Remote {
		leaf.Needs += twin.AtThe
	}
	switch v.Do {
	case twin.DoGo:
		leaf.Until = 1 << (twin.AtThe + thing)
	case twin.DoSleep:
		thing = twin.TheHome // where its bed is, if it is there
	}
	leaf.Act = v.Do | thing<<twin.ThingShift | v.Pace<<twin.PaceShift
	return leaf
}

// Describe returns the words for an act, such as "trot water".
func Describe(act uint32) string {
	do, thing, pace := act&15, act>>twin.ThingShift&15, act>>twin.PaceShift&3
	for _, v := range Verbs {
		if v.Do == do && v.Pace == pace && len(v.Things) > 1 {
			return v.Name + " " + Things[thing]
		} else if v.Do == do && v.Pace == pace {
			return v.Name
		}
	}
	return ""
}
