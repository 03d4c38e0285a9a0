package workers

import "golang.org/x/sys/unix"

// Spread gives each of the software driver's compute workers a core of its own, when there
// is one for each core. A pass can be so short that Linux wakes them all on one core and never
// moves them, which nearly halves the speed of a small battle. A failure costs only that speed.
func Spread(ids []int) {
	var allowed unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil || len(ids) != allowed.Count() {
		return
	}
	for core := 0; len(ids) > 0; core++ {
		if allowed.IsSet(core) {
			var one unix.CPUSet
			one.Set(core)
			_ = unix.SchedSetaffinity(ids[0], &one)
			ids = ids[1:]
		}
	}
}
