package vulkan

// #include "api.h"
import "C"

import (
	"encoding/binary"
	"time"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

const readingBytes = 8

// timers are made when the first is used. A batch resets its own timers before its commands and copies
// them out after, so its fence alone says when they are ready: a query's own flag may be an earlier use's,
// and lavapipe waits for the whole device when asked for it.
type timers struct {
	pool     C.VkQueryPool
	readings *buffer
	taken    []serial // for each timer, the batch that last took it
	unsent   []span   // the timers of the next batch
}

func (d *Device) openTimers() bool {
	var pool C.VkQueryPool
	if d.err != nil || !d.ok(C.myriadVkNewTimers(d.vk, driver.Timers, &pool)) {
		return false
	}
	d.name(C.VK_OBJECT_TYPE_QUERY_POOL, pool, "timers")
	d.timers.pool = pool
	readings, err := d.newBuffer("timer readings", driver.Timers*readingBytes, C.VK_BUFFER_USAGE_TRANSFER_DST_BIT, forReadbacks)
	if err != nil {
		d.fail(err)
		return false
	}
	d.timers.readings, d.timers.taken = readings, make([]serial, driver.Timers)
	return true
}

func (d *Device) closeTimers() {
	d.destroy(C.VK_OBJECT_TYPE_QUERY_POOL, d.timers.pool)
	d.destroyBuffer(d.timers.readings)
}

// Stamp implements driver.Device.
func (d *Device) Stamp(timer int) {
	t := &d.timers
	if t.taken == nil && !d.openTimers() {
		return
	}
	if t.taken[timer] == d.queue.next() { // a batch resets it only once
		d.Flush()
	}
	commands := d.record(0)
	if commands == nil {
		return
	}
	C.myriadVkStamp(commands, t.pool, C.uint32_t(timer))
	t.taken[timer] = d.queue.next()
	if last := len(t.unsent) - 1; last >= 0 && t.unsent[last].end() == timer {
		t.unsent[last].size++
	} else {
		t.unsent = append(t.unsent, span{timer, 1})
	}
}

// collectTimers ends a batch's use of timers, and reports whether it had any.
func (d *Device) collectTimers(batch C.MyriadVkBatch) bool {
	t := &d.timers
	if len(t.unsent) == 0 || !d.ok(C.myriadVkBegin(batch.resets)) {
		return false
	}
	for _, run := range t.unsent {
		C.myriadVkCollect(batch, t.pool, C.uint32_t(run.offset), C.uint32_t(run.size), t.readings.handle)
	}
	C.myriadVkShowHost(batch.commands, t.readings.handle)
	t.unsent = t.unsent[:0]
	return true
}

// Stamped implements driver.Device.
func (d *Device) Stamped(timer int) (time.Duration, bool) {
	t := &d.timers
	if t.taken == nil || t.taken[timer] == 0 || !d.reach(t.taken[timer], 0) || !d.refresh(t.readings) {
		return 0, false
	}
	return d.facts.clock.Read(binary.NativeEndian.Uint64(t.readings.mapped()[timer*readingBytes:])), true
}
