package kit

import "slices"

// surface is a shape as points and polygons.
type surface struct {
	points []vertex
	faces  []face
}

type face struct {
	corners []int
	paint   *Material
	patch   int
}

// Add puts shapes in the model.
func (m *Model) Add(shapes ...*Shape) {
	for _, shape := range shapes {
		m.add(shape.surface())
	}
}

// Attach fixes shapes to a bone, with their origin at its joint.
func (m *Model) Attach(b *Bone, shapes ...*Shape) {
	for _, shape := range shapes {
		for i := range shape.rings {
			shape.rings[i].skin = Between(b, b, 0)
		}
		m.Add(shape.Move(b.At))
	}
}

// add shares a vertex between all the faces of one patch and material that meet at a point.
func (m *Model) add(s *surface) {
	if m.Flat {
		for i := range s.faces {
			s.faces[i].patch = 0
		}
	}
	type corner struct{ point, patch int }
	normals := map[corner]Vec{}
	for _, f := range s.faces {
		normal := s.area(f).Normalize()
		for _, point := range f.corners {
			c := corner{point, f.patch}
			normals[c] = normals[c].Add(normal)
		}
	}
	type painted struct {
		corner
		paint *Material
	}
	indices := map[painted]uint16{}
	for _, f := range s.faces {
		mesh := m.meshOf(f.paint)
		for i := 2; i < len(f.corners); i++ {
			for _, point := range []int{f.corners[0], f.corners[i-1], f.corners[i]} {
				key := painted{corner{point, f.patch}, f.paint}
				if _, known := indices[key]; !known {
					v := s.points[point]
					v.normal = normals[key.corner].Normalize()
					indices[key] = uint16(len(mesh.vertices))
					mesh.vertices = append(mesh.vertices, v)
				}
				mesh.indices = append(mesh.indices, indices[key])
			}
		}
	}
}

func (s *Shape) surface() *surface {
	out := &surface{}
	var last []int
	for i, r := range s.rings {
		points := s.lay(out, r)
		if i == 0 {
			lid := slices.Clone(points)
			slices.Reverse(lid[1:])
			out.face(r.paint, r.patch, lid...)
		}
		for side := range last {
			paint, next := r.paint, (side+1)%len(last)
			if panel, ok := r.panels[side]; ok {
				paint = panel
			}
			out.face(paint, r.patch, last[side], last[next], points[next], points[side])
		}
		last = points
	}
	out.face(s.pen.paint, s.pen.patch, last...)
	if s.faceted {
		for i := range out.faces {
			out.faces[i].patch = i
		}
	}
	out.windOutward()
	return out
}

// lay adds a ring's points, and returns the one at each corner of the outline.
func (s *Shape) lay(out *surface, r ring) []int {
	points := make([]int, len(s.outline))
	for i, at := range s.corners(r) {
		v := vertex{at: at}
		v.weights.first, v.weights.second, v.weights.share = r.skin(at)
		out.points = append(out.points, v)
		for rest := i; rest < len(points); rest++ {
			points[rest] = len(out.points) - 1
		}
	}
	return points
}

// corners is where a ring's points are. A tip has one.
func (s *Shape) corners(r ring) (points []Vec) {
	place := s.place.Then(Placed(r.at, Vec{r.tilt, 0, 0}))
	if r.width == 0 && r.depth == 0 {
		return []Vec{place.At}
	}
	for i, o := range s.outline {
		at := Vec{o[0] * r.width, 0, o[1]*r.depth + o[0]*o[0]*r.bow}
		if r.jags != nil {
			at[1] = r.jags[i]
		}
		points = append(points, place.Point(at))
	}
	return points
}

// face adds a polygon, less the corners that a tip has merged.
func (s *surface) face(paint *Material, patch int, corners ...int) {
	corners = slices.Compact(corners)
	if len(corners) >= 3 {
		s.faces = append(s.faces, face{corners, paint, patch})
	}
}

// area is along a face's normal, and twice as long as the face is large.
func (s *surface) area(f face) (sum Vec) {
	for i, point := range f.corners {
		sum = sum.Add(s.points[point].at.Cross(s.points[f.corners[(i+1)%len(f.corners)]].at))
	}
	return sum
}

// windOutward lets rings and outlines run either way.
func (s *surface) windOutward() {
	volume := 0.0
	for _, f := range s.faces {
		volume += s.area(f).Dot(s.points[f.corners[0]].at.Sub(s.points[0].at))
	}
	if volume < 0 {
		for _, f := range s.faces {
			slices.Reverse(f.corners[1:])
		}
	}
}
