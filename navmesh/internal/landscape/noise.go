package landscape

import (
	"math"
	"slices"
)

// Noises and shares are fractions of one.
const (
	fractionBits = 16
	one          = 1 << fractionBits
)

// slants are sixteen unit vectors, in parts of 2^14, none of them along an axis.
var slants = [16][2]int64{
	{16069, 3196}, {13623, 9102}, {9102, 13623}, {3196, 16069}, {-3196, 16069}, {-9102, 13623}, {-13623, 9102}, {-16069, 3196},
	{-16069, -3196}, {-13623, -9102}, {-9102, -13623}, {-3196, -16069}, {3196, -16069}, {9102, -13623}, {13623, -9102}, {16069, -3196},
}

const hashOfX, hashOfY = 0x9E3779B1, 0x85EBCA77

func scramble(x uint32) uint32 {
	x = (x ^ x>>16) * 0x7FEB352D
	x = (x ^ x>>15) * 0x846CA68B
	return x ^ x>>16
}

// hashAt returns a random word for a point of a lattice.
func hashAt(seed uint32, x, y int64) uint32 {
	return scramble(seed + uint32(x)*hashOfX + uint32(y)*hashOfY)
}

// noise is octaves of gradient noise, each twice as fine as the last and turned against it.
// One octave stays within 0.71 of 0, and has a deviation of 0.22.
type noise struct {
	seed    uint32
	step    int64 // wavelengths in a millimetre, in parts of 2^40
	octaves int
	keep    int64 // the share of an octave's height that the next has
}

func newNoise(seed uint32, wavelength int64, octaves int, keep int64) noise {
	return noise{seed, 1 << 40 / wavelength, octaves, keep}
}

func (n *noise) at(x, y int64) int64 {
	// The offset keeps the map's corner off the lattice, where every noise is 0.
	u, v := x*n.step>>(40-fractionBits)+int64(n.seed&(one-1)), y*n.step>>(40-fractionBits)+int64(n.seed>>fractionBits)
	sum, weight := int64(0), int64(one)
	for i := range uint32(n.octaves) {
		sum += octave(n.seed+i, u, v) * weight
		u, v, weight = (u*1638-v*1229)>>10+one/3, (u*1229+v*1638)>>10+one/7, weight*n.keep>>fractionBits
	}
	return sum >> fractionBits
}

func octave(seed uint32, u, v int64) int64 {
	corner := seed + uint32(u>>fractionBits)*hashOfX + uint32(v>>fractionBits)*hashOfY
	x, y := u&(one-1), v&(one-1)
	across := fade(x)
	north := mix(lean(corner, x, y), lean(corner+hashOfX, x-one, y), across)
	south := mix(lean(corner+hashOfY, x, y-one), lean(corner+hashOfX+hashOfY, x-one, y-one), across)
	return mix(north, south, fade(y))
}

func lean(corner uint32, x, y int64) int64 {
	slant := &slants[(corner^corner>>15)*0x846CA68B>>28]
	return (slant[0]*x + slant[1]*y) >> 14
}

// fade rises from 0 to one with no kink in its slope.
func fade(t int64) int64 {
	return (t * t * t >> (2 * fractionBits)) * (t*(6*t-15*one)>>fractionBits + 10*one) >> fractionBits
}

func mix(from, to, share int64) int64 { return from + (to-from)*share>>fractionBits }

// ramp goes straight from 0 to one as a value goes from low to high.
func ramp(value, low, high int64) int64 {
	switch {
	case value <= low:
		return 0
	case value >= high:
		return one
	}
	return (value - low) << fractionBits / (high - low)
}

// ease is a ramp with level ends.
func ease(value, low, high int64) int64 {
	t := ramp(value, low, high)
	return t * t * (3*one - 2*t) >> (2 * fractionBits)
}

// root is the same on every machine: the square is exact, and IEEE 754 fixes the rounding of a root.
func root(square int64) int64 { return int64(math.Sqrt(float64(square))) }

func hypot(x, y int64) int64 { return root(x*x + y*y) }

// levelUnder returns the level below which a function lies on so many thousandths of a map.
func levelUnder(thousandths int, width, height int64, of func(x, y int64) int64) int64 {
	const side = 48
	values := make([]int64, side*side)
	for i := range int64(len(values)) {
		jitter := int64(scramble(uint32(i)))
		values[i] = of((i%side<<fractionBits+jitter&(one-1))*width/side>>fractionBits, (i/side<<fractionBits+jitter>>fractionBits)*height/side>>fractionBits)
	}
	slices.Sort(values)
	return values[thousandths*(len(values)-1)/1000]
}
