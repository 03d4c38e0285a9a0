package scan

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
)

func TestScanAgreesWithARunningSum(t *testing.T) {
	sizes := []int{0, 1, 15, 16, 17, 511, 512, 513, 2047, 2048, 2049, 4097, 600_001}
	for _, options := range []gpu.Options{{Strict: true}, {Strict: true, GroupSize: 32, Reverse: true}, {Strict: true, GroupSize: 256}} {
		device, err := gpu.Open(options)
		if err != nil {
			t.Fatal(err)
		}
		set := device.NewSet(nil)
		scanner := New(set, slices.Max(sizes))
		if err := set.Err(); err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 2))
		for _, size := range sizes {
			counts, want := make([]uint32, size), make([]uint32, size+1)
			for i := range counts {
				counts[i] = random.Uint32N(9)
				want[i+1] = want[i] + counts[i]
			}
			scanner.Counts.Write(0, gpu.Bytes(counts))
			scanner.Run(size)
			got := make([]uint32, size+1)
			if err := scanner.Starts.Read(0, gpu.Bytes(got)); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%+v: the sums of %d counts differ; the total is %d, want %d", options, size, got[size], want[size])
			}
		}
		if err := device.Err(); err != nil {
			t.Error(err)
		}
		device.Close()
	}
}
