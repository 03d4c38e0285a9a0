package elevation

import "image"

// plane is a grid of whole numbers.
type plane struct {
	size   image.Point
	values []uint16
	voids  []bool // nil with none
}

// firstSweeps is how often the voids of the finest plane are smoothed. A coarser one has a quarter of the
// pixels and twice the sweeps, so all of them together cost no more than that again.
const firstSweeps = 8

// fill stretches a skin over the voids. It takes its shape from a plane of half the size, filled likewise,
// and is then smoothed into the rim. At least one value must be known.
func (p plane) fill(sweeps int) {
	if p.voids == nil {
		return
	}
	coarse := p.halved()
	coarse.fill(2 * sweeps)
	p.eachVoid(func(x, y int) int {
		// A pixel's middle lies a quarter of the way from its coarse pixel's to the next.
		nearX, nearY, farX, farY := x/2, y/2, x/2+x%2*2-1, y/2+y%2*2-1
		return (9*coarse.at(nearX, nearY) + 3*coarse.at(farX, nearY) + 3*coarse.at(nearX, farY) + coarse.at(farX, farY) + 8) / 16
	})
	for sweep := range sweeps {
		half := 1 + sweep%2 // rounds a tie down and up by turns, or the skin would creep
		p.eachVoid(func(x, y int) int { return (p.at(x-1, y) + p.at(x+1, y) + p.at(x, y-1) + p.at(x, y+1) + half) / 4 })
	}
}

// at gives the nearest pixel for a place beyond the edge.
func (p *plane) at(x, y int) int {
	return int(p.values[min(max(y, 0), p.size.Y-1)*p.size.X+min(max(x, 0), p.size.X-1)])
}

func (p *plane) eachVoid(value func(x, y int) int) {
	for y := range p.size.Y {
		for x, void := range p.voids[y*p.size.X:][:p.size.X] {
			if void {
				p.values[y*p.size.X+x] = uint16(value(x, y))
			}
		}
	}
}

// halved has the mean of what is known of each four pixels.
func (p *plane) halved() plane {
	size := p.size.Add(image.Pt(1, 1)).Div(2)
	coarse := plane{size: size, values: make([]uint16, size.X*size.Y)}
	for i := range coarse.values {
		sum, known, left, top := 0, 0, i%size.X*2, i/size.X*2
		for y := top; y < min(top+2, p.size.Y); y++ {
			for x := left; x < min(left+2, p.size.X); x++ {
				if !p.voids[y*p.size.X+x] {
					sum, known = sum+int(p.values[y*p.size.X+x]), known+1
				}
			}
		}
		if known > 0 {
			coarse.values[i] = uint16((sum + known/2) / known)
			continue
		}
		if coarse.voids == nil {
			coarse.voids = make([]bool, len(coarse.values))
		}
		coarse.voids[i] = true
	}
	return coarse
}
