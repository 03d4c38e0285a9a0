package sim

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// The least that a unit takes of the machine's own memory: while the armies are placed, and on a device that runs on the CPU.
const bytesToPlace, bytesInSoftware = 32, 160

// checkHostMemory refuses a battle that is sure to need more bytes than a limit, which would end the program with no word of why.
func checkHostMemory(s *scenario.Scenario, software bool, limit int) error {
	needed := 0
	for _, army := range s.Armies {
		if !army.Levy {
			needed += army.Count * bytesToPlace
		}
	}
	if software {
		needed = max(needed, s.MaxUnits*bytesInSoftware)
	}
	if needed > limit {
		return tooMany(s, fmt.Sprintf("that takes over %d MiB of this machine's memory, of which Myriad may have %d MiB", needed>>20, limit>>20))
	}
	return nil
}
