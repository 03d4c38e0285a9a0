package gpu

import (
	"time"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// stamps passes an endless series of timestamps, numbered from 1, through a driver's ring of timers.
type stamps struct {
	driver driver.Device
	offset time.Duration // from the device's clock to the profile's
	added  int
	first  int // the number of times[0]
	times  []time.Duration
}

// open sets the two clocks side by side. The device must be idle.
func (s *stamps) open(d driver.Device, now func() time.Duration) {
	s.driver, s.first = d, 1
	// A timestamp is seen a little after it is taken, so the quickest of a few is the truest.
	for try := range 3 {
		d.Stamp(0)
		d.Finish()
		seen := now()
		if taken, _ := d.Stamped(0); try == 0 || seen-taken < s.offset {
			s.offset = seen - taken
		}
	}
}

func (s *stamps) unread() int { return s.first + len(s.times) }

// add queues a timestamp, and returns its number.
func (s *stamps) add() int {
	if s.added++; s.added-s.unread() >= driver.Timers {
		s.driver.Finish()
		s.read(s.added - 1)
	}
	s.driver.Stamp(s.added % driver.Timers)
	return s.added
}

// read fetches the timestamps up to the last, and reports false if the device has not reached it.
func (s *stamps) read(last int) bool {
	if last < s.unread() {
		return true
	}
	if _, ready := s.driver.Stamped(last % driver.Timers); !ready {
		return false
	}
	for next := s.unread(); next <= last; next++ {
		taken, _ := s.driver.Stamped(next % driver.Timers)
		s.times = append(s.times, taken+s.offset)
	}
	return true
}

// drain waits for them all.
func (s *stamps) drain() {
	s.driver.Finish()
	s.read(s.added)
}

// resolve gives the oldest frame's spans their times on the device, unless that has yet to finish them.
func (s *stamps) resolve(spans []Span) bool {
	last := 0
	for _, span := range spans {
		last = max(last, span.stamp)
	}
	if last == 0 || !s.read(last) {
		return last == 0
	}
	for i, span := range spans {
		if span.stamp != 0 {
			start, end := s.times[span.stamp-1-s.first], s.times[span.stamp-s.first]
			spans[i].GPU = Interval{start, max(end-start, 0)}
		}
	}
	s.times, s.first = s.times[last+1-s.first:], last+1
	return true
}
