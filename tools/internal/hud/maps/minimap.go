package maps

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	buttonSide          = 22
	wheelStep, zoomStep = 1.3, 2 // magnifications by a notch, and by a button
	closestMinimap      = 60     // metres across

	frame  ui.Icon = "M 3 3 L 10 3 L 10 6 L 6 6 L 6 10 L 3 10 M 21 3 L 21 10 L 18 10 L 18 6 L 14 6 L 14 3 M 21 21 L 14 21 L 14 18 L 18 18 L 18 14 L 21 14 M 3 21 L 3 14 L 6 14 L 6 18 L 10 18 L 10 21"
	needle ui.Icon = "M 12 1 L 20 22 L 12 17 L 4 22"
)

type minimap struct {
	// While the camera is dragged, the view stands still, or it would run from under the cursor.
	held    bool
	view    view
	pressed ui.Point
}

// firstZoom closes in on a battle that would be lost on its map.
func (p *part) firstZoom() float64 {
	const least = 3
	field := render.Battleground(p.Scenario())
	sides := metric.Metres(field.Max).Sub(metric.Metres(field.Min))
	if zoom := p.mostZoom(3 * max(sides.X(), sides.Y(), closestMinimap)); zoom >= least {
		return zoom
	}
	return 1
}

// mostZoom returns that at which about so many metres show.
func (p *part) mostZoom(metres float64) float64 { return max(p.size.X()/metres, p.size.Y()/metres, 1) }

// layZoom lays the buttons that change a zoom, in a column.
func (p *part) layZoom(column *ui.Rect, zoom, most float64) float64 {
	button := func(icon ui.Icon, name string, usable bool, why string) bool {
		b := ui.Button{Icon: icon, Name: name, Hint: []ui.Line{{Text: name}}}
		if !usable {
			b.Locked = why
		}
		return p.UI.Button(column.Top(column.W), b).Clicked
	}
	const all = "All of it shows already"
	times := 1.0
	if button(ui.Plus, "Zoom the map in", zoom < most, "It goes no closer") {
		times = zoomStep
	}
	if button(ui.Minus, "Zoom the map out", zoom > 1, all) {
		times = 1.0 / zoomStep
	}
	if button(frame, "Show the whole map", zoom > 1, all) {
		times = 0
	}
	return mgl64.Clamp(zoom*times, 1, most)
}

func (p *part) layMinimap(r ui.Rect) {
	u, m := p.UI, &p.mini
	u.Panel(r)
	room := r.Inset(ui.Gap)
	bar := room.Top(buttonSide)
	if p.Button(bar.Right(bar.W*0.44), ui.Button{Label: "Map", Hint: []ui.Line{{Text: "Open the full map"}}}, prefs.FullMap) {
		p.Toggle(fullWindow)
	}
	p.layChaseButton(bar)

	column, most := room.Right(buttonSide-2), p.mostZoom(closestMinimap)
	p.Pilot.MapZoom = p.layZoom(&column, mgl64.Clamp(p.Pilot.MapZoom*math.Pow(wheelStep, u.Wheel(room)), 1, most), most)
	lock := ui.Button{Icon: needle, Name: "Keep north up", On: p.Prefs.NorthUp, Hint: []ui.Line{{Text: "Keep north up"}, {Text: "Otherwise the minimap turns with the camera"}}}
	if u.Button(column.Bottom(column.W), lock).Clicked {
		p.Prefs.NorthUp = !p.Prefs.NorthUp
	}

	if !m.held {
		camera := p.Pilot.Camera()
		if p.Prefs.NorthUp {
			camera.Bearing = 0
		}
		m.view = whole(room, p.size, camera.Bearing).trailing(p.Pilot.MapZoom, metric.Metres(camera.Target))
	}
	p.steer(m.view)
	p.show(p.canvasAt(0), m.view, 1)
	p.layOverlay(m.view)
	p.layNorth(m.view)
}

// steer has a press send the camera gliding, and a drag carry it.
func (p *part) steer(v view) {
	u, m := p.UI, &p.mini
	button, from, held := u.Hold(v.area)
	held = held && button == window.LeftButton
	switch {
	case held && !m.held:
		p.Pilot.LookAt(v.groundAt(from))
	case held && u.Cursor != m.pressed:
		p.Pilot.JumpTo(v.groundAt(u.Cursor))
	}
	if m.held, m.pressed = held, u.Cursor; u.Sense(v.area).RightClicked {
		p.order(v)
	}
}

// layNorth marks that way on the rim of a view.
func (p *part) layNorth(v view) {
	const radius = 8
	u := p.UI
	at := within(v.area.Inset(radius-2), v.pointOf(v.centre.Sub(mgl64.Vec2{0, v.scale * (v.area.W + v.area.H)})))
	badge, rim := at.Around(radius), ui.Gold
	u.Cover(badge)
	touch := u.Sense(badge)
	if touch.Clicked {
		p.Pilot.TurnTo(0)
	}
	if touch.Hovered {
		rim = ui.Ink
	}
	u.Disc(at, radius, rim)
	u.Disc(at, radius-1, ui.Well)
	u.Text(badge, "N", ui.Style{Size: ui.Small - 1, Color: rim, Align: ui.Centre})
	u.Hint(badge, ui.Line{Text: "North"}, ui.Line{Text: "Click to turn the camera to it"})
}
