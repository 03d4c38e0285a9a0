package bake

// mesh is a level before it has frames.
type mesh struct {
	vertices []Vertex
	ties     []tie // by vertex
	indices  []uint32
}

// tie says how a vertex follows the file's vertices.
type tie struct {
	place, normal int32 // whose position and normal it takes
	reversed      bool
	// With a rig, it lies at an offset from that place, and has a normal of its own. Both turn with the rig.
	rig            *rig
	offset, facing vec
}

// rig is a triangle of the file's vertices, which shows how the surface around it has turned.
type rig struct {
	corners   [3]int32
	perimeter float64 // the longest that it was seen to have
}

// axes has unit length, unless the triangle has dwindled: then so do offsets, since clips hide
// things by scaling them to nothing.
func (r *rig) axes(p pose) basis {
	const dwindled = 0.6
	a, b, c := widen(p.positions[r.corners[0]]), widen(p.positions[r.corners[1]]), widen(p.positions[r.corners[2]])
	x, z := b.minus(a).unit(), facing(a, b, c).unit()
	scale := 1.0
	if around := perimeter(a, b, c); around < dwindled*r.perimeter {
		scale = around / (dwindled * r.perimeter)
	}
	return basis{x.times(scale), z.cross(x).times(scale), z.times(scale)}
}

// follow gives a position, and a normal of any length.
func (t *tie) follow(p pose) (position, normal vec) {
	position = widen(p.positions[t.place])
	if t.rig != nil {
		axes := t.rig.axes(p)
		return position.plus(axes.out(t.offset)), axes.out(t.facing)
	}
	if normal = widen(p.normals[t.normal]); t.reversed {
		normal = normal.times(-1)
	}
	return position, normal
}

func (m *mesh) triangles() int { return len(m.indices) / 3 }

func (m *mesh) add(v Vertex, t tie) uint32 {
	m.vertices, m.ties = append(m.vertices, v), append(m.ties, t)
	return uint32(len(m.vertices) - 1)
}

func (m *mesh) posed(p pose) (positions, normals []vec) {
	positions, normals = make([]vec, len(m.ties)), make([]vec, len(m.ties))
	for i := range m.ties {
		positions[i], normals[i] = m.ties[i].follow(p)
	}
	return positions, normals
}

// ordered is the mesh with its triangles in an order that suits a vertex cache, and its vertices in
// the order of their first use. It draws whole fans, moving to the oldest neighbour whose fan will
// still fit in the cache, as in Sander, Nehab and Barczak's Tipsify.
func (m *mesh) ordered() *mesh {
	const cacheSize = 16
	fans := make([][]int, len(m.vertices))
	left := make([]int, len(m.vertices))
	for corner, v := range m.indices {
		fans[v] = append(fans[v], corner/3)
		left[v]++
	}
	out := &mesh{indices: make([]uint32, 0, len(m.indices))}
	renamed := make([]uint32, len(m.vertices))
	cached := make([]int, len(m.vertices)) // when; 0 for never
	drawn := make([]bool, m.triangles())
	clock := cacheSize + 1
	var trail []uint32
	for start := range m.vertices {
		trail = append(trail, uint32(start))
		for len(trail) > 0 {
			hub := trail[len(trail)-1]
			if trail = trail[:len(trail)-1]; left[hub] == 0 {
				continue
			}
			rim := len(trail)
			for _, face := range fans[hub] {
				if drawn[face] {
					continue
				}
				drawn[face] = true
				for _, v := range m.indices[3*face : 3*face+3] {
					if cached[v] == 0 {
						renamed[v] = out.add(m.vertices[v], m.ties[v])
					}
					if clock-cached[v] > cacheSize {
						cached[v] = clock
						clock++
					}
					left[v]--
					out.indices, trail = append(out.indices, renamed[v]), append(trail, v)
				}
			}
			oldest := 0
			for _, v := range trail[rim:] {
				if age := clock - cached[v]; left[v] > 0 && age > oldest && age+2*left[v] <= cacheSize {
					hub, oldest = v, age
				}
			}
			if oldest > 0 {
				trail = append(trail, hub)
			}
		}
	}
	return out
}
