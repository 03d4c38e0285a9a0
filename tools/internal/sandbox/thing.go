package sandbox

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// kind is what a thing is. A later kind lies over an earlier one.
type kind int

const (
	paving kind = iota // terrain that is painted over the ground
	forest
	wall
	deposit
	building
	army
)

// aim is what an army does when the battle begins.
type aim int

const (
	attackNearest aim = iota
	attackArmy
	stand
	hold
	attackPlace
	march
)

type order struct {
	aim    aim
	target string // the name of an army or a building
	to     navmesh.Point
}

const (
	towardEnemy   = -1  // the facing of a tool's sample, until it is put down
	depositRadius = 2.5 // metres, as it is drawn
)

// thing is one table of a scenario, or one wall. Its slices and its figure never change, so a copy is cheap.
type thing struct {
	kind  kind
	stuff string // its type, its resource or its terrain
	// points are its place, or its line, or two corners of a wall or paving that has no width.
	points []navmesh.Point
	width  navmesh.Length // of a line, or of a forest
	amount int            // in a deposit or in each tree; 0 for the usual

	name   string
	nation int
	facing int // degrees clockwise from north

	painted  bool // its figure is not worked out from a count and a shape
	count    int
	shape    scenario.Shape
	frontage navmesh.Length
	ranks    int
	spacing  navmesh.Length // of units or of trees; 0 for the usual
	order    order
	casts    []cast
	lore     *lore // of the file that it was read from, which may have its type
	figure   *figure
}

func (t *thing) isOwned() bool { return t.kind == army || t.kind == building }

func (t *thing) isRun() bool { return t.kind == building && len(t.points) > 1 }

// turns reports whether it has a facing.
func (t *thing) turns() bool {
	return t.kind == army && !t.painted && t.shape != scenario.Loose || t.kind == building && !t.isRun()
}

func (t *thing) unitType() *scenario.UnitType { return t.lore.typeNamed(t.stuff) }

func (t *thing) at() vector { return metric.Metres(t.points[0]) }

// pitch returns how far apart its units are meant to stand.
func (t *thing) pitch() navmesh.Length {
	_, pitch := sim.Ranks(scenario.Formation{Spacing: t.spacing}, t.unitType().Radius, 0)
	return pitch
}

// form works out the figure of an army that is not painted.
func (t *thing) form() {
	if t.shape == scenario.Loose {
		t.frontage, t.ranks, t.spacing = 0, 0, 0
	}
	ranks, pitch := sim.Ranks(scenario.Formation{Shape: t.shape, Frontage: t.frontage, Ranks: t.ranks, Spacing: t.spacing}, t.unitType().Radius, t.count)
	t.figure = newFigure(pitch)
	for _, rank := range ranks {
		for _, p := range rank {
			t.figure.add(run{navmesh.Point{X: p.X, Y: -p.Y}, 1})
		}
	}
}

// frame is where a figure lies on the map.
type frame struct{ origin, right, front vector }

func (t *thing) frame() frame {
	f := frame{t.at(), vector{1, 0}, vector{0, -1}}
	if t.turns() {
		f.right, f.front = axesOf(t.facing)
	}
	return f
}

func (f frame) onMap(offset vector) vector {
	return f.origin.Add(f.right.Mul(offset[0])).Sub(f.front.Mul(offset[1]))
}

func (f frame) offsetOf(p vector) vector {
	p = p.Sub(f.origin)
	return vector{p.Dot(f.right), -p.Dot(f.front)}
}

// beams returns the ground of a wall, a paving or a building.
func (t *thing) beams() (beams []beam) {
	width := t.width.Metres()
	switch {
	case t.isRun():
		width = t.unitType().Structure.Depth.Metres()
	case t.kind == building:
		size := t.unitType().Structure
		half := t.frame().right.Mul(size.Width.Metres() / 2)
		return []beam{{t.at().Sub(half), t.at().Add(half), size.Depth.Metres()}}
	case t.width == 0:
		b := boxOf(t.at(), metric.Metres(t.points[1]))
		return []beam{{vector{b.low[0], b.middle()[1]}, vector{b.high[0], b.middle()[1]}, b.high[1] - b.low[1]}}
	}
	for i := 1; i < len(t.points); i++ {
		beams = append(beams, beam{metric.Metres(t.points[i-1]), metric.Metres(t.points[i]), width})
	}
	return beams
}

// radius returns that of a forest or a deposit, or of an army's units.
func (t *thing) radius() float64 {
	switch t.kind {
	case forest:
		return t.width.Metres() / 2
	case deposit:
		return depositRadius
	}
	return t.unitType().Radius.Metres()
}

// outline returns a ring of corners that holds all of it.
func (t *thing) outline() []vector {
	switch t.kind {
	case forest, deposit:
		return boxOf(t.at()).grown(t.radius()).corners()
	case army:
		corners, f := t.figure.bounds.grown(t.radius()).corners(), t.frame()
		for i, corner := range corners {
			corners[i] = f.onMap(corner)
		}
		return corners
	}
	beams := t.beams()
	if len(beams) == 1 {
		return beams[0].corners()
	}
	all := nowhere
	for _, b := range beams {
		all = all.with(b.corners()...)
	}
	return all.corners()
}

func (t *thing) bounds() box { return boxOf(t.outline()...) }

// anchorage returns what of it must be on the map for a scenario to be read.
func (t *thing) anchorage() box {
	if t.kind == army && t.painted || t.kind == building && !t.isRun() {
		return t.bounds()
	}
	all := nowhere
	for _, p := range t.points {
		all = all.with(metric.Metres(p))
	}
	return all
}

func (t *thing) middle() vector {
	if t.painted {
		return t.at().Add(t.figure.sum.Mul(1 / float64(t.figure.count)))
	}
	return t.anchorage().middle()
}

// covers reports whether a point lies on it, or within a margin of it.
func (t *thing) covers(p vector, margin float64) bool {
	switch t.kind {
	case forest, deposit:
		return p.Sub(t.at()).Len() < t.radius()+margin
	case army:
		return t.figure.covers(t.frame().offsetOf(p), max(t.radius()+margin, t.figure.pitch.Metres()/2))
	}
	return slices.ContainsFunc(t.beams(), func(b beam) bool { return b.covers(p, margin) })
}

func (t *thing) shift(by vector) {
	step := metric.Point(by)
	t.points = slices.Clone(t.points)
	for i, p := range t.points {
		t.points[i] = navmesh.Point{X: p.X + step.X, Y: p.Y + step.Y}
	}
}
