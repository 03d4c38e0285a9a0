// Package packed lays out colours and vectors as the drawing shaders read them.
package packed

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Color returns the word that unpackUnorm4x8 takes, with red in its low byte. What the last byte means is the shader's to say.
func Color(c scenario.Color, last uint8) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(last)<<24
}

// Vec4 returns a vector with a fourth number.
func Vec4(v mgl64.Vec3, last float64) [4]float32 {
	return [4]float32{float32(v[0]), float32(v[1]), float32(v[2]), float32(last)}
}
