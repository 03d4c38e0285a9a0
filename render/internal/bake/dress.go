package bake

// likeness is how alike two corners at one spot must be to share a vertex.
type likeness struct {
	contrast float64
	facing   float64 // the cosine between their normals
}

// likenesses is by level, after the first. Even the last keeps the two sides of a blade apart.
var likenesses = [MostLevels - 1]likeness{{0.12, -0.1}, {0.18, -0.4}, {0.25, -0.6}}

// sharpEdged keeps the corners of a building.
var sharpEdged = likeness{0.06, 0.85}

// corner is what the views show near a corner of a face.
type corner struct {
	blot
	facing vec // along the axes of its spot's rig
}

// dress gives the draft the colours and normals that the figure has in the same pixels.
func (d *draft) dress(v *views, alike likeness) *mesh {
	corners := d.observe(v)
	var shared []corner
	var owners []uint32
	atSpot := make([][]uint32, len(d.spots))
	m := &mesh{}
	for i, c := range corners {
		at := d.indices[i]
		best, least := len(shared), alike.contrast
		for _, other := range atSpot[at] {
			o := &shared[other]
			if gap := contrast(look(o.color()), look(c.color())); gap < least && o.facing.unit().dot(c.facing.unit()) > alike.facing {
				best, least = int(other), gap
			}
		}
		if best == len(shared) {
			shared, owners, atSpot[at] = append(shared, corner{}), append(owners, at), append(atSpot[at], uint32(best))
		}
		shared[best].add(c.blot, 1)
		shared[best].facing = shared[best].facing.plus(c.facing)
		m.indices = append(m.indices, uint32(best))
	}
	for i, c := range shared {
		at := d.spots[owners[i]]
		anchor := &d.shape.points[at.anchor]
		m.add(Vertex{Color: c.color(), Texture: -1}, tie{place: anchor.place, rig: &anchor.rig, offset: at.offset, facing: c.facing.unit()})
	}
	return m
}

func (d *draft) observe(v *views) []corner {
	const (
		// The weights, in pixels, of the colour that a face first had, and of the way that it faces.
		guessedPaint, guessedFacing = 0.02, 0.5
		// A pixel this unlike the rest of its face counts half. Strays from next door would muddy it.
		unlike = 0.08
	)
	s, c := d.shape, newCanvas(viewSide)
	corners := make([]corner, len(d.indices))
	for i, at := range d.indices {
		normal, home := d.homeFacing(i / 3)
		corners[i].add(newBlot(s.colorOf(d.origins[i/3])), guessedPaint)
		corners[i].facing = s.axesOf(d.spots[at].anchor, home).in(normal.unit()).times(guessedFacing)
	}
	looks := d.faceLooks(v.all, c)
	facings := make([]vec, len(corners)) // in the world, for one view
	d.compare(v.all, c, func(v *view, c *canvas) {
		clear(facings)
		c.covered(func(x, y int, face int32) {
			p := &v.pixels[y*viewSide+x]
			if !p.near(c.depths[y*viewSide+x]) {
				return
			}
			gap := contrast(look(p.color), looks[face]) / unlike
			mix, paint, normal := c.mix(face, x, y), newBlot(p.color), p.facing()
			for i, share := range [3]float64{mix.x, mix.y, mix.z} {
				at := 3*int(face) + i
				corners[at].add(paint, share/(1+gap*gap*gap))
				facings[at] = facings[at].plus(normal.times(share * share))
			}
		})
		for i, at := range d.indices {
			corners[i].facing = corners[i].facing.plus(s.axesOf(d.spots[at].anchor, v.pose).in(facings[i]))
		}
	})
	return corners
}
