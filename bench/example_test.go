package bench_test

import (
	"context"
	"fmt"
	"log"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

// A small scene is timed twice. The times differ, but the work and the hash do not.
func Example() {
	benchmark, err := bench.Prepare(bench.Settings{Scenes: []string{"melee"}, Preset: "quick", Units: 200, Ticks: 30, Repeats: 1})
	if err != nil {
		log.Fatal(err)
	}
	defer benchmark.Close()
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()

	before, err := benchmark.Run(context.Background(), nil, bench.Rig{Device: device})
	if err != nil {
		log.Fatal(err)
	}
	after, err := benchmark.Run(context.Background(), nil, bench.Rig{Device: device})
	if err != nil {
		log.Fatal(err)
	}
	comparison := report.Compare([]string{"before", "after"}, []*report.Report{before[0], after[0]}, false)
	for _, scene := range comparison.Contrasts[0].Scenes {
		fmt.Printf("%s: %s; the hash moved: %v\n", scene.Name, scene.Mean.Verdict, *scene.HashMoved)
	}
	// Output: melee: too few repeats; the hash moved: false
}
