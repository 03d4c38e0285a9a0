package gltf

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// The types of a component.
const (
	signedByte    = 5120
	unsignedByte  = 5121
	signedShort   = 5122
	unsignedShort = 5123
	unsignedInt   = 5125
	float         = 5126
)

// component is how one number is stored.
type component struct {
	size int
	one  float64 // what stands for 1 when normalised
	read func([]byte) float64
}

var components = map[whole]component{
	signedByte:    {1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	unsignedByte:  {1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	signedShort:   {2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	unsignedShort: {2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	unsignedInt:   {4, math.MaxUint32, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	float:         {4, 1, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

func unsigned(kind whole) bool {
	return kind == unsignedByte || kind == unsignedShort || kind == unsignedInt
}

func (r *reader) count(accessor whole) int { return int(r.doc.Accessors[accessor].Count) }

// floats gives an accessor's numbers, which others may share. It must have one of the types.
func (r *reader) floats(index whole, types ...string) ([]float32, error) {
	if numbers, ok := r.decoded[index]; ok && slices.Contains(types, r.doc.Accessors[index].Type) {
		return numbers, nil
	}
	numbers, err := decode[float32](r, &r.doc.Accessors[index], types)
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	r.decoded[index] = numbers
	return numbers, nil
}

// integers gives an accessor of indices.
func (r *reader) integers(index whole) ([]uint32, error) {
	a := &r.doc.Accessors[index]
	if !unsigned(a.ComponentType) || a.Normalized {
		return nil, fmt.Errorf("accessor %d: indices must be unsigned integers, not componentType %d or normalized", index, a.ComponentType)
	}
	numbers, err := decode[uint32](r, a, []string{"SCALAR"})
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	return numbers, nil
}

// elements is where the elements of an accessor lie.
type elements struct {
	data          []byte
	stride, width int
	component
	normalized bool
}

// within places count elements in a view, and checks that they fit it.
func (e elements) within(r *reader, view, offset, count whole) (elements, error) {
	size, data := e.size*e.width, r.views[view]
	if e.stride = int(r.doc.BufferViews[view].ByteStride); e.stride == 0 {
		e.stride = size
	}
	if e.stride < size {
		return e, fmt.Errorf("its elements have %d bytes, but the byteStride of buffer view %d is %d", size, view, e.stride)
	}
	end := int(offset)
	if count > 0 {
		end += int(count-1)*e.stride + size
	}
	if offset < 0 || end > len(data) {
		return e, fmt.Errorf("it is out of range: it needs bytes %d to %d of buffer view %d, which has %d", offset, end, view, len(data))
	}
	e.data = data[offset:]
	return e, nil
}

// copyElement decodes an element of from into element at of numbers.
func copyElement[T float32 | uint32](numbers []T, at int, from *elements, element int) error {
	for i := range from.width {
		number := from.read(from.data[element*from.stride+i*from.size:])
		if from.normalized {
			number = max(number/from.one, -1)
		}
		if math.IsNaN(number) || math.IsInf(number, 0) {
			return fmt.Errorf("element %d holds %v, which is not a finite number", at, number)
		}
		numbers[at*from.width+i] = T(number)
	}
	return nil
}

func decode[T float32 | uint32](r *reader, a *accessorJSON, types []string) ([]T, error) {
	kind, known := components[a.ComponentType]
	switch {
	case !slices.Contains(types, a.Type):
		return nil, fmt.Errorf("its type is %q, where %s is needed", brief(a.Type), types[0])
	case !known:
		return nil, fmt.Errorf("its componentType %d is unknown", a.ComponentType)
	case a.Count < 0:
		return nil, fmt.Errorf("its count is %d", a.Count)
	}
	dense := elements{width: widths[a.Type], component: kind, normalized: a.Normalized && a.ComponentType != float}
	stored := 0 // with no view, every element is zero
	if a.BufferView != nil {
		var err error
		if dense, err = dense.within(r, *a.BufferView, a.ByteOffset, a.Count); err != nil {
			return nil, err
		}
		stored = int(a.Count)
	}
	if err := r.spend(int(a.Count) * dense.width); err != nil {
		return nil, err
	}
	// A morph target may be all zeros, but then the mesh's own elements are in the files.
	if a.BufferView == nil && int(a.Count) > max(r.bytes, mostUnstored) {
		return nil, fmt.Errorf("it has no bufferView, and claims %d elements in a model of %d bytes", a.Count, r.bytes)
	}
	numbers := make([]T, int(a.Count)*dense.width)
	for i := range stored {
		if err := copyElement(numbers, i, &dense, i); err != nil {
			return nil, err
		}
	}
	if a.Sparse != nil {
		if err := substitute(r, a, dense, numbers); err != nil {
			return nil, fmt.Errorf("sparse: %w", err)
		}
	}
	return numbers, nil
}

// substitute writes a sparse accessor's values over its numbers.
func substitute[T float32 | uint32](r *reader, a *accessorJSON, like elements, numbers []T) error {
	s := a.Sparse
	if s.Count < 0 || s.Count > a.Count {
		return fmt.Errorf("its count %d is out of range: there are %d elements", s.Count, a.Count)
	}
	if !unsigned(s.Indices.ComponentType) {
		return fmt.Errorf("indices must be unsigned integers, not componentType %d", s.Indices.ComponentType)
	}
	places, err := elements{width: 1, component: components[s.Indices.ComponentType]}.within(r, s.Indices.BufferView, s.Indices.ByteOffset, s.Count)
	if err != nil {
		return err
	}
	values, err := like.within(r, s.Values.BufferView, s.Values.ByteOffset, s.Count)
	if err != nil {
		return err
	}
	for i := range int(s.Count) {
		at := int(places.read(places.data[i*places.stride:]))
		if at >= int(a.Count) {
			return fmt.Errorf("index %d is out of range: there are %d elements", at, a.Count)
		}
		if err := copyElement(numbers, at, &values, i); err != nil {
			return err
		}
	}
	return nil
}
