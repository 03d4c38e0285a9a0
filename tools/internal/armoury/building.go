package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// clock is the share of a building's idle clip that has passed.
const clock kit.Control = "clock"

const (
	plinthDepth  = 1.5
	floor        = 0.08 // the top of the plinth
	rubbleHeight = 0.7
)

// building is works on a plinth, which is exactly its footprint.
type building struct {
	*works
	idleSeconds float64
}

func newBuilding(name string, width, depth float64, sides, yard *kit.Material) *building {
	const longestRubble = 2.6
	x, z := width/2, depth/2
	b := &building{newWorks(name, vec{x, rubbleHeight, z}, longestRubble), 2}
	b.piece(never, kit.Box().Paint(sides).Ring(0, -plinthDepth, 0, x, z).Ring(0, floor, 0, x, z).Paint(yard))
	return b
}

// exposure is from about 0 to 1. Damage starts at the front left corner, where it is greatest.
func (b *building) exposure(at vec) float64 {
	return 0.5 + 0.33*at.X()/b.half.X() + 0.2*at.Z()/b.half.Z() + b.spread(0.1)
}

// frailty is the exposures above which a piece falls in each of the first three stages.
type frailty [3]float64

const proof = 9 // against any exposure

var (
	tiling  = frailty{0.82, 0.42, 0.2}
	framing = frailty{proof, 0.75, 0.42}
	masonry = frailty{proof, 0.7, 0.34}
)

func (b *building) fallOf(f frailty, at vec) stage {
	exposure := b.exposure(at)
	for i, limit := range f {
		if exposure > limit {
			return stage(i + 1)
		}
	}
	return fallen
}

// scar has a burnt hole open in a piece's face, at a place whose Z axis points out of that.
func (b *building) scar(host *piece, appears stage, place kit.Place, size float64) {
	outline := []kit.Flat{{0.15, 0.2}, {0.3, 0.95}, {-0.1, 0.6}, {-0.8, 0.75}, {-0.65, 0.1}, {-0.9, -0.5}, {-0.2, -0.6}, {0.25, -1}, {0.5, -0.45}, {0.95, -0.1}, {0.7, 0.35}}
	for i, o := range outline {
		outline[i] = kit.Flat{o[0] * size, o[1] * size}
	}
	p := b.piece(never, kit.Plaque(soot, 0.1, outline...).Turn(vec{0, 0, b.spread(30) + 180*float64(b.dice.IntN(2))}).Put(place))
	p.host, p.appears = host, appears
}

// heap has rubble pile up.
func (b *building) heap(appears stage, paint *kit.Material, x, z, radius float64) {
	b.piece(never, b.boulder(paint, radius, 0.8*rubbleHeight).Move(vec{x, 0, z})).appears = appears
}

// boulder is a rough mound.
func (b *building) boulder(paint *kit.Material, radius, height float64) *kit.Shape {
	const sides = 5
	return kit.Tube(sides).Paint(paint).Round(0, radius).Jag(b.jags(sides, 0.2*height)...).Round(0.65*height, 0.68*radius).
		Tip(b.spread(0.2*radius), height, b.spread(0.2*radius)).Turn(vec{0, b.spread(180), 0})
}

// jags go up and down in turn.
func (b *building) jags(n int, most float64) []float64 {
	jags := make([]float64, n)
	for i := range jags {
		jags[i] = outward[i%2] * most * (0.6 + b.spread(0.4))
	}
	return jags
}

// flag flies from a pole that reaches a height.
func (b *building) flag(falls stage, foot vec, height, size float64) {
	top := vec{foot.X(), height, foot.Z()}
	b.piece(falls, kit.Rod(leather, 3, foot, top, 0.07))
	cloth := kit.Prism(nation, -0.03, 0.03, kit.Flat{-1.1 * size, -0.5 * size}, kit.Flat{-1.6 * size, -size}, kit.Flat{0, -size}, kit.Flat{0, 0}, kit.Flat{-1.6 * size, 0})
	b.piece(falls, cloth.Move(top)).move = func(s stance) kit.Place {
		return kit.About(top, vec{0, -25 + 14*kit.Wave(s[clock].X()*b.idleSeconds/2), 0})
	}
}

// spinning is the motion of a wheel that turns once in the idle clip.
func spinning(hub, axis vec) func(stance) kit.Place {
	return func(s stance) kit.Place { return kit.About(hub, axis.Mul(360*s[clock].X())) }
}

func (b *building) finish() *kit.Model {
	const idleSteps, stageSteps, stageSeconds = 24, 5, 0.75
	b.assemble()
	b.Clip("idle", b.idleSeconds, idleSteps, func(p kit.Pose, t float64) { b.pose(p, stance{clock: {t, 0, 0}}, 0) })
	b.Clip("death", stageSeconds*float64(fallen), stageSteps*int(fallen), func(p kit.Pose, t float64) { b.pose(p, nil, t) })
	return b.Model
}
