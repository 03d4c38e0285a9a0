package town

import (
	"cmp"
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const ledgerWindow = "stocks"

// columns are those of a row of the ledger.
type columns struct{ icon, name, stock, rate, workers, one, all, note ui.Rect }

func columnsOf(r ui.Rect) (c columns) {
	c.icon, c.name, c.stock, c.rate, c.workers = r.Left(iconSide), r.Left(110), r.Left(76), r.Left(70), r.Left(64)
	r.Left(ui.Margin)
	c.one, c.all, c.note = r.Left(40), r.Left(70), r
	return c
}

// layLedger lists the resources, and sets workers to them.
func (p *part) layLedger(middle ui.Rect) {
	const width, pitch = 660, ui.RowHeight + ui.Gap
	u, count, labour := p.UI, len(p.economy.Resources), &p.view.labour
	r := middle.Centred(min(width, middle.W), middle.H)
	r.H = min(float64(count+3)*pitch+ui.Margin, p.Places().Card.Y-r.Y-ui.Gap)
	room, closed := u.Window(r, "Stocks and workers")
	if closed {
		p.Window = ""
	}
	heads, quiet := columnsOf(room.Top(18)), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight}
	u.Text(heads.stock, "In stock", quiet)
	u.Text(heads.rate, "A minute", quiet)
	u.Text(heads.workers, "Workers", quiet)
	u.Text(room.Bottom(20), fmt.Sprintf("Workers: %d, of whom %d idle", labour.Workers, labour.Idle), ui.Style{Color: ui.Quiet})
	u.Rows(room, &p.ledger, count, ui.RowHeight, func(i int, row ui.Rect) {
		good, c := scenario.ResourceID(i), columnsOf(row)
		p.resourceIcon(c.icon, good)
		u.Text(c.name, icons.Title(p.economy.Resources[good].Name), ui.Style{})
		u.Text(c.stock, brief(p.view.books.Stock[good]), ui.Style{Align: ui.ToRight})
		rate, ink := p.rateOf(good)
		u.Text(c.rate, cmp.Or(rate, "0"), ui.Style{Color: ink, Align: ui.ToRight})
		if p.economy.Resources[good].Load > 0 {
			p.layGatherers(c, good)
		}
	})
}

func (p *part) layGatherers(c columns, good scenario.ResourceID) {
	u, labour, name := p.UI, &p.view.labour, p.economy.Resources[good].Name
	u.Text(c.workers, fmt.Sprint(labour.Gathering[good]), ui.Style{Align: ui.ToRight})
	if labour.Left[good] == 0 {
		u.Text(ui.Rect{X: c.one.X, Y: c.one.Y, W: c.note.X + c.note.W - c.one.X, H: c.one.H}, "The map has none to gather", ui.Style{Size: ui.Small, Color: ui.Quiet})
		return
	}
	note := ""
	if wants := labour.Wants[good]; wants != "" {
		note = "Needs " + a(wants)
	}
	for _, order := range p.pending {
		if order.Action == scenario.Assign && order.Resource == name {
			note = "Ordered"
		}
	}
	if u.Text(c.note.Pad(ui.Gap, 0), note, ui.Style{Size: ui.Small, Color: ui.Gold}); !p.Playing() {
		return
	}
	order := scenario.Order{Action: scenario.Assign, Resource: name}
	one := ui.Button{Label: "+1", Name: "One more for " + name, Hint: ui.Explained("Send one worker", "An idle one, or else one from the busiest resource.")}
	all := ui.Button{Label: "All idle", Name: "All idle for " + name, Hint: []ui.Line{{Text: "Send every idle worker"}}}
	if labour.Idle == 0 {
		if order.From, all.Locked = p.busiestBut(good), "No worker is idle."; order.From == "" {
			one.Locked = "There is no other worker. Train some."
		}
	}
	if u.Button(c.all, all).Clicked {
		p.give(order)
	}
	if order.Count = 1; u.Button(c.one, one).Clicked {
		p.give(order)
	}
}

// busiestBut returns the name of the other resource that has the most workers, or "".
func (p *part) busiestBut(good scenario.ResourceID) (name string) {
	most := 0
	for other, count := range p.view.labour.Gathering {
		if scenario.ResourceID(other) != good && count > most {
			name, most = p.economy.Resources[other].Name, count
		}
	}
	return name
}
