package play

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	menuIcon  ui.Icon = "M 3 5 L 21 5 L 21 8 L 3 8 M 3 10.5 L 21 10.5 L 21 13.5 L 3 13.5 M 3 16 L 21 16 L 21 19 L 3 19"
	pauseIcon ui.Icon = "M 6 4 L 10.5 4 L 10.5 20 L 6 20 M 13.5 4 L 18 4 L 18 20 L 13.5 20"
	playIcon  ui.Icon = "M 7 3 L 21 12 L 7 21"
)

// keyed returns a hint that names an action's key.
func keyed(p *prefs.Prefs, text string, a prefs.Action) []ui.Line {
	return []ui.Line{{Text: p.WithKey(text, a)}}
}

// layBar paints the top bar, and the stretches of it that are no part's.
func (s *session) layBar(places hud.Places) {
	u, status := s.u, s.status()
	u.Panel(places.Bar)
	if u.Button(places.Menu, ui.Button{Label: "Menu", Icon: menuIcon, Hint: []ui.Line{{Text: "Save, load, options and more (Esc)"}}}).Clicked {
		s.openMenu()
	}
	room, locked := places.Clock, s.whyNotPace()
	button := func(icon ui.Icon, name string, a prefs.Action, on bool) bool {
		return u.Button(room.Right(room.H-2), ui.Button{Icon: icon, Name: name, Hint: keyed(s.options.Prefs, name, a), On: on, Locked: locked}).Clicked
	}
	if button(ui.Plus, "Faster", prefs.SpeedUp, false) {
		s.setSpeed(prefs.Faster(s.pace.speed))
	}
	u.Text(room.Right(38), menu.Times(s.pace.speed), ui.Style{Size: ui.Small, Align: ui.Centre})
	if button(ui.Minus, "Slower", prefs.SlowDown, false) {
		s.setSpeed(prefs.Slower(s.pace.speed))
	}
	icon, name := pauseIcon, "Pause"
	if s.pace.paused {
		icon, name = playIcon, "Go on"
	}
	if button(icon, name, prefs.Pause, s.pace.paused) {
		s.togglePause()
	}
	u.Text(room, lettering.Clock(min(float64(s.match.world.Tick())-s.pace.lag, float64(status.tick))), ui.Style{Align: ui.Centre})
	if u.Sense(room).Hovered {
		u.Hint(room, s.particulars(status)...)
	}
}

// particulars are the clock's hint.
func (s *session) particulars(status status) []ui.Line {
	lines := []ui.Line{{Text: "Tick " + console.Count(int(status.tick))}}
	add := func(text string) { lines = append(lines, ui.Line{Text: text, Color: ui.Quiet}) }
	if limit := status.scenario.Ticks; limit < scenario.MaxTicks && s.seeker == nil {
		add("Time is up at " + lettering.Clock(float64(limit)))
	}
	if rate := s.meter.framesASecond; rate > 0 {
		add(fmt.Sprintf("%.1f frames a second", rate))
	}
	info := s.device.Info()
	add(device.Title(info.Name, info.Software))
	return lines
}

// layStatus fills the corner under the clock, and returns the room that is left there.
func (s *session) layStatus(room ui.Rect) ui.Rect {
	u := s.u
	s.layWeather(&room)
	if !s.hud.Playing() && s.whyNotChangeSides() == "" {
		row := room.Top(ui.RowHeight + 2*ui.Gap)
		row = row.Right(210)
		u.Panel(row)
		row = row.Inset(ui.Gap)
		if u.Button(row.Right(124), ui.Button{Label: "Take command", On: true, Hint: []ui.Line{{Text: "Choose a nation to play"}}}).Clicked {
			s.chooseSide()
		}
		u.Text(row, "Watching", ui.Style{Color: ui.Quiet, Align: ui.Centre})
	}
	lines := s.status().lines()
	if !s.pilot.Free() && s.match.outcome == nil {
		lines = append(lines, ui.Line{Text: "Camera: " + lettering.Name(s.cameras.name()), Color: ui.Quiet})
	}
	if key := s.options.Label(prefs.Help); key != "" && !s.helped && s.match.outcome == nil {
		lines = append(lines, ui.Line{Text: key + " shows the keys", Color: ui.Quiet})
	}
	if s.reloader.fault != "" {
		for _, line := range u.Wrap(s.reloader.fault, room.W-2*ui.Margin-1, ui.Small) {
			lines = append(lines, ui.Line{Text: line, Color: ui.Bad})
		}
	}
	if len(lines) == 0 {
		return room
	}
	width, height := 0.0, ui.Style{Size: ui.Small}.LineHeight()
	for _, line := range lines {
		width = max(width, u.Width(line.Text, ui.Small)+2*ui.Margin+1)
	}
	plate := room.Top(float64(len(lines))*height + 2*ui.Gap)
	plate = plate.Right(min(width, plate.W))
	u.Panel(plate)
	for i, line := range lines {
		row := ui.Rect{X: plate.X, Y: plate.Y + ui.Gap + float64(i)*height, W: plate.W, H: height}
		u.Text(row.Pad(ui.Margin, 0), line.Text, ui.Style{Size: ui.Small, Color: line.Color, Align: ui.ToRight})
	}
	return room
}
