package driver

import "time"

// Clock turns timestamps, which may have as few as 36 bits, into the time since the first.
type Clock struct {
	Bits   int
	Period float64 // nanoseconds in a count

	started bool
	last    uint64
	counts  int64
}

// Read takes a timestamp to be the nearest, before or after, to the last one read.
func (c *Clock) Read(stamp uint64) time.Duration {
	if c.started {
		unused := 64 - c.Bits
		c.counts += int64((stamp-c.last)<<unused) >> unused
	}
	c.started, c.last = true, stamp
	return time.Duration(float64(c.counts) * c.Period)
}
