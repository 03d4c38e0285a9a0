package sandbox

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// openNations shows the dialog in which they are added, changed and set against each other.
func (e *Editor) openNations() {
	var list, relations ui.Scroll
	e.dialogs.Open(func(u *ui.Context) bool {
		room, closed := u.Dialog(720, 440, "Nations")
		foot := room.Bottom(ui.RowHeight + ui.Gap)
		closed = u.Button(foot.Right(buttonWidth), ui.Button{Label: "Done", On: true}).Clicked || closed
		e.layNationButtons(foot, &list)
		names := room.Left(2*buttonWidth + ui.Gap)
		u.Fill(names, ui.Gap, ui.Well)
		u.Rows(names.Inset(ui.Gap), &list, len(e.plan.nations), ui.RowHeight, func(i int, row ui.Rect) {
			if u.Button(row, ui.Button{On: i == e.nation}).Clicked {
				e.nation = i
			}
			u.Swatch(row.Left(row.H), opaque(e.plan.nations[i].color))
			u.Text(row, e.plan.nations[i].name, ui.Style{})
		})
		room.Left(ui.Margin)
		e.layNation(&room)
		e.layRelations(room, &relations)
		return closed
	})
}

func (e *Editor) layNationButtons(row ui.Rect, list *ui.Scroll) {
	add, remove := ui.Button{Label: "Add", Icon: ui.Plus}, ui.Button{Label: "Remove", Icon: ui.Minus}
	if len(e.plan.nations) == scenario.MaxNations {
		add.Locked = fmt.Sprintf("A battle has at most %d nations", scenario.MaxNations)
	} else if len(e.plan.nations) == 1 {
		remove.Locked = "A battle needs a nation"
	}
	if e.u.Button(row.Left(buttonWidth), add).Clicked {
		e.edit((*plan).addNation)
		e.nation = len(e.plan.nations) - 1
		list.Offset = float64(e.nation) * (ui.RowHeight + ui.Gap)
	}
	if !e.u.Button(row.Left(buttonWidth), remove).Clicked {
		return
	}
	act := func() {
		e.edit(func(p *plan) { p.removeNation(e.nation) })
		e.show(e.plan)
	}
	if has := e.plan.strengths()[e.nation]; has == (strength{}) {
		act()
	} else {
		e.dialogs.Open(menu.Confirm("Remove the nation?", fmt.Sprintf("%s has %s and %s, which would go with it.", e.plan.nations[e.nation].name,
			console.Counted(has.units, "unit", "units"), console.Counted(has.buildings, "building", "buildings")), "Remove", act))
	}
}

func (e *Editor) layNation(room *ui.Rect) {
	const columns, height = 16, 22
	u, n, palette := e.u, e.plan.nations[e.nation], builtIn().palette
	n.name = e.rename(room, "nation", n.name, func() (others []string) {
		for _, other := range e.plan.nations {
			others = append(others, other.name)
		}
		return slices.Delete(others, e.nation, e.nation+1)
	})
	colors := room.Top(2*height + ui.Gap)
	label := colors.Left(labelWidth)
	u.Text(label.Top(ui.RowHeight), "Colour", ui.Style{Color: ui.Quiet})
	for i, cell := range grid(&colors, len(palette), columns, height) {
		if u.Button(cell, ui.Button{Name: fmt.Sprint("Colour ", i+1), On: palette[i] == n.color}).Clicked {
			n.color = palette[i]
		}
		u.Fill(cell.Inset(3), 2, opaque(palette[i]))
	}
	leader := e.labelled(room, "Leader")
	u.Hint(leader, ui.Explained("It gathers, builds, trains and negotiates", "Give it a castle, deposits and a forest to grow from.")...)
	if u.Check(leader, "The computer leads it", &n.led); n != e.plan.nations[e.nation] {
		e.edit(func(p *plan) { p.nations[e.nation] = n })
	}
}

func (e *Editor) layRelations(room ui.Rect, scroll *ui.Scroll) {
	states := []scenario.Relation{scenario.War, scenario.Peace, scenario.Alliance, scenario.Undiscovered}
	u, nations := e.u, e.plan.nations
	if room.Top(0); len(nations) > 1 {
		e.heading(&room, "Towards the others, at the start")
	}
	u.Rows(room, scroll, len(nations)-1, ui.RowHeight, func(other int, row ui.Rect) {
		if other >= e.nation {
			other++
		}
		state := slices.Index(states, nations[e.nation].relations[other])
		if u.Choice(row.Right(270), &state, "War", "Peace", "Alliance", "Unmet") {
			e.edit(func(p *plan) { p.relate(e.nation, other, states[state]) })
		}
		u.Swatch(row.Left(row.H-ui.Margin), opaque(nations[other].color))
		u.Text(row, nations[other].name, ui.Style{})
	})
}
