// Package cores shares out independent jobs among the processor's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each does the jobs from 0 to count-1, in any order, and waits for them all.
func Each(count int, do func(job int)) { EachWith(count, func() func(int) { return do }) }

// EachWith is Each for jobs that need scratch space. Each goroutine calls start once, and so has its own.
func EachWith(count int, start func() func(job int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		group.Go(func() {
			do := start()
			for job := int(next.Add(1)) - 1; job < count; job = int(next.Add(1)) - 1 {
				do(job)
			}
		})
	}
	group.Wait()
}
