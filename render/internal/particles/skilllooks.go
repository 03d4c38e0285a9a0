package particles

import (
	"math"

	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// These turn the parts of a skill's look into layers. The first of a part lie under the rest.

const (
	chest       = 1.3 // metres
	startRadius = 1.5
	leastRadius = 1.3 // of an end
	leastThrow  = 2   // or the particles of a small burst would hide each other
	usualRadius = 3   // of an end that has its count
	headLife    = 60 * scenario.TicksPerSecond
	usualGlow   = 0.35
)

func paled(c scenario.Color, share float64) scenario.Color {
	channel := func(v uint8) uint8 { return byteOf(mix(float64(v)/255, 1, share)) }
	return scenario.Color{R: channel(c.R), G: channel(c.G), B: channel(c.B)}
}

func deepened(c scenario.Color, share float64) scenario.Color {
	// The weaker primaries go first, so that it grows richer and not grey.
	channel := func(v uint8) uint8 { return byteOf(math.Pow(float64(v)/255, 1+share) * (1 - 0.6*share)) }
	return scenario.Color{R: channel(c.R), G: channel(c.G), B: channel(c.B)}
}

// portionOf is the share of a part that each split of a cast has, so that together they are not a blot.
func portionOf(s *scenario.Skill) float64 { return math.Pow(float64(s.Splits), -0.6) }

// motesOf has all of a part's particles but their number and their shape. They are born pale, and cool to the accent.
func motesOf(look *scenario.SkillLook, part *scenario.SkillPart, cause uint32) layer {
	tint := func(lived float64) scenario.Color { return look.Tint(mix(part.Accent, 1, lived)) }
	size := func(lived float64) float64 { return part.Size * mix(1, part.Growth, lived) }
	l := layer{cause: cause, heat: 2, Emitter: scenario.Emitter{
		Life: part.Life, Variety: 0.35, Force: [3]float64{2: part.Force}, Noise: part.Noise, NoiseRate: 1.5,
		Sprite: part.Sprite, Spin: part.Spin, Glow: part.Glow,
		Sizes:     []float64{0.5 * size(0), size(0.1), size(0.3), size(0.45), size(0.6), size(0.8), size(1)},
		Opacities: []float64{1, 1, 1, 0.85, 0},
		Colors:    []scenario.Color{paled(tint(0), 0.5), tint(0), tint(0.5), deepened(tint(1), 0.15), deepened(tint(1), 0.6)},
	}}
	if part.Streaks {
		l.Spin, l.Stretch = 0, 0.06
	}
	l.evenOut()
	return l
}

func (l *layer) resize(times float64) {
	for i := range l.Sizes {
		l.Sizes[i] *= times
	}
}

// evenOut makes the sprites that are faint or solid weigh about as much as the rest.
func (l *layer) evenOut() {
	switch l.Sprite {
	case scenario.FlameSprite, scenario.GlowSprite:
		l.resize(1.5)
	case scenario.PuffSprite:
		l.resize(1.3)
	case scenario.SparkSprite, scenario.BeamSprite:
		l.resize(0.5)
		l.heat = 1
	}
}

// single is one particle that keeps still.
func single(cause uint32, sprite scenario.ParticleSprite, life scenario.Tick, colors ...scenario.Color) layer {
	return layer{cause: cause, Emitter: scenario.Emitter{Burst: 1, Life: life, Sprite: sprite, Colors: colors, Opacities: []float64{1}, Glow: usualGlow}}
}

// throw gives a burst its shape, to fill a circle on the ground.
func (l *layer) throw(part *scenario.SkillPart, radius float64) {
	whole := seconds(part.Life)
	late := func(share float64) {
		l.Life = max(scenario.Tick(float64(part.Life)*(1-share)), 1)
		l.stagger = whole - seconds(l.Life)
	}
	// With this drag, a particle has nearly come to rest by its death.
	const settling = 3.5
	outwards, height := part.Speed*radius*settling/whole, part.Speed*(2+0.6*radius)
	l.Offset[2] = 0.4
	switch part.Shape {
	case scenario.NovaShape:
		l.Shape, l.Speed, l.Drag, l.Variety, l.Offset[2] = scenario.InRing, outwards, settling/whole, 0.08, 0.7
	case scenario.FountainShape:
		late(0.25)
		life := seconds(l.Life)
		l.Shape, l.Speed, l.Velocity[2] = scenario.InDisc, 1.2*radius/life, 4.8*height/life
		l.Force[2] -= 9 * height / (life * life)
	case scenario.RiseShape:
		late(0.35)
		l.Shape, l.Extent, l.Velocity[2] = scenario.InDisc, [3]float64{radius, radius}, height/whole
	case scenario.RainShape:
		late(0.55)
		fall := 2 * height / seconds(l.Life)
		l.Shape, l.Extent, l.Offset[2], l.Velocity[2], l.Variety = scenario.InDisc, [3]float64{radius, radius}, 1.6*height, -fall, 0.15
		l.Opacities = []float64{0, 1, 1, 1, 1, 0}
	case scenario.VortexShape:
		late(0.35)
		l.Shape, l.Extent, l.Speed, l.Variety = scenario.InRing, [3]float64{0.25 * radius, 0.25 * radius}, 0.8*radius/seconds(l.Life), 0.1
		l.Velocity[2], l.swirl = 1.6*height/seconds(l.Life), 7
	case scenario.ImplosionShape:
		late(0.3)
		l.Shape, l.Extent, l.Speed, l.Offset[2] = scenario.InRing, [3]float64{radius, radius}, -part.Speed*radius/seconds(l.Life), 0.9
		l.swirl, l.Opacities = -2, []float64{0, 1, 1, 1, 1, 0}
	case scenario.CrownShape:
		late(0.15)
		l.Shape, l.Extent, l.Variety = scenario.InRing, [3]float64{0.9 * radius, 0.9 * radius}, 0.25
		l.Velocity[2], l.Drag, l.swirl = 0.8*height*settling/whole, settling/whole, 1
	default:
		l.Speed, l.Drag, l.Offset[2], l.Velocity[2] = 1.15*outwards, settling/whole, chest, 0.3*outwards
	}
}

// burstOf is a start or an end: a mark on the ground, a flash and its particles.
func burstOf(look *scenario.SkillLook, part *scenario.SkillPart, cause uint32, radius, count, portion float64) (layers []layer) {
	if !part.Shown {
		return nil
	}
	main := look.Tint(part.Accent)
	if part.Marked {
		const outline = 0.86 // where that of most sprites lies
		mark, width := single(cause, part.Mark, part.Life, look.Tint(0.6), deepened(look.Tint(1), 0.2), deepened(look.Tint(1), 0.5)), 2*radius/outline
		mark.form, mark.heat, mark.Offset[2] = twin.FlatForm, 1, 0.1
		mark.Sizes = []float64{0.3 * width, 0.88 * width, 0.98 * width, width, width, width, width, width, width}
		mark.Opacities = []float64{1, mix(0.5, 1, portion), 0.9 * portion, 0.5 * portion, 0}
		layers = append(layers, mark)
	}
	flash := single(cause, scenario.GlowSprite, max(part.Life*2/3, 1), paled(main, 0.3), main, main)
	flash.heat, flash.Glow, flash.Offset[2], flash.Light, flash.LightColor = 2, 0.6, 0.9, 3+1.5*radius, main
	flash.plain = cause == twin.OnLanding
	width := 1.5 + 0.7*radius
	flash.Sizes, flash.Opacities = []float64{0.6 * width, width, width, 0.8 * width}, []float64{1, 0.6 * portion, 0.25 * portion, 0.1 * portion, 0}
	motes := motesOf(look, part, cause)
	motes.Burst = int(math.Ceil(count * portion))
	motes.resize(min(math.Sqrt(radius/usualRadius), 1))
	motes.throw(part, max(radius, leastThrow))
	return append(layers, flash, motes)
}

func startOf(s *scenario.Skill) []layer {
	return burstOf(&s.Look, &s.Look.Start, twin.OnCast, startRadius, s.Look.Start.Count, 1)
}

func endOf(s *scenario.Skill) []layer {
	radius, portion := max(s.Radius().Metres(), leastRadius), portionOf(s)
	if s.RoundCaster() { // its splits have one end
		portion = 1
	}
	return burstOf(&s.Look, &s.Look.End, twin.OnLanding, radius, s.Look.End.Count*radius/usualRadius, portion)
}

// strand is a ribbon that tapers from a width.
func strand(look *scenario.SkillLook, width float64) layer {
	return layer{cause: twin.OnWay, form: twin.RibbonForm, heat: 2, Emitter: scenario.Emitter{
		Life: look.Trail.Life, Glow: look.Trail.Glow, Sizes: []float64{width, 0.7 * width, 0.2 * width}, Opacities: []float64{1, 0.85, 0.55, 0},
		Colors: []scenario.Color{look.Color(), look.Tint(0.4), deepened(look.Tint(1), 0.2)},
	}}
}

func ribbonsOf(look *scenario.SkillLook, size float64) []layer {
	first := strand(look, 0.22*size)
	first.plain = true
	switch look.Ribbon {
	case scenario.ThreadRibbon:
		return []layer{first}
	case scenario.CometRibbon:
		first.Sizes, first.Life = []float64{0.75 * size, 0.45 * size, 0.2 * size, 0}, max(first.Life*3/4, 1)
		return []layer{first}
	case scenario.BraidRibbon:
		first.Extent, first.swirl = [3]float64{0.35 * size, 0, 0.35 * size}, 22
		second := first
		second.plain, second.phase, second.Colors = false, math.Pi, []scenario.Color{look.Tint(1)}
		return []layer{first, second}
	case scenario.LightningRibbon:
		first.Noise, first.NoiseRate, first.heat = 0.3*size, 15, 3
		fork := strand(look, 0.12*size)
		fork.Noise, fork.NoiseRate, fork.Colors = 0.55*size, 15, []scenario.Color{look.Tint(1)}
		fork.Life = max(fork.Life/2, 1)
		return []layer{first, fork}
	}
	return nil
}

// railsOf run low along both edges of what a vector touches.
func railsOf(s *scenario.Skill) []layer {
	right, portion := strand(&s.Look, 0.22), portionOf(s)
	right.heat, right.Extent[0], right.Offset[2], right.Opacities = 1, s.Radius().Metres(), -0.8, []float64{portion, 0.5 * portion, 0}
	left := right
	left.phase = math.Pi
	return []layer{right, left}
}

func trailOf(s *scenario.Skill) []layer {
	look, part := &s.Look, &s.Look.Trail
	if !part.Shown {
		return nil
	}
	size, count := look.HeadSize*mix(0.5, 1, portionOf(s)), part.Count*portionOf(s)
	if s.RoundCaster() { // its way is too short for a full head
		size *= 0.7
	}
	layers, motes, radius := ribbonsOf(look, size), motesOf(look, part, twin.OnWay), 0.1
	motes.PerMetre, motes.Stretch, motes.Drag = count, motes.Stretch/4, 2
	switch part.Shape {
	case scenario.CloudShape:
		radius, motes.Speed = 0.5, 1.8*part.Speed
	case scenario.HelixShape:
		motes.Shape, radius, motes.Speed, motes.swirl, motes.Variety = scenario.InRing, 0.6, 0.8*part.Speed, 16, 0.15
	case scenario.WingsShape:
		motes.Shape, radius, motes.Speed, motes.Variety = scenario.InRing, 0.2, 4*part.Speed, 0.15
	default:
		motes.Speed, motes.PerMetre = 0.3*part.Speed, 0.6*count
	}
	motes.Extent = [3]float64{radius, 0, radius}
	if s.Targeting == scenario.VectorTarget {
		motes.Extent[0] = max(radius, s.Radius().Metres())
		layers = append(layers, railsOf(s)...)
	}

	halo, head := single(twin.OnHead, scenario.GlowSprite, headLife, look.Color()), single(twin.OnHead, look.Head, headLife, paled(look.Color(), 0.15))
	halo.Sizes, halo.Opacities, halo.Light, halo.LightColor = []float64{1.8 * size}, []float64{0.55}, 4+s.Height.Metres()/2, look.Color()
	head.Sizes, head.heat, head.Glow, head.plain = []float64{size}, 3, 0.1, true
	head.evenOut()
	if head.Spin = part.Spin; part.Streaks {
		head.Spin, head.Stretch = 0, 0.001 // enough to point it
	}
	return append(layers, motes, halo, head)
}

// charmOf rises from those that a skill helps, and sinks on those that it harms.
func charmOf(s *scenario.Skill) layer {
	l := layer{cause: twin.OnCharm, heat: 1, swirl: 3, Emitter: scenario.Emitter{
		Rate: 2.5, Life: 24, Chance: 1, Shape: scenario.InRing, Extent: [3]float64{0.45, 0.45}, Offset: [3]float64{2: 0.7}, Velocity: [3]float64{2: 1.3},
		Sprite: s.Look.Motif, Sizes: []float64{0.25, 0.36, 0.25}, Opacities: []float64{0, 1, 1, 0}, Colors: []scenario.Color{s.Look.Color()}, Glow: usualGlow,
	}}
	if !s.Scope.Helps() {
		l.Offset[2], l.Velocity[2] = 2.3, -1.3
	}
	return l
}
