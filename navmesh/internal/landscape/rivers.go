package landscape

import "math"

const (
	meander                = 150 * metre // times a noise: how far a river strays from its straight course
	springHalf, widestHalf = 1500, 45 * metre
	deepest                = 4 * metre
	fordRadius, fordRamp   = 40 * metre, 20 * metre
	fordDepth              = Wading / 2
	farFromRiver           = math.MaxInt32
	directionBits          = 20
)

// stretch is a straight piece of river. The ground is warped before it is looked up, which bends them all.
type stretch struct {
	x, y, length     int64
	towardX, towardY int64 // a unit vector, downstream
	half, widening   int64 // half of its width, and what that gains by its end
}

// parish is a square of the map, with the stretches whose valleys reach into it, and their fords.
type parish struct {
	stretches []*stretch
	fords     [][2]int64
}

type rivers struct {
	warpX, warpY  noise
	valley        int64 // its width on each side
	side          int64 // of a parish
	columns, rows int64
	parishes      []parish
}

func newRivers(l *Landscape) rivers {
	if l.Rivers == 0 {
		return rivers{}
	}
	const bends = 440 * metre
	r := rivers{
		warpX: newNoise(l.seedFor(forMeanderX), bends, 3, one*45/100), warpY: newNoise(l.seedFor(forMeanderY), bends, 3, one*45/100),
		valley: max(min(4*l.Hills, l.Spread/2), 60*metre),
	}
	r.side = max(r.valley*2/3, max(l.Width, l.Height)/512)
	r.columns, r.rows = l.Width/r.side+1, l.Height/r.side+1
	r.parishes = make([]parish, r.columns*r.rows)

	d := newDrainage(l)
	apart := l.Rivers / d.spacing
	least := max(min(apart*apart/2, int64(len(d.basins))/12), 3) // the catchment of a spring
	halfOf := func(b *basin) int64 {
		if b.main == noBasin || d.basins[b.main].catchment < least {
			return springHalf
		}
		return min(2*metre+root(b.catchment*metre*metre/least)*7/2, widestHalf)
	}
	fords, unforded := min(l.Fords, max(l.Width, l.Height)/2), make([]int64, len(d.basins))
	for _, i := range d.upstream {
		b := &d.basins[i]
		if b.outflow == noBasin || b.catchment < least {
			continue
		}
		below := &d.basins[b.outflow]
		s := &stretch{x: b.x, y: b.y, length: max(hypot(below.x-b.x, below.y-b.y), 1), half: halfOf(b)}
		s.towardX, s.towardY = (below.x-b.x)<<directionBits/s.length, (below.y-b.y)<<directionBits/s.length
		since := fords / 2
		if below.main == i {
			s.widening, since = halfOf(below)-s.half, unforded[b.outflow]
		}
		r.within(s, r.valley, func(p *parish) { p.stretches = append(p.stretches, s) })
		for since += s.length; fords > 0 && since >= fords; since -= fords {
			at := stretch{x: s.x + s.towardX*(since-fords)>>directionBits, y: s.y + s.towardY*(since-fords)>>directionBits}
			r.within(&at, r.valley, func(p *parish) { p.fords = append(p.fords, [2]int64{at.x, at.y}) })
		}
		unforded[i] = since
	}
	return r
}

// within visits each parish that may have a point so near to a stretch's banks.
// Those on the map's edge take in what lies beyond.
func (r *rivers) within(s *stretch, distance int64, visit func(*parish)) {
	distance += widestHalf
	endX, endY := s.x+s.towardX*s.length>>directionBits, s.y+s.towardY*s.length>>directionBits
	west, north := r.parishOf(min(s.x, endX)-distance, min(s.y, endY)-distance)
	east, south := r.parishOf(max(s.x, endX)+distance, max(s.y, endY)+distance)
	for row := north; row <= south; row++ {
		for column := west; column <= east; column++ {
			onEdge := column == 0 || row == 0 || column == r.columns-1 || row == r.rows-1
			if bank, _ := s.from(column*r.side+r.side/2, row*r.side+r.side/2); onEdge || bank < distance+r.side*3/4 {
				visit(&r.parishes[row*r.columns+column])
			}
		}
	}
}

func (r *rivers) parishOf(x, y int64) (column, row int64) {
	return min(max(x/r.side, 0), r.columns-1), min(max(y/r.side, 0), r.rows-1)
}

// from returns how far a point is from the nearer bank, which is negative in the water, and half of the width there.
func (s *stretch) from(x, y int64) (bank, half int64) {
	x, y = x-s.x, y-s.y
	along := min(max((x*s.towardX+y*s.towardY)>>directionBits, 0), s.length)
	if half = s.half; s.widening != 0 {
		half += s.widening * along / s.length
	}
	return hypot(x-s.towardX*along>>directionBits, y-s.towardY*along>>directionBits) - half, half
}

// reach is the river nearest to a point.
type reach struct {
	bank, half int64
	ford       int64 // the distance to one, along the river
}

func (r *rivers) nearest(x, y int64) reach {
	found := reach{bank: farFromRiver, ford: farFromRiver}
	if r.parishes == nil {
		return found
	}
	x, y = x+r.warpX.at(x, y)*meander>>fractionBits, y+r.warpY.at(x, y)*meander>>fractionBits
	column, row := r.parishOf(x, y)
	p := &r.parishes[row*r.columns+column]
	for _, s := range p.stretches {
		if bank, half := s.from(x, y); bank < found.bank {
			found.bank, found.half = bank, half
		}
	}
	if found.bank >= r.valley {
		return reach{bank: farFromRiver, ford: farFromRiver}
	}
	across := found.bank + found.half
	for _, ford := range p.fords {
		east, south := x-ford[0], y-ford[1]
		found.ford = min(found.ford, root(max(east*east+south*south-across*across, 0)))
	}
	return found
}

// depth is that in midstream.
func (r reach) depth() int64 {
	full := min(r.half/4, deepest)
	return mix(min(full, fordDepth), full, ease(r.ford, fordRadius, fordRadius+fordRamp))
}

// upValley is the share of its height that the ground keeps.
func (r *rivers) upValley(at reach) int64 {
	if at.bank == farFromRiver {
		return one
	}
	return ease(at.bank, 0, r.valley)
}

// carve lowers the ground into a valley, and under the water into a channel.
func (r *rivers) carve(height int64, at reach) int64 {
	const bankHeight, bankWidth = 1500, 12 * metre
	switch {
	case at.bank < 0:
		return min(height, -at.depth()*ramp(-at.bank, 0, at.half*2/3)>>fractionBits)
	case height > 0 && at.bank != farFromRiver:
		rise := one - ramp(at.bank, 0, bankWidth)
		return mix(min(height, bankHeight*(one-rise*rise>>fractionBits)>>fractionBits), height, r.upValley(at))
	}
	return height
}
