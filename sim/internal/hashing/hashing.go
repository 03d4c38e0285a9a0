// Package hashing writes the state that Go holds as bytes, for a hash, and scrambles numbers.
package hashing

import (
	"encoding/binary"

	"github.com/myriad-sim/myriad/gpu"
)

// Ints appends numbers.
func Ints(state []byte, values ...int) []byte {
	for _, v := range values {
		state = binary.AppendVarint(state, int64(v))
	}
	return state
}

// List appends records, which must have no padding and no pointers, after their number.
func List[Record any](state []byte, records []Record) []byte {
	return append(Ints(state, len(records)), gpu.Bytes(records)...)
}

// Flags appends truths.
func Flags(state []byte, flags ...bool) []byte { return List(state, flags) }

// Mix is a bijection in which every input bit reaches every output bit.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
