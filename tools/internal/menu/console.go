package menu

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Console shows a game's log. It keeps to the newest entry unless the player has scrolled up.
type Console struct {
	scroll ui.Scroll
	behind bool
}

var toneColors = map[hud.Tone]color.NRGBA{hud.Glad: ui.Good, hud.Dire: ui.Bad, hud.Warning: ui.Gold, hud.Quiet: ui.Quiet}

// Lay returns any entry with a place that was clicked.
func (c *Console) Lay(u *ui.Context, r ui.Rect, log hud.Log) (clicked *hud.Entry, closed bool) {
	const height = 16
	room, closed := u.Window(r, "Log")
	if room = well(u, room); len(log) == 0 {
		vacant(u, room, "Nothing has happened yet.")
	}
	if !c.behind {
		c.scroll.Offset = math.Max(float64(len(log))*(height+ui.Gap)-ui.Gap-room.H, 0)
	}
	u.Rows(room, &c.scroll, len(log), height, func(i int, row ui.Rect) {
		if log[i].At != nil && listed(u, row, false).Clicked {
			clicked = &log[i]
		}
		u.Text(row.Left(52), lettering.Clock(float64(log[i].Tick)), ui.Style{Size: ui.Small, Color: ui.Faint, Align: ui.ToRight})
		u.Text(row.Pad(ui.Gap, 0), log[i].Text, ui.Style{Color: toneColors[log[i].Tone]})
	})
	c.behind = c.scroll.Offset+room.H+1 < float64(len(log))*(height+ui.Gap)-ui.Gap
	return clicked, closed
}
