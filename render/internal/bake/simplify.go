package bake

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// A collapse costs about the square of the area of the picture that it changes.
const (
	pointWeight = 1e-3 // keeps a vertex amid what it stands for, where planes would let it slide
	rimWeight   = 1.0  // of an open edge
	seamWeight  = 1.5  // of an edge between black and white
	seamWidth   = 0.04 // of the model's size: the most surface beside an edge that it answers for
	// Planes alone let a thin thing shorten or fold flat for next to nothing, so lost area costs too.
	areaWeight = 0.1
	flipWeight = 2.0
	// Edges of a vertex with more faces wait for its neighbours to merge, or a fan would take cubic time.
	crowdedFan = 48
)

// simplifier collapses the edges of a shape, cheapest first, by Garland and Heckbert's quadrics
// summed over the poses.
type simplifier struct {
	shape    *shape
	exact    bool // points stay where the file has them, so that textures still fit
	faces    [][3]int32
	wedges   [][3]uint32 // the figure's vertex at each corner
	gone     []bool      // by face
	left     int
	nodes    []node    // by point
	quadrics []quadric // by point and then pose
	queue    collapses
}

// node is the points that have been merged into one.
type node struct {
	spot
	home         vec // where it is in its part's home pose
	faces        []int32
	area, weight float64 // of the surface that it stands for; that times its importance
	lost         float64 // area
	edition      int32
}

// newSimplifier takes how much each face matters, where 1 is usual.
func newSimplifier(s *shape, importance []float64, exact bool) *simplifier {
	z := &simplifier{
		shape: s, exact: exact, faces: slices.Clone(s.faces), gone: make([]bool, len(s.faces)),
		nodes: make([]node, len(s.points)), quadrics: make([]quadric, len(s.points)*len(s.poses)),
	}
	for i := range z.nodes {
		p := int32(i)
		z.nodes[i] = node{spot: spot{anchor: p}, home: s.at(p, s.partOf(p).home)}
	}
	for i, face := range s.faces {
		z.wedges = append(z.wedges, [3]uint32(s.indices[3*i:]))
		if z.gone[i] = degenerate(face); !z.gone[i] {
			z.left++
			z.addFace(int32(i), importance[i])
		}
	}
	z.addSeams(importance)
	return z
}

func (z *simplifier) quadricsOf(point int32) []quadric {
	return z.quadrics[int(point)*len(z.shape.poses):][:len(z.shape.poses)]
}

func (z *simplifier) addFace(face int32, importance float64) {
	s, corners := z.shape, z.faces[face]
	for pose := range s.poses {
		normal := facing(s.corners(corners, pose))
		third := normal.length() / 6
		weight := importance * third / float64(len(s.poses))
		for _, p := range corners {
			q := &z.quadricsOf(p)[pose]
			q.addPlane(normal.unit(), s.at(p, pose), weight)
			q.addPoint(s.at(p, pose), weight*pointWeight)
			if n := &z.nodes[p]; pose == s.partOf(p).home {
				n.faces, n.area, n.weight = append(n.faces, face), n.area+third, n.weight+importance*third
			}
		}
	}
}

// addSeams holds open edges, and those between colours, to their lines.
func (z *simplifier) addSeams(importance []float64) {
	s := z.shape
	looks := make([]vec, len(s.faces))
	for i := range looks {
		looks[i] = look(s.colorOf(int32(i)))
	}
	for _, e := range s.edges {
		weight := rimWeight
		if e.across != nothing {
			weight = seamWeight * contrast(looks[e.face], looks[e.across])
			if z.exact && z.cutsTexture(e) {
				weight = seamWeight
			}
		}
		if weight == 0 {
			continue
		}
		weight *= importance[e.face] / float64(2*len(s.poses))
		for pose := range s.poses {
			from, to := s.at(e.from, pose), s.at(e.to, pose)
			along := to.minus(from)
			normal := along.cross(facing(s.corners(s.faces[e.face], pose))).unit()
			area := along.length() * min(along.length(), seamWidth*s.size)
			z.quadricsOf(e.from)[pose].addPlane(normal, from, weight*area)
			z.quadricsOf(e.to)[pose].addPlane(normal, from, weight*area)
		}
	}
}

