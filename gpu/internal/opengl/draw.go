package opengl

import (
	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

func setStyle(style driver.Style) {
	opaque := style == driver.Solid || style == driver.Cutout
	shading := style == driver.Shade || style == driver.Draped
	enable(gl.DEPTH_TEST, style != driver.Shade && style != driver.Overlay)
	gl.DepthMask(opaque || style == driver.Blended)
	gl.DepthFunc(gl.LEQUAL)
	enable(gl.BLEND, !opaque)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	enable(gl.CULL_FACE, opaque || shading)
	enable(gl.SAMPLE_ALPHA_TO_COVERAGE, style == driver.Cutout)
	enable(gl.STENCIL_TEST, shading)
	gl.StencilFunc(gl.EQUAL, 0, 0xFF)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.INCR)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
}

// Draw implements driver.Painter.
func (d *Device) Draw(t driver.Target, draw *driver.Draw) {
	d.aim(t)
	d.bind(draw.Call)
	for i, texture := range draw.Textures {
		gl.ActiveTexture(gl.TEXTURE0 + driver.TextureSlot + uint32(i))
		gl.BindTexture(gl.TEXTURE_2D_ARRAY, uint32(texture))
	}
	setStyle(draw.Style)
	mode := uint32(gl.TRIANGLES)
	if draw.Points {
		mode = gl.POINTS
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, uint32(draw.Indices))
	gl.BindBuffer(gl.DRAW_INDIRECT_BUFFER, uint32(draw.Commands))
	switch {
	case draw.Commands != 0:
		drawIndirect(mode, draw)
	case draw.Indices != 0:
		gl.DrawElementsInstanced(mode, int32(draw.Vertices), gl.UNSIGNED_INT, nil, int32(draw.Instances))
	default:
		gl.DrawArraysInstanced(mode, 0, int32(draw.Vertices), int32(draw.Instances))
	}
	gl.DepthMask(true) // or the target could not be cleared
	gl.PopDebugGroup()
}
