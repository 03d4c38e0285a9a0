package town

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	tiny = ui.Small - 1 // letters

	loop ui.Icon = "M 3 13 L 3 5 L 16 5 L 16 1 L 23 6.5 L 16 12 L 16 8 L 6 8 L 6 13 M 21 11 L 21 19 L 8 19 L 8 23 L 1 17.5 L 8 12 L 8 16 L 18 16 L 18 11"
)

// layOffer paints the button of one: red if it cannot be paid for, faint if it is locked, and with what is queued of it.
func (p *part) layOffer(r ui.Rect, o *sim.Offer, key string) ui.Touch {
	u, jobs := p.UI, p.jobsFor(o)
	tool, _ := p.Tool.(*placing)
	touch := u.Button(r, ui.Button{On: tool != nil && o.Action == scenario.Build && tool.offer.Army == o.Army})
	icon, tint, ink := p.iconOf(o), ui.Ink, ui.Ink
	switch _, short := p.lacks(o.Cost, 1); {
	case o.Known:
		icon, tint, ink, key = ui.Tick, ui.Good, ui.Quiet, ""
	case o.Action == scenario.Research && jobs != nil:
		tint, ink, key = ui.Gold, ui.Gold, ""
	case o.Locked != "":
		tint, ink, key = ui.Faint, ui.Faint, ""
	case short:
		tint = ui.Bad
	}
	if o.Locked != "" {
		u.Fill(r.Inset(1), ui.Gap, ui.Faded(ui.Well, 0.55))
	}
	room := r.Pad(1, 2)
	corner := ui.Rect{X: r.X + 3, Y: r.Y + 2, W: max(u.Width(key, tiny)+1, 11), H: 13}
	if o.Action == scenario.Research {
		room = room.Pad(ui.Gap, 0)
		corner = room.Right(corner.W).Centred(corner.W, corner.H)
		u.Icon(room.Left(iconSide), icon, tint)
		u.Text(room, p.clipped(icons.Title(o.Name), room.W, ui.Small), ui.Style{Size: ui.Small, Color: ink})
	} else {
		name, style := icons.Title(o.Name), ui.Style{Size: tiny, Color: ink, Align: ui.Centre}
		if u.Width(name, tiny) > room.W {
			style.Size--
		}
		u.Text(room.Bottom(13), p.clipped(name, room.W, style.Size), style)
		u.Icon(ui.Rect{X: room.X, Y: room.Y + 2, W: room.W, H: room.H + 1}.Centred(room.W, min(room.H+1, 30)), icon, tint)
	}
	if u.Text(corner, key, ui.Style{Size: tiny, Color: ui.Gold}); ink == ui.Faint {
		u.Icon(corner, icons.Lock, ui.Quiet)
	}
	p.layQueued(r, jobs)
	return touch
}

// layQueued marks a button with how many units some jobs are for, and how far the furthest has got.
func (p *part) layQueued(r ui.Rect, jobs []job) {
	u, count, done := p.UI, 0, 0.0
	for _, j := range jobs {
		count, done = count+j.Count, max(done, shareOf(j.Done))
	}
	if done > 0 {
		u.Bar(ui.Rect{X: r.X + 2, Y: r.Y + r.H - 3, W: r.W - 4, H: 2}, done, ui.Gold)
	}
	if count == 0 {
		return
	}
	text := fmt.Sprint(count)
	width := u.Width(text, tiny) + 6
	badge := ui.Rect{X: r.X + r.W - width - 1, Y: r.Y + 1, W: width, H: 14}
	u.Fill(badge, ui.Gap, ui.Gold)
	u.Text(badge, text, ui.Style{Size: tiny, Color: ui.Well, Align: ui.Centre})
	if slices.ContainsFunc(jobs, func(j job) bool { return j.Repeat }) {
		u.Icon(ui.Rect{X: r.X + r.W - 14, Y: r.Y + 16, W: 12, H: 12}, loop, ui.Gold)
	}
}

// clipped shortens a name that its tip gives whole, so that the toolkit adds no hint of its own.
func (p *part) clipped(text string, width, size float64) string {
	if p.UI.Width(text, size) <= width {
		return text
	}
	letters := []rune(text)
	for len(letters) > 1 && p.UI.Width(string(letters)+"…", size) > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters) + "…"
}

func (p *part) iconOf(o *sim.Offer) ui.Icon {
	if o.Action == scenario.Research {
		return p.iconOfStudy(o.Name)
	}
	return icons.Of(&o.Type)
}

// iconOfStudy is that of the first type that it improves, or else a book.
func (p *part) iconOfStudy(name string) ui.Icon {
	types := p.Scenario().Types
	for _, improved := range p.studyOf(name).Applies {
		if i := slices.IndexFunc(types, func(t scenario.UnitType) bool { return t.Is(improved) }); i >= 0 {
			return icons.Of(&types[i])
		}
	}
	return icons.Book
}
