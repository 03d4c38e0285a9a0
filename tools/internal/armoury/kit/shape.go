package kit

import "math"

// Shape is a closed skin lofted over rings, each a scaled copy of one outline. It is drawn as with a
// pen: Paint, On, Skin, Tilt, Bow and Jag hold for the rings that follow them.
type Shape struct {
	outline [][2]float64 // x and z
	faceted bool
	rings   []ring
	pen     ring
	place   Place
}

// ring also describes the band of faces that leads to it.
type ring struct {
	at           Vec
	width, depth float64
	tilt, bow    float64
	jags         []float64
	skin         Skin
	paint        *Material
	panels       map[int]*Material
	patch        int // bands of one patch are shaded as one surface
}

// Loft starts a smooth shape from an outline of points (x, z), which its first must be able to see all of.
func Loft(outline ...[2]float64) *Shape {
	return &Shape{outline: outline, place: Placed(Vec{}, Vec{})}
}

// Tube starts a round shape. Its side 0 faces the front, and the next is to the left of that.
func Tube(sides int) *Shape {
	outline := make([][2]float64, sides)
	for i := range outline {
		outline[i][0], outline[i][1] = math.Sincos(2 * math.Pi * (float64(i) - 0.5) / float64(sides))
	}
	return Loft(outline...)
}

// Box starts a shape with four flat sides.
func Box() *Shape {
	return Loft([2]float64{-1, 1}, [2]float64{1, 1}, [2]float64{1, -1}, [2]float64{-1, -1}).Faceted()
}

// Blade starts a shape with edges at the front, the back and the sides.
func Blade() *Shape {
	return Loft([2]float64{0, 1}, [2]float64{1, 0}, [2]float64{0, -1}, [2]float64{-1, 0}).Faceted()
}

// Faceted shades each face flat. That costs about four times the vertices.
func (s *Shape) Faceted() *Shape { s.faceted = true; return s }

// Paint sets the material.
func (s *Shape) Paint(m *Material) *Shape { s.pen.paint, s.pen.panels = m, nil; return s }

// Panels gives some sides another material, until the next Paint or Panels.
func (s *Shape) Panels(m *Material, sides ...int) *Shape {
	s.pen.panels = map[int]*Material{}
	for _, side := range sides {
		s.pen.panels[side] = m
	}
	return s
}

// On fixes the rings to a bone.
func (s *Shape) On(b *Bone) *Shape { return s.Skin(Between(b, b, 0)) }

// Skin shares the rings between bones.
func (s *Shape) Skin(skin Skin) *Shape { s.pen.skin = skin; return s }

// Tilt pitches the rings forward: at 0 they suit a shape that runs along Y, and at 90 along Z.
func (s *Shape) Tilt(degrees float64) *Shape { s.pen.tilt = degrees; return s }

// Bow curves the rings, moving their left and right ends that far forward.
func (s *Shape) Bow(by float64) *Shape { s.pen.bow = by; return s }

// Jag raises each corner of the rings by its own amount, as where a thing has broken. With none they are level.
func (s *Shape) Jag(by ...float64) *Shape { s.pen.jags = by; return s }

// Crease makes the last ring a sharp edge.
func (s *Shape) Crease() *Shape { s.pen.patch++; return s }

// Ring adds a ring, by its centre, half its width and half its depth.
func (s *Shape) Ring(x, y, z, width, depth float64) *Shape {
	s.pen.at, s.pen.width, s.pen.depth = Vec{x, y, z}, width, depth
	s.rings = append(s.rings, s.pen)
	return s
}

// Round adds a circle about the Y axis.
func (s *Shape) Round(y, radius float64) *Shape { return s.Ring(0, y, 0, radius, radius) }

// Tip starts or ends the shape in a point. An end with no tip is closed flat.
func (s *Shape) Tip(x, y, z float64) *Shape { return s.Ring(x, y, z, 0, 0) }

// Dome ends the shape in a quarter ellipse of that many bands, which rises from the last ring.
func (s *Shape) Dome(height float64, bands int) *Shape {
	base := s.pen
	rise := Turn(Vec{base.tilt, 0, 0}).Rotate(Vec{0, height, 0})
	for i := bands - 1; i >= 0; i-- {
		size, up := math.Sincos(math.Pi / 2 * float64(i) / float64(bands))
		at := base.at.Add(rise.Mul(up))
		s.Ring(at[0], at[1], at[2], base.width*size, base.depth*size)
	}
	return s
}

// Turn turns the whole shape about the origin.
func (s *Shape) Turn(angles Vec) *Shape { s.place = Placed(Vec{}, angles).Then(s.place); return s }

// Put takes the whole shape from a place's own axes to those that the place is given in.
func (s *Shape) Put(place Place) *Shape { s.place = place.Then(s.place); return s }

// Move moves the whole shape.
func (s *Shape) Move(by Vec) *Shape { s.place.At = s.place.At.Add(by); return s }
