// Package bake turns a posable model into frames, levels of detail and sprites, with no device.
package bake

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// The shape of every baked model.
const (
	MostLevels  = 4
	TextureSide = 512

	// A sprite is a cell of an atlas. Its column is elevation*Headings + heading, and its row a frame.
	CellSide   = 32
	Headings   = 16
	Elevations = 4
	SpriteRows = 24
	// Elevation e is seen from LowestElevation + e*ElevationStep degrees above the horizon.
	LowestElevation = 10
	ElevationStep   = 24
)

// Model is a baked model, in its file's own units, with +Y up and its front towards +Z.
type Model struct {
	Clips    []Clip
	Levels   []Level       // most detailed first
	Textures []*image.RGBA // sRGB, TextureSide a side, repeating; alpha is 0 or 255
	// Low and High bound every frame. Standing is the size of the first frame of the first clip.
	Low, High, Standing mgl32.Vec3
	Sprites             Atlas
	// Stride is how far a cycle of the walk carries it, or 0 if its feet do not show that.
	// Impact is the share of the attack after which the blow lands.
	Stride, Impact float32
}

// Clip is frames at even steps, from its start to its very end: so it has at least two, and a
// player never blends from the last to the first.
type Clip struct {
	Name          string
	Seconds       float64
	First, Frames int
	// Its rows of the atlas, if it has any. Row i of n shows the share i/n of a clip that loops,
	// and i/(n-1) of one that does not.
	FirstRow, Rows int
}

// Level is a mesh with every frame.
type Level struct {
	Vertices []Vertex
	Indices  []uint32 // anticlockwise from the front; backs are not drawn
	Frames   []Point  // by frame, then vertex
}

// Vertex is what no frame changes.
type Vertex struct {
	Color   color.RGBA // sRGB, times the texture; A is how far the nation's colour multiplies it
	UV      mgl32.Vec2
	Texture int32 // or -1
}

// Point is a vertex in a frame.
type Point struct {
	Position [3]uint16 // from Low at 0 to High at 65,535
	Normal   [2]int8   // octahedral: (x, y, z) over |x|+|y|+|z|; x and y times 127, folded outward where z < 0
}

// Atlas holds pictures of a model, without light or perspective. Heading h is seen from
// (sin a, 0, cos a), raised by the elevation, where a is h/Headings of a turn. +Y is up in each.
type Atlas struct {
	// Paint is the colour, and how much of the pixel is covered. Form is the normal (x right, y up and
	// z towards the eye, each from -1 at 0 to 1 at 255) and, as alpha, the share of the nation's
	// colour. All channels are multiplied by the cover.
	Paint, Form *image.RGBA
	Spheres     [SpriteRows]Sphere // a row's cells just hold its sphere
}

// Sphere holds a frame, with a margin of a pixel or two.
type Sphere struct {
	Centre mgl32.Vec3
	Radius float32
}
