package realm

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/hud"
)

// A new alarm needs this long with no harm.
const calm = 30 * scenario.TicksPerSecond

// herald turns what happens into entries of the log.
type herald struct {
	news func() []sim.Event

	looked       scenario.Tick
	nation       scenario.NationID // whose these are
	health       map[scenario.UnitID]scenario.Points
	dead         int
	town, forces scenario.Tick // until when harm to each is no news
}

func isDealing(e sim.Event) bool {
	return e.Kind >= sim.RelationChanged && e.Kind <= sim.ProposalExpired
}

// file keeps those of some events that are diplomacy's.
func (p *part) file(events []sim.Event) {
	for _, e := range events {
		if isDealing(e) {
			p.dealings = append(p.dealings, e)
		}
	}
}

func (p *part) hear() {
	events := p.herald.news()
	p.file(events)
	for _, e := range events {
		if entry, heard := p.entryOf(e); heard {
			p.Tell(entry)
		}
	}
	if p.Playing() && p.World.Tick()-p.herald.looked >= scenario.TicksPerSecond {
		p.soundAlarms()
	}
}

func (p *part) entryOf(e sim.Event) (entry hud.Entry, heard bool) {
	s := p.Scenario()
	entry.Text = battle.EventOf(s, e).String()
	whose := e.From
	if e.Kind == sim.BuildingsDestroyed || e.Kind == sim.ArmyArrived {
		whose = s.Armies[e.Army].Nation
	}
	own := p.Playing() && whose == p.Nation
	if e.At != (navmesh.Point{}) {
		entry.At = &e.At
	}
	switch {
	case isDealing(e):
		entry.Tone = p.toneOf(e)
		return entry, p.isPublic(e)
	case e.Kind == sim.OrderRefused || e.Kind == sim.WorkRefused:
		deed := strings.TrimSpace(strings.ReplaceAll(e.Action.Verb(), "_", " ") + " " + e.Subject)
		return hud.Entry{Text: fmt.Sprintf("Cannot %s: %s", deed, e.Reason), Tone: hud.Warning}, own
	case e.Kind == sim.ProvinceTaken && p.Playing() && e.To == p.Nation:
		entry.Tone = hud.Dire
	case e.Kind == sim.ArmyArrived:
		return entry, p.Knows(whose)
	case !own:
		entry.Tone = hud.Quiet
		return entry, !p.Playing()
	case e.Kind == sim.OrderFired: // which is the script's, and may give the enemy away
		return entry, false
	case e.Kind == sim.BuildingFinished:
		entry.Text, entry.Tone = fmt.Sprintf("Your %s is finished", s.Types[s.Armies[e.Army].Type].Name), hud.Glad
	case e.Kind == sim.DepositExhausted:
		entry.Text, entry.Tone = fmt.Sprintf("A deposit of %s has run out", e.Subject), hud.Dire
	case e.Kind == sim.BuildingsDestroyed:
		entry.Tone = hud.Dire
	default:
		entry.Tone = hud.Glad
	}
	return entry, true
}

func (p *part) toneOf(e sim.Event) hud.Tone {
	own := p.Playing() && (e.From == p.Nation || e.To == p.Nation)
	lone := p.Scenario().Nations[e.From].Lone || p.Scenario().Nations[e.To].Lone
	switch {
	case !own && (lone || e.Kind != sim.RelationChanged), own && e.Kind == sim.ProposalMade && e.To == p.Nation: // that has its own card
		return hud.Quiet
	case !own || e.Kind != sim.RelationChanged:
		return hud.Plain
	case e.Relation == scenario.War:
		return hud.Dire
	case e.Relation == scenario.Alliance:
		return hud.Glad
	}
	return hud.Plain
}

// soundAlarms tells of harm to the player's buildings and units, once for each fight.
func (p *part) soundAlarms() {
	h, now := &p.herald, p.World.Tick()
	known, health := h.health != nil && h.nation == p.Nation, map[scenario.UnitID]scenario.Points{}
	alarm := func(until *scenario.Tick, entry hud.Entry) {
		if entry.Tone = hud.Dire; known && now >= *until {
			p.Tell(entry)
		}
		if known {
			*until = now + calm
		}
	}
	for _, b := range p.World.Town(p.Nation) {
		if health[b.ID] = b.Health; b.Health > 0 && b.Health < h.health[b.ID] {
			s := p.Scenario()
			alarm(&h.town, hud.Entry{Text: fmt.Sprintf("Your %s is under attack", s.Types[s.Armies[b.Army].Type].Name), At: &b.At})
		}
	}
	dead := p.standings[p.Nation].Dead
	if dead > h.dead {
		alarm(&h.forces, hud.Entry{Text: "Your units are under attack"})
	}
	h.looked, h.nation, h.health, h.dead = now, p.Nation, health, dead
}
