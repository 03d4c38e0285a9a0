package vulkan

// #include "api.h"
import "C"

import (
	"errors"
	"fmt"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

var texelFormats = [...]C.VkFormat{
	driver.Texel1: C.VK_FORMAT_R32_UINT, driver.Texel2: C.VK_FORMAT_R32G32_UINT, driver.Texel4: C.VK_FORMAT_R32G32B32A32_UINT,
}

type buffer struct {
	handle C.VkBuffer
	label  string
	size   int
	place  place
	views  [len(texelFormats)]C.VkBufferView // made when first bound
}

func (b *buffer) mapped() []byte { return b.place.block.bytes[b.place.offset:][:b.size] }

func (d *Device) newBuffer(label string, size int, usage C.VkBufferUsageFlags, p purpose) (*buffer, error) {
	if err := d.Err(); err != nil {
		return nil, err
	}
	b := &buffer{label: label, size: size}
	err := driver.ErrNoMemory
	if size <= d.facts.memory.largest {
		err = d.house(b, usage, p)
	}
	if err == nil {
		return b, nil
	}
	if d.destroyBuffer(b); errors.Is(err, driver.ErrNoMemory) {
		return nil, fmt.Errorf("%s has no room for %d more bytes", d.facts.Name, size)
	}
	return nil, err
}

// house gives a buffer its handle and its memory.
func (d *Device) house(b *buffer, usage C.VkBufferUsageFlags, p purpose) (err error) {
	var handle C.VkBuffer
	var needs C.VkMemoryRequirements
	if err := failure(C.myriadVkNewBuffer(d.vk, C.VkDeviceSize(b.size), usage, &handle, &needs)); err != nil {
		return err
	}
	b.handle = handle
	d.name(C.VK_OBJECT_TYPE_BUFFER, handle, b.label)
	if b.place, err = d.allocate(needs, p); err != nil {
		return err
	}
	return failure(C.myriadVkBindMemory(d.vk, handle, b.place.block.memory, C.VkDeviceSize(b.place.offset)))
}

func (d *Device) destroyBuffer(b *buffer) {
	if b == nil {
		return
	}
	for _, view := range b.views {
		d.destroy(C.VK_OBJECT_TYPE_BUFFER_VIEW, view)
	}
	if d.destroy(C.VK_OBJECT_TYPE_BUFFER, b.handle); b.place.block != nil {
		d.release(b.place)
	}
}

// view returns the buffer as texels, or 0 after failing the device.
func (d *Device) view(b *buffer, texel driver.View) C.VkBufferView {
	var view C.VkBufferView
	if b.views[texel] == 0 && d.ok(C.myriadVkNewView(d.vk, b.handle, texelFormats[texel], &view)) {
		d.name(C.VK_OBJECT_TYPE_BUFFER_VIEW, view, b.label)
		b.views[texel] = view
	}
	return b.views[texel]
}

// NewBuffer implements driver.Device.
func (d *Device) NewBuffer(label string, size int) (driver.Buffer, error) {
	const usage = C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT | C.VK_BUFFER_USAGE_TRANSFER_DST_BIT | C.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
		C.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | C.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | C.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
	b, err := d.newBuffer(label, size, usage, forShaders)
	if err != nil {
		return 0, err
	}
	handle := driver.Buffer(d.newHandle())
	d.buffers[handle] = b
	return handle, nil
}

// FreeBuffer implements driver.Device.
func (d *Device) FreeBuffer(handle driver.Buffer) {
	b := d.buffers[handle]
	delete(d.buffers, handle)
	for _, p := range d.programs {
		p.forget(handle)
	}
	d.queue.retire(d.queue.latest(), func() { d.destroyBuffer(b) })
}

// Write implements driver.Device.
func (d *Device) Write(b driver.Buffer, offset int, data []byte) {
	for len(data) > 0 {
		piece := data[:min(len(data), ringShare)]
		commands := d.record(len(piece))
		if commands == nil {
			return
		}
		copyBetween(commands, d.buffers[b], offset, d.queue.ring, d.stage(piece), len(piece))
		offset, data = offset+len(piece), data[len(piece):]
	}
}

// Fill implements driver.Device.
func (d *Device) Fill(b driver.Buffer, size int, word uint32) {
	if commands := d.record(0); commands != nil {
		C.myriadVkFill(commands, d.buffers[b].handle, C.VkDeviceSize(size), C.uint32_t(word))
	}
}

// Copy implements driver.Device.
func (d *Device) Copy(to driver.Buffer, toOffset int, from driver.Buffer, fromOffset, size int) {
	if commands := d.record(0); commands != nil && size > 0 {
		copyBetween(commands, d.buffers[to], toOffset, d.buffers[from], fromOffset, size)
	}
}

func copyBetween(commands C.VkCommandBuffer, to *buffer, toOffset int, from *buffer, fromOffset, size int) {
	C.myriadVkCopy(commands, to.handle, C.VkDeviceSize(toOffset), from.handle, C.VkDeviceSize(fromOffset), C.VkDeviceSize(size))
}
