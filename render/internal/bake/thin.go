package bake

import (
	"math"
)

// thinnings is, for each level after the first, the share of a building's picture that a part must cover to stay.
var thinnings = [MostLevels - 1]float64{0.0004, 0.0015, 0.003}

// pieced reports whether a building is a modest number of small parts. Collapsing the edges of such
// parts would open cracks between them, and save little.
func pieced(s *shape) bool {
	const mostFaces, meanFaces = 2000, 24
	return len(s.faces) <= min(mostFaces, meanFaces*len(s.parts))
}

// thinned makes levels that keep their faces where they are, and lose the parts that show least.
func thinned(s *shape, whole *mesh, origins []int32, v *views) []*mesh {
	partOf := func(face int32) int32 { return s.points[s.faces[face][0]].part }
	shares := make([]float64, len(s.parts))
	for face, share := range v.prominence {
		shares[partOf(int32(face))] += share
	}
	shared := sharedVertices(s, whole)
	meshes := []*mesh{(&mesh{whole.vertices, whole.ties, shared}).ordered()}
	for level, least := range thinnings {
		m := &mesh{vertices: whole.vertices, ties: whole.ties}
		for face, origin := range origins {
			// The views may have missed a face that shows through a gap, so only far levels go by them.
			if shares[partOf(origin)] >= least && (level == 0 || v.prominence[origin] > 0) {
				m.indices = append(m.indices, shared[3*face:3*face+3]...)
			}
		}
		if m.triangles() == 0 { // nothing of it shows
			m = meshes[level]
		}
		meshes = append(meshes, m.ordered())
	}
	return meshes
}

// sharedVertices is a mesh's indices, with one vertex for those that are alike. A file
// with no normals has three of its own for each triangle.
func sharedVertices(s *shape, m *mesh) []uint32 {
	const grain = 100 // steps in a normal's length
	type likeness struct {
		Vertex
		point    int32
		reversed bool
		normals  [2][3]float64
	}
	pointOf := map[int32]int32{}
	for corner, v := range s.indices {
		pointOf[s.ties[v].place] = s.faces[corner/3][corner%3]
	}
	first, indices := map[likeness]uint32{}, make([]uint32, len(m.indices))
	for corner, v := range m.indices {
		t := m.ties[v]
		key := likeness{Vertex: m.vertices[v], point: pointOf[t.place], reversed: t.reversed}
		for i, p := range []pose{s.poses[0], s.poses[len(s.poses)-1]} {
			for axis, n := range p.normals[t.normal] {
				key.normals[i][axis] = math.Round(grain * float64(n))
			}
		}
		if _, known := first[key]; !known {
			first[key] = v
		}
		indices[corner] = first[key]
	}
	return indices
}
