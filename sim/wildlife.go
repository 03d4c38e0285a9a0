package sim

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/wildlife"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Population counts a species. Those that it started with, Born and Restocked add up to Alive and Died.
type Population struct {
	Alive, Eggs, Born, Restocked   int // an egg is born as it hatches
	Died                           int
	Aged, Starved, Parched, Killed int // which add up to Died
	Dropped                        int // young that found no slot, and so were not born
	Pauses                         int // times that its homes have stopped its breeding
	Paused                         bool
}

// Census counts a scenario's wildlife.
type Census struct {
	Species []Population // by SpeciesID
	Plants  []int        // the units of food on each kind, counted four times a day
}

func censusOf(c wildlife.Census) Census {
	census := Census{Species: make([]Population, len(c.Species)), Plants: c.Plants}
	for i, p := range c.Species {
		census.Species[i] = Population(p)
	}
	return census
}

// Census waits for the device, and counts the wildlife as it is now. With none, it is empty.
func (w *World) Census() (Census, error) {
	if w.err != nil || w.wildlife == nil {
		return Census{}, w.err
	}
	c, err := w.wildlife.Count()
	return censusOf(c), err
}

// ReportedCensus is Census as of the last report, without waiting. It counts nothing for the first few ticks.
func (w *World) ReportedCensus() Census {
	if w.wildlife == nil {
		return Census{}
	}
	return censusOf(w.wildlife.Reported())
}

// Animal is a copy of one, or of its egg or its carcass.
type Animal struct {
	Slot     int    // which it keeps for life
	ID       uint32 // no other has had it in that slot
	Species  scenario.SpeciesID
	Position navmesh.Point
	Altitude navmesh.Length // above the ground
	Heading  scenario.Bearing
	Home     *navmesh.Point // nil if it has none

	Female, Young, Pregnant, Leader bool
	Age, Span                       float64 // days; the age of an egg is below 0
	Health, FullHealth              scenario.Points
	Food, Water                     float64 // shares of what it can hold
	// State is "egg", "dead", or one of its states, such as "hungry". Act is what it is doing there, such as "trot water".
	State, Act string
}

// Animals waits for the device, and returns up to so many of a species, in the order of their slots from one on.
// Eggs and carcasses are among them. It reads little more than it returns, unless most of the slots are vacant.
func (w *World) Animals(species scenario.SpeciesID, fromSlot, most int) (animals []Animal, err error) {
	if w.err != nil || w.wildlife == nil || species < 0 || int(species) >= len(w.scenario.Wildlife.Species) {
		return nil, w.err
	}
	breed := w.wildlife.Breed(int(species))
	end := int(breed.FirstSlot + breed.Slots)
	for first, run := max(fromSlot, int(breed.FirstSlot)), min(max(most, 1), end); first < end && len(animals) < most; first, run = first+run, 2*run {
		some, err := w.readAnimals(first, min(run, end-first))
		if err != nil {
			return nil, err
		}
		animals = append(animals, some[:min(len(some), most-len(animals))]...)
	}
	return animals, nil
}

// Animal waits for the device, and returns what is in a slot. It reports false if that is nothing.
func (w *World) Animal(slot int) (Animal, bool, error) {
	if w.err != nil || w.wildlife == nil || slot < 0 || slot >= w.wildlife.Slots() {
		return Animal{}, false, w.err
	}
	animals, err := w.readAnimals(slot, 1)
	if len(animals) == 0 {
		return Animal{}, false, err
	}
	return animals[0], true, nil
}

func (w *World) readAnimals(first, count int) (animals []Animal, err error) {
	c, err := w.wildlife.Read(first, count)
	if err != nil {
		return nil, err
	}
	day := float64(w.scenario.Wildlife.Day) / twin.Beat
	for i, life := range c.Lives {
		if life == twin.Vacant {
			continue
		}
		species, body, mind := min(int(c.Badges[i].Marks), len(w.scenario.Wildlife.Species)-1), c.Vitals[i], c.Minds[i]
		a := Animal{
			Slot: first + i, ID: c.Badges[i].ID, Species: scenario.SpeciesID(species),
			Position: twin.Point(c.Motions[i].Position), Altitude: navmesh.Length(c.Treads[i].Height),
			Heading: scenario.Bearing(int(math.Round(float64(c.Motions[i].Heading)*360/(1<<16))+90) % 360),
			Female:  body.Marks&twin.Female != 0, Young: body.Age < w.wildlife.Breed(species).Growth,
			Pregnant: body.Marks>>twin.LitterShift != 0, Leader: c.Facts[i][1]>>(twin.IsLeading-32)&1 != 0,
			Age: float64(body.Age) / day, Span: float64(body.Span) / day, Health: scenario.Points(max(life, 0)), FullHealth: scenario.Points(body.Vigour),
			Food: float64(body.Food) / twin.Brimful, Water: float64(body.Water) / twin.Brimful,
		}
		switch {
		case life <= 0:
			a.State = "dead"
		case body.Age < 0:
			a.State = "egg"
		default:
			a.State, a.Act = ecology.States[min(mind.State, twin.AnimalStates-1)], ecology.Describe(mind.Act)
		}
		if home := c.Tempers[i].Home; home&twin.Homeless == 0 {
			a.Home = new(twin.Point(w.wildlife.Haunt(home).Position))
		}
		animals = append(animals, a)
	}
	return animals, nil
}
