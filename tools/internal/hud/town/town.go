// Package town lets the player govern an economy: it shows the stocks, and builds, trains and researches.
package town

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

type part struct {
	*hud.Game
	economy *scenario.Economy // nil if there is none
	view    view
	pending []scenario.Order // given, each with the tick at which it should take effect
	income  income

	card      card
	facing    scenario.Bearing // of the next building
	firstChip int              // of the queue that shows
	ledger    ui.Scroll
	guided    bool     // the first steps are done, or have been put away
	rightDown ui.Point // where that button last went down
	dialogs   menu.Stack
}

// New implements hud.Maker.
func New(g *hud.Game) hud.Part {
	const south = 180
	return &part{Game: g, economy: g.Scenario().Economy, card: card{tab: scenario.Build}, facing: south}
}

// Lay implements hud.Part.
func (p *part) Lay() {
	if p.economy == nil {
		return
	}
	places, nation := p.Places(), p.Nation
	if p.Tool == nil {
		p.tellOfSource()
	}
	if !p.Playing() {
		if len(p.Selection.Shares) == 0 {
			if p.Window == ledgerWindow {
				p.Window = ""
			}
			return
		}
		nation = p.Scenario().Armies[p.Selection.Shares[0].Army].Nation
	}
	p.look(nation)
	if p.Playing() {
		p.layFoot(places)
	}
	p.layStocks(places.Stocks)
	if p.Window == ledgerWindow {
		p.layLedger(places.Middle)
	}
	p.dialogs.Lay(p.UI)
}

func (p *part) layFoot(places hud.Places) {
	switch {
	case p.HasTown() && len(p.view.chosen) > 0:
		p.layRally(places)
		p.layBuildings(places.Selection)
	case len(p.Selection.Shares) == 0 && !p.guided:
		p.layGuide(places.Selection)
	}
	switch {
	case len(p.view.offers) == 0:
	case !p.HasTroops():
		p.layCard(places.Card)
	case p.Pressed(prefs.Build):
		p.card.show(scenario.Build)
		p.Tool = buildMenu{p}
	}
}

func (p *part) typeOf(army scenario.ArmyID) *scenario.UnitType {
	s := p.Scenario()
	return &s.Types[s.Armies[army].Type]
}
