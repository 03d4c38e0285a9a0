package spirv

import (
	"errors"
	"fmt"
	"slices"
)

// TexelsAsStorage returns the module with its texel buffers read as storage blocks. Vulkan lets a driver stop
// at 65,536 texels, which is too few for a battle; changing the SPIR-V spares its users a compiler.
// Widths gives the words in a texel, by binding.
func (m *Module) TexelsAsStorage(widths map[int]int) (*Module, error) {
	r := rewrite{Module: m, next: m.Words[boundWord], blocks: map[uint32]texelBlock{}}
	for _, resource := range m.Resources {
		if resource.Kind != Texels {
			continue
		}
		if !slices.Contains([]int{1, 2, 4}, widths[resource.Slot]) {
			return nil, fmt.Errorf("binding %d is given no buffer", resource.Slot)
		}
		r.blocks[resource.id] = r.declare(resource.id, uint32(widths[resource.Slot]))
	}
	if len(r.blocks) == 0 {
		return m, nil
	}
	firstType := slices.IndexFunc(m.instructions, func(in instruction) bool { return in.op >= opTypeVoid && in.op <= opTypePointer })
	firstFunction := slices.IndexFunc(m.instructions, func(in instruction) bool { return in.op == opFunction })
	if firstType < 0 || firstFunction < firstType {
		return nil, errBroken
	}
	words := slices.Clone(m.Words[:headerWords])
	for i, in := range m.instructions {
		switch i {
		case firstType:
			words = append(words, r.decorations...)
		case firstFunction:
			words = append(words, r.declarations...)
		}
		var err error
		if words, err = r.translate(words, in); err != nil {
			return nil, err
		}
	}
	words[boundWord] = r.next
	return parse(words)
}

// rewrite holds what TexelsAsStorage adds.
type rewrite struct {
	*Module
	next                      uint32 // id
	decorations, declarations []uint32
	uint, zero, one           uint32
	vectors                   [5]uint32             // types, by their words
	blocks                    map[uint32]texelBlock // by the variable, and by each value loaded from it
}

// texelBlock is a storage block that holds an array of texels.
type texelBlock struct{ variable, width, texel, texelPointer uint32 }

func put(words []uint32, op uint32, operands ...uint32) []uint32 {
	return append(append(words, uint32(len(operands)+1)<<16|op), operands...)
}

func (r *rewrite) id() uint32 {
	r.next++
	return r.next - 1
}

// newType declares a type.
func (r *rewrite) newType(op uint32, operands ...uint32) uint32 {
	id := r.id()
	r.declarations = put(r.declarations, op, append([]uint32{id}, operands...)...)
	return id
}

// basicType finds or declares a type, since a scalar or a vector may be declared only once.
func (r *rewrite) basicType(op uint32, operands ...uint32) uint32 {
	for _, in := range r.instructions {
		if in.op == op && slices.Equal(in.operands[1:], operands) {
			return in.operands[0]
		}
	}
	return r.newType(op, operands...)
}

// declare makes a variable anew as a block, with the same id and so the same binding.
func (r *rewrite) declare(variable, width uint32) texelBlock {
	if r.uint == 0 {
		r.uint, r.zero, r.one = r.basicType(opTypeInt, 32, 0), r.id(), r.id()
		r.declarations = put(put(r.declarations, opConstant, r.uint, r.zero, 0), opConstant, r.uint, r.one, 1)
		r.vectors = [5]uint32{1: r.uint, 2: r.basicType(opTypeVector, r.uint, 2), 4: r.basicType(opTypeVector, r.uint, 4)}
	}
	texel := r.vectors[width]
	array := r.newType(opTypeRuntimeArray, texel)
	block := r.newType(opTypeStruct, array)
	pointer := r.newType(opTypePointer, classUniform, block)
	r.declarations = put(r.declarations, opVariable, pointer, variable, classUniform)
	r.decorations = put(r.decorations, opDecorate, array, decorationArrayStride, 4*width)
	r.decorations = put(r.decorations, opDecorate, block, decorationBufferBlock)
	r.decorations = put(r.decorations, opMemberDecorate, block, 0, decorationOffset, 0)
	r.decorations = put(r.decorations, opMemberDecorate, block, 0, decorationNonWritable)
	return texelBlock{variable, width, texel, r.newType(opTypePointer, classUniform, texel)}
}

// translate appends what stands for one instruction.
func (r *rewrite) translate(words []uint32, in instruction) ([]uint32, error) {
	isBlock := func(id uint32) bool { return r.blocks[id].variable != 0 }
	switch o := in.operands; {
	case in.op == opVariable && isBlock(o[1]):
		return words, nil
	case (in.op == opLoad || in.op == opImage) && isBlock(o[2]):
		r.blocks[o[1]] = r.blocks[o[2]]
		return words, nil
	case in.op == opImageFetch && isBlock(o[2]):
		b, pointer, texel := r.blocks[o[2]], r.id(), r.id()
		words = put(words, opAccessChain, b.texelPointer, pointer, b.variable, r.zero, o[3])
		if b.width == 4 {
			return put(words, opLoad, o[0], o[1], pointer), nil
		}
		missing := []uint32{r.zero, r.zero, r.one}[b.width-1:]
		return put(put(words, opLoad, b.texel, texel, pointer), opCompositeConstruct, append([]uint32{o[0], o[1], texel}, missing...)...), nil
	case in.op == opImageQuerySize && isBlock(o[2]):
		length := r.id()
		return put(put(words, opArrayLength, r.uint, length, r.blocks[o[2]].variable, 0), opBitcast, o[0], o[1], length), nil
	case in.op == opFunctionCall && slices.ContainsFunc(o[3:], isBlock):
		return nil, errors.New("on this driver, a usamplerBuffer cannot be passed to a function")
	}
	return put(words, in.op, in.operands...), nil
}
