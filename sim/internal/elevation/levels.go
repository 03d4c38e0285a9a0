package elevation

import "math"

// Levels is heights as even steps from the lowest, with no void.
type Levels struct {
	Steps        []uint16
	Lowest, Step int // millimetres
}

// Scale turns a grid's values into millimetres.
type Scale struct{ Factor, Offset float64 }

// Metres is the scale of a file in metres that is exaggerated by so many thousandths.
func Metres(thousandths int) Scale { return Scale{Factor: float64(thousandths)} }

// Between is the scale that takes two values to those millimetres.
func Between(low, high float64, toLow, toHigh int) Scale {
	if low == high {
		return Scale{Offset: float64(toLow)}
	}
	factor := float64(toHigh-toLow) / (high - low)
	return Scale{factor, float64(toLow) - times(low, factor)}
}

// Of returns a value's millimetres.
func (s Scale) Of(value float64) float64 { return times(value, s.Factor) + s.Offset }

// Flood gives a level to each void whose rim comes down to within some metres of it: many files have no data at sea.
func (g *Grid) Flood(level, within float64) {
	shore, width := float32(level+within), g.Size.X
	var wet []int32
	spread := func(from int) {
		x := from % width
		for _, to := range [...]int{from - width, from + width, from - min(x, 1), from + min(width-1-x, 1)} {
			if to >= 0 && to < len(g.Values) && isVoid(g.Values[to]) {
				g.Values[to], wet = float32(level), append(wet, int32(to))
			}
		}
	}
	for i, value := range g.Values {
		if value <= shore {
			// Breadth first, so that only a front is held.
			for spread(i); len(wet) > 0; wet = wet[1:] {
				spread(int(wet[0]))
			}
		}
	}
}

// Levels scales the grid, which must then lie within 100 km of 0, and fills its voids. A step is the least
// that spans the heights and divides a metre, so whole metres stay exact.
func (g *Grid) Levels(s Scale) Levels {
	const metre = 1000
	low, high := g.Range()
	low, high = min(s.Of(low), s.Of(high)), max(s.Of(low), s.Of(high))
	step := int((high-low)/(math.MaxUint16-2)) + 1
	for metre%step != 0 && step < metre {
		step++
	}
	first := math.Round(low / float64(step))
	return Levels{Steps: g.steps(s, step, first), Lowest: int(first) * step, Step: step}
}

// Shades returns a picture's values, from 0 for black to 65,535 for white, with its voids filled.
func (g *Grid) Shades(white float64) []uint16 {
	return g.steps(Between(0, white, 0, math.MaxUint16), 1, 0)
}

func (g *Grid) steps(s Scale, step int, first float64) []uint16 {
	p := plane{size: g.Size, values: make([]uint16, len(g.Values))}
	for i, value := range g.Values {
		if !isVoid(value) {
			p.values[i] = uint16(min(max(math.Round(s.Of(float64(value))/float64(step))-first, 0), math.MaxUint16))
			continue
		}
		if p.voids == nil {
			p.voids = make([]bool, len(g.Values))
		}
		p.voids[i] = true
	}
	p.fill(firstSweeps)
	return p.values
}

// Nearest rounds millimetres as the heights were rounded.
func (l Levels) Nearest(height float64) int { return int(math.Round(height/float64(l.Step))) * l.Step }
