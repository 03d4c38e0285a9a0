package groups

import (
	"math/bits"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Ranges returns a set of ids as an order has them.
func Ranges(ids bitmap.Bitmap) []scenario.UnitRange {
	// An edge is an id whose bit differs from the one before, so edges begin and end ranges by turns.
	edgesIn := func(i int) (edges uint64) {
		if i < len(ids) {
			edges = ids[i] ^ ids[i]<<1
		}
		if i > 0 {
			edges ^= ids[i-1] >> 63
		}
		return edges
	}
	count := 0
	for i := range len(ids) + 1 {
		count += bits.OnesCount64(edgesIn(i))
	}
	ranges, passed := make([]scenario.UnitRange, count/2), 0
	for i := range len(ids) + 1 {
		for edges := edgesIn(i); edges != 0; edges, passed = edges&(edges-1), passed+1 {
			if id := scenario.UnitID(64*i + bits.TrailingZeros64(edges)); passed%2 == 0 {
				ranges[passed/2].First = id
			} else {
				ranges[passed/2].Last = id - 1
			}
		}
	}
	return ranges
}

// without returns a new set.
func without(ids, others bitmap.Bitmap) bitmap.Bitmap {
	rest := append(bitmap.Bitmap(nil), ids...)
	for i := range min(len(rest), len(others)) {
		rest[i] &^= others[i]
	}
	return rest
}

// shared counts the ids that two sets have in common.
func shared(a, b bitmap.Bitmap) (count int) {
	for i := range min(len(a), len(b)) {
		count += bits.OnesCount64(a[i] & b[i])
	}
	return count
}
