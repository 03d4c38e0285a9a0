package gpu

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// ErrNoRoom is returned for a buffer that is too large for the device.
var ErrNoRoom = errors.New("no room on the device")

const (
	// Sizes are rounded up to whole texels.
	sizeStep = 16
	poison   = 0xDEADBEEF
)

// Buffer is memory on a device.
type Buffer struct {
	device *Device
	label  string
	handle driver.Buffer
	size   int
	access access
}

// NewBuffer returns a buffer of at least size bytes, whose contents are undefined.
func (d *Device) NewBuffer(label string, size int) (*Buffer, error) {
	if !d.enter() {
		return nil, d.err
	}
	if size < 0 {
		return nil, fmt.Errorf("buffer %q: a size of %d is negative", label, size)
	}
	if size > d.info.MaxBuffer {
		return nil, fmt.Errorf("buffer %q: %w: it needs %d bytes, and one may hold %d", label, ErrNoRoom, size, d.info.MaxBuffer)
	}
	size = max(sizeStep, (size+sizeStep-1)/sizeStep*sizeStep)
	handle, err := d.driver.NewBuffer(label, size)
	if err != nil {
		return nil, d.refused("buffer", label, err)
	}
	b := &Buffer{device: d, label: label, handle: handle, size: size}
	d.gain(int64(size))
	if d.options.Strict {
		b.Fill(poison)
	}
	return b, nil
}

// refused returns the error of an object that the driver did not create: a lack of room, unless the device has failed.
func (d *Device) refused(kind, label string, cause error) error {
	if d.fail(d.driver.Err()); d.err != nil {
		return d.err
	}
	return fmt.Errorf("%s %q: %w: %w", kind, label, ErrNoRoom, cause)
}

// Size returns the buffer's size in bytes.
func (b *Buffer) Size() int { return b.size }

// Close frees the buffer.
func (b *Buffer) Close() {
	if b.handle != 0 && b.device.enter() {
		b.device.driver.FreeBuffer(b.handle)
		b.device.lose(int64(b.size))
		b.handle, b.size = 0, 0
	}
}

// reach reports whether a command may touch these bytes.
func (b *Buffer) reach(offset, size int) bool {
	if offset < 0 || offset+size > b.size {
		b.device.fail(fmt.Errorf("buffer %q holds %d bytes, not %d to %d", b.label, b.size, offset, offset+size))
	}
	return size > 0 && b.device.enter()
}

// Write copies data into the buffer at an offset in bytes.
func (b *Buffer) Write(offset int, data []byte) {
	if b.reach(offset, len(data)) {
		b.device.order(use{b, true})
		b.device.profile.begin()
		b.device.driver.Write(b.handle, offset, data)
		b.device.transferred(&b.device.traffic.Uploaded, len(data))
	}
}

// Fill sets every word of the buffer.
func (b *Buffer) Fill(word uint32) {
	if b.reach(0, b.size) {
		b.device.order(use{b, true})
		b.device.profile.begin()
		b.device.driver.Fill(b.handle, b.size, word)
		b.device.transferred(&b.device.traffic.Copied, b.size)
	}
}

// transferred ends a command that moved some bytes, and adds them to one of the device's counts.
func (d *Device) transferred(count *int64, bytes int) {
	*count += int64(bytes)
	d.profile.end(transferName)
}

// Read waits for the device, and copies bytes from an offset. A tick uses a Readback instead.
func (b *Buffer) Read(offset int, into []byte) error {
	if !b.reach(offset, len(into)) {
		return b.device.err
	}
	r, err := b.device.NewReadback(b.label+" staging", len(into))
	if err != nil {
		return err
	}
	defer r.Close()
	r.stage(0, b, offset, len(into))
	r.fence(len(into))
	return r.Await(into)
}

// Grow makes the buffer hold at least size bytes. It keeps its contents, and the rest is zero.
func (b *Buffer) Grow(size int) error {
	if size <= b.size {
		return nil
	}
	larger, err := b.device.NewBuffer(b.label, size)
	if err != nil {
		return err
	}
	larger.Fill(0)
	b.device.order(use{b, false}, use{larger, true})
	b.device.profile.begin()
	b.device.driver.Copy(larger.handle, 0, b.handle, 0, b.size)
	b.device.transferred(&b.device.traffic.Copied, b.size)
	b.Swap(larger)
	larger.Close()
	return nil
}

// Swap exchanges the memory of two buffers, so that a pass reads what it last wrote.
func (b *Buffer) Swap(other *Buffer) {
	b.handle, other.handle = other.handle, b.handle
	b.size, other.size = other.size, b.size
	b.access, other.access = other.access, b.access
}

// Bytes returns the memory of records, which must hold no pointers, without copying.
func Bytes[Record any](records []Record) []byte {
	var record Record
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*int(unsafe.Sizeof(record)))
}

// BytesOf is Bytes for one record.
func BytesOf[Record any](record *Record) []byte { return Bytes(unsafe.Slice(record, 1)) }
