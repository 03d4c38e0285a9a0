package sandbox

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const knobRadius = 5

// knob returns where the handle is by which the one selected thing is turned.
func (e *Editor) knob() (at ui.Point, shown bool) {
	const ahead = 22 // points
	if len(e.selected) != 1 || e.tool.action != prefs.SelectTool || !e.plan.things[e.selected[0]].turns() {
		return at, false
	}
	t := &e.plan.things[e.selected[0]]
	f := t.frame()
	return e.view.screen(f.onMap(vector{0, f.offsetOf(t.outline()[0])[1] - ahead/e.view.zoom})), true
}

// grab begins to turn or move what is under the cursor, or else to drag a box.
func (e *Editor) grab(g *gesture) {
	knob, shown := e.knob()
	i := e.plan.top(g.from, reach/e.view.zoom)
	switch held := slices.Contains(e.selected, i); {
	case shown && knob.DistanceTo(g.press) <= knobRadius+reach:
		g.turns = true
	case i < 0:
		g.lasso = true
	case e.u.Shift && held:
		e.selected = slices.DeleteFunc(slices.Clone(e.selected), func(j int) bool { return j == i })
	case e.u.Shift:
		e.selected = append(slices.Clip(e.selected), i)
	case !held:
		e.selected = []int{i}
	}
}

func (e *Editor) carry(g *gesture, to vector) {
	switch {
	case g.lasso:
		if e.selected = nil; e.u.Shift {
			e.selected = slices.Clip(g.selected)
		}
		for i := range e.plan.things {
			if g.dragged && boxOf(g.from, to).has(e.plan.things[i].middle()) && !slices.Contains(e.selected, i) {
				e.selected = append(e.selected, i)
			}
		}
	case !g.dragged || len(e.selected) == 0:
	case g.turns:
		e.plan = g.plan.clone()
		t := &e.plan.things[e.selected[0]]
		t.facing = bearingOf(to.Sub(t.at()), 5)
	default:
		e.plan = g.plan.clone()
		e.plan.shift(e.selected, rounded(to.Sub(g.from), placeStep))
	}
}

func (e *Editor) selectAll() {
	e.take(e.tools[0])
	e.selected = nil
	for i := range e.plan.things {
		e.selected = append(e.selected, i)
	}
}

func (e *Editor) removeSelected() {
	if len(e.selected) > 0 {
		e.edit(func(p *plan) { p.remove(func(i int) bool { return slices.Contains(e.selected, i) }) })
		e.show(e.plan)
	}
}

// duplicate puts copies beside the selected things, and selects those.
func (e *Editor) duplicate() {
	const gap = 2 // metres
	if len(e.selected) == 0 {
		return
	}
	originals, all := e.plan.things, nowhere
	e.edit(func(p *plan) {
		var copies []int
		for _, i := range slices.Sorted(slices.Values(e.selected)) { // by kind, so that no copy displaces an earlier one
			t := originals[i]
			t.name, all = "", all.with(t.outline()...)
			copies = append(copies, p.add(t))
		}
		by := vector{0, math.Ceil(all.high[1] - all.low[1] + gap)}
		if all.high[1]+by[1] > p.bounds().high[1] {
			by = vector{math.Ceil(all.high[0] - all.low[0] + gap), 0}
		}
		p.shift(copies, by)
		e.selected = copies
	})
}

// change edits each selected thing for which a function reports true.
func (e *Editor) change(each func(*thing) bool) {
	p, changed := e.plan.clone(), false
	for _, i := range e.selected {
		changed = each(&p.things[i]) || changed
	}
	if changed {
		e.remember(e.plan)
		e.plan = p
	}
}

func (e *Editor) turn(degrees int) {
	e.change(func(t *thing) bool {
		if t.turns() {
			t.facing = (t.facing + degrees + 360) % 360
		}
		return t.turns()
	})
}

func (e *Editor) hasArmies() bool {
	return slices.ContainsFunc(e.selected, func(i int) bool { return e.plan.things[i].kind == army })
}

func (e *Editor) give(o order) {
	e.change(func(t *thing) bool {
		if t.kind != army || t.order == o || o.aim == attackArmy && o.target == t.name {
			return false
		}
		t.order = o
		return true
	})
}

// targetAt returns the army or the building at a point that is not itself selected, or nil.
func (e *Editor) targetAt(at vector) *thing {
	if i := e.plan.top(at, reach/e.view.zoom); i >= 0 && e.plan.things[i].isOwned() && !slices.Contains(e.selected, i) {
		return &e.plan.things[i]
	}
	return nil
}

// command is a right click: an attack on another nation's army or building, or else an advance.
func (e *Editor) command(at vector) {
	switch target := e.targetAt(at); {
	case e.picking != nil:
		e.picking = nil
	case !e.hasArmies():
		e.refuse("Select an army first, and then right-click where it is to go.")
	case target != nil && slices.ContainsFunc(e.selected, func(i int) bool { return e.plan.things[i].nation != target.nation }):
		e.attack(target)
	default:
		e.send(attackPlace, at)
	}
}

// pick ends an order that has waited for its target.
func (e *Editor) pick(at vector) {
	switch target := e.targetAt(at); {
	case *e.picking != attackArmy:
		e.send(*e.picking, at)
	case target == nil:
		e.refuse("Click another army, or a building.")
		return
	default:
		e.attack(target)
	}
	e.picking = nil
}

func (e *Editor) attack(target *thing) {
	e.give(order{aim: attackArmy, target: target.name})
	for _, i := range e.selected {
		if t := &e.plan.things[i]; t.kind == army && e.plan.nations[t.nation].relations[target.nation] != scenario.War {
			e.refuse("They are not at war, so it will only follow. Wars are set under Nations.")
		}
	}
}

func (e *Editor) send(a aim, to vector) {
	e.give(order{aim: a, to: metric.Point(e.plan.bounds().nearest(rounded(to, placeStep)))})
}
