// Package animals lists the wildlife, and follows and describes one animal.
package animals

import (
	"image/color"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// fur is the colour of the species' icons.
var fur = color.NRGBA{226, 200, 150, 255}

type part struct {
	*hud.Game
	species []scenario.Species // none with no wildlife
	subject *subject           // nil unless one is chosen
	list    list
}

// New implements hud.Maker. The part must come before the maps, which follow units.
func New(g *hud.Game) hud.Part {
	p := &part{Game: g}
	if w := g.Scenario().Wildlife; w != nil && len(w.Species) > 0 {
		p.species, g.ClickedBeside = w.Species, p.click
	}
	return p
}

// Lay implements hud.Part.
func (p *part) Lay() {
	if p.species == nil {
		return
	}
	places := p.Places()
	if len(p.Scenario().Nations) == 0 {
		p.layCounts(places.Stocks)
	}
	button := ui.Button{Label: "Animals", On: p.Window == hud.SideWindow, Hint: []ui.Line{{Text: "List the animals, and follow one"}}}
	if p.Button(places.Animals, button, prefs.Animals) {
		p.Toggle(hud.SideWindow)
	}
	if p.watch(); p.subject != nil {
		p.layPointer()
		p.layCard(places.Selection)
	}
	if p.Window == hud.SideWindow {
		p.layList(p.Places().Side)
	} else {
		p.list.turned = false
	}
}

// Close implements hud.Closer.
func (p *part) Close() { p.release() }

func (p *part) click(at ui.Point) {
	if animal, ok := p.AnimalUnder(at); ok {
		p.choose(animal)
	} else {
		p.release()
	}
}

func (p *part) nameOf(id scenario.SpeciesID) string { return icons.Title(p.species[id].Name) }

func (p *part) iconOf(id scenario.SpeciesID) ui.Icon { return icons.Of(&p.species[id].Body) }

// layCounts gives the living of each species, for as many as fit.
func (p *part) layCounts(r ui.Rect) {
	const iconSide = 20
	u := p.UI
	r.Left(0)
	for i, population := range p.World.ReportedCensus().Species {
		id, count := scenario.SpeciesID(i), console.Count(population.Alive)
		width := iconSide + u.Width(count, 0) + 4*ui.Gap
		if width > r.W {
			return
		}
		cell := r.Left(width)
		u.Hint(cell, p.particulars(id, population)...)
		u.Icon(cell.Left(iconSide), p.iconOf(id), fur)
		u.Text(cell, count, ui.Style{})
	}
}
