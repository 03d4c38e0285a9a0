package figures

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/models"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A model with no scale is this many radii long.
const radiiLong = 4.5

func longest(v mgl32.Vec3) float32 { return max(v[0], v[1], v[2], 1e-6) }

// scaleOf makes a building with no scale just fit its ground.
func scaleOf(t scenario.UnitType, m *bake.Model) float32 {
	switch {
	case t.Look.Scale != 0:
		return float32(t.Look.Scale)
	case t.IsBuilding():
		return 1 / longest(mgl32.Vec3{m.Standing.X() / float32(t.Structure.Width.Metres()), 0, m.Standing.Z() / float32(t.Structure.Depth.Metres())})
	}
	return radiiLong * float32(t.Radius.Metres()) / longest(m.Standing)
}

func fixturesOf(t scenario.UnitType) (fixtures float32) {
	if models.HasRooms(t.Structure) {
		fixtures += twin.HasWindows
	}
	if t.Is("mill") {
		fixtures += twin.HasSails
	}
	return fixtures
}

// lookOf leaves out where the model lies among the others.
func lookOf(t scenario.UnitType, m *bake.Model, longestShadow float32) twin.Look {
	scale, stretch := scaleOf(t, m), t.Stretch()
	stretched := func(v mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{v[0] * float32(stretch[0]), v[1] * float32(stretch[1]), v[2] * float32(stretch[2])}
	}
	low, high := stretched(m.Low), stretched(m.High)
	wide := mgl32.Vec2{max(-low.X(), high.X()), max(-low.Z(), high.Z())}.Len()
	speed, walk, attack := float32(t.Speed.Metres()), m.Clips[scenario.WalkRole], m.Clips[scenario.AttackRole]
	look := twin.Look{
		Scale: scale, Stretch: stretched(mgl32.Vec3{1, 1, 1}).Vec4(fixturesOf(t)), Stature: scale * longest(stretched(m.Standing)), Levels: uint32(len(m.Levels)),
		// A frame may lie a tick back along its way, on which a crowd can push it at more than its speed.
		Reach:  scale*max(wide+high.Y()*longestShadow/100, mgl32.Vec2{wide, high.Y()}.Len()) + 2*speed/scenario.TicksPerSecond,
		Stride: max(cmp.Or(float32(t.Look.Stride), scale*m.Stride, speed*float32(walk.Seconds)), 0.01),
		Impact: m.Impact, Lying: scale * float32(stretch[1]) * lyingHeight(m),
		Height: scale * min(high.Y(), stretched(m.Standing).Y()), // the first counts raised arms, and the second a plinth
	}
	if t.Look.Impact > 0 {
		look.Impact = float32(t.Look.Impact / attack.Seconds)
	}
	look.Impact = min(look.Impact, 0.99)
	for role, clip := range m.Clips {
		look.FirstFrames[role], look.Frames[role] = uint32(clip.First), uint32(clip.Frames)
		look.Ticks[role], look.Rows[role] = max(float32(clip.Seconds*scenario.TicksPerSecond), 1), uint32(clip.FirstRow|clip.Rows<<8)
	}
	var side, top float32
	look.Speck, side = meanOf(m, 1)
	_, top = meanOf(m, bake.Elevations-1)
	look.Girth = [2]float32{scale * side, scale * top}
	return look
}

// hullOf leaves out the ends of a unit's weapons, which would hide its neighbours from a click.
func hullOf(t scenario.UnitType, m *bake.Model, look twin.Look) twin.Hull {
	const bodyShare, ringRadii = 0.35, 1.2
	if t.IsBuilding() {
		return twin.Hull{Halves: [2]float32{float32(t.Structure.Depth.Metres()) / 2, float32(t.Structure.Width.Metres()) / 2}, Height: look.Height}
	}
	radius, body := float32(t.Radius.Metres()), m.Standing.Mul(bodyShare*look.Scale)
	return twin.Hull{Halves: [2]float32{max(body.Z(), 0.75*radius), max(body.X(), 0.75*radius)}, Height: look.Height, Ring: ringRadii * radius}
}

// lyingHeight returns the top of the last frame of the death.
func lyingHeight(m *bake.Model) float32 {
	level, death := &m.Levels[0], m.Clips[scenario.DeathRole]
	var top uint16
	for _, point := range level.Frames[(death.First+death.Frames-1)*len(level.Vertices):][:len(level.Vertices)] {
		top = max(top, point.Position[1])
	}
	return max(m.Low.Y()+(m.High.Y()-m.Low.Y())*float32(top)/math.MaxUint16, 0)
}

// meanOf returns the mean colour of the idle sprites at an elevation, with the share of the nation's
// colour, and the side of a square that covers as much as one of them.
func meanOf(m *bake.Model, elevation int) (color [4]float32, side float32) {
	const width = bake.Headings * bake.CellSide
	row, cover := m.Clips[scenario.IdleRole].FirstRow, float32(1)
	for i := range width * bake.CellSide {
		x, y := elevation*width+i%width, row*bake.CellSide+i/width
		paint := m.Sprites.Paint.RGBAAt(x, y)
		cover += float32(paint.A)
		for channel, value := range [...]uint8{paint.R, paint.G, paint.B, m.Sprites.Form.RGBAAt(x, y).A} {
			color[channel] += float32(value)
		}
	}
	share := float64(cover) / (255 * width * bake.CellSide)
	return mgl32.Vec4(color).Mul(1 / cover), 2 * m.Sprites.Spheres[row].Radius * float32(math.Sqrt(share))
}
