// Package opengl is the back end for OpenGL 4.3 core, through EGL with no display or on a window's context.
package opengl

/*
#cgo LDFLAGS: -ldl -Wl,--as-needed
#include <stdlib.h>
#include "egl.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// Advice says how to get a working driver.
const Advice = "Install your GPU's OpenGL driver with its EGL library, or Mesa, which also runs without a GPU " +
	"(Debian and Ubuntu: apt install libegl1 libegl-mesa0 libgl1-mesa-dri; Fedora: dnf install mesa-libEGL mesa-dri-drivers)"

// Count returns the number of devices that EGL lists.
var Count = sync.OnceValues(func() (int, error) {
	if why := C.myriadLoadEGL(); why != nil {
		return 0, fmt.Errorf("found no EGL library (%s)", C.GoString(why))
	}
	count := int(C.myriadCountDevices())
	if count == 0 {
		return 0, errors.New("found the EGL library, but no driver that offers a device")
	}
	return count, nil
})

// CountGPUs returns how many of them EGL does not mark as software. Count must have succeeded.
func CountGPUs() (gpus int) {
	count, _ := Count()
	for i := range count {
		if C.myriadIsSoftware(C.int(i)) == 0 {
			gpus++
		}
	}
	return gpus
}

var functions struct {
	once sync.Once
	err  error

	drawArrays, drawElements unsafe.Pointer // see drawIndirect
	getBytes                 unsafe.Pointer // see deviceUUID
}

// loadFunctions heeds only its first call: Linux gives every context the same pointers, through EGL or GLX.
func loadFunctions(find func(name string) unsafe.Pointer) error {
	functions.once.Do(func() {
		if err := gl.InitWithProcAddrFunc(find); err != nil {
			functions.err = fmt.Errorf("the driver lacks %w, which OpenGL 4.3 requires", err)
		}
		functions.drawArrays, functions.drawElements = find("glMultiDrawArraysIndirect"), find("glMultiDrawElementsIndirect")
		functions.getBytes = find("glGetUnsignedBytei_vEXT")
	})
	return functions.err
}

func procAddress(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.myriadProcAddress(text)
}

// context is an OpenGL context, tied to the thread that opened it.
type context interface {
	Enter() error
	Close()
	started() []int // the compute workers that opening it started
}

// eglContext is a context with no display.
type eglContext struct {
	egl     *C.MyriadContext
	workers []int
}

func (c eglContext) started() []int { return c.workers }

func openContext(index int, debug bool) (context, error) {
	runtime.LockOSThread()
	c := eglContext{egl: (*C.MyriadContext)(C.calloc(1, C.sizeof_MyriadContext))}
	var flag C.int
	if debug {
		flag = 1
	}
	var status C.MyriadStatus
	c.workers = workers.Name(workers.OwnName, func() { status = C.myriadOpen(C.int(index), flag, c.egl) })
	if status != C.MYRIAD_OK {
		c.free()
		return nil, statusError(status)
	}
	if err := loadFunctions(procAddress); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c eglContext) Enter() error { return statusError(C.myriadEnter(c.egl)) }

func (c eglContext) Close() {
	C.myriadClose(c.egl)
	c.free()
}

func (c eglContext) free() {
	C.free(unsafe.Pointer(c.egl))
	runtime.UnlockOSThread()
}

func statusError(status C.MyriadStatus) error {
	switch status {
	case C.MYRIAD_OK:
		return nil
	case C.MYRIAD_NO_DISPLAY:
		return errors.New("its driver did not start (a GPU needs access to /dev/dri or /dev/nvidia*)")
	case C.MYRIAD_NO_OPENGL:
		return errors.New("its driver offers no desktop OpenGL")
	case C.MYRIAD_OTHER_THREAD:
		return errors.New("a device may be used only by the goroutine that opened it")
	default:
		return errors.New("the driver lost the device")
	}
}
