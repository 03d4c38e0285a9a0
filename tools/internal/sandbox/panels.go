package sandbox

import (
	"fmt"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	barHeight   = ui.RowHeight + 2*ui.Margin + 2
	sideWidth   = 264
	footHeight  = 42
	roomySide   = 600 // the height from which the totals fit under the tools
	totalHeight = 20
)

func (e *Editor) keyHint(text string, a prefs.Action) []ui.Line {
	return []ui.Line{{Text: e.prefs.WithKey(text, a)}}
}

func (e *Editor) layBar(r ui.Rect) {
	u, room := e.u, e.u.Panel(r)
	button := func(b ui.Button, do func()) {
		width := u.Width(b.Label, 0) + 2*ui.Margin
		if b.Icon != "" {
			width += 20
		}
		if u.Button(room.Left(width), b).Clicked {
			do()
		}
	}
	lockedIf := func(plans []*plan, why string) string {
		if len(plans) > 0 {
			return ""
		}
		return why
	}
	button(ui.Button{Label: "Back", Icon: backIcon, Hint: []ui.Line{{Text: "Leave the sandbox (Esc)"}}}, func() { e.Settle(e.Leave) })
	room.Left(ui.Gap)
	button(ui.Button{Label: "New", Hint: e.keyHint("Start on an empty map", prefs.NewPlan)}, e.startAfresh)
	button(ui.Button{Label: "Open", Hint: e.keyHint("Open a scenario file", prefs.OpenPlan)}, e.chooseScenario)
	button(ui.Button{Label: "Save", Hint: e.keyHint("Save it as a scenario file", prefs.SavePlan)}, func() { e.save(nil) })
	button(ui.Button{Label: "Save as", Hint: e.keyHint("Save it under another name", prefs.SavePlanAs)}, func() { e.saveAs(nil) })
	room.Left(ui.Gap)
	button(ui.Button{Name: "Undo", Icon: undoIcon, Hint: e.keyHint("Undo", prefs.Undo), Locked: lockedIf(e.past, "There is nothing to undo")}, e.undo)
	button(ui.Button{Name: "Redo", Icon: redoIcon, Hint: e.keyHint("Redo", prefs.Redo), Locked: lockedIf(e.future, "Nothing has been undone")}, e.redo)
	room.Left(ui.Gap)
	button(ui.Button{Label: "Map and rules", Hint: []ui.Line{{Text: "The ground, the seed and the battle's length"}}}, e.openSettings)
	button(ui.Button{Label: "Nations", Hint: []ui.Line{{Text: "Names, colours, leaders, and who is at war"}}}, e.openNations)
	if u.Button(room.Right(96), ui.Button{Label: "Run", Icon: playIcon, On: true, Hint: e.keyHint("Fight the battle, and then come back here", prefs.RunPlan)}).Clicked {
		e.run()
	}
	u.Text(room.Pad(ui.Gap, 0), e.caption(), ui.Style{Color: ui.Quiet, Align: ui.Centre})
}

func (e *Editor) laySide(r ui.Rect) {
	const columns, height = 4, 48
	u, room := e.u, e.u.Panel(r)
	for i, cell := range grid(&room, len(e.tools), columns, height) {
		t := e.tools[i]
		b := ui.Button{Label: t.name, Icon: t.icon, Key: e.prefs.Label(t.action), On: t == e.tool, Hint: ui.Explained(t.name, t.hint)}
		if u.Button(cell, b).Clicked {
			e.take(t)
		}
	}
	room.Top(0)
	u.Fill(room.Top(1), 0, ui.Rim)
	room.Top(0)
	e.side.lay(u, room, e.layInspector)
}

// layFoot says what the mouse does, and where it is.
func (e *Editor) layFoot(r ui.Rect) {
	u := e.u
	u.Panel(r)
	room, line := r.Pad(ui.Margin, ui.Gap), ui.Style{Size: ui.Small}
	first, second := e.tool.hint, "Right drag pans, the wheel zooms, and "+e.prefs.Label(prefs.BackToCamera)+" shows the whole map."
	switch {
	case e.picking != nil && *e.picking == attackArmy:
		first, line.Color = "Click the army or the building to attack. Esc cancels.", ui.Gold
	case e.picking != nil:
		first, line.Color = "Click where they are to go. Esc cancels.", ui.Gold
	case e.hasArmies():
		second = "Right-click a place or an enemy to send the selected army there."
	}
	if u.Width(first, ui.Normal) < room.W {
		line.Size = ui.Normal
	}
	u.Text(room.Cell(0, 1, 2), first, line)
	row, quiet := room.Cell(1, 1, 2), ui.Style{Size: ui.Small, Color: ui.Quiet}
	if at := e.view.ground(u.Cursor); u.OverWorld() && e.plan.bounds().has(at) {
		u.Text(row.Right(110), fmt.Sprintf("%.0f, %.0f m", at[0], at[1]), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
	}
	u.Text(row, second, quiet)
}

func (e *Editor) totalsHeight() float64 {
	const mostRows = 4.5 // so that more show that they are there
	return min(float64(len(e.plan.nations)), mostRows)*(totalHeight+ui.Gap) + ui.Gap
}

// layTotals lists what each nation has. A click on one paints for it.
func (e *Editor) layTotals(r ui.Rect) {
	u, nations, strengths := e.u, e.plan.nations, e.plan.strengths()
	u.Panel(r)
	u.Rows(r.Inset(ui.Gap), &e.totals, len(nations), totalHeight, func(i int, row ui.Rect) {
		if u.Sense(row).Clicked {
			e.nation = i
		}
		if i == e.nation {
			u.Fill(row, ui.Gap, ui.Faded(ui.Gold, 0.16))
		}
		total := console.Counted(strengths[i].units, "unit", "units")
		if strengths[i].buildings > 0 {
			total += ", " + console.Counted(strengths[i].buildings, "building", "buildings")
		}
		u.Swatch(row.Left(row.H), opaque(nations[i].color))
		u.Text(row.Right(u.Width(total, ui.Small)+ui.Gap), total, ui.Style{Size: ui.Small, Color: ui.Quiet})
		u.Text(row, nations[i].name, ui.Style{})
	})
}

// layMessage shows the latest for a while, or else greets one who has yet to change the example.
func (e *Editor) layMessage(area ui.Rect) {
	u, message := e.u, e.message
	switch {
	case u.Now.Before(e.messageEnds):
		u.WakeAt(e.messageEnds)
	case e.plan == e.example && len(e.dialogs) == 0:
		message = ui.Line{Text: "Here is a battle to begin with. Press Run to watch it, or paint more armies first.", Color: ui.Gold}
	default:
		return
	}
	style, width := ui.Style{Color: message.Color, Align: ui.Centre}, min(u.Width(message.Text, 0)+1, area.W-8*ui.Margin)
	area.Bottom(ui.RowHeight)
	r := area.Bottom(float64(len(u.Wrap(message.Text, width, 0)))*style.LineHeight() + 2*ui.Margin)
	r = r.Centred(width+4*ui.Margin, r.H)
	u.Fill(r, ui.Margin, ui.Well)
	u.Outline(r, ui.Margin, 1, ui.Faded(message.Color, 0.6))
	r = r.Centred(width, r.H-2*ui.Margin)
	u.Paragraph(&r, message.Text, style)
}
