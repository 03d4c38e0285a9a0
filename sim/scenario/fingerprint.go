package scenario

import (
	"hash/maphash"
	"math"
	"reflect"
	"unsafe"

	"github.com/myriad-sim/myriad/navmesh"
)

// fingerprints has a hash for each field of a Scenario, by its place. They show what a program has
// changed without a second copy of a million starts, and mean nothing to another process.
type fingerprints []uint64

var fingerprintSeed = maphash.MakeSeed()

func fingerprintsOf(s *Scenario) fingerprints {
	fields := reflect.ValueOf(s).Elem()
	prints := make(fingerprints, fields.NumField())
	for i := range prints {
		if field := fields.Field(i); field.CanInterface() {
			prints[i] = pointees{}.hash(field)
		}
	}
	return prints
}

// differences returns the names of the fields that differ.
func (f fingerprints) differences(other fingerprints) (fields []string) {
	for i := range f {
		if f[i] != other[i] {
			fields = append(fields, reflect.TypeFor[Scenario]().Field(i).Name)
		}
	}
	return fields
}

// pointees has the hashes of what has been reached by a pointer, as thousands may share one mask.
type pointees map[unsafe.Pointer]uint64

func (p pointees) hash(value reflect.Value) uint64 {
	var h maphash.Hash
	h.SetSeed(fingerprintSeed)
	p.write(&h, value)
	return h.Sum64()
}

func (p pointees) write(h *maphash.Hash, value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Bool:
		maphash.WriteComparable(h, value.Bool())
	case value.CanInt():
		maphash.WriteComparable(h, value.Int())
	case value.CanUint():
		maphash.WriteComparable(h, value.Uint())
	case value.CanFloat():
		maphash.WriteComparable(h, math.Float64bits(value.Float()))
	case kind == reflect.String:
		maphash.WriteComparable(h, value.String())
	case kind == reflect.Struct:
		for i := range value.NumField() {
			p.write(h, value.Field(i))
		}
	case kind == reflect.Slice && isPlain(value.Type().Elem()):
		maphash.WriteComparable(h, value.Len())
		_, _ = h.Write(unsafe.Slice((*byte)(value.UnsafePointer()), value.Len()*int(value.Type().Elem().Size()))) // it never fails
	case kind == reflect.Slice || kind == reflect.Array:
		maphash.WriteComparable(h, value.Len())
		for i := range value.Len() {
			p.write(h, value.Index(i))
		}
	case kind == reflect.Pointer && !value.IsNil():
		address := value.UnsafePointer()
		if _, known := p[address]; !known {
			p[address] = p.hash(value.Elem())
		}
		maphash.WriteComparable(h, p[address])
	default: // a nil pointer, or the map of a packed model, which is the very one that Pack writes
		maphash.WriteComparable(h, value.UnsafePointer())
	}
}

// isPlain picks out what comes by the million, and has no pointer or padding among its bytes.
func isPlain(t reflect.Type) bool {
	kind := t.Kind()
	return kind == reflect.Bool || kind == reflect.Uint16 || kind == reflect.Uint64 || t == reflect.TypeFor[navmesh.Point]()
}
