package sandbox

import (
	"math"
	"path/filepath"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// openSettings shows the dialog of the map and the rules.
func (e *Editor) openSettings() {
	e.dialogs.Open(func(u *ui.Context) bool {
		room, closed := u.Dialog(720, 476, "Map and rules")
		foot := room.Bottom(ui.RowHeight + ui.Gap)
		closed = u.Button(foot.Right(buttonWidth), ui.Button{Label: "Done", On: true}).Clicked || closed
		left := room.Left(room.W / 2)
		room.Left(2 * ui.Margin)
		e.layGround(&left)
		e.layRules(&room)
		return closed
	})
}

func (e *Editor) layGround(room *ui.Rect) {
	g := e.plan.ground
	sides := scale{least: 10, most: navmesh.MaxSide.Metres()}
	e.heading(room, "Ground")
	if e.chooseFile(room, "Map file", &g.file, "A Moving AI map", func(g *ground, path string) { g.file = path }, ".map"); g.file == "" {
		e.length(room, "Width", &g.size.X, sides)
		e.length(room, "Length", &g.size.Y, sides)
	} else {
		e.u.Text(e.labelled(room, "Size"), g.size.X.String()+" × "+g.size.Y.String()+" m", ui.Style{})
	}
	e.length(room, "Cell", &g.cell, scale{least: navmesh.MinCell.Metres(), most: navmesh.MaxCell.Metres(), step: 0.5})
	e.layHills(room, &g)
	if g != e.plan.ground {
		e.setGround(g)
	}
}

func (e *Editor) chooseFile(room *ui.Rect, label string, path *string, what string, use func(*ground, string), endings ...string) {
	row, name := e.labelled(room, label), "Choose a "+folded(label)+"…"
	if *path != "" {
		name = filepath.Base(*path)
		if e.u.Button(row.Right(row.H), ui.Button{Icon: ui.Cross, Name: "No " + folded(label), Hint: []ui.Line{{Text: "Do without it"}}}).Clicked {
			*path = ""
		}
	}
	if e.u.Button(row, ui.Button{Label: name, Hint: []ui.Line{{Text: what}}}).Clicked {
		c := &menu.Chooser{Title: what, Endings: endings, Folder: e.home.folder}
		e.dialogs.Open(c.Dialog(func(path string) {
			g := e.plan.ground
			use(&g, path)
			e.setGround(g)
		}))
	}
}

// setGround leaves all that is on the map where it is, even if that is now beyond the edge.
func (e *Editor) setGround(g ground) {
	if g.heightmap == "" {
		g = ground{size: g.size, cell: g.cell, file: g.file, landscape: g.landscape}
	}
	if !g.hasSea {
		g.seaLevel = 0
	}
	if err := g.load(); err != nil {
		e.notify(notice{title: "That ground cannot be used", remarks: remarksOf(causesOf(err)...)})
		return
	}
	e.view.moved = e.view.moved && g.size == e.plan.ground.size
	e.edit(func(p *plan) { p.ground = g })
	for i := range e.plan.things {
		if !e.plan.bounds().has(e.plan.things[i].anchorage().high) {
			e.refuse("Some things are now off the map. Move them back or delete them.")
		}
	}
}

func (e *Editor) layRules(room *ui.Rect) {
	const minute = 60 * scenario.TicksPerSecond
	u, p, quiet := e.u, *e.plan, ui.Style{Size: ui.Small, Color: ui.Quiet}
	e.heading(room, "Battle")
	if text, changed := e.typed(e.labelled(room, "Seed"), "Seed", strconv.FormatUint(p.seed, 10)); changed {
		if seed, err := strconv.ParseUint(text, 10, 63); err == nil {
			p.seed = seed
		} else {
			e.refuse("The seed must be a whole number from 0 to %d.", math.MaxInt64)
		}
	}
	if minutes := float64(p.ticks) / minute; e.number(room, "Minutes", &minutes, scale{least: 0.1, most: scenario.MaxTicks / minute}) {
		p.ticks = scenario.Tick(math.Round(minutes * minute))
	}
	u.Paragraph(room, "The same seed gives the same battle. It ends when one side is left, or when its time is up.", quiet)
	room.Top(0)
	e.heading(room, "What nations may do")
	u.Check(room.Top(ui.RowHeight), "Gather, build and train", &p.economy)
	u.Check(room.Top(ui.RowHeight), "Declare war and make alliances", &p.diplomacy)
	u.Paragraph(room, "A deposit or a forest switches on the first by itself, and a computer leader both.", quiet)
	if old := e.plan; p.seed != old.seed || p.ticks != old.ticks || p.economy != old.economy || p.diplomacy != old.diplomacy {
		e.edit(func(next *plan) { *next = *p.clone() })
	}
}
