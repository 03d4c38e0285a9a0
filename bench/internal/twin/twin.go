// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that bench shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/profile/records.glsl.

const (
	PhasesRun        = 8
	StandingCount    = 0
	ApproachingCount = 1
	AttackingCount   = 2
	MovingCount      = 3
	FallenCount      = 4
	SinkingCount     = 5
	PhaseCounts      = 6
	SpinWords        = 1024
)

type PhasesParams struct {
	Slots uint32
}

const SizeOfPhasesParams = 4

type SpinParams struct {
	Rounds uint32
}

const SizeOfSpinParams = 4
