package bake

import (
	"math"
	"slices"
)

// measuringSteps is how finely a clip is looked at.
const measuringSteps = 48

// strideOf is how far the ground must pass under one cycle of a walk for its feet not to slide,
// or 0 if they do not show it.
func strideOf(m motion, size vec) float64 {
	// Shares of the model's height.
	const (
		sole        = 0.012 // above the lowest vertex, what touches with it
		airborne    = 0.05  // above the ground, a lowest vertex that touches nothing
		leastStride = 0.08
	)
	type contact struct{ height, pace float64 }
	var contacts []contact
	ground := math.Inf(1)
	m.play(measuringSteps, func(_ float64, before, now pose) {
		height := func(i int) float64 { return float64(before.positions[i][1]+now.positions[i][1]) / 2 }
		lowest := math.Inf(1)
		for i := range now.positions {
			lowest = min(lowest, height(i))
		}
		ground = min(ground, lowest)
		// A stiff leg swings forward as low as the other pushes back, so only the push counts.
		var paces []float64
		for i := range now.positions {
			pace := float64(before.positions[i][2]-now.positions[i][2]) * measuringSteps
			if height(i) <= lowest+sole*size.y && pace > leastStride*size.y {
				paces = append(paces, pace)
			}
		}
		if len(paces) > 0 {
			contacts = append(contacts, contact{lowest, median(paces)})
		}
	})
	var paces []float64
	for _, c := range contacts {
		if c.height <= ground+airborne*size.y {
			paces = append(paces, c.pace)
		}
	}
	if len(paces) < measuringSteps/8 {
		return 0
	}
	return median(paces)
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// impactOf is the share of an attack at which it first reaches farthest forward or, if it reaches
// no farther than it began, moves fastest.
func impactOf(m motion, size vec) float64 {
	const (
		leastReach = 0.05  // of the model's size
		nearly     = 0.005 // likewise
		margin     = 0.05  // of the clip, so that there is a wind-up and a recovery
	)
	var reaches []float64
	fastest, mostSpeed := 0.5, 0.0
	m.play(measuringSteps, func(share float64, before, now pose) {
		reaches = append(reaches, boxOf(now.positions).high.z)
		var speed float64
		for i, at := range now.positions {
			step := widen(at).minus(widen(before.positions[i]))
			speed += step.dot(step)
		}
		if speed > mostSpeed {
			fastest, mostSpeed = share, speed
		}
	})
	most := slices.Max(reaches)
	if most-reaches[0] <= leastReach*size.longest() {
		return clamp(fastest, margin, 1-margin)
	}
	step := slices.IndexFunc(reaches, func(reach float64) bool { return reach >= most-nearly*size.longest() })
	return clamp(float64(step)/measuringSteps, margin, 1-margin)
}

// feetTogether is the share of a walk at which it looks most like standing.
func feetTogether(m motion) float64 {
	const shins = 0.25 // of its height
	best, least := 0.0, math.Inf(1)
	m.play(measuringSteps, func(share float64, _, now pose) {
		bounds, feet := boxOf(now.positions), emptyBox()
		for _, at := range now.positions {
			if float64(at[1]) <= bounds.low.y+shins*bounds.size().y {
				feet.hold(widen(at))
			}
		}
		if spread := feet.size().z; spread < least {
			best, least = share, spread
		}
	})
	return best
}
