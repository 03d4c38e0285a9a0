// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that render shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/draw/muster.glsl.

const (
	MusterShares = 2048
	EveryArmy    = 0xFFFFFFFF
)

type MusterParams struct {
	Slots uint32
	Army  uint32
	_     [2]uint32
}

const SizeOfMusterParams = 16

type Sighting struct {
	Position [2]int32
	Fight    [2]int32
	Velocity [2]float32
	Nation   uint32
	Living   uint32
	Fighting uint32
	Fallen   uint32
	_        [2]uint32
}

const SizeOfSighting = 48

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
