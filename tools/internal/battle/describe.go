package battle

import (
	"time"

	"github.com/myriad-sim/myriad/sim"
)

// Describe waits for the device, and returns the outcome of a world that somebody else has run for
// that long. Its warnings begin with those given.
func Describe(world *sim.World, elapsed time.Duration, warnings []string) (Outcome, error) {
	result, err := world.Result()
	if err != nil {
		return Outcome{}, err
	}
	return describe(world, result, elapsed, warnings), nil
}
