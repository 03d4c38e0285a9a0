package bake

import "math"

// stages is how many equal parts a building's death has. Drawing holds it between them, to show damage.
const stages = 4

// castBuilding is cast for what stands still, and may reach into the ground.
func castBuilding(given []motion) (motions []motion, impact float32) {
	motions = append(motions, given...)
	if given[idle].missing {
		motions[idle] = stance(motions)
	}
	place := foundation(motions[idle].at(0))
	for role := range motions {
		motions[role] = motions[role].then(func(_ float64, p pose) { p.shift(place) })
		if motions[role].seconds == 0 {
			motions[role].seconds = 1 // players divide by it
		}
	}
	const instant = 0.4 // seconds, of a clip that is one pose
	motions[walk] = motions[idle].held(0, "walk", instant)
	if given[attack].missing {
		motions[attack], impact = motions[idle].held(0, "attack", instant), lungeImpact
	} else {
		impact = float32(impactOf(motions[attack], boxOf(motions[idle].at(0).positions).size()))
	}
	if given[death].missing {
		motions[death] = slump(motions[idle])
	}
	return motions, impact
}

// foundation is footing, but that what lies below the origin stays there, as a plinth.
func foundation(p pose) vec {
	const deepest = 0.45 // of its height; a model that reaches lower was built about its middle
	place := footing(p)
	if place.y > 0 && place.y < deepest*boxOf(p.positions).size().y {
		place.y = 0
	}
	return place
}

// slump makes up a collapse: the building sags unevenly, and ends as a low heap.
func slump(standing motion) motion {
	const left, uneven = 0.06, 0.45 // of its height; of how far it has sagged
	size := boxOf(standing.at(0).positions).size()
	span := max(size.x, size.z, math.SmallestNonzeroFloat32)
	return standing.held(0, "death", 2).then(func(share float64, p pose) {
		for i, at := range p.positions {
			if at.Y() > 0 {
				wave := math.Sin(2 * math.Pi * (0.6*float64(at.X()) + 0.4*float64(at.Z())) / span)
				sag := share * (1 + share) / 2 * (1 + uneven*wave*(1-share))
				p.positions[i][1] *= float32(1 - (1-left)*sag)
			}
		}
	})
}

// buildingSteps is the steps that a building's clip starts with. There is a frame at each stage.
func buildingSteps(m motion) int {
	const perSecond = 10
	return stages * int(clamp(math.Ceil(m.seconds*perSecond/stages), 1, longClipSteps/stages))
}

// aboveGround hides from a sprite what the ground would. It gives the points that frame the rest, and a stencil.
func aboveGround(positions []vec, skin *surface) ([]vec, func(int32, vec) bool) {
	raised, solid := make([]vec, len(positions)), skin.stencil()
	for i, at := range positions {
		raised[i] = vec{at.x, max(at.y, 0), at.z}
	}
	return raised, func(face int32, mix vec) bool {
		return mixed(positions, skin.indices, face, mix).y >= 0 && (solid == nil || solid(face, mix))
	}
}
