package menu

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Side is the nation that a player commands. The zero value only watches.
type Side struct {
	Nation  scenario.NationID
	Playing bool
}

// SideNamed returns that of the nation with exactly that name, or else the one that watches.
func SideNamed(s *scenario.Scenario, name string) Side {
	for id, nation := range standing.Nations(s) {
		if nation.Name == name {
			return Side{scenario.NationID(id), true}
		}
	}
	return Side{}
}

func colorOf(nation scenario.Nation) color.NRGBA { return color.NRGBA(lettering.ColorOf(nation)) }

// sides is a grid of a scenario's nations, and of watching.
type sides struct {
	scenario *scenario.Scenario
	chosen   Side
	scroll   ui.Scroll
}

func (s *sides) shape(width float64) (count, columns, rows int) {
	const narrowest = 110
	count = len(standing.Nations(s.scenario)) + 1
	rows = int(math.Ceil(float64(count) / max(math.Floor(width/narrowest), 1)))
	return count, (count + rows - 1) / rows, rows
}

// height returns what it needs to show so many rows at most.
func (s *sides) height(width float64, mostRows int) float64 {
	_, _, rows := s.shape(width)
	return float64(min(rows, mostRows))*(buttonHeight+ui.Gap) - ui.Gap
}

// lay reports whether one was clicked.
func (s *sides) lay(u *ui.Context, r ui.Rect) (clicked bool) {
	count, columns, rows := s.shape(r.W)
	u.Rows(r, &s.scroll, rows, buttonHeight, func(row int, strip ui.Rect) {
		for i := row * columns; i < min((row+1)*columns, count); i++ {
			side, cell := Side{scenario.NationID(i), true}, strip.Cell(i%columns, columns, 1)
			if i == count-1 {
				side = Side{}
			}
			if s.button(u, cell, side) {
				s.chosen, clicked = side, true
			}
		}
	})
	return clicked
}

func (s *sides) button(u *ui.Context, cell ui.Rect, side Side) bool {
	if !side.Playing {
		return u.Button(cell, ui.Button{Label: "Only watch", On: side == s.chosen, Hint: []ui.Line{{Text: "Command no nation"}}}).Clicked
	}
	nation := s.scenario.Nations[side.Nation]
	b := ui.Button{On: side == s.chosen, Hint: []ui.Line{{Text: "Command " + nation.Name}}}
	if nation.Led {
		b.Hint = append(b.Hint, ui.Line{Text: "You take the place of its computer leader.", Color: ui.Quiet})
	}
	clicked := u.Button(cell, b).Clicked
	name(u, cell.Pad(ui.Gap, 0), nation)
	return clicked
}

// name sets a nation's, after its colour.
func name(u *ui.Context, r ui.Rect, nation scenario.Nation) {
	u.Swatch(r.Left(18), colorOf(nation))
	u.Text(r, nation.Name, ui.Style{})
}

// ChooseSide asks which nation the player is to command from now on.
func ChooseSide(s *scenario.Scenario, now Side, take func(Side)) Dialog {
	const width, mostRows = 520, 8
	grid := &sides{scenario: s, chosen: now}
	return func(u *ui.Context) bool {
		style := ui.Style{Color: ui.Quiet}
		room, closed := u.Dialog(width, frameHeight+2*style.LineHeight()+2*ui.Gap+grid.height(width-frameWidth, mostRows), "Take command")
		u.Paragraph(&room, "Click the nation that you want to command.\nOne that you give up goes back to its computer leader, if it had one.", style)
		if grid.lay(u, room) {
			take(grid.chosen)
			return true
		}
		return closed
	}
}
