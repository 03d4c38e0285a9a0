package realm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// known returns the nations that the player may be told of, less wizards.
func (p *part) known() (nations []scenario.NationID) {
	for i := range p.standings {
		if id := scenario.NationID(i); p.Knows(id) {
			nations = append(nations, id)
		}
	}
	return nations
}

// layStrengths gives each side's living units, for as many as fit.
func (p *part) layStrengths(r ui.Rect) {
	u, nations := p.UI, p.known()
	r.Left(0)
	for i, id := range nations {
		name, alive := lettering.Name(p.nameOf(id)), console.Count(p.standings[id].Soldiers+p.standings[id].Workers)
		// Every digit is as wide, so the row does not jitter.
		nameWidth, countWidth, more := u.Width(name, 0)+1, u.Width(alive, 0)+3*ui.Gap, fmt.Sprintf("and %d more", len(nations)-i)
		if spare := r.W - 14 - nameWidth - countWidth - 3*ui.Gap; spare < 0 || i+1 < len(nations) && spare < u.Width(more, 0) {
			u.Text(r, more, ui.Style{Color: ui.Quiet})
			return
		}
		u.Swatch(r.Left(14), p.ColorOf(id))
		u.Text(r.Left(nameWidth), name, ui.Style{Color: ui.Quiet})
		u.Text(r.Left(countWidth), alive, ui.Style{})
	}
}

type column struct {
	heading string
	cell    func(*standing.Nation) string
}

// columns has the stocks only for one who watches, since a nation does not know another's.
func (p *part) columns() (all []column) {
	count := func(heading string, of func(*standing.Nation) int) {
		all = append(all, column{heading, func(n *standing.Nation) string { return console.Count(of(n)) }})
	}
	economy := p.Scenario().Economy != nil
	if economy {
		all = append(all, column{"Score", func(n *standing.Nation) string { return console.Tenths(float64(n.Score) / 1000) }})
	}
	if count("Soldiers", func(n *standing.Nation) int { return n.Soldiers }); economy {
		count("Workers", func(n *standing.Nation) int { return n.Workers })
	}
	if economy || slices.ContainsFunc(p.standings, func(n standing.Nation) bool { return n.Buildings > 0 }) {
		count("Buildings", func(n *standing.Nation) int { return n.Buildings })
	}
	count("Kills", func(n *standing.Nation) int { return n.Kills })
	count("Dead", func(n *standing.Nation) int { return n.Dead })
	for good, resource := range standing.Resources(p.Scenario()) {
		if !p.Playing() {
			count(resource.Name, func(n *standing.Nation) int { return int(n.Stock[good] / scenario.Whole) })
		}
	}
	return all
}

func (p *part) layScores(within ui.Rect) {
	const nameWidth, cellWidth, frame = 150, 72, 104
	u, nations, columns := p.UI, p.known(), p.columns()
	slices.SortStableFunc(nations, func(a, b scenario.NationID) int {
		return cmp.Or(cmp.Compare(p.standings[b].Score, p.standings[a].Score), p.standings[b].Kills-p.standings[a].Kills)
	})
	columns = columns[:min(len(columns), max(int((within.W-nameWidth-40)/(cellWidth+ui.Gap)), 1))]
	room := p.window(nameWidth+40+float64(len(columns))*(cellWidth+ui.Gap), frame+float64(len(nations))*(ui.RowHeight+ui.Gap), "Scores")
	cells := func(row ui.Rect, style ui.Style, text func(column) string) {
		row.Left(nameWidth)
		style.Align = ui.ToRight
		for _, c := range columns {
			u.Text(row.Left(cellWidth), text(c), style)
		}
	}
	cells(room.Top(18), ui.Style{Size: ui.Small, Color: ui.Quiet}, func(c column) string { return c.heading })
	u.Text(room.Bottom(18), p.unmet(), ui.Style{Size: ui.Small, Color: ui.Quiet})
	u.Rows(room, &p.scores, len(nations), ui.RowHeight, func(i int, row ui.Rect) {
		id, style := nations[i], ui.Style{}
		if u.Fill(row, 4, ui.Faded(ui.Rim, 0.25)); p.Playing() && id == p.Nation {
			style.Color = ui.Gold
		}
		p.layNation(ui.Rect{X: row.X + ui.Gap, Y: row.Y, W: nameWidth - ui.Gap, H: row.H}, id, style)
		cells(row, style, func(c column) string { return c.cell(&p.standings[id]) })
	})
}

func (p *part) unmet() string {
	if unmet := len(p.standings) - len(p.known()); unmet > 0 {
		return console.Counted(unmet, "nation is", "nations are") + " yet to be discovered."
	}
	return ""
}
