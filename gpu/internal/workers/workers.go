// Package workers finds the threads on which Mesa's software drivers compute, and spreads them over the cores.
// On Windows, which has no /proc, it finds none.
package workers

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The files that hold the names of the calling thread and of the main thread.
const (
	OwnName  = "/proc/thread-self/comm"
	MainName = "/proc/self/comm"
)

const (
	workerName  = "myriad-compute"
	longestWait = 200 * time.Millisecond
)

// Name runs open, and returns the threads that one thread, whose name is in that file, started meanwhile
// and that the driver left unnamed. Mesa's software drivers name all but their compute workers.
func Name(file string, open func()) (started []int) {
	name, err := os.ReadFile(file)
	before := All()
	if err != nil || os.WriteFile(file, []byte(workerName), 0) != nil {
		open()
		return nil
	}
	open()
	_ = os.WriteFile(file, []byte(strings.TrimSpace(string(name))), 0)
	since := func() []int {
		return slices.DeleteFunc(All(), func(id int) bool { return slices.Contains(before, id) })
	}
	// A thread names itself when it first runs, which on a busy machine may not have happened yet.
	for end := time.Now().Add(longestWait); slices.ContainsFunc(since(), isAwake) && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
	return since()
}

func isAwake(id int) bool {
	status, err := os.ReadFile("/proc/self/task/" + strconv.Itoa(id) + "/status")
	return err == nil && !strings.Contains(string(status), "State:\tS")
}

// All returns the ids of the threads that Name has found.
func All() (ids []int) {
	files, _ := filepath.Glob("/proc/self/task/*/comm")
	for _, file := range files {
		name, _ := os.ReadFile(file)
		if id, err := strconv.Atoi(filepath.Base(filepath.Dir(file))); err == nil && strings.TrimSpace(string(name)) == workerName {
			ids = append(ids, id)
		}
	}
	return ids
}
