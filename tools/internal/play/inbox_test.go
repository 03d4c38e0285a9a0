package play

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestInboxKeepsEveryTapButOnlyTheEndOfAMovement(t *testing.T) {
	down, up := window.Event{Kind: window.Pressed, Key: "W"}, window.Event{Kind: window.Released, Key: "W"}
	to := func(x float64) window.Event { return window.Event{Kind: window.Dragged, X: x} }
	b := newInbox()
	for _, e := range []window.Event{to(1), to(2), down, up, down, up, to(3)} {
		b.post(e)
	}
	if got := slices.Collect(b.take()); !slices.Equal(got, []window.Event{to(2), down, up, down, up, to(3)}) || slices.Collect(b.take()) != nil {
		t.Errorf("got %+v", got)
	}
}

func TestInboxKeepsForTheNextScreenWhatThisOneLeaves(t *testing.T) {
	b := newInbox()
	b.post(window.Event{Key: "A"})
	b.post(window.Event{Key: "B"})
	for range b.take() {
		b.post(window.Event{Key: "C"})
		break
	}
	if got := slices.Collect(b.take()); !slices.Equal(got, []window.Event{{Key: "B"}, {Key: "C"}}) {
		t.Errorf("got %+v", got)
	}
}
