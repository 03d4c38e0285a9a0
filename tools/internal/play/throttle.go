package play

import "github.com/myriad-sim/myriad/gpu"

// throttle keeps the device's queue short. Without it a slow GPU would be handed seconds
// of ticks and frames at once, and show each key's effect that much later.
type throttle struct {
	token  *gpu.Buffer
	fences [2]*gpu.Readback
	jobs   int
}

const tokenSize = 16 // the smallest buffer

// newThrottle returns one that lasts as long as the device.
func newThrottle(d *gpu.Device) (t *throttle, err error) {
	t = &throttle{}
	if t.token, err = d.NewBuffer("throttle", tokenSize); err != nil {
		return nil, err
	}
	t.token.Fill(0)
	for i := range t.fences {
		if t.fences[i], err = d.NewReadback("throttle", tokenSize); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// queued marks the end of a tick or a frame, and waits for the one before. The device is never left idle.
func (t *throttle) queued() error {
	t.fences[t.jobs%2].Start(t.token)
	if t.jobs++; t.jobs == 1 {
		return nil
	}
	var token [tokenSize]byte
	return t.fences[t.jobs%2].Await(token[:])
}
