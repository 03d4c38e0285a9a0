// Package sandbox is the editor in which a player paints a battle onto a map, and saves it as a scenario.
package sandbox

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const mostUndos = 500

// Editor is the sandbox's screen. It keeps its work while it is not laid out.
type Editor struct {
	// Run and Leave are called from Lay, when the player asks to play the battle, or to go back.
	Run   func(*scenario.Scenario)
	Leave func()

	u      *ui.Context
	prefs  *prefs.Prefs
	device *gpu.Device

	plan         *plan
	past, future []*plan
	example      *plan
	home         home
	selected     []int // among the plan's things
	survey       survey

	tools   []*tool
	tool    *tool
	nation  int     // that new things belong to
	brush   float64 // its width, in metres
	gesture *gesture
	ghost   *thing // what the tool would put down
	picking *aim   // an order that waits for a click on its target

	view        view
	backdrop    backdrop
	arrows      arrows
	side        column
	totals      ui.Scroll
	entries     map[string]*entry
	dialogs     menu.Stack
	afterwards  func() // what waits while the player is asked whether to save
	message     ui.Line
	messageEnds time.Time
}

// New returns one that holds an example. It must be closed before its device.
func New(u *ui.Context, options *prefs.Prefs, device *gpu.Device) *Editor {
	const brush = 10
	e := &Editor{u: u, prefs: options, device: device, example: examplePlan(), tools: newTools(), brush: brush, entries: map[string]*entry{}}
	e.adopt(e.example, home{})
	e.tool = e.tools[1]
	return e
}

// Close frees what it has on the device.
func (e *Editor) Close() { e.backdrop.close() }

// Lay lays out the whole screen.
func (e *Editor) Lay() {
	room := e.u.Screen
	bar, side, foot := room.Top(barHeight), room.Left(sideWidth), room.Bottom(footHeight)
	e.view.lay(room, e.plan.bounds())
	e.drawMap()
	if height := e.totalsHeight(); side.H >= roomySide {
		e.layTotals(side.Bottom(height))
	} else {
		e.layTotals(ui.Rect{X: room.X + room.W - sideWidth + ui.Margin, Y: room.Y, W: sideWidth - ui.Margin, H: height})
	}
	e.layFoot(foot)
	e.laySide(side)
	e.layBar(bar)
	if e.u.Escaped() {
		e.escape()
	}
	e.dialogs.Lay(e.u)
	e.layMessage(room)
	if event, ok := e.u.World(); ok && e.hear(event) {
		e.u.Take()
	}
}

// Fail shows why the battle could not be run.
func (e *Editor) Fail(err error) {
	var causes []string
	for _, fault := range faultsOf(err) {
		causes = append(causes, causeOf(fault))
	}
	e.notify(notice{title: cannotRun, remarks: remarksOf(causes...)})
}

const cannotRun = "The battle cannot run yet"

func (e *Editor) run() {
	if !slices.ContainsFunc(e.plan.things, func(t thing) bool { return t.isOwned() }) {
		e.refuse("There is nobody on the map. Paint an army first.")
	} else if s, remarks := compile(e.plan, e.home.name()); s == nil {
		e.notify(notice{title: cannotRun, remarks: remarks})
	} else {
		e.Run(s)
	}
}

// escape cancels the latest of what is under way.
func (e *Editor) escape() {
	switch {
	case e.gesture != nil:
		e.plan, e.selected, e.gesture, e.ghost = e.gesture.plan, e.gesture.selected, nil, nil
	case e.picking != nil:
		e.picking = nil
	case len(e.selected) > 0:
		e.selected = nil
	default:
		e.Settle(e.Leave)
	}
}

// adopt starts afresh on a plan that needs no saving.
func (e *Editor) adopt(p *plan, h home) {
	h.saved = p
	e.home, e.past, e.future, e.nation, e.view = h, nil, nil, 0, view{}
	e.show(p)
}

// show goes to a plan whose things may be others.
func (e *Editor) show(p *plan) {
	e.plan, e.selected, e.picking, e.ghost, e.nation = p, nil, nil, nil, min(e.nation, len(p.nations)-1)
}

// edit makes one change that can be undone.
func (e *Editor) edit(change func(*plan)) {
	before := e.plan
	e.plan = before.clone()
	change(e.plan)
	e.remember(before)
}

func (e *Editor) remember(before *plan) {
	e.past, e.future = append(e.past[max(len(e.past)-mostUndos+1, 0):], before), nil
}

// travel takes the last plan of one list, and leaves the present one on the other.
func (e *Editor) travel(from, to *[]*plan) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.plan)
		e.show((*from)[last])
		*from = (*from)[:last]
	}
}

func (e *Editor) undo() { e.travel(&e.past, &e.future) }

func (e *Editor) redo() { e.travel(&e.future, &e.past) }

func (e *Editor) tell(format string, values ...any) {
	const lasts = 6 * time.Second
	e.message, e.messageEnds = ui.Line{Text: fmt.Sprintf(format, values...), Color: ui.Good}, e.u.Now.Add(lasts)
}

func (e *Editor) refuse(format string, values ...any) {
	e.tell(format, values...)
	e.message.Color = ui.Bad
}
