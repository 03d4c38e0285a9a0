package bake

import (
	"slices"

	"github.com/myriad-sim/myriad/render/internal/cores"
)

const (
	mostTriangles   = 20000 // of a model, before any are given backs
	fewestTriangles = 80    // fewer no longer read as a figure
)

// budgets gives the most triangles of each level after the first.
func budgets(triangles int) []int {
	if triangles <= fewestTriangles {
		return []int{triangles, triangles}
	}
	far := min(max(triangles/10, fewestTriangles), 110)
	middle := min(max(triangles/5, far*3/2), 400)
	near := min(max(triangles*45/100, middle*3/2), 1500)
	return []int{near, middle, far}
}

// buildingBudgets are larger: buildings are few, and their walls must stay flat and their roofs on.
func buildingBudgets(triangles int) []int {
	const fewest = 240
	return []int{min(max(triangles*7/10, fewest), 3000), min(max(triangles/2, fewest), 1200), min(max(triangles/3, fewest), 500)}
}

// levels makes the meshes of a figure, most detailed first.
func levels(f *figure, poses []pose, building bool) []*mesh {
	s := newShape(f, poses)
	if f.triangles() > mostTriangles {
		s = newShape(trim(s), poses)
	}
	backed := s.backed()
	whole, origins := s.withBacks(backed)
	limits := budgets(whole.triangles())
	if building {
		limits = buildingBudgets(whole.triangles())
	}
	meshes := slices.Repeat([]*mesh{whole.ordered()}, 1+len(limits))
	if whole.triangles() <= fewestTriangles {
		return meshes
	}

	views := newViews(s, whole, origins)
	if building && pieced(s) {
		return thinned(s, whole, origins, views)
	}
	z := newSimplifier(s, importance(s, views), false)
	drafts := make([]*draft, len(limits))
	for i, limit := range limits {
		if limit < whole.triangles() {
			drafts[i] = draftWithin(z, limit, backed, views)
		}
	}
	cores.Each(len(drafts), func(i int) {
		if d := drafts[i]; d != nil {
			alike := likenesses[i]
			if building {
				alike = sharpEdged
			} else if i > 0 { // the first is already as close as the views can tell
				d.fit(views)
			}
			meshes[1+i] = d.dress(views, alike).ordered()
		}
	})
	for i := 1; i < len(meshes); i++ {
		// Nothing is left of a model whose triangles have no area.
		if n := meshes[i].triangles(); n == 0 || n > meshes[i-1].triangles() {
			meshes[i] = meshes[i-1]
		}
	}
	return meshes
}

// trim cuts a huge figure down to what can be drawn, keeping its textures and normals.
func trim(s *shape) *figure {
	z := newSimplifier(s, slices.Repeat([]float64{1}, len(s.faces)), true)
	z.reduce(mostTriangles)
	f := &figure{textures: s.textures}
	if z.left == 0 {
		f.mesh, f.twoSided = mesh{s.vertices, s.ties, s.indices[:3]}, s.twoSided[:1]
		return f
	}
	type corner struct {
		point int32
		wedge uint32
	}
	known := map[corner]uint32{}
	for face, points := range z.faces {
		if z.gone[face] {
			continue
		}
		f.twoSided = append(f.twoSided, s.twoSided[face])
		for i, p := range points {
			c := corner{p, z.wedges[face][i]}
			if _, ok := known[c]; !ok {
				known[c] = f.add(s.vertices[c.wedge], tie{place: s.points[z.nodes[p].anchor].place, normal: s.ties[c.wedge].normal})
			}
			f.indices = append(f.indices, known[c])
		}
	}
	return f
}
