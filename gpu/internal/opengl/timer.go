package opengl

import (
	"time"

	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// timers are the queries behind the driver's timers, made when the first is used.
type timers struct {
	names  []uint32
	result *uint64 // allocated once
	clock  driver.Clock
}

// timestampBits is 0 on a device with no timers. Some of Intel's have 36, and so wrap in about a minute.
func timestampBits() int {
	var bits int32
	gl.GetQueryiv(gl.TIMESTAMP, gl.QUERY_COUNTER_BITS, &bits)
	return min(int(bits), 64)
}

// Stamp implements driver.Device.
func (d *Device) Stamp(timer int) {
	if d.timers.names == nil {
		d.timers = timers{names: make([]uint32, driver.Timers), result: new(uint64), clock: driver.Clock{Bits: timestampBits(), Period: 1}}
		gl.GenQueries(driver.Timers, &d.timers.names[0])
	}
	gl.QueryCounter(d.timers.names[timer], gl.TIMESTAMP)
}

// Stamped implements driver.Device.
func (d *Device) Stamped(timer int) (time.Duration, bool) {
	name, result := d.timers.names[timer], d.timers.result
	if gl.GetQueryObjectui64v(name, gl.QUERY_RESULT_AVAILABLE, result); *result == gl.FALSE {
		return 0, false
	}
	gl.GetQueryObjectui64v(name, gl.QUERY_RESULT, result)
	return d.timers.clock.Read(*result), true
}

// Flush implements driver.Device.
func (d *Device) Flush() { gl.Flush() }
