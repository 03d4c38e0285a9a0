package vulkan

// #include "api.h"
import "C"

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

type readback struct {
	*buffer
	last serial // the batch that last used it
}

// NewReadback implements driver.Device.
func (d *Device) NewReadback(label string, size int) (driver.Readback, error) {
	if size < 0 {
		return 0, fmt.Errorf("a size of %d is negative", size)
	}
	b, err := d.newBuffer(label, max(size, 1), C.VK_BUFFER_USAGE_TRANSFER_DST_BIT, forReadbacks)
	if err != nil {
		return 0, err
	}
	handle := driver.Readback(d.newHandle())
	d.readbacks[handle] = &readback{buffer: b}
	return handle, nil
}

// FreeReadback implements driver.Device.
func (d *Device) FreeReadback(handle driver.Readback) {
	r := d.readbacks[handle]
	delete(d.readbacks, handle)
	d.queue.retire(r.last, func() { d.destroyBuffer(r.buffer) })
}

// CopyToReadback implements driver.Device.
func (d *Device) CopyToReadback(handle driver.Readback, at int, from driver.Buffer, offset, size int) {
	if commands := d.record(0); commands != nil {
		r := d.readbacks[handle]
		copyBetween(commands, r.buffer, at, d.buffers[from], offset, size)
		r.last = d.queue.next()
	}
}

// FenceReadback implements driver.Device.
func (d *Device) FenceReadback(handle driver.Readback) {
	if r, commands := d.readbacks[handle], d.record(0); r != nil && commands != nil {
		C.myriadVkShowHost(commands, r.handle)
		r.last = d.queue.next()
		d.Flush()
	}
}

// AwaitReadback implements driver.Device.
func (d *Device) AwaitReadback(handle driver.Readback, into []byte) error {
	if r := d.readbacks[handle]; d.await(r.last) && d.refresh(r.buffer) {
		copy(into, r.mapped())
	}
	return d.Err()
}

// refresh drops what the host's caches hold of a buffer, where the driver does not see to that.
func (d *Device) refresh(b *buffer) bool {
	p := b.place
	return d.facts.memory.types[p.block.kind].properties&coherent != 0 ||
		d.ok(C.myriadVkInvalidate(d.vk, p.block.memory, C.VkDeviceSize(p.offset), C.VkDeviceSize(p.size)))
}
