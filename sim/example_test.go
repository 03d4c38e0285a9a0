package sim_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// One army is sent against the other, and the battle is fought to its end.
func Example() {
	s, err := scenario.Load("testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	const west, east = 0, 1 // their places in s.Armies
	if err := world.Submit(scenario.Order{Tick: world.Tick(), Army: west, Action: scenario.AttackArmy, TargetArmy: east}); err != nil {
		log.Fatal(err)
	}
	for world.Tick() < s.Ticks && !world.Decided() {
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
	}

	result, err := world.Result()
	if err != nil {
		log.Fatal(err)
	}
	for id, tally := range result.Armies {
		fmt.Printf("%s: %d alive, %d dead\n", s.Armies[id].Name, tally.Alive, tally.Dead)
	}
	if result.Winner != nil {
		fmt.Println(s.Nations[*result.Winner].Name, "wins")
	}
	// Output:
	// west: 6 alive, 0 dead
	// east: 0 alive, 2 dead
	// Red wins
}

// An order may be for any tick that has not run. Only the army that gets it moves.
func ExampleWorld_Submit() {
	s, err := scenario.Load("testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	east := scenario.ArmyID(slices.IndexFunc(s.Armies, func(a scenario.Army) bool { return a.Name == "east" }))
	goal := navmesh.Point{X: 110 * navmesh.Metre, Y: 10 * navmesh.Metre}
	if err := world.Submit(scenario.Order{Tick: 10, Army: east, Action: scenario.Move, To: goal}); err != nil {
		log.Fatal(err)
	}
	for range 2 * scenario.TicksPerSecond {
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
	}

	units, err := world.Units()
	if err != nil {
		log.Fatal(err)
	}
	for _, unit := range units[4:] {
		fmt.Println(unit.ID, s.Armies[unit.Army].Name, unit.State)
	}
	// Output:
	// 4 west idle
	// 5 west idle
	// 6 east moving
	// 7 east moving
}

// A save holds its scenario, and opens on any device as the very same battle.
func ExampleWorld_Save() {
	s, err := scenario.Load("testdata/duel.toml")
	if err != nil {
		log.Fatal(err)
	}
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()
	for range 30 {
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
	}
	var file bytes.Buffer
	if err := world.Save(&file); err != nil {
		log.Fatal(err)
	}

	save, err := sim.ReadSave("duel.save", &file)
	if err != nil {
		log.Fatal(err)
	}
	resumed, err := save.Open(device)
	if err != nil {
		log.Fatal(err)
	}
	defer resumed.Close()

	if err := errors.Join(world.Step(), resumed.Step()); err != nil {
		log.Fatal(err)
	}
	one, err := world.Hash()
	if err != nil {
		log.Fatal(err)
	}
	other, err := resumed.Hash()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("at tick", resumed.Tick(), "the hashes agree:", one == other)
	// Output: at tick 31 the hashes agree: true
}
