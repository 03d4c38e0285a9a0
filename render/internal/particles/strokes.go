package particles

import (
	"math"
	"slices"
)

// These draw by distances from a point to a figure, which are negative inside it.

// lit paints a figure with a bright rim, a body that is darker by some shade, and a halo.
func lit(x, y, distance, shade float64) paint {
	const edge, rim, halo = 0.03, 0.1, 0.26
	body, fade := ramp(edge, -edge, distance), ramp(halo, -0.1, distance)
	return grey(mix(0.85, mix(1, shade, ramp(-rim/2, -rim, distance)), body), max(body, 0.6*fade*fade)*ramp(1, 0.92, math.Hypot(x, y)))
}

// stroked paints lines that are twice so wide.
func stroked(x, y, distance, width float64) paint { return lit(x, y, math.Abs(distance)-width, 1) }

func toCircle(x, y, radius float64) float64 { return math.Hypot(x, y) - radius }

func toRing(x, y, radius float64) float64 { return math.Abs(toCircle(x, y, radius)) }

// toOval is exact only on its outline.
func toOval(x, y, wide, tall float64) float64 {
	return (math.Hypot(x/wide, y/tall) - 1) * min(wide, tall)
}

// toLens has its points at the top and the bottom.
func toLens(x, y, wide, tall float64) float64 {
	radius := (wide*wide + tall*tall) / (2 * wide)
	return toCircle(math.Abs(x)+radius-wide, y, radius)
}

// toLine takes the x and y of each of its corners in turn.
func toLine(x, y float64, corners ...float64) float64 {
	nearest := math.Inf(1)
	for ; len(corners) >= 4; corners = corners[2:] {
		fromX, fromY, wayX, wayY := x-corners[0], y-corners[1], corners[2]-corners[0], corners[3]-corners[1]
		share := min(max((fromX*wayX+fromY*wayY)/(wayX*wayX+wayY*wayY), 0), 1)
		nearest = min(nearest, math.Hypot(fromX-share*wayX, fromY-share*wayY))
	}
	return nearest
}

func toPolygon(x, y float64, corners ...float64) float64 {
	corners = slices.Concat(corners, corners[:2])
	distance := toLine(x, y, corners...)
	for c := corners; len(c) >= 4; c = c[2:] {
		if (c[1] > y) != (c[3] > y) && x < mix(c[0], c[2], (y-c[1])/(c[3]-c[1])) {
			distance = -distance
		}
	}
	return distance
}

func turned(x, y, angle float64) (float64, float64) {
	sin, cos := math.Sincos(angle)
	return x*cos - y*sin, x*sin + y*cos
}

// folded brings a point into the right half of the top one of so many sectors, so what is drawn there repeats all round.
func folded(x, y float64, sectors float64) (float64, float64) {
	sin, cos := math.Sincos(math.Remainder(math.Atan2(x, y), 2*math.Pi/sectors))
	out := math.Hypot(x, y)
	return out * math.Abs(sin), out * cos
}

// toStar has so many points, and the notches between them.
func toStar(x, y, points, tips, notches float64) float64 {
	x, y = folded(x, y, points)
	sin, cos := math.Sincos(math.Pi / points)
	wayX, wayY := notches*sin, notches*cos-tips
	return math.Copysign(toLine(x, y, 0, tips, wayX, wayY+tips), wayX*(y-tips)-wayY*x)
}

// toRegular is a polygon with a corner at the top.
func toRegular(x, y, sides, radius float64) float64 {
	return toStar(x, y, sides, radius, radius*math.Cos(math.Pi/sides))
}
