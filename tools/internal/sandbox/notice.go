package sandbox

import (
	"fmt"

	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const buttonWidth = 110

// notice is a dialog with a list of remarks, and the choices that it offers beside closing it.
type notice struct {
	title, text string
	remarks     []remark
	choices     []choice
	closed      func() // may be nil
}

type choice struct {
	label string
	do    func()
}

func (e *Editor) notify(n notice) {
	const width, frame, narrowest, mostRemarks = 560, 100, 440, 50
	if more := len(n.remarks) - mostRemarks; more > 0 {
		n.remarks = append(n.remarks[:mostRemarks], remark{text: fmt.Sprintf("And %d more.", more)})
	}
	var list column
	height := 0.0
	for _, r := range append(remarksOf(n.text), n.remarks...) {
		if r.text != "" {
			height += float64(len(e.u.Wrap(r.text, narrowest, 0)))*ui.Style{}.LineHeight() + 2*ui.Gap
		}
	}
	e.dialogs.Open(func(u *ui.Context) bool {
		room, closed := u.Dialog(width, height+frame, n.title)
		foot, dismiss := room.Bottom(ui.RowHeight+ui.Gap), "OK"
		room.Bottom(ui.Gap)
		list.lay(u, room, func(room *ui.Rect) {
			if n.text != "" {
				u.Paragraph(room, n.text, ui.Style{})
			}
			for _, r := range n.remarks {
				closed = e.layRemark(room, r) || closed
			}
		})
		if n.choices != nil {
			dismiss = "Cancel"
		}
		closed = u.Click(foot.Right(buttonWidth), dismiss) || closed
		for i := len(n.choices) - 1; i >= 0; i-- {
			if u.Button(foot.Right(buttonWidth), ui.Button{Label: n.choices[i].label, On: i == 0}).Clicked {
				n.choices[i].do()
				closed = true
			}
		}
		if closed && n.closed != nil {
			n.closed()
		}
		return closed
	})
}

// layRemark reports whether the player has asked to see the thing that it is about.
func (e *Editor) layRemark(room *ui.Rect, r remark) (shown bool) {
	u, row := e.u, *room
	u.Disc(ui.Point{X: row.Left(ui.Margin).X + 3, Y: row.Y + ui.Style{}.LineHeight()/2}, 2.5, ui.Bad)
	if r.thing != nil {
		button := row.Right(64)
		shown = u.Click(button.Top(ui.RowHeight-ui.Gap), "Show")
	}
	u.Paragraph(&row, r.text, ui.Style{Color: ui.Quiet})
	room.Top(row.Y - room.Y)
	for i := 0; shown && i < len(e.plan.things); i++ {
		if &e.plan.things[i] == r.thing {
			e.take(e.tools[0])
			e.selected, e.view.centre, e.view.moved = []int{i}, r.thing.middle(), true
		}
	}
	return shown
}
