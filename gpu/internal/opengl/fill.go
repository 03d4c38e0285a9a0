package opengl

import (
	"encoding/binary"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

const (
	// A dispatch fills at most 64 MiB, which any block holds, and needs no second row of groups.
	widestFill = 64 << 20
	fillSource = `#version 430
layout(local_size_x = 256) in;
layout(location = 0) uniform uint word;
layout(std430, binding = 0) writeonly buffer Filled { uvec4 filled[]; };
void main() { if (gl_GlobalInvocationID.x < uint(filled.length())) filled[gl_GlobalInvocationID.x] = uvec4(word); }
`
)

// filler sets buffers to a word.
type filler struct {
	program driver.Program // or 0, to leave it to the driver
	group   int            // the texels that one of its workgroups fills
	pattern *[4]byte       // allocated once
}

// openFiller gives a GPU a shader for fills: through NVIDIA's driver, a large tick spends much of its time
// on fills. A software driver's own is a memset, but a debugged one tries the GPU's way.
func (d *Device) openFiller() (err error) {
	if d.filler.pattern = new([4]byte); !d.info.Software || d.debug {
		d.filler.program, d.filler.group, err = d.NewProgram("fill", driver.Shader{Stage: driver.Compute, GLSL: fillSource})
	}
	return err
}

// Fill implements driver.Device.
func (d *Device) Fill(b driver.Buffer, size int, word uint32) {
	if d.filler.program == 0 {
		d.clear(b, size, word)
		return
	}
	d.bind(driver.Call{Program: d.filler.program})
	gl.Uniform1ui(0, word)
	for offset := 0; offset < size; offset += widestFill {
		part := min(size-offset, widestFill)
		gl.BindBufferRange(gl.SHADER_STORAGE_BUFFER, 0, uint32(b), offset, part)
		gl.DispatchCompute(uint32((part/16+d.filler.group-1)/d.filler.group), 1, 1)
	}
	gl.PopDebugGroup()
}

func (d *Device) clear(b driver.Buffer, size int, word uint32) {
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, uint32(b))
	binary.NativeEndian.PutUint32(d.filler.pattern[:], word)
	// Mesa's software driver repeats a wider pattern with one memcpy a word, but a byte with one memset.
	format, kind := uint32(gl.R32UI), uint32(gl.UNSIGNED_INT)
	if word == word&0xff*0x01010101 {
		format, kind = gl.R8UI, gl.UNSIGNED_BYTE
	}
	gl.ClearBufferSubData(gl.COPY_WRITE_BUFFER, format, 0, size, gl.RED_INTEGER, kind, unsafe.Pointer(d.filler.pattern))
}
