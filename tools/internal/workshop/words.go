package workshop

import (
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// layWords shows a choice among a few as buttons, and one among more between arrows that step through them.
func (w *Workshop) layWords(row ui.Rect, label string, words []string, at int, ink color.NRGBA, choose func(int)) {
	u, cell := w.u, row.Cell(0, len(words), 1)
	if !slices.ContainsFunc(words, func(word string) bool { return u.Width(icons.Title(word), 0)+ui.Gap > cell.W }) {
		for i, word := range words {
			if u.Button(row.Cell(i, len(words), 1), ui.Button{Label: icons.Title(word), On: i == at}).Clicked {
				choose(i)
			}
		}
		return
	}
	if u.Button(row.Left(row.H), ui.Button{Icon: leftIcon, Name: "Previous " + label}).Clicked {
		choose((at + len(words) - 1) % len(words))
	}
	if u.Button(row.Right(row.H), ui.Button{Icon: rightIcon, Name: "Next " + label}).Clicked {
		choose((at + 1) % len(words))
	}
	if u.Button(row, ui.Button{Name: "List " + label}).Clicked {
		w.Dialogs.Open(listOf(label, words, at, choose))
	}
	u.Text(row, icons.Title(words[at]), ui.Style{Color: ink, Align: ui.Centre})
}

// listOf offers all of the words at once.
func listOf(title string, words []string, at int, choose func(int)) menu.Dialog {
	const columnWidth, mostInColumn, mostColumns, frameHeight = 136, 8, 5, 52
	var scroll ui.Scroll
	columns := min(max((len(words)+mostInColumn-1)/mostInColumn, 2), mostColumns)
	rows := (len(words) + columns - 1) / columns
	return func(u *ui.Context) bool {
		room, done := u.Dialog(float64(columns*columnWidth), frameHeight+float64(rows*(ui.RowHeight+ui.Gap)), title)
		u.Rows(room, &scroll, rows, ui.RowHeight, func(row int, r ui.Rect) {
			for i := row * columns; i < min((row+1)*columns, len(words)); i++ {
				if u.Button(r.Cell(i%columns, columns, 1), ui.Button{Label: icons.Title(words[i]), On: i == at}).Clicked {
					choose(i)
					done = true
				}
			}
		})
		return done
	}
}
