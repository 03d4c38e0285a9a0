package camera

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// clearAxis is the least distance between two sides, over their width, that is worth turning
	// for. A longer front fills a picture better from behind than from its end.
	clearAxis  = 0.6
	nearEnough = 15 // degrees from north that are not worth turning for
)

// bearingFor returns the way to look so that the sides lie left and right or, failing that, the units
// march across the picture. It is one for the whole battle: a camera that swung with a melee would
// lose its viewer. Land that is worked is seen as on a map.
func bearingFor(s *scenario.Scenario) float64 {
	if !land(s).empty() {
		return 0
	}
	from, to := starts(s), goals(s)
	var sides []mgl64.Vec2
	for nation := range s.Nations {
		sides = withCentre(sides, slices.DeleteFunc(slices.Clone(from), func(at stand) bool { return int(at.nation) != nation }))
	}
	for _, centres := range [][]mgl64.Vec2{sides, withCentre(withCentre(nil, from), to)} {
		if bearing, ok := bearingAcross(centres, slices.Concat(from, to)); ok {
			return bearing
		}
	}
	return 0
}

// bearingAcross looks across the line between the two centres that are farthest apart. It reports
// false if that line is short for the width of the stands.
func bearingAcross(centres []mgl64.Vec2, stands []stand) (float64, bool) {
	var axis mgl64.Vec2
	for i, left := range centres {
		for _, right := range centres[i+1:] {
			if right.Sub(left).Len() > axis.Len() {
				axis = right.Sub(left)
			}
		}
	}
	bearing := mgl64.RadToDeg(math.Atan2(axis[1], axis[0]))
	if math.Abs(bearing) > 90+nearEnough {
		bearing -= math.Copysign(180, bearing) // from the other side, which is nearer to north up
	}
	bounds := nothing
	for _, at := range stands {
		bounds = bounds.with(at.turned(axesOf(bearing)))
	}
	if math.Abs(bearing) < nearEnough {
		bearing = 0
	}
	return math.Mod(bearing+360, 360), axis.Len() > max(clearAxis*bounds.size()[1], 0)
}

// withCentre appends the centre of the units on some stands, if there are any.
func withCentre(centres []mgl64.Vec2, stands []stand) []mgl64.Vec2 {
	var sum mgl64.Vec2
	count := 0.0
	for _, at := range stands {
		if at.count > 0 {
			sum, count = sum.Add(at.middle().Mul(float64(at.count))), count+float64(at.count)
		}
	}
	if count == 0 {
		return centres
	}
	return append(centres, sum.Mul(1/count))
}
