package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// keyPage is the options' list of bindings.
type keyPage struct {
	rows   []keyRow
	scroll ui.Scroll
}

// keyRow is a chapter's heading, or else a binding.
type keyRow struct {
	heading string
	prefs.Binding
}

func (o *options) layKeys(u *ui.Context, room, foot ui.Rect) {
	if o.keys.rows == nil {
		for _, chapter := range prefs.Manual {
			for i, b := range chapter.Bindings {
				if i == 0 {
					o.keys.rows = append(o.keys.rows, keyRow{heading: chapter.Title})
				}
				o.keys.rows = append(o.keys.rows, keyRow{Binding: b})
			}
		}
	}
	reset := ui.Button{Label: "Reset all keys"}
	if len(o.file.Keys) == 0 {
		reset.Locked = "None has been changed"
	}
	if u.Button(foot.Left(buttonWidth+40), reset).Clicked {
		o.asking.Open(Confirm("Reset all keys?", "Every action gets the keys that it came with.", "Reset", func() {
			o.file.Keys = nil
			o.keep("")
		}))
	}
	u.Text(foot, "Click a key to change it.", ui.Style{Color: ui.Quiet, Align: ui.Centre})
	u.Rows(well(u, room), &o.keys.scroll, len(o.keys.rows), ui.RowHeight-2, func(i int, r ui.Rect) {
		if row := o.keys.rows[i]; row.heading != "" {
			u.Text(r.Pad(ui.Gap, 0), row.heading, ui.Style{Color: ui.Gold})
		} else {
			o.layBinding(u, r, row.Binding)
		}
	})
}

func (o *options) layBinding(u *ui.Context, r ui.Rect, b prefs.Binding) {
	const places = 2
	keys, cells := o.file.KeysOf(b.Action), r.Right(places*110)
	for place := range places {
		button := ui.Button{Name: fmt.Sprintf("Key %d of %s", place+1, b.Title)}
		if place < len(keys) {
			button.Label, button.On = keys[place].Label(), !slices.Contains(b.Keys, keys[place])
		}
		if u.Button(cells.Cell(place, places, 1), button).Clicked {
			o.asking.Open(o.capture(b, place))
		}
	}
	r.Left(ui.Margin)
	if u.Text(r, b.Title, ui.Style{}); len(keys) == 0 {
		u.Text(r, "no key", ui.Style{Size: ui.Small, Color: ui.Bad, Align: ui.ToRight})
	}
}

// capture waits for the key of one of an action's places.
func (o *options) capture(b prefs.Binding, place int) Dialog {
	const prompt = "Press the new key, with any of Ctrl, Alt and Shift."
	text := prompt
	return func(u *ui.Context) bool {
		foot, closed := statement(u, b.Title, text, ui.Style{})
		closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed
		if place < len(o.file.KeysOf(b.Action)) && u.Click(foot.Right(buttonWidth), "No key") {
			o.file.Unbind(b, place)
			o.keep("")
			return true
		}
		e, ok := u.Key()
		chord := prefs.ChordOf(e)
		if !ok || chord == "" || e.Repeat {
			return closed
		}
		u.Take()
		losers, err := o.file.Bind(b, place, chord)
		if err != nil {
			text = prompt + "\nNot " + chord.Label() + ", since " + err.Error() + "."
			return false
		}
		var news []string
		for _, loser := range losers {
			news = append(news, fmt.Sprintf("%s is no longer a key of “%s”.", chord.Label(), loser.Title))
		}
		o.keep(strings.Join(news, " "))
		return true
	}
}
