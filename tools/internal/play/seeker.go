package play

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	shortSkip = 10 * scenario.TicksPerSecond
	longSkip  = 60 * scenario.TicksPerSecond
)

// skips are the ticks by which a character moves a replay.
var skips = map[window.Key]int{",": -1, "[": -shortSkip, "]": shortSkip, "{": -longSkip, "}": longSkip}

// seeker moves a replay as the player says. A nil seeker has no replay.
type seeker struct {
	feed    *local
	grabbed *scenario.Tick // where the bar is held, if it is
}

func newSeeker(feed Feed) *seeker {
	if l, ok := feed.(*local); ok && l.origin.Replay != nil {
		return &seeker{feed: l}
	}
	return nil
}

// hear reports whether an event was its own. A drag of the bar seeks when it ends, since each seek may open a save.
func (s *seeker) hear(e window.Event, bar *timeline) bool {
	if s == nil {
		return false
	}
	switch skip, skipping := skips[e.Key]; {
	case e.Kind == window.Typed && skipping:
		s.feed.seek(int(s.feed.bound()) + skip)
	case e.Kind == window.Typed && len(e.Key) == 1 && e.Key >= "0" && e.Key <= "9":
		s.feed.seek(int(s.tickAt(float64(e.Key[0]-'0') / 10)))
	case e.Kind == window.Pressed && e.Key == window.LeftButton && image.Pt(int(e.X), int(e.Y)).In(bar.area),
		e.Kind == window.Dragged && s.grabbed != nil:
		s.grabbed = new(s.tickAt(bar.shareAt(e.X)))
	case e.Kind == window.Released && e.Key == window.LeftButton && s.grabbed != nil:
		s.feed.seek(int(*s.grabbed))
		s.grabbed = nil
	default:
		return false
	}
	return true
}

func (s *seeker) tickAt(share float64) scenario.Tick {
	o := s.feed.origin
	return o.Replay.First + scenario.Tick(math.Round(share*float64(o.Last-o.Replay.First)))
}

// position returns nil without a replay.
func (s *seeker) position(now scenario.Tick) *position {
	if s == nil {
		return nil
	}
	o := s.feed.origin
	p := &position{first: o.Replay.First, last: o.Last, now: now, bound: s.feed.bound()}
	if s.grabbed != nil {
		p.bound = *s.grabbed
	}
	return p
}
