// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that render shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/draw/records.glsl.

const (
	LowerLayer = 0
	UpperLayer = 1
)

type View struct {
	ClipX  [4]float32
	ClipY  [4]float32
	ClipZ  [4]float32
	ClipW  [4]float32
	Centre [2]int32
	Pixel  float32
	Layer  uint32
	Slots  uint32
	Quads  uint32
	_      [2]uint32
}

const SizeOfView = 96
