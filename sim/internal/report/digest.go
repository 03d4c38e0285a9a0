package report

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Digest hashes buffers where they lie.
type Digest struct {
	sum, digested *gpu.Buffer
	add           pass.With[twin.DigestParams]
}

// NewDigest adds a digest to a set.
func NewDigest(set *gpu.Set) *Digest {
	return &Digest{
		sum:      set.Buffer("digest", 8),
		digested: set.Buffer("digested", 0),
		add:      pass.Taking[twin.DigestParams](pass.New(set, "digest")),
	}
}

// Of waits for the device, and returns the hash of the buffers' contents.
func (d *Digest) Of(buffers []*gpu.Buffer) (uint64, error) {
	d.sum.Fill(0)
	for i, b := range buffers {
		const quad = 16
		quads := b.Size() / quad
		d.digested.Swap(b) // lends the memory to the buffer that the pass is bound to
		d.add.Run((quads+twin.DigestRun-1)/twin.DigestRun, twin.DigestParams{Quads: uint32(quads), Salt: uint32(i+1) * 0x9E3779B9})
		d.digested.Swap(b)
	}
	var sum uint64
	err := d.sum.Read(0, gpu.BytesOf(&sum))
	return sum, err
}
