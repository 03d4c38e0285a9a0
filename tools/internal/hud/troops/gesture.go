package troops

import (
	"fmt"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// A quick click slides a little, so only this many points make it a drag.
const leastDrag = 18

// gesture is a press on the world, which is a click until it has been dragged.
type gesture struct {
	button  window.Key
	plain   scenario.Action
	version int // of the selection
	pressed ui.Point
	spot    spot

	front    *front
	bodies   []groups.Body
	stations []station
}

// follow takes the events of a button, and returns what they come to once it is released.
func (p *part) follow(button window.Key, plain scenario.Action) (intent, bool) {
	u, g := p.UI, p.gesture
	if g != nil && (g.button != button || g.version != p.Selection.Version) {
		p.gesture, g = nil, nil
	}
	switch e, ok := u.World(); {
	case !ok:
		return intent{}, false
	case e.Kind == window.Pressed && e.Key == button:
		p.gesture = nil
		if s, onMap := p.spotAt(u.Cursor); onMap {
			p.gesture = &gesture{button: button, plain: plain, version: p.Selection.Version, pressed: u.Cursor, spot: s}
		}
	case g == nil:
		return intent{}, false
	case e.Kind == window.Dragged:
		p.drag(g)
	case e.Kind == window.Released && e.Key == button:
		u.Take()
		if p.gesture = nil; g.front == nil {
			return p.intend(plain, g.spot), true
		}
		middle := g.front.left.plus(g.front.right.minus(g.front.left), 0.5)
		return intent{order: scenario.Order{Action: plain, To: middle.on(p.Scenario().Map.Size)}, front: g.front}, true
	case e.Kind == window.Pressed && e.IsPointer():
		p.gesture = nil
	default:
		return intent{}, false
	}
	u.Take()
	return intent{}, false
}

// spotAt waits for the device. It reports false for the sky.
func (p *part) spotAt(at ui.Point) (s spot, ok bool) {
	s.at, ok = p.GroundAt(at)
	unit, found := p.Under(at)
	if s.unit = unit; found && !ok {
		s.at = unit.Position
	}
	return s, ok || found
}

func (p *part) drag(g *gesture) {
	to, onMap := p.GroundAt(p.UI.Cursor)
	if !onMap || to == g.spot.at || g.front == nil && g.pressed.DistanceTo(p.UI.Cursor) < leastDrag {
		return
	}
	if g.front == nil {
		g.bodies = p.book.Divide(p.wish(nil))
	}
	g.front = &front{vectorOf(g.spot.at), vectorOf(to)}
	g.stations = p.arrange(g.bodies, scenario.Order{Queued: p.UI.Shift}, g.front)
}

// hearTowers lets a right click on an enemy aim the selected buildings, and one elsewhere free them. A drag is the camera's.
func (p *part) hearTowers() {
	u := p.UI
	e, ok := u.World()
	if p.Tool != nil || !p.HasTown() || p.book.Armies((*scenario.UnitType).Shoots) == nil {
		p.gesture = nil
		return
	}
	if unit, _ := p.Hovered(); p.isForeign(unit) {
		p.showIntent(p.against(unit))
	}
	switch g := p.gesture; {
	case !ok || e.Key != window.RightButton:
	case e.Kind == window.Pressed:
		p.gesture = &gesture{pressed: u.Cursor}
	case e.Kind == window.Released && g != nil && g.pressed.DistanceTo(u.Cursor) < leastDrag:
		p.gesture = nil
		p.aimTowers(e)
	}
}

func (p *part) isForeign(unit render.Picked) bool {
	return unit.Stats != nil && p.Scenario().Armies[unit.Army].Nation != p.Nation
}

func (p *part) aimTowers(release window.Event) {
	unit, _ := p.Under(p.UI.Cursor)
	towers, all := p.book.Towers()
	if !p.isForeign(unit) {
		p.giveEach(towers, func(body *groups.Body) []scenario.Order {
			return make([]scenario.Order, min(len(body.Orders), 1)) // to stop
		})
		return
	}
	p.UI.Take()
	p.Pilot.Hear(release) // it has heard the press
	if !all {
		p.Refuse("Buildings of one kind shoot together. Double click one to select them all.")
	}
	p.carryOut(p.against(unit))
}

// aiming is the tool with which the left button gives an order.
type aiming struct {
	*part
	action scenario.Action
}

func (a *aiming) Work() {
	e, ok := a.UI.World()
	if cancels := ok && e.Kind == window.Pressed && e.Key == window.RightButton; cancels || !a.HasTroops() {
		if a.Tool, a.gesture = nil, nil; cancels {
			a.UI.Take()
		}
	} else if i, done := a.follow(window.LeftButton, a.action); done {
		a.release(i)
	}
}

func (a *aiming) release(i intent) {
	if a.carryOut(i); !a.UI.Shift && i.refusal == "" {
		a.Tool = nil
	}
}

func (a *aiming) prompt() string {
	if a.action == scenario.Withdraw {
		return fmt.Sprintf("Click where to fall back to, or %s again to go home. Esc cancels.", a.Prefs.WithKey("Withdraw", prefs.Withdraw))
	}
	return "Click an enemy, or a place to fight your way to. Esc cancels."
}

// showGesture shows what the cursor would do.
func (p *part) showGesture() {
	plain := scenario.Move
	tool, aims := p.Tool.(*aiming)
	if aims {
		plain = tool.action
	}
	if g := p.gesture; g != nil && g.front != nil {
		if p.showPreview(g); p.UI.Escaped() {
			p.gesture = nil
		}
		return
	}
	if aims {
		p.Prompt(tool.prompt())
	}
	if at, onMap := p.GroundAt(p.UI.Cursor); onMap && p.UI.OverWorld() && (aims || p.Tool == nil) {
		unit, _ := p.Hovered()
		p.showIntent(p.intend(plain, spot{at, unit}))
	}
}

func (p *part) showPreview(g *gesture) {
	l := lookOf(g.plain)
	width, ranks := -interval, 0
	for i := range g.stations {
		s := &g.stations[i]
		p.showStation(s, l.tint)
		width, ranks = width+s.width+interval, max(ranks, s.ranks())
	}
	p.badge(l, fmt.Sprintf("%s wide, %s", distance(width), counted(ranks, "rank")))
	p.Prompt("Drag from their left to their right.")
}
