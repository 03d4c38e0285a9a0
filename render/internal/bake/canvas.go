package bake

import (
	"image"
	"math"
)

// nothing is the face of a pixel that no triangle covers.
const nothing = -1

// lens shows a sphere without perspective.
type lens struct {
	axes   basis
	centre vec
	radius float64
}

// canvas is a square picture of which triangle is in front at each pixel.
type canvas struct {
	side   int
	faces  []int32
	depths []float32       // towards the eye, in pixels; only where there is a face
	drawn  image.Rectangle // holds all the faces
	screen []vec           // by vertex
	ramps  []ramp          // by face
}

// ramp gives the shares of a triangle's second and third corners from a pixel's (x, y, 1).
type ramp struct{ second, third vec }

func newCanvas(side int) *canvas {
	whole := image.Rect(0, 0, side, side)
	return &canvas{side: side, faces: make([]int32, side*side), depths: make([]float32, side*side), drawn: whole}
}

// mix is the share of each of a face's corners in a pixel.
func (c *canvas) mix(face int32, x, y int) vec {
	at, r := vec{float64(x), float64(y), 1}, &c.ramps[face]
	second, third := r.second.dot(at), r.third.dot(at)
	return vec{1 - second - third, second, third}
}

// mixed is a value of vertices at a mix of a face's corners.
func mixed(values []vec, indices []uint32, face int32, mix vec) vec {
	corners := indices[3*face : 3*face+3]
	return values[corners[0]].times(mix.x).plus(values[corners[1]].times(mix.y)).plus(values[corners[2]].times(mix.z))
}

// draw replaces the picture with the fronts of triangles. A stencil, if given, says where they are solid.
func (c *canvas) draw(l lens, positions []vec, indices []uint32, stencil func(face int32, mix vec) bool) {
	for y := c.drawn.Min.Y; y < c.drawn.Max.Y; y++ {
		row := c.faces[y*c.side:][c.drawn.Min.X:c.drawn.Max.X]
		for x := range row {
			row[x] = nothing
		}
	}
	if faces := len(indices) / 3; len(c.ramps) < faces {
		c.ramps = make([]ramp, faces)
	}
	// The middles of pixels are at whole numbers.
	middle, scale := float64(c.side-1)/2, float64(c.side)/2/l.radius
	left, top, right, bottom := c.side, c.side, 0, 0
	c.screen = c.screen[:0]
	for _, p := range positions {
		seen := l.axes.in(p.minus(l.centre)).times(scale)
		seen.x, seen.y = middle+seen.x, middle-seen.y
		c.screen = append(c.screen, seen)
		x, y := c.pixelFrom(seen.x), c.pixelFrom(seen.y)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	c.drawn = image.Rect(left, top, right, bottom)
	for i := 0; i < len(indices); i += 3 {
		c.fill(int32(i/3), c.screen[indices[i]], c.screen[indices[i+1]], c.screen[indices[i+2]], stencil)
	}
}

// pixelFrom is the first pixel at or after a coordinate, from 0 to the side.
func (c *canvas) pixelFrom(at float64) int {
	switch {
	case at >= float64(c.side):
		return c.side
	case at > 0:
		return int(math.Ceil(at))
	}
	return 0
}

func (c *canvas) fill(face int32, p, q, r vec, stencil func(int32, vec) bool) {
	u, v := q.minus(p), r.minus(p)
	area := u.x*v.y - u.y*v.x // negative for a front, since y runs down
	if area > -1e-9 {
		return
	}
	second := vec{v.y, -v.x, p.y*v.x - p.x*v.y}.times(1 / area)
	third := vec{-u.y, u.x, p.x*u.y - p.y*u.x}.times(1 / area)
	c.ramps[face] = ramp{second, third}
	depth := second.times(u.z).plus(third.times(v.z)).plus(vec{z: p.z})

	if q.y < p.y {
		p, q = q, p
	}
	if r.y < q.y {
		if q, r = r, q; q.y < p.y {
			p, q = q, p
		}
	}
	long, upper, lower := (r.x-p.x)/(r.y-p.y), (q.x-p.x)/(q.y-p.y), (r.x-q.x)/(r.y-q.y)
	for y, end := c.pixelFrom(p.y), c.pixelFrom(r.y); y < end; y++ {
		at := float64(y)
		from, to := p.x+(at-p.y)*long, q.x+(at-q.y)*lower
		if at < q.y {
			to = p.x + (at-p.y)*upper
		}
		if to < from {
			from, to = to, from
		}
		faces, depths := c.faces[y*c.side:][:c.side], c.depths[y*c.side:][:c.side]
		start := depth.y*at + depth.z
		for x, end := max(c.pixelFrom(from), c.drawn.Min.X), min(c.pixelFrom(to), c.drawn.Max.X); x < end; x++ {
			z := float32(start + depth.x*float64(x))
			if (faces[x] == nothing || z > depths[x]) && (stencil == nil || stencil(face, c.mix(face, x, y))) {
				faces[x], depths[x] = face, z
			}
		}
	}
}

// covered visits each pixel that shows a face.
func (c *canvas) covered(visit func(x, y int, face int32)) {
	for y := c.drawn.Min.Y; y < c.drawn.Max.Y; y++ {
		for x := c.drawn.Min.X; x < c.drawn.Max.X; x++ {
			if face := c.faces[y*c.side+x]; face != nothing {
				visit(x, y, face)
			}
		}
	}
}
