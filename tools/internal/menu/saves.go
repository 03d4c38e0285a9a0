package menu

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const binIcon ui.Icon = "M 9 3 L 15 3 L 15 5 L 20 5 L 20 7.5 L 4 7.5 L 4 5 L 9 5 M 6 9 L 18 9 L 17 21 L 7 21"

const slotHeight = 40

// rack is a list of the slots.
type rack struct {
	shelf  slots.Shelf
	slots  []slots.Slot
	chosen int // -1 for none
	scroll ui.Scroll
	fault  string
	asking Stack
}

func newRack(shelf slots.Shelf) *rack {
	r := &rack{shelf: shelf}
	r.read(nil)
	return r
}

func (r *rack) read(failure error) {
	var err error
	r.slots, err = r.shelf.List()
	r.chosen, r.fault = min(0, len(r.slots)-1), ""
	for _, err := range []error{err, failure} {
		if err != nil {
			r.fault = Account(err)
		}
	}
}

// lay reports whether one was chosen, and whether by a double click.
func (r *rack) lay(u *ui.Context, room ui.Rect) (chosen, doubled bool) {
	remark(u, &room, r.fault, ui.Style{Color: ui.Bad})
	if room = well(u, room); len(r.slots) == 0 {
		vacant(u, room, "No game has been saved yet.")
		return false, false
	}
	if step := arrows(u); step != 0 {
		r.chosen, chosen = min(max(r.chosen+step, 0), len(r.slots)-1), true
		reveal(&r.scroll, r.chosen, slotHeight, room)
	}
	u.Rows(room, &r.scroll, len(r.slots), slotHeight, func(i int, row ui.Rect) {
		slot := r.slots[i]
		bin := ui.Button{Icon: binIcon, Name: "Delete " + slot.Name, Hint: []ui.Line{{Text: "Delete"}}}
		if u.Button(row.Right(ui.RowHeight).Centred(ui.RowHeight, ui.RowHeight), bin).Clicked {
			r.asking.Open(Confirm("Delete the saved game?", fmt.Sprintf("“%s” will be gone for good.", slot.Name), "Delete", func() { r.read(slot.Delete()) }))
		}
		if listed(u, row, i == r.chosen).Clicked {
			r.chosen, chosen, doubled = i, true, u.Doubled() && i == r.chosen
		}
		captioned(u, row, slot.Name, describe(slot))
	})
	return chosen, doubled
}

// reveal scrolls as little as shows one of a list's rows.
func reveal(s *ui.Scroll, row int, height float64, room ui.Rect) {
	top := float64(row) * (height + ui.Gap)
	s.Offset = min(max(s.Offset, top+height-room.H), top)
}

// captioned sets a row's title over a smaller line.
func captioned(u *ui.Context, row ui.Rect, title, caption string) {
	row = row.Pad(ui.Margin, 3)
	u.Text(row.Top(row.H/2-1), title, ui.Style{})
	if lines := u.Wrap(caption, row.W-ui.Small, ui.Small); len(lines) > 1 { // the briefing has the rest
		caption = strings.TrimRight(lines[0], " ,;·") + "…"
	}
	u.Text(row, caption, ui.Style{Size: ui.Small, Color: ui.Quiet})
}

func describe(slot slots.Slot) string {
	if slot.Scenario == "" {
		return when(slot.Saved)
	}
	text := lettering.Name(slot.Scenario) + " at " + clock(slot.Tick) + " · " + when(slot.Saved)
	if slot.Nation != "" {
		text += " · " + lettering.Name(slot.Nation)
	}
	return text
}

// Save asks for a slot's name, and whether to replace one that has it.
func Save(shelf slots.Shelf, suggestion string, save func(name string)) Dialog {
	r, field := newRack(shelf), &ui.Field{}
	focused, saved := false, false
	return func(u *ui.Context) bool {
		if len(r.asking) > 0 {
			r.asking.Lay(u)
			return saved
		}
		room, closed := u.Dialog(560, 440, "Save the game")
		foot, row := room.Bottom(buttonHeight), room.Bottom(ui.RowHeight)
		if u.Text(row.Left(48), "Name", ui.Style{}); !focused {
			u.Focus(field)
		}
		focused, closed = true, u.Click(foot.Right(buttonWidth), "Cancel") || closed
		accepted := u.Field(row, field, suggestion)
		accepted = primary(u, foot.Right(buttonWidth), "Save", "") || accepted
		name := cmp.Or(strings.TrimSpace(field.Text), suggestion)
		r.mark(name)
		if chosen, doubled := r.lay(u, room); chosen {
			name, field.Text, accepted = r.slots[r.chosen].Name, r.slots[r.chosen].Name, doubled
		}
		if !accepted {
			return closed
		}
		if err := slots.CheckName(name); err != nil {
			r.fault, focused = "It cannot be saved so: "+err.Error()+".", false
			return false
		}
		write := func() { saved = true; save(name) }
		if older, exists := shelf.Find(name); exists {
			r.asking.Open(Confirm("Replace the saved game?", fmt.Sprintf("“%s” exists already:\n%s", name, describe(older)), "Replace", write))
		} else {
			write()
		}
		return saved
	}
}

// mark chooses the slot of a name, or none.
func (r *rack) mark(name string) {
	r.chosen = -1
	for i, slot := range r.slots {
		if slot.Name == name {
			r.chosen = i
		}
	}
}

// Load asks for a slot, or for any file. It stays open, in case that cannot be read.
func Load(shelf slots.Shelf, load func(path string)) Dialog {
	r := newRack(shelf)
	files := &Chooser{Title: "Open a file", Endings: battleEndings}
	return func(u *ui.Context) bool {
		if len(r.asking) > 0 {
			r.asking.Lay(u)
			return false
		}
		room, closed := u.Dialog(560, 440, "Load a game")
		foot, locked := room.Bottom(buttonHeight), ""
		if closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed; r.chosen < 0 {
			locked = "No game has been saved yet"
		}
		accepted := primary(u, foot.Right(buttonWidth), "Load", locked)
		if u.Click(foot.Left(buttonWidth), "Open a file…") {
			r.asking.Open(files.Dialog(load))
		}
		if _, doubled := r.lay(u, room); accepted || doubled {
			load(r.slots[r.chosen].Path)
		}
		return closed
	}
}

var battleEndings = []string{".toml", ".save", ".replay"}
