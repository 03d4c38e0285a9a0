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
	samples       int
	queued        driver.Draw // kept, so that a draw allocates nothing
}

func (d *Device) painter() (driver.Painter, error) {
	if !d.enter() {
		return nil, d.err
	}
	painter, ok := d.driver.(driver.Painter)
	if !ok {
		return nil, fmt.Errorf("the %s back end cannot draw", d.info.Backend)
	}
	return painter, nil
}

// NewTarget returns a target of that many pixels, with up to so many samples in each to smooth edges.
func (d *Device) NewTarget(label string, width, height, samples int) (*Target, error) {
	painter, err := d.painter()
	if err != nil {
		return nil, err
	}
	if width < 1 || height < 1 {
		return nil, fmt.Errorf("target %q: %d by %d pixels is empty", label, width, height)
	}
	t := &Target{device: d, label: label, painter: painter, width: width, height: height}
	if t.handle, t.samples, err = painter.NewTarget(label, width, height, samples); err != nil {
		return nil, d.refused("target", label, err)
	}
	d.gain(t.bytes())
	return t, nil
}

// bytes counts colour and depth for each sample, and the picture that several resolve to.
func (t *Target) bytes() int64 {
	each := 8 * t.samples
	if t.samples > 1 {
		each += 4
	}
	return int64(t.width) * int64(t.height) * int64(each)
}

// Samples returns how many samples a pixel has.
func (t *Target) Samples() int { return t.samples }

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
		t.device.profile.begin()
		t.painter.Clear(t.handle, [4]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255})
		t.device.profile.end("clear")
	}
}

// Present queues a copy of the target to the bottom left of the window that its device was opened on.
func (t *Target) Present() {
	if t.enter() {
		t.device.profile.begin()
		t.painter.Present(t.handle)
		t.device.profile.end("present")
	}
}

// Image waits for the device, and returns the picture, made opaque.
func (t *Target) Image() (*image.RGBA, error) {
	if !t.enter() {
		return nil, t.device.err
	}
	picture := image.NewRGBA(image.Rect(0, 0, t.width, t.height))
	t.device.profile.beginWait()
	t.painter.ReadPixels(t.handle, picture.Pix)
	t.device.profile.endWait(waitName)
	t.device.traffic.Downloaded += int64(len(picture.Pix))
	row := func(y int) []byte { return picture.Pix[y*picture.Stride:][:picture.Stride] }
	spare := make([]byte, picture.Stride)
	for top, bottom := 0, t.height-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(top))
		copy(row(top), row(bottom))
		copy(row(bottom), spare)
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	return picture, t.device.Err()
}

// Close frees the target.
func (t *Target) Close() {
	if t.handle != 0 && t.device.enter() {
		t.painter.FreeTarget(t.handle)
		t.device.lose(t.bytes())
		t.handle = 0
	}
}