func (z *simplifier) wedge(face, point int32) *uint32 {
	return &z.wedges[face][slices.Index(z.faces[face][:], point)]
}

func (z *simplifier) cutsTexture(e edge) bool {
	differs := func(point int32) bool {
		a, b := z.shape.vertices[*z.wedge(e.face, point)], z.shape.vertices[*z.wedge(e.across, point)]
		return a.Texture != b.Texture || a.UV != b.UV
	}
	return differs(e.from) || differs(e.to)
}

// reduce collapses edges until at most a number of faces are left.
func (z *simplifier) reduce(faces int) {
	for z.left > faces {
		if len(z.queue) == 0 {
			for p := range z.nodes {
				z.offer(int32(p), int32(p))
			}
			if len(z.queue) == 0 {
				z.shed(faces)
			}
			continue
		}
		next := heap.Pop(&z.queue).(collapse)
		if next.editions != z.nodes[next.a].edition+z.nodes[next.b].edition {
			continue
		}
		// Its neighbours may have moved since it was priced.
		const dearer = 1.05
		c := z.price(next.a, next.b)
		if c.cost > dearer*next.cost {
			heap.Push(&z.queue, c)
			continue
		}
		z.merge(c)
		z.offer(c.a, nothing)
	}
}

// shed keeps only the largest faces. It is for a tangle in which every edge is at a crowded fan.
func (z *simplifier) shed(faces int) {
	var live []int32
	areas := make([]float64, len(z.faces))
	for i, face := range z.faces {
		if !z.gone[i] {
			live, areas[i] = append(live, int32(i)), facing(z.nodes[face[0]].home, z.nodes[face[1]].home, z.nodes[face[2]].home).length()
		}
	}
	slices.SortFunc(live, func(a, b int32) int { return cmp.Compare(areas[b], areas[a]) })
	for _, face := range live[faces:] {
		z.gone[face] = true
	}
	z.left = faces
	for p := range z.nodes {
		z.nodes[p].faces = slices.DeleteFunc(z.nodes[p].faces, func(face int32) bool { return z.gone[face] })
	}
}

// offer queues the edges from a point to its neighbours above another.
func (z *simplifier) offer(point, above int32) {
	if len(z.nodes[point].faces) > crowdedFan {
		return
	}
	seen := make([]int32, 0, 16)
	for _, face := range z.nodes[point].faces {
		for _, other := range z.faces[face] {
			if other != point && other > above && len(z.nodes[other].faces) <= crowdedFan && !slices.Contains(seen, other) {
				seen = append(seen, other)
				heap.Push(&z.queue, z.price(point, other))
			}
		}
	}
}

// price finds the best place for two points to merge: at either, or at the best offset from either's anchor.
func (z *simplifier) price(a, b int32) collapse {
	s, first, second := z.shape, &z.nodes[a], &z.nodes[b]
	ends := [2]spot{first.spot, second.spot}
	var around [2]quadric
	for pose, others := 0, z.quadricsOf(b); pose < len(others); pose++ {
		sum := z.quadricsOf(a)[pose]
		sum.add(&others[pose])
		for i, end := range ends {
			around[i].addAround(&sum, s.at(end.anchor, pose), s.axesOf(end.anchor, pose))
		}
	}
	importance := 0.0
	if area := first.area + second.area; area > 0 {
		importance = (first.weight + second.weight) / area
	}
	best := collapse{a: a, b: b, editions: first.edition + second.edition, to: first.spot, cost: math.Inf(1)}
	try := func(to spot, q *quadric) {
		cost := max(q.at(to.offset), 0)
		if cost >= best.cost {
			return
		}
		lost, flipped := z.damage(a, b, s.locate(to, s.partOf(a).home))
		lost += first.lost + second.lost
		if cost += importance * (areaWeight*lost*lost + flipWeight*flipped*flipped); cost < best.cost {
			best.to, best.lost, best.cost = to, lost, cost
		}
	}
	for i, end := range ends {
		if offset, ok := around[i].least(); ok && !z.exact {
			try(spot{end.anchor, offset}, &around[i])
		}
	}
	try(ends[0], &around[0])
	try(ends[1], &around[1])
	return best
}

