// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that navmesh shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/ground/records.glsl.

const (
	TileBits         = 5
	TileSide         = 32
	PlotBits         = 1
	PlotLineBits     = 10
	ClearancePerCell = 16
	MoverShift       = 8
	ByLand           = 0
	ByWater          = 1
	ByAir            = 2
	PlainCost        = 16
	WallHorizon      = 15
	WallBits         = 10
	ClearanceShift   = 10
	TerrainShift     = 18
	EvenShift        = 22
	RoomShift        = 26
	Obstacle         = 0x40000000
	Built            = 0x80000000
	PlaceMask        = 0xFFFF
	LeastShift       = 16
	LureShift        = 24
	Plain            = 0
	Forest           = 1
	Mud              = 2
	OpenWater        = 3
	Road             = 4
	Slope            = 5
	Steep            = 6
	Cliff            = 7
	Rubble           = 8
	Shallows         = 9
)

type Cell struct {
	Walls uint32
	Facts uint32
}

const SizeOfCell = 8

type GroundShape struct {
	Size       [2]int32
	Tiles      [2]int32
	Cell       int32
	CellFactor uint32
	CellShift  uint32
	Walled     uint32
	Uneven     uint32
	Layers     uint32
	LeastCosts uint32
	_          uint32
	LandCosts  [4]uint32
	WaterCosts [4]uint32
	AirCosts   [4]uint32
}

const SizeOfGroundShape = 96

// From shaders/field/records.glsl.

const (
	PageSide        = 34
	PageWords       = 1156
	CrowdingWords   = 256
	MaxFields       = 1024
	KeyBits         = 11
	KeyFactor       = 0x9E3779B1
	NoKey           = 0xFFFFFFFF
	DistancePerCost = 64
	Unreached       = 0xFFFFFFFE
	Blocked         = 0xFFFFFFFF
	Negligible      = 24
	Dirty           = 1
	Urgent          = 2
	FreshPage       = 1
	JoiningPage     = 2
	LivePage        = 0x80000000
	ProbeBits       = 10
	ProbeSteps      = 256
)

type PageEntry struct {
	Key  uint32
	Page uint32
}

const SizeOfPageEntry = 8

type PageStart struct {
	Page  uint32
	Key   uint32
	Gauge uint32
	Flags uint32
}

const SizeOfPageStart = 16

type Seed struct {
	InTile [2]int32
	Page   uint32
	Level  uint32
}

const SizeOfSeed = 16

type Probe struct {
	At    [2]int32
	Field uint32
	_     uint32
}

const SizeOfProbe = 16

type PickParams struct {
	Pages uint32
	First uint32
	Picks uint32
	Round uint32
}

const SizeOfPickParams = 16

type ListParams struct {
	Count uint32
}

const SizeOfListParams = 4
