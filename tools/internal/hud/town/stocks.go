package town

import (
	"fmt"
	"image/color"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const iconSide = 18

// layStocks shows as many resources as fit, and a button for the rest.
func (p *part) layStocks(r ui.Rect) {
	const narrowest, widest, wordy = 60, 150, 560
	u, count := p.UI, len(p.economy.Resources)
	open := p.Pressed(prefs.Workers)
	switch {
	case !p.Playing():
		swatch := r.Left(iconSide)
		u.Swatch(swatch, p.ColorOf(p.view.nation))
		u.Hint(swatch, ui.Line{Text: "The stocks of " + p.Scenario().Nations[p.view.nation].Name})
	case r.W > wordy:
		open = p.layIdle(r.Right(104), "%s idle") || open
	default:
		open = p.layIdle(r.Right(58), "%s") || open
	}
	if count*(narrowest+ui.Gap) > int(r.W)+ui.Gap {
		more := r.Right(34)
		count = max(int(r.W+ui.Gap)/(narrowest+ui.Gap), 1)
		label := fmt.Sprint("+", len(p.economy.Resources)-count)
		open = u.Button(more, ui.Button{Label: label, On: p.Window == ledgerWindow, Hint: []ui.Line{{Text: "All the resources"}}}).Clicked || open
	}
	r.W = min(r.W, float64(count*widest))
	for i := range count {
		open = p.layStock(r.Cell(i, count, 1), scenario.ResourceID(i)) || open
	}
	if open {
		p.Toggle(ledgerWindow)
	}
}

func (p *part) layStock(r ui.Rect, good scenario.ResourceID) (clicked bool) {
	u := p.UI
	touch := u.Sense(r)
	if touch.Hovered {
		u.Fill(r, ui.Gap, ui.Faded(ui.Rim, 0.5))
		u.Hint(r, p.accountOf(good)...)
	}
	p.resourceIcon(r.Left(iconSide), good)
	text, style := brief(p.view.books.Stock[good]), ui.Style{}
	if upkeep := p.view.labour.Upkeep; good == scenario.Population {
		if text = brief(upkeep) + "/" + text; upkeep > p.view.books.Stock[good] {
			style.Color = ui.Bad
		}
	}
	if u.Width(text, 0) > r.W {
		style.Size = ui.Small - 1
	}
	u.Text(r.Left(min(u.Width(text, style.Size)+1, r.W)), text, style)
	if rate, ink := p.rateOf(good); rate != "" && u.Width(rate+"/min", ui.Small) < r.W {
		u.Text(r, rate+"/min", ui.Style{Size: ui.Small, Color: ink})
	}
	return touch.Clicked
}

func (p *part) resourceIcon(r ui.Rect, good scenario.ResourceID) {
	icon, tint := icons.OfResource(p.economy, good)
	p.UI.Icon(r, icon, tint)
}

// rateOf returns a minute's income with its sign, or "" for none.
func (p *part) rateOf(good scenario.ResourceID) (string, color.NRGBA) {
	switch rate := p.income.aMinute(good); {
	case rate >= scenario.Whole:
		return "+" + brief(rate), ui.Good
	case rate <= -scenario.Whole:
		return "−" + brief(-rate), ui.Bad
	}
	return "", ui.Quiet
}

func (p *part) accountOf(good scenario.ResourceID) []ui.Line {
	resource, labour, stock := &p.economy.Resources[good], &p.view.labour, p.view.books.Stock[good]
	lines := []ui.Line{{Text: icons.Title(resource.Name) + ": " + console.Count(int(stock/scenario.Whole))}}
	if rate, ink := p.rateOf(good); rate != "" {
		lines = append(lines, ui.Line{Text: rate + " a minute", Color: ink})
	}
	if good == scenario.Population {
		lines = append(lines, ui.Line{Text: fmt.Sprintf("Units take %s of them. The rest pay taxes. With farms it grows back to %s.", brief(labour.Upkeep), brief(labour.Ceiling[good]))})
		if labour.Upkeep > stock {
			lines = append(lines, ui.Line{Text: "There are more units than people, so they draw wages.", Color: ui.Bad})
		}
	}
	if resource.Load > 0 {
		lines = append(lines, ui.Line{Text: fmt.Sprint("Workers who gather it: ", labour.Gathering[good])})
	}
	if wants := labour.Wants[good]; wants != "" {
		lines = append(lines, ui.Line{Text: "Gathering it needs " + a(wants) + ".", Color: ui.Gold})
	}
	return append(lines, ui.Line{Text: p.Prefs.WithKey("Click for all stocks and workers", prefs.Workers), Color: ui.Quiet})
}

// layIdle reports whether the ledger is asked for, as it is when nobody is idle.
func (p *part) layIdle(r ui.Rect, format string) (open bool) {
	labour := &p.view.labour
	b := ui.Button{
		Label: fmt.Sprintf(format, brief(scenario.Amount(labour.Idle)*scenario.Whole)), Icon: icons.Pick, On: labour.Idle > 0, Name: "Idle workers",
		Hint: []ui.Line{
			{Text: fmt.Sprintf("Idle workers: %d of %d", labour.Idle, labour.Workers)},
			{Text: p.Prefs.WithKey("Click to select them", prefs.IdleWorkers) + ", and then right-click a mine or a tree.", Color: ui.Quiet},
		},
	}
	if pressed := p.Pressed(prefs.IdleWorkers); !p.UI.Button(r, b).Clicked && !pressed {
		return false
	}
	idle := p.Sift(render.Sieve{Idle: true, Armies: func(id scenario.ArmyID) bool { return p.Scenario().Armies[id].Nation == p.Nation }})
	if idle.Count() == 0 {
		return true
	}
	p.Select(idle)
	if at, ok := p.ScreenAt(p.Selection.Unit.Position); !ok || !p.Places().Middle.Has(at) {
		p.Pilot.LookAt(p.Selection.Unit.Position)
	}
	return false
}
