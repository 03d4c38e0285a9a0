package particles

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// layer is an emitter of a skill's look, with what only those have.
type layer struct {
	scenario.Emitter
	cause, form  uint32
	heat         uint32 // up to 3: how far the brightest of its sprite goes to white
	swirl, phase float64
	stagger      float64
	plain        bool // it shows even in a throng
}

// skillLayers is the emitters of a battle's skills, which follow the scenario's own.
type skillLayers struct {
	regalias      []twin.Regalia
	layers        []layer
	places, slots int // of the spells, and of the units that may show effects
	most          int // layers of one spell
}

func newSkillLayers(s *scenario.Scenario, slots int) *skillLayers {
	g := &skillLayers{}
	if s.Magic == nil {
		return g
	}
	next := func() uint32 { return uint32(len(s.Particles.Emitters) + len(g.layers)) }
	for i := range s.Magic.Skills {
		skill := &s.Magic.Skills[i]
		all, regalia := slices.Concat(startOf(skill), trailOf(skill), endOf(skill)), twin.Regalia{First: next(), Charm: math.MaxUint32}
		regalia.Count, g.most = uint32(len(all)), max(g.most, len(all))
		for at := range all {
			if all[at].plain {
				regalia.Plain |= 1 << at
			}
		}
		g.layers = append(g.layers, all...)
		if skill.Look.Shows() {
			g.places = s.Magic.MaxSpells
			if skill.Lasts() {
				regalia.Charm, g.slots = next(), slots
				g.layers = append(g.layers, charmOf(skill))
			}
		}
		g.regalias = append(g.regalias, regalia)
	}
	return g
}

// sprays returns the most that a frame can have.
func (g *skillLayers) sprays() int { return g.places*g.most + g.slots }

func (l *layer) record() twin.Emitter {
	e := emitterOf(&l.Emitter, 0)
	e.Cause, e.Form, e.Swirl, e.Phase, e.Stagger = l.cause, l.form, float32(l.swirl), float32(l.phase), float32(l.stagger)
	if l.form == twin.RibbonForm {
		e.Style = e.Style&^twin.LayerMask | twin.RibbonLayer
	}
	e.Style |= l.heat << twin.HeatShift
	return e
}
