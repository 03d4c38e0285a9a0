package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

var stages = [...]uint32{driver.Compute: gl.COMPUTE_SHADER, driver.Vertex: gl.VERTEX_SHADER, driver.Fragment: gl.FRAGMENT_SHADER}

var texelFormats = [...]uint32{driver.Texel1: gl.R32UI, driver.Texel2: gl.RG32UI, driver.Texel4: gl.RGBA32UI}

// view is a buffer seen as a texture.
type view struct {
	buffer driver.Buffer
	texel  driver.View
}

// program is what is kept of one, beside its name.
type program struct {
	label    *uint8 // as a C string, for debug groups
	location int32  // of the uniform driver.FirstRow, or -1
	firstRow int    // as last set
}

// NewProgram implements driver.Device.
func (d *Device) NewProgram(label string, shaders ...driver.Shader) (driver.Program, int, error) {
	name := gl.CreateProgram()
	setLabel(gl.PROGRAM, name, label)
	for i, shader := range shaders {
		if log, ok := attach(name, label, shader); !ok {
			gl.DeleteProgram(name)
			return 0, 0, &driver.CompileError{Shader: i, Log: log}
		}
	}
	gl.LinkProgram(name)
	var linked int32
	if gl.GetProgramiv(name, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		defer gl.DeleteProgram(name)
		return 0, 0, fmt.Errorf("linking: %s", infoLog(name, gl.GetProgramInfoLog))
	}
	var size [3]int32
	if shaders[0].Stage == driver.Compute {
		gl.GetProgramiv(name, gl.COMPUTE_WORK_GROUP_SIZE, &size[0])
	}
	d.programs[driver.Program(name)] = &program{label: &[]byte(label + "\x00")[0], location: gl.GetUniformLocation(name, gl.Str(driver.FirstRow+"\x00"))}
	return driver.Program(name), int(size[0] * size[1] * size[2]), nil
}

func attach(program uint32, label string, shader driver.Shader) (log string, ok bool) {
	name := gl.CreateShader(stages[shader.Stage])
	defer gl.DeleteShader(name)
	setLabel(gl.SHADER, name, label)
	source, free := gl.Strs(shader.GLSL + "\x00")
	defer free()
	gl.ShaderSource(name, 1, source, nil)
	gl.CompileShader(name)
	var compiled int32
	if gl.GetShaderiv(name, gl.COMPILE_STATUS, &compiled); compiled == gl.FALSE {
		return infoLog(name, gl.GetShaderInfoLog), false
	}
	gl.AttachShader(program, name)
	return "", true
}

func infoLog(object uint32, get func(object uint32, size int32, length *int32, text *uint8)) string {
	text := make([]byte, 8<<10)
	var length int32
	get(object, int32(len(text)), &length, &text[0])
	return strings.TrimSpace(string(text[:length]))
}

// FreeProgram implements driver.Device.
func (d *Device) FreeProgram(p driver.Program) {
	gl.DeleteProgram(uint32(p))
	delete(d.programs, p)
}

// bind also opens a debug group named after the program, for RenderDoc and Nsight. The caller pops it.
func (d *Device) bind(call driver.Call) {
	gl.PushDebugGroup(gl.DEBUG_SOURCE_APPLICATION, uint32(call.Program), -1, d.programs[call.Program].label)
	gl.UseProgram(uint32(call.Program))
	if len(call.Params) > 0 {
		const rowSize = 16 // a uniform block is a whole number of rows
		size := (len(call.Params) + rowSize - 1) &^ (rowSize - 1)
		gl.BindBufferRange(gl.UNIFORM_BUFFER, 0, d.ring.buffer, d.ring.push(call.Params), size)
	}
	for _, b := range call.Bindings {
		switch b.View {
		case driver.Storage:
			gl.BindBufferRange(gl.SHADER_STORAGE_BUFFER, uint32(b.Slot), uint32(b.Buffer), b.Offset, b.Size)
		case driver.Uniform:
			gl.BindBufferBase(gl.UNIFORM_BUFFER, uint32(b.Slot), uint32(b.Buffer))
		default:
			gl.ActiveTexture(gl.TEXTURE0 + uint32(b.Slot))
			gl.BindTexture(gl.TEXTURE_BUFFER, d.texture(view{b.Buffer, b.View}))
		}
	}
}

func (d *Device) texture(v view) uint32 {
	if name, ok := d.views[v]; ok {
		return name
	}
	var name uint32
	gl.GenTextures(1, &name)
	gl.BindTexture(gl.TEXTURE_BUFFER, name)
	gl.TexBuffer(gl.TEXTURE_BUFFER, texelFormats[v.texel], uint32(v.buffer))
	var label [256]byte
	gl.GetObjectLabel(gl.BUFFER, uint32(v.buffer), int32(len(label)), nil, &label[0])
	gl.ObjectLabel(gl.TEXTURE, name, -1, &label[0])
	d.views[v] = name
	return name
}

// startAt needs the program to be bound.
func (p *program) startAt(row int) {
	if p.firstRow != row {
		p.firstRow = row
		gl.Uniform1ui(p.location, uint32(row))
	}
}

// Dispatch implements driver.Device.
func (d *Device) Dispatch(call driver.Call, columns, firstRow, rows int) {
	d.bind(call)
	d.programs[call.Program].startAt(firstRow)
	gl.DispatchCompute(uint32(columns), uint32(rows), 1)
	gl.PopDebugGroup()
}

// DispatchIndirect implements driver.Device.
func (d *Device) DispatchIndirect(call driver.Call, groups driver.Buffer) {
	d.bind(call)
	d.programs[call.Program].startAt(0)
	gl.BindBuffer(gl.DISPATCH_INDIRECT_BUFFER, uint32(groups))
	gl.DispatchComputeIndirect(0)
	gl.PopDebugGroup()
}
