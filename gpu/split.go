package gpu

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/glsl"
)

// partAlignment is the most that either back end may ask of a block's offset.
const partAlignment = 256

// binding is what a program knows of one of its call's bindings. A buffer that is larger
// than a storage block has one for each of its parts.
type binding struct {
	block       glsl.Block
	part, parts int
	size        int // of the buffer, when the part was last placed
}

// cut returns the number of parts in which a block sees a buffer of that size, and the size of all but the last.
// Only a compute shader's blocks are cut.
func (p *Program) cut(block glsl.Block, size int) (parts, each int) {
	d := p.device
	if !p.compute || block.View != driver.Storage || block.Stride == 0 || size <= d.info.MaxBlock && !d.options.Split {
		return 1, size
	}
	step := block.Stride
	for step%partAlignment != 0 {
		step += block.Stride
	}
	each = d.info.MaxBlock / step * step
	if d.options.Split {
		each = min(each, (size/2/step+1)*step)
	}
	return max(ceilDiv(size, each), 1), each
}

// split cuts the blocks of a compute shader's source as their buffers need, and binds the further parts.
func (p *Program) split(source string) string {
	next := 1
	for _, b := range p.bindings {
		next = max(next, b.block.Slot+1)
	}
	for i, whole := range p.bindings {
		parts, _ := p.cut(whole.block, p.uses[i].buffer.size)
		if parts == 1 {
			continue
		}
		p.bindings[i].parts = parts
		slots := []int{whole.block.Slot}
		for part := 1; part < parts; part++ {
			p.attach(binding{block: whole.block, part: part, parts: parts}, next, p.uses[i])
			slots, next = append(slots, next), next+1
		}
		source = glsl.Split(source, whole.block, slots)
	}
	return source
}

// placeParts follows the buffers that have changed size. It compiles the program anew if one needs another number of parts.
func (p *Program) placeParts() {
	for i := range p.bindings {
		b, buffer := &p.bindings[i], p.uses[i].buffer
		if b.size == buffer.size || b.block.View != driver.Storage {
			continue
		}
		parts, each := p.cut(b.block, buffer.size)
		if each > p.device.info.MaxBlock {
			p.device.fail(fmt.Errorf("program %s: %w: buffer %q has %d bytes, and its block may have %d",
				p.name, ErrNoRoom, buffer.label, buffer.size, p.device.info.MaxBlock))
			return
		}
		if parts != b.parts {
			p.recompile()
			return
		}
		b.size = buffer.size
		p.call.Bindings[i].Offset, p.call.Bindings[i].Size = b.part*each, min(each, buffer.size-b.part*each)
	}
}

func (p *Program) recompile() {
	fresh, err := p.device.build(p.recipe)
	if p.device.fail(err); err == nil {
		*p, *fresh = *fresh, *p
		fresh.Close()
		p.placeParts()
	}
}
