package formation

import "github.com/myriad-sim/myriad/sim/scenario"

// edge is the distance from an outline's middle to either side.
const edge = 1 << 16

// span is a stretch of a rank that lies within an outline, ends included, between -edge and edge.
type span struct{ left, right int }

// outline is a shape that can be stretched to any number of ranks.
type outline struct {
	width, depth int // its own proportions
	// cut returns the spans of one rank among so many, counted from the front.
	cut func(rank, ranks int) []span
	// drawn tells that it is a mask, whose ranks may be empty and whose files need no middle one.
	drawn bool
}

// outlineOf returns false for a rectangle.
func outlineOf(f scenario.Formation) (outline, bool) {
	switch f.Shape {
	case scenario.Rectangle:
		return outline{}, false
	case scenario.Bicircle:
		return outline{width: 195, depth: 100, cut: bicircle}, true
	case scenario.Crescent:
		return outline{width: 200, depth: 150, cut: crescent}, true
	case scenario.Triangle:
		return outline{width: 200, depth: 100, cut: triangle}, true
	case scenario.Masked:
		return traced(f.Mask)
	}
	return outline{width: 100, depth: 100, cut: circle}, f.Shape == scenario.Circle || f.Frontage == 0 && f.Ranks == 0
}

// along returns where the middle of a rank lies between front and rear.
func along(rank, ranks, front, rear int) int { return front + (rear-front)*(2*rank+1)/(2*ranks) }

// halfChord returns half the width of a circle, at a distance from its centre.
func halfChord(radius, distance int) int { return root(radius*radius - distance*distance) }

// mirrored returns the spans between two distances from the middle, on both sides of it.
func mirrored(inner, outer int) []span {
	if inner <= 0 {
		return []span{{-outer, outer}}
	}
	return []span{{-outer, -inner}, {inner, outer}}
}

func circle(rank, ranks int) []span {
	return mirrored(0, halfChord(edge, along(rank, ranks, edge, -edge)))
}

// bicircle is two discs side by side. They always meet in the middle rank, where an odd unit can stand.
func bicircle(rank, ranks int) []span {
	const radius = edge * 100 / 195
	const centre = edge - radius
	half := halfChord(radius, along(rank, ranks, radius, -radius))
	if rank == ranks/2 {
		return mirrored(0, centre+half)
	}
	return mirrored(centre-half, centre+half)
}

// crescent is a disc with a bite out of its front, so that its horns lead.
func crescent(rank, ranks int) []span {
	const tips, biteCentre, biteRadius = edge / 2, edge * 55 / 100, edge * 85 / 100
	y := along(rank, ranks, tips, -edge)
	if rank == ranks-1 {
		return mirrored(0, halfChord(edge, y))
	}
	return mirrored(halfChord(biteRadius, y-biteCentre), halfChord(edge, y))
}

// triangle is a wedge, point first.
func triangle(rank, ranks int) []span { return mirrored(0, along(rank, ranks, 0, edge)) }
