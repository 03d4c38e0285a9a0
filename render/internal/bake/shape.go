package bake

import (
	"cmp"
	"math"
	"slices"
)

// shape is a figure welded across its seams, in the sample poses. Vertices are one point only if
// they are together in every pose, so limbs that touch stay apart.
type shape struct {
	*figure
	poses  []pose
	size   float64
	faces  [][3]int32 // by triangle
	points []point
	axes   []basis // of each point's rig, by point and then pose
	edges  []edge
	parts  []part
}

type point struct {
	place int32 // one of the file's vertices
	part  int32
	rig   rig
}

// edge is a side of a face.
type edge struct {
	from, to, face int32
	across         int32 // the face on its other side, or nothing
}

// part is a connected piece.
type part struct {
	open         bool
	home         int     // the pose in which it is largest
	area, length float64 // in that pose
}

func newShape(f *figure, poses []pose) *shape {
	s := &shape{figure: f, poses: poses}
	for _, p := range poses {
		s.size = max(s.size, boxOf(p.positions).size().longest())
	}
	if s.size == 0 {
		s.size = 1
	}
	s.weld()
	s.findEdges()
	s.findParts()
	s.chooseRigs()
	return s
}

func (s *shape) at(point int32, pose int) vec {
	return widen(s.poses[pose].positions[s.points[point].place])
}

func (s *shape) corners(face [3]int32, pose int) (a, b, c vec) {
	return s.at(face[0], pose), s.at(face[1], pose), s.at(face[2], pose)
}

func (s *shape) axesOf(point int32, pose int) *basis { return &s.axes[int(point)*len(s.poses)+pose] }

func (s *shape) partOf(point int32) *part { return &s.parts[s.points[point].part] }

func degenerate(face [3]int32) bool {
	return face[0] == face[1] || face[1] == face[2] || face[2] == face[0]
}

func (s *shape) weld() {
	const tolerance, cellSide = 1e-5, 2e-4 // of the size
	together := func(a, b int32) bool {
		return !slices.ContainsFunc(s.poses, func(p pose) bool {
			return widen(p.positions[a]).minus(widen(p.positions[b])).length() > tolerance*s.size
		})
	}
	cellOf := func(at float64) int64 { return int64(math.Round(at / (cellSide * s.size))) }
	cells := make(map[[3]int64][]int32, len(s.ties)) // points, by their mean place in the poses
	find := func(place int32, mean vec) int32 {
		reach := tolerance * s.size
		for x := cellOf(mean.x - reach); x <= cellOf(mean.x+reach); x++ {
			for y := cellOf(mean.y - reach); y <= cellOf(mean.y+reach); y++ {
				for z := cellOf(mean.z - reach); z <= cellOf(mean.z+reach); z++ {
					for _, id := range cells[[3]int64{x, y, z}] {
						if together(place, s.points[id].place) {
							return id
						}
					}
				}
			}
		}
		return nothing
	}
	pointOf := make([]int32, len(s.ties))
	for v, t := range s.ties {
		var mean vec // from the first vertex, so that cells can be counted however far off the model is
		for _, p := range s.poses {
			mean = mean.plus(widen(p.positions[t.place]).minus(widen(p.positions[s.ties[0].place])).times(1 / float64(len(s.poses))))
		}
		if pointOf[v] = find(t.place, mean); pointOf[v] == nothing {
			pointOf[v], s.points = int32(len(s.points)), append(s.points, point{place: t.place})
			cell := [3]int64{cellOf(mean.x), cellOf(mean.y), cellOf(mean.z)}
			cells[cell] = append(cells[cell], pointOf[v])
		}
	}
	for corners := range slices.Chunk(s.indices, 3) {
		s.faces = append(s.faces, [3]int32{pointOf[corners[0]], pointOf[corners[1]], pointOf[corners[2]]})
	}
}

