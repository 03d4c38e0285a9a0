package report

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Digest hashes buffers where they lie.
type Digest struct {
	device        *gpu.Device
	sum, digested *gpu.Buffer
	add           pass.With[twin.DigestParams]
}

// NewDigest adds a digest to a set.
func NewDigest(set *gpu.Set) *Digest {
	return &Digest{
		device:   set.Device,
		sum:      set.Buffer("digest", 8),
		digested: set.Buffer("digested", 0),
		add:      pass.Taking[twin.DigestParams](pass.New(set, "digest")),
	}
}

// Of waits for the device, and returns the hash of the buffers' contents.
func (d *Digest) Of(buffers []*gpu.Buffer) (uint64, error) {
	d.sum.Fill(0)
	for i, b := range buffers {
		d.take(b, i)
	}
	var sum uint64
	err := d.sum.Read(0, gpu.BytesOf(&sum))
	return sum, err
}

// OfEach waits for the device once, and returns a hash for each buffer.
func (d *Digest) OfEach(buffers []*gpu.Buffer) ([]uint64, error) {
	set := d.device.NewSet(nil)
	defer set.Close()
	sums := make([]*gpu.Buffer, len(buffers))
	for i := range sums {
		sums[i] = pass.Zeroed(set, "digest", d.sum.Size())
	}
	readback := set.Readback("digests", len(sums)*d.sum.Size())
	if set.Err() != nil {
		return nil, set.Err()
	}
	for i, b := range buffers {
		d.sum.Swap(sums[i])
		d.take(b, 0)
		d.sum.Swap(sums[i])
	}
	readback.Start(sums...)
	padded, hashes := make([][2]uint64, len(sums)), make([]uint64, len(sums))
	err := readback.Await(gpu.Bytes(padded))
	for i := range hashes {
		hashes[i] = padded[i][0]
	}
	return hashes, err
}

// take adds a buffer to the sum, as the one at that place in a list.
func (d *Digest) take(b *gpu.Buffer, place int) {
	const quad = 16
	quads := b.Size() / quad
	d.digested.Swap(b) // lends the memory to the buffer that the pass is bound to
	d.add.Run((quads+twin.DigestRun-1)/twin.DigestRun, twin.DigestParams{Quads: uint32(quads), Salt: uint32(place+1) * 0x9E3779B9})
	d.digested.Swap(b)
}