// damage is the area that is lost, and that which turns over, if two points merge at a place.
func (z *simplifier) damage(a, b int32, to vec) (lost, flipped float64) {
	for _, end := range [2]int32{a, b} {
		for _, face := range z.nodes[end].faces {
			p, q, r := z.faces[face][0], z.faces[face][1], z.faces[face][2]
			if q == end {
				q, r = r, p
			} else if r == end {
				q, r = p, q
			}
			if q == a || r == a {
				continue // counted from a
			}
			before := facing(z.nodes[end].home, z.nodes[q].home, z.nodes[r].home)
			if lost += before.length(); q == b || r == b {
				continue
			}
			after := facing(to, z.nodes[q].home, z.nodes[r].home)
			if lost -= after.length(); before.dot(after) < 0 {
				flipped += before.length() + after.length()
			}
		}
	}
	return lost / 2, flipped / 2
}

func (z *simplifier) merge(c collapse) {
	kept, dropped := &z.nodes[c.a], &z.nodes[c.b]
	moving, staying := c.b, c.a
	if c.to.anchor == dropped.anchor {
		moving, staying = c.a, c.b
	}
	for _, face := range slices.Clone(dropped.faces) {
		if slices.Contains(z.faces[face][:], c.a) {
			z.remove(face)
			z.slideWedges(moving, *z.wedge(face, moving), *z.wedge(face, staying))
		}
	}
	for _, face := range slices.Clone(dropped.faces) {
		corners := z.faces[face]
		corners[slices.Index(corners[:], c.b)] = c.a
		if slices.ContainsFunc(kept.faces, func(other int32) bool { return sameFace(z.faces[other], corners) }) {
			z.remove(face)
		} else {
			z.faces[face], kept.faces = corners, append(kept.faces, face)
		}
	}
	for pose, sums := 0, z.quadricsOf(c.a); pose < len(sums); pose++ {
		sums[pose].add(&z.quadricsOf(c.b)[pose])
	}
	kept.spot, kept.home, kept.lost = c.to, z.shape.locate(c.to, z.shape.partOf(c.a).home), c.lost
	kept.area += dropped.area
	kept.weight += dropped.weight
	kept.edition++
	dropped.edition++
	dropped.faces = nil
}

// slideWedges has the corners that move along an edge take the texture coordinates of its far end.
func (z *simplifier) slideWedges(point int32, from, to uint32) {
	for _, face := range z.nodes[point].faces {
		if w := z.wedge(face, point); *w == from {
			*w = to
		} else if v := z.shape.vertices[*w]; v.Texture >= 0 && v == z.shape.vertices[from] {
			*w = to // it differed only in its normal
		}
	}
}

func (z *simplifier) remove(face int32) {
	z.gone[face] = true
	z.left--
	for _, p := range z.faces[face] {
		n := &z.nodes[p]
		i, last := slices.Index(n.faces, face), len(n.faces)-1
		n.faces[i] = n.faces[last]
		n.faces = n.faces[:last]
	}
}

// sameFace tells a triangle from its reverse: the two together are the last of a blade or a shield.
func sameFace(a, b [3]int32) bool {
	return a == b || a == [3]int32{b[1], b[2], b[0]} || a == [3]int32{b[2], b[0], b[1]}
}

type collapse struct {
	a, b       int32
	editions   int32 // the sum of theirs, which rises when either changes
	to         spot
	lost, cost float64
}

// collapses is a heap with the cheapest on top.
type collapses []collapse

func (h collapses) Len() int           { return len(h) }
func (h collapses) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h collapses) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *collapses) Push(c any)        { *h = append(*h, c.(collapse)) }

func (h *collapses) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
