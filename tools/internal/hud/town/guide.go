package town

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// step is one of the first that a town needs. A click on it begins it.
type step struct {
	text  string
	done  bool
	begin func()
}

// steps returns those that this nation can take.
func (p *part) steps() (steps []step) {
	v := &p.view
	build := func(purpose string, serves func(*scenario.UnitType) bool) {
		if i := slices.IndexFunc(v.offers, func(o sim.Offer) bool { return o.Action == scenario.Build && serves(&o.Type) }); i >= 0 {
			o := &v.offers[i]
			done := slices.ContainsFunc(v.town, func(b building) bool { return p.typeOf(b.Army).Is(o.Type.Trade.Bases[0]) }) ||
				slices.ContainsFunc(v.founding, func(order scenario.Order) bool { return order.Unit == o.Name })
			steps = append(steps, step{"Build " + a(o.Name) + " " + purpose, done, func() { p.card.show(scenario.Build); p.take(o) }})
		}
	}
	trainsWorkers := len(v.offers) > 0 && v.offers[0].Type.IsWorker()
	if trainsWorkers {
		o := &v.offers[0]
		steps = append(steps, step{"Train workers: open Train, and click " + o.Name, v.labour.Workers > 0 || p.jobsFor(o) != nil, func() { p.card.show(scenario.Train) }})
	}
	if lodes := p.economy.Lodes; len(lodes) > 0 {
		if !lodes[0].Tree && p.economy.Resources[lodes[0].Resource].Mine != "" {
			build("on a deposit", p.economy.IsMine)
		}
		if last := lodes[len(lodes)-1]; last.Tree {
			build("beside the trees", func(t *scenario.UnitType) bool { return t.Is(p.economy.Resources[last.Resource].Store) })
		}
		if trainsWorkers || v.labour.Workers > 0 {
			steps = append(steps, step{"Set the workers to gather", slices.Max(v.labour.Gathering[:]) > 0, func() { p.Window = ledgerWindow }})
		}
	}
	build("to train soldiers", func(t *scenario.UnitType) bool {
		return slices.ContainsFunc(v.offers, func(o sim.Offer) bool { return o.Action == scenario.Train && !o.Type.IsWorker() && p.provides(t, &o) })
	})
	return steps
}

// layGuide lists the first steps, until they are all done.
func (p *part) layGuide(r ui.Rect) {
	const widest, rowHeight = 380, 20
	u, steps := p.UI, p.steps()
	if p.guided = !slices.ContainsFunc(steps, func(s step) bool { return !s.done }); p.guided {
		return
	}
	r = r.Bottom(float64(len(steps)+1)*(rowHeight+ui.Gap) - ui.Gap + 2*ui.Margin)
	room := u.Panel(r.Centred(min(r.W, widest), r.H))
	head := room.Top(rowHeight)
	p.guided = u.Button(head.Right(rowHeight), ui.Button{Icon: ui.Cross, Name: "Hide the first steps", Hint: []ui.Line{{Text: "Hide the first steps"}}}).Clicked
	u.Text(head.Right(120), "Click one to begin it", ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
	u.Text(head, "First steps", ui.Style{Color: ui.Gold})
	for _, s := range steps {
		row, style := room.Top(rowHeight), ui.Style{Size: ui.Small + 1}
		if u.Button(row, ui.Button{}).Clicked {
			s.begin()
		}
		mark := row.Left(rowHeight).Centred(13, 13)
		if s.done {
			style.Color = ui.Quiet
			u.Icon(mark, ui.Tick, ui.Good)
		} else {
			u.Outline(mark.Inset(1), ui.Margin, 1, ui.Quiet)
		}
		u.Text(row, s.text, style)
	}
}
