package menu

import (
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Item is one of a menu's buttons.
type Item struct {
	ui.Button
	Act func()
}

// Menu is a column of buttons, which the arrows and Enter work too. It stays open under what they open.
func Menu(title string, items func() []Item, dismissed func() bool) Dialog {
	marked := 0
	return func(u *ui.Context) bool {
		all := items()
		room, closed := u.Dialog(300, frameHeight+float64(len(all))*(buttonHeight+ui.Gap), title)
		marked = (marked + arrows(u) + len(all)) % len(all)
		for i, item := range all {
			item.On = i == marked
			if u.Button(room.Cell(i, 1, len(all)), item.Button).Clicked || item.On && item.Locked == "" && struck(u, window.Enter) {
				marked = i
				item.Act()
			}
		}
		return closed || dismissed()
	}
}
