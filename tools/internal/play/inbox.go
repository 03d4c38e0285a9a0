package play

import (
	"context"
	"iter"
	"sync"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

// inbox holds the events that the main thread has heard until a frame is ready for them.
type inbox struct {
	mutex  sync.Mutex
	events []window.Event
	posted chan struct{}
}

func newInbox() *inbox { return &inbox{posted: make(chan struct{}, 1)} }

// post never waits. Of a run of movements it keeps only the last.
func (b *inbox) post(e window.Event) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if last := len(b.events) - 1; last >= 0 && b.events[last].Kind == e.Kind && (e.Kind == window.Dragged || e.Kind == window.Moved || e.Kind == window.Exposed) {
		b.events = b.events[:last]
	}
	b.events = append(b.events, e)
	b.ring()
}

// ring ends the present or the next wait.
func (b *inbox) ring() {
	select {
	case b.posted <- struct{}{}:
	default:
	}
}

// take yields the events that are there now. Those that are not asked for are left for the next screen.
func (b *inbox) take() iter.Seq[window.Event] {
	return func(yield func(window.Event) bool) {
		b.mutex.Lock()
		events := b.events
		b.events = nil
		b.mutex.Unlock()
		for i, e := range events {
			if !yield(e) {
				b.mutex.Lock()
				b.events = append(events[i+1:], b.events...)
				b.mutex.Unlock()
				return
			}
		}
	}
}

// wait returns when something may have been posted, or when ctx ends, or at a time unless that is zero.
func (b *inbox) wait(ctx context.Context, until time.Time) {
	var due <-chan time.Time
	if !until.IsZero() {
		due = time.After(time.Until(until))
	}
	select {
	case <-b.posted:
	case <-ctx.Done():
	case <-due:
	}
}
