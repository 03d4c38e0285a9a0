package particles

import "math"

// The sprites that are signs and ornaments. Those that have a front point up.

func star(x, y float64) paint { return lit(x, y, toStar(x, y, 5, 0.85, 0.36), 0.85) }

func glint(x, y float64) paint {
	slantX, slantY := turned(x, y, math.Pi/4)
	return lit(x, y, min(toStar(x, y, 4, 0.95, 0.15), toStar(slantX, slantY, 4, 0.45, 0.1)), 1)
}

func sun(x, y float64) paint {
	return lit(x, y, min(toCircle(x, y, 0.3), max(toStar(x, y, 12, 0.95, 0.42), -toCircle(x, y, 0.45))), 1)
}

// ring is a shock wave, which fades inwards.
func ring(x, y float64) paint {
	p, wash := stroked(x, y, toRing(x, y, 0.84), 0.025), 0.45*ramp(0.35, 0.9, math.Hypot(x, y))*ramp(0.86, 0.82, math.Hypot(x, y))
	return grey(p.r, max(p.cover, wash))
}

func bubble(x, y float64) paint {
	out, shine := math.Hypot(x, y), ramp(0.24, 0.1, math.Hypot(x+0.25, y-0.3))
	return grey(mix(mix(0.75, 1, ramp(0.55, 0.68, out)), 1, shine), max(shine, ramp(0.76, 0.7, out)*mix(0.22, 1, ramp(0.4, 0.72, out))))
}

func runeStave(x, y float64) paint {
	return stroked(x, y, toLine(x, y, -0.28, -0.7, -0.28, 0.72, 0.34, 0.34, -0.28, -0.02, 0.36, -0.66), 0.07)
}

// sigil is a five-pointed star in a circle.
func sigil(x, y float64) paint {
	across, out := folded(x, y, 5)
	return stroked(x, y, min(toRing(x, y, 0.86), toLine(across, out, 0, 0.84, 0.19, 0.26, 0, 0.26)), 0.024)
}

// seal is two circles with studs between them, round two squares.
func seal(x, y float64) paint {
	across, out := folded(x, y, 16)
	slantX, slantY := turned(x, y, math.Pi/4)
	squares := min(math.Abs(toRegular(x, y, 4, 0.6)), math.Abs(toRegular(slantX, slantY, 4, 0.6)))
	return stroked(x, y, min(toRing(x, y, 0.88), toRing(x, y, 0.62), max(toCircle(across, out-0.75, 0.025), 0), squares), 0.02)
}

func web(x, y float64) paint {
	across, out := folded(x, y, 8)
	threads := toLine(across, out, 0, 0, 0, 0.9)
	for _, at := range []float64{0.3, 0.55, 0.8} {
		threads = min(threads, toLine(across, out, 0, at, 0.33*at, 0.8*at))
	}
	return stroked(x, y, threads, 0.018)
}

// faceted is lit from the left.
func faceted(p paint, x float64) paint { return grey(p.r*mix(1, 0.72, ramp(-0.03, 0.03, x)), p.cover) }

func shard(x, y float64) paint {
	return faceted(lit(x, y, toPolygon(x, y, 0, 0.95, 0.27, -0.3, 0, -0.85, -0.27, -0.2), 0.95), x)
}

func gem(x, y float64) paint {
	p := lit(x, y, toPolygon(x, y, -0.4, 0.52, 0.4, 0.52, 0.72, 0.14, 0, -0.78, -0.72, 0.14), 0.72)
	cuts := toLine(math.Abs(x), y, 0.72, 0.14, 0, 0.14, 0.28, 0.14, 0, -0.78, 0.28, 0.14, 0.14, 0.52)
	return grey(max(p.r, ramp(0.08, 0.02, cuts)), p.cover)
}

func leaf(x, y float64) paint {
	bent := x + 0.2*y*y
	p := lit(x, y, min(toLens(bent, y-0.12, 0.4, 0.74), toLine(bent, y, 0, -0.85, 0, 0)-0.03), 0.7)
	ribs := min(math.Abs(bent), math.Abs(math.Remainder(y-math.Abs(bent), 0.34)))
	return grey(max(p.r, 0.92*ramp(0.06, 0.02, ribs)), p.cover)
}

func blossom(x, y float64) paint {
	across, out := folded(x, y, 5)
	return lit(x, y, min(toOval(across, out-0.54, 0.25, 0.32), toCircle(x, y, 0.12)), 0.8)
}

func snowflake(x, y float64) paint {
	across, out := folded(x, y, 6)
	return stroked(x, y, min(toLine(across, out, 0, 0, 0, 0.86), toLine(across, out, 0, 0.52, 0.2, 0.7), toLine(across, out, 0, 0.26, 0.13, 0.38)), 0.03)
}

func bolt(x, y float64) paint {
	return lit(x, y, toPolygon(x, y, 0.3, 0.88, -0.42, -0.08, -0.06, -0.12, -0.3, -0.88, 0.42, 0.12, 0.06, 0.14), 1)
}

