package landscape

import (
	"math"
	"math/bits"
)

const seaDepth = 14 * metre

// coast is a wandering line, about a sixth of the way in from each edge that has sea.
type coast struct {
	edges         int
	width, height int64
	extent        int64 // across the map from the sea
	wander        noise
	shore         int64 // over which the land sinks to the sea's bed
}

func newCoast(r *Recipe) coast {
	extent := min(r.Width, r.Height)
	switch {
	case r.Sea&(East|West) == 0:
		extent = r.Height
	case r.Sea&(North|South) == 0:
		extent = r.Width
	}
	wavelength := max(extent*2/5, metre)
	octaves := min(max(bits.Len64(uint64(wavelength/r.Spread))+2, 3), 7) // the hills add the rest
	return coast{r.Sea, r.Width, r.Height, extent, newNoise(r.seedFor(forCoast), wavelength, octaves, one/2), max(min(extent/5, r.Spread), metre)}
}

// ashore is 0 on the sea's bed, and one inland.
func (c *coast) ashore(x, y int64) int64 {
	if c.edges == 0 {
		return one
	}
	// The corners between two seas are rounded.
	corner, within := c.extent*2/5, [2]int64{math.MaxInt32, math.MaxInt32}
	for i, distance := range [...]int64{y, c.width - x, c.height - y, x} {
		if c.edges>>i&1 != 0 {
			within[i&1] = min(within[i&1], distance)
		}
	}
	inland := corner - hypot(max(corner-within[0], 0), max(corner-within[1], 0))
	if inland == corner {
		inland = min(within[0], within[1])
	}
	if inland > c.extent/2+c.shore {
		return one
	}
	return ease(inland-c.extent/7+c.wander.at(x, y)*c.extent/6>>fractionBits, -c.shore/3, c.shore*2/3)
}
