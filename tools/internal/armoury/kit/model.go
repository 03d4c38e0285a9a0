// Package kit builds small skinned models out of lofted shapes, animates them and writes them as glTF.
//
// Lengths are metres and angles degrees. +Y is up and +Z the front, so +X is a figure's left.
package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Vec is a point, a direction or three angles.
type Vec = mgl64.Vec3

// Material is a flat colour.
type Material struct {
	Name  string
	Color Vec // linear
}

// Paint makes a material from an sRGB colour written as 0xrrggbb.
func Paint(name string, rgb uint32) *Material {
	m := &Material{Name: name}
	for i := range m.Color {
		c := float64(rgb>>(16-8*i)&0xff) / 255
		if m.Color[i] = c / 12.92; c > 0.04045 {
			m.Color[i] = math.Pow((c+0.055)/1.055, 2.4)
		}
	}
	return m
}

// Model is a skeleton, the mesh that it moves and its clips.
type Model struct {
	Name  string
	Scale float64 // applied on writing, so that one body serves tall and short
	Flat  bool    // every face is shaded flat, so the file needs no normals

	bones  []*Bone
	meshes []*mesh
	clips  []clip
}

// mesh is all that has one material.
type mesh struct {
	material *Material
	vertices []vertex
	indices  []uint16
}

type vertex struct {
	at, normal Vec
	weights    weights
}

type clip struct {
	name    string
	seconds float64
	poses   []Pose // at even steps, from the start to the very end
}

// New starts a model.
func New(name string) *Model {
	return &Model{Name: name, Scale: 1}
}

func (m *Model) meshOf(material *Material) *mesh {
	for _, found := range m.meshes {
		if found.material == material {
			return found
		}
	}
	m.meshes = append(m.meshes, &mesh{material: material})
	return m.meshes[len(m.meshes)-1]
}

// Clip adds an animation of that many steps. It calls pose for shares of it from 0 to 1.
// The first pose of the first clip is also the one that the file stores.
func (m *Model) Clip(name string, seconds float64, steps int, pose func(p Pose, share float64)) {
	c := clip{name: name, seconds: seconds}
	for i := range steps + 1 {
		p := make(Pose, len(m.bones))
		pose(p, float64(i)/float64(steps))
		c.poses = append(c.poses, p)
	}
	m.clips = append(m.clips, c)
}

// KeepAboveGround raises a bone, with all that hangs from it, by as much as any of that lies below y = 0.
func (m *Model) KeepAboveGround(p Pose, top *Bone) {
	depth := 0.0
	for _, mesh := range m.meshes {
		for _, v := range mesh.vertices {
			if v.weights.first.hangsFrom(top) {
				depth = max(depth, -v.weights.carry(p, v.at).Y())
			}
		}
	}
	for _, b := range m.bones {
		if b.hangsFrom(top) {
			p[b.index].At[1] += depth
		}
	}
}
