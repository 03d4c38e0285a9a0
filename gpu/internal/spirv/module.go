// Package spirv compiles a compute shader for Vulkan, and reads what it needs of a device.
package spirv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// From the SPIR-V specification.
const (
	magicNumber = 0x07230203
	headerWords = 5

	opExecutionMode    = 16
	opTypeBool         = 20
	opTypeInt          = 21
	opTypeFloat        = 22
	opTypeVector       = 23
	opTypeMatrix       = 24
	opTypeImage        = 25
	opTypeSampledImage = 27
	opTypeArray        = 28
	opTypeStruct       = 30
	opTypePointer      = 32
	opConstant         = 43
	opFunctionCall     = 57
	opVariable         = 59
	opLoad             = 61
	opAccessChain      = 65
	opArrayLength      = 68
	opDecorate         = 71

	modeLocalSize = 17
	dimBuffer     = 5

	classUniformConstant = 0
	classUniform         = 2
	classWorkgroup       = 4
	classPushConstant    = 9
	classStorageBuffer   = 12

	decorationBufferBlock = 3
	decorationBinding     = 33
	decorationSet         = 34
)

// leastOperands is how many this package reads of each instruction.
var leastOperands = map[uint32]int{
	opExecutionMode: 2, opTypeBool: 1, opTypeInt: 3, opTypeFloat: 2, opTypeVector: 3, opTypeMatrix: 3, opTypeImage: 8,
	opTypeSampledImage: 2, opTypeArray: 3, opTypeStruct: 1, opTypePointer: 3, opConstant: 3, opVariable: 3, opDecorate: 2,
	opLoad: 3, opAccessChain: 3, opArrayLength: 3, opFunctionCall: 3,
}

var errBroken = errors.New("its SPIR-V is broken")

// Kind is how a shader declares a buffer.
type Kind int

// The kinds.
const (
	Storage Kind = iota
	Uniform
	Texels
)

// Resource is a buffer that a shader uses.
type Resource struct {
	Slot int
	Kind Kind
}

// Module is a compute shader.
type Module struct {
	Words       []uint32
	Group       [3]int
	SharedBytes int
	Resources   []Resource // but for those that it declares and never uses

	instructions []instruction
	types        map[uint32]instruction
}

type instruction struct {
	op       uint32
	operands []uint32
}

type decoration struct{ target, kind uint32 }

// Parse reads a module. It is no validator: it refuses what it cannot read, or what no program can bind.
func Parse(code []byte) (*Module, error) {
	words := make([]uint32, len(code)/4)
	if _, err := binary.Decode(code, binary.LittleEndian, words); err != nil || len(code)%4 != 0 {
		return nil, errBroken
	}
	if len(words) < headerWords || words[0] != magicNumber {
		return nil, errBroken
	}
	m := &Module{Words: words, types: map[uint32]instruction{}}
	for rest := words[headerWords:]; len(rest) > 0; {
		length, op := int(rest[0]>>16), rest[0]&0xFFFF
		if length <= leastOperands[op] || length > len(rest) {
			return nil, errBroken
		}
		m.instructions, rest = append(m.instructions, instruction{op, rest[1:length]}), rest[length:]
	}
	if err := m.survey(); err != nil {
		return nil, err
	}
	if slices.Contains(m.Group[:], 0) {
		return nil, errors.New("it gives no size of workgroup")
	}
	return m, nil
}

func (m *Module) survey() error {
	decorations, used := map[decoration]uint32{}, map[uint32]bool{}
	values, bytes := map[uint32]int{}, map[uint32]int{} // of constants, and of types
	var variables []instruction
	for _, in := range m.instructions {
		o := in.operands
		switch in.op {
		case opExecutionMode:
			if o[1] == modeLocalSize && len(o) == 5 {
				m.Group = [3]int{int(o[2]), int(o[3]), int(o[4])}
			}
		case opDecorate:
			decorations[decoration{o[0], o[1]}] = o[len(o)-1]
		case opConstant:
			values[o[1]] = int(o[2])
		case opTypeBool, opTypeInt, opTypeFloat, opTypeVector, opTypeMatrix, opTypeArray, opTypeStruct, opTypeImage, opTypeSampledImage, opTypePointer:
			m.types[o[0]], bytes[o[0]] = in, min(sizeOf(in, values, bytes), math.MaxInt32)
		case opVariable:
			variables = append(variables, in)
		case opLoad, opAccessChain, opArrayLength:
			used[o[2]] = true
		case opFunctionCall:
			for _, argument := range o[3:] {
				used[argument] = true
			}
		}
	}
	for _, variable := range variables {
		switch id, class := variable.operands[1], variable.operands[2]; class {
		case classWorkgroup:
			m.SharedBytes += bytes[m.pointee(variable)]
		case classUniformConstant, classUniform, classStorageBuffer, classPushConstant:
			if !used[id] {
				continue
			}
			if err := m.addResource(variable, decorations); err != nil {
				return err
			}
		}
	}
	return nil
}

// sizeOf returns the least bytes that a type takes.
func sizeOf(in instruction, values, bytes map[uint32]int) (size int) {
	switch o := in.operands; in.op {
	case opTypeBool:
		return 4
	case opTypeInt, opTypeFloat:
		return int(o[1]) / 8
	case opTypeVector, opTypeMatrix:
		return bytes[o[1]] * int(o[2])
	case opTypeArray:
		return bytes[o[1]] * values[o[2]]
	case opTypeStruct:
		for _, member := range o[1:] {
			size += bytes[member]
		}
	}
	return size
}

// pointee returns the type of what a variable holds.
func (m *Module) pointee(variable instruction) uint32 {
	if pointer := m.types[variable.operands[0]]; pointer.op == opTypePointer {
		return pointer.operands[2]
	}
	return 0
}

func (m *Module) addResource(variable instruction, decorations map[decoration]uint32) error {
	id, class, held := variable.operands[1], variable.operands[2], m.pointee(variable)
	slot, bound := decorations[decoration{id, decorationBinding}]
	if !bound || decorations[decoration{id, decorationSet}] != 0 {
		return errors.New("it uses a resource that has no binding in set 0")
	}
	r := Resource{Slot: int(slot)}
	_, storage := decorations[decoration{held, decorationBufferBlock}]
	switch t := m.types[held]; {
	case t.op == opTypeStruct && (storage || class == classStorageBuffer):
		r.Kind = Storage
	case t.op == opTypeStruct:
		r.Kind = Uniform
	case m.isTexelBuffer(t):
		r.Kind = Texels
	default:
		return fmt.Errorf("binding %d is not a buffer, a uniform block or a usamplerBuffer", slot)
	}
	if slices.ContainsFunc(m.Resources, func(other Resource) bool { return other.Slot == r.Slot }) {
		return fmt.Errorf("it uses binding %d twice", slot)
	}
	m.Resources = append(m.Resources, r)
	return nil
}

func (m *Module) isTexelBuffer(t instruction) bool {
	if t.op == opTypeSampledImage {
		t = m.types[t.operands[1]]
	}
	const sampled = 1
	return t.op == opTypeImage && t.operands[2] == dimBuffer && t.operands[6] == sampled
}
