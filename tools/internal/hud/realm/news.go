package realm

import (
	"image/color"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	showTime              = 8 * time.Second
	mostNotices, mostRows = 5, 4 // of one
	mostOffers            = 2
	narrowestNews         = 200
)

var tones = map[hud.Tone]color.NRGBA{hud.Plain: ui.Quiet, hud.Glad: ui.Good, hud.Dire: ui.Bad, hud.Answer: ui.Ink, hud.Warning: ui.Gold}

// layNews shows the proposals that await an answer, and then the newest entries of the log.
func (p *part) layNews(room ui.Rect) {
	if asking := p.asking(); p.Prefs.Notifications && p.Window != diplomacyWindow {
		for _, offer := range asking[:min(len(asking), mostOffers)] {
			card := room.Top(offerHeight)
			p.UI.Panel(card)
			p.layOffer(card, offer)
		}
	}
	var shown []string
	for _, e := range slices.Backward(p.Log) {
		if p.UI.Now.Sub(e.Time) >= showTime || len(shown) == mostNotices {
			return
		}
		if p.Announces(e) && !slices.Contains(shown, e.Text) {
			shown = append(shown, e.Text)
			p.UI.WakeAt(e.Time.Add(showTime))
			p.layNotice(&room, e)
		}
	}
}

// layNotice covers the world only if a click on it leads somewhere.
func (p *part) layNotice(room *ui.Rect, e hud.Entry) {
	const inset, lookWidth = 12, 40
	u, style, spare := p.UI, ui.Style{}, float64(inset+ui.Margin)
	if e.At != nil {
		spare += lookWidth
	}
	lines, width := u.Wrap(e.Text, room.W-spare, 0), 0.0
	if len(lines) > mostRows {
		lines = append(lines[:mostRows-1], "The log has the rest.")
	}
	for _, line := range lines {
		width = max(width, u.Width(line, 0)+1)
	}
	card := room.Top(float64(len(lines))*style.LineHeight() + ui.Margin)
	if card.W = width + spare; room.H < -ui.Gap {
		return
	}
	u.Fill(card, 4, ui.Backing)
	u.Fill(ui.Rect{X: card.X, Y: card.Y, W: 4, H: card.H}, 2, tones[e.Tone])
	for i, line := range lines {
		u.Text(ui.Rect{X: card.X + inset, Y: card.Y + ui.Gap + float64(i)*style.LineHeight(), W: width, H: style.LineHeight()}, line, style)
	}
	if e.At == nil {
		return
	}
	if u.Cover(card); u.Sense(card).Clicked {
		p.Pilot.LookAt(*e.At)
	}
	u.Text(card.Right(lookWidth), "Look", ui.Style{Size: ui.Small, Color: ui.Gold, Align: ui.Centre})
}
