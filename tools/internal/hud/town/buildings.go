package town

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// layBuildings shows those that are selected.
func (p *part) layBuildings(r ui.Rect) {
	const headHeight, buttonWidth, portrait = 80, 104, 44
	u, chosen := p.UI, p.view.chosen
	room := u.Panel(r)
	head := room.Top(headHeight)
	buttons := head.Right(buttonWidth)
	head.W -= ui.Gap
	frame := head.Left(portrait)
	frame.H = portrait
	u.Fill(frame, ui.Gap, ui.Well)
	u.Outline(frame, ui.Gap, 2, p.ColorOf(p.Nation))
	u.Icon(frame.Inset(7), icons.Of(p.typeOf(chosen[0].Army)), ui.Ink)

	title := head.Top(22)
	if len(chosen) == 1 {
		u.Text(title.Right(46), fmt.Sprint("Level ", chosen[0].Level), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
	}
	u.Text(title, p.nameOf(chosen), ui.Style{Size: ui.Large - 2, Color: ui.Gold})
	p.layHealth(head.Top(16))
	p.layState(ui.Rect{X: frame.X, Y: head.Y + ui.Gap, W: head.X + head.W - frame.X, H: head.H - ui.Gap})
	p.layQueue(room)
	p.layTending(buttons)
}

func (p *part) nameOf(buildings []*building) string {
	name := p.typeOf(buildings[0].Army).Name
	switch {
	case len(buildings) == 1:
		return icons.Title(name)
	case slices.ContainsFunc(buildings, func(b *building) bool { return p.typeOf(b.Army).Name != name }):
		return fmt.Sprint(len(buildings), " buildings")
	}
	return fmt.Sprintf("%s × %d", icons.Title(name), len(buildings))
}

func (p *part) layHealth(r ui.Rect) {
	health, whole, ink := 0, 0, ui.Good
	for _, b := range p.view.chosen {
		health, whole = health+hud.WholePoints(max(b.Health, 0)), whole+hud.WholePoints(b.FullHealth)
	}
	share := float64(health) / float64(max(whole, 1))
	if due := share / max(shareOf(p.view.chosen[0].Built), 0.1); due < 1.0/3 {
		ink = ui.Bad
	} else if due < 2.0/3 {
		ink = ui.Gold
	}
	p.gauge(r, share, ink, fmt.Sprintf("Health %d / %d", health, whole))
}

// layState tells what is being done to the buildings, and what a mine has left.
func (p *part) layState(r ui.Rect) {
	u, chosen, small := p.UI, p.view.chosen, ui.Style{Size: ui.Small, Color: ui.Gold}
	line := r.Top(14)
	switch rising := slices.IndexFunc(chosen, func(b *building) bool { return !b.finished() }); {
	case slices.ContainsFunc(chosen, func(b *building) bool { return b.doomed }):
		u.Text(line, "To be pulled down", small)
	case rising >= 0:
		built := shareOf(chosen[rising].Built)
		p.gauge(line, built, ui.Gold, "Being built: "+percent(built))
	case slices.ContainsFunc(chosen, func(b *building) bool { return b.Repairing }):
		u.Text(line, "Under repair", small)
	default:
		r = line
	}
	if source, found := p.World.SourceAt(chosen[0].At); found && source.Mined && len(chosen) == 1 && p.economy.IsMine(p.typeOf(chosen[0].Army)) {
		_, tint := icons.OfResource(p.economy, source.Resource)
		p.gauge(r.Top(14), float64(source.Left)/float64(source.Found), tint, p.leftIn(source))
	}
}

func (p *part) layTending(r ui.Rect) {
	chosen := p.view.chosen
	repair := ui.Button{Label: "Repair", Hint: ui.Explained("Repair", "Restores health and puts out fires, at half the price of building.")}
	cancel := ui.Button{Label: "Cancel", Hint: ui.Explained("Cancel all work", "Empties the queue, ends a repair, and gives up what is unfinished. What was not yet used is paid back.")}
	demolish := ui.Button{Label: "Demolish", Hint: ui.Explained("Demolish", "Pulls the building down.")}
	if repair.On = slices.ContainsFunc(chosen, func(b *building) bool { return b.Repairing }); !slices.ContainsFunc(chosen, func(b *building) bool { return b.finished() && b.Health < b.FullHealth }) {
		repair.Locked = "Nothing is damaged."
	}
	if !slices.ContainsFunc(chosen, func(b *building) bool { return !b.finished() || b.Repairing || len(b.Queue) > 0 }) {
		cancel.Locked = "There is nothing to cancel."
	}
	if p.Button(r.Cell(0, 1, 3), repair, prefs.Repair) {
		p.give(scenario.Order{Action: scenario.Repair, Units: idsOf(chosen)})
	}
	if p.Button(r.Cell(1, 1, 3), cancel, prefs.CancelWork) {
		p.give(scenario.Order{Action: scenario.Cancel, Units: idsOf(chosen)})
	}
	if p.Button(r.Cell(2, 1, 3), demolish, prefs.Demolish) {
		order := scenario.Order{Action: scenario.Demolish, Units: idsOf(chosen)}
		question := p.nameOf(chosen) + " will be pulled down. Nothing is paid back for what has been built."
		p.dialogs.Open(menu.Confirm("Demolish?", question, "Pull down", func() { p.give(order) }))
	}
}
