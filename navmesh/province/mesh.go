package province

import (
	"image"
	"slices"
)

// Mesh covers a map with triangles that share their vertices. No vertex lies on the side of another triangle, in its own
// province or the next, or across the seam of a map that wraps; so no crack shows, however it is bent or raised.
type Mesh struct {
	Vertices  []image.Point // by rows
	Triangles [][]Triangle  // by province
}

// Triangle is three of a mesh's vertices, anticlockwise in the picture.
type Triangle [3]int32

// Area returns that of a province's triangles, in pixels.
func (m Mesh) Area(id ID) float64 {
	twice := 0
	for _, t := range m.Triangles[id] {
		a, b := m.Vertices[t[1]].Sub(m.Vertices[t[0]]), m.Vertices[t[2]].Sub(m.Vertices[t[0]])
		twice += a.Y*b.X - a.X*b.Y
	}
	return float64(twice) / 2
}

// slab is a rectangle of equal runs, with the vertices round it so far: from its top left corner, by either way.
type slab struct {
	Run
	clockwise, anticlockwise []int32
	bottom                   int // the row after its last
}

// mesher cuts a map into slabs from the top down. Every corner of one is a vertex of all that it touches.
type mesher struct {
	Mesh
	columns []int // of the vertices on the present line
	spare   []*slab
}

// Mesh returns the triangles of all provinces. Holes, islands and corners that touch need no care, since no outline is traced.
func (m *Map) Mesh() Mesh {
	c := mesher{Mesh: Mesh{Triangles: make([][]Triangle, len(m.Provinces))}}
	var above, below []*slab
	for y := range m.Height + 1 {
		below = below[:0]
		if y < m.Height {
			below = c.carry(below, above, m, y)
		}
		c.addVertices(above, below, m, y)
		for _, s := range above {
			c.extend(s, y)
		}
		for _, s := range below {
			if len(s.clockwise) == 0 {
				s.clockwise = c.appendSpan(s.clockwise, s.Run)
				s.anticlockwise = append(s.anticlockwise, s.clockwise[0])
			}
		}
		above, below = below, above
	}
	return c.Mesh
}

// carry appends a row's slabs: those of the row above that go on, and new ones.
func (c *mesher) carry(below, above []*slab, m *Map, y int) []*slab {
	for run := range m.Row(y) {
		for len(above) > 0 && above[0].From < run.From {
			above = above[1:]
		}
		var s *slab
		switch {
		case len(above) > 0 && above[0].Run == run:
			s = above[0]
		case len(c.spare) > 0:
			s, c.spare = c.spare[len(c.spare)-1], c.spare[:len(c.spare)-1]
		default:
			s = &slab{}
		}
		s.Run, s.bottom = run, y+1
		below = append(below, s)
	}
	return below
}

// addVertices adds the corners of the slabs that end or begin on line y.
func (c *mesher) addVertices(above, below []*slab, m *Map, y int) {
	c.columns = c.columns[:0]
	for _, s := range above {
		if s.bottom == y {
			c.columns = append(c.columns, s.From, s.To)
		}
	}
	for _, s := range below {
		if len(s.clockwise) == 0 {
			c.columns = append(c.columns, s.From, s.To)
		}
	}
	if m.Wraps && (slices.Contains(c.columns, 0) || slices.Contains(c.columns, m.Width)) {
		c.columns = append(c.columns, 0, m.Width)
	}
	slices.Sort(c.columns)
	c.columns = slices.Compact(c.columns)
	for _, x := range c.columns {
		c.Vertices = append(c.Vertices, image.Pt(x, y))
	}
}

func (c *mesher) vertexAt(x int) (int32, bool) {
	i, found := slices.BinarySearch(c.columns, x)
	return int32(len(c.Vertices) - len(c.columns) + i), found
}

// appendSpan appends the present line's vertices from one end of a run to the other.
func (c *mesher) appendSpan(vertices []int32, run Run) []int32 {
	first, _ := c.vertexAt(run.From)
	last, _ := c.vertexAt(run.To)
	for v := first; v <= last; v++ {
		vertices = append(vertices, v)
	}
	return vertices
}

// extend gives a slab its vertices on line y, and cuts it up if it ends there.
func (c *mesher) extend(s *slab, y int) {
	if v, found := c.vertexAt(s.To); found {
		s.clockwise = append(s.clockwise, v)
	}
	if s.bottom == y {
		s.anticlockwise = c.appendSpan(s.anticlockwise, s.Run)
		c.zip(s)
		s.clockwise, s.anticlockwise, c.spare = s.clockwise[:0], s.anticlockwise[:0], append(c.spare, s)
	} else if v, found := c.vertexAt(s.From); found {
		s.anticlockwise = append(s.anticlockwise, v)
	}
}

// zip joins the two ways round a slab. They meet only at their ends, so no triangle is flat.
func (c *mesher) zip(s *slab) {
	a, b := s.anticlockwise[1:], s.clockwise[1:]
	triangles := append(c.Triangles[s.ID], Triangle{s.clockwise[0], a[0], b[0]})
	progress := func(v int32) int { return c.Vertices[v].X + c.Vertices[v].Y }
	for len(a) > 2 || len(b) > 2 {
		if len(b) == 2 || len(a) > 2 && progress(a[1]) < progress(b[1]) {
			triangles, a = append(triangles, Triangle{a[0], a[1], b[0]}), a[1:]
		} else {
			triangles, b = append(triangles, Triangle{a[0], b[1], b[0]}), b[1:]
		}
	}
	c.Triangles[s.ID] = append(triangles, Triangle{a[0], a[1], b[0]})
}
