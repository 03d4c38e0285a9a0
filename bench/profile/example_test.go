package profile_test

import (
	"fmt"
	"log"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Ten ticks are timed, pass by pass.
func Example() {
	s, err := scenario.Load("../../sim/testdata/duel.toml")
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
	timers, err := profile.CheckTimers(device)
	if err != nil {
		log.Fatal(err)
	}

	frames := device.StartProfile(timers.Timing)
	for range 10 {
		frames.Begin()
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
		frames.End()
	}
	frames.Stop()
	var costs profile.Costs
	for frame, ok := frames.Next(); ok; frame, ok = frames.Next() {
		costs.Add(frame)
	}
	for _, cost := range costs {
		if cost.Name == "avoid" {
			fmt.Println(cost.Name, "ran", cost.Calls, "times") // in cost.GPU
		}
	}
	// Output: avoid ran 10 times
}
