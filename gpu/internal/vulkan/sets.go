package vulkan

// #include "api.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Buffers that swap give a program a few combinations, which it then meets again and again.
const setsInPool = 8

// set is the descriptors of one combination of a program's buffers.
type set struct {
	handle      C.VkDescriptorSet // 0 for a program that binds nothing
	bindings    []driver.Binding
	takesParams bool
	stale       bool   // one of its buffers was freed
	last        serial // the batch that last used it
}

// forget lets the sets that hold a buffer be used for others.
func (p *program) forget(b driver.Buffer) {
	for i := range p.sets {
		if slices.ContainsFunc(p.sets[i].bindings, func(bound driver.Binding) bool { return bound.Buffer == b }) {
			p.sets[i].stale = true
		}
	}
}

// setFor returns the program's set for these buffers, which is good until the next call. It may fail the device.
func (d *Device) setFor(p *program, bindings []driver.Binding) *set {
	spare := -1
	for i := range p.sets {
		if s := &p.sets[i]; !s.stale && slices.Equal(s.bindings, bindings) {
			return s
		} else if s.stale && s.last <= d.queue.finished {
			spare = i
		}
	}
	if spare < 0 {
		spare, p.sets = len(p.sets), append(p.sets, set{handle: d.newSet(p)})
	}
	s := &p.sets[spare]
	s.bindings, s.stale = append(s.bindings[:0], bindings...), false
	for _, binding := range p.bindings {
		if d.err == nil {
			d.point(p, s, binding)
		}
	}
	return s
}

func (d *Device) newSet(p *program) (handle C.VkDescriptorSet) {
	if len(p.bindings) == 0 {
		return 0
	}
	if len(p.sets) == setsInPool*len(p.pools) {
		var sizes []C.VkDescriptorPoolSize
		for _, binding := range p.bindings {
			i := slices.IndexFunc(sizes, func(size C.VkDescriptorPoolSize) bool { return size._type == binding.descriptorType })
			if i < 0 {
				i, sizes = len(sizes), append(sizes, C.VkDescriptorPoolSize{_type: binding.descriptorType})
			}
			sizes[i].descriptorCount += setsInPool
		}
		var pool C.VkDescriptorPool
		if !d.ok(C.myriadVkNewSetPool(d.vk, setsInPool, &sizes[0], C.uint32_t(len(sizes)), &pool)) {
			return 0
		}
		d.name(C.VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool, p.label)
		p.pools = append(p.pools, pool)
	}
	if d.ok(C.myriadVkNewSet(d.vk, p.pools[len(p.pools)-1], p.c.setLayout, &handle)) {
		d.name(C.VK_OBJECT_TYPE_DESCRIPTOR_SET, handle, p.label)
	}
	return handle
}

// point writes one descriptor. Shaders ask a buffer's length, so a range is exact.
func (d *Device) point(p *program, s *set, to C.VkDescriptorSetLayoutBinding) {
	i := slices.IndexFunc(s.bindings, func(b driver.Binding) bool { return b.Slot == int(to.binding) })
	if i < 0 && to.descriptorType == C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC {
		s.takesParams = true
		C.myriadVkPoint(d.vk, s.handle, to.binding, to.descriptorType, d.queue.ring.handle, 0, paramsRange, 0)
		return
	}
	if i < 0 {
		d.fail(fmt.Errorf("program %s uses binding %d, which is given no buffer", p.label, to.binding))
		return
	}
	b := d.buffers[s.bindings[i].Buffer]
	offset, size, view := s.bindings[i].Offset, s.bindings[i].Size, C.VkBufferView(0)
	switch to.descriptorType {
	case C.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER:
		if view = d.view(b, s.bindings[i].View); view == 0 {
			return
		}
	case C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC:
		size = min(b.size, d.facts.limits.uniformRange)
	}
	C.myriadVkPoint(d.vk, s.handle, to.binding, to.descriptorType, b.handle, C.VkDeviceSize(offset), C.VkDeviceSize(size), view)
}
