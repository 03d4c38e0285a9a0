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
}

// NewTarget implements driver.Painter.
func (d *Device) NewTarget(label string, width, height int) (driver.Target, error) {
	var longest int32
	if gl.GetIntegerv(gl.MAX_RENDERBUFFER_SIZE, &longest); max(width, height) > int(longest) {
		return 0, fmt.Errorf("%s draws at most %d pixels a side", d.info.Name, longest)
	}
	var frame uint32
	gl.GenFramebuffers(1, &frame)
	gl.BindFramebuffer(gl.FRAMEBUFFER, frame)
	setLabel(gl.FRAMEBUFFER, frame, label)
	t := target{width: int32(width), height: int32(height)}
	ok := d.allocate(func() {
		t.stores[0] = t.attach(label+" colour", gl.RGBA8, gl.COLOR_ATTACHMENT0)
		t.stores[1] = t.attach(label+" depth", gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT)
	})
	d.targets[driver.Target(frame)] = t
	if !ok || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		d.FreeTarget(driver.Target(frame))
		return 0, fmt.Errorf("%s has no room for a picture of %d by %d", d.info.Name, width, height)
	}
	return driver.Target(frame), nil
}

func (t target) attach(label string, format, attachment uint32) uint32 {
	var store uint32
	gl.GenRenderbuffers(1, &store)
	gl.BindRenderbuffer(gl.RENDERBUFFER, store)
	setLabel(gl.RENDERBUFFER, store, label)
	gl.RenderbufferStorage(gl.RENDERBUFFER, format, t.width, t.height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, store)
	return store
}

// FreeTarget implements driver.Painter.
func (d *Device) FreeTarget(t driver.Target) {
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
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}

// Draw implements driver.Painter.
func (d *Device) Draw(t driver.Target, call driver.Call, indices driver.Buffer, vertices, instances int) {
	d.aim(t)
	d.bind(call)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	if indices == 0 {
		gl.DrawArraysInstanced(gl.TRIANGLES, 0, int32(vertices), int32(instances))
		return
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, uint32(indices))
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(vertices), gl.UNSIGNED_INT, nil, int32(instances))
}

// ReadPixels implements driver.Painter.
func (d *Device) ReadPixels(t driver.Target, rgba []byte) {
	d.aim(t)
	gl.ReadPixels(0, 0, d.targets[t].width, d.targets[t].height, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&rgba[0]))
}
