package sandbox

import (
	"fmt"
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/twin"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// A pass draws single units only while they are this few, and as many rows of one army at most.
const mostDots, mostRows = 16_000, 4000

func (e *Editor) drawMap() {
	u, sight, dots := e.u, e.view.sight(), mostDots
	u.Fill(u.Screen, 0, beyond)
	e.drawGround()
	u.Within(e.view.area, func() {
		e.drawGrid()
		for i := range e.plan.things {
			if t := &e.plan.things[i]; t.bounds().meets(sight) {
				e.drawThing(t, e.plan.colorOf(t), &dots)
			}
		}
		for _, i := range e.selected {
			e.drawRing(e.plan.things[i].outline(), ui.Gold)
		}
		e.drawArrows()
		e.drawLabels()
		e.drawTool(&dots)
		e.drawScale()
	})
}

func (e *Editor) drawGround() {
	u, r := e.u, e.view.rect(e.plan.bounds())
	u.Fill(r.Overlap(u.Screen), 0, grass)
	if err := e.backdrop.show(e.device, e.plan.ground.land); err != nil {
		e.dialogs.Open(menu.Alert("The map cannot be shown", err))
	}
	if e.plan.ground.land != nil {
		pixels := func(x, y float64) [2]float32 { return [2]float32{float32(x * u.Scale), float32(y * u.Scale)} }
		params := twin.PlanParams{Size: pixels(u.Screen.W, u.Screen.H), Corner: pixels(r.X, r.Y), Extent: pixels(r.W, r.H)}
		u.Custom(func(target *gpu.Target) { e.backdrop.draw(target, params) })
	}
	// The picture cannot be clipped, so the room round the view is painted again.
	area := e.view.area
	for _, rim := range []ui.Rect{{W: u.Screen.W, H: area.Y}, {W: area.X, H: u.Screen.H}, {Y: area.Y + area.H, W: u.Screen.W, H: u.Screen.H}} {
		u.Fill(rim, 0, beyond)
	}
}

func (e *Editor) gridStep() float64 {
	const closest = 64 // points
	return max(roundStep(closest/e.view.zoom), 1)
}

// drawGrid numbers its lines beside the map, or at the edge of the view once that is past the map's.
func (e *Editor) drawGrid() {
	const labelWidth, labelHeight = 44, 16
	u, step, area, size := e.u, e.gridStep(), e.view.area, e.plan.bounds().high
	sight, shown := e.view.sight(), e.view.rect(e.plan.bounds()).Overlap(area)
	for axis := range 2 {
		for metres := max(math.Ceil(sight.low[axis]/step), 0) * step; metres <= min(sight.high[axis], size[axis]); metres += step {
			at, text := e.view.screen(vector{metres, metres}), fmt.Sprint(metres)
			line := ui.Rect{X: at.X, Y: shown.Y, W: 1, H: shown.H}
			label := ui.Rect{X: at.X - labelWidth/2, Y: max(shown.Y-labelHeight, area.Y), W: labelWidth, H: labelHeight}
			if width := u.Width(text, ui.Small) + 2*ui.Gap; axis == 1 {
				line = ui.Rect{X: shown.X, Y: at.Y, W: shown.W, H: 1}
				label = ui.Rect{X: max(shown.X-width, area.X), Y: at.Y - labelHeight/2, W: width, H: labelHeight}
			}
			u.Fill(line, 0, ui.Faded(black, 0.14))
			if holds(area, label) {
				u.Text(label, text, ui.Style{Size: ui.Small, Color: ui.Quiet, Align: ui.Centre, Shadow: true})
			}
		}
	}
}

func (e *Editor) drawScale() {
	u, step, room := e.u, e.gridStep(), e.view.area.Inset(ui.Gap)
	text, length := fmt.Sprint(step, " m"), step*e.view.zoom
	row := room.Bottom(18)
	row = row.Right(length + u.Width(text, ui.Small) + 4*ui.Gap + 1)
	u.Fill(row, ui.Gap, ui.Backing)
	row = row.Pad(ui.Gap+2, 0)
	bar := row.Right(length)
	u.Text(row, text, ui.Style{Size: ui.Small})
	u.Fill(bar.Centred(length, 2), 0, ui.Ink)
	for _, x := range [...]float64{bar.X, bar.X + length - 1} {
		u.Fill(ui.Rect{X: x, Y: bar.Y + 5, W: 1, H: bar.H - 10}, 0, ui.Ink)
	}
}

func (e *Editor) drawThing(t *thing, c color.NRGBA, dots *int) {
	const smallest, largest = 9, 30 // of an icon, in points
	u, v := e.u, &e.view
	at, ink, side := v.screen(t.at()), inkOn(c), 0.0
	switch t.kind {
	case army:
		e.drawFigure(t, c, dots)
	case forest:
		u.Disc(at, max(t.radius()*v.zoom, 2), c)
		ink, side = mixed(c, white, 0.4), t.radius()*v.zoom
	case deposit:
		radius := max(t.radius()*v.zoom, 7)
		u.Disc(at, radius+1, ui.Faded(black, 0.6))
		u.Disc(at, radius, c)
		ink, side = ui.Faded(black, 0.7), 1.4*radius
	default:
		for _, b := range t.beams() {
			u.Beam(max(b.width*v.zoom, 2), c, v.screen(b.from), v.screen(b.to))
			if t.turns() {
				corners := b.corners()
				e.drawRing(corners, legible(c))
				u.Stroke(2.5, ink, v.screen(corners[0]), v.screen(corners[1])) // its front
				side = 0.8 * b.width * v.zoom
			}
		}
	}
	if side = min(math.Round(side/3)*3, largest); side >= smallest { // each size takes room in the atlas
		u.Icon(at.Around(side/2), t.icon(), ink)
	}
}

// drawFigure draws an army unit by unit where those can be told apart, and otherwise row by row.
func (e *Editor) drawFigure(t *thing, c color.NRGBA, dots *int) {
	const leastApart = 3 // points
	u, v, f, frame := e.u, &e.view, t.figure, t.frame()
	sight := nowhere
	for _, corner := range v.sight().grown(t.radius()).corners() {
		sight = sight.with(frame.offsetOf(corner))
	}
	runs, pitch := f.between(sight.low[1], sight.high[1]), f.pitch.Metres()
	seen := func(r run) (west, east float64) {
		west = r.X.Metres() + max(math.Ceil((sight.low[0]-r.X.Metres())/pitch), 0)*pitch
		return west, min(f.end(r).X.Metres(), sight.high[0]) + pitch/2
	}
	count := 0
	for i := 0; i < len(runs) && count <= *dots; i++ {
		west, east := seen(runs[i])
		count += max(int(math.Ceil((east-west)/pitch)), 0)
	}
	body := t.radius() * v.zoom
	row := func(r run, c color.NRGBA) {
		u.Stroke(max(pitch*v.zoom, 2*body, 1)+1, c, v.screen(frame.onMap(metric.Metres(r.Point))), v.screen(frame.onMap(metric.Metres(f.end(r)))))
	}
	if pitch*v.zoom >= leastApart && count <= *dots {
		*dots -= count
		for i := 0; i < len(runs) && pitch <= 3*t.radius(); i++ { // a dark ground sets close ranks off from the grass
			row(runs[i], mixed(c, black, 0.6))
		}
		for _, r := range runs {
			for x, east := seen(r); x < east; x += pitch {
				u.Disc(v.screen(frame.onMap(vector{x, r.Y.Metres()})), max(body, 0.42*min(pitch*v.zoom, 4.5)), c)
			}
		}
		return
	}
	for i := 0; i < len(runs); i += len(runs)/mostRows + 1 {
		row(runs[i], c)
	}
}

func (e *Editor) drawRing(corners []vector, c color.NRGBA) {
	for i, corner := range corners {
		e.u.Stroke(1.2, c, e.view.screen(corner), e.view.screen(corners[(i+1)%len(corners)]))
	}
}

// drawTool shows what a click or a release would do.
func (e *Editor) drawTool(dots *int) {
	u, g := e.u, e.gesture
	if knob, ok := e.knob(); ok {
		u.Stroke(1.2, ui.Gold, e.view.screen(e.plan.things[e.selected[0]].at()), knob)
		u.Disc(knob, knobRadius+1.5, ui.Well)
		u.Disc(knob, knobRadius, ui.Gold)
	}
	if g == nil && !u.OverWorld() || g != nil && g.pans {
		return
	}
	tip := ""
	switch {
	case e.picking != nil:
		e.drawCircle(10, ui.Gold)
	case e.tool.isBrush():
		e.drawCircle(max(e.brush/2*e.view.zoom, 3), white)
	case g != nil && g.lasso:
		r := e.view.rect(boxOf(g.from, g.last))
		u.Fill(r, 0, ui.Faded(ui.Gold, 0.12))
		u.Outline(r, 0, 1, ui.Gold)
	case e.ghost != nil:
		e.drawThing(e.ghost, ui.Faded(e.plan.colorOf(e.ghost), 0.65), dots)
		if g != nil {
			tip = e.ghost.measure()
		}
	}
	u.Text(ui.Rect{X: u.Cursor.X + 14, Y: u.Cursor.Y + 10, W: u.Width(tip, 0) + 1, H: 20}, tip, ui.Style{Shadow: true})
}

func (e *Editor) drawCircle(radius float64, c color.NRGBA) {
	r := e.u.Cursor.Around(radius)
	e.u.Outline(r.Inset(-1), radius+1, 3, ui.Faded(black, 0.4))
	e.u.Outline(r, radius, 1, c)
}
