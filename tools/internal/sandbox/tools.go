package sandbox

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

const (
	south     = 180
	placeStep = 0.5 // metres, to which places are rounded so that the file reads well
	fence     = "fence"
)

// tool is what the left button does.
type tool struct {
	name   string
	action prefs.Action
	icon   ui.Icon
	hint   string
	sample *thing // what it makes, but for its place and nation
}

func newTools() []*tool {
	block := &thing{kind: army, stuff: "swordsman", count: 200, shape: scenario.Rectangle, facing: towardEnemy}
	block.form()
	return []*tool{
		{"Select", prefs.SelectTool, pointerIcon, "Click something to change it, or drag to move it. Drag a box, or hold Shift, for several.", nil},
		{"Paint", prefs.PaintTool, brushIcon, "Drag to paint an army. Start on one of the same kind to add to it.", &thing{kind: army, stuff: "swordsman", painted: true}},
		{"Block", prefs.BlockTool, blockIcon, "Drag a box to fill it with a formation, or click to put one down.", block},
		{"Erase", prefs.EraseTool, eraserIcon, "Drag to rub out painted units. Anything else under the cursor goes whole.", nil},
		{"Wall", prefs.WallTool, wallIcon, "Drag a wall, or water, mud or a road. Shift keeps a line straight.", &thing{kind: wall, width: 2 * navmesh.Metre}},
		{"Build", prefs.BuildTool, icons.Named("castle"), "Click to put a building down, or drag to turn it. Drag a fence along its line.", &thing{kind: building, stuff: "castle", facing: south}},
		{"Deposit", prefs.DepositTool, icons.Pick, "Click to put down a deposit, for workers to mine.", &thing{kind: deposit, stuff: builtIn().deposits[0]}},
		{"Forest", prefs.ForestTool, treeIcon, "Click, or drag from its middle, to plant a forest for workers to fell.", &thing{kind: forest, width: 30 * navmesh.Metre}},
	}
}

func (t *tool) isBrush() bool { return t.action == prefs.PaintTool || t.action == prefs.EraseTool }

// sketch returns what the tool makes of a click or a drag, or nil if that is nothing.
func (e *Editor) sketch(from, to vector, dragged bool) *thing {
	if e.tool.sample == nil || e.tool.isBrush() {
		return nil
	}
	t, ground := *e.tool.sample, e.plan.bounds()
	if t.isOwned() {
		t.nation = e.nation
	}
	if !dragged && !ground.has(from) {
		return nil
	}
	from, to = ground.nearest(rounded(from, placeStep)), ground.nearest(rounded(to, placeStep))
	switch t.points = pointsOf(from); {
	case t.kind == wall || t.kind == paving || t.stuff == fence:
		return e.sketchLine(&t, from, to)
	case t.kind == army:
		e.sketchBlock(&t, from, to, dragged)
	case t.kind == forest && dragged:
		t.width = 2 * metric.Length(min(max(math.Round(to.Sub(from).Len()), narrowestForest/2), widestForest/2))
	case t.kind == building:
		if dragged {
			t.facing = bearingOf(to.Sub(from), 15)
		}
		if i := e.plan.depositNear(from); i >= 0 && builtIn().isMine(t.stuff) {
			t.points = e.plan.things[i].points
		}
	}
	return &t
}

// depositNear returns the index of the nearest deposit that a mine would snap to, or -1.
func (p *plan) depositNear(at vector) int {
	nearest, reach := -1, 12.0
	for i := range p.things {
		if t := &p.things[i]; t.kind == deposit && t.at().Sub(at).Len() < reach {
			nearest, reach = i, t.at().Sub(at).Len()
		}
	}
	return nearest
}

func (e *Editor) sketchLine(t *thing, from, to vector) *thing {
	isBox := t.kind != building && t.width == 0
	snap := func(p vector) vector {
		for _, other := range e.plan.things {
			if other.kind != t.kind || len(other.points) == 1 || isBox {
				continue
			}
			for _, end := range other.points {
				if metric.Metres(end).Sub(p).Len()*e.view.zoom < reach {
					return metric.Metres(end)
				}
			}
		}
		return e.plan.bounds().nearest(rounded(p, e.plan.ground.cell.Metres()))
	}
	if from = snap(from); e.u.Shift && !isBox {
		_, way := axesOf(bearingOf(to.Sub(from), 45))
		to = from.Add(way.Mul(to.Sub(from).Dot(way)))
	}
	t.points, t.facing = pointsOf(from, snap(to)), 0
	if a, b := t.points[0], t.points[1]; a == b || isBox && (a.X == b.X || a.Y == b.Y) {
		return nil
	}
	return t
}

// fills are the shares of their bounds that the shapes cover.
var fills = []float64{scenario.Loose: 0.79, scenario.Rectangle: 1, scenario.Circle: 0.79, scenario.Bicircle: 0.8, scenario.Crescent: 0.5, scenario.Triangle: 0.5}

func (e *Editor) sketchBlock(t *thing, from, to vector, dragged bool) {
	if dragged {
		t.points = pointsOf(boxOf(from, to).middle())
	}
	if t.facing == towardEnemy {
		enemy, found := e.plan.nearestEnemy(t.nation, t.at())
		if !found {
			enemy = e.plan.bounds().middle()
		}
		t.facing = bearingOf(enemy.Sub(t.at()), 90)
	}
	if !dragged {
		return
	}
	right, front := axesOf(t.facing)
	across := func(axis vector) float64 {
		return max(math.Floor(math.Abs(to.Sub(from).Dot(axis))/t.pitch().Metres()), 1)
	}
	files, ranks := across(right), across(front)
	t.count, t.ranks = int(min(max(files*ranks*fills[t.shape], 1), mostUnits)), int(ranks)
	t.form()
}

