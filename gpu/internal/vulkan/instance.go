// Package vulkan is the back end for Vulkan 1.1. It computes and times, and does not draw.
package vulkan

/*
#cgo linux LDFLAGS: -ldl
#include "api.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

const validationLayer = "VK_LAYER_KHRONOS_validation"

// ErrNoLayer is the error of a strict device on a machine that cannot check it.
var ErrNoLayer = errors.New("a strict device needs " + validationLayer + " (Debian and Ubuntu: apt install vulkan-validationlayers)")

var errNoDriver = errors.New("found the Vulkan loader, but no driver that offers a device")

var load = sync.OnceValue(func() error {
	if why := C.myriadVkLoad(); why != nil {
		return fmt.Errorf("found no Vulkan loader (%s)", C.GoString(why))
	}
	return nil
})

// tuneLayer also has the layer look for hazards between batches. Only the environment can ask Debian 12's for that.
var tuneLayer = sync.OnceFunc(func() {
	const name, check = "VK_LAYER_ENABLES", "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT"
	_ = os.Setenv(name, strings.TrimPrefix(os.Getenv(name)+":"+check, ":")) // fails only for a malformed name
})

// instance is a connection to the drivers. Each device has its own, so that the layer's complaints have one owner.
type instance struct {
	vk       *C.MyriadVk
	physical []C.VkPhysicalDevice
}

func openInstance(strict bool) (instance, error) {
	if err := load(); err != nil {
		return instance{}, err
	}
	var layer *C.char
	if strict {
		layer = C.CString(validationLayer)
		defer C.free(unsafe.Pointer(layer))
		if tuneLayer(); !C.myriadVkHasLayer(layer) {
			return instance{}, ErrNoLayer
		}
	}
	in := instance{vk: (*C.MyriadVk)(C.calloc(1, C.sizeof_MyriadVk))}
	var physical [64]C.VkPhysicalDevice
	count := C.uint32_t(len(physical))
	result := C.myriadVkOpenInstance(in.vk, layer)
	if result == C.VK_SUCCESS {
		result = C.myriadVkListDevices(in.vk, &count, &physical[0])
	}
	if result >= 0 && count > 0 {
		in.physical = physical[:count]
		return in, nil
	}
	_ = in.close()
	if result >= 0 || result == C.VK_ERROR_INCOMPATIBLE_DRIVER || result == C.VK_ERROR_INITIALIZATION_FAILED {
		return instance{}, errNoDriver
	}
	return instance{}, fmt.Errorf("the Vulkan loader did not start: %w", failure(result))
}

// complaint returns the validation layer's first error.
func (in instance) complaint() error {
	if text := C.myriadVkComplaint(in.vk); text != nil {
		return fmt.Errorf("Vulkan: %s", C.GoString(text)) //nolint:staticcheck // it is a name
	}
	return nil
}

// close returns the complaint, which may now be of an object that was never destroyed.
func (in instance) close() error {
	C.myriadVkClose(in.vk)
	err := in.complaint()
	C.free(unsafe.Pointer(in.vk.complaint))
	C.free(unsafe.Pointer(in.vk))
	return err
}

// Listed is a device that has not been opened.
type Listed struct {
	driver.Info
	Unusable error
}

// instanceKept says that List has left its first instance open for good. On NVIDIA's driver 580,
// destroying it loses the OpenGL contexts that are open.
var instanceKept atomic.Bool

// List describes every device.
func List() ([]Listed, error) {
	in, err := openInstance(false)
	if err != nil {
		return nil, err
	}
	list := in.list()
	if instanceKept.CompareAndSwap(false, true) {
		return list, nil
	}
	return list, in.close()
}

func (in instance) list() []Listed {
	list := make([]Listed, len(in.physical))
	for i, physical := range in.physical {
		facts := describe(physical)
		list[i] = Listed{facts.Info, facts.refusal()}
	}
	return list
}

// failure returns the error that a result stands for, or nil.
func failure(result C.VkResult) error {
	switch result {
	case C.VK_SUCCESS:
		return nil
	case C.VK_ERROR_OUT_OF_HOST_MEMORY, C.VK_ERROR_OUT_OF_DEVICE_MEMORY, C.VK_ERROR_MEMORY_MAP_FAILED, C.VK_ERROR_TOO_MANY_OBJECTS:
		return driver.ErrNoMemory
	case C.VK_ERROR_DEVICE_LOST:
		return driver.ErrLost
	case C.VK_ERROR_INITIALIZATION_FAILED:
		return errors.New("its driver did not start (" + startNeeds + ")")
	case C.VK_ERROR_LAYER_NOT_PRESENT:
		return errors.New("a layer that was asked for cannot be loaded")
	default:
		return fmt.Errorf("the driver failed with VkResult %d", result)
	}
}
