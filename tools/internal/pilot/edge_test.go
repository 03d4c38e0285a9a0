package pilot

import (
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestOnlyACursorBroughtToRestAtTheEdgePans(t *testing.T) {
	moveTo := func(x, y float64, time int) window.Event {
		return window.Event{Kind: window.Moved, X: x, Y: y, At: at(time)}
	}
	middle, edge := moveTo(600, 300, 0), moveTo(1279, 300, 10)
	for name, c := range map[string]struct {
		events            []window.Event
		dialog, off, pans bool
	}{
		"at rest":        {events: []window.Event{middle, edge}, pans: true},
		"never moved":    {events: []window.Event{moveTo(0, 0, 0)}},
		"an overshoot":   {events: []window.Event{middle, edge, moveTo(1260, 300, 150)}},
		"on its way out": {events: []window.Event{middle, edge, {Kind: window.Gone, X: 1279, Y: 300, At: at(30)}}},
		"under a dialog": {events: []window.Event{middle, edge}, dialog: true},
		"switched off":   {events: []window.Event{middle, edge}, off: true},
	} {
		p, u := pilotOf(oblique), ui.New()
		p.prefs.EdgeScroll = !c.off
		u.Resize(viewport, 1)
		for _, e := range c.events {
			u.Hear(e, func() {
				if p.Heed(u); c.dialog {
					u.Dialog(300, 200, "Menu")
				}
			})
		}
		p.Advance(at(1000))
		if right := pixelOf(oblique, p.Camera().Target).X() > 700; right != c.pans || p.Free() != c.pans {
			t.Errorf("%s: the camera went %.1f m; taken from the director: %v", name, moved(p.Camera()), p.Free())
		}
	}
}

func TestHeldKeyStopsWhenADialogOpens(t *testing.T) {
	p, u := pilotOf(oblique), ui.New()
	u.Resize(viewport, 1)
	p.Hear(window.Event{Kind: window.Pressed, Key: "W", At: at(0)})
	u.Lay(at(0), func() { u.Dialog(300, 200, "Menu") })
	if p.Heed(u); p.Moving() {
		t.Error("the camera still moves")
	}
}
