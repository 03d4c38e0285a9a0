package casting

import (
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/twin"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	lineHeight, choiceHeight = 18, 42
	mostChoicesShown         = 4 // at once; the rest are scrolled to
)

var manaBlue = color.NRGBA{104, 160, 255, 255}

// layPanel lies over the card, or in its place if there is none.
func (p *part) layPanel() {
	u, places, effects := p.UI, p.Places(), p.effects()
	p.hearKeys()
	var height float64
	rows := func(count int, each float64) float64 { return float64(count) * (each + ui.Gap) }
	if p.tally.Bearers > 0 {
		height += rows(1, lineHeight)
	}
	attributes := p.attributes(effects)
	if attributes != nil {
		height += rows(1, lineHeight)
	}
	height += rows(effectRows(effects), lineHeight)
	if height == 0 && p.choices == nil {
		return
	}
	r := places.Card
	foot := r.Y + r.H
	if p.HasTroops() || p.Replaying || p.Playing() && p.Scenario().Economy != nil {
		foot = r.Y - ui.Gap
	}
	fit := int((foot - places.Status.Y - height - 2*ui.Margin) / (choiceHeight + ui.Gap))
	r.H = height + rows(min(len(p.choices), mostChoicesShown, max(fit, 1)), choiceHeight) - ui.Gap + 2*ui.Margin
	r.Y = foot - r.H
	room := u.Panel(r)
	if attributes != nil {
		p.layAttributes(room.Top(lineHeight), attributes)
	}
	p.layEffects(&room, effects)
	if p.tally.Bearers > 0 {
		p.layMana(room.Top(lineHeight))
	}
	if room.H += 0.01; p.choices != nil { // or rounding might call for a scroll bar
		u.Rows(room, &p.scroll, len(p.choices), choiceHeight, p.layChoice)
	}
}

func (p *part) hearKeys() {
	if !p.HasTroops() {
		return
	}
	for i := range min(len(p.choices), prefs.Skills) {
		if p.Pressed(prefs.Skill(i)) {
			p.takeUp(&p.choices[i])
		}
	}
}

func (p *part) layMana(row ui.Rect) {
	const labelWidth, valueWidth, barHeight = 40, 76, 8
	u, t := p.UI, &p.tally
	share := float64(t.Shares) / twin.FullMana / float64(t.Bearers)
	value, meaning := number(math.Round(100*share))+"%", "The mean of those who have a skill."
	if t.alone {
		value = number(math.Floor(pointsOf(scenario.Points(t.Mana)))) + " / " + number(math.Floor(pointsOf(scenario.Points(t.FullMana))))
		meaning = "It regains " + number(pointsOf(scenario.Points(t.Regain))) + " a second."
	}
	u.Hint(row, ui.Explained("Mana "+value, meaning)...)
	u.Text(row.Left(labelWidth), "Mana", ui.Style{Color: ui.Quiet})
	u.Text(row.Right(max(valueWidth, u.Width(value, 0)+1)), value, ui.Style{Align: ui.ToRight})
	u.Bar(row.Centred(row.W, barHeight), share, manaBlue)
}

func (p *part) layChoice(i int, r ui.Rect) {
	const barHeight = 3
	u, c := p.UI, &p.choices[i]
	title, key, tint := c.title(), "", tintOf(c.skills)
	hint := slices.Concat([]ui.Line{{Text: title, Color: tint}}, c.description())
	if p.HasTroops() {
		if i < prefs.Skills {
			key = p.Prefs.Label(prefs.Skill(i))
		}
		tool, aims := p.Tool.(*wand)
		hint = append(hint, ui.Line{Text: Instruction(c.skills), Color: ui.Gold})
		if u.Button(r, ui.Button{On: aims && tool.set == c.set, Hint: hint}).Clicked {
			p.takeUp(c)
		}
	} else {
		u.Fill(r, ui.Gap, ui.Well)
		u.Hint(r, hint...)
	}
	room := r.Pad(ui.Gap+2, 3)
	u.Icon(room.Left(room.H-ui.Margin), icons.Spark, tint)
	state, share := c.readiness()
	u.Bar(ui.Rect{X: room.X, Y: room.Y + room.H - barHeight, W: room.W, H: barHeight}, share, tint)
	room.H -= barHeight
	upper, lower := room.Cell(0, 1, 2).Pad(0, -2), room.Cell(1, 1, 2).Pad(0, -2)
	u.Text(upper.Right(u.Width(key, ui.Small)+1), key, ui.Style{Size: ui.Small, Color: ui.Gold})
	u.Text(upper, title, ui.Style{})
	u.Text(lower.Right(u.Width(state.Text, ui.Small)+1), state.Text, ui.Style{Size: ui.Small, Color: state.Color})
	u.Text(lower, c.price(), ui.Style{Size: ui.Small, Color: ui.Quiet})
}
