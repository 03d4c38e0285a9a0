package province

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// A thin province has no pixel with its own all round.
	leastThickClearance = 3
	// A blend is looked for between two colours that differ by this much in some channel, and may be this far off their mix.
	leastContrast, blendSlack = 24, 2.5
	mostSuspects              = 12 // neighbours of one province, by the length of their borders
	leastBlendedPixels        = 6
	// A shade of a colour is no further from it in any channel. A few may be provinces that are numbered in order.
	shadeSlack, leastShades = 32, 32
)

// Blurred returns a warning if the picture's edges seem to be anti-aliased, or else "". Being small is not enough. A quarter
// of the thin provinces must be mixes of two neighbours, or most of all provinces must be thin shades of a neighbour. The
// second tells of wide blurs, and of the ripples that sharp scaling and JPEG leave, in which few colours are plain mixes.
func (m *Map) Blurred() string {
	var thin, pixels int
	var blends, shades []ID
	for id, p := range m.Provinces {
		if p.Clearance >= leastThickClearance {
			continue
		}
		if thin++; m.isBlend(p) {
			blends, pixels = append(blends, ID(id)), pixels+p.pixels
		}
		if slices.ContainsFunc(p.Neighbours, func(n Neighbour) bool { return isShade(p.Color, m.Provinces[n.ID].Color) }) {
			shades = append(shades, ID(id))
		}
	}
	switch thick := len(m.Provinces) - thin; {
	case pixels >= leastBlendedPixels && 4*len(blends) >= thin:
		return m.blame(blends, "only blend their neighbours", "draw with a hard pencil, and scale by nearest neighbour")
	case thick > 0 && len(shades) >= leastShades && 3*len(shades) >= 2*len(m.Provinces):
		return m.blame(shades, "are only shades of a neighbour", "scale by nearest neighbour, and never blur it or save it as JPEG")
	}
	return ""
}

func (m *Map) blame(suspects []ID, fault, cure string) string {
	first := m.Provinces[suspects[0]]
	return fmt.Sprintf("its edges look anti-aliased: %d of its %d colours, such as %v at [%d, %d], %s, and yet each counts as a province; %s",
		len(suspects), len(m.Provinces), first.Color, first.Label.X, first.Label.Y, fault, cure)
}

func isShade(c, of Color) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= shadeSlack }
	r, g, b := c.RGB()
	red, green, blue := of.RGB()
	return near(r, red) && near(g, green) && near(b, blue)
}

func (m *Map) isBlend(p Province) bool {
	suspects := slices.SortedStableFunc(slices.Values(p.Neighbours), func(a, b Neighbour) int { return cmp.Compare(b.Length, a.Length) })
	suspects = suspects[:min(len(suspects), mostSuspects)]
	for _, a := range suspects {
		if m.Provinces[a.ID].Clearance < leastThickClearance {
			continue
		}
		for _, b := range suspects {
			// Some editors mix the stored values, and others the light that those stand for.
			if from, to := m.Provinces[a.ID].Color, m.Provinces[b.ID].Color; isMix(p.Color, from, to, 1) || isMix(p.Color, from, to, 2.2) {
				return true
			}
		}
	}
	return false
}

// isMix reports whether a colour lies on the way between two others, once all are raised to a gamma.
func isMix(c, from, to Color, gamma float64) bool {
	channels := func(c Color) [3]float64 {
		r, g, b := c.RGB()
		return [3]float64{float64(r), float64(g), float64(b)}
	}
	mixed, a, b := channels(c), channels(from), channels(to)
	var along, span, contrast float64
	for i := range mixed {
		if mixed[i] < min(a[i], b[i])-blendSlack || mixed[i] > max(a[i], b[i])+blendSlack {
			return false
		}
		contrast = max(contrast, math.Abs(b[i]-a[i]))
		a[i], b[i] = math.Pow(a[i], gamma), math.Pow(b[i], gamma)
		along, span = along+(math.Pow(mixed[i], gamma)-a[i])*(b[i]-a[i]), span+(b[i]-a[i])*(b[i]-a[i])
	}
	if contrast < leastContrast {
		return false
	}
	share := min(max(along/span, 0), 1)
	for i := range mixed {
		if math.Abs(math.Pow(a[i]+share*(b[i]-a[i]), 1/gamma)-mixed[i]) > blendSlack*gamma {
			return false
		}
	}
	return true
}
