package bake

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// puppet builds a model of rigid parts.
type puppet struct {
	gltf.Model
	rest  pose
	limbs []int // by vertex
	// move is where a limb has gone at a share of a clip.
	move func(limb, clip int, share float64) (basis, vec)
}

// A puppet's materials.
const (
	cloth = iota
	livery
	steel
)

func newPuppet(clips ...gltf.Clip) *puppet {
	p := &puppet{move: func(int, int, float64) (basis, vec) { return upright, vec{} }}
	p.Clips = clips
	p.Materials = []gltf.Material{
		cloth:  {Name: "cloth", Color: mgl32.Vec4{0, 0.5, 0, 1}},
		livery: {Name: "Nation tabard", Color: mgl32.Vec4{1, 1, 1, 1}},
		steel:  {Name: "steel", Color: mgl32.Vec4{0, 0, 1, 1}},
	}
	p.Pose = func(clip int, seconds float64, positions, normals []mgl32.Vec3) {
		var share float64
		if clip != gltf.Rest && p.Clips[clip].Seconds > 0 {
			share = clamp(seconds/p.Clips[clip].Seconds, 0, 1)
		}
		var turn basis
		var shift vec
		for i, limb := range p.limbs {
			if i == 0 || limb != p.limbs[i-1] {
				turn, shift = p.move(limb, clip, share)
			}
			positions[i] = turn.out(widen(p.rest.positions[i])).plus(shift).narrow()
			normals[i] = turn.out(widen(p.rest.normals[i])).narrow()
		}
	}
	return p
}

func (p *puppet) vertex(limb, material int, at, normal vec, u, v float64) uint32 {
	p.Vertices = append(p.Vertices, gltf.Vertex{UV: mgl32.Vec2{float32(u), float32(v)}, Color: mgl32.Vec4{1, 1, 1, 1}, Material: material})
	p.rest.positions, p.rest.normals = append(p.rest.positions, at.narrow()), append(p.rest.normals, normal.narrow())
	p.limbs = append(p.limbs, limb)
	return uint32(len(p.limbs) - 1)
}

// panel adds a rectangle of n by n squares, with texture coordinates from 0 to 1.
func (p *puppet) panel(limb, material int, corner, across, up vec, n int) {
	row := uint32(n + 1)
	for j := range n + 1 {
		for i := range n + 1 {
			u, v := float64(i)/float64(n), float64(j)/float64(n)
			at := p.vertex(limb, material, corner.plus(across.times(u)).plus(up.times(v)), across.cross(up).unit(), u, v)
			if i < n && j < n {
				p.Indices = append(p.Indices, at, at+1, at+row+1, at, at+row+1, at+row)
			}
		}
	}
}

// block adds a box whose sides share no vertices.
func (p *puppet) block(limb, material int, low, high vec, n int) {
	size := high.minus(low)
	sides := []vec{{x: size.x}, {y: size.y}, {z: size.z}}
	for i := range sides {
		a, b := sides[i], sides[(i+1)%3]
		p.panel(limb, material, low, b, a, n)
		p.panel(limb, material, high, a.times(-1), b.times(-1), n)
	}
}

// The soldier's limbs, and what his clips should be found to do.
const (
	trunk = iota
	leftLeg
	rightLeg
	spear

	trueStride = 1.2
	trueImpact = 0.625
)

// newSoldier is 1.8 tall, in 888 triangles. His legs touch, and his spear reaches z = 1.5.
func newSoldier() *puppet {
	p := newPuppet(gltf.Clip{Name: "stand", Seconds: 1}, gltf.Clip{Name: "march", Seconds: 1},
		gltf.Clip{Name: "thrust", Seconds: 0.8}, gltf.Clip{Name: "fall", Seconds: 1})
	p.block(trunk, livery, vec{-0.25, 0.8, -0.15}, vec{0.25, 1.5, 0.15}, 4)
	p.block(trunk, cloth, vec{-0.12, 1.52, -0.12}, vec{0.12, 1.8, 0.12}, 4)
	p.block(leftLeg, cloth, vec{0, 0, -0.1}, vec{0.2, 0.8, 0.1}, 4)
	p.block(rightLeg, cloth, vec{-0.2, 0, -0.1}, vec{0, 0.8, 0.1}, 4)
	p.block(spear, steel, vec{-0.33, 1.1, -0.5}, vec{-0.3, 1.13, 1.5}, 3)
	p.block(trunk, cloth, vec{0, 1.2, 0.15}, vec{0.02, 1.22, 0.17}, 1) // a button
	p.move = func(limb, clip int, share float64) (basis, vec) {
		switch {
		case clip == walk && (limb == leftLeg || limb == rightLeg):
			phase := math.Mod(share+0.5*float64(limb-leftLeg), 1)
			return upright, vec{y: max(0, -0.1*math.Sin(2*math.Pi*phase)), z: trueStride * (math.Abs(phase-0.5) - 0.25)}
		case clip == attack && limb == spear:
			return upright, vec{z: 0.5 * min(share/trueImpact, (1-share)/(1-trueImpact))}
		case clip == death:
			return rotation(upright.x, -math.Pi/2*share), vec{y: 0.15 * share}
		}
		return upright, vec{}
	}
	return p
}

