package casting

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// A quick click slides a little, so only this many points make it a drag.
const leastDrag = 18

// Aim turns the left button's clicks and drags on the world into orders to cast.
type Aim struct {
	Game   *hud.Game
	Skills []*scenario.Skill // that the casters have
	From   navmesh.Point     // where those stand

	down, dragged bool
	pressed       ui.Point
	start         navmesh.Point
	unit          render.Picked // under the press
}

func all(skills []*scenario.Skill, holds func(*scenario.Skill) bool) bool {
	return !slices.ContainsFunc(skills, func(s *scenario.Skill) bool { return !holds(s) })
}

func isVector(s *scenario.Skill) bool { return s.Targeting == scenario.VectorTarget }

func isSingle(s *scenario.Skill) bool { return s.Targeting == scenario.SingleTarget }

func helps(s *scenario.Skill) bool { return s.Scope.Helps() }

// Instruction says how some skills are aimed.
func Instruction(skills []*scenario.Skill) string {
	switch {
	case all(skills, (*scenario.Skill).RoundCaster):
		return "It bursts round the caster, and needs no aim."
	case all(skills, isVector):
		return "Drag along its way, or click where it is to fly to."
	case slices.ContainsFunc(skills, isVector):
		return "Click where to cast, or drag the way for those that sweep."
	case !all(skills, isSingle):
		return "Click where it is to land."
	case all(skills, helps):
		return "Click a friend."
	case !slices.ContainsFunc(skills, helps):
		return "Click an enemy."
	}
	return "Click a unit."
}

// Follow takes the left button's events, and returns their order once it is released. That names no skill and no casters.
func (a *Aim) Follow() (order scenario.Order, done bool) {
	g, u := a.Game, a.Game.UI
	switch e, ok := u.World(); {
	case !ok:
		return order, false
	case e.Kind == window.Pressed && e.Key == window.LeftButton:
		a.pressed, a.dragged, a.unit = u.Cursor, false, render.Picked{}
		if a.start, a.down = g.GroundAt(u.Cursor); all(a.Skills, isSingle) {
			a.unit, _ = g.Under(u.Cursor)
		}
	case !a.down:
		return order, false
	case e.Kind == window.Dragged:
		a.dragged = a.dragged || slices.ContainsFunc(a.Skills, isVector) && u.Cursor.DistanceTo(a.pressed) >= leastDrag
	case e.Kind == window.Released && e.Key == window.LeftButton:
		order, done = a.release()
	case e.Kind == window.Moved, e.Kind == window.Pressed && e.IsPointer():
		a.down = false
		return order, false
	default:
		return order, false
	}
	u.Take()
	return order, done
}

// Cancel forgets a press whose button is still down.
func (a *Aim) Cancel() { a.down = false }

func (a *Aim) release() (scenario.Order, bool) {
	a.down = false
	to, onMap := a.Game.GroundAt(a.Game.UI.Cursor)
	switch {
	case a.dragged:
		return scenario.Order{Action: scenario.CastAt, Near: new(a.start), To: to}, onMap && to != a.start
	case a.unit.Stats == nil:
		return scenario.Order{Action: scenario.CastAt, To: a.start}, true
	case all(a.Skills, func(s *scenario.Skill) bool { return a.suits(s, a.unit) }):
		return scenario.Order{Action: scenario.CastOn, TargetUnit: a.unit.ID, To: a.unit.Position}, true
	}
	if why := a.objection(a.unit); why != "" {
		a.Game.Refuse(why + ".")
		return scenario.Order{}, false
	}
	return scenario.Order{Action: scenario.CastAt, To: a.unit.Position}, true // so that each finds the nearest that suits it
}

func (a *Aim) suits(s *scenario.Skill, unit render.Picked) bool {
	g := a.Game
	nation := g.Scenario().Armies[unit.Army].Nation
	switch {
	case unit.Stats.IsBuilding():
		return false
	case helps(s):
		return nation == g.Nation || g.World.Relation(g.Nation, nation) == scenario.Alliance
	}
	return nation != g.Nation && g.World.Relation(g.Nation, nation) == scenario.War
}

// objection says why none of the skills can be cast on a unit, if so.
func (a *Aim) objection(unit render.Picked) string {
	switch {
	case unit.Stats == nil || !all(a.Skills, isSingle) || slices.ContainsFunc(a.Skills, func(s *scenario.Skill) bool { return a.suits(s, unit) }):
		return ""
	case unit.Stats.IsBuilding():
		return "Skills do not touch buildings"
	case all(a.Skills, helps):
		return "It helps only your own and your allies"
	}
	return "It harms only those with whom you are at war"
}
