package bake

import "slices"

const (
	fitRounds = 24
	fitViews  = 8   // in a round
	fitStep   = 3.0 // the most pixels that a spot moves in the first round
	// What a wrong pixel costs, where a wrong colour costs its contrast. A gap costs more than a
	// bulge, or a blade that could not be matched exactly would do best to vanish.
	gapCost   = 0.9
	bulgeCost = 0.5
	depthCost = 0.2 // of showing a surface that lies well before or behind the right one
)

// pull is what the pixels along a spot's edges ask of it.
type pull struct {
	towards vec // along the axes of its rig, in the model's units
	weight  float64
}

// fit moves the spots until the draft's outlines and borders lie on the figure's in the views.
// Collapses alone leave limbs thin and pointed, since a few triangles inside a surface cover less than it.
func (d *draft) fit(v *views) {
	const (
		repaint = 8   // rounds
		inertia = 1.0 // the weight of pixels that it takes to move a spot at half pace
	)
	c := newCanvas(viewSide)
	facings := make([]vec, len(d.origins))
	for face := range facings {
		facings[face], _ = d.homeFacing(face)
	}
	var looks []vec
	pulls := make([]pull, len(d.spots))
	for round := range fitRounds {
		if round%repaint == 0 {
			looks = d.faceLooks(v.all[round:][:viewCount/2], c)
		}
		clear(pulls)
		d.compare(v.all[round*fitViews%viewCount:][:fitViews], c, func(v *view, c *canvas) {
			border := c.drawn.Inset(-1)
			for y := max(border.Min.Y, 0); y < min(border.Max.Y, viewSide-1); y++ {
				for x := max(border.Min.X, 0); x < min(border.Max.X, viewSide-1); x++ {
					i := y*viewSide + x
					if c.faces[i] != c.faces[i+1] {
						d.tug(v, c, looks, pulls, i, i+1, v.lens.axes.x)
					}
					if c.faces[i] != c.faces[i+viewSide] {
						d.tug(v, c, looks, pulls, i+viewSide, i, v.lens.axes.y)
					}
				}
			}
		})
		before := slices.Clone(d.spots)
		step := fitStep * (1 - float64(round)/fitRounds)
		for i, p := range pulls {
			d.spots[i].offset = d.spots[i].offset.plus(p.towards.times(step / (p.weight + inertia)))
		}
		d.unfold(before, facings)
	}
}

// tug asks whether the edge between two pixels would be better a little to either side, and pulls
// the corners of the nearer face that way. The second pixel lies in a direction from the first.
func (d *draft) tug(v *view, c *canvas, looks []vec, pulls []pull, near, far int, direction vec) {
	if c.faces[near] == nothing || c.faces[far] != nothing && c.depths[far] > c.depths[near] {
		near, far, direction = far, near, direction.times(-1)
	}
	// wrong is what it costs to show, in a pixel, what the draft now shows in another.
	wrong := func(at, shown int) float64 {
		want, face := &v.pixels[at], c.faces[shown]
		switch {
		case face == nothing && want.covered:
			return gapCost
		case face == nothing:
			return 0
		case !want.covered:
			return bulgeCost
		case !want.near(c.depths[shown]):
			return depthCost + contrast(look(want.color), looks[face])
		}
		return contrast(look(want.color), looks[face])
	}
	grow, shrink := wrong(far, far)-wrong(far, near), wrong(near, near)-wrong(near, far)
	weight := max(grow, -grow) + max(shrink, -shrink)
	if weight == 0 {
		return
	}
	face := c.faces[near]
	mix := c.mix(face, near%viewSide, near/viewSide)
	// Only gains pull, so that an edge which is already right stays there. But a shaft may be too thin
	// for the views to show it steadily, so its edges lean to the side where a mistake costs less.
	gain := max(grow, 0) - max(shrink, 0)
	if slenderness(d.shape, d.shape.faces[d.origins[face]]) > 1 {
		gain = grow - shrink
	}
	force := direction.times(gain * 2 * v.lens.radius / viewSide)
	for i, share := range [3]float64{mix.x, mix.y, mix.z} {
		at := d.indices[3*int(face)+i]
		p := &pulls[at]
		p.towards = p.towards.plus(d.shape.axesOf(d.spots[at].anchor, v.pose).in(force).times(share))
		p.weight += weight * share
	}
}

// unfold takes back the moves that turned a face away from where it first faced.
func (d *draft) unfold(before []spot, facings []vec) {
	const leastFacing = 0.3 // a cosine
	for again := true; again; {
		again = false
		for face, first := range facings {
			if now, _ := d.homeFacing(face); now.unit().dot(first.unit()) >= leastFacing {
				continue
			}
			for _, at := range d.indices[3*face : 3*face+3] {
				if d.spots[at] != before[at] {
					d.spots[at], again = before[at], true
				}
			}
		}
	}
}
