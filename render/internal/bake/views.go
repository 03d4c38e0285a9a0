package bake

import (
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/render/internal/cores"
)

const (
	viewCount = 48
	viewSide  = 112
)

// views is pictures of the whole figure from all round, in the sample poses. The coarse levels are
// made to look like them.
type views struct {
	all []view
	// exposure is, for each face, the share of what it turns to the eye that nothing hides.
	exposure []float64
	outline  []float64 // likewise, the share of what shows of it that is near the figure's outline
	// prominence is the share of the picture that a face covers, in the pose in which that is most.
	prominence []float64
}

type view struct {
	lens   lens
	pose   int
	pixels []pixel
}

type pixel struct {
	color   color.RGBA
	depth   float32
	normal  [3]int8
	covered bool
}

func (p *pixel) facing() vec {
	return vec{float64(p.normal[0]), float64(p.normal[1]), float64(p.normal[2])}.times(1.0 / math.MaxInt8)
}

// newViews takes the shape's mesh with its backs, and the shape's face for each of that mesh's.
func newViews(s *shape, whole *mesh, origins []int32) *views {
	const (
		// The sines of the elevations: battles are seen from above, but for soldiers on a rise.
		lowest, highest = -0.3, 0.9
		margin          = 1.08
	)
	skin := &surface{whole.vertices, whole.indices, s.textures}
	stencil := skin.stencil()
	v := &views{all: make([]view, viewCount), exposure: make([]float64, len(s.faces)), outline: make([]float64, len(s.faces))}
	type tally struct{ turned, seen, outlying float64 }
	tallies := make([][]tally, len(s.poses))
	cores.Each(len(s.poses), func(pose int) {
		c, counts := newCanvas(viewSide), make([]tally, len(s.faces))
		positions, normals := whole.posed(s.poses[pose])
		centre, radius := enclose(positions)
		for i := pose; i < viewCount; i += len(s.poses) {
			// Steps of irrational shares spread any run of views evenly.
			rise := lowest + (highest-lowest)*math.Mod(float64(i)*math.Sqrt2+0.4, 1)
			l := lens{outlook(2*math.Pi*math.Phi*float64(i), math.Asin(rise)), centre, radius * margin}
			c.draw(l, positions, whole.indices, stencil)
			pixels := make([]pixel, viewSide*viewSide)
			c.covered(func(x, y int, face int32) {
				mix := c.mix(face, x, y)
				paint, _ := skin.colorAt(face, mix)
				n := mixed(normals, whole.indices, face, mix).unit().times(math.MaxInt8)
				pixels[y*viewSide+x] = pixel{paint, c.depths[y*viewSide+x], [3]int8{int8(n.x), int8(n.y), int8(n.z)}, true}
				if counts[origins[face]].seen++; nearOutline(c, x, y) {
					counts[origins[face]].outlying++
				}
			})
			for face, origin := range origins {
				corners := whole.indices[3*face:]
				counts[origin].turned += max(0, -facing(c.screen[corners[0]], c.screen[corners[1]], c.screen[corners[2]]).z/2)
			}
			v.all[i] = view{l, pose, pixels}
		}
		tallies[pose] = counts
	})
	v.prominence = make([]float64, len(s.faces))
	for _, counts := range tallies {
		all := 1.0
		for _, count := range counts {
			all += count.seen
		}
		for face, count := range counts {
			v.prominence[face] = max(v.prominence[face], count.seen/all)
		}
	}
	for face := range v.exposure {
		sum := tally{2, 1, 0.5} // a face too small to land on pixels is taken to be half hidden
		for _, counts := range tallies {
			sum = tally{sum.turned + counts[face].turned, sum.seen + counts[face].seen, sum.outlying + counts[face].outlying}
		}
		v.exposure[face], v.outline[face] = min(sum.seen/sum.turned, 1), sum.outlying/sum.seen
	}
	return v
}

func nearOutline(c *canvas, x, y int) bool {
	const reach = 3 // pixels
	if min(x, y) < reach || max(x, y) >= c.side-reach {
		return true
	}
	i := y*c.side + x
	return min(c.faces[i-reach], c.faces[i+reach], c.faces[i-reach*c.side], c.faces[i+reach*c.side]) == nothing
}
