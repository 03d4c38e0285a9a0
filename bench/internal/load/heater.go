package load

import (
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

// Heater keeps a GPU busy while the CPU does something else. One left idle drops its clock and
// cools, which would slow the first frames that follow, and hide its throttling in a soak.
type Heater struct {
	load   *Load
	amount int
	each   time.Duration // that a dispatch of that amount takes
	fence  *gpu.Readback
}

// NewHeater returns one for a device, which it runs for some milliseconds.
func NewHeater(d *gpu.Device) (*Heater, error) {
	l, err := OfDispatches(d)
	if err != nil {
		return nil, err
	}
	h := &Heater{load: l, amount: l.Long(), fence: l.set.Readback("heater", l.set.Buffers["spun"].Size())}
	if h.each = max(l.time(h.amount), time.Millisecond); l.set.Err() != nil {
		l.Close()
		return nil, l.set.Err()
	}
	return h, nil
}

// Heat starts the device on about that much idle work, up to three seconds.
func (h *Heater) Heat(length time.Duration) {
	// One long submission could trip a watchdog, and many would fill the queue and hold up the CPU.
	const longest, submissions = 3 * time.Second, 6
	dispatches := int((min(length, longest) + h.each - 1) / h.each)
	for i := 1; i <= dispatches; i++ {
		if h.load.Run(h.amount); i*submissions/dispatches != (i-1)*submissions/dispatches {
			h.fence.Start(h.load.set.Buffers["spun"])
		}
	}
}

// Close frees what the heater created.
func (h *Heater) Close() { h.load.Close() }
