package play

import (
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// skips are the ticks by which a key or a button moves a replay.
var skips = []struct {
	action prefs.Action
	label  string
	ticks  int
}{
	{prefs.LeapBack, "−1 min", -60 * scenario.TicksPerSecond},
	{prefs.SkipBack, "−10 s", -10 * scenario.TicksPerSecond},
	{prefs.TickBack, "−1 tick", -1},
	{prefs.SkipOn, "+10 s", 10 * scenario.TicksPerSecond},
	{prefs.LeapOn, "+1 min", 60 * scenario.TicksPerSecond},
}

// seeker moves a replay as the player says.
type seeker struct {
	feed    *local
	grabbed *float64 // the share of the bar at which it is held, if it is
}

// newSeeker returns nil for a feed that is no replay.
func newSeeker(l *local) *seeker {
	if l.origin.Replay == nil {
		return nil
	}
	return &seeker{feed: l}
}

// layKeys comes before the parts, whose control groups would take the digits.
func (s *seeker) layKeys(g *hud.Game) {
	e, ok := g.UI.Key()
	if !ok {
		return
	}
	for _, skip := range skips {
		if g.Prefs.Is(e, skip.action) {
			s.feed.seek(int(s.feed.bound()) + skip.ticks)
			g.UI.Take()
		}
	}
	if e.Kind == window.Pressed && len(e.Key) == 1 && e.Key >= "0" && e.Key <= "9" && !e.Chord && !e.Alt && !e.Shift {
		s.feed.seek(int(s.tickAt(float64(e.Key[0]-'0') / 10)))
		g.UI.Take()
	}
}

// lay shows the bar. A drag of it seeks when it ends, since each seek may open a save.
func (s *seeker) lay(g *hud.Game) {
	u, o, card := g.UI, s.feed.origin, g.Places().Card
	room := u.Panel(card.Bottom(96))
	head, buttons := room.Top(18), room.Bottom(ui.RowHeight)
	bound := s.feed.bound()
	share := float64(bound-o.Replay.First) / float64(max(o.Last-o.Replay.First, 1))
	if u.Slider(room, &share) {
		s.grabbed, bound = &share, s.tickAt(share)
	} else if s.grabbed != nil {
		s.feed.seek(int(s.tickAt(*s.grabbed)))
		s.grabbed = nil
	}
	u.Text(head, "Replay", ui.Style{Color: ui.Gold})
	u.Text(head, lettering.Clock(float64(bound))+" / "+lettering.Clock(float64(o.Last)), ui.Style{Align: ui.ToRight})
	for i, skip := range skips {
		if u.Button(buttons.Cell(i, len(skips), 1), ui.Button{Label: skip.label, Hint: keyed(g.Prefs, skip.label, skip.action)}).Clicked {
			s.feed.seek(int(s.feed.bound()) + skip.ticks)
		}
	}
}

func (s *seeker) tickAt(share float64) scenario.Tick {
	o := s.feed.origin
	return o.Replay.First + scenario.Tick(math.Round(share*float64(o.Last-o.Replay.First)))
}
