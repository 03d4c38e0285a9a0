package opengl

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// target is a framebuffer's size and its colour and depth stores.
type target struct {
	width, height int32
	stores        [2]uint32
	resolved      driver.Target // where its samples are averaged, if a pixel has several
}

// NewTarget implements driver.Painter.
func (d *Device) NewTarget(label string, width, height, samples int) (driver.Target, int, error) {
	var longest, most int32
	if gl.GetIntegerv(gl.MAX_RENDERBUFFER_SIZE, &longest); max(width, height) > int(longest) {
		return 0, 0, fmt.Errorf("%s draws at most %d pixels a side", d.info.Name, longest)
	}
	gl.GetIntegerv(gl.MAX_SAMPLES, &most)
	t := target{width: int32(width), height: int32(height)}
	stored := int32(0)
	if samples = min(samples, int(most)); samples > 1 {
		var err error
		if t.resolved, _, err = d.NewTarget(label+" resolved", width, height, 1); err != nil {
			return 0, 0, err
		}
		stored = int32(samples)
	}
	var frame uint32
	gl.GenFramebuffers(1, &frame)
	gl.BindFramebuffer(gl.FRAMEBUFFER, frame)
	setLabel(gl.FRAMEBUFFER, frame, label)
	ok := d.allocate(func() {
		t.stores[0] = t.attach(label+" colour", stored, gl.RGBA8, gl.COLOR_ATTACHMENT0)
		t.stores[1] = t.attach(label+" depth", stored, gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL_ATTACHMENT)
	})
	d.targets[driver.Target(frame)] = t
	if !ok || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		d.FreeTarget(driver.Target(frame))
		return 0, 0, fmt.Errorf("%s has no room for a picture of %d by %d", d.info.Name, width, height)
	}
	return driver.Target(frame), max(samples, 1), nil
}

func (t target) attach(label string, samples int32, format, attachment uint32) uint32 {
	var store uint32
	gl.GenRenderbuffers(1, &store)
	gl.BindRenderbuffer(gl.RENDERBUFFER, store)
	setLabel(gl.RENDERBUFFER, store, label)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, t.width, t.height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, store)
	return store
}

// FreeTarget implements driver.Painter.
func (d *Device) FreeTarget(t driver.Target) {
	if resolved := d.targets[t].resolved; resolved != 0 {
		d.FreeTarget(resolved)
	}
	stores := d.targets[t].stores
	gl.DeleteRenderbuffers(int32(len(stores)), &stores[0])
	delete(d.targets, t)
	gl.DeleteFramebuffers(1, (*uint32)(&t))
}

func (d *Device) aim(t driver.Target) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, uint32(t))
	gl.Viewport(0, 0, d.targets[t].width, d.targets[t].height)
}

// Clear implements driver.Painter.
func (d *Device) Clear(t driver.Target, color [4]float32) {
	d.aim(t)
	gl.ClearColor(color[0], color[1], color[2], color[3])
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
}

func (d *Device) blit(to, from driver.Target) {
	t := d.targets[from]
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(from))
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(to))
	gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, t.width, t.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

// resolve returns the target's picture with one sample to a pixel.
func (d *Device) resolve(t driver.Target) driver.Target {
	resolved := d.targets[t].resolved
	if resolved == 0 {
		return t
	}
	d.blit(resolved, t)
	return resolved
}

// ReadPixels implements driver.Painter.
func (d *Device) ReadPixels(t driver.Target, rgba []byte) {
	d.aim(d.resolve(t))
	gl.ReadPixels(0, 0, d.targets[t].width, d.targets[t].height, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&rgba[0]))
}

// Present implements driver.Painter. Samples cannot be averaged straight into a window of another format.
func (d *Device) Present(t driver.Target) { d.blit(0, d.resolve(t)) }
