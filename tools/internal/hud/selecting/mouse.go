package selecting

import (
	"image"
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const slack = 5 // points that a click may move and not be a box

// mouse is the left button's work in the world.
type mouse struct {
	down, boxing bool
	from         ui.Point
	// The last click's unit, which may have walked on by the second of a double click, and whether it was dropped.
	clicked render.Picked
	dropped bool
}

func (p *part) layMouse() {
	u, m := p.UI, &p.mouse
	if p.Tool != nil || m.boxing && u.Escaped() {
		*m = mouse{}
		return
	}
	if e, ok := u.World(); ok && p.hear(e) {
		u.Take()
	}
	if m.boxing {
		box := ui.Between(m.from, u.Cursor)
		u.Fill(box, 0, ui.Faded(ui.Ink, 0.12))
		u.Outline(box.Inset(-1), 0, 1, ui.Faded(ui.Well, 0.5))
		u.Outline(box, 0, 1, ui.Ink)
	} else if unit, ok := p.Hovered(); ok && !p.HasTroops() {
		p.nameAtCursor(unit.Army)
	}
}

// hear reports whether the event was one of selecting.
func (p *part) hear(e window.Event) bool {
	m, cursor := &p.mouse, p.UI.Cursor
	switch {
	case e.Kind == window.Pressed && e.Key == window.LeftButton:
		m.down, m.boxing, m.from = true, false, cursor
	case !m.down:
		return false
	case e.Kind == window.Pressed && e.IsPointer(), e.Kind == window.Moved: // another button cancels it
		*m = mouse{}
		return false
	case e.Kind == window.Dragged:
		m.boxing = m.boxing || cursor.DistanceTo(m.from) > slack
	case e.Kind == window.Released && e.Key == window.LeftButton:
		if m.boxing {
			m.clicked = render.Picked{}
			p.box(ui.Between(m.from, cursor), e.Shift)
		} else {
			p.click(e)
		}
		m.down, m.boxing = false, false
	default:
		return false
	}
	return true
}

func (p *part) click(e window.Event) {
	m := &p.mouse
	doubled := p.UI.Doubled() && m.clicked.Stats != nil
	if !doubled {
		m.clicked, _ = p.Under(m.from)
		m.dropped = p.Selection.IDs.Contains(uint32(m.clicked.ID))
	}
	unit := m.clicked
	if unit.Stats == nil {
		if !e.Shift {
			p.Select(nil)
		}
		if !e.Shift && !p.UI.Doubled() && p.ClickedBeside != nil { // by a second click, the camera has moved
			p.ClickedBeside(m.from)
		}
		return
	}
	var ids bitmap.Bitmap
	switch nation := p.armyOf(unit.Army).Nation; {
	case doubled || e.Chord:
		ids = p.Sift(render.Sieve{Area: image.Rectangle{Max: p.Size}, Armies: p.alike(unit.Army)})
	case !e.Alt && !unit.Stats.IsBuilding() && p.IsFormation(unit.Group):
		ids = p.Sift(render.Sieve{Group: &unit.Group, Armies: func(id scenario.ArmyID) bool { return p.armyOf(id).Nation == nation }})
	}
	ids.Set(uint32(unit.ID))
	switch {
	case !e.Shift:
		p.Select(ids)
	case m.dropped:
		p.Select(without(p.Selection.IDs, ids))
	default:
		p.add(ids, p.owns(unit.Army))
	}
}

// box takes the first of these that it touches: the player's units, their buildings, others' units, and others' buildings.
func (p *part) box(r ui.Rect, shift bool) {
	x0, y0 := p.UI.PixelOf(ui.Point{X: r.X, Y: r.Y})
	x1, y1 := p.UI.PixelOf(ui.Point{X: r.X + r.W, Y: r.Y + r.H})
	area := image.Rect(int(x0), int(y0), int(x1)+1, int(y1)+1).Intersect(image.Rectangle{Max: p.Size})
	for _, sort := range []struct{ own, buildings bool }{{true, false}, {true, true}, {false, false}, {false, true}} {
		ids := p.Sift(render.Sieve{Area: area, Armies: func(id scenario.ArmyID) bool {
			return !area.Empty() && p.owns(id) == sort.own && p.typeOf(id).IsBuilding() == sort.buildings
		}})
		switch {
		case ids == nil:
			continue
		case !shift:
			p.Select(ids)
		case without(ids, p.Selection.IDs) == nil:
			p.Select(without(p.Selection.IDs, ids))
		default:
			p.add(ids, sort.own)
		}
		return
	}
	if !shift {
		p.Select(nil)
	}
}

// add puts the player's own in place of others, and never others beside the player's own.
func (p *part) add(ids bitmap.Bitmap, own bool) {
	switch {
	case p.Selection.Count > 0 && own == p.holdsOwn():
		p.Select(union(p.Selection.IDs, ids))
	case !p.holdsOwn():
		p.Select(ids)
	}
}

// union, like without, changes neither, since the selection and the control groups share their bitmaps.
func union(a, b bitmap.Bitmap) bitmap.Bitmap {
	both := make(bitmap.Bitmap, max(len(a), len(b)))
	copy(both, a)
	both.Or(b)
	return both
}

// without returns nil if none are left.
func without(ids, dropped bitmap.Bitmap) bitmap.Bitmap {
	left := slices.Clone(ids)
	left.AndNot(dropped)
	if _, some := left.Min(); !some {
		return nil
	}
	return left
}

// nameAtCursor tells what is under it, and whose that is.
func (p *part) nameAtCursor(army scenario.ArmyID) {
	const widest, height, offset, swatch = 320, 22, 16, 14
	u, text, nation := p.UI, icons.Title(p.typeOf(army).Name), p.armyOf(army).Nation
	if !p.Playing() || nation != p.Nation {
		text += " · " + p.Scenario().Nations[nation].Name
	}
	plate := ui.Rect{W: min(u.Width(text, ui.Small)+swatch+3*ui.Gap+2, widest), H: height}
	plate.X, plate.Y = min(u.Cursor.X+offset, u.Screen.W-plate.W), min(u.Cursor.Y+offset, u.Screen.H-height)
	u.Fill(plate, ui.Gap, ui.Backing)
	room := plate.Pad(ui.Gap, 0)
	u.Swatch(room.Left(swatch), p.ColorOf(nation))
	u.Text(room, text, ui.Style{Size: ui.Small})
}
