package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// wall is a row of bays, each in two pieces with a ragged break between them. The lower stand until
// the last. In its own axes its outer face is at z = 0, with x = 0 at the middle.
type wall struct {
	place          kit.Place
	length, height float64
	lower, upper   []*piece
}

// wall runs between two points on the ground, from left to right as it is seen from outside. It
// stops its own thickness short, where the next one round a corner begins.
func (b *building) wall(paint *kit.Material, from, to vec, height, thickness float64) *wall {
	const bay = 3.0
	run := to.Sub(from)
	w := &wall{place: facing(kit.Mix(from, to, 0.5), mgl64.RadToDeg(math.Atan2(-run.Z(), run.X()))), length: run.Len(), height: height}
	bays := max(1, int(math.Round(w.length/bay)))
	breaks := b.jags(bays+1, 0.16*height)
	for i := range bays {
		x0, x1 := w.edge(i, bays), min(w.edge(i+1, bays), w.length/2-thickness)
		start, end := kit.Flat{x0, 0.38*height + breaks[i]}, kit.Flat{x1, 0.38*height + breaks[i+1]}
		falls := b.fallOf(masonry, w.place.Point(vec{(x0 + x1) / 2, 0, 0}))
		w.lower = append(w.lower, b.piece(fallen, kit.Prism(paint, -thickness, 0, kit.Flat{x0, 0}, kit.Flat{x1, 0}, end, start).Put(w.place)))
		w.upper = append(w.upper, b.piece(falls, kit.Prism(paint, -thickness, 0, start, end, kit.Flat{x1, height}, kit.Flat{x0, height}).Put(w.place)))
	}
	return w
}

func (w *wall) edge(i, bays int) float64 { return w.length * (float64(i)/float64(bays) - 0.5) }

func (w *wall) bayAt(x float64) int {
	return min(max(int((x/w.length+0.5)*float64(len(w.lower))), 0), len(w.lower)-1)
}

// hang fixes shapes to the face, with their origin at a point of it.
func (w *wall) hang(x, y float64, shapes ...*kit.Shape) {
	tier := w.lower
	if y > 0.38*w.height {
		tier = w.upper
	}
	tier[w.bayAt(x)].add(put(w.place.Then(placed(vec{x, y, 0})), shapes...)...)
}

// timber gives it a dark frame. The posts outlast what lies between them.
func (w *wall) timber() {
	const half = 0.1
	for i := range w.lower {
		x0, x1 := w.edge(i, len(w.lower)), w.edge(i+1, len(w.lower))
		w.lower[i].add(kit.Rod(leather, 4, vec{x0, 0, -0.03}, vec{x0, w.height, -0.03}, 2*half).Put(w.place))
		w.upper[i].add(put(w.place, stripe(leather, vec{x0, w.height - 3*half, 0}, vec{x1, w.height - 3*half, 0}, half),
			stripe(leather, vec{x0, w.height / 2, 0}, vec{x0 + 0.7, w.height - 3*half, 0}, half))...)
	}
}

// patch scatters some stones or boards of another colour over its foot.
func (b *building) patch(w *wall, paint *kit.Material) {
	for i := range w.lower {
		x := (w.edge(i, len(w.lower)) + w.edge(i+1, len(w.lower))) / 2
		w.hang(x+b.spread(0.6), 0.45+b.spread(0.1), pane(paint, 0.03, 0.9, 0.35))
	}
}

