package gpu

import (
	"errors"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/opengl"
)

// Window is a window system's OpenGL context, of version 4.3 core where the driver has that.
// Its methods are called by the goroutine of the device.
type Window interface {
	// Attach makes the context current on the calling thread. A software driver runs
	// faster when the context is also created during this call, by the main thread.
	Attach() error
	// Function returns the address of an OpenGL function, or nil.
	Function(name string) unsafe.Pointer
	// Detach leaves the calling thread with no context.
	Detach()
}

// OpenWindow opens the device that draws a window, for Target.Present to draw into. It locks the
// calling goroutine to its thread until Close, and that goroutine may have no other device open.
// What the device creates is freed at the latest with the window.
func OpenWindow(window Window, options Options) (*Device, error) {
	if options.Device != nil {
		return nil, errors.New("a window's device cannot be chosen: the window system does that")
	}
	if options.Backend == Vulkan {
		return nil, errors.New("the vulkan back end cannot draw a window")
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	backend, err := opengl.OpenWindow(window, options.Strict)
	if err != nil {
		return nil, err
	}
	return newDevice(opened{backend, GL, -1}, options)
}
