// Package gpu opens a graphics device and runs shaders on it.
//
// A Device, and all that it creates, belongs to the goroutine that opened it.
// Commands are queued and return nothing; the first failure is kept for Device.Err,
// and the commands after it do nothing.
package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
	"github.com/myriad-sim/myriad/gpu/internal/opengl"
)

// Info describes a device.
type Info struct {
	Index    int // as Options.Device takes it
	Name     string
	Backend  string // "gl"
	Version  string
	Software bool  // it runs on the CPU
	MaxBlock int   // bytes that one buffer may hold
	Memory   int64 // bytes that were free when it was opened, or 0 when the driver does not say
	Unusable error // why it cannot be opened, or nil
}

// Options choose a device and how it runs shaders. The zero value is the best device at full speed.
type Options struct {
	// Device is an index from Devices. With nil, a real GPU is preferred.
	Device *int
	// Strict is for tests. New buffers are poisoned, and Err reports the driver's warnings of
	// undefined behaviour and a shader's zero divisors and indices out of range.
	Strict bool
	// GroupSize replaces the usual workgroup size: 32, 64, 128 or 256.
	GroupSize int
	// Reverse maps every pass's invocations in reverse. Like GroupSize, it must change no result.
	Reverse bool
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
	checks  *checks
	profile *profile
}

// Devices lists this machine's devices, usable or not.
func Devices() ([]Info, error) {
	count, err := opengl.Count()
	if err != nil {
		return nil, fmt.Errorf("no graphics device: %w. %s", err, opengl.Advice)
	}
	infos := make([]Info, count)
	for i := range infos {
		backend, err := opengl.Open(i, false)
		if err != nil {
			infos[i] = Info{Index: i, Name: fmt.Sprintf("EGL device %d", i), Backend: "gl", Unusable: err}
			continue
		}
		infos[i] = describe(i, backend.Info())
		backend.Close()
	}
	return infos, nil
}

func describe(index int, i driver.Info) Info {
	return Info{Index: index, Name: i.Name, Backend: "gl", Version: i.Version, Software: i.Software, MaxBlock: i.MaxBlock, Memory: i.Memory}
}

// Open opens a device, and locks the calling goroutine to its thread until Close.
func Open(options Options) (*Device, error) {
	if !slices.Contains([]int{0, 32, 64, 128, 256}, options.GroupSize) {
		return nil, fmt.Errorf("a workgroup size of %d is not 32, 64, 128 or 256", options.GroupSize)
	}
	infos, err := Devices()
	if err != nil {
		return nil, err
	}
	index, err := choose(infos, options.Device)
	if err != nil {
		return nil, err
	}
	backend, err := opengl.Open(index, options.Strict)
	if err != nil {
		return nil, fmt.Errorf("device %d: %w", index, err)
	}
	d := &Device{driver: backend, info: describe(index, backend.Info()), options: options, epoch: 1}
	if options.Strict {
		if d.checks, err = newChecks(d); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

func choose(infos []Info, wanted *int) (int, error) {
	if wanted != nil {
		if *wanted < 0 || *wanted >= len(infos) {
			return 0, fmt.Errorf("%w: %d; this machine has %d, numbered from 0", ErrNoSuchDevice, *wanted, len(infos))
		}
		infos = infos[*wanted : *wanted+1]
	}
	for _, software := range []bool{false, true} {
		for _, info := range infos {
			if info.Unusable == nil && info.Software == software {
				return info.Index, nil
			}
		}
	}
	found := ""
	for _, info := range infos {
		found += fmt.Sprintf(" Device %d: %v.", info.Index, info.Unusable)
	}
	return 0, fmt.Errorf("no usable graphics device.%s %s", found, opengl.Advice)
}

// Info describes the device.
func (d *Device) Info() Info { return d.info }

// Allocated returns the bytes that the device's buffers hold.
func (d *Device) Allocated() int64 { return d.bytes }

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
		d.driver.Finish()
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