// swirl has three arms.
func swirl(x, y float64) paint {
	out := math.Hypot(x, y)
	off := math.Abs(math.Remainder(math.Atan2(y, x)+4.2*out, 2*math.Pi/3)) * out / math.Hypot(1, 4.2*out)
	return lit(x, y, off-0.085*math.Sin(math.Pi*min(out/0.92, 1.2)), 1)
}

func crescent(x, y float64) paint {
	return lit(x, y, max(toCircle(x, y, 0.78), -toCircle(x, y+0.32, 0.72)), 0.9)
}

func heart(x, y float64) paint {
	return lit(x, y, min(toCircle(math.Abs(x)-0.33, y-0.27, 0.38), toPolygon(x, y, 0, -0.74, 0.62, 0.03, 0, 0.3, -0.62, 0.03)), 0.8)
}

func drop(x, y float64) paint {
	p := lit(x, y, min(toCircle(x, y+0.32, 0.46), toPolygon(x, y, 0, 0.88, 0.42, -0.14, 0, -0.5, -0.42, -0.14)), 0.75)
	return grey(max(p.r, ramp(0.2, 0.08, math.Hypot(x+0.14, y+0.3))), p.cover)
}

func feather(x, y float64) paint {
	bent := x - 0.3*y*y + 0.1
	splits := 0.025 - math.Abs(math.Remainder(y-1.2*math.Abs(bent), 0.36))
	return lit(x, y, min(max(toOval(bent, y-0.18, 0.27, 0.7), splits), toLine(bent, y, 0, -0.88, 0, 0.7)-0.03), 0.85)
}

func skull(x, y float64) paint {
	bone := min(toOval(x, y-0.2, 0.62, 0.56), toPolygon(x, y, -0.36, 0, -0.32, -0.7, 0.32, -0.7, 0.36, 0))
	holes := min(toCircle(math.Abs(x)-0.26, y-0.08, 0.18), toRegular(x, y+0.24, 3, 0.11), toLine(math.Abs(x), y, 0.11, -0.5, 0.11, -0.75)-0.03)
	p, solid := lit(x, y, bone, 0.92), ramp(-0.03, 0.03, holes)
	return grey(p.r*mix(0.12, 1, solid), p.cover)
}

func eye(x, y float64) paint {
	return lit(x, y, min(math.Abs(toLens(y, x, 0.42, 0.84))-0.04, max(toCircle(x, y, 0.28), -toLens(x, y, 0.08, 0.24))), 1)
}

func cross(x, y float64) paint {
	across, out := folded(x, y, 4)
	return lit(x, y, toLine(across, out, 0, 0, 0, 0.56)-0.19, 0.88)
}

func triangle(x, y float64) paint { return stroked(x, y, toRegular(x, y, 3, 0.8), 0.05) }

func hexagon(x, y float64) paint {
	outline := toRegular(x, y, 6, 0.82)
	p := stroked(x, y, min(math.Abs(outline), math.Abs(toRegular(y, x, 6, 0.42))+0.015), 0.03)
	return grey(p.r, max(p.cover, 0.2*ramp(0.03, -0.03, outline)))
}

func gear(x, y float64) paint {
	across, out := folded(x, y, 8)
	return lit(x, y, max(min(toCircle(x, y, 0.6), max(across-0.13, out-0.82)), -toCircle(x, y, 0.36)), 0.8)
}

func butterfly(x, y float64) paint {
	foreX, foreY := turned(math.Abs(x)-0.42, y-0.26, 0.85)
	hindX, hindY := turned(math.Abs(x)-0.3, y+0.34, -0.6)
	return lit(x, y, min(toOval(foreX, foreY, 0.26, 0.42), toOval(hindX, hindY, 0.19, 0.3), toLine(x, y, 0, -0.3, 0, 0.3)-0.06), 0.75)
}

func note(x, y float64) paint {
	headX, headY := turned(x+0.24, y+0.48, -0.4)
	return lit(x, y, min(toOval(headX, headY, 0.32, 0.23), toLine(x, y, 0.01, -0.42, 0.01, 0.74, 0.42, 0.4, 0.44, 0.1)-0.06), 0.9)
}

// claw is three slashes.
func claw(x, y float64) paint {
	bent := x + 0.3*y*y - 0.08
	return lit(x, y, min(toLens(bent, y, 0.1, 0.85), toLens(math.Abs(bent)-0.4, y, 0.085, 0.62)), 1)
}

func sword(x, y float64) paint {
	hilt := min(toLine(x, y, -0.3, -0.4, 0.3, -0.4), toLine(x, y, 0, -0.4, 0, -0.8)) - 0.06
	return faceted(lit(x, y, min(toPolygon(x, y, 0, 0.92, 0.14, 0.62, 0.11, -0.4, -0.11, -0.4, -0.14, 0.62), hilt), 1), x)
}

// ribbon is the same all along, so that its pieces join.
func ribbon(x, _ float64) paint {
	return grey(mix(0.8, 1, ramp(0.4, 0.1, math.Abs(x))), ramp(1, 0.1, math.Abs(x)))
}
