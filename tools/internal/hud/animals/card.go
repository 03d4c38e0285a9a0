package animals

import (
	"fmt"

	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const lineHeight = 18

// layCard describes the subject at the foot of a place.
func (p *part) layCard(place ui.Rect) {
	const height, widest, portraitSide, buttonWidth = 128, 520, 76, 90
	u, s := p.UI, p.subject
	place = place.Bottom(height)
	room := u.Panel(place.Centred(min(place.W, widest), height))
	if s.Health > 0 && s.State != egg {
		p.layNeeds(room.Bottom(lineHeight + 10 + ui.Gap))
	}
	portrait, tint := room.Left(min(portraitSide, room.W/5)), fur
	if portrait.H = portrait.W; s.Health == 0 {
		tint = ui.Faint
	}
	u.Fill(portrait, ui.Gap, ui.Well)
	u.Icon(portrait.Inset(portrait.H/8), p.iconOf(s.Species), tint)
	room.Left(0)

	heading := room.Top(ui.RowHeight)
	button := ui.Button{Label: "Follow", On: s.chase != leaving, Hint: []ui.Line{{Text: "The camera goes with it, and turns and zooms round it"}}}
	if s.State == gone {
		button.Locked = "It is gone"
	}
	if pressed := p.Button(heading.Right(buttonWidth), button, prefs.Follow); pressed && button.On {
		p.endChase()
	} else if pressed {
		p.startChase()
	}
	u.Text(heading, p.nameOf(s.Species), ui.Style{Size: ui.Large})
	u.Text(room.Top(lineHeight), p.traitsOf(s.Animal), ui.Style{Color: ui.Quiet})
	line, state := room.Top(lineHeight), stateOf(s.Animal)
	u.Text(line.Left(u.Width(state.Text, 0)+ui.Margin), state.Text, ui.Style{Color: state.Color})
	u.Text(line, actOf(s.Animal), ui.Style{Color: ui.Quiet})
}

// layNeeds leaves out those that an ambient animal does not have.
func (p *part) layNeeds(row ui.Rect) {
	type need struct {
		name, amount string
		share        float64
	}
	u, s := p.UI, p.subject
	needs := []need{{"Health", fmt.Sprintf("%d / %d", hud.WholePoints(s.Health), hud.WholePoints(s.FullHealth)), float64(s.Health) / float64(s.FullHealth)}}
	if !p.species[s.Species].Ambient {
		needs = append(needs, need{"Food", fmt.Sprintf("%.0f%%", 100*s.Food), s.Food}, need{"Water", fmt.Sprintf("%.0f%%", 100*s.Water), s.Water})
	}
	for i, n := range needs {
		cell := row.Cell(i, len(needs), 1).Pad(ui.Gap, 0)
		line := cell.Top(lineHeight)
		u.Text(line, n.name, ui.Style{Size: ui.Small, Color: ui.Quiet})
		u.Text(line, n.amount, ui.Style{Size: ui.Small, Align: ui.ToRight})
		u.Bar(cell, n.share, hud.HealthColor(n.share))
	}
}
