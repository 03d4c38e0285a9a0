package opengl

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	ownName    = "/proc/thread-self/comm"
	mainName   = "/proc/self/comm"
	workerName = "myriad-compute"
)

// nameWorkers runs open so that the threads started meanwhile by one thread, whose name is in that file, are
// called workerName unless the driver names them. Mesa's software driver names all but its compute workers.
func nameWorkers(file string, open func()) {
	if name, err := os.ReadFile(file); err == nil && os.WriteFile(file, []byte(workerName), 0) == nil {
		defer func() { _ = os.WriteFile(file, []byte(strings.TrimSpace(string(name))), 0) }()
	}
	open()
}

// workers returns the ids of the threads that nameWorkers named.
func workers() (ids []int) {
	files, _ := filepath.Glob("/proc/self/task/*/comm")
	for _, file := range files {
		name, _ := os.ReadFile(file)
		if id, err := strconv.Atoi(filepath.Base(filepath.Dir(file))); err == nil && strings.TrimSpace(string(name)) == workerName {
			ids = append(ids, id)
		}
	}
	return ids
}

// spreadWorkers gives each of the software driver's compute workers a core of its own, when there
// is one for each core. A pass can be so short that Linux wakes them all on one core and never
// moves them, which nearly halves the speed of a small battle. A failure costs only that speed.
func spreadWorkers() {
	var allowed unix.CPUSet
	ids := workers()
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
