package gpu

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns how long the calling thread has had a processor.
func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // every thread has this clock
	return time.Duration(t.Nano())
}
