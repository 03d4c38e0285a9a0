package lens

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
)

// Frustum tells what a lens sees of the map, and how large.
type Frustum struct {
	Eye                mgl64.Vec3    // in metres from the map's corner
	sides              [4]mgl64.Vec3 // of the picture, as normals that face inward
	focal, nearest     float64
	hazeFrom, hazeRate float64
}

// Frustum returns the lens's.
func (l Lens) Frustum() Frustum {
	wide, tall := l.Forward.Mul(float64(l.Size.X)/2/l.Focal), l.Forward.Mul(float64(l.Size.Y)/2/l.Focal)
	return Frustum{
		Eye:   Metres(l.Target).Vec3(l.Level.Metres()).Add(l.Eye),
		sides: [...]mgl64.Vec3{wide.Add(l.Right), wide.Sub(l.Right), tall.Add(l.Up), tall.Sub(l.Up)},
		focal: l.Focal, nearest: max(l.Clearance/2, 0.01), hazeFrom: l.Eye.Len(), hazeRate: l.hazeRate(),
	}
}

// Box is some ground between two heights, in metres from the map's corner.
type Box struct{ Low, High mgl64.Vec3 }

// BoxOf returns one with a margin of so many metres.
func BoxOf(ground navmesh.Rect, low, high navmesh.Length, margin float64) Box {
	more := mgl64.Vec3{margin, margin, margin}
	return Box{Metres(ground.Min).Vec3(low.Metres()).Sub(more), Metres(ground.Max).Vec3(high.Metres()).Add(more)}
}

// Keenness returns how much detail is worth drawing where a metre spans so many pixels: 1, and less the deeper that lies in haze.
func (f *Frustum) Keenness(pixels float64) float64 {
	const clear, loss = 0.4, 0.8 // a thickness of haze, and what each more adds to the size of details
	return 1 / (1 + loss*max((f.focal/pixels-f.hazeFrom)*f.hazeRate-clear, 0))
}

// Pixels returns the most that a metre spans in a box, which is 0 if that is out of sight.
func (f *Frustum) Pixels(b Box) float64 {
	low, high := b.Low.Sub(f.Eye), b.High.Sub(f.Eye)
	for _, side := range f.sides {
		farthest := 0.0
		for axis, part := range side {
			farthest += max(part*low[axis], part*high[axis])
		}
		if farthest < 0 {
			return 0
		}
	}
	var gap mgl64.Vec3
	for axis := range gap {
		gap[axis] = max(low[axis], -high[axis], 0)
	}
	return f.focal / max(gap.Len(), f.nearest)
}
