package opengl

// #cgo windows LDFLAGS: -lpthread
// #include "context.h"
import "C"

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// Window is gpu.Window.
type Window interface {
	Attach() error
	Function(name string) unsafe.Pointer
	Detach()
}

// windowContext is a context that a window system made. It stays current until it is closed.
type windowContext struct {
	window  Window
	thread  C.pthread_t
	workers []int
}

func (c windowContext) started() []int { return c.workers }

// OpenWindow opens the device that draws a window. Debug is as for Open.
func OpenWindow(window Window, debug bool) (*Device, error) {
	runtime.LockOSThread()
	var err error
	// Window systems make contexts on the main thread, so that is where the driver starts its workers.
	started := workers.Name(workers.MainName, func() { err = window.Attach() })
	if err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	c := windowContext{window, C.pthread_self(), started}
	var d *Device
	if err = loadFunctions(window.Function); err != nil {
		c.Close()
	} else {
		d, err = openOn(c, debug)
	}
	if err != nil {
		return nil, fmt.Errorf("the window's device is too old: %w", err)
	}
	return d, nil
}

func (c windowContext) Enter() error {
	if C.pthread_self() != c.thread {
		return statusError(C.MYRIAD_OTHER_THREAD)
	}
	return nil
}

func (c windowContext) Close() {
	c.window.Detach()
	runtime.UnlockOSThread()
}
