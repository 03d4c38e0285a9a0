package casting

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const effectColumns, mostEffectRows = 2, 3

// effect is one that a lone selected unit is under.
type effect struct {
	*scenario.Skill
	left scenario.Tick
}

// effects come in the order of the skills, so that they keep their places.
func (p *part) effects() (effects []effect) {
	for id, counted := range p.tally.skills {
		if counted.Left > 0 {
			effects = append(effects, effect{&p.Scenario().Magic.Skills[id], scenario.Tick(counted.Left)})
		}
	}
	return effects
}

func effectRows(effects []effect) int {
	return min((len(effects)+effectColumns-1)/effectColumns, mostEffectRows)
}

type attribute struct {
	stat        scenario.Stat
	own, change scenario.Points
	meaning     string
}

// attributes returns those of a lone unit, or nil if it has none.
func (p *part) attributes(effects []effect) []attribute {
	stats := p.Selection.Unit.Stats
	if !p.tally.alone || stats == nil {
		return nil
	}
	all := []attribute{
		{stat: scenario.Might, own: stats.Talent.Might, meaning: "It adds to health and defence."},
		{stat: scenario.Agility, own: stats.Talent.Agility, meaning: "It quickens walking and blows."},
		{stat: scenario.Intellect, own: stats.Talent.Intellect, meaning: "It adds to mana, and to how fast that comes back."},
	}
	for i := range all {
		for _, e := range effects {
			if amount := e.Amount(all[i].stat); e.Scope.Helps() {
				all[i].change += amount
			} else {
				all[i].change -= amount
			}
		}
	}
	if p.choices == nil && !slices.ContainsFunc(all, func(a attribute) bool { return a.own != 0 || a.change != 0 }) {
		return nil
	}
	return all
}

func (p *part) layAttributes(row ui.Rect, attributes []attribute) {
	u := p.UI
	for i, a := range attributes {
		cell, name, value := row.Cell(i, len(attributes), 1), icons.Title(a.stat.String()), number(pointsOf(a.own+a.change))
		hint := ui.Explained(name+" "+value, a.meaning)
		ink := map[int]ui.Line{-1: {Text: "take", Color: ui.Bad}, 1: {Text: "add", Color: ui.Good}}[cmp.Compare(a.change, 0)]
		if a.change != 0 {
			hint = append(hint, ui.Line{Text: fmt.Sprintf("Its own is %s, and effects %s %s.", number(pointsOf(a.own)), ink.Text, number(math.Abs(pointsOf(a.change)))), Color: ink.Color})
		}
		u.Hint(cell, hint...)
		u.Text(cell.Left(u.Width(name, ui.Small)+1), name, ui.Style{Size: ui.Small, Color: ui.Quiet})
		u.Text(cell, value, ui.Style{Color: ink.Color})
	}
}

func (p *part) layEffects(room *ui.Rect, effects []effect) {
	var row ui.Rect
	for i, e := range effects {
		if i%effectColumns == 0 {
			row = room.Top(lineHeight)
		}
		cell := row.Cell(i%effectColumns, effectColumns, 1)
		if i == effectColumns*mostEffectRows-1 && i < len(effects)-1 {
			p.layRest(cell, effects[i:])
			return
		}
		p.layEffect(cell, e)
	}
}

func (p *part) layEffect(cell ui.Rect, e effect) {
	u, ink, left := p.UI, ui.Bad, number(math.Ceil(secondsOf(e.left)))+" s"
	if e.Scope.Helps() {
		ink = ui.Good
	}
	u.Fill(cell, ui.Gap, ui.Faded(ink, 0.16))
	u.Hint(cell, ui.Line{Text: "Under " + e.Title + ", for " + left, Color: ink}, ui.Line{Text: skilltext.Describe(e.Skill)})
	cell = cell.Pad(ui.Gap, 0)
	u.Icon(cell.Left(lineHeight-ui.Gap), icons.Spark, ColorOf(e.Skill))
	u.Text(cell.Right(u.Width(left, ui.Small)+1), left, ui.Style{Size: ui.Small, Color: ink})
	u.Text(cell, e.Title, ui.Style{Size: ui.Small})
}

func (p *part) layRest(cell ui.Rect, effects []effect) {
	var titles []string
	for _, e := range effects {
		titles = append(titles, e.Title)
	}
	text := fmt.Sprintf("%d more effects", len(effects))
	p.UI.Hint(cell, ui.Line{Text: text}, ui.Line{Text: strings.Join(titles, ", ")})
	p.UI.Text(cell, text, ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.Centre})
}
