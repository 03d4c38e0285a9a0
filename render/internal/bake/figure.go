package bake

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render/internal/cores"
	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// lightTint is how much of its nation's colour a model takes all over, when no material asks for it or is undyed.
const lightTint = 100

// figure is the triangles of a model that can be seen, in their colours.
type figure struct {
	mesh
	twoSided []bool // by triangle
	textures []*image.RGBA
}

func newFigure(m *gltf.Model) (*figure, error) {
	f := &figure{}
	renamed := make([]uint32, len(m.Vertices)) // one more than its index here
	for corners := range slices.Chunk(m.Indices, 3) {
		if !slices.ContainsFunc(corners, func(v uint32) bool { return opaque(m, v) }) {
			continue
		}
		for _, v := range corners {
			if renamed[v] == 0 {
				renamed[v] = f.add(Vertex{}, tie{place: int32(v), normal: int32(v)}) + 1
			}
			f.indices = append(f.indices, renamed[v]-1)
		}
		f.twoSided = append(f.twoSided, m.Materials[m.Vertices[corners[0]].Material].DoubleSided)
	}
	if len(f.indices) == 0 {
		return nil, errors.New("all of the model's triangles are transparent")
	}
	f.paint(m)
	return f, nil
}

func opaque(m *gltf.Model, vertex uint32) bool {
	v := m.Vertices[vertex]
	material := &m.Materials[v.Material]
	return material.Cutoff <= 0 || v.Color[3]*material.Color[3] >= material.Cutoff
}

func wearsNation(material string) bool {
	name := strings.ToLower(material)
	return strings.Contains(name, "nation") || strings.Contains(name, "team") || strings.Contains(name, "livery")
}

func isUndyed(material string) bool { return strings.Contains(strings.ToLower(material), "undyed") }

func (f *figure) paint(m *gltf.Model) {
	national, undyed := make([]bool, len(m.Materials)), make([]bool, len(m.Materials))
	for i, material := range m.Materials {
		national[i], undyed[i] = wearsNation(material.Name), isUndyed(material.Name)
	}
	var tint uint8 = lightTint
	spans := make([]box, len(m.Materials))
	for i := range spans {
		spans[i] = emptyBox()
	}
	for _, t := range f.ties {
		v := m.Vertices[t.place]
		spans[v.Material].hold(soundUV(v.UV))
		if national[v.Material] || undyed[v.Material] {
			tint = 0
		}
	}
	swatches, layers := planTextures(m.Materials, spans)
	f.textures = make([]*image.RGBA, min(len(swatches), mostTextures))
	cores.Each(len(f.textures), func(i int) { f.textures[i] = swatches[i].render() })

	for i, t := range f.ties {
		v := m.Vertices[t.place]
		base := m.Materials[v.Material].Color
		light := widen(base.Vec3()).tinted(widen(v.Color.Vec3()))
		out := Vertex{Texture: -1}
		if layer := layers[v.Material]; layer >= mostTextures {
			uv := soundUV(v.UV)
			texel, _ := swatches[layer].sample(uv.x, uv.y)
			light = light.tinted(texel)
		} else if layer >= 0 {
			out.Texture, out.UV = int32(layer), swatches[layer].place(soundUV(v.UV))
		}
		if out.Color = encodeColor(light, tint); national[v.Material] {
			out.Color.A = 255
		}
		f.vertices[i] = out
	}
}

// withBacks is the figure's mesh followed by reversed copies of the triangles that are marked, and
// for each triangle of that, which of the figure's it is.
func (f *figure) withBacks(marked []bool) (*mesh, []int32) {
	m := &mesh{slices.Clone(f.vertices), slices.Clone(f.ties), slices.Clone(f.indices)}
	origins := make([]int32, f.triangles())
	behind := make([]uint32, len(f.vertices)) // no copy is vertex 0
	for face, mark := range marked {
		if origins[face] = int32(face); !mark {
			continue
		}
		origins = append(origins, int32(face))
		for corner := 2; corner >= 0; corner-- {
			v := f.indices[3*face+corner]
			if behind[v] == 0 {
				t := f.ties[v]
				t.reversed = true
				behind[v] = m.add(f.vertices[v], t)
			}
			m.indices = append(m.indices, behind[v])
		}
	}
	return m, origins
}

// surface is what it takes to colour the triangles of a mesh or a level.
type surface struct {
	vertices []Vertex
	indices  []uint32
	textures []*image.RGBA
}

// colorAt is the colour at a mix of a triangle's corners, and whether anything is drawn there.
func (s *surface) colorAt(face int32, mix vec) (color.RGBA, bool) {
	a, b, c := &s.vertices[s.indices[3*face]], &s.vertices[s.indices[3*face+1]], &s.vertices[s.indices[3*face+2]]
	out := a.Color
	if b.Color != out || c.Color != out {
		blend := func(a, b, c uint8) uint8 { return toByte(mix.dot(vec{float64(a), float64(b), float64(c)})) }
		out = color.RGBA{
			blend(a.Color.R, b.Color.R, c.Color.R), blend(a.Color.G, b.Color.G, c.Color.G),
			blend(a.Color.B, b.Color.B, c.Color.B), blend(a.Color.A, b.Color.A, c.Color.A),
		}
	}
	if a.Texture < 0 {
		return out, true
	}
	along := func(axis int) int {
		const above = 1 << 40 // zero, so that the fraction is dropped downward
		at := mix.dot(vec{float64(a.UV[axis]), float64(b.UV[axis]), float64(c.UV[axis])})
		return int(int64(at*TextureSide+above) & (TextureSide - 1))
	}
	texel := s.textures[a.Texture].RGBAAt(along(0), along(1))
	scale := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	return color.RGBA{scale(out.R, texel.R), scale(out.G, texel.G), scale(out.B, texel.B), out.A}, texel.A != 0
}

// stencil tells a canvas where the surface has holes. It is nil if there are none.
func (s *surface) stencil() func(face int32, mix vec) bool {
	textured := slices.ContainsFunc(s.vertices, func(v Vertex) bool { return v.Texture >= 0 })
	if !textured || !slices.ContainsFunc(s.textures, func(t *image.RGBA) bool { return !t.Opaque() }) {
		return nil
	}
	return func(face int32, mix vec) bool {
		_, solid := s.colorAt(face, mix)
		return solid
	}
}

// colorOf is the colour in the middle of a triangle.
func (f *figure) colorOf(face int32) color.RGBA {
	skin := surface{f.vertices, f.indices, f.textures}
	c, _ := skin.colorAt(face, vec{1, 1, 1}.times(1.0/3))
	return c
}
