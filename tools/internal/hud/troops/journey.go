package troops

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	mostStops = groups.MostWaypoints + 1
	nothing   = -1
	// A leg up to this long is routed while its flag is dragged, and a longer one when that is let go.
	longestLiveLeg = 500 * navmesh.Metre
	// A route that ends farther than this from its flag could not get there.
	nearEnough = 3 * navmesh.Metre
)

var marches = [...]scenario.Action{scenario.Move, scenario.AttackPlace}

// journey is the tool that plans one.
type journey struct {
	*part
	version int // of the selection
	start   navmesh.Point
	stops   []navmesh.Point
	legs    []leg // to each stop
	manner  int   // among marches
	held    int   // the stop that is being dragged, or nothing
	grip    ui.Point
	scroll  ui.Scroll
}

type leg struct {
	from, to navmesh.Point
	route    navmesh.Route
	time     scenario.Tick
	routed   bool
}

func (l *leg) end() navmesh.Point { return l.route.Points[len(l.route.Points)-1] }

func (l *leg) fallsShort() bool { return l.end().DistanceTo(l.to) > nearEnough }

// newJourney begins with the one that the selection is on, if any.
func (p *part) newJourney() *journey {
	j := &journey{part: p, version: p.Selection.Version, start: p.Selection.Centre, held: nothing}
	if orders := groups.Resumed(p.leader().Orders); len(orders) > 0 && len(orders[0].Via) > 0 {
		j.stops, j.manner = append(slices.Clone(orders[0].Via), orders[0].To), max(slices.Index(marches[:], orders[0].Action), 0)
	}
	return j
}

func (j *journey) Work() {
	u := j.UI
	if !j.HasTroops() || j.version != j.Selection.Version {
		j.Tool = nil
		return
	}
	switch e, ok := u.World(); {
	case !ok:
		return
	case e.Kind == window.Pressed && e.Key == window.LeftButton:
		j.grasp()
	case e.Kind == window.Pressed && e.Key == window.RightButton:
		if i := j.stopAt(u.Cursor); i != nothing {
			j.remove(i)
		} else if at, onMap := j.GroundAt(u.Cursor); onMap {
			j.add(at)
		}
	case e.Kind == window.Dragged && j.held != nothing:
		if at, onMap := j.GroundAt(ui.Point{X: u.Cursor.X + j.grip.X, Y: u.Cursor.Y + j.grip.Y}); onMap {
			j.stops[j.held] = at
		}
	case e.Kind == window.Released && e.Key == window.LeftButton:
		j.held = nothing
	default:
		return
	}
	u.Take()
}

// grasp takes hold of the flag under the cursor, or of a new one: in the leg that is there, or else at the end.
func (j *journey) grasp() {
	cursor := j.UI.Cursor
	if j.held, j.grip = j.stopAt(cursor), (ui.Point{}); j.held != nothing {
		foot, _ := j.ScreenAt(j.stops[j.held])
		j.grip = ui.Point{X: foot.X - cursor.X, Y: foot.Y - cursor.Y}
	} else if at, onMap := j.GroundAt(cursor); onMap {
		if i := j.legAt(cursor); j.insert(i, at) {
			j.held = i
		}
	}
}

func (j *journey) add(at navmesh.Point) { j.insert(len(j.stops), at) }

func (j *journey) insert(i int, at navmesh.Point) bool {
	if len(j.stops) == mostStops {
		j.Refuse(fmt.Sprintf("A journey has at most %d waypoints before its end.", groups.MostWaypoints))
		return false
	}
	j.stops, j.scroll.Offset = slices.Insert(j.stops, i, at), float64(i)*(legHeight+ui.Gap)
	return true
}

func (j *journey) remove(i int) { j.stops, j.held = slices.Delete(j.stops, i, i+1), nothing }

const reach = 7 // points by which the cursor may miss a flag or a leg

func (j *journey) stopAt(cursor ui.Point) int {
	for i, stop := range slices.Backward(j.stops) {
		if foot, seen := j.ScreenAt(stop); seen && (foot.DistanceTo(cursor) <= reach || clothOf(foot).Inset(-2).Has(cursor)) {
			return i
		}
	}
	return nothing
}

// legAt returns the number of legs if the cursor is on none.
func (j *journey) legAt(cursor ui.Point) int {
	at := vector{cursor.X, cursor.Y}
	for i, l := range j.legs[:min(len(j.legs), len(j.stops))] {
		for _, stretch := range j.Project(l.route.Points...) {
			for n := 1; n < len(stretch); n++ {
				from := vector{stretch[n-1].X, stretch[n-1].Y}
				along := vector{stretch[n].X, stretch[n].Y}.minus(from)
				share := min(max(at.minus(from).dot(along)/max(along.dot(along), 1), 0), 1)
				if from.plus(along, share).minus(at).length() <= reach/2 {
					return i
				}
			}
		}
	}
	return len(j.stops)
}

