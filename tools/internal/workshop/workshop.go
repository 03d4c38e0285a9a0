// Package workshop is the screen on which a skill is rolled, edited, tried and saved.
package workshop

import (
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Workshop outlasts its stage, so that it is as the player left it when they come back. Its functions are called from Lay.
type Workshop struct {
	Leave   func()
	Copy    func(string)
	Dialogs menu.Stack
	// Paused holds the stage still.
	Paused bool

	u     *ui.Context
	prefs *prefs.Prefs

	draft   draft
	history []draft // to go back to
	skill   scenario.Skill
	params  []scenario.SkillParameter
	text    string // of the skill, as TOML
	kept    string // the last of those that was saved, copied or given up
	notice  ui.Line

	page    int
	scroll  ui.Scroll
	typed   entry // the one value that is being typed
	sliding bool  // a slider has changed the skill, and is still held
	chooser menu.Chooser

	stage    *stage    // nil until it is set, and if it cannot be
	restage  time.Time // when it is to be set anew; zero if it shows the skill
	crowd    int       // an index of crowds
	watching bool      // the casters cast by themselves
	room     ui.Rect   // of the screen that shows the stage
}

// New returns one that begins with a source's own first skill or ranges.
func New(u *ui.Context, options *prefs.Prefs, source *Source) *Workshop {
	w := &Workshop{u: u, prefs: options, watching: true, chooser: menu.Chooser{Title: "Open a scenario, or a saved skill", Endings: []string{".toml"}}}
	w.adopt(draft{source: source, origin: source.origins[source.first]})
	return w
}

// change goes on to a draft, unless it has a fault. A slider's whole drag is one step to undo.
func (w *Workshop) change(d draft) {
	const mostSteps = 500
	before := w.draft
	if w.adopt(d) && !w.sliding {
		w.history = append(w.history[max(len(w.history)+1-mostSteps, 0):], before)
	}
}

func (w *Workshop) undo() {
	if last := len(w.history) - 1; last >= 0 {
		w.adopt(w.history[last])
		w.history = w.history[:last]
	}
}

func (w *Workshop) adopt(d draft) bool {
	skill, err := d.roll()
	if err != nil {
		w.notice = ui.Line{Text: account(err), Color: ui.Bad}
		return false
	}
	w.draft, w.skill, w.params, w.notice = d, skill, skill.Parameters(), ui.Line{}
	if text := skilltext.TOML(nameOf(&skill), &skill); text != w.text {
		w.text = text
		w.askForStage()
	}
	return true
}

// askForStage lets a run of edits end first, since a stage takes a moment to set.
func (w *Workshop) askForStage() { w.restage = time.Now().Add(150 * time.Millisecond) }

// Unsaved reports whether quitting would lose edits. A skill with none is only a seed.
func (w *Workshop) Unsaved() bool { return len(w.draft.pins) > 0 && w.text != w.kept }

// Settle asks whether to give up the edits, and if so calls then.
func (w *Workshop) Settle(then func()) {
	w.Dialogs = menu.Stack{menu.Confirm("Quit without saving?", "Your edits of "+w.skill.Title+" are in no file.", "Quit", func() {
		w.kept = w.text
		then()
	})}
}

// Lay lays out the whole screen.
func (w *Workshop) Lay() {
	const panelWidth = 400
	w.layKeys()
	room := w.u.Screen.Inset(ui.Gap)
	panel := room.Left(min(panelWidth, 0.44*room.W))
	if w.stage != nil {
		w.layAim()
	}
	w.layCard(&room)
	w.layStageBar(&room)
	w.room = room
	w.layPanel(w.u.Panel(panel))
	w.Dialogs.Lay(w.u)
	if !w.restage.IsZero() {
		w.u.WakeAt(w.restage)
	}
}

func (w *Workshop) pressed(a prefs.Action) bool { return w.prefs.Pressed(w.u, a) }

// button is one that an action's key presses too.
func (w *Workshop) button(r ui.Rect, b ui.Button, a prefs.Action, hint string) bool {
	b.Hint = ui.Explained(w.prefs.WithKey(b.Label+b.Name, a), hint)
	pressed := w.pressed(a)
	return w.u.Button(r, b).Clicked || pressed && b.Locked == ""
}

func (w *Workshop) layKeys() {
	if w.pressed(prefs.BackToCamera) && w.stage != nil {
		w.stage.Pilot.Yield()
	}
}
