// Package realm shows diplomacy, scores and the news.
package realm

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// The windows.
const (
	diplomacyWindow = "diplomacy"
	scoresWindow    = "scores"
)

type part struct {
	*hud.Game
	herald   herald
	dealings []sim.Event // all of diplomacy's

	standings []standing.Nation
	reckoned  scenario.Tick

	chosen                scenario.NationID // in the diplomacy window
	sent                  map[scenario.NationID]scenario.Tick
	list, reports, scores ui.Scroll
}

// New implements hud.Maker.
func New(g *hud.Game) hud.Part {
	p := &part{Game: g, herald: herald{news: g.World.News()}, chosen: -1, sent: map[scenario.NationID]scenario.Tick{}}
	p.file(p.herald.news())
	p.reckon()
	return p
}

func (p *part) reckon() {
	p.standings, p.reckoned = standing.Now(p.World, p.World.Report().Armies), p.World.Tick()
}

// Lay implements hud.Part.
func (p *part) Lay() {
	if p.World.Tick() != p.reckoned {
		p.reckon()
		p.hear()
	}
	places := p.Places()
	if p.Scenario().Economy == nil || !p.Playing() && len(p.Selection.Shares) == 0 {
		p.layStrengths(places.Stocks)
	}
	if places.Realm.W > 0 {
		p.layButtons(places.Realm)
	}
	if beside := p.Pane(diplomacyWidth, 0).X - ui.Gap - places.News.X; p.Window == diplomacyWindow && beside >= narrowestNews {
		places.News.W = min(places.News.W, beside)
	}
	p.layNews(places.News)
	switch p.Window {
	case diplomacyWindow:
		p.layDiplomacy()
	case scoresWindow:
		p.layScores(places.Middle)
	}
}

func (p *part) layButtons(r ui.Rect) {
	envoys := ui.Button{Label: "Diplomacy", On: p.Window == diplomacyWindow, Hint: []ui.Line{{Text: "War, alliance and mercy"}}}
	asking := len(p.asking())
	if asking > 0 {
		envoys.Hint = append(envoys.Hint, ui.Line{Text: fmt.Sprintf("Proposals that await your answer: %d", asking), Color: ui.Gold})
	}
	if p.Button(r.Right(r.W*0.4), ui.Button{Label: "Scores", On: p.Window == scoresWindow}, prefs.Scores) {
		p.Toggle(scoresWindow)
	}
	if p.Button(r, envoys, prefs.Diplomacy) {
		p.Toggle(diplomacyWindow)
	}
	if asking > 0 {
		p.UI.Disc(ui.Point{X: r.X + 3, Y: r.Y + 3}, 5, ui.Bad)
	}
}

func (p *part) nameOf(nation scenario.NationID) string { return p.Scenario().Nations[nation].Name }

// layNation sets a nation's colour and name.
func (p *part) layNation(r ui.Rect, nation scenario.NationID, style ui.Style) {
	p.UI.Swatch(r.Left(14), p.ColorOf(nation))
	p.UI.Text(r, p.nameOf(nation), style)
}

// window returns the room in it.
func (p *part) window(w, h float64, title string) ui.Rect {
	room, closed := p.UI.Window(p.Pane(w, h), title)
	if closed {
		p.Window = ""
	}
	return room
}
