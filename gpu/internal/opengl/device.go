package opengl

import (
	"fmt"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// Device is an OpenGL context.
type Device struct {
	context
	info      driver.Info
	debug     bool
	robust    bool // it can be asked whether it has been reset
	err       error
	ring      ring
	views     map[view]uint32
	readbacks map[driver.Readback]uintptr // the fence of each one in flight
	targets   map[driver.Target]target
	filler    filler
	timers    timers
	programs  map[driver.Program]*program
}

var _ driver.Painter = (*Device)(nil)

// Open opens the device of that index. With debug, Err also reports the driver's
// messages about undefined behaviour.
func Open(index int, debug bool) (*Device, error) {
	c, err := openContext(index, debug)
	if err != nil {
		return nil, err
	}
	return openOn(c, debug)
}

// openOn takes over a context that is current, and closes it after an error.
func openOn(c context, debug bool) (*Device, error) {
	d := &Device{
		context:   c,
		debug:     debug,
		views:     map[view]uint32{},
		readbacks: map[driver.Readback]uintptr{},
		targets:   map[driver.Target]target{},
		programs:  map[driver.Program]*program{},
	}
	d.info.Name = gl.GoStr(gl.GetString(gl.RENDERER))
	d.info.Version = gl.GoStr(gl.GetString(gl.VERSION))
	if !atLeast43(d.info.Version) {
		c.Close()
		return nil, fmt.Errorf("%s offers OpenGL %s, and compute shaders need 4.3", d.info.Name, d.info.Version)
	}
	if d.info.Software = driver.NamesSoftware(d.info.Name); d.info.Software {
		workers.Spread(c.started())
	}
	var block int64
	gl.GetInteger64v(gl.MAX_SHADER_STORAGE_BLOCK_SIZE, &block)
	var texels int32
	gl.GetIntegerv(gl.MAX_TEXTURE_BUFFER_SIZE, &texels)
	d.info.MaxBuffer = int(min(4*int64(texels), 1<<31-1)) &^ 15 // a shader may read any a word to a texel
	d.info.MaxBlock = int(min(block, int64(d.info.MaxBuffer)))
	d.info.Memory, d.info.Timers, d.info.UUID = freeMemory(), timestampBits() > 0, deviceUUID()
	d.robust = hasExtension("GL_ARB_robustness")
	if debug {
		gl.Enable(gl.DEBUG_OUTPUT)
		gl.DebugMessageControl(gl.DONT_CARE, gl.DONT_CARE, gl.DONT_CARE, 0, nil, false)
		for _, kind := range []uint32{gl.DEBUG_TYPE_ERROR, gl.DEBUG_TYPE_UNDEFINED_BEHAVIOR} {
			gl.DebugMessageControl(gl.DEBUG_SOURCE_API, kind, gl.DONT_CARE, 0, nil, true)
		}
	}
	d.ring.open()
	var vertices uint32 // core GL draws nothing without one, though shaders fetch their own data
	gl.GenVertexArrays(1, &vertices)
	gl.BindVertexArray(vertices)
	setLabel(gl.VERTEX_ARRAY, vertices, "no attributes")
	if err := d.openFiller(); err != nil {
		c.Close()
		return nil, fmt.Errorf("%s cannot compile a compute shader: %w", d.info.Name, err)
	}
	return d, nil
}

func atLeast43(version string) bool {
	var major, minor int
	_, err := fmt.Sscanf(version, "%d.%d", &major, &minor)
	return err == nil && (major > 4 || major == 4 && minor >= 3)
}

// freeMemory asks through the two vendor extensions; core GL has no such query.
func freeMemory() int64 {
	for extension, query := range map[string]uint32{"GL_NVX_gpu_memory_info": 0x9049, "GL_ATI_meminfo": 0x87FB} {
		if hasExtension(extension) {
			var kibibytes [4]int32
			gl.GetIntegerv(query, &kibibytes[0])
			return int64(kibibytes[0]) << 10
		}
	}
	return 0
}

func setLabel(kind, object uint32, label string) {
	const longest = 255 // the least that GL allows
	text := []byte(label[:min(len(label), longest)] + "\x00")
	gl.ObjectLabel(kind, object, -1, &text[0])
}

// Info implements driver.Device.
func (d *Device) Info() driver.Info { return d.info }

// Err implements driver.Device.
func (d *Device) Err() error {
	if d.err == nil && d.debug {
		d.err = nextMessage()
	}
	switch code := gl.GetError(); {
	case d.err != nil:
	// Mesa's contexts seem to work on after a reset, until they are asked about it.
	case code == contextLost || d.robust && gl.GetGraphicsResetStatusARB() != gl.NO_ERROR:
		d.err = fmt.Errorf("%s: %w", d.info.Name, driver.ErrLost)
	case code == gl.OUT_OF_MEMORY:
		d.err = fmt.Errorf("%s: %w", d.info.Name, driver.ErrNoMemory)
	case code != gl.NO_ERROR:
		d.err = fmt.Errorf("OpenGL error %#x", code)
	}
	return d.err
}

// contextLost is the error of every call after a reset. OpenGL 4.5 names it.
const contextLost = 0x507

func nextMessage() error {
	var length int32
	if gl.GetIntegerv(gl.DEBUG_NEXT_LOGGED_MESSAGE_LENGTH, &length); length == 0 {
		return nil
	}
	text := make([]byte, length)
	gl.GetDebugMessageLog(1, length, nil, nil, nil, nil, nil, &text[0])
	return fmt.Errorf("OpenGL: %s", text[:length-1])
}

// allocate runs calls that take memory, and reports whether the driver refused them.
// A refusal is the caller's to handle, and does not fail the device.
func (d *Device) allocate(calls func()) (ok bool) {
	_ = d.Err() // keeps any earlier error apart from this one
	calls()
	if gl.GetError() == gl.NO_ERROR {
		return true
	}
	for d.debug && nextMessage() != nil {
	}
	return false
}

// Barrier implements driver.Device.
func (d *Device) Barrier() {
	gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT | gl.BUFFER_UPDATE_BARRIER_BIT | gl.UNIFORM_BARRIER_BIT |
		gl.TEXTURE_FETCH_BARRIER_BIT | gl.ELEMENT_ARRAY_BARRIER_BIT | gl.COMMAND_BARRIER_BIT)
}

// Finish implements driver.Device.
func (d *Device) Finish() { gl.Finish() }
