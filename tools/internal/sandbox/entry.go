package sandbox

import (
	"math"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const labelWidth = 78

// column is a list whose height is known only once it has been laid out.
type column struct {
	scroll ui.Scroll
	height float64
}

func (c *column) lay(u *ui.Context, r ui.Rect, lay func(room *ui.Rect)) {
	u.List(r, &c.scroll, c.height, func(all ui.Rect) {
		room := all
		lay(&room)
		c.height = room.Y - all.Y - ui.Gap
	})
}

// entry is a field that shows a value of the plan's while it is not being typed in.
type entry struct {
	ui.Field
	typing bool
}

// labelled cuts a row off, and returns what its label leaves of it.
func (e *Editor) labelled(room *ui.Rect, label string) ui.Rect {
	row := room.Top(ui.RowHeight)
	e.u.Text(row.Left(labelWidth), label, ui.Style{Color: ui.Quiet})
	return row
}

// typed reports a new value once the player has left the field, but not by Escape.
func (e *Editor) typed(r ui.Rect, key, value string) (string, bool) {
	f := e.entries[key]
	if f == nil {
		f = &entry{}
		e.entries[key] = f
	}
	if !f.typing {
		f.Text = value
	}
	e.u.Field(r, &f.Field, "")
	event, _ := e.u.World()
	left := f.typing && !e.u.Focused(&f.Field)
	f.typing = e.u.Focused(&f.Field)
	return strings.TrimSpace(f.Text), left && f.Text != value && event.Key != window.Escape
}

// scale is the range of a number, and the step of its buttons. With no step they go by its first digit.
type scale struct {
	least, most, step float64
	whole             bool
}

func (s scale) next(value float64, sign int) float64 {
	step, nudge := s.step, float64(sign)*1e-6
	if step == 0 {
		step = max(math.Pow(10, math.Floor(math.Log10(math.Abs(value+nudge)))), 1)
	}
	return min(max((math.Floor(value/step+nudge)+float64(max(sign, 0)))*step, s.least), s.most)
}

// parse takes a comma for a thousands mark before three digits, and otherwise for a decimal one.
func (s scale) parse(text string) (float64, bool) {
	text, mark := strings.Join(strings.Fields(text), ""), "."
	if _, tail, _ := strings.Cut(text, ","); strings.IndexAny(tail+".", ",.") == 3 && !strings.HasPrefix(text, "0") {
		mark = ""
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", mark), 64)
	return value, err == nil && value >= s.least && value <= s.most && (!s.whole || value == math.Floor(value))
}

func numeral(value float64) string {
	return strconv.FormatFloat(math.Round(value*1000)/1000, 'f', -1, 64)
}

// number is a row with a value that can be typed or stepped. It reports whether it has changed it.
func (e *Editor) number(room *ui.Rect, label string, value *float64, s scale) bool {
	row, before := e.labelled(room, label), *value
	if e.u.Button(row.Left(row.H), ui.Button{Icon: ui.Minus, Name: "Less " + label}).Clicked {
		*value = s.next(*value, -1)
	}
	if e.u.Button(row.Right(row.H), ui.Button{Icon: ui.Plus, Name: "More " + label}).Clicked {
		*value = s.next(*value, 1)
	}
	if text, changed := e.typed(row, label, numeral(*value)); changed {
		sort := "number"
		if s.whole {
			sort = "whole number"
		}
		if typed, ok := s.parse(text); ok {
			*value = typed
		} else {
			e.refuse("%s must be a %s from %s to %s.", strings.Split(label, ",")[0], sort, numeral(s.least), numeral(s.most))
		}
	}
	return *value != before
}

func (e *Editor) length(room *ui.Rect, label string, value *navmesh.Length, s scale) bool {
	metres := value.Metres()
	changed := e.number(room, label+", m", &metres, s)
	*value = metric.Length(metres)
	return changed
}

func (e *Editor) whole(room *ui.Rect, label string, value *int, least, most int) bool {
	number := float64(*value)
	changed := e.number(room, label, &number, scale{least: float64(least), most: float64(most), whole: true})
	*value = int(number)
	return changed
}

// rename is a row with a name. It returns a new one only if the reader of scenarios would take it beside the others.
func (e *Editor) rename(room *ui.Rect, key, name string, others func() []string) string {
	text, changed := e.typed(e.labelled(room, "Name"), key, name)
	if !changed {
		return name
	}
	if why := faultInName(text, others()); why != "" {
		e.refuse("%s", why)
		return name
	}
	return text
}
