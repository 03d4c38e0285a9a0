package workshop

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	leftIcon  ui.Icon = "M 15 4 L 17.5 6.5 L 12 12 L 17.5 17.5 L 15 20 L 7 12"
	rightIcon ui.Icon = "M 9 4 L 17 12 L 9 20 L 6.5 17.5 L 12 12 L 6.5 6.5"
	pinIcon   ui.Icon = "M 7 2 L 17 2 L 17 4.5 L 15 5.5 L 15.5 11 L 19 13.5 L 19 15.5 L 13 15.5 L 12 23 L 11 15.5 L 5 15.5 L 5 13.5 L 8.5 11 L 9 5.5 L 7 4.5"
	dieIcon   ui.Icon = "M 5 2 L 19 2 Q 22 2 22 5 L 22 19 Q 22 22 19 22 L 5 22 Q 2 22 2 19 L 2 5 Q 2 2 5 2 O 7.5 7.5 -2 O 16.5 7.5 -2 O 12 12 -2 O 7.5 16.5 -2 O 16.5 16.5 -2"
)

// mostSeed is the greatest whole number that TOML has.
const mostSeed = math.MaxInt64

func (w *Workshop) layPanel(room ui.Rect) {
	const labelWidth = 52
	u := w.u
	row := room.Top(ui.RowHeight)
	if u.Button(row.Right(104), ui.Button{Label: "Start screen", Hint: []ui.Line{{Text: "The skill stays here until you quit"}}}).Clicked {
		w.Leave()
	}
	u.Text(row, "Skill workshop", ui.Style{Size: ui.Large, Color: ui.Gold})
	room.Top(0)

	row = room.Top(ui.RowHeight)
	u.Text(row.Left(labelWidth), "Ranges", ui.Style{Color: ui.Quiet})
	w.layRanges(row)
	row = room.Top(ui.RowHeight)
	u.Text(row.Left(labelWidth), "Seed", ui.Style{Color: ui.Quiet})
	w.laySeed(row)
	room.Top(ui.Gap)

	w.layTabs(room.Top(ui.RowHeight))
	w.layPins(room.Bottom(ui.RowHeight))
	room.Top(0)
	w.layPage(room)
}

func (w *Workshop) layRanges(row ui.Rect) {
	u, d := w.u, w.draft
	if u.Button(row.Right(68), ui.Button{Label: "Open…", Hint: []ui.Line{{Text: "Take the ranges and skills of a scenario, or a skill that you have saved"}}}).Clicked {
		w.Dialogs.Open(w.chooser.Dialog(w.open))
	}
	var names []string
	for _, o := range d.source.origins {
		names = append(names, o.name)
	}
	w.layWords(row, "Ranges", names, slices.Index(names, d.name), ui.Ink, func(i int) {
		d := w.draft
		if d.name = names[i]; i >= d.source.ranges {
			d.seed = d.source.origins[i].seed
		}
		w.change(d)
	})
}

// open drops the pins, which would hide what the file has. Undo brings them back.
func (w *Workshop) open(path string) {
	source, err := Open(path)
	if err != nil {
		w.Dialogs.Open(menu.Alert("The file cannot be opened", err))
		return
	}
	w.change(draft{source: source, origin: source.origins[source.first]})
}

func (w *Workshop) laySeed(row ui.Rect) {
	d := w.draft
	if w.button(row.Right(120), ui.Button{Label: "Roll next", Icon: dieIcon, On: true}, prefs.NextSkill, "The skill of the next seed. What is pinned stays as it is.") {
		w.change(d.seeded((d.seed + 1) & mostSeed))
	}
	back := ui.Button{Name: "Roll back", Icon: leftIcon}
	if d.seed == 0 {
		back.Locked = "This is the first seed."
	}
	if w.button(row.Right(row.H), back, prefs.PreviousSkill, "The skill of the seed before.") {
		w.change(d.seeded(d.seed - 1))
	}
	shown := strconv.FormatUint(d.seed, 10)
	text, changed := w.typeable(row, "seed", shown, shown, ui.Style{})
	if seed, err := strconv.ParseUint(text, 10, 63); changed && err == nil {
		w.change(d.seeded(seed))
	} else if changed {
		w.notice = ui.Line{Text: fmt.Sprintf("A seed is a whole number from 0 to %d.", uint64(mostSeed)), Color: ui.Bad}
	}
}

func (w *Workshop) layTabs(row ui.Rect) {
	u := w.u
	for i, page := range pages {
		tab := row.Cell(i, len(pages), 1)
		if u.Button(tab, ui.Button{On: i == w.page, Hint: []ui.Line{{Text: page.hint}}}).Clicked {
			w.page, w.scroll = i, ui.Scroll{}
		}
		u.Text(tab, page.title, ui.Style{Size: ui.Small + 1, Align: ui.Centre})
		for _, pin := range w.draft.pins {
			if pin.Key != titleKey && pageOf(pin.Key) == i {
				u.Disc(ui.Point{X: tab.X + tab.W - 3, Y: tab.Y + 3}, 4, ui.Gold)
			}
		}
	}
}

func (w *Workshop) layPins(row ui.Rect) {
	u, undo, release, count := w.u, ui.Button{Label: "Undo"}, ui.Button{Label: "Release all"}, "What you edit is pinned"
	if len(w.history) == 0 {
		undo.Locked = "Nothing has been changed."
	}
	if pins := len(w.draft.pins); pins == 0 {
		release.Locked = "Nothing is pinned."
	} else {
		count = fmt.Sprint(pins, " pinned")
	}
	if w.button(row.Right(60), undo, prefs.UndoSkill, "Take back the last edit or roll.") {
		w.undo()
	}
	if u.Button(row.Right(92), release).Clicked {
		d := w.draft
		d.pins = nil
		w.change(d)
	}
	u.Icon(row.Left(16), pinIcon, ui.Quiet)
	u.Text(row, count, ui.Style{Size: ui.Small, Color: ui.Quiet})
}