// put adds what has been sketched, or says why there is no room for it.
func (e *Editor) put(t thing) {
	if why := e.obstacle(&t); why != "" {
		e.refuse("%s", why)
		return
	}
	e.edit(func(p *plan) {
		e.selected = []int{p.add(t)}
		p.economy = p.economy || t.kind == building && len(t.unitType().Trade.Trains) > 0
	})
}

func (e *Editor) obstacle(t *thing) string {
	if t.kind != deposit && (t.kind != building || t.isRun()) {
		return ""
	}
	mesh, err := e.survey.of(e.plan)
	if err != nil {
		return err.Error()
	}
	if t.kind == deposit {
		if !mesh.Chart(0, navmesh.Land).Fits(t.points[0]) {
			return "A deposit must lie on open ground."
		}
		return ""
	}
	ground, onDeposit := e.plan.bounds(), slices.ContainsFunc(e.plan.things, func(o thing) bool { return o.kind == deposit && t.covers(o.at(), 0) })
	switch isMine := builtIn().isMine(t.stuff); {
	case !ground.has(t.bounds().low) || !ground.has(t.bounds().high):
		return "A building must lie wholly on the map."
	case !mesh.Buildable(polygonOf(t.beams()[0], ground)):
		return "A wall, water or another building is in the way."
	case isMine && !onDeposit:
		return "A mine must stand on a deposit. Put one down first, with the Deposit tool."
	case onDeposit && !isMine:
		return "Only a mine can stand on a deposit."
	}
	return ""
}

// canvas returns the army that a stroke from a point adds to, which is empty if it is a new one.
func (e *Editor) canvas(from vector) (t thing, index int) {
	t = *e.tool.sample
	t.nation, t.points, t.figure = e.nation, pointsOf(vector{}), newFigure(t.pitch())
	for i, other := range slices.Backward(e.plan.things) {
		if other.painted && other.nation == t.nation && other.stuff == t.stuff && other.figure.pitch == t.figure.pitch && other.covers(from, e.brush/2) {
			return other, i
		}
	}
	return t, -1
}

// paint puts units on the free ground under the brush.
func (e *Editor) paint(g *gesture, to vector) {
	mesh, err := e.survey.of(e.plan)
	if err != nil {
		e.refuse("%v", err)
		return
	}
	t := &g.army
	radius := max(e.brush/2, t.figure.pitch.Metres()/math.Sqrt2) // any less could miss the lattice
	within := e.plan.bounds().grown(radius)
	s, chart := sweep{within.nearest(g.last), within.nearest(to), radius}, mesh.Chart(t.unitType().Radius, t.unitType().Mover)
	var others []*thing
	for i := range e.plan.things {
		if o := &e.plan.things[i]; i != g.index && (o.kind == army || o.isRun()) && o.bounds().meets(s.bounds().grown(t.radius())) {
			others = append(others, o)
		}
	}
	origin, body := t.points[0], t.radius()
	painted := t.figure.with(s.seenFrom(t.at()), func(offset navmesh.Point) bool {
		p := navmesh.Point{X: origin.X + offset.X, Y: origin.Y + offset.Y}
		return chart.Fits(p) && !slices.ContainsFunc(others, func(o *thing) bool { return o.covers(metric.Metres(p), body) })
	})
	if painted.count == mostUnits {
		e.refuse("An army has at most %s units.", console.Count(mostUnits))
	}
	if painted.count == t.figure.count {
		return
	}
	if t.figure, e.plan = painted, e.plan.clone(); g.index < 0 {
		g.index = e.plan.add(*t)
	}
	e.plan.things[g.index].figure, e.selected = painted, []int{g.index}
}

// erase takes painted units from under the brush, and whatever else lies uppermost under its middle.
// One stroke keeps to the kind that it meets first, so that rubbing out troops spares the road under them.
func (e *Editor) erase(g *gesture, to vector) {
	p, s, gone := e.plan.clone(), sweep{g.last, to, e.brush / 2}, map[int]bool{}
	changed := false
	for i := range p.things {
		if t := &p.things[i]; t.painted && t.bounds().meets(s.bounds()) && (g.erases == nil || *g.erases == army) {
			if left := t.figure.without(s.seenFrom(t.at())); left.count < t.figure.count {
				t.figure, gone[i], g.erases, changed = left, left.count == 0, new(army), true
			}
		}
	}
	steps := math.Ceil(to.Sub(g.last).Len()*e.view.zoom/reach) + 1
	for step := range int(steps) {
		at := to.Add(g.last.Sub(to).Mul(float64(step) / steps))
		if i := e.plan.top(at, reach/e.view.zoom); i >= 0 && !p.things[i].painted && (g.erases == nil || *g.erases == p.things[i].kind) {
			gone[i], g.erases, changed = true, new(p.things[i].kind), true
		}
	}
	if changed {
		p.remove(func(i int) bool { return gone[i] })
		e.plan, e.selected = p, nil
	}
}
