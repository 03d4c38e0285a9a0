package maps

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	fullWindow     = "map"
	closestFullMap = 100 // metres across
)

type fullMap struct {
	open    bool
	zoom    float64
	centre  mgl64.Vec2
	held    bool
	grip    mgl64.Vec2 // the ground that is held
	dragged bool       // since the last press, which is then no click
	legend  legend
	view    view // as last laid
}

func (p *part) layFullMap(r ui.Rect) {
	const legendWidth = 170
	u, f := p.UI, &p.full
	u.Fill(r, ui.Margin, ui.Well) // the panels under it would show through
	room, closed := u.Window(r, "Map")
	if closed || p.Pressed(prefs.FullMap) {
		p.Window = ""
	}
	if !f.open {
		if f.open, f.centre = true, metric.Metres(p.Pilot.Camera().Target); f.zoom == 1 {
			f.centre = p.size.Mul(0.5) // where a map that does not wrap is anyway
		}
		p.revise()
	}
	advice := "Click: look there   ·   Double click: go there   ·   Drag: pan   ·   Wheel: zoom"
	if p.HasTroops() {
		advice += "   ·   Right click: send the troops"
	}
	style := ui.Style{Size: ui.Small, Color: ui.Quiet}
	u.Text(room.Bottom(style.LineHeight()), advice, style)
	p.layLegend(room.Right(legendWidth))
	room.Right(0)

	column, most := room.Left(ui.RowHeight), p.mostZoom(closestFullMap)
	if zoom := p.layZoom(&column, f.zoom, most); zoom != f.zoom {
		if f.zoom == 1 {
			f.centre = metric.Metres(p.Pilot.Camera().Target)
		}
		f.zoom = zoom
	}
	v := p.pan(room, most)
	if touch := u.Sense(room); touch.Clicked && !f.dragged {
		if p.Pilot.LookAt(v.groundAt(u.Cursor)); u.Doubled() {
			p.Window = ""
		}
	} else if touch.RightClicked && !f.dragged {
		p.order(v)
	}
	p.showCopies(v, 1.5)
	p.layOverlay(v)
	u.Within(room, func() {
		p.layProvinces(v)
		if p.Scenario().Provinces == nil { // which show whose the land is
			p.layNames(v)
		}
		p.layScale(v)
	})
	p.layNorth(v)
}

// pan returns the view after the wheel and any drag, which both keep the ground under the cursor.
func (p *part) pan(area ui.Rect, most float64) view {
	const slack = 4 // points that a click may move
	u, f := p.UI, &p.full
	all := whole(area, p.size, 0)
	all.wraps = p.Scenario().Provinces != nil && p.Scenario().Provinces.Map.Wraps
	v := all.panned(f.zoom, f.centre)
	bring := func(ground mgl64.Vec2) {
		v.scale = all.scale / f.zoom
		v = all.panned(f.zoom, v.centre.Add(ground.Sub(v.metresAt(u.Cursor))))
	}
	if notches := u.Wheel(area); notches != 0 {
		f.zoom = mgl64.Clamp(f.zoom*math.Pow(wheelStep, notches), 1, most)
		bring(v.metresAt(u.Cursor))
	}
	_, from, held := u.Hold(area)
	if held && !f.held {
		f.grip, f.dragged = v.metresAt(from), false
	}
	if f.held = held; held && (f.dragged || !from.Around(slack).Has(u.Cursor)) {
		f.dragged = true
		bring(f.grip)
	}
	f.centre, f.view = v.centre, v
	return v
}

// layNames puts each nation's over its town, unless another's is in the way.
func (p *part) layNames(v view) {
	const widest, height, keep = 160, 20, 10 // the last is the metres that it leaves for the building
	u := p.UI
	var taken []ui.Rect
	for _, n := range p.full.legend.nations {
		if n.seat == nil {
			continue
		}
		name, at := p.Scenario().Nations[n.id].Name, v.pointOf(metric.Metres(*n.seat))
		plate := ui.Rect{X: at.X, Y: at.Y - height/2 - ui.Margin - keep/v.scale}.Centred(min(u.Width(name, 0), widest)+2*ui.Margin+1, height)
		plate.X, plate.Y = mgl64.Clamp(plate.X, v.area.X, v.area.X+v.area.W-plate.W), max(plate.Y, v.area.Y)
		if !v.area.Has(at) || slices.ContainsFunc(taken, func(r ui.Rect) bool { o := r.Overlap(plate); return o.W*o.H > 0 }) {
			continue
		}
		taken = append(taken, plate)
		u.Fill(plate, height/2, ui.Faded(ui.Backing, 0.85))
		u.Outline(plate, height/2, 1.5, p.ColorOf(n.id))
		u.Text(plate.Pad(ui.Margin, 0), name, ui.Style{Align: ui.Centre})
	}
}

// layScale shows a round length, and where the cursor is.
func (p *part) layScale(v view) {
	const longest, height = 130, 22
	u, small, room := p.UI, ui.Style{Size: ui.Small}, v.area.Inset(ui.Margin)
	foot := room.Bottom(height)
	metres := metric.RoundBelow(longest * v.scale)
	label := fmt.Sprintf("%g m", metres)
	if metres >= 1000 {
		label = fmt.Sprintf("%g km", metres/1000)
	}
	plate := foot.Left(metres/v.scale + u.Width(label, ui.Small) + 3*ui.Margin)
	u.Fill(plate, ui.Gap, ui.Backing)
	plate = plate.Pad(ui.Margin, 0)
	bar := plate.Left(metres/v.scale).Pad(0, 8)
	u.Fill(bar, 0, ui.Ink)
	u.Fill(ui.Rect{X: bar.X + bar.W/2, Y: bar.Y + 1, W: bar.W/2 - 1, H: bar.H - 2}, 0, ui.Well)
	small.Align = ui.ToRight
	u.Text(plate, label, small)

	ground := ui.Between(v.pointOf(mgl64.Vec2{}), v.pointOf(v.size))
	if v.wraps {
		ground.X, ground.W = v.area.X, v.area.W
	}
	if ground.Overlap(v.area).Has(u.Cursor) && u.Inside {
		text := p.describe(v.groundAt(u.Cursor))
		plate = foot.Right(min(u.Width(text, ui.Small)+2*ui.Margin+1, foot.W))
		u.Fill(plate, ui.Gap, ui.Backing)
		u.Text(plate.Pad(ui.Margin, 0), text, small)
	}
}

func (p *part) describe(at navmesh.Point) string {
	metres := func(l navmesh.Length) string { return console.Count(int(math.Round(l.Metres()))) + " m" }
	text := metres(at.X) + " east, " + metres(at.Y) + " south"
	if p.Scenario().Map.HasRelief() {
		text += ", " + metres(p.World.HeightAt(at)) + " high"
	}
	if all := p.Scenario().Provinces; all != nil {
		text = p.describeProvince(all.At(at)) + "   ·   " + text
	}
	return text
}
