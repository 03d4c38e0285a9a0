package bake

import (
	"image/color"
	"slices"
)

// draft is a coarse level before it has colours and normals.
type draft struct {
	shape   *shape
	spots   []spot
	indices []uint32 // of spots
	origins []int32  // the shape's face that each triangle once was
}

// draftWithin simplifies until the faces, and the backs that they need, are within a limit.
func draftWithin(z *simplifier, limit int, backed []bool, v *views) *draft {
	for faces := limit; ; {
		z.reduce(faces)
		d := newDraft(z)
		d.addBacks(backed, v)
		excess := len(d.origins) - limit
		if excess <= 0 {
			return d
		}
		// Backs go with their fronts, so fewer fronts than the excess need go.
		faces = z.left - max(2, excess*z.left/len(d.origins))
	}
}

func newDraft(z *simplifier) *draft {
	d := &draft{shape: z.shape}
	renamed := make([]uint32, len(z.nodes))
	for p, n := range z.nodes {
		if len(n.faces) > 0 {
			renamed[p], d.spots = uint32(len(d.spots)), append(d.spots, n.spot)
		}
	}
	for i, face := range z.faces {
		if !z.gone[i] {
			d.indices = append(d.indices, renamed[face[0]], renamed[face[1]], renamed[face[2]])
			d.origins = append(d.origins, int32(i))
		}
	}
	return d
}

// addBacks reverses those of the two-sided faces whose backs show. Most are the insides of sleeves
// and helmets, and do not.
func (d *draft) addBacks(backed []bool, v *views) {
	const noticed = 0.1 // of the pixels of an average face
	fronts := len(d.origins)
	for face, origin := range d.origins {
		if backed[origin] {
			corners := d.indices[3*face:]
			d.indices, d.origins = append(d.indices, corners[2], corners[1], corners[0]), append(d.origins, origin)
		}
	}
	if len(d.origins) == fronts {
		return
	}
	seen, total := make([]float64, len(d.origins)), 0.0
	d.compare(v.all, newCanvas(viewSide), func(_ *view, c *canvas) {
		c.covered(func(_, _ int, face int32) {
			seen[face]++
			total++
		})
	})
	indices, origins := slices.Clone(d.indices[:3*fronts]), slices.Clone(d.origins[:fronts])
	for face := fronts; face < len(d.origins); face++ {
		if seen[face] >= noticed*total/float64(fronts) {
			indices, origins = append(indices, d.indices[3*face:3*face+3]...), append(origins, d.origins[face])
		}
	}
	d.indices, d.origins = indices, origins
}

// compare draws the draft as each view shows the whole figure, and visits the two.
func (d *draft) compare(views []view, c *canvas, visit func(*view, *canvas)) {
	positions := make([]vec, len(d.spots))
	for i := range views {
		for j, at := range d.spots {
			positions[j] = d.shape.locate(at, views[i].pose)
		}
		c.draw(views[i].lens, positions, d.indices, nil)
		visit(&views[i], c)
	}
}

// sameSurface is how many pixels apart in depth the draft and the figure may be, and show the same thing.
const sameSurface = 0.06 * viewSide

func (p *pixel) near(depth float32) bool {
	return p.covered && p.depth-depth < sameSurface && depth-p.depth < sameSurface
}

// homeFacing is a face's normal in the pose in which its part is largest, and that pose.
func (d *draft) homeFacing(face int) (vec, int) {
	s, corners := d.shape, d.indices[3*face:]
	home := s.partOf(d.spots[corners[0]].anchor).home
	return facing(s.locate(d.spots[corners[0]], home), s.locate(d.spots[corners[1]], home), s.locate(d.spots[corners[2]], home)), home
}

// blot is a weighted sum of colours.
type blot struct {
	paint  vec
	dyed   float64 // how much of the paint's brightness the nation's colour multiplies
	weight float64
}

func brightness(paint vec) float64 { return paint.x + paint.y + paint.z }

func newBlot(c color.RGBA) blot {
	const darkest = 1e-3 // so that black keeps its share of the nation
	paint := channels(c).plus(vec{darkest, darkest, darkest})
	return blot{paint, brightness(paint) * float64(c.A), 1}
}

func (b *blot) add(other blot, share float64) {
	b.paint = b.paint.plus(other.paint.times(share))
	b.dyed += other.dyed * share
	b.weight += other.weight * share
}

func (b *blot) color() color.RGBA {
	paint := b.paint.times(255 / b.weight)
	return color.RGBA{toByte(paint.x), toByte(paint.y), toByte(paint.z), toByte(b.dyed / brightness(b.paint))}
}

// faceLooks is the mean look of what each face covers in some views.
func (d *draft) faceLooks(views []view, c *canvas) []vec {
	blots := make([]blot, len(d.origins))
	for face, origin := range d.origins {
		blots[face] = newBlot(d.shape.colorOf(origin))
	}
	d.compare(views, c, func(v *view, c *canvas) {
		c.covered(func(x, y int, face int32) {
			if p := &v.pixels[y*viewSide+x]; p.near(c.depths[y*viewSide+x]) {
				blots[face].add(newBlot(p.color), 1)
			}
		})
	})
	looks := make([]vec, len(blots))
	for face := range blots {
		looks[face] = look(blots[face].color())
	}
	return looks
}
