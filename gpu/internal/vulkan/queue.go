package vulkan

// #include "api.h"
import "C"

import (
	"math"
	"slices"
)

const (
	// A world runs three ticks ahead of its reports, and a profile may submit twice in each.
	batches = 8
	// A batch is sent once it is this long, so that the device neither idles nor takes it for a hang.
	longestBatch = 512
	// Each batch has this much of the ring, for its uploads and parameters.
	ringShare = 1 << 20
	// The least range of a uniform block that Vulkan allows.
	paramsRange = 16 << 10
)

// serial numbers the batches from 1.
type serial uint64

// queue gathers commands into batches, several of which may be on the device at once.
type queue struct {
	batches        [batches]C.MyriadVkBatch
	sent, finished serial
	commands       C.VkCommandBuffer // of the batch after the last sent, or nil before its first command
	length         int
	ring           *buffer
	staged         int // bytes of that batch's share
	retired        []retired
}

// retired is an object that a batch may still be using.
type retired struct {
	after   serial
	destroy func()
}

func (d *Device) openQueue() (err error) {
	for i := range d.queue.batches {
		var batch C.MyriadVkBatch
		err := failure(C.myriadVkNewBatch(d.vk, &batch))
		if d.queue.batches[i] = batch; err != nil {
			return err
		}
	}
	// Parameters are bound at one range wherever they lie, so that they need no descriptor of their own.
	const usage = C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT | C.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
	d.queue.ring, err = d.newBuffer("upload ring", batches*ringShare+paramsRange, usage, forUploads)
	return err
}

// closeQueue needs an idle device.
func (d *Device) closeQueue() {
	q := &d.queue
	for _, batch := range q.batches {
		d.destroy(C.VK_OBJECT_TYPE_COMMAND_POOL, batch.pool)
		d.destroy(C.VK_OBJECT_TYPE_FENCE, batch.fence)
	}
	q.finished = math.MaxUint64
	q.sweep()
	d.destroyBuffer(q.ring)
}

// next is the batch that new commands join.
func (q *queue) next() serial { return q.sent + 1 }

// latest is the last batch that has any commands.
func (q *queue) latest() serial {
	if q.commands == nil {
		return q.sent
	}
	return q.next()
}

func (q *queue) batch(s serial) C.MyriadVkBatch { return q.batches[s%batches] }

// record readies the queue for one command, with room to stage so many bytes. It returns nil on a failed device.
func (d *Device) record(bytes int) C.VkCommandBuffer {
	q := &d.queue
	if q.length >= longestBatch || q.staged+bytes > ringShare {
		d.Flush()
	}
	if d.err != nil {
		return nil
	}
	if q.commands == nil {
		if q.next() > batches && !d.await(q.next()-batches) {
			return nil
		}
		batch := q.batch(q.next())
		if !d.ok(C.myriadVkRestart(d.vk, batch)) {
			return nil
		}
		q.commands = batch.commands
	}
	q.length++
	return q.commands
}

// stage copies data into the room that record made, and returns its offset in the ring.
func (d *Device) stage(data []byte) int {
	q := &d.queue
	offset := int(q.next()%batches)*ringShare + q.staged
	copy(q.ring.mapped()[offset:], data)
	q.staged += roundUp(len(data), max(d.facts.limits.uniformAlignment, 16))
	return offset
}

// Barrier implements driver.Device.
func (d *Device) Barrier() {
	if commands := d.record(0); commands != nil {
		C.myriadVkBarrier(commands)
	}
}

// Flush implements driver.Device.
func (d *Device) Flush() {
	q := &d.queue
	if q.commands == nil || d.Err() != nil {
		return
	}
	batch := q.batch(q.next())
	timed := d.collectTimers(batch)
	if d.err == nil && d.ok(C.myriadVkSubmit(d.vk, batch, C.bool(timed))) {
		q.sent++
		q.commands, q.length, q.staged = nil, 0, 0
	}
}

// Finish implements driver.Device.
func (d *Device) Finish() {
	d.Flush()
	d.await(d.queue.sent)
}

// await waits for a batch that has been sent, and reports false on a failed device.
func (d *Device) await(s serial) bool { return d.reach(s, math.MaxUint64) }

// reach reports whether a batch has finished, after waiting up to so long for it and for each before it.
func (d *Device) reach(s serial, nanoseconds C.uint64_t) bool {
	q := &d.queue
	for d.err == nil && q.finished < min(s, q.sent) {
		switch result := C.myriadVkWait(d.vk, q.batch(q.finished+1).fence, nanoseconds); {
		case result == C.VK_TIMEOUT && nanoseconds == 0:
			return false
		case result != C.VK_TIMEOUT && d.ok(result):
			q.finished++
			q.sweep()
		}
	}
	return d.err == nil && q.finished >= s
}

// retire destroys an object once a batch has finished.
func (q *queue) retire(after serial, destroy func()) {
	if after <= q.finished {
		destroy()
		return
	}
	q.retired = append(q.retired, retired{after, destroy})
}

func (q *queue) sweep() {
	q.retired = slices.DeleteFunc(q.retired, func(r retired) bool {
		if r.after <= q.finished {
			r.destroy()
		}
		return r.after <= q.finished
	})
}
