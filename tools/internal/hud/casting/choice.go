package casting

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// choice is a set of skills that some of the selection have. An order names a set, and each caster uses its own of that.
type choice struct {
	set                    string
	skills                 []*scenario.Skill // that anybody in the selection has
	holders, rested, ready int
	wait                   scenario.Tick // until the first cooldown is over
	recovery               float64       // the share of that one that has passed
}

func choicesOf(magic *scenario.Magic, t tally) (choices []choice) {
	if t.skills == nil {
		return nil
	}
	for _, set := range magic.Sets {
		c := choice{set: set.Name}
		for id := set.First; id < set.First+scenario.SkillID(set.Count); id++ {
			counted, skill := t.skills[id], &magic.Skills[id]
			if counted.Holders == 0 {
				continue
			}
			if wait := skill.Cooldown - scenario.Tick(counted.Lead); c.skills == nil || wait < c.wait {
				c.wait, c.recovery = wait, float64(counted.Lead)/float64(skill.Cooldown)
			}
			c.skills = append(c.skills, skill)
			c.holders, c.rested, c.ready = c.holders+int(counted.Holders), c.rested+int(counted.Rested), c.ready+int(counted.Ready)
		}
		if c.skills != nil {
			choices = append(choices, c)
		}
	}
	return choices
}

func (c *choice) title() string {
	if len(c.skills) == 1 {
		return c.skills[0].Title
	}
	return icons.Title(c.set)
}

// ColorOf returns that of a skill's spells, made light enough to show on a panel and on the ground.
func ColorOf(s *scenario.Skill) color.NRGBA {
	c := s.Look.Color()
	lighter := func(part uint8) uint8 { return part + (255-part)/4 }
	return color.NRGBA{lighter(c.R), lighter(c.G), lighter(c.B), 255}
}

func tintOf(skills []*scenario.Skill) color.NRGBA {
	if len(skills) == 1 {
		return ColorOf(skills[0])
	}
	return ui.Gold
}

// span words the least and the most of something that the skills have.
func (c *choice) span(of func(*scenario.Skill) float64) string {
	var all []float64
	for _, s := range c.skills {
		all = append(all, of(s))
	}
	least, most := number(slices.Min(all)), number(slices.Max(all))
	if least == most {
		return least
	}
	return least + "–" + most
}

func (c *choice) price() string {
	return fmt.Sprintf("%s mana · %s s", c.span(func(s *scenario.Skill) float64 { return pointsOf(s.Cost) }),
		c.span(func(s *scenario.Skill) float64 { return secondsOf(s.Cooldown) }))
}

// readiness returns its words, and a share for a bar.
func (c *choice) readiness() (ui.Line, float64) {
	switch {
	case c.ready > 0 && c.holders == 1:
		return ui.Line{Text: "Ready", Color: ui.Good}, 1
	case c.ready > 0:
		return ui.Line{Text: console.Count(c.ready) + " of " + console.Count(c.holders) + " ready", Color: ui.Good}, float64(c.ready) / float64(c.holders)
	case c.rested > 0:
		return ui.Line{Text: "Too little mana", Color: ui.Bad}, 0
	}
	return ui.Line{Text: fmt.Sprintf("Ready in %.1f s", secondsOf(c.wait)), Color: ui.Quiet}, c.recovery
}

func (c *choice) description() []ui.Line {
	const mostNamed = 5
	if len(c.skills) == 1 {
		return []ui.Line{{Text: skilltext.Describe(c.skills[0])}}
	}
	lines := []ui.Line{{Text: fmt.Sprintf("They have %d different skills of this set, and each casts its own. Select one of them to read about it.", len(c.skills))}}
	for _, s := range c.skills[:min(len(c.skills), mostNamed)] {
		lines = append(lines, ui.Line{Text: s.Title, Color: ColorOf(s)})
	}
	if more := len(c.skills) - mostNamed; more > 0 {
		lines = append(lines, ui.Line{Text: fmt.Sprintf("and %d more", more), Color: ui.Quiet})
	}
	return lines
}
