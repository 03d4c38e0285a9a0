package menu

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// options is their dialog. Each change takes effect and is written at once.
type options struct {
	file   *prefs.File
	page   int
	keys   keyPage
	asking Stack
	note   ui.Line
}

// Options opens on the general ones, or on the keys.
func Options(file *prefs.File, keys bool) Dialog {
	o := &options{file: file}
	if keys {
		o.page = 1
	}
	return o.lay
}

func (o *options) lay(u *ui.Context) bool {
	if len(o.asking) > 0 {
		o.asking.Lay(u)
		return false
	}
	room, closed := u.Dialog(640, 500, "Options")
	u.Choice(room.Top(buttonHeight), &o.page, "General", "Keys")
	room.Top(0)
	foot := room.Bottom(buttonHeight)
	closed = primary(u, foot.Right(buttonWidth), "Done", "") || closed
	remark(u, &room, o.note.Text, ui.Style{Size: ui.Small, Color: o.note.Color})
	if o.page == 1 {
		o.layKeys(u, room, foot)
		return closed
	}
	if u.Click(foot.Left(buttonWidth+40), "Reset these options") {
		keys := o.file.Keys
		*o.file.Prefs = *prefs.Default()
		o.file.Keys = keys
		o.keep("")
	} else if o.layGeneral(u, room) {
		o.keep("")
	}
	return closed
}

// keep writes the file, and shows some news with what came of that.
func (o *options) keep(news string) {
	switch aside, err := o.file.Write(); {
	case err != nil:
		o.note = ui.Line{Text: "The options hold until you quit, but were not written: " + Account(err), Color: ui.Bad}
	case aside != "":
		o.note = ui.Line{Text: strings.TrimSpace(news + " The damaged file is kept as " + aside), Color: ui.Gold}
	default:
		o.note = ui.Line{Text: news, Color: ui.Gold}
	}
}

var scales = []float64{prefs.LeastScale, 0.9, 1, 1.1, 1.25, prefs.MostScale}

func (o *options) layGeneral(u *ui.Context, room ui.Rect) (changed bool) {
	p := o.file.Prefs
	row := func(title, meaning string) ui.Rect {
		strip := room.Top(ui.RowHeight + 2)
		room.Top(0)
		label := strip.Left(150)
		u.Text(label, title, ui.Style{})
		u.Hint(label, ui.Explained(title, meaning)...)
		return strip
	}
	speed := row("Game speed", "The speed at which battles start, as a multiple of real time.")
	changed = stepSpeed(u, speed.Left(speed.W/2), &p.Speed)
	var percents []string
	for _, scale := range scales {
		percents = append(percents, fmt.Sprintf("%.0f%%", 100*scale))
	}
	showings := []string{"Never", "Selected", "Also the hurt", "Always"}
	return slices.Contains([]bool{
		changed,
		choose(u, row("Graphics quality", "Lower is faster: it has rougher edges and less detail. Automatic is low with no graphics card, and else high."),
			&p.Quality, prefs.Qualities, "Automatic", "Low", "Medium", "High", "Finest"),
		choose(u, row("Interface scale", "The size of panels and text."), &p.Scale, scales, percents...),
		choose(u, row("Marks under units", "Which units have a mark on the ground."), &p.Marks, prefs.Showings, showings...),
		choose(u, row("Health bars", "Which units have a bar over them."), &p.Bars, prefs.Showings, showings...),
		u.Check(row("Notifications", "The log has the news all the same."), "Show the news as it comes", &p.Notifications),
		u.Check(row("Edge scrolling", "The keys and the middle button pan all the same."), "Pan while the cursor is at an edge", &p.EdgeScroll),
		u.Check(row("Minimap", "Otherwise it turns with the camera."), "Keep north up", &p.NorthUp),
		laySound(u, row("Sound", "Birds, weather and the battle. It is silent in a pause, and with no sound device."), p),
	}, true)
}

func laySound(u *ui.Context, r ui.Rect, p *prefs.Prefs) (changed bool) {
	const steps = 10
	if by := u.Stepper(r.Left(r.W/2), "volume", fmt.Sprintf("%.0f%%", 100*p.Volume)); by != 0 {
		p.Volume, changed = min(max(math.Round(steps*p.Volume)+float64(by), 0), steps)/steps, true
	}
	r.Left(ui.Gap)
	return u.Check(r, "Mute", &p.Mute) || changed
}

func choose[T comparable](u *ui.Context, r ui.Rect, value *T, values []T, labels ...string) bool {
	index := slices.Index(values, *value)
	changed := u.Choice(r, &index, labels...)
	if changed {
		*value = values[index]
	}
	return changed
}

// Times spells a speed in few letters.
func Times(speed float64) string {
	if parts := 1 / speed; parts > 1 && parts == math.Round(parts) {
		return fmt.Sprintf("1/%.0f×", parts)
	}
	return strconv.FormatFloat(speed, 'g', 3, 64) + "×"
}
