package navmesh

import (
	"runtime"
	"sync"
)

// onAllCores does so many pieces of work, which must share nothing that they write.
func onAllCores(count int, work func(i int)) {
	workers := min(runtime.GOMAXPROCS(0), count)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < count; i += workers {
				work(i)
			}
		})
	}
	group.Wait()
}