func (s *shape) findEdges() {
	for i, face := range s.faces {
		if degenerate(face) {
			continue
		}
		for corner := range face {
			s.edges = append(s.edges, edge{face[corner], face[(corner+1)%3], int32(i), nothing})
		}
	}
	key := func(e edge) int64 { return int64(min(e.from, e.to))<<32 | int64(max(e.from, e.to)) }
	slices.SortFunc(s.edges, func(a, b edge) int { return cmp.Compare(key(a), key(b)) })
	for i := 1; i < len(s.edges); i++ {
		if a, b := &s.edges[i-1], &s.edges[i]; key(*a) == key(*b) {
			a.across, b.across = b.face, a.face
		}
	}
}

func (s *shape) findParts() {
	leaders := make([]int32, len(s.points))
	for i := range leaders {
		leaders[i] = int32(i)
	}
	leader := func(p int32) int32 {
		for leaders[p] != p {
			leaders[p] = leaders[leaders[p]]
			p = leaders[p]
		}
		return p
	}
	for _, e := range s.edges {
		a, b := leader(e.from), leader(e.to)
		leaders[max(a, b)] = min(a, b)
	}
	for i := range s.points {
		if first := leader(int32(i)); int(first) < i {
			s.points[i].part = s.points[first].part
		} else {
			s.points[i].part, s.parts = int32(len(s.parts)), append(s.parts, part{})
		}
	}
	for _, e := range s.edges {
		if e.across == nothing {
			s.partOf(e.from).open = true
		}
	}
	for pose := range s.poses {
		areas, bounds := make([]float64, len(s.parts)), slices.Repeat([]box{emptyBox()}, len(s.parts))
		for _, face := range s.faces {
			areas[s.points[face[0]].part] += facing(s.corners(face, pose)).length() / 2
		}
		for i, p := range s.points {
			bounds[p.part].hold(s.at(int32(i), pose))
		}
		const clearlyLarger = 1.2
		for i := range s.parts {
			if p := &s.parts[i]; areas[i] > clearlyLarger*p.area {
				p.home, p.area, p.length = pose, areas[i], bounds[i].size().length()
			}
		}
	}
}

// chooseRigs gives each point the stoutest and stiffest of its triangles.
func (s *shape) chooseRigs() {
	const slack = 0.02 // a change of shape that matters little
	scores := make([]float64, len(s.points))
	for _, face := range s.faces {
		var longest, strain float64
		a, b, c := s.corners(face, s.partOf(face[0]).home)
		if degenerate(face) || perimeter(a, b, c) == 0 {
			continue
		}
		proportions := func(a, b, c vec) vec {
			return vec{b.minus(a).length(), c.minus(b).length(), math.Sqrt(facing(a, b, c).length())}.unit()
		}
		home := proportions(a, b, c)
		for pose := range s.poses {
			longest = max(longest, perimeter(s.corners(face, pose)))
			strain = max(strain, proportions(s.corners(face, pose)).minus(home).length())
		}
		score := facing(a, b, c).length() / longest / (slack + strain)
		r := rig{[3]int32{s.points[face[0]].place, s.points[face[1]].place, s.points[face[2]].place}, longest}
		for _, p := range face {
			if score > scores[p] {
				scores[p], s.points[p].rig = score, r
			}
		}
	}
	s.axes = make([]basis, 0, len(s.points)*len(s.poses))
	for i := range s.points {
		for _, p := range s.poses {
			s.axes = append(s.axes, s.points[i].rig.axes(p))
		}
	}
}

// backed marks the triangles that can be seen from behind.
func (s *shape) backed() []bool {
	marked := make([]bool, len(s.faces))
	for i, face := range s.faces {
		marked[i] = s.twoSided[i] && s.partOf(face[0]).open
	}
	return marked
}

// spot is a place near a point, which moves with it.
type spot struct {
	anchor int32
	offset vec // along the axes of the point's rig
}

func (s *shape) locate(at spot, pose int) vec {
	return s.at(at.anchor, pose).plus(s.axesOf(at.anchor, pose).out(at.offset))
}
