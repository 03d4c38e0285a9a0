// Package camera chooses the ground that a picture shows, and maps it to pixels.
package camera

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// Project centres the ground in a picture of that size, as large as fits, in square pixels.
func Project(ground navmesh.Rect, size image.Point) twin.View {
	centreX, width := middleAndSpan(ground.Min.X, ground.Max.X)
	centreY, height := middleAndSpan(ground.Min.Y, ground.Max.Y)
	pixel := max(width/float32(size.X), height/float32(size.Y))
	half := mgl32.Vec2{float32(size.X), float32(size.Y)}.Mul(pixel / 2)
	view := twin.View{Centre: [2]int32{int32(centreX), int32(centreY)}, Pixel: pixel}
	// The bottom of the picture is the south, where y is largest.
	view.ClipX, view.ClipY, view.ClipZ, view.ClipW = mgl32.Ortho2D(-half.X(), half.X(), half.Y(), -half.Y()).Cols()
	return view
}

func middleAndSpan(low, high navmesh.Length) (middle navmesh.Length, metres float32) {
	return navmesh.Length((int64(low) + int64(high)) / 2), float32(high.Metres() - low.Metres())
}
