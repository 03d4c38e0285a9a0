package vulkan

// #include "api.h"
import "C"

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/hugepages"
)

// Drivers allow as few as 4,096 allocations, and make each slowly, so buffers share blocks.
const (
	firstBlock   = 4 << 20
	largestBlock = 64 << 20 // but for a larger buffer's own
)

// The properties of a type of memory.
const (
	local    = C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
	visible  = C.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT
	coherent = C.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
	cached   = C.VK_MEMORY_PROPERTY_HOST_CACHED_BIT
)

// purpose is what a buffer asks of its memory.
type purpose struct{ needs, likes, dislikes uint32 }

var (
	// A discrete GPU's memory that the host can see is scarce.
	forShaders = purpose{likes: local, dislikes: visible}
	// Shaders read their parameters straight from the ring, so it belongs on their side of the bus.
	forUploads = purpose{needs: visible | coherent, likes: local, dislikes: cached}
	// The host reads uncached memory many times more slowly.
	forReadbacks = purpose{needs: visible, likes: cached, dislikes: local}
)

type memoryType struct {
	properties uint32
	heapSize   int
}

type memoryFacts struct {
	types      []memoryType
	free       int64 // in the largest local heap, or 0 when the driver does not say
	largest    int   // allocation
	mostBlocks int
	atom       int // what memory that is not coherent is invalidated in
}

func memoryOf(c *C.MyriadVkFacts) memoryFacts {
	m := memoryFacts{
		largest:    max(int(min(c.sizes.maxMemoryAllocationSize, math.MaxInt64)), 1<<30), // the least that Vulkan allows
		mostBlocks: int(c.core.limits.maxMemoryAllocationCount), atom: int(c.core.limits.nonCoherentAtomSize),
	}
	for _, t := range c.memory.memoryTypes[:c.memory.memoryTypeCount] {
		m.types = append(m.types, memoryType{uint32(t.propertyFlags), int(c.memory.memoryHeaps[t.heapIndex].size)})
	}
	var size C.VkDeviceSize
	for i, heap := range c.memory.memoryHeaps[:c.memory.memoryHeapCount] {
		if heap.flags&C.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT != 0 && heap.size > size {
			size, m.free = heap.size, 0
			if budget := int64(c.budget.heapBudget[i]); budget > 0 {
				m.free = max(budget-int64(c.budget.heapUsage[i]), 1)
			}
		}
	}
	return m
}

// suited returns the types, of those in a mask, that can serve a purpose, best first.
func (m memoryFacts) suited(mask uint32, p purpose) (indices []int) {
	for i, t := range m.types {
		// Any other property, such as protection, needs a feature.
		if mask>>i&1 == 1 && t.properties&p.needs == p.needs && t.properties&^(local|visible|coherent|cached) == 0 {
			indices = append(indices, i)
		}
	}
	faults := func(i int) (n int) {
		if m.types[i].properties&p.likes == 0 {
			n += 2
		}
		if m.types[i].properties&p.dislikes != 0 {
			n++
		}
		return n
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(faults(a), faults(b)) })
	return indices
}

// block is one allocation, shared by buffers of one purpose.
type block struct {
	memory  C.VkDeviceMemory
	kind    int // the type of memory
	purpose purpose
	size    int
	gaps    gaps
	bytes   []byte // mapped, if its purpose needs that
}

func (b *block) empty() bool { return len(b.gaps) == 1 && b.gaps[0].size == b.size }

// place is a buffer's part of a block.
type place struct {
	block *block
	span
}

// allocate finds room in the best type of memory that has any.
func (d *Device) allocate(needs C.VkMemoryRequirements, p purpose) (place, error) {
	alignment := int(needs.alignment)
	if p.needs&visible != 0 {
		alignment = max(alignment, d.facts.memory.atom)
	}
	size := roundUp(int(needs.size), alignment)
	for _, kind := range d.facts.memory.suited(uint32(needs.memoryTypeBits), p) {
		found, err := d.allocateIn(kind, p, size, alignment)
		if errors.Is(err, driver.ErrNoMemory) { // what is only waiting to be freed may make room
			d.Finish()
			d.freeBlocks(func(b *block) bool { return b.empty() })
			found, err = d.allocateIn(kind, p, size, alignment)
		}
		if !errors.Is(err, driver.ErrNoMemory) {
			return found, err
		}
	}
	return place{}, driver.ErrNoMemory
}

func (d *Device) allocateIn(kind int, p purpose, size, alignment int) (place, error) {
	held := 0
	for _, b := range d.blocks {
		if b.kind == kind && b.purpose == p {
			if taken, ok := b.gaps.take(size, alignment); ok {
				return place{b, taken}, nil
			}
			held += b.size
		}
	}
	roomy := max(min(max(held, firstBlock), largestBlock), size)
	b, err := d.newBlock(kind, p, roomy)
	if errors.Is(err, driver.ErrNoMemory) && roomy > size {
		b, err = d.newBlock(kind, p, size)
	}
	if err != nil {
		return place{}, err
	}
	taken, _ := b.gaps.take(size, alignment)
	return place{b, taken}, nil
}

func (d *Device) newBlock(kind int, p purpose, size int) (*block, error) {
	if m := d.facts.memory; len(d.blocks) >= m.mostBlocks || size > min(m.largest, m.types[kind].heapSize) {
		return nil, driver.ErrNoMemory
	}
	var memory C.VkDeviceMemory
	if err := failure(C.myriadVkAllocate(d.vk, C.uint32_t(kind), C.VkDeviceSize(size), &memory)); err != nil {
		return nil, err
	}
	d.name(C.VK_OBJECT_TYPE_DEVICE_MEMORY, memory, "block of buffers")
	b := &block{memory: memory, kind: kind, purpose: p, size: size, gaps: gaps{{0, size}}}
	huge := d.facts.Software && p == forShaders && d.facts.memory.types[kind].properties&visible != 0
	if p.needs&visible != 0 || huge {
		var start unsafe.Pointer
		if err := failure(C.myriadVkMap(d.vk, memory, &start)); err != nil {
			d.destroy(C.VK_OBJECT_TYPE_DEVICE_MEMORY, memory)
			return nil, err
		}
		if b.bytes = unsafe.Slice((*byte)(start), size); huge {
			hugepages.Use(b.bytes)
		}
	}
	d.blocks = append(d.blocks, b)
	return b, nil
}

// release keeps one empty block for each purpose, so that a buffer that comes and goes allocates nothing.
func (d *Device) release(p place) {
	if p.block.gaps.give(p.span); p.block.empty() {
		d.freeBlocks(func(b *block) bool {
			return b.empty() && b.purpose == p.block.purpose && (b != p.block || b.size > largestBlock)
		})
	}
}

func (d *Device) freeBlocks(unwanted func(*block) bool) {
	d.blocks = slices.DeleteFunc(d.blocks, func(b *block) bool {
		if unwanted(b) {
			d.destroy(C.VK_OBJECT_TYPE_DEVICE_MEMORY, b.memory)
		}
		return unwanted(b)
	})
}
