package gpu

import (
	"fmt"
	"image"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Texture is layers of pictures on the device, which a shader samples as a sampler2DArray.
type Texture struct {
	device  *Device
	label   string
	painter driver.Painter
	handle  driver.Texture
	bytes   int64
}

// Sampling is how a texture is read.
type Sampling struct {
	Halvings int // how many smaller copies serve distant surfaces, down to one pixel
	Repeats  bool
}

// NewTexture returns a texture of pictures of one size. A picture's top row is at v = 0.
func (d *Device) NewTexture(label string, sampling Sampling, layers ...*image.RGBA) (*Texture, error) {
	painter, err := d.painter()
	if err != nil {
		return nil, err
	}
	if len(layers) == 0 || layers[0].Rect.Empty() {
		return nil, fmt.Errorf("texture %q is empty", label)
	}
	size := layers[0].Rect.Size()
	picture := driver.Picture{
		Width: size.X, Height: size.Y, Repeats: sampling.Repeats,
		Levels: min(max(sampling.Halvings, 0)+1, bits.Len(uint(max(size.X, size.Y)))),
	}
	for i, layer := range layers {
		if layer.Rect.Size() != size || layer.Stride != 4*size.X {
			return nil, fmt.Errorf("texture %q: layer %d is not a whole picture of %d by %d", label, i, size.X, size.Y)
		}
		picture.Layers = append(picture.Layers, layer.Pix)
	}
	t := &Texture{device: d, label: label, painter: painter, bytes: int64(4 * size.X * size.Y * len(layers))}
	d.profile.begin()
	t.handle, err = painter.NewTexture(label, picture)
	if d.transferred(&d.traffic.Uploaded, int(t.bytes)); err != nil {
		return nil, d.refused("texture", label, err)
	}
	d.gain(t.bytes)
	return t, nil
}

// Close frees the texture.
func (t *Texture) Close() {
	if t.handle != 0 && t.device.enter() {
		t.painter.FreeTexture(t.handle)
		t.device.lose(t.bytes)
		t.handle = 0
	}
}
