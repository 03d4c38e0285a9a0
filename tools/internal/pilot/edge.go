package pilot

import (
	"time"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	// dwell lets a cursor overshoot a panel at the edge, or pass out of the window, and move nothing.
	dwell = 200 * time.Millisecond
	// edgeKey stands for the edge among the keys that are held.
	edgeKey window.Key = "edge"
)

// edge is what is known of the cursor.
type edge struct {
	armed bool // it has been seen away from the edge, so a hand has brought it there
	way   motion
}

// Heed keeps up with an interface, in each of its passes: the camera pans while the cursor rests at an
// edge of the window, and stands still under a dialog.
func (p *Pilot) Heed(u *ui.Context) {
	if u.Busy() {
		p.Halt()
		return
	}
	var way motion
	if u.Inside && u.Screen.Has(u.Cursor) {
		way = wayAt(u.Cursor, u.Screen)
		p.edge.armed = p.edge.armed || way == motion{}
	}
	if !p.prefs.EdgeScroll || !p.edge.armed || p.button != "" {
		way = motion{}
	}
	if way == p.edge.way {
		return
	}
	p.Advance(u.Now)
	held, already := p.keys[edgeKey]
	if !already {
		held.from = p.now.Add(dwell)
	}
	held.motion, p.edge.way = way, way
	if p.keys[edgeKey] = held; way == (motion{}) {
		delete(p.keys, edgeKey)
	}
}

// wayAt is no motion unless a point lies in the strip that panels leave free. Near a corner it is a diagonal.
func wayAt(at ui.Point, screen ui.Rect) motion {
	const corner = 40 // points
	if screen.Inset(ui.Gap).Has(at) {
		return motion{}
	}
	side := func(at, length float64) float64 {
		switch {
		case at < corner:
			return -1
		case at >= length-corner:
			return 1
		}
		return 0
	}
	return motion{right: side(at.X, screen.W), ahead: -side(at.Y, screen.H)}
}
