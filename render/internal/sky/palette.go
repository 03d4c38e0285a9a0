package sky

import "github.com/go-gl/mathgl/mgl64"

type rgb = mgl64.Vec3

// palette is the colours of one moment, as the screen shows them.
type palette struct {
	sunlight, skylight, groundlight rgb // what falls on things
	haze, blush, halo, zenith       rgb // see View in records.glsl
	cloudLit, cloudDark, sun        rgb
}

func (p *palette) colors() [10]*rgb {
	return [...]*rgb{&p.sunlight, &p.skylight, &p.groundlight, &p.haze, &p.blush, &p.halo, &p.zenith, &p.cloudLit, &p.cloudDark, &p.sun}
}

func (p palette) towards(q palette, share float64) palette {
	theirs := q.colors()
	for i, own := range p.colors() {
		*own = mix(*own, *theirs[i], share)
	}
	return p
}

// sunGone is the elevation, in degrees, under which the sun lights nothing, and the moon takes over.
const sunGone = -3

// hours are the palettes of clear weather, by the sun's elevation. The last is that of a scenario with no sky.
var hours = []struct {
	elevation float64
	palette
}{
	{-16, palette{
		rgb{}, rgb{0.22, 0.28, 0.46}, rgb{0.16, 0.19, 0.30},
		rgb{0.09, 0.13, 0.23}, rgb{0.09, 0.13, 0.23}, rgb{0.06, 0.09, 0.19}, rgb{0.015, 0.025, 0.08},
		rgb{0.17, 0.21, 0.32}, rgb{0.05, 0.07, 0.13}, rgb{0.8, 0.2, 0.1},
	}},
	{-8, palette{
		rgb{}, rgb{0.31, 0.34, 0.54}, rgb{0.21, 0.21, 0.32},
		rgb{0.20, 0.22, 0.39}, rgb{0.62, 0.33, 0.27}, rgb{0.17, 0.21, 0.42}, rgb{0.04, 0.07, 0.21},
		rgb{0.40, 0.27, 0.38}, rgb{0.11, 0.12, 0.23}, rgb{0.9, 0.25, 0.1},
	}},
	{sunGone, palette{
		rgb{}, rgb{0.47, 0.43, 0.60}, rgb{0.29, 0.25, 0.32},
		rgb{0.46, 0.39, 0.55}, rgb{0.98, 0.48, 0.24}, rgb{0.48, 0.41, 0.60}, rgb{0.10, 0.16, 0.39},
		rgb{0.95, 0.47, 0.42}, rgb{0.27, 0.22, 0.37}, rgb{1, 0.3, 0.1},
	}},
	{1, palette{
		rgb{0.72, 0.34, 0.10}, rgb{0.50, 0.48, 0.64}, rgb{0.33, 0.27, 0.31},
		rgb{0.68, 0.54, 0.60}, rgb{1, 0.60, 0.26}, rgb{0.70, 0.58, 0.64}, rgb{0.17, 0.26, 0.53},
		rgb{1, 0.66, 0.45}, rgb{0.42, 0.33, 0.47}, rgb{1, 0.48, 0.14},
	}},
	{6, palette{
		rgb{0.88, 0.55, 0.20}, rgb{0.51, 0.52, 0.65}, rgb{0.36, 0.31, 0.32},
		rgb{0.79, 0.69, 0.67}, rgb{1, 0.76, 0.42}, rgb{0.76, 0.72, 0.73}, rgb{0.23, 0.37, 0.66},
		rgb{1, 0.84, 0.64}, rgb{0.55, 0.49, 0.58}, rgb{1, 0.68, 0.3},
	}},
	{16, palette{
		rgb{0.85, 0.67, 0.40}, rgb{0.56, 0.58, 0.67}, rgb{0.38, 0.36, 0.34},
		rgb{0.79, 0.80, 0.82}, rgb{0.97, 0.89, 0.74}, rgb{0.70, 0.78, 0.87}, rgb{0.27, 0.46, 0.78},
		rgb{1, 0.96, 0.88}, rgb{0.65, 0.67, 0.76}, rgb{1, 0.88, 0.62},
	}},
	{40, palette{
		rgb{0.64, 0.58, 0.46}, rgb{0.58, 0.62, 0.70}, rgb{0.38, 0.38, 0.35},
		rgb{0.77, 0.83, 0.88}, rgb{0.84, 0.88, 0.90}, rgb{0.68, 0.79, 0.90}, rgb{0.30, 0.50, 0.82},
		rgb{1, 1, 1}, rgb{0.68, 0.73, 0.83}, rgb{1, 0.97, 0.88},
	}},
}

// paletteAt returns that of clear weather.
func paletteAt(elevation float64) palette {
	p := hours[0].palette
	for i, hour := range hours[1:] {
		p = p.towards(hour.palette, mgl64.Clamp((elevation-hours[i].elevation)/(hour.elevation-hours[i].elevation), 0, 1))
	}
	return p
}

// overcast returns the palette under a sheet of cloud, which is grey and about as bright as the light that is left.
// The night stays blue, or it would be too dark to play in.
func (p palette) overcast(night float64) palette {
	grey := func(c rgb, gain float64) rgb {
		return mix(c, rgb{0.92, 1, 1.12}.Mul(c.Dot(rgb{0.3, 0.55, 0.15})), 0.8-0.55*night).Mul(gain)
	}
	air, scattered := grey(mix(p.haze, p.blush, 0.2), 0.72+0.45*night), grey(p.sunlight, 0.07)
	return palette{
		sunlight: grey(p.sunlight, 0.1), skylight: mix(p.skylight, grey(p.skylight, 1), 0.7).Add(scattered), groundlight: grey(p.groundlight, 1).Add(scattered),
		haze: air, blush: mix(air, p.blush, 0.12), halo: air.Mul(0.95), zenith: air.Mul(0.8), cloudLit: air.Mul(1.05), cloudDark: air.Mul(0.55), sun: p.sun,
	}
}

// sunny returns it brighter and warmer, under a deeper sky.
func (p palette) sunny() palette {
	p.sunlight = rgb{1.24 * p.sunlight[0], 1.17 * p.sunlight[1], 1.02 * p.sunlight[2]}
	p.zenith = rgb{0.72 * p.zenith[0], 0.92 * p.zenith[1], 1.05 * p.zenith[2]}
	return p
}

// foggy returns it with a sky that is nearly all haze, and less of the sun.
func (p palette) foggy(night float64) palette {
	p.haze = mix(p.haze, rgb{0.97, 1, 1.06}.Mul(p.haze.Dot(rgb{0.3, 0.55, 0.15})), 0.6*(1-night)).Add(p.skylight.Mul(0.12))
	p.skylight, p.sunlight = p.skylight.Add(p.sunlight.Mul(0.2)), p.sunlight.Mul(0.4)
	p.blush, p.halo, p.zenith = mix(p.blush, p.haze, 0.55), p.haze, mix(p.zenith, p.haze, 0.85)
	return p
}

func mix(a, b rgb, share float64) rgb { return a.Add(b.Sub(a).Mul(share)) }

// ramp rises smoothly from 0 at one value to 1 at another, which may be the lower.
func ramp(from, to, value float64) float64 {
	t := mgl64.Clamp((value-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}
