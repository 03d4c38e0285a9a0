package vulkan

import (
	"bytes"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func openStrict(t *testing.T) *Device {
	t.Helper()
	d, err := Open(true, func([]Listed) (int, error) { return 0, nil })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

func must[Value any](v Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return v
}

func TestASteadyTickMakesOneSubmissionAndNoAllocation(t *testing.T) {
	d := openStrict(t)
	b, blocks := must(d.NewBuffer("b", 16)), 0
	for tick := range 3 * batches {
		r := must(d.NewReadback("r", 16))
		d.Stamp(tick)
		d.Write(b, 0, []byte{1, 2, 3, byte(tick)})
		d.Barrier()
		d.CopyToReadback(r, 0, b, 0, 4)
		d.Barrier()
		d.FenceReadback(r)
		if d.FreeReadback(r); tick == 0 {
			blocks = len(d.blocks)
		}
	}
	if d.Finish(); d.queue.sent != 3*batches || len(d.blocks) != blocks || len(d.queue.retired) != 0 || d.Err() != nil {
		t.Errorf("%d submissions, %d blocks after %d, %d objects not freed, %v", d.queue.sent, len(d.blocks), blocks, len(d.queue.retired), d.Err())
	}
}

func TestMemoryThatIsNotCoherentIsInvalidatedInWholeAtoms(t *testing.T) {
	d := openStrict(t)
	must(d.NewReadback("before", 3))
	b, r, got := must(d.NewBuffer("b", 16)), must(d.NewReadback("r", 5)), make([]byte, 5)
	d.facts.memory.types[d.readbacks[r].place.block.kind].properties &^= coherent
	d.Write(b, 0, []byte("myriad"))
	d.Barrier()
	d.CopyToReadback(r, 0, b, 1, 5)
	d.FenceReadback(r)
	if err := d.AwaitReadback(r, got); err != nil || !bytes.Equal(got, []byte("yriad")) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFullDeviceFirstFreesWhatIsRetiredAndThenRefuses(t *testing.T) {
	d := openStrict(t)
	first := must(d.NewBuffer("first", firstBlock))
	d.facts.memory.mostBlocks = len(d.blocks)
	if _, err := d.NewBuffer("second", 16); err == nil || !strings.Contains(err.Error(), "has no room for 16 more bytes") {
		t.Errorf("got %v", err)
	}
	d.Fill(first, 16, 1)
	d.FreeBuffer(first)
	if _, err := d.NewBuffer("larger", 2*firstBlock); err != nil || d.Err() != nil {
		t.Error(err, d.Err())
	}
}

func TestALostDeviceSaysSoAndWaitsForNothing(t *testing.T) {
	d := openStrict(t)
	b, r := must(d.NewBuffer("b", 16)), must(d.NewReadback("r", 16))
	d.CopyToReadback(r, 0, b, 0, 16)
	const deviceLost = -4
	d.ok(deviceLost)
	d.Write(b, 0, make([]byte, 16))
	d.Stamp(driver.Timers - 1)
	d.FenceReadback(r)
	d.Finish()
	if err := d.AwaitReadback(r, make([]byte, 16)); err == nil || !strings.Contains(err.Error(), "lost the device") || d.queue.sent != 0 {
		t.Errorf("got %v after %d submissions", err, d.queue.sent)
	}
}
