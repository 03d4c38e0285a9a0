package profile

import (
	"slices"
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

// Go is the name under which Go's own work stands among the passes: orders, routes and cameras.
const Go = "go"

// Cost is the time that a pass took, over all its calls.
type Cost struct {
	Name     string
	Calls    int
	CPU, GPU time.Duration
}

// Costs are passes, in the order in which they first ran.
type Costs []Cost

// Add counts a frame's passes and Go's own time, but not its waits.
func (c *Costs) Add(frame gpu.Frame) {
	c.add(Go, frame.Go, 0)
	for _, span := range frame.Spans {
		if !span.Waits {
			c.add(span.Name, span.CPU.Length, span.GPU.Length)
		}
	}
}

func (c *Costs) add(name string, cpu, device time.Duration) {
	i := slices.IndexFunc(*c, func(cost Cost) bool { return cost.Name == name })
	if i < 0 {
		i, *c = len(*c), append(*c, Cost{Name: name})
	}
	cost := &(*c)[i]
	cost.Calls, cost.CPU, cost.GPU = cost.Calls+1, cost.CPU+cpu, cost.GPU+device
}

// Sum returns the time of them all.
func (c Costs) Sum() (cpu, device time.Duration) {
	for _, cost := range c {
		cpu, device = cpu+cost.CPU, device+cost.GPU
	}
	return cpu, device
}
