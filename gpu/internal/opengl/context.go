// Package opengl is the back end for OpenGL 4.3 core, with no display or on a window's context.
package opengl

/*
#cgo linux LDFLAGS: -ldl -Wl,--as-needed
#cgo windows LDFLAGS: -lopengl32 -lgdi32
#include <stdlib.h>
#include "context.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// Count returns the number of devices that EGL lists. Windows offers one.
var Count = sync.OnceValues(func() (int, error) {
	if why := C.myriadLoadGL(); why != nil {
		return 0, fmt.Errorf("found no %s library (%s)", library, C.GoString(why))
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

// loadFunctions heeds only its first call: Linux gives every context the same pointers, through EGL or GLX,
// and Windows gives a program one driver.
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

// hiddenContext is a context that shows nothing.
type hiddenContext struct {
	native  *C.MyriadContext
	workers []int
}

func (c hiddenContext) started() []int { return c.workers }

func openContext(index int, debug bool) (context, error) {
	runtime.LockOSThread()
	c := hiddenContext{native: (*C.MyriadContext)(C.calloc(1, C.sizeof_MyriadContext))}
	var flag C.int
	if debug {
		flag = 1
	}
	var status C.MyriadStatus
	c.workers = workers.Name(workers.OwnName, func() { status = C.myriadOpen(C.int(index), flag, c.native) })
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

func (c hiddenContext) Enter() error { return statusError(C.myriadEnter(c.native)) }

func (c hiddenContext) Close() {
	C.myriadClose(c.native)
	c.free()
}

func (c hiddenContext) free() {
	C.free(unsafe.Pointer(c.native))
	runtime.UnlockOSThread()
}

func statusError(status C.MyriadStatus) error {
	switch status {
	case C.MYRIAD_OK:
		return nil
	case C.MYRIAD_NO_DISPLAY:
		return errors.New("its driver did not start (" + startNeeds + ")")
	case C.MYRIAD_NO_OPENGL:
		return errors.New("its driver offers no desktop OpenGL")
	case C.MYRIAD_OTHER_THREAD:
		return errors.New("a device may be used only by the goroutine that opened it")
	default:
		return driver.ErrLost
	}
}
