package troops

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

func (p *part) layCard() {
	room, cell := p.UI.Panel(p.Places().Card), 0
	press := func(b ui.Button, key prefs.Action, hint string) bool {
		b.Hint, cell = ui.Explained(p.Prefs.WithKey(b.Label, key), hint), cell+1
		return p.Button(room.Cell(cell-1, 4, 2), b, key)
	}
	if press(ui.Button{Label: "Attack", Icon: swords, On: p.aims(scenario.AttackPlace)}, prefs.Attack,
		"Then click an enemy, or a place: they fight all whom they meet on the way. A right click only moves there.") {
		p.Tool = &aiming{p, scenario.AttackPlace}
	}
	if press(ui.Button{Label: "Stop", Icon: halt}, prefs.Stop, "Drop all orders and stand. They still go for enemies who come near.") {
		p.putDown(scenario.Stop)
	}
	if press(ui.Button{Label: "Hold", Icon: shield}, prefs.Hold, "Keep this ground. They strike what is in reach, and chase nobody.") {
		p.putDown(scenario.Hold)
	}
	if press(ui.Button{Label: "Withdraw", Icon: retreat, On: p.aims(scenario.Withdraw)}, prefs.Withdraw,
		"Then click a place: they break off, even in melee, and fall back to it. Press it twice to send them home.") {
		if p.aims(scenario.Withdraw) {
			p.putDown(scenario.Retire)
		} else {
			p.Tool = &aiming{p, scenario.Withdraw}
		}
	}
	if press(ui.Button{Label: "Return load", Icon: sack, Locked: p.whyNoLoad()}, prefs.ReturnLoad, "Workers take what they carry to a store, and go back to work.") {
		p.putDown(scenario.Deliver)
	}
	grouping, shape, hint := ui.Button{Label: "Group", Icon: bracketed}, scenario.Rectangle, "Make them one formation. It marches in ranks, and a click on any of it takes all."
	if p.isOneFormation() {
		grouping, shape, hint = ui.Button{Label: "Ungroup", Icon: scattered}, scenario.Loose, "Break the formation up. They march faster, and a click takes just one."
	}
	if press(grouping, prefs.Group, hint) {
		p.reform(false, func(*groups.Body) scenario.Formation { return scenario.Formation{Shape: shape} })
	}
	if press(ui.Button{Label: "Formation", Icon: wedge, On: p.shaping}, prefs.Formation, "Choose their shape, depth and spacing. Or drag with the right button to draw their front.") {
		p.Tool, p.shaping = nil, !p.shaping
	}
	if press(ui.Button{Label: "Journey", Icon: winding}, prefs.Journey, "Plan a march by waypoints, and see how far it is and how long it takes.") {
		p.Tool, p.gesture, p.shaping = p.newJourney(), nil, false
	}
	if p.shaping {
		p.layShaping()
	}
}

func (p *part) aims(action scenario.Action) bool {
	tool, ok := p.Tool.(*aiming)
	return ok && tool.action == action
}

// putDown gives an order in place of any that was being aimed.
func (p *part) putDown(action scenario.Action) {
	p.Tool = nil
	p.command(action)
}

func (p *part) whyNoLoad() string {
	switch {
	case !p.hasWorkers():
		return "Only workers carry loads."
	case p.Selection.Loaded == 0:
		return "None of them carries anything."
	}
	return ""
}

// isOneFormation allows for the deaths between the selection's count and the group's.
func (p *part) isOneFormation() bool {
	s := p.leader()
	return len(p.book.Touched()) == 1 && s.IsFormation() && 10*p.Selection.Count >= 9*s.Count && 9*p.Selection.Count <= 10*s.Count
}
