// Package interrupt turns Ctrl-C, SIGTERM and the closing of the terminal into an orderly end.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// Programs such as timeout send one signal twice, to their child and to its group.
const echo = time.Second

// Listener hears the signals until the program ends, so that none cuts a file short.
type Listener struct {
	heard   context.Context
	patient atomic.Bool
}

// Listen calls abandon at a signal, on another goroutine. Again says that an earlier one has not ended the work.
func Listen(abandon func(again bool)) *Listener {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	heard, hear := context.WithCancel(context.Background())
	l := &Listener{heard: heard}
	go func() {
		if <-signals; !l.patient.Load() {
			abandon(false)
		}
		hear()
		first := time.Now()
		for range signals {
			if time.Since(first) > echo {
				abandon(true)
			}
		}
	}()
	return l
}

// Watch is for work that can finish early. From now on the first signal only cancels the context that it returns.
func (l *Listener) Watch() context.Context {
	l.patient.Store(true)
	return l.heard
}
