package opengl

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// NewTexture implements driver.Painter.
func (d *Device) NewTexture(label string, p driver.Picture) (driver.Texture, error) {
	const kind = gl.TEXTURE_2D_ARRAY
	var name uint32
	gl.GenTextures(1, &name)
	gl.BindTexture(kind, name)
	setLabel(gl.TEXTURE, name, label)
	width, height := int32(p.Width), int32(p.Height)
	if !d.allocate(func() { gl.TexStorage3D(kind, int32(p.Levels), gl.RGBA8, width, height, int32(len(p.Layers))) }) {
		gl.DeleteTextures(1, &name)
		return 0, fmt.Errorf("%s has no room for %d pictures of %d by %d", d.info.Name, len(p.Layers), width, height)
	}
	for i, layer := range p.Layers {
		gl.TexSubImage3D(kind, 0, 0, 0, int32(i), width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&layer[0]))
	}
	if p.Levels > 1 {
		gl.GenerateMipmap(kind)
	}
	wrap := int32(gl.CLAMP_TO_EDGE)
	if p.Repeats {
		wrap = gl.REPEAT
	}
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_S, wrap)
	gl.TexParameteri(kind, gl.TEXTURE_WRAP_T, wrap)
	// Blending two levels doubles the software driver's cost.
	gl.TexParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
	return driver.Texture(name), nil
}

// FreeTexture implements driver.Painter.
func (d *Device) FreeTexture(t driver.Texture) { gl.DeleteTextures(1, (*uint32)(&t)) }
