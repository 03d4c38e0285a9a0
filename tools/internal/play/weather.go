package play

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	sunIcon ui.Icon = "O 12 12 5.2 M 11 1 L 13 1 L 13 5 L 11 5 M 11 19 L 13 19 L 13 23 L 11 23 M 1 11 L 5 11 L 5 13 L 1 13 M 19 11 L 23 11 L 23 13 L 19 13 " +
		"M 3.5 4.9 L 4.9 3.5 L 7.8 6.4 L 6.4 7.8 M 16.2 17.6 L 17.6 16.2 L 20.5 19.1 L 19.1 20.5 M 19.1 3.5 L 20.5 4.9 L 17.6 7.8 L 16.2 6.4 M 6.4 16.2 L 7.8 17.6 L 4.9 20.5 L 3.5 19.1"
	lowSunIcon ui.Icon = "M 5.5 17 Q 6 10 12 10 Q 18 10 18.5 17 M 1 18.5 L 23 18.5 L 23 20.5 L 1 20.5 M 11 3.5 L 13 3.5 L 13 8 L 11 8 " +
		"M 2 8.4 L 3.4 7 L 6.5 10.1 L 5.1 11.5 M 20.6 7 L 22 8.4 L 18.9 11.5 L 17.5 10.1"
	moonIcon ui.Icon = "M 11 2.5 Q 6.5 8.5 11 13 Q 15.5 17.5 21.5 13 Q 20.5 21.5 12 21.5 Q 2.5 21 2.5 12 Q 2.5 3.5 11 2.5"
	rainIcon ui.Icon = "O 6 10.5 4 O 12 7.5 5.5 O 18 10.5 4 M 6 10 L 18 10 L 18 14.5 L 6 14.5 " +
		"M 6.5 16.5 L 8.5 16.5 L 6.5 22.5 L 4.5 22.5 M 12 16.5 L 14 16.5 L 12 22.5 L 10 22.5 M 17.5 16.5 L 19.5 16.5 L 17.5 22.5 L 15.5 22.5"
)

func weatherIcon(w sim.Weather) (ui.Icon, color.NRGBA) {
	switch {
	case w.Kind == scenario.RainyWeather:
		return rainIcon, color.NRGBA{150, 190, 235, 255}
	case w.Phase == scenario.Night:
		return moonIcon, color.NRGBA{205, 215, 240, 255}
	case w.Phase == scenario.Day:
		return sunIcon, ui.Gold
	}
	return lowSunIcon, color.NRGBA{250, 150, 90, 255}
}

// layWeather takes a row from the top of the room for the time, the weather and the wind, if the battle has a sky.
func (s *session) layWeather(room *ui.Rect) {
	const width, iconSide = 252, 18
	u, world := s.u, s.match.world
	if world.Scenario().Sky == nil {
		return
	}
	w, plate := world.Weather(), room.Top(ui.RowHeight)
	plate = plate.Right(min(width, plate.W))
	u.Panel(plate)
	row, style := plate.Pad(ui.Margin, 0), ui.Style{Size: ui.Small}
	icon, tint := weatherIcon(w)
	u.Icon(row.Left(iconSide), icon, tint)
	u.Text(row.Left(38), w.Time.String(), ui.Style{Size: ui.Small, Align: ui.Centre})
	u.Text(row.Right(42), fmt.Sprintf("%.0f m/s", w.WindSpeed.Metres()), ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.ToRight})
	if vane := row.Right(iconSide); w.WindSpeed > 0 {
		layVane(u, vane, float64(w.WindFrom)+180-s.pilot.Camera().Bearing)
	}
	u.Text(row, icons.Title(w.Phase.String())+", "+w.Kind.String(), style)
	if u.Sense(plate).Hovered {
		u.Hint(plate, ui.Line{Text: fmt.Sprintf("Day %d", w.Day)}, ui.Line{Text: icons.Title(battle.SkyOf(world).Breeze()), Color: ui.Quiet})
	}
}

// layVane paints an arrow that points so many degrees clockwise from the top of the screen.
func layVane(u *ui.Context, r ui.Rect, degrees float64) {
	right, up := math.Sincos(mgl64.DegToRad(degrees))
	at := func(ahead, aside float64) ui.Point {
		return ui.Point{X: r.X + r.W/2 + ahead*right + aside*up, Y: r.Y + r.H/2 - ahead*up + aside*right}
	}
	u.Stroke(1.6, ui.Ink, at(-7, 0), at(7, 0))
	u.Stroke(1.6, ui.Ink, at(2.5, -4), at(7, 0), at(2.5, 4))
}
