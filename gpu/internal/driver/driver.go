// Package driver is the interface between gpu.Device and a back end. A back end
// does as it is told: checking arguments and placing barriers are the caller's job.
package driver

import (
	"errors"
	"strings"
	"time"
)

// Info describes a device.
type Info struct {
	Name      string
	Version   string
	Software  bool
	MaxBuffer int   // bytes that one buffer may hold
	MaxBlock  int   // bytes that one storage block may hold, which are no more
	Memory    int64 // bytes free for buffers, or 0 when the driver does not say
	Timers    bool  // it takes timestamps, though they may lie

	Integrated bool     // it is known to share the CPU's memory
	UUID       [16]byte // the same on every back end, or zeros
}

// NamesSoftware reports whether a device's name is that of a software driver, or of a layer over one.
func NamesSoftware(name string) bool {
	name = strings.ToLower(name)
	for _, mark := range []string{"llvmpipe", "lavapipe", "softpipe", "swiftshader", "microsoft basic render"} {
		if strings.Contains(name, mark) {
			return true
		}
	}
	return false
}

// The failures that any back end may meet at any time.
var (
	ErrLost     = errors.New("the driver lost the device; it may have been reset after a shader ran too long")
	ErrNoMemory = errors.New("out of memory; close other programs that use the device, or use fewer units or a smaller picture")
)

// Timers is how many timers a device has.
const Timers = 4096

// Handles to a back end's objects. Zero is none.
type (
	Buffer   uint32
	Program  uint32
	Readback uint32
	Target   uint32
	Texture  uint32
)

// Binding attaches a buffer to a numbered slot of a program.
type Binding struct {
	Slot   int
	Buffer Buffer
	View   View
	// Offset and Size are the bytes of it that a storage block sees.
	Offset, Size int
}

// View is how a shader sees a buffer.
type View int

// The views. A texel view's value is the number of words in a texel.
const (
	Storage View = 0
	Texel1  View = 1
	Texel2  View = 2
	Uniform View = 3
	Texel4  View = 4
)

// Call is a program with its inputs. Params fill the uniform block in slot 0.
type Call struct {
	Program  Program
	Bindings []Binding
	Params   []byte
}

// FirstRow names the uniform by which a compute shader says that it can be dispatched a row of workgroups at a time.
const FirstRow = "firstRow"

// Stage is the kind of a shader.
type Stage int

// The stages.
const (
	Compute Stage = iota
	Vertex
	Fragment
)

// Shader is the source of one stage.
type Shader struct {
	Stage Stage
	GLSL  string
	SPIRV []byte // of just that GLSL, or nil
}

// CompileError carries a compiler's log, whose line numbers are those of the shader as given.
type CompileError struct {
	Shader int // index among the program's shaders
	Log    string
}

func (e *CompileError) Error() string { return e.Log }

// Device is what every back end can do.
type Device interface {
	Info() Info
	// Enter makes the device the one that later calls on this thread go to.
	Enter() error
	// Err returns the first failure that the driver has reported.
	Err() error
	Close()

	NewBuffer(label string, size int) (Buffer, error)
	FreeBuffer(b Buffer)
	Write(b Buffer, offset int, data []byte)
	// Fill sets every word of a buffer of that size, which is a multiple of 16.
	Fill(b Buffer, size int, word uint32)
	Copy(to Buffer, toOffset int, from Buffer, fromOffset, size int)

	NewReadback(label string, size int) (Readback, error)
	FreeReadback(r Readback)
	CopyToReadback(r Readback, at int, from Buffer, offset, size int)
	FenceReadback(r Readback)
	AwaitReadback(r Readback, into []byte) error

	// NewProgram also returns the workgroup size of a compute program.
	NewProgram(label string, shaders ...Shader) (Program, int, error)
	FreeProgram(p Program)
	// Dispatch runs rows of workgroups, from firstRow on. On OpenGL a shader adds that to its row itself, from FirstRow.
	Dispatch(call Call, columns, firstRow, rows int)
	// DispatchIndirect takes its columns, rows and layers of workgroups from the start of a buffer.
	DispatchIndirect(call Call, groups Buffer)

	// Barrier orders all earlier accesses to buffers before all later ones.
	Barrier()
	// Stamp queues a reading of the device's clock into a timer, to be taken once all earlier work has ended.
	Stamp(timer int)
	// Stamped returns a timer's last reading, or false if the device has yet to take it. It never waits.
	Stamped(timer int) (time.Duration, bool)
	// Flush starts the device on all work so far, as FenceReadback also does.
	Flush()
	// Finish waits for all work so far.
	Finish()
}

// Style is how a draw meets what is already in a target. Package gpu describes each.
type Style int

// The styles.
const (
	Blended Style = iota
	Solid
	Cutout
	Shade
	Overlay
	Draped
	Translucent
)

// TextureSlot is the binding of a draw's first texture.
const TextureSlot = 32

// CommandBytes is the size of a command of an indirect draw.
const CommandBytes = 32

// Draw is a call with what it draws.
type Draw struct {
	Call
	Style               Style
	Points              bool
	Textures            []Texture
	Indices             Buffer
	Vertices, Instances int
	// With Commands, Count of them, from Offset bytes, stand in for Vertices and Instances.
	Commands      Buffer
	Offset, Count int
}

// Picture is layers of premultiplied RGBA pixels, top row first.
type Picture struct {
	Width, Height int
	Layers        [][]byte
	Levels        int // each half the size of the last
	Repeats       bool
}

// Painter is a Device that can also draw.
type Painter interface {
	// NewTarget gives a pixel as many samples as it can, up to those asked for.
	NewTarget(label string, width, height, samples int) (t Target, given int, err error)
	FreeTarget(t Target)
	NewTexture(label string, picture Picture) (Texture, error)
	FreeTexture(t Texture)
	Clear(t Target, color [4]float32)
	Draw(t Target, draw *Draw)
	// ReadPixels fills rgba with the target's rows, bottom first.
	ReadPixels(t Target, rgba []byte)
	// Present copies the target to the window.
	Present(t Target)
}
