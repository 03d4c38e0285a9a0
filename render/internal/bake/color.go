package bake

import (
	"image/color"
	"math"
)

// lightOf is the linear light of each sRGB byte.
var lightOf = func() (table [256]float64) {
	for i := range table {
		if x := float64(i) / 255; x <= 0.04045 {
			table[i] = x / 12.92
		} else {
			table[i] = math.Pow((x+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// byteOf is the sRGB byte of even steps of light, fine enough to give back each entry of lightOf.
var byteOf = func() (table [1 << 13]uint8) {
	code := 0
	for i := range table {
		for code < 255 && float64(i)/float64(len(table)-1) > (lightOf[code]+lightOf[code+1])/2 {
			code++
		}
		table[i] = uint8(code)
	}
	return table
}()

func encodeLight(light float64) uint8 {
	if !(light > 0) {
		return 0
	}
	return byteOf[int(min(light, 1)*float64(len(byteOf)-1)+0.5)]
}

func encodeColor(light vec, alpha uint8) color.RGBA {
	return color.RGBA{encodeLight(light.x), encodeLight(light.y), encodeLight(light.z), alpha}
}

func decodeColor(c color.RGBA) vec { return vec{lightOf[c.R], lightOf[c.G], lightOf[c.B]} }

// channels is a colour's bytes as they are, from 0 to 1.
func channels(c color.RGBA) vec {
	return vec{float64(c.R), float64(c.G), float64(c.B)}.times(1.0 / 255)
}

func (a vec) tinted(b vec) vec { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }

// dyed is a colour multiplied by a nation's, as far as a vertex's alpha says.
func dyed(base, nation vec, alpha uint8) vec {
	return base.plus(base.tinted(nation).minus(base).times(float64(alpha) / 255))
}

// look is a vertex's colour as the eye takes it, in some nation's service, for comparing with another's.
func look(c color.RGBA) vec { return dyed(channels(c), vec{1, 0.1, 0.1}, c.A) }

// contrast runs from 0 for equal looks to 1 for black and white.
func contrast(a, b vec) float64 {
	return (math.Abs(a.x-b.x) + math.Abs(a.y-b.y) + math.Abs(a.z-b.z)) / 3
}

func toByte(x float64) uint8 {
	switch {
	case x >= 255:
		return 255
	case x > 0:
		return uint8(x + 0.5)
	}
	return 0
}
