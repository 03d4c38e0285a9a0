package bake

import "math"

// The roles, in the order of a recipe's clips.
const (
	idle = iota
	walk
	attack
	death
	roles
)

// lungeImpact is the share of a made-up attack at which it reaches farthest.
const lungeImpact = 0.5

// cast readies a clip for each role: on the spot, on the ground, and made up where there is none.
func cast(given []motion) (motions []motion, stride, impact float32) {
	motions = append(motions, given...)
	var travel float64
	if !given[walk].missing {
		motions[walk], travel = onTheSpot(given[walk])
	}
	if given[idle].missing {
		motions[idle] = stance(motions)
	}
	place := footing(motions[idle].at(0))
	for role := range motions {
		motions[role] = motions[role].then(func(_ float64, p pose) { p.shift(place) })
		if motions[role].seconds == 0 {
			motions[role].seconds = 1 // players divide by it
		}
	}
	standing := motions[idle].at(0)
	size := boxOf(standing.positions).size()

	if given[walk].missing {
		motions[walk] = bob(motions[idle], size)
	} else {
		motions[walk] = over(motions[walk], centroid(standing.positions), size)
		if stride = float32(travel); travel == 0 {
			stride = float32(strideOf(motions[walk], size))
		}
	}
	if given[attack].missing {
		motions[attack], impact = lunge(motions[idle], size), lungeImpact
	} else {
		impact = float32(impactOf(motions[attack], size))
	}
	if given[death].missing {
		motions[death] = topple(motions[idle])
	}
	return motions, stride, impact
}

// onTheSpot takes the root motion out of a walk, and says how far that carried it, or 0.
func onTheSpot(m motion) (motion, float64) {
	// Less than this share of the model's size is a cycle that does not quite close.
	const leastTravel = 0.08
	first := m.at(0).positions
	drift := centroid(m.at(1).positions).minus(centroid(first))
	drift.y = 0
	m = m.then(func(share float64, p pose) { p.shift(drift.times(-share)) })
	if drift.length() < leastTravel*boxOf(first).size().longest() {
		return m, 0
	}
	return m, drift.length()
}

// over brings back a walk that starts well away from where the model stands.
func over(m motion, home, size vec) motion {
	const mostAway = 0.25
	away := home.minus(centroid(m.at(0).positions))
	away.y = 0
	if away.length() <= mostAway*size.longest() {
		return m
	}
	return m.then(func(_ float64, p pose) { p.shift(away) })
}

// footing is the shift that stands a pose on the ground and, if it is clearly off it, over the origin.
func footing(p pose) vec {
	const (
		rim       = 0.45 // of the footprint's sides, from its centre
		leastAway = 0.15 // of the model's size; a long lance moves the footprint, but not the bulk
	)
	bounds, bulk := boxOf(p.positions), centroid(p.positions)
	centre, size := bounds.centre(), bounds.size()
	outside := math.Abs(centre.x) > rim*size.x || math.Abs(centre.z) > rim*size.z
	if outside && math.Hypot(bulk.x, bulk.z) > leastAway*size.longest() {
		return vec{-bulk.x, -bounds.low.y, -bulk.z}
	}
	return vec{y: -bounds.low.y}
}

// stance makes up an idle clip. The rest pose comes last, because it is often a T.
func stance(motions []motion) motion {
	if !motions[walk].missing {
		return motions[walk].held(feetTogether(motions[walk]), "idle", 1)
	}
	for _, m := range motions {
		if !m.missing {
			return m.held(0, "idle", 1)
		}
	}
	return motions[idle].held(0, "idle", 1)
}

// bob makes up a walk of two steps.
func bob(standing motion, size vec) motion {
	const rise, sway = 0.025, 0.03 // of its height; radians
	return standing.held(0, "walk", 0.8).then(func(share float64, p pose) {
		swing := math.Sin(2 * math.Pi * share)
		p.rotate(rotation(upright.z, sway*swing))
		p.shift(vec{y: rise * size.y * swing * swing})
	})
}

// lunge makes up an attack.
func lunge(standing motion, size vec) motion {
	const reach, lean = 0.15, 0.2 // of its size; radians, for a tall model
	tall := size.y / max(size.y, 2*size.z, math.SmallestNonzeroFloat32)
	return standing.held(0, "attack", 0.8).then(func(share float64, p pose) {
		thrust := math.Pow(math.Sin(math.Pi*share), 4)
		p.rotate(rotation(upright.x, lean*tall*thrust))
		p.shift(vec{y: -boxOf(p.positions).low.y, z: reach * size.longest() * thrust})
	})
}

// topple makes up a death: a fall in whichever direction leaves the body lowest, backward for choice.
func topple(standing motion) motion {
	const clearlyLower = 0.8
	fall := func(axis vec) motion {
		return standing.held(0, "death", 0.8).then(func(share float64, p pose) {
			p.rotate(rotation(axis, math.Pi/2*share*share))
			p.shift(vec{y: -boxOf(p.positions).low.y})
		})
	}
	var best motion
	lowest := math.Inf(1)
	for _, axis := range []vec{{x: -1}, {z: 1}, {z: -1}, {x: 1}} {
		m := fall(axis)
		if height := centroid(m.at(1).positions).y; height < clearlyLower*lowest {
			best, lowest = m, height
		}
	}
	return best
}
