package gpu

// access holds the epochs of a buffer's last read and last write.
type access struct {
	read, written uint64
}

// use is one command's access to one buffer.
type use struct {
	buffer *Buffer
	writes bool
}

// order places a barrier if a command's uses conflict with any since the last one:
// a read after a write, or a write after either.
func (d *Device) order(uses ...use) {
	for _, u := range uses {
		if last := u.buffer.access; last.written == d.epoch || u.writes && last.read == d.epoch {
			d.driver.Barrier()
			d.epoch++
			d.traffic.Barriers++
			break
		}
	}
	for _, u := range uses {
		if u.writes {
			u.buffer.access.written = d.epoch
		} else {
			u.buffer.access.read = d.epoch
		}
	}
}
