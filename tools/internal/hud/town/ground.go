package town

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	slack = 6 // points by which a click may move and not be a drag

	flag ui.Icon = "M 11 1 L 13 1 L 13 2 L 23 6.5 L 13 11 L 13 24 L 11 24"
)

func (p *part) leftIn(s sim.Source) string {
	return fmt.Sprintf("%s left: %s of %s", icons.Title(p.economy.Resources[s.Resource].Name), console.Count(int(s.Left/scenario.Whole)), console.Count(int(s.Found/scenario.Whole)))
}

// tellOfSource tells what is left in the deposit or the grove under the cursor.
func (p *part) tellOfSource() {
	if !p.UI.OverWorld() {
		return
	}
	at, ok := p.GroundAt(p.UI.Cursor)
	if unit, onUnit := p.Hovered(); onUnit {
		at, ok = unit.Position, p.economy.IsMine(unit.Stats)
	}
	source, found := p.World.SourceAt(at)
	if !ok || !found {
		return
	}
	resource := &p.economy.Resources[source.Resource]
	title, advice := icons.Title(resource.Name)+" deposit", "Workers take it to "+a(resource.Store)+"."
	switch {
	case source.Grove:
		title = "Grove"
	case source.Mined:
		advice = "Mined by " + p.Scenario().Nations[source.Miner].Name + "."
	case resource.Mine != "":
		advice = "Workers can dig here once " + a(resource.Mine) + " is built on it."
	}
	const clearance = 14
	p.UI.Hint(p.UI.Cursor.Around(clearance), ui.Line{Text: title}, ui.Line{Text: p.leftIn(source)}, ui.Line{Text: advice, Color: ui.Quiet})
}

// trains reports whether a selected building trains units.
func (p *part) trains() bool {
	return slices.ContainsFunc(p.view.theirs, func(o sim.Offer) bool { return o.Action == scenario.Train })
}

// layRally shows the rally points of the selected buildings, and sets them at a right click. That is left to the camera too, which turns with a drag.
func (p *part) layRally(places hud.Places) {
	u := p.UI
	if !p.trains() {
		return
	}
	switch e, ok := u.World(); {
	case !ok || e.Key != window.RightButton:
	case e.Kind == window.Pressed:
		p.rightDown = u.Cursor
	case e.Kind == window.Released && p.rightDown.DistanceTo(u.Cursor) < slack:
		p.setRally()
	}
	u.Within(places.Middle, func() {
		for _, b := range p.view.chosen {
			if b.Rally != nil {
				p.layFlag(b.At, *b.Rally)
			}
		}
	})
}

// setRally takes the point away if the click is on one of the buildings.
func (p *part) setRally() {
	at, ok := p.GroundAt(p.UI.Cursor)
	order := scenario.Order{Action: scenario.Rally, Units: idsOf(p.view.chosen), Near: &at}
	switch unit, found := p.Under(p.UI.Cursor); {
	case found && p.Selection.IDs.Contains(uint32(unit.ID)):
		order.Near = nil
	case found && unit.Stats.IsBuilding():
		at = unit.Position
	case !ok:
		return
	}
	p.give(order)
}

func (p *part) layFlag(building, rally navmesh.Point) {
	const side = 28
	from, near := p.ScreenAt(building)
	to, far := p.ScreenAt(rally)
	if near && far {
		p.UI.Stroke(1.5, ui.Faded(ui.Gold, 0.6), from, to)
	}
	if far {
		p.UI.Disc(to, 3, ui.Gold)
		p.UI.Icon(ui.Rect{X: to.X - side/2 + 1, Y: to.Y - side + 1, W: side, H: side}, flag, ui.Well)
		p.UI.Icon(ui.Rect{X: to.X - side/2, Y: to.Y - side, W: side, H: side}, flag, ui.Gold)
	}
}
