// Package interrupt turns Ctrl-C and SIGTERM into a request to finish early.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Programs such as timeout send one signal twice, to their child and to its group.
const echo = time.Second

// Watch returns a context that the first signal cancels. A later one calls insist, on another
// goroutine. It watches until the program ends, so that no signal cuts a result short.
func Watch(insist func()) context.Context {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-signals
		cancel()
		first := time.Now()
		for range signals {
			if time.Since(first) > echo {
				insist()
			}
		}
	}()
	return ctx
}
