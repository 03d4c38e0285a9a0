package town

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// price is one resource of a cost, laid out from the top left of them all.
type price struct {
	good   scenario.ResourceID
	amount scenario.Amount
	area   ui.Rect
}

func (p *part) pricesOf(cost scenario.Goods, times int, width float64) (prices []price, height float64) {
	next := ui.Rect{H: iconSide}
	for good, amount := range cost {
		if amount *= scenario.Amount(times); amount == 0 {
			continue
		}
		if next.W = iconSide + ui.Gap + p.UI.Width(amount.String(), 0) + 1; next.X+next.W > width {
			next.X, next.Y = 0, next.Y+next.H+ui.Gap
		}
		prices, height = append(prices, price{scenario.ResourceID(good), amount, next}), next.Y+next.H+ui.Gap
		next.X += next.W + 3*ui.Gap
	}
	return prices, height
}

// layTip tells, above or beside a panel, what an offer costs and does, and what stands in its way.
func (p *part) layTip(panel ui.Rect, o *sim.Offer) {
	const titleHeight = 20
	u, title, count, small := p.UI, icons.Title(o.Name), 1, ui.Style{Size: ui.Small}
	if o.Action == scenario.Train {
		if count = p.orderFor(o).Count; count > 1 {
			title = fmt.Sprintf("%s × %d", title, count)
		}
	}
	lines, width := p.linesOf(o, count), panel.W-2*ui.Margin
	prices, pricesHeight := p.pricesOf(o.Cost, count, width)
	height := titleHeight + pricesHeight + 2*ui.Margin
	for _, line := range lines {
		height += float64(len(u.Wrap(line.Text, width, small.Size)))*small.LineHeight() + ui.Gap
	}
	plate := ui.Rect{X: panel.X, Y: panel.Y - height - ui.Gap, W: panel.W, H: height}
	if top := p.Places().Middle.Y; plate.Y < top {
		plate.X, plate.Y = panel.X-panel.W-ui.Gap, max(panel.Y+panel.H-height, top)
	}
	u.Fill(plate, ui.Margin-2, ui.Well)
	u.Outline(plate, ui.Margin-2, 1, ui.Rim)
	room := plate.Inset(ui.Margin)
	head := room.Top(titleHeight)
	u.Text(head.Right(70), duration(int(o.Time)*count), ui.Style{Color: ui.Quiet, Align: ui.ToRight})
	u.Text(head, title, ui.Style{Color: ui.Gold})
	for _, price := range prices {
		at, style := price.area, ui.Style{}
		if at.X, at.Y = at.X+room.X, at.Y+room.Y; price.amount > p.view.purse[price.good] && !o.Known {
			style.Color = ui.Bad
		}
		p.resourceIcon(at.Left(iconSide), price.good)
		u.Text(at, price.amount.String(), style)
	}
	room.Y += pricesHeight
	for _, line := range lines {
		small.Color = line.Color
		u.Paragraph(&room, line.Text, small)
	}
}

func (p *part) linesOf(o *sim.Offer, count int) []ui.Line {
	var lines []ui.Line
	if o.Action == scenario.Research {
		lines = p.linesOfStudy(p.studyOf(o.Name))
	} else {
		lines = []ui.Line{{Text: strings.Join(append(p.uses(&o.Type), statsOf(&o.Type)), " ")}, {Text: p.makersOf(o), Color: ui.Quiet}}
	}
	queued := p.jobsFor(o) != nil
	switch good, short := p.lacks(o.Cost, count); {
	case o.Known:
		lines = append(lines, ui.Line{Text: "Your nation has it.", Color: ui.Good})
	case queued && o.Action == scenario.Research:
	case o.Locked != "":
		lines = append(lines, ui.Line{Text: "Locked: " + o.Locked + ".", Color: ui.Bad})
	case short && o.Action == scenario.Build:
		lines = append(lines, ui.Line{Text: "Not enough " + p.economy.Resources[good].Name + ".", Color: ui.Bad})
	case short:
		lines = append(lines, ui.Line{Text: "Not enough " + p.economy.Resources[good].Name + ": it will wait in the queue.", Color: ui.Bad})
	}
	if queued {
		lines = append(lines, ui.Line{Text: "In a queue. Right-click to cancel.", Color: ui.Gold})
	}
	return lines
}

// makersOf names the types of building that provide an offer.
func (p *part) makersOf(o *sim.Offer) string {
	var names []string
	seen := map[string]bool{}
	for i := range p.Scenario().Types {
		if t := &p.Scenario().Types[i]; t.IsBuilding() && !seen[t.Name] && p.provides(t, o) {
			names, seen[t.Name] = append(names, a(t.Name)), true
		}
	}
	if o.Action == scenario.Build {
		return "Raised by " + listOf(names, "or") + ", with no workers."
	}
	return "Trained at " + listOf(names, "or") + "."
}

func (p *part) linesOfStudy(study *scenario.Study) (lines []ui.Line) {
	if len(study.Effects) > 0 {
		lines = append(lines, ui.Line{Text: effectsOf(study)})
	}
	if len(study.Unlocks) > 0 {
		lines = append(lines, ui.Line{Text: "Unlocks " + listOf(study.Unlocks, "and") + "."})
	}
	var required, opened []string
	for _, i := range study.Requires {
		required = append(required, p.economy.Studies[i].Name)
	}
	for _, other := range p.economy.Studies {
		for _, i := range other.Requires {
			if &p.economy.Studies[i] == study {
				opened = append(opened, other.Name)
			}
		}
	}
	if opened != nil {
		lines = append(lines, ui.Line{Text: "Leads to " + listOf(opened, "and") + "."})
	}
	where := "Researched at " + a(study.At)
	if required != nil {
		where += ", after " + listOf(required, "and")
	}
	return append(lines, ui.Line{Text: where + ".", Color: ui.Quiet})
}
