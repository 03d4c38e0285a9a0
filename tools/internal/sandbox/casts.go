package sandbox

import (
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
)

// cast is an order to use a skill. The sandbox keeps those of an army, and makes none.
type cast struct {
	tick     int
	skill    string
	to, from *navmesh.Point
	target   *int // a unit's id
}

// readCast reports whether the plan has kept it.
func (r *reader) readCast(table orderTable) bool {
	defer func() { r.spoilt = false }()
	i := r.named(strings.TrimSpace(table.Army))
	if i < 0 || r.things[i].kind != army || r.lore == nil || table.When != nil {
		return false
	}
	c := cast{tick: table.Tick, skill: table.Skill, target: table.TargetUnit}
	if table.To != nil {
		c.to = new(r.point(table.To))
	}
	if table.From != nil {
		c.from = new(r.point(table.From))
	}
	if !r.spoilt {
		r.things[i].casts = append(slices.Clip(r.things[i].casts), c)
	}
	return !r.spoilt
}

// casts come after all commands, since one of those would cancel them.
func (d *draft) casts(t *thing) {
	d.subject = t
	for _, c := range t.casts {
		d.table("[[order]]")
		unlessZero(d, "tick", c.tick)
		d.word("army", t.name)
		if d.word("do", "cast"); c.skill != "" {
			d.word("skill", c.skill)
		}
		if c.from != nil {
			d.line("from = %s", pair(*c.from))
		}
		if c.to != nil {
			d.line("to = %s", pair(*c.to))
		}
		if c.target != nil {
			d.line("target_unit = %d", *c.target)
		}
	}
}
