package particles

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func seconds(ticks scenario.Tick) float64 { return float64(ticks) / scenario.TicksPerSecond }

func lengthOf(v [3]float64) float64 { return mgl64.Vec3(v).Len() }

// strongestWind is in metres a second.
func strongestWind(s *scenario.Scenario) float64 {
	if s.Sky == nil {
		return 0
	}
	return 2 * s.Sky.Wind.Metres()
}

// boundsOf returns the most speed that a particle reaches, and how far its rim strays from a source that stands still.
func boundsOf(e *scenario.Emitter, wind float64) (speed, reach float64) {
	life := seconds(e.Life)
	coasted, pushed := life, life*life/2
	if e.Drag*life > 0.01 {
		coasted = -math.Expm1(-e.Drag*life) / e.Drag
		pushed = (life - coasted) / e.Drag
	}
	thrown, force := lengthOf(e.Velocity)+math.Abs(e.Speed), lengthOf(e.Force)+e.Wind*wind
	speed = thrown + force*coasted
	return speed, lengthOf(e.Offset) + lengthOf(e.Extent) + thrown*coasted + force*pushed + 2*e.Noise + (slices.Max(e.Sizes)+e.Stretch*speed)/2
}

func emitterOf(e *scenario.Emitter, wind float64) twin.Emitter {
	speed, reach := boundsOf(e, wind)
	return twin.Emitter{
		Extent: packed.Vec4(e.Extent, e.Noise), Offset: packed.Vec4(e.Offset, e.NoiseRate), Velocity: packed.Vec4(e.Velocity, e.Speed), Force: packed.Vec4(e.Force, e.Drag),
		Rate: float32(e.Rate), PerMetre: float32(e.PerMetre), LeastSpeed: float32(e.LeastSpeed), Inherit: float32(e.Inherit),
		Burst: uint32(e.Burst), Life: uint32(e.Life), Cause: uint32(e.Cause), Shape: uint32(e.Shape),
		Variety: float32(e.Variety), Spin: float32(mgl64.DegToRad(e.Spin)), Stretch: float32(e.Stretch), Style: (twin.FirstSprite + uint32(e.Sprite)) | uint32(byteOf(e.Glow))<<8,
		Size: float32(slices.Max(e.Sizes)), Streak: float32(e.Stretch * speed), Reach: float32(reach), Chance: float32(e.Chance),
		Light: float32(e.Light), LightColor: packed.Color(e.LightColor, 0), Hits: uint32(e.Hits), Wind: float32(e.Wind),
	}
}

// between returns the two of some evenly spread stops that a share of a life lies between, and how far it is towards the second.
func between[Stop float64 | scenario.Color](stops []Stop, lived float64) (early, late Stop, share float64) {
	whole, share := math.Modf(lived * float64(len(stops)-1))
	return stops[int(whole)], stops[min(int(whole)+1, len(stops)-1)], share
}

func lifeOf(e *scenario.Emitter) (stops [twin.LifeStops]twin.LifeStop) {
	for i := range stops {
		lived := float64(i) / (twin.LifeStops - 1)
		early, late, share := between(e.Colors, lived)
		channel := func(a, b uint8) uint8 { return uint8(math.Round(mix(float64(a), float64(b), share))) }
		color := scenario.Color{R: channel(early.R, late.R), G: channel(early.G, late.G), B: channel(early.B, late.B)}
		stops[i] = twin.LifeStop{Color: packed.Color(color, byteOf(mix(between(e.Opacities, lived)))), Size: float32(mix(between(e.Sizes, lived)))}
	}
	return stops
}

func plumeOf(p scenario.Plume) twin.Plume {
	plume := twin.Plume{
		Position: [2]int32{int32(p.At.X), int32(p.At.Y)}, Height: float32(p.Height), Scale: float32(p.Scale),
		Tick: -1, Until: int32(p.Until), Emitter: uint32(p.Emitter),
	}
	if p.Timed {
		plume.Tick = int32(p.Tick)
	}
	return plume
}
