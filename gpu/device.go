package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// The back ends. Only GL draws.
const (
	GL     = "gl"
	Vulkan = "vulkan"
)

// Info describes a device.
type Info struct {
	Index     int // as Options.Device takes it, or -1 for a window's
	Name      string
	Backend   string // GL or Vulkan
	Version   string
	Software  bool  // it runs on the CPU
	MaxBuffer int   // bytes that one buffer may hold
	MaxBlock  int   // bytes that one storage block may hold. A shader writes a larger buffer through several
	Memory    int64 // bytes that were free when it was opened, or 0 when the driver does not say
	Unusable  error // why it cannot be opened, or nil

	UUID [16]byte // the same on every back end, or zeros when the driver does not say
}

// Options choose a device and how it runs shaders. The zero value is the best device at full speed.
type Options struct {
	// Backend is GL, Vulkan, or "" for the best.
	Backend string
	// ComputeOnly promises that nothing will be drawn, so that the best may be a device that cannot draw.
	ComputeOnly bool
	// Device is an index from Devices, within the back end, or with none within GL unless only Vulkan can serve.
	// With nil, a real GPU is preferred, and a discrete one to an integrated one.
	Device *int
	// Strict is for tests. New buffers are poisoned, and Err reports the driver's warnings of
	// undefined behaviour and a shader's zero divisors and indices out of range. On Vulkan it needs
	// the Khronos validation layer, and reports its errors and hazards.
	Strict bool
	// GroupSize replaces the usual workgroup size: 32, 64, 128 or 256. It also has a software driver
	// run the shapes of shader that are meant for GPUs.
	GroupSize int
	// Reverse maps every pass's invocations in reverse. Like GroupSize, it must change no result.
	Reverse bool
	// Split does to small work what is done to the largest: each buffer is written through two storage
	// blocks, and each dispatch is sent in two parts. It too must change no result.
	Split bool
}

// ErrNoSuchDevice is returned for an index that Devices does not list.
var ErrNoSuchDevice = errors.New("no such device")

// Device is an open graphics device.
type Device struct {
	driver  driver.Device
	info    Info
	options Options
	err     error
	closed  bool
	epoch   uint64 // barriers so far, from 1
	bytes   int64
	holders int // of those bytes
	checks  *checks
	profile *Profile
	traffic Traffic
	edits   edits
}

func describe(backend string, index int, i driver.Info) Info {
	return Info{Index: index, Name: i.Name, Backend: backend, Version: i.Version, Software: i.Software, MaxBuffer: i.MaxBuffer, MaxBlock: i.MaxBlock, Memory: i.Memory, UUID: i.UUID}
}

// Open opens a device, and locks the calling goroutine to its thread until Close.
func Open(options Options) (*Device, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	chosen, err := thisMachine.choose(options)
	if err != nil {
		return nil, err
	}
	return newDevice(chosen, options)
}

func (o Options) check() error {
	if !slices.Contains([]string{"", GL, Vulkan}, o.Backend) {
		return noBackend(o.Backend)
	}
	if !slices.Contains([]int{0, 32, 64, 128, 256}, o.GroupSize) {
		return fmt.Errorf("a workgroup size of %d is not 32, 64, 128 or 256", o.GroupSize)
	}
	return nil
}

func newDevice(chosen opened, options Options) (d *Device, err error) {
	d = &Device{driver: chosen.Device, info: describe(chosen.backend, chosen.index, chosen.Info()), options: options, epoch: 1}
	if options.Strict {
		if d.checks, err = newChecks(d); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

// Info describes the device.
func (d *Device) Info() Info { return d.info }

// Allocated returns the bytes that the device's buffers, textures and targets hold.
func (d *Device) Allocated() int64 { return d.bytes }

// Objects returns how many buffers, readbacks, textures, targets and programs are open.
func (d *Device) Objects() int { return d.holders + len(d.edits.live) }

// gain and lose count an object that holds memory.
func (d *Device) gain(bytes int64) { d.bytes, d.holders = d.bytes+bytes, d.holders+1 }
func (d *Device) lose(bytes int64) { d.bytes, d.holders = d.bytes-bytes, d.holders-1 }

// Err returns the first failure so far. On a strict device it waits for all work.
func (d *Device) Err() error {
	if d.enter() {
		d.fail(d.driver.Err())
	}
	if d.err == nil && d.checks != nil {
		d.fail(d.checks.err())
	}
	return d.err
}

// Finish waits for all work so far, and returns Err.
func (d *Device) Finish() error {
	if d.enter() {
		d.profile.beginWait()
		d.driver.Finish()
		d.profile.endWait(waitName)
	}
	return d.Err()
}

// Close frees the device and all that it created.
func (d *Device) Close() {
	if !d.closed && d.driver.Enter() == nil {
		d.driver.Close()
		d.closed = true
		d.fail(errors.New("the device is closed"))
	}
}

// enter reports whether a command may go ahead.
func (d *Device) enter() bool {
	if d.err == nil {
		d.err = d.driver.Enter()
	}
	return d.err == nil
}

func (d *Device) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}
