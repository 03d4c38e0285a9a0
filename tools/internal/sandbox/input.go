package sandbox

import (
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const reach = 6 // points within which the cursor finds a thing, and a press is no drag

// gesture is what is being done while a button is down.
type gesture struct {
	button     window.Key
	press, at  ui.Point
	from, last vector
	dragged    bool
	// plan and selected are as they were at the press.
	plan     *plan
	selected []int

	pans, lasso, turns bool
	army               thing // that is being painted
	index              int   // of that, or -1 until it has a unit
	erases             *kind
}

// hear reports whether an event was for the sandbox.
func (e *Editor) hear(event window.Event) bool {
	switch g := e.gesture; {
	case !event.IsPointer() && event.Kind == window.Gone:
		return false
	case !event.IsPointer():
		return e.hearKey(event)
	case event.Kind == window.Scrolled:
		e.view.magnify(event.Notches, e.u.Cursor)
	case event.Kind == window.Pressed:
		if g != nil {
			e.escape()
		} else {
			e.press(event.Key)
		}
	case g != nil && event.Kind == window.Dragged:
		e.pull(g)
	case g != nil: // a move says that the release was missed
		e.gesture = nil
		e.release(g)
	}
	if at := e.view.ground(e.u.Cursor); e.gesture == nil {
		e.ghost = e.sketch(at, at, false)
	}
	return true
}

func (e *Editor) press(button window.Key) {
	at := e.view.ground(e.u.Cursor)
	g := &gesture{button: button, press: e.u.Cursor, at: e.u.Cursor, from: at, last: at, plan: e.plan, selected: e.selected, pans: button != window.LeftButton}
	switch e.gesture = g; {
	case g.pans:
		return
	case e.picking != nil:
		e.gesture = nil
		e.pick(at)
		return
	case e.tool.action == prefs.SelectTool:
		e.grab(g)
	case e.tool.action == prefs.PaintTool:
		g.army, g.index = e.canvas(at)
	}
	e.pull(g)
}

func (e *Editor) pull(g *gesture) {
	cursor := e.u.Cursor
	to := e.view.ground(cursor)
	switch g.dragged = g.dragged || cursor.DistanceTo(g.press) > reach; {
	case g.pans && !g.dragged:
		return
	case g.pans:
		e.view.pan(g.at.X-cursor.X, g.at.Y-cursor.Y)
	case e.tool.action == prefs.PaintTool:
		e.paint(g, to)
	case e.tool.action == prefs.EraseTool:
		e.erase(g, to)
	case e.tool.action == prefs.SelectTool:
		e.carry(g, to)
	default:
		e.ghost = e.sketch(g.from, to, g.dragged)
	}
	g.at, g.last = cursor, to
}

func (e *Editor) release(g *gesture) {
	switch {
	case e.plan != g.plan:
		e.remember(g.plan)
	case g.button == window.RightButton && !g.dragged:
		e.command(g.from)
	case g.pans || e.tool.sample == nil:
	case e.tool.action == prefs.PaintTool:
		e.refuse("There is no free ground under the brush.")
	case e.ghost != nil:
		e.put(*e.ghost)
	case e.plan.bounds().has(g.from):
		e.refuse("Drag from one end of it to the other.")
	}
}

// shortcut is an action, and what it does.
type shortcut struct {
	action prefs.Action
	do     func()
}

func (e *Editor) hearKey(event window.Event) bool {
	const stride, notches, turn = 60, 1, 15
	pan := func(x, y float64) func() { return func() { e.view.pan(x*stride, y*stride) } }
	shortcuts := []shortcut{
		{prefs.PanLeft, pan(-1, 0)}, {prefs.PanRight, pan(1, 0)}, {prefs.PanUp, pan(0, -1)}, {prefs.PanDown, pan(0, 1)},
		{prefs.RoamLeft, pan(-1, 0)}, {prefs.RoamRight, pan(1, 0)}, {prefs.RoamUp, pan(0, -1)}, {prefs.RoamDown, pan(0, 1)},
		{prefs.ZoomIn, func() { e.view.magnify(notches, e.view.area.Middle()) }},
		{prefs.ZoomOut, func() { e.view.magnify(-notches, e.view.area.Middle()) }},
		{prefs.BackToCamera, func() { e.view.moved = false }},
		{prefs.SmallerBrush, func() { e.brush = brushWidths.next(e.brush, -1) }},
		{prefs.LargerBrush, func() { e.brush = brushWidths.next(e.brush, 1) }},
	}
	if e.gesture == nil { // a chord with Shift comes before the same one without
		shortcuts = append(shortcuts, []shortcut{
			{prefs.Redo, e.redo}, {prefs.Undo, e.undo},
			{prefs.TurnLeft, func() { e.turn(-turn) }}, {prefs.TurnRight, func() { e.turn(turn) }},
		}...)
	}
	if e.gesture == nil && !event.Repeat {
		shortcuts = append(shortcuts, []shortcut{
			{prefs.SavePlanAs, func() { e.saveAs(nil) }}, {prefs.SavePlan, func() { e.save(nil) }},
			{prefs.NewPlan, e.startAfresh}, {prefs.OpenPlan, e.chooseScenario}, {prefs.RunPlan, e.run},
			{prefs.SelectPainted, e.selectAll}, {prefs.CopyPainted, e.duplicate}, {prefs.RemovePainted, e.removeSelected},
		}...)
		for _, t := range e.tools {
			shortcuts = append(shortcuts, shortcut{t.action, func() { e.take(t) }})
		}
	}
	for _, s := range shortcuts {
		if e.prefs.Is(event, s.action) {
			s.do()
			return true
		}
	}
	return false
}

func (e *Editor) take(t *tool) { e.tool, e.ghost, e.picking, e.side.scroll = t, nil, nil, ui.Scroll{} }
