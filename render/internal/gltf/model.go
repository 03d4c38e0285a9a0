// Package gltf reads glTF 2.0 files, and poses their scenes.
package gltf

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Rest stands for a clip, and gives the pose that the file stores.
const Rest = -1

// Model is a whole scene as one list of triangles, in the file's own units and axes.
type Model struct {
	Vertices  []Vertex
	Indices   []uint32 // three to a triangle, anticlockwise from its front in the rest pose
	Materials []Material
	Clips     []Clip
	// Pose fills a position and a unit normal for each vertex. Times beyond a clip's ends give
	// those ends. It may be called from several goroutines at once.
	Pose func(clip int, seconds float64, positions, normals []mgl32.Vec3)

	Files    []string // all that were read for it
	Digest   [32]byte // of their contents
	Warnings []string
}

// Vertex is what no pose changes.
type Vertex struct {
	UV       mgl32.Vec2 // in its material's texture, after any transform
	Color    mgl32.Vec4 // linear; white when the file gives none
	Material int
}

// Wrap is what a texture shows beyond its edge.
type Wrap uint8

// The wraps.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Material is a base colour.
type Material struct {
	Name        string
	Color       mgl32.Vec4  // linear
	Texture     image.Image // sRGB, or nil; materials that share one have the same value
	Wraps       [2]Wrap
	Cutoff      float32 // what has less alpha is not drawn; 0 for an opaque material
	DoubleSided bool
}

// Clip is an animation.
type Clip struct {
	Name    string // may be empty
	Seconds float64
}
