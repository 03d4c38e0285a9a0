package gpu

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Readback brings a copy of buffers back without making the device wait.
type Readback struct {
	device *Device
	label  string
	handle driver.Readback
	size   int
	held   int // bytes in the last copy
}

// NewReadback returns a readback for up to size bytes.
func (d *Device) NewReadback(label string, size int) (*Readback, error) {
	if !d.enter() {
		return nil, d.err
	}
	handle, err := d.driver.NewReadback(label, size)
	if err != nil {
		return nil, d.refused("readback", label, err)
	}
	d.gain(int64(size))
	return &Readback{device: d, label: label, handle: handle, size: size}, nil
}

// Start queues a copy of the buffers, end to end, as they are at this point in the queue.
func (r *Readback) Start(buffers ...*Buffer) {
	at := 0
	for _, b := range buffers {
		r.stage(at, b, 0, b.size)
		at += b.size
	}
	r.fence(at)
}

func (r *Readback) stage(at int, from *Buffer, offset, size int) {
	if at+size > r.size {
		r.device.fail(fmt.Errorf("readback %q holds %d bytes, not %d", r.label, r.size, at+size))
	}
	if from.reach(offset, size) {
		r.device.order(use{from, false})
		r.device.profile.begin()
		r.device.driver.CopyToReadback(r.handle, at, from.handle, offset, size)
		r.device.transferred(&r.device.traffic.Downloaded, size)
	}
}

func (r *Readback) fence(held int) {
	if r.device.enter() {
		r.device.profile.beginWait()
		r.device.driver.FenceReadback(r.handle)
		r.device.profile.endSubmit()
		r.held = held
	}
}

// Await waits for the last copy, and fills into from its start. It may be called again.
func (r *Readback) Await(into []byte) error {
	if len(into) > r.held {
		r.device.fail(fmt.Errorf("readback %q has copied %d bytes, not %d", r.label, r.held, len(into)))
	}
	if len(into) > 0 && r.device.enter() {
		r.device.profile.beginWait()
		r.device.fail(r.device.driver.AwaitReadback(r.handle, into))
		r.device.profile.endWait(waitName)
	}
	return r.device.err
}

// Close frees the readback.
func (r *Readback) Close() {
	if r.handle != 0 && r.device.enter() {
		r.device.driver.FreeReadback(r.handle)
		r.device.lose(int64(r.size))
		r.handle, r.size, r.held = 0, 0, 0
	}
}
