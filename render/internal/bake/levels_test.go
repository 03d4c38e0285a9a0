package bake

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

func TestCoarseLevelsStillLookLikeTheFigure(t *testing.T) {
	m := mustBake(t, &newSoldier().Model, battle(idle, walk, attack, death))
	for level, most := range []int{888, 399, 177, 88} {
		near(t, "the number of triangles", float64(len(m.Levels[level].Indices)/3), float64(most)-2, 2)
		if vertices := len(m.Levels[level].Vertices); level > 0 && vertices > most*5/4 {
			t.Errorf("level %d has %d vertices for %d triangles", level, vertices, most)
		}
		// Legs that had webbed together would fill the gap in mid stride.
		near(t, "the overlap in mid stride", overlap(m, level, walk, 0.5), 1, 0.1)
		near(t, "the spear's reach", boxOf(m.Pose(level, idle, 0)).high.z, 1.5, 0.1)
		front := shot(m, level, idle, 0, lens{upright, vec{y: 0.9}, 1})
		if chest, shin := front[image.Pt(28, 24)], front[image.Pt(28, 52)]; chest.A < 240 || shin.A > 15 || shin.G < 170 || shin.R > 15 {
			t.Errorf("level %d has a chest of %v and a shin of %v", level, chest, shin)
		}
		positions, normals := m.blend(level, death, 0.7)
		for corners := range slices.Chunk(m.Levels[level].Indices, 3) {
			a, b, c := corners[0], corners[1], corners[2]
			if out := facing(positions[a], positions[b], positions[c]); out.dot(normals[a].plus(normals[b]).plus(normals[c])) < -0.01 {
				t.Fatalf("level %d has a triangle that faces away from its normals", level)
			}
		}
	}
}

func TestTinyModelsKeepAllTheirTriangles(t *testing.T) {
	m := mustBake(t, &newCube().Model, Recipe{})
	if len(m.Levels) != 3 || len(m.Levels[2].Indices) != 36 {
		t.Errorf("%d levels, the last with %d indices", len(m.Levels), len(m.Levels[len(m.Levels)-1].Indices))
	}
}

func TestOnlyOpenTwoSidedSurfacesGetBacks(t *testing.T) {
	p := newCube()
	p.panel(0, cloth, vec{-1, 2, 0}, vec{x: 2}, vec{y: 2}, 8)
	p.Materials[cloth].DoubleSided = true
	m := mustBake(t, &p.Model, Recipe{})
	near(t, "the number of triangles", float64(len(m.Levels[0].Indices)/3), 12+2*128, 0)
	for level := range m.Levels {
		for _, heading := range []float64{0, math.Pi} {
			flag := shot(m, level, 0, 0, lens{outlook(heading, 0), vec{y: 3}, 1})
			near(t, "the flag's cover", float64(len(flag))/(shotSide*shotSide), 1, 0.1)
		}
	}
}

func TestHugeModelIsCutDownWithItsTexture(t *testing.T) {
	p := newPuppet()
	p.block(0, cloth, vec{}, vec{1, 1, 1}, 44)
	p.Materials[cloth] = stripes(gltf.Repeat)
	m := mustBake(t, &p.Model, Recipe{})
	near(t, "the number of triangles", float64(len(m.Levels[0].Indices)/3), mostTriangles, 4)
	small := newPuppet()
	small.block(0, cloth, vec{}, vec{1, 1, 1}, 1)
	small.Materials[cloth] = p.Materials[cloth]
	l := lens{sheetOutlook, vec{0.5, 0.5, 0.5}, 0.9}
	want := shot(mustBake(t, &small.Model, Recipe{}), 0, 0, 0, l)
	for level, least := range []float64{0.98, 0.85} {
		got, same := shot(m, level, 0, 0, l), 0.0
		for at, c := range want {
			if contrast(look(c), look(got[at])) < 0.1 {
				same++
			}
		}
		near(t, "the share of pixels in the right colour", same/float64(len(want)), 1, 1-least)
	}
}

func TestAwkwardMeshesAreBaked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	scatter := func(p *puppet, n int, scale vec) {
		for range n {
			p.vertex(0, cloth, vec{random.Float64(), random.Float64(), random.Float64()}.tinted(scale), vec{}, math.NaN(), 1e30)
		}
	}
	tangle := func(vertices int, scale vec) func(*puppet) {
		return func(p *puppet) {
			scatter(p, vertices, scale)
			for range 3 * 120 {
				p.Indices = append(p.Indices, random.Uint32N(uint32(vertices)))
			}
		}
	}
	for name, build := range map[string]func(*puppet){
		"a point":  tangle(30, vec{}),
		"a line":   tangle(30, vec{y: 1}),
		"a knot":   tangle(4, vec{1, 1, 1}),
		"a tangle": tangle(60, vec{1, 1, 1}),
		"a speck":  tangle(60, vec{1e-30, 1e-30, 1e-30}),
		"a giant":  tangle(60, vec{1e14, 1e14, 1e14}),
		"a book": func(p *puppet) { // every page on one edge
			scatter(p, 602, vec{0.1, 1, 0.1})
			for page := range uint32(600) {
				p.Indices = append(p.Indices, 0, 1, 2+page)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPuppet()
			build(p)
			p.Materials[cloth] = stripes(gltf.Mirror)
			p.Materials[cloth].DoubleSided = true
			m := mustBake(t, &p.Model, battle(gltf.Rest, gltf.Rest, gltf.Rest, gltf.Rest))
			if sum := m.Low.Add(m.High).Add(m.Sprites.Spheres[SpriteRows-1].Centre); !finite(widen(sum).length()) {
				t.Errorf("bounds %v to %v, and a sphere %v", m.Low, m.High, m.Sprites.Spheres[SpriteRows-1])
			}
		})
	}
}

func TestIndicesSuitAVertexCache(t *testing.T) {
	p := newPuppet()
	p.panel(0, cloth, vec{}, vec{x: 1}, vec{y: 1}, 30)
	m := &mesh{vertices: make([]Vertex, len(p.Vertices)), ties: make([]tie, len(p.Vertices)), indices: p.Indices}
	var fetched []uint32
	for _, v := range m.ordered().indices {
		if !slices.Contains(fetched[max(0, len(fetched)-16):], v) {
			fetched = append(fetched, v)
		}
	}
	near(t, "the vertices fetched for a triangle", float64(len(fetched))/float64(m.triangles()), 0.5, 0.25)
}
