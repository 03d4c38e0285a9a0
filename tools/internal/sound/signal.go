package sound

import "math"

// dice is quick enough to be thrown for each sample. It must not be 0.
type dice uint64

// noise is from -1 to 1.
func (d *dice) noise() float64 {
	*d ^= *d << 13
	*d ^= *d >> 7
	*d ^= *d << 17
	return float64(int64(*d)) / (1 << 63)
}

func (d *dice) between(low, high float64) float64 { return low + (high-low)*(d.noise()+1)/2 }

func (d *dice) below(n int) int { return min(int(d.between(0, float64(n))), n-1) }

// round goes up or down so that its mean is x.
func (d *dice) round(x float64) int { return int(x + d.between(0, 1)) }

// resonator is a state-variable filter, which stays stable as its pitch moves.
type resonator struct{ warp, damping, scale, first, second float64 }

// tune takes the sharpness of its peak: the pitch over the band's width.
func (r *resonator) tune(hertz, sharpness float64) {
	r.warp, r.damping = math.Tan(math.Pi*min(hertz, 0.45*Rate)/Rate), 1/sharpness
	r.scale = 1 / (1 + r.warp*(r.warp+r.damping))
}

// pass returns what lies below its pitch, and what lies round it.
func (r *resonator) pass(x float64) (low, band float64) {
	band = (r.first + r.warp*(x-r.second)) * r.scale
	low = r.second + r.warp*band
	r.first, r.second = 2*band-r.first, 2*low-r.second
	return low, band * r.damping
}

// smoothing returns the share of the way that a one-pole filter moves with each sample.
func smoothing(hertz float64) float64 { return 1 - math.Exp(-2*math.Pi*hertz/Rate) }

func ofDecibels(level float64) float64 { return math.Pow(10, level/20) }

// sides keeps the power the same at any pan. Neither ear ever loses a sound wholly.
func sides(pan float64) (left, right float64) {
	right, left = math.Sincos((0.8*min(max(pan, -1), 1) + 1) * math.Pi / 4)
	return left, right
}
