package lens

import (
	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	// What is nearer than this share of the eye's height is not drawn, which keeps depths apart at any height.
	nearShare, leastNear = 0.05, 0.1
	// Haze begins beyond the target, and thickens over a distance that grows with the eye's height.
	hazeSpan, hazeSpanPerHeight = 500, 9
	// Hills are worth seeing from farther than a plain.
	clearerOverHills = 700
)

// View returns the camera's part of what the shaders are told.
func (l Lens) View() twin.View {
	return twin.View{
		Eye: packed.Vec4(l.Eye, 0), Right: packed.Vec4(l.Right, 0), Up: packed.Vec4(l.Up, 0), Forward: packed.Vec4(l.Forward, 0),
		Centre: [2]int32{int32(l.Target.X), int32(l.Target.Y)}, Size: [2]float32{float32(l.Size.X), float32(l.Size.Y)},
		Focal: float32(l.Focal), Nearest: float32(max(nearShare*l.Clearance, leastNear)),
		Level: int32(l.Level), HazeFrom: float32(l.Eye.Len()), HazeRate: float32(l.hazeRate()),
	}
}

func (l Lens) hazeRate() float64 {
	span := hazeSpan + hazeSpanPerHeight*l.Eye.Z()
	if l.hilly {
		span += clearerOverHills
	}
	return 1 / span
}

// SeesSky reports whether the horizon lies below the top of the picture.
func (l Lens) SeesSky() bool { return l.Forward.Z()*l.Focal+l.Up.Z()*float64(l.Size.Y)/2 > 0 }
