package opengl

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/hugepages"
)

const (
	ringSize = 256 << 10
	small    = ringSize / 4
)

// ring streams uploads. Each lands in fresh space, so none waits for the GPU.
type ring struct {
	buffer    uint32
	next      int
	alignment int
	// Small transfers pass through scratch, because cgo refuses a record inside a struct that holds pointers.
	scratch []byte
}

func (r *ring) open() {
	var alignment int32
	gl.GetIntegerv(gl.UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment)
	r.alignment = max(int(alignment), 16)
	r.scratch = make([]byte, small)
	var name uint32
	gl.GenBuffers(1, &name)
	r.buffer = name
	gl.BindBuffer(gl.COPY_READ_BUFFER, r.buffer)
	gl.BufferData(gl.COPY_READ_BUFFER, ringSize, nil, gl.STREAM_DRAW)
	setLabel(gl.BUFFER, r.buffer, "upload ring")
}

// push returns the offset of data in the ring.
func (r *ring) push(data []byte) int {
	gl.BindBuffer(gl.COPY_READ_BUFFER, r.buffer)
	if r.next+len(data)+r.alignment > ringSize {
		gl.BufferData(gl.COPY_READ_BUFFER, ringSize, nil, gl.STREAM_DRAW) // the driver keeps the old store until it is idle
		r.next = 0
	}
	offset := r.next
	gl.BufferSubData(gl.COPY_READ_BUFFER, offset, copy(r.scratch, data), unsafe.Pointer(&r.scratch[0]))
	r.next += (len(data) + r.alignment - 1) / r.alignment * r.alignment
	return offset
}

func (d *Device) newStore(label string, size int, usage uint32) (uint32, error) {
	var name uint32
	gl.GenBuffers(1, &name)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, name)
	setLabel(gl.BUFFER, name, label)
	if !d.allocate(func() { gl.BufferData(gl.COPY_WRITE_BUFFER, size, nil, usage) }) {
		gl.DeleteBuffers(1, &name)
		return 0, fmt.Errorf("%s has no room for %d more bytes", d.info.Name, size)
	}
	return name, nil
}

// NewBuffer implements driver.Device.
func (d *Device) NewBuffer(label string, size int) (driver.Buffer, error) {
	name, err := d.newStore(label, size, gl.DYNAMIC_COPY)
	if err == nil && d.info.Software && size >= hugepages.Size {
		if start := gl.MapBufferRange(gl.COPY_WRITE_BUFFER, 0, size, gl.MAP_WRITE_BIT|gl.MAP_UNSYNCHRONIZED_BIT); start != nil {
			hugepages.Use(unsafe.Slice((*byte)(start), size))
			gl.UnmapBuffer(gl.COPY_WRITE_BUFFER)
		}
	}
	return driver.Buffer(name), err
}

// FreeBuffer implements driver.Device.
func (d *Device) FreeBuffer(b driver.Buffer) {
	for words := range texelFormats {
		if texture, ok := d.views[view{b, driver.View(words)}]; ok {
			gl.DeleteTextures(1, &texture)
			delete(d.views, view{b, driver.View(words)})
		}
	}
	gl.DeleteBuffers(1, (*uint32)(&b))
}

// Write implements driver.Device. All of it goes through the ring: on NVIDIA's driver 580, shaders
// can find a buffer still as Fill left it after a large glBufferSubData.
func (d *Device) Write(b driver.Buffer, offset int, data []byte) {
	for part := range slices.Chunk(data, small) {
		d.Copy(b, offset, driver.Buffer(d.ring.buffer), d.ring.push(part), len(part))
		offset += len(part)
	}
}

// Copy implements driver.Device.
func (d *Device) Copy(to driver.Buffer, toOffset int, from driver.Buffer, fromOffset, size int) {
	gl.BindBuffer(gl.COPY_READ_BUFFER, uint32(from))
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, uint32(to))
	gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, fromOffset, toOffset, size)
}

// NewReadback implements driver.Device.
func (d *Device) NewReadback(label string, size int) (driver.Readback, error) {
	name, err := d.newStore(label, size, gl.STREAM_READ)
	return driver.Readback(name), err
}

// FreeReadback implements driver.Device.
func (d *Device) FreeReadback(r driver.Readback) {
	gl.DeleteSync(d.readbacks[r])
	delete(d.readbacks, r)
	d.FreeBuffer(driver.Buffer(r))
}

// CopyToReadback implements driver.Device.
func (d *Device) CopyToReadback(r driver.Readback, at int, from driver.Buffer, offset, size int) {
	d.Copy(driver.Buffer(r), at, from, offset, size)
}

// FenceReadback implements driver.Device.
func (d *Device) FenceReadback(r driver.Readback) {
	gl.DeleteSync(d.readbacks[r])
	d.readbacks[r] = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
	gl.Flush()
}

// AwaitReadback implements driver.Device.
func (d *Device) AwaitReadback(r driver.Readback, into []byte) error {
	for {
		switch gl.ClientWaitSync(d.readbacks[r], 0, uint64(time.Second)) {
		case gl.TIMEOUT_EXPIRED:
			if err := d.Err(); err != nil {
				return err
			}
		case gl.WAIT_FAILED:
			return cmp.Or(d.Err(), driver.ErrLost)
		default:
			gl.BindBuffer(gl.COPY_READ_BUFFER, uint32(r))
			if len(into) > small {
				gl.GetBufferSubData(gl.COPY_READ_BUFFER, 0, len(into), unsafe.Pointer(&into[0]))
			} else {
				gl.GetBufferSubData(gl.COPY_READ_BUFFER, 0, len(into), unsafe.Pointer(&d.ring.scratch[0]))
				copy(into, d.ring.scratch)
			}
			return d.Err() // a device that has failed still ends the wait, and gives stale bytes
		}
	}
}
