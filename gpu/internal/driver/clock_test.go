package driver

import (
	"slices"
	"testing"
	"time"
)

func TestTheClockRunsOnWhenTimestampsWrap(t *testing.T) {
	for _, bits := range []int{36, 64} {
		c, top := Clock{Bits: bits, Period: 2.5}, ^uint64(0)>>(64-bits)
		got := []time.Duration{c.Read(top - 9), c.Read(10), c.Read(top - 1), c.Read(30)}
		if want := []time.Duration{0, 50, 20, 100}; !slices.Equal(got, want) {
			t.Errorf("%d bits: got %v, want %v", bits, got, want)
		}
	}
}
