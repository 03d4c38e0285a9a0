package play

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestEventsGiveTheirCommands(t *testing.T) {
	for e, want := range map[window.Event]command{
		{Kind: window.Pressed, Key: window.Space}:               togglePause,
		{Kind: window.Pressed, Key: window.Space, Repeat: true}: nothing,
		{Kind: window.Released, Key: window.Space}:              nothing,
		{Kind: window.Pressed, Key: window.Space, Alt: true}:    nothing,
		{Kind: window.Pressed, Key: window.Enter}:               nothing,
		{Kind: window.Pressed, Key: window.Enter, Alt: true}:    toggleFullScreen,
		{Kind: window.Pressed, Key: "F1", Chord: true}:          nothing,
		{Kind: window.Pressed, Key: "H"}:                        nothing, // or its character would undo it
		{Kind: window.Typed, Key: "H"}:                          toggleHelp,
		{Kind: window.Typed, Key: "h", Repeat: true}:            nothing,
		{Kind: window.Typed, Key: ".", Repeat: true}:            singleStep,
		{Kind: window.Typed, Key: "="}:                          faster,
		{Kind: window.Pressed, Key: window.LeftButton}:          nothing,
		{Kind: window.Closed}:                                   quit,
	} {
		if got := commandOf(e); got != want {
			t.Errorf("%+v gives command %d, want %d", e, got, want)
		}
	}
}

func TestInboxKeepsEveryTapButOnlyTheEndOfAMovement(t *testing.T) {
	down, up := window.Event{Kind: window.Pressed, Key: "W"}, window.Event{Kind: window.Released, Key: "W"}
	to := func(x float64) window.Event { return window.Event{Kind: window.Dragged, X: x} }
	b := newInbox()
	for _, e := range []window.Event{to(1), to(2), down, up, down, up, to(3)} {
		b.post(e)
	}
	if got := b.take(); !slices.Equal(got, []window.Event{to(2), down, up, down, up, to(3)}) || b.take() != nil {
		t.Errorf("got %+v", got)
	}
}
