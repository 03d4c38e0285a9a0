// Package selecting selects units with the mouse, marks them and describes them.
package selecting

import (
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

type part struct {
	*hud.Game
	mouse  mouse
	bands  bands
	scroll ui.Scroll // of the tiles
	marked marked
	begun  bool // the player has selected something
}

// marked is the selection that the device has.
type marked struct {
	version int
	alive   bool
}

// New implements hud.Maker.
func New(g *hud.Game) hud.Part {
	p := &part{Game: g}
	g.Picker() // now, so that its shaders are not compiled in the middle of the game
	for digit := range g.Bands {
		p.countBand(digit)
	}
	return p
}

// Lay implements hud.Part.
func (p *part) Lay() {
	p.Heed()
	p.layMouse()
	if p.Tool == nil && p.Pressed(prefs.SelectArmy) {
		p.selectSoldiers()
	}
	p.layBands()
	p.layPanel()
	p.mark()
}

// Paint implements hud.Painter.
func (p *part) Paint() {
	p.recountBands()
	p.Watch()
}

var showings = map[prefs.Showing]render.Marked{prefs.Selected: render.MarkChosen, prefs.Hurt: render.MarkHurt, prefs.All: render.MarkAll}

func (p *part) mark() {
	picker, s := p.Picker(), &p.Selection
	if picker == nil {
		return
	}
	if now := (marked{s.Version, s.Count > 0}); now != p.marked {
		ids := s.IDs
		if !now.alive {
			ids = nil
		}
		p.Fail(picker.Choose(ids))
		p.marked = now
	}
	marks := render.Marks{Rings: showings[p.Prefs.Marks], Bars: showings[p.Prefs.Bars], Scale: p.UI.Scale}
	if p.Playing() {
		marks.Viewer = &p.Nation
	}
	if !p.mouse.boxing {
		marks.Hovered, _ = p.Hovered()
	}
	picker.Mark(marks)
}

func (p *part) armyOf(id scenario.ArmyID) *scenario.Army { return &p.Scenario().Armies[id] }

func (p *part) typeOf(id scenario.ArmyID) *scenario.UnitType {
	return &p.Scenario().Types[p.armyOf(id).Type]
}

// owns reports whether an army is the player's. A spectator takes all as their own.
func (p *part) owns(id scenario.ArmyID) bool { return !p.Playing() || p.armyOf(id).Nation == p.Nation }

// holdsOwn reports whether the selection is of the player's own, with which it never mixes others.
func (p *part) holdsOwn() bool { return p.Selection.Count > 0 && p.owns(p.Selection.Shares[0].Army) }

// alike passes the armies of the same nation and type as one.
func (p *part) alike(id scenario.ArmyID) func(scenario.ArmyID) bool {
	return func(other scenario.ArmyID) bool {
		a, b := p.armyOf(id), p.armyOf(other)
		return a.Nation == b.Nation && a.Type == b.Type
	}
}

func (p *part) selectSoldiers() {
	ids := p.Sift(render.Sieve{Armies: func(id scenario.ArmyID) bool {
		t := p.typeOf(id)
		return p.owns(id) && !t.IsBuilding() && (!t.IsWorker() || p.Scenario().Economy == nil) && t.Fights()
	}})
	if ids == nil {
		p.Refuse("There are no soldiers to select.")
		return
	}
	p.Select(ids)
}
