package gpu

import (
	"fmt"
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Target is a picture on the device, with depth, to draw into.
type Target struct {
	device        *Device
	label         string
	painter       driver.Painter
	handle        driver.Target
	width, height int
}

// Draw is a list of triangles. They are tested against depth, and blended by premultiplied alpha.
type Draw struct {
	Program   *Program
	Params    []byte
	Vertices  int
	Instances int     // 0 means 1
	Indices   *Buffer // nil, or Vertices 32-bit indices
}

// NewTarget returns a target of that many pixels.
func (d *Device) NewTarget(label string, width, height int) (*Target, error) {
	if !d.enter() {
		return nil, d.err
	}
	painter, ok := d.driver.(driver.Painter)
	if !ok {
		return nil, fmt.Errorf("the %s back end cannot draw", d.info.Backend)
	}
	if width < 1 || height < 1 {
		return nil, fmt.Errorf("target %q: %d by %d pixels is empty", label, width, height)
	}
	handle, err := painter.NewTarget(label, width, height)
	if err != nil {
		return nil, fmt.Errorf("target %q: %w: %w", label, ErrNoRoom, err)
	}
	return &Target{device: d, label: label, painter: painter, handle: handle, width: width, height: height}, nil
}

// enter reports whether a command may go ahead.
func (t *Target) enter() bool {
	if t.handle == 0 {
		t.device.fail(fmt.Errorf("target %q is closed", t.label))
	}
	return t.device.enter()
}

// Clear fills the target with a colour, at the farthest depth.
func (t *Target) Clear(c color.RGBA) {
	if t.enter() {
		t.painter.Clear(t.handle, [4]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255})
	}
}

// Draw queues a draw.
func (t *Target) Draw(draw Draw) {
	if draw.Vertices <= 0 || !t.enter() {
		return
	}
	var indices driver.Buffer
	uses := draw.Program.uses
	if draw.Indices != nil && draw.Indices.reach(0, 4*draw.Vertices) {
		uses = append(uses, use{draw.Indices, false})
		indices = draw.Indices.handle
	}
	if draw.Program.prepare(false, draw.Params, uses) {
		t.painter.Draw(t.handle, draw.Program.call, indices, draw.Vertices, max(draw.Instances, 1))
	}
}

// Image waits for the device, and returns the picture.
func (t *Target) Image() (*image.RGBA, error) {
	if !t.enter() {
		return nil, t.device.err
	}
	picture := image.NewRGBA(image.Rect(0, 0, t.width, t.height))
	t.painter.ReadPixels(t.handle, picture.Pix)
	row := func(y int) []byte { return picture.Pix[y*picture.Stride:][:picture.Stride] }
	spare := make([]byte, picture.Stride)
	for top, bottom := 0, t.height-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(top))
		copy(row(top), row(bottom))
		copy(row(bottom), spare)
	}
	return picture, t.device.Err()
}

// Close frees the target.
func (t *Target) Close() {
	if t.handle != 0 && t.device.enter() {
		t.painter.FreeTarget(t.handle)
		t.handle = 0
	}
}