// route measures the legs that have changed.
func (j *journey) route() {
	const drift = 20 // the first is measured again when they have moved by this part of it
	if len(j.legs) == 0 || j.start.DistanceTo(j.Selection.Centre) > max(navmesh.Length(j.legs[0].route.Length/drift), nearEnough) {
		j.start = j.Selection.Centre
	}
	known, from := j.legs, j.start
	j.legs = make([]leg, len(j.stops))
	for i, to := range j.stops {
		l := leg{from: from, to: to, route: navmesh.Route{Points: []navmesh.Point{from, to}, Length: int64(from.DistanceTo(to))}}
		if n := slices.IndexFunc(known, func(k leg) bool { return k.routed && k.from == from && k.to == to }); n >= 0 {
			l = known[n]
		} else if l.routed = j.held == nothing || from.DistanceTo(to) <= longestLiveLeg; l.routed {
			if route, time, ok := j.World.Leg(j.book.Armies(isMobile), from, to); ok {
				l.route, l.time = route, time
			}
		}
		j.legs[i], from = l, l.end()
	}
}

func (j *journey) setOut() {
	last := len(j.stops) - 1
	j.Tool = nil
	j.carryOut(intent{order: scenario.Order{Action: marches[j.manner], Via: j.stops[:last], To: j.stops[last]}})
}

func (j *journey) lay() {
	j.route()
	l, u := lookOf(marches[j.manner]), j.UI
	for _, leg := range j.legs {
		if j.Trace(2.5, l.tint, leg.route.Points...); leg.fallsShort() {
			j.Trace(1, ui.Quiet, leg.end(), leg.to)
		}
	}
	under := j.stopAt(u.Cursor)
	for i, stop := range j.stops {
		flag := l
		if i == j.held || i == under && u.OverWorld() {
			flag.tint = ui.Gold
		}
		if foot, seen := j.ScreenAt(stop); seen {
			j.flag(foot, flag, i+1)
		}
	}
	if u.OverWorld() && under == nothing && j.held == nothing {
		j.badge(look{ui.Plus, l.tint}, "")
	}
	j.layPanel()
}

const legHeight = 20

func (j *journey) layPanel() {
	const frame, pitch = 154, legHeight + ui.Gap
	u, card := j.UI, j.Places().Card
	panel, rows := card, max(min(len(j.legs), int((u.Screen.H/2-frame)/pitch)), 2)
	panel.H = frame + float64(rows)*pitch
	panel.Y = card.Y + card.H - panel.H
	room, closed := u.Window(panel, "Journey")

	foot, begin := room.Bottom(ui.RowHeight), ui.Button{Label: "Go"}
	if len(j.stops) == 0 {
		begin.Locked = "Click on the ground to add a waypoint first."
	}
	if closed || u.Click(foot.Cell(0, 2, 1), "Cancel") || j.Pressed(prefs.Journey) {
		j.Tool = nil
	}
	if j.Button(foot.Cell(1, 2, 1), begin, prefs.SetOut) {
		j.setOut()
	}
	u.Choice(room.Bottom(ui.RowHeight), &j.manner, "Only move", "Attack on the way")
	var all leg
	for _, l := range j.legs {
		all.route.Length, all.time = all.route.Length+l.route.Length, all.time+l.time
	}
	total := room.Bottom(legHeight)
	if len(j.legs) == 0 {
		u.Paragraph(&room, "Click on the ground, or right click on the map, for each place that they are to pass.", ui.Style{Color: ui.Quiet})
		return
	}
	u.Paragraph(&room, "Drag a flag to move it. Right click to remove it.", ui.Style{Size: ui.Small, Color: ui.Quiet})
	j.layLeg(total, "In all", &all, ui.Style{Color: ui.Gold})
	u.Rows(room, &j.scroll, len(j.legs), legHeight, func(i int, row ui.Rect) {
		name, style := "To "+strconv.Itoa(i+1), ui.Style{}
		if j.legs[i].fallsShort() {
			name, style.Color = "Short of "+strconv.Itoa(i+1), ui.Bad
			u.Hint(row, ui.Line{Text: "They cannot get there, and will go as near as they can."})
		}
		j.layLeg(ui.Rect{X: row.X, Y: row.Y, W: room.W, H: row.H}, name, &j.legs[i], style)
		if u.Button(row.Right(legHeight), ui.Button{Icon: ui.Cross, Name: "Remove " + strconv.Itoa(i+1)}).Clicked {
			j.remove(i)
		}
	})
}

func (j *journey) layLeg(row ui.Rect, name string, l *leg, style ui.Style) {
	row.Right(2 * legHeight)
	j.UI.Text(row.Cell(0, 3, 1), name, style)
	style.Align = ui.ToRight
	j.UI.Text(row.Cell(1, 3, 1), distance(float64(l.route.Length)/float64(navmesh.Metre)), style)
	j.UI.Text(row.Cell(2, 3, 1), duration(l.time), style)
}
