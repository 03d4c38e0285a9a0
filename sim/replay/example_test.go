package replay_test

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Three seconds of a battle are recorded, and played again.
func Example() {
	s, err := scenario.Load("../testdata/duel.toml")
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
	file, err := os.CreateTemp("", "*.replay")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.Remove(file.Name()) }()

	recorder, err := replay.Record(file, world)
	if err != nil {
		log.Fatal(err)
	}
	order := scenario.Order{Army: 0, Action: scenario.AttackAll}
	if err := world.Submit(order); err != nil {
		log.Fatal(err)
	}
	if err := recorder.Order(order); err != nil {
		log.Fatal(err)
	}
	for range 3 * scenario.TicksPerSecond {
		if err := errors.Join(world.Step(), recorder.Tick()); err != nil {
			log.Fatal(err)
		}
	}
	if err := errors.Join(recorder.Close(), file.Close()); err != nil {
		log.Fatal(err)
	}

	recording, err := replay.Load(file.Name())
	if err != nil {
		log.Fatal(err)
	}
	defer recording.Close()
	player, err := recording.Open(device, recording.First)
	if err != nil {
		log.Fatal(err)
	}
	defer player.Close()
	for player.World().Tick() < recording.Last {
		if err := player.Step(); err != nil { // a *replay.Mismatch, if a hash differs
			log.Fatal(err)
		}
	}
	fmt.Println(player.World().Tick(), "ticks, and", player.Checked(), "hashes that match")
	// Output: 60 ticks, and 4 hashes that match
}
