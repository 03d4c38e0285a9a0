package casting

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// wand is the tool with which the left button casts one of the choices.
type wand struct {
	part    *part
	set     string
	version int // of the selection
	aim     Aim
}

// takeUp casts at once what needs no aim, and puts down a choice that is in hand already.
func (p *part) takeUp(c *choice) {
	held, aims := p.Tool.(*wand)
	switch p.Tool = nil; {
	case aims && held.set == c.set:
	case all(c.skills, (*scenario.Skill).RoundCaster):
		p.cast(c, scenario.Order{Action: scenario.CastAt, To: p.Selection.Centre})
	default:
		p.Tool = &wand{part: p, set: c.set, version: p.Selection.Version}
	}
}

func (p *part) cast(c *choice, order scenario.Order) {
	if order.Skill = c.set; p.Cast != nil {
		p.Cast(order, p.tally.casters, tintOf(c.skills))
	}
}

func (w *wand) Work() {
	p := w.part
	e, heard := p.UI.World()
	i := slices.IndexFunc(p.choices, func(c choice) bool { return c.set == w.set })
	if cancels := heard && e.Kind == window.Pressed && e.Key == window.RightButton; cancels || i < 0 || w.version != p.Selection.Version {
		if p.Tool = nil; cancels {
			p.UI.Take()
		}
		return
	}
	c := &p.choices[i]
	w.aim.Game, w.aim.Skills, w.aim.From = p.Game, c.skills, p.Selection.Centre
	if order, done := w.aim.Follow(); done {
		if p.cast(c, order); !p.UI.Shift {
			p.Tool = nil
		}
	}
	w.aim.Show()
	p.Prompt(Instruction(c.skills) + " Esc cancels.")
}