// enclose builds the front, left, back and right walls between two corners on the ground, with the
// floor that shows when the roof has gone, and the marks of damage.
func (b *building) enclose(paint *kit.Material, low, high vec, height, thickness float64) (walls [4]*wall) {
	corners := [4]vec{{low.X(), 0, high.Z()}, high, {high.X(), 0, low.Z()}, low}
	for i, from := range corners {
		w := b.wall(paint, from, corners[(i+1)%4], height, thickness)
		bay := b.dice.IntN(len(w.upper))
		x := (w.edge(bay, len(w.upper)) + w.edge(bay+1, len(w.upper))) / 2
		b.scar(w.upper[bay], damaged, w.place.Then(placed(vec{x + b.spread(0.4), 0.66 * height, 0})), 0.25*height)
		walls[i] = w
	}
	inset, middle, size := vec{thickness / 2, 0, thickness / 2}, kit.Mix(low, high, 0.5), high.Sub(low)
	b.pieces[0].add(kit.Block(soot, low.Add(inset), high.Sub(inset).Add(vec{0, 2 * floor, 0})))
	radius := 0.33 * min(size.X(), size.Z())
	b.heap(battered, stoneDark, high.X()-0.8*radius, high.Z()-0.8*radius, radius)
	b.heap(ruined, rock, middle.X(), middle.Z(), 1.2*radius)
	b.heap(fallen, paint, low.X()+radius, low.Z()+radius, radius)
	return walls
}

// course is a length of a shaft.
type course struct {
	top   float64
	falls stage
}

// shaft is a tapering tower of courses, with ragged breaks between them.
type shaft struct {
	foot         vec
	base, summit float64 // half its width, from face to face
	courses      []course
	pieces       []*piece
}

func (s *shaft) widthAt(y float64) float64 {
	return s.base + (s.summit-s.base)*(y-s.foot.Y())/(s.courses[len(s.courses)-1].top-s.foot.Y())
}

// cornerOf is the radius of a polygon that is half that wide from face to face.
func cornerOf(sides int, half float64) float64 { return half / math.Cos(math.Pi/float64(sides)) }

// square is a tube of four sides with a corner amid each, so that it can break raggedly.
func square() *kit.Shape {
	const h = math.Sqrt2 / 2
	return kit.Loft([][2]float64{{-h, h}, {0, h}, {h, h}, {h, 0}, {h, -h}, {0, -h}, {-h, -h}, {-h, 0}}...)
}

func (b *building) shaft(paint *kit.Material, sides int, foot vec, base, summit float64, courses ...course) *shaft {
	s := &shaft{foot: foot, base: base, summit: summit, courses: courses}
	const bore = 0.7 // of its width
	rough := min(0.6, 0.45*summit)
	section, corners := func() *kit.Shape { return kit.Tube(sides) }, sides
	if sides == 4 {
		section, corners = square, 2*sides
	}
	var jags []float64
	y := foot.Y()
	for i, c := range courses {
		shape := section().Paint(paint).Tip(0, y, 0).Jag(jags...).Round(y, cornerOf(sides, s.widthAt(y)))
		y = c.top
		radius := cornerOf(sides, s.widthAt(y))
		if i == len(courses)-1 {
			shape.Jag().Round(y, radius).Paint(stoneDark).Tip(0, y, 0)
		} else {
			jags = b.jags(corners, rough)
			shape.Jag(jags...).Round(y, radius).Round(y, bore*radius).Paint(soot).Tip(0, y-3*rough, 0)
		}
		s.pieces = append(s.pieces, b.piece(c.falls, shape.Move(vec{foot.X(), 0, foot.Z()})))
	}
	return s
}

// face is the place on the side that looks that many degrees to the left, and the piece that it is on.
func (s *shaft) face(degrees, y float64) (*piece, kit.Place) {
	lean := mgl64.RadToDeg(math.Atan(s.widthAt(y+1) - s.widthAt(y)))
	place := facing(vec{s.foot.X(), y, s.foot.Z()}, degrees).Then(kit.Placed(vec{0, 0, s.widthAt(y)}, vec{lean, 0, 0}))
	i := 0
	for i < len(s.courses)-1 && y > s.courses[i].top {
		i++
	}
	return s.pieces[i], place
}

func (s *shaft) hang(degrees, y float64, shapes ...*kit.Shape) {
	p, place := s.face(degrees, y)
	p.add(put(place, shapes...)...)
}

func (b *building) scarShaft(s *shaft, appears stage, degrees, y, size float64) {
	p, place := s.face(degrees, y)
	b.scar(p, appears, place, size)
}

func (s *shaft) top() *piece { return s.pieces[len(s.pieces)-1] }
