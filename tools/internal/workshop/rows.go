package workshop

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const labelWidth, valueWidth = 96, 76

// layPage keeps the rows that do not matter, dimmed, or a slider would move from under the hand that drags it.
func (w *Workshop) layPage(room ui.Rect) {
	var rows []scenario.SkillParameter
	for _, p := range w.params {
		if pageOf(p.Key) != w.page {
			continue
		}
		if isAmount(p) && !slices.ContainsFunc(rows, isAmount) {
			rows = append(rows, scenario.SkillParameter{Key: statsKey, Text: w.statsWith(""), Matters: true})
		}
		rows = append(rows, p)
	}
	slid := false
	w.u.Rows(room, &w.scroll, len(rows), ui.RowHeight-2, func(i int, row ui.Rect) { slid = w.layRow(row, rows[i]) || slid })
	w.sliding = w.sliding && slid
}

func isAmount(p scenario.SkillParameter) bool { return strings.HasPrefix(p.Key, amountPrefix) }

func (w *Workshop) pin(key, value string) { w.change(w.draft.pinning(key, value)) }

// layRow reports whether its slider is held.
func (w *Workshop) layRow(row ui.Rect, p scenario.SkillParameter) (slid bool) {
	u, ink, label := w.u, ui.Ink, labelOf(p.Key)
	hint := []ui.Line{{Text: p.Key + " = " + p.Text}}
	if meaning := meaningOf(p.Key); meaning != "" {
		hint = append(hint, ui.Line{Text: meaning, Color: ui.Quiet})
	}
	if w.draft.pinned(p.Key) {
		ink = ui.Gold
	}
	if !p.Matters {
		ink, hint = ui.Faded(ink, 0.45), append(hint, ui.Line{Text: "It makes no difference to the skill as it now is.", Color: ui.Gold})
	}
	w.layPin(row.Right(row.H), p.Key, label, p.Text)
	if p.Key == statsKey {
		u.Hint(row, hint...)
		u.Text(row, "Stats that it "+map[bool]string{true: "raises", false: "lowers"}[w.skill.Scope.Helps()], ui.Style{Color: ink})
		return false
	}
	name := row.Left(labelWidth)
	if u.Hint(name, hint...); !isAmount(p) {
		u.Text(name, label, ui.Style{Color: ink})
	} else if changed := p.Matters; u.Check(name, label, &changed) {
		w.toggleStat(strings.TrimPrefix(p.Key, amountPrefix))
	} else if !p.Matters {
		return false
	}
	switch p.Kind {
	case scenario.NumberParameter:
		slid = w.layNumber(row, p, ink)
	case scenario.WordParameter:
		w.layWords(row, label, p.Words, int(p.Value), ink, func(i int) { w.pin(p.Key, strconv.Quote(p.Words[i])) })
	case scenario.FlagParameter:
		if on := p.Value != 0; u.Check(row, "", &on) {
			w.pin(p.Key, strconv.FormatBool(on))
		}
	}
	if !p.Matters {
		u.Fill(row, ui.Gap, ui.Faded(ui.Backing, 0.55))
	}
	return slid
}

func (w *Workshop) layPin(r ui.Rect, key, label, value string) {
	pinned := w.draft.pinned(key)
	b := ui.Button{Name: "Pin " + label, Hint: []ui.Line{{Text: "Pin it, so that it stays when you roll"}}}
	tint := ui.Faint
	if pinned {
		b, tint = ui.Button{Name: "Release " + label, On: true, Hint: []ui.Line{{Text: "Release it, so that the seed decides"}}}, ui.Gold
	}
	switch clicked := w.u.Button(r, b).Clicked; {
	case clicked && pinned:
		w.change(w.draft.releasing(key))
	case clicked:
		w.pin(key, value)
	}
	w.u.Icon(r.Inset(ui.Gap), pinIcon, tint)
}

// statsWith returns the list of those that the skill changes, with one added or taken away.
func (w *Workshop) statsWith(toggled string) string {
	var names []string
	for _, p := range w.params {
		if name := strings.TrimPrefix(p.Key, amountPrefix); isAmount(p) && p.Matters != (name == toggled) {
			names = append(names, strconv.Quote(name))
		}
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (w *Workshop) toggleStat(name string) {
	if stats := w.statsWith(name); stats != "[]" {
		w.pin(statsKey, stats)
	} else {
		w.notice = ui.Line{Text: "A skill must change some stat. Tick another first.", Color: ui.Bad}
	}
}

// units are those that are shortened, or left out.
var units = map[string]string{"degrees": "°", "degrees a second": "°/s", "times": "×", "(a share)": "", "points": "", "mana": "", "a metre": "", "": ""}

func (w *Workshop) layNumber(row ui.Rect, p scenario.SkillParameter, ink color.NRGBA) (slid bool) {
	unit, short := units[p.Unit]
	if !short {
		unit = " " + p.Unit
	}
	if text, changed := w.typeable(row.Right(valueWidth), p.Key, p.Text, p.Text+unit, ui.Style{Color: ink, Align: ui.ToRight}); changed {
		w.pin(p.Key, strings.TrimSuffix(text, unit))
	}
	share := shareOf(p)
	held := w.u.Slider(row, &share)
	if p.Key == hueKey {
		w.paintHues(row, share)
	}
	if !held {
		return false
	}
	if value := valueAt(p, share); value != p.Value {
		w.pin(p.Key, textOf(value))
		w.sliding = true
	}
	return true
}

// paintHues lays the wheel of them over a slider.
func (w *Workshop) paintHues(slider ui.Rect, share float64) {
	const knob, bands = 7, 36
	groove, look := slider.Centred(slider.W-2*knob, 8), w.skill.Look
	for i := range bands {
		look.Hue = 360 * (float64(i) + 0.5) / bands
		c := look.Color()
		w.u.Fill(ui.Rect{X: groove.X + float64(i)*groove.W/bands, Y: groove.Y, W: groove.W / bands, H: groove.H}, 0, color.NRGBA{c.R, c.G, c.B, 255})
	}
	w.u.Disc(ui.Point{X: groove.X + share*groove.W, Y: groove.Middle().Y}, knob, ui.Ink)
}

// A slider with more steps than this gives the low values more room, as a cost of 30 lies in a range of 10,000.
const mostEvenSteps = 1000

func stepsOf(p scenario.SkillParameter) float64 { return (p.Most - p.Least) / p.Step }

func shareOf(p scenario.SkillParameter) float64 {
	step, steps := (p.Value-p.Least)/p.Step, stepsOf(p)
	if steps > mostEvenSteps {
		return math.Log1p(step) / math.Log1p(steps)
	}
	return step / steps
}

func valueAt(p scenario.SkillParameter, share float64) float64 {
	const finest = 1000 // parts of one, which are all that a scenario keeps
	step := share * stepsOf(p)
	if stepsOf(p) > mostEvenSteps {
		step = math.Expm1(share * math.Log1p(stepsOf(p)))
	}
	value := math.Round(p.Least/p.Step+step) * p.Step
	return min(max(math.Round(value*finest)/finest+0, p.Least), p.Most)
}

func textOf(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