// carry moves the whole puppet too.
func (p *puppet) carry(by func(clip int, share float64) vec) {
	move := p.move
	p.move = func(limb, clip int, share float64) (basis, vec) {
		turn, shift := move(limb, clip, share)
		return turn, shift.plus(by(clip, share))
	}
}

func newCube(clips ...gltf.Clip) *puppet {
	p := newPuppet(clips...)
	p.block(0, cloth, vec{-0.5, 0, -0.5}, vec{0.5, 1, 0.5}, 1)
	return p
}

func recipe(clips ...int) Recipe {
	var r Recipe
	for _, clip := range clips {
		r.Clips = append(r.Clips, Source{clip})
	}
	return r
}

func battle(clips ...int) Recipe {
	r := recipe(clips...)
	r.Roles = true
	return r
}

// mustBake also checks what holds for every baked model.
func mustBake(t *testing.T, source *gltf.Model, r Recipe) *Model {
	t.Helper()
	m, err := Bake(source, r)
	if err != nil {
		t.Fatal(err)
	}
	frames := 0
	for _, clip := range m.Clips {
		if clip.First != frames || clip.Frames < 2 {
			t.Fatalf("clip %+v follows %d frames", clip, frames)
		}
		frames += clip.Frames
	}
	if len(m.Levels) < 3 || len(m.Levels) > MostLevels {
		t.Fatalf("%d levels", len(m.Levels))
	}
	for i, level := range m.Levels {
		if n := len(level.Indices); n == 0 || n%3 != 0 || n > len(m.Levels[max(i-1, 0)].Indices) {
			t.Fatalf("level %d has %d indices", i, n)
		}
		if len(level.Frames) != frames*len(level.Vertices) {
			t.Fatalf("level %d has %d points for %d frames of %d vertices", i, len(level.Frames), frames, len(level.Vertices))
		}
		used := uint32(0)
		for _, index := range level.Indices {
			if index > used {
				t.Fatalf("level %d uses vertex %d before %d", i, index, used)
			}
			used = max(used, index+1)
		}
		if int(used) != len(level.Vertices) {
			t.Fatalf("level %d uses %d of %d vertices", i, used, len(level.Vertices))
		}
	}
	return m
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4g, want %.4g within %.2g", what, got, want, within)
	}
}

const shotSide = 64

// shot is a level's unlit colours, where it covers a picture.
func shot(m *Model, level, clip int, share float64, l lens) map[image.Point]color.RGBA {
	positions, _ := m.blend(level, clip, share)
	c, skin := newCanvas(shotSide), m.surface(level)
	c.draw(l, positions, skin.indices, skin.stencil())
	pixels := map[image.Point]color.RGBA{}
	c.covered(func(x, y int, face int32) { pixels[image.Pt(x, y)], _ = skin.colorAt(face, c.mix(face, x, y)) })
	return pixels
}

// overlap is the least share of its outline that a level has in common with the first, from a few sides.
func overlap(m *Model, level, clip int, share float64) float64 {
	positions, _ := m.blend(0, clip, share)
	least := 1.0
	for _, heading := range []float64{0.3, math.Pi / 2, 4} {
		l := frame(outlook(heading, 0.3), positions)
		whole, coarse := shot(m, 0, clip, share, l), shot(m, level, clip, share, l)
		both := 0
		for at := range coarse {
			if _, ok := whole[at]; ok {
				both++
			}
		}
		least = min(least, float64(both)/float64(len(whole)+len(coarse)-both))
	}
	return least
}

// worstMiss is how far the bounds of a baked clip get from its source's, as a share of their diagonal.
func worstMiss(m *Model, source *gltf.Model, clip, from int) float64 {
	const times = 101
	p, worst := newPose(len(source.Vertices)), 0.0
	for i := range times + 1 {
		seconds := source.Clips[from].Seconds * float64(i) / times
		source.Pose(from, seconds, p.positions, p.normals)
		want, got := boxOf(p.positions), boxOf(m.Pose(0, clip, seconds))
		worst = max(worst, max(got.low.minus(want.low).length(), got.high.minus(want.high).length())/want.size().length())
	}
	return worst
}
