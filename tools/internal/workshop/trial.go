package workshop

import (
	"fmt"

	"github.com/myriad-sim/myriad/tools/internal/hud/casting"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// layAim lets the player cast. Their first cast ends those that are watched.
func (w *Workshop) layAim() {
	s := w.stage
	s.Heed()
	if s.Selection.Count == 0 {
		return
	}
	if s.aim.From = s.Selection.Centre; w.u.Escaped() {
		s.aim.Cancel()
	}
	if order, done := s.aim.Follow(); done {
		s.cast(order)
		w.watching, w.Paused, w.notice = false, false, ui.Line{}
	}
	if len(s.Log) > 0 {
		w.notice, s.Log = ui.Line{Text: s.Log[len(s.Log)-1].Text, Color: ui.Gold}, nil
	}
	if w.u.OverWorld() {
		s.aim.Show()
	}
}

// layStageBar cuts the stage's controls off the foot of an area.
func (w *Workshop) layStageBar(area *ui.Rect) {
	u := w.u
	row := u.Panel(area.Bottom(ui.RowHeight + 2*ui.Margin))
	if u.Button(row.Right(60), ui.Button{Label: "Reset", Hint: []ui.Line{{Text: "Put the casters, the dummies and the camera back"}}}).Clicked {
		if w.askForStage(); w.stage != nil {
			w.stage.Pilot.Yield()
		}
	}
	w.Paused = w.Paused != w.button(row.Right(60), ui.Button{Label: "Pause", On: w.Paused}, prefs.Pause, "Hold the stage still. The wheel zooms, and a right drag turns it.")
	row.Right(ui.Margin)
	var counts []string
	for _, count := range crowds {
		counts = append(counts, fmt.Sprint(count))
	}
	if u.Choice(row.Right(float64(32*len(counts))), &w.crowd, counts...) {
		w.askForStage()
	}
	u.Text(row.Right(u.Width("Casters", 0)+1), "Casters", ui.Style{Color: ui.Quiet})
	u.Check(row.Left(min(140, row.W)), "Keep casting", &w.watching)

	text := "Setting the stage…"
	if w.restage.IsZero() && w.stage != nil {
		text = "Try it: " + instruction(w.stage.aim)
	}
	if w.stage != nil || !w.restage.IsZero() {
		above := *area
		u.Pill(above.Bottom(ui.RowHeight), area.W, text, ui.Style{Color: ui.Gold})
	}
}

func instruction(aim casting.Aim) string {
	if aim.Skills[0].RoundCaster() {
		return "Click anywhere."
	}
	return casting.Instruction(aim.Skills)
}
