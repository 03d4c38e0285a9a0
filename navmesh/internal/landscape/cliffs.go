package landscape

const (
	cliffWidth  = 7 * metre  // from foot to brow
	rubbleWidth = 14 * metre // from the foot
	// farFromCliff is the most that a distance from one is known to be.
	farFromCliff = 30 * metre
)

// cliffs run where one noise is 0. The ground on its positive side is lifted by a second, so they end where that fades.
type cliffs struct {
	faults, lifts noise
	least         int64 // the second noise lifts nothing below this
	highest       int64
	near          int64 // a value of the first that is surely far from a cliff
}

func newCliffs(r *Recipe) cliffs {
	wavelength := max(r.Spread*2/3, 300*metre)
	c := cliffs{faults: newNoise(r.seedFor(forFaults), wavelength, 4, one*36/100), lifts: newNoise(r.seedFor(forLifts), wavelength*3/2, 1, 0)}
	if r.Cliffs > 0 {
		const steepest = 3 // that the first noise gets, over a wavelength
		c.least = levelUnder(1000-r.Cliffs, r.Width, r.Height, c.lifts.at)
		c.highest, c.near = min(max(r.Hills/4, 12*metre), 60*metre), steepest*one*farFromCliff/wavelength
	}
	return c
}

// scarp is the cliff nearest to a point.
type scarp struct {
	lift   int64
	across int64 // the distance from its middle, negative below it
}

func (c *cliffs) at(x, y int64) scarp {
	if c.highest == 0 {
		return scarp{across: farFromCliff}
	}
	lift := c.highest * ease(c.lifts.at(x, y), c.least-one/16, c.least+one/4) >> fractionBits
	if lift == 0 {
		return scarp{across: farFromCliff}
	}
	fault := c.faults.at(x, y)
	across := fault * farFromCliff
	if max(fault, -fault) < c.near {
		const step = 4 * metre
		across = fault * step / max(hypot(c.faults.at(x+step, y)-fault, c.faults.at(x, y+step)-fault), 1)
	}
	return scarp{lift, min(max(across, -farFromCliff), farFromCliff)}
}

// cross reports whether one runs through the square round a point. The point's own scarp cannot tell that of a wide square.
func (c *cliffs) cross(x, y, side int64, s scarp) bool {
	if reach := side * 3 / 4; reach <= farFromCliff {
		return max(s.across, -s.across) < reach
	}
	for i := range int64(4) {
		if corner := c.faults.at(x-side/2+i%2*side, y-side/2+i/2*side); (corner < 0) != (s.across < 0) {
			return true
		}
	}
	return false
}

// rise is a sheer face, over a fan of fallen rock.
func (s scarp) rise() int64 {
	fan := ramp(s.across, -cliffWidth/2-rubbleWidth, 0)
	return s.lift * (7*ease(s.across, -cliffWidth/2, cliffWidth/2) + fan*fan>>fractionBits) / 8 >> fractionBits
}

// rubble is above 0 at the foot of a cliff, and reaches farther from a high one.
func (s scarp) rubble() int64 {
	const edge = 3 * metre
	width := min(s.lift, rubbleWidth)
	return min(s.across+cliffWidth/2+width, -s.across, s.lift-cliffWidth*3/4) * one / edge
}

// clearance is above 0 where neither a cliff nor its rubble keeps trees from growing.
func (s scarp) clearance() int64 {
	const edge = 3 * metre
	return max(s.across-cliffWidth, -s.across-cliffWidth/2-min(s.lift, rubbleWidth), cliffWidth/3-s.lift) * one / edge
}
