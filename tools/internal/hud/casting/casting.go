// Package casting shows the selection's skills, mana and effects, and lets the player cast.
package casting

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/twin"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// A tally is taken again after two ticks, and one more for each so many slots, up to a limit.
const slotsPerTick, fewestTicks, mostTicks = 10_000, 2, scenario.TicksPerSecond

type part struct {
	*hud.Game
	tallier *tallier

	tally   tally
	choices []choice
	version int // of the selection that was tallied
	coming  hud.Query[tally]
	asked   scenario.Tick
	watched scenario.Tick // in the last frame
	scroll  ui.Scroll
}

type absent struct{}

func (absent) Lay() {}

// New implements hud.Maker. The troops' panels may lie over its own, so it comes before them.
func New(g *hud.Game) hud.Part {
	if g.Scenario().Magic == nil {
		return absent{}
	}
	tallier, err := newTallier(g.World)
	g.Fail(err)
	return &part{Game: g, tallier: tallier, version: -1}
}

func (p *part) Lay() {
	p.heed()
	p.layPanel()
}

func (p *part) alone() bool { return p.Selection.Count == 1 }

// heed waits for the device only when the selection is a new one.
func (p *part) heed() {
	var next tally
	switch {
	case p.Selection.Count == 0:
		p.coming.Drop(p.Game)
		p.take(tally{})
	case p.version != p.Selection.Version:
		p.coming.Drop(p.Game)
		next, err := p.tallier.count(p.Selection.IDs, p.alone())()
		p.Fail(err)
		p.version, p.asked, p.scroll = p.Selection.Version, p.World.Tick(), ui.Scroll{}
		p.take(next)
	case p.coming.Read(p.Game, &next):
		p.take(next)
	}
	if p.coming.Open() || p.Selection.Count > 0 && p.asked != p.World.Tick() {
		p.UI.WakeAt(p.UI.Now) // a paused game has no frames of its own
	}
}

func (p *part) take(t tally) {
	p.tally, p.choices, p.Selection.Altered = t, choicesOf(p.Scenario().Magic, t), nil
	if base := p.Selection.Unit.Stats; base != nil && len(p.effects()) > 0 {
		stats := *base
		stats.Health, stats.Strength, stats.Defence = scenario.Points(t.Health), scenario.Points(t.Strength), scenario.Points(t.Defence)
		stats.Speed += metric.Length(stats.Speed.Metres() * float64(t.Speed) / twin.WholeTempo)
		p.Selection.Altered = &stats
	}
}

// Paint asks for a new tally if the last is old, or if this frame has had no tick.
func (p *part) Paint() {
	now, period := p.World.Tick(), min(fewestTicks+scenario.Tick(p.tallier.slots/slotsPerTick), mostTicks)
	if p.Selection.Count > 0 && !p.coming.Open() && now != p.asked && (now == p.watched || now >= p.asked+period) {
		p.coming.Ask(p.Game, p.tallier.count(p.Selection.IDs, p.alone()))
		p.asked = now
	}
	p.watched = now
}

func (p *part) Close() {
	p.Selection.Altered = nil
	p.tallier.set.Close()
}
