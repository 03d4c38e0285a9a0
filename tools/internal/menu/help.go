package menu

import (
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// help lists every key and gesture, in as many columns as fit.
type help struct {
	file    *prefs.File
	first   prefs.Scope
	scroll  ui.Scroll
	editing Stack
}

// helpLine is a heading, or a line of an entry.
type helpLine struct {
	aim, how string
	heading  bool
	shaded   bool
}

// Help begins with the chapters that have keys of a scope, unless that is Always. Its own key closes it.
func Help(file *prefs.File, first prefs.Scope) Dialog { return (&help{file: file, first: first}).lay }

func (h *help) lay(u *ui.Context) bool {
	const narrowest, gutter, lineHeight = 370, 16, 17
	if len(h.editing) > 0 {
		h.editing.Lay(u)
		return false
	}
	room, closed := u.Dialog(1240, 700, "Keys and mouse")
	if e, ok := u.Key(); ok && !e.Repeat && h.file.Is(e, prefs.Help) {
		u.Take()
		return true
	}
	foot := room.Bottom(buttonHeight)
	closed = primary(u, foot.Right(buttonWidth), "Done", "") || closed
	if u.Click(foot.Right(buttonWidth), "Change keys") {
		h.editing.Open(Options(h.file, true))
	}
	count := max(int(room.W/narrowest), 1)
	width := (room.W - gutter*float64(count)) / float64(count)
	columns := h.columns(u, count, width-2*ui.Gap)
	h.scroll.Offset = max(h.scroll.Offset+float64(3*lineHeight*arrows(u)), 0)
	u.List(room, &h.scroll, float64(len(slices.MaxFunc(columns, byLength)))*lineHeight, func(all ui.Rect) {
		for i, column := range columns {
			for j, line := range column {
				line.lay(u, ui.Rect{X: all.X + float64(i)*(width+gutter), Y: all.Y + float64(j)*lineHeight, W: width, H: lineHeight})
			}
		}
	})
	return closed
}

// spelled names the signs that are too small to be told by sight.
func spelled(c prefs.Chord) string {
	names := map[prefs.Chord]string{".": "full stop", ",": "comma", "`": "backquote", "'": "apostrophe", ";": "semicolon"}
	if name, small := names[c]; small {
		return string(c) + " (" + name + ")"
	}
	return c.Label()
}

func byLength(a, b []helpLine) int { return len(a) - len(b) }

func (l helpLine) lay(u *ui.Context, r ui.Rect) {
	if l.heading {
		u.Text(r.Pad(ui.Gap, 0), l.aim, ui.Style{Color: ui.Gold})
		return
	}
	if l.shaded {
		u.Fill(r, 0, ui.Faded(ui.Ink, 0.05))
	}
	u.Text(r.Pad(ui.Gap, 0), l.aim, ui.Style{Size: ui.Small, Color: ui.Quiet})
	u.Text(r.Pad(ui.Gap, 0), l.how, ui.Style{Size: ui.Small, Align: ui.ToRight})
}

// columns puts each chapter under the shortest.
func (h *help) columns(u *ui.Context, count int, width float64) [][]helpLine {
	columns := make([][]helpLine, count)
	for _, leading := range []bool{true, false} {
		for _, chapter := range prefs.Manual {
			if leading != (h.first != prefs.Always && slices.ContainsFunc(chapter.Bindings, func(b prefs.Binding) bool { return b.Scope == h.first })) {
				continue
			}
			shortest := 0
			for i := range columns {
				if len(columns[i]) < len(columns[shortest]) {
					shortest = i
				}
			}
			columns[shortest] = append(columns[shortest], h.lines(u, chapter, width)...)
		}
	}
	return columns
}

func (h *help) lines(u *ui.Context, chapter prefs.Chapter, width float64) []helpLine {
	entries := slices.Clone(chapter.Gestures)
	for _, b := range chapter.Bindings {
		var keys []string
		for _, chord := range h.file.KeysOf(b.Action) {
			keys = append(keys, spelled(chord))
		}
		if keys == nil {
			keys = []string{"no key"}
		}
		entries = append(entries, [2]string{b.Title, strings.Join(keys, "  or  ")})
	}
	lines := []helpLine{{aim: chapter.Title, heading: true}}
	for i, entry := range entries {
		room := width - 2*ui.Margin
		aimWidth := min(u.Width(entry[0], ui.Small)+1, max(room-u.Width(Sentence(entry[1]), ui.Small), room/2))
		aims, hows := u.Wrap(entry[0], aimWidth, ui.Small), u.Wrap(Sentence(entry[1]), room-aimWidth+1, ui.Small)
		for j := range max(len(aims), len(hows)) {
			aims, hows = append(aims, ""), append(hows, "")
			lines = append(lines, helpLine{aim: aims[j], how: hows[j], shaded: i%2 == 0})
		}
	}
	return append(lines, helpLine{})
}
