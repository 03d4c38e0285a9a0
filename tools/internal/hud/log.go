package hud

import (
	"time"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Tone is what sort of news an entry is.
type Tone int

// The tones. The first three are notifications, which the player can switch off.
const (
	Plain Tone = iota
	Glad
	Dire
	Answer  // to something that the player has done, such as a save
	Warning // such as a refusal
	Quiet   // it is only logged
)

// Entry is a line of the log.
type Entry struct {
	Text string
	Tone Tone
	At   *navmesh.Point // where it happened, if anywhere
	Tick scenario.Tick
	Time time.Time
}

// Log is the latest entries, oldest first.
type Log []Entry

// Tell logs an entry, whose tick and time are filled in. The newest show for a while.
func (g *Game) Tell(e Entry) {
	const most = 1000
	e.Tick, e.Time = g.World.Tick(), time.Now()
	g.Log = append(g.Log[max(len(g.Log)+1-most, 0):], e)
}

// Refuse tells why what the player asked for cannot be done.
func (g *Game) Refuse(why string) { g.Tell(Entry{Text: why, Tone: Warning}) }

// Announces reports whether an entry is shown as it comes, and not only logged.
func (g *Game) Announces(e Entry) bool {
	return e.Tone != Quiet && (e.Tone >= Answer || g.Prefs.Notifications)
}
