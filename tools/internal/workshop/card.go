package workshop

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/casting"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// layCard cuts the skill's name and description off the top of an area.
func (w *Workshop) layCard(area *ui.Rect) {
	const headingHeight, fewestLines, narrow = 30, 3, 600
	u, description, style := w.u, skilltext.Describe(&w.skill), ui.Style{}
	if area.W < narrow {
		style.Size = ui.Small
	}
	lines := max(len(u.Wrap(description, area.W-2*ui.Margin, style.Size)), fewestLines) // so that the stage seldom moves
	room := u.Panel(area.Top(2*ui.Margin + headingHeight + ui.Gap + float64(lines)*style.LineHeight()))
	heading := room.Top(headingHeight)
	if w.button(heading.Right(64), ui.Button{Label: "Save"}, prefs.SaveSkill, "Write it to a new file in the working folder, as a table to paste into a scenario.") {
		w.save()
	}
	if w.button(heading.Right(64), ui.Button{Label: "Copy"}, prefs.CopySkill, "Put that table on the clipboard.") {
		w.Copy(w.table())
		w.kept, w.notice = w.text, ui.Line{Text: "Copied. Paste it at the end of a scenario.", Color: ui.Good}
	}
	heading.Right(ui.Margin)
	w.layPin(heading.Right(ui.RowHeight-2).Centred(ui.RowHeight-2, ui.RowHeight-2), titleKey, "Title", console.TOMLString(w.skill.Title))
	u.Icon(heading.Left(headingHeight-ui.Gap), icons.Spark, casting.ColorOf(&w.skill))
	u.Hint(heading, ui.Line{Text: "Click to give it a name of your own"})
	switch title, changed := w.typeable(heading, titleKey, w.skill.Title, w.skill.Title, ui.Style{Size: ui.Large, Color: casting.ColorOf(&w.skill)}); {
	case changed && title == "":
		w.change(w.draft.releasing(titleKey))
	case changed:
		w.pin(titleKey, console.TOMLString(title))
	}
	u.Paragraph(&room, description, style)
	w.layNotice(*area)
}

// layNotice lies on the stage, and takes no room from it.
func (w *Workshop) layNotice(area ui.Rect) {
	if w.notice.Text == "" {
		return
	}
	u, style := w.u, ui.Style{Color: w.notice.Color}
	plate := area.Top(float64(len(u.Wrap(w.notice.Text, area.W-2*ui.Margin, 0)))*style.LineHeight() + 2*ui.Margin)
	room := u.Panel(plate)
	if u.Paragraph(&room, w.notice.Text, style); u.Sense(plate).Clicked {
		w.notice = ui.Line{}
	}
}

// nameOf returns a name for a skill's table and its file.
func nameOf(s *scenario.Skill) string {
	const longest = 40
	words := strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(s.Title), "'", ""), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(words, "_")
	if name == "" || !unicode.IsLetter(rune(name[0])) {
		name = "skill_" + name
	}
	return strings.TrimSuffix(name[:min(len(name), longest)], "_")
}

func (w *Workshop) table() string {
	return fmt.Sprintf("# %s\n# A type that has mana gets it by: skills = [%q]\n%s", skilltext.Describe(&w.skill), nameOf(&w.skill), w.text)
}

// save replaces no file.
func (w *Workshop) save() {
	name, err := outfile.WriteNew("skill-"+strings.ReplaceAll(nameOf(&w.skill), "_", "-"), ".toml", []byte(w.table()))
	if err != nil {
		w.Dialogs.Open(menu.Alert("The skill was not saved", err))
		return
	}
	if whole, err := filepath.Abs(name); err == nil {
		name = whole
	}
	w.kept, w.notice = w.text, ui.Line{Text: "Saved as " + name, Color: ui.Good}
}
