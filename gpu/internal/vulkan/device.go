package vulkan

// #cgo windows LDFLAGS: -lpthread
// #include "api.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

// Device is a Vulkan device with one queue. After its first failure it records nothing more.
type Device struct {
	instance
	facts  facts
	thread C.pthread_t
	strict bool
	err    error

	queue  queue
	blocks []*block
	timers timers

	handles   uint32 // given out so far; none is given twice
	buffers   map[driver.Buffer]*buffer
	readbacks map[driver.Readback]*readback
	programs  map[driver.Program]*program
}

var _ driver.Device = (*Device)(nil)

// Open opens the device that pick chooses from the list. With strict, Err also reports the validation
// layer's errors, among them those of synchronization.
func Open(strict bool, pick func([]Listed) (int, error)) (_ *Device, err error) {
	// Vulkan would allow any thread, but code that works on one back end must work on the other.
	runtime.LockOSThread()
	d := &Device{
		thread: C.pthread_self(), strict: strict,
		buffers: map[driver.Buffer]*buffer{}, readbacks: map[driver.Readback]*readback{}, programs: map[driver.Program]*program{},
	}
	if d.instance, err = openInstance(strict); err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	started := workers.Name(workers.OwnName, func() { err = d.start(pick) })
	if err != nil {
		d.Close()
		return nil, err
	}
	if d.facts.Software && len(started) > 0 {
		slices.Sort(started)
		workers.Spread(started[1:]) // lavapipe first starts the thread that feeds them
	}
	return d, nil
}

func (d *Device) start(pick func([]Listed) (int, error)) error {
	index, err := pick(d.list())
	if err != nil {
		return err
	}
	d.facts = describe(d.physical[index])
	if err := d.facts.refusal(); err != nil {
		return err
	}
	d.vk.wideViews = C.bool(d.facts.understatesTexels)
	// On a software driver, an edited shader's stray index would otherwise reach this process's memory.
	robust := C.bool(d.facts.Software)
	if err = failure(C.myriadVkOpenDevice(d.vk, d.physical[index], C.uint32_t(d.facts.family), robust)); err == nil {
		err = d.openQueue()
	}
	if err != nil && !strings.HasPrefix(err.Error(), d.facts.Name) {
		return fmt.Errorf("%s: %w", d.facts.Name, err)
	}
	return err
}

// Info implements driver.Device.
func (d *Device) Info() driver.Info { return d.facts.Info }

// Enter implements driver.Device.
func (d *Device) Enter() error {
	if C.pthread_self() != d.thread {
		return errors.New("a device may be used only by the goroutine that opened it")
	}
	return nil
}

// Err implements driver.Device.
func (d *Device) Err() error {
	if d.err == nil && d.strict && d.vk != nil {
		d.err = d.complaint()
	}
	return d.err
}

// ok reports whether a call succeeded, and fails the device if not.
func (d *Device) ok(result C.VkResult) bool {
	if result != C.VK_SUCCESS {
		d.fail(failure(result))
	}
	return result == C.VK_SUCCESS
}

func (d *Device) fail(err error) {
	if d.Err() == nil {
		d.err = fmt.Errorf("%s: %w", d.facts.Name, err)
	}
}

// Close implements driver.Device.
func (d *Device) Close() {
	C.myriadVkWaitIdle(d.vk)
	for p := range d.programs {
		d.FreeProgram(p)
	}
	for b := range d.buffers {
		d.FreeBuffer(b)
	}
	for r := range d.readbacks {
		d.FreeReadback(r)
	}
	d.closeTimers()
	d.closeQueue()
	for _, b := range d.blocks {
		d.destroy(C.VK_OBJECT_TYPE_DEVICE_MEMORY, b.memory)
	}
	d.err = cmp.Or(d.err, d.close())
	d.vk = nil
	runtime.UnlockOSThread()
}

func (d *Device) newHandle() uint32 {
	d.handles++
	return d.handles
}

// name labels an object, for RenderDoc, Nsight and the layer's messages.
func (d *Device) name(kind C.VkObjectType, object C.uint64_t, label string) {
	text := C.CString(label)
	defer C.free(unsafe.Pointer(text))
	C.myriadVkName(d.vk, kind, object, text)
}

func (d *Device) destroy(kind C.VkObjectType, object C.uint64_t) {
	C.myriadVkDestroy(d.vk, kind, object)
}
