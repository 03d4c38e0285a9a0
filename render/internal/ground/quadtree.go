package ground

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// node is a plot that could be drawn.
type node struct {
	low, high navmesh.Length
	miss      navmesh.Length // its triangles lie no farther than this from the ground
}

// storey is all the plots of one size. Each covers four of the storey below.
type storey struct {
	size  image.Point
	nodes []node
}

func (s storey) has(at image.Point) bool { return at.X < s.size.X && at.Y < s.size.Y }

func (s storey) at(at image.Point) *node { return &s.nodes[at.Y*s.size.X+at.X] }

var quarters = [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// newQuadtree returns the storeys, from the plots whose squares are the lattice's own to one that covers the map.
func newQuadtree(g lattice) (tree []storey) {
	for depth := 0; depth == 0 || len(tree[depth-1].nodes) > 1; depth++ {
		span := twin.PlotSide << depth
		s := storey{size: image.Pt((g.size.X-2)/span+1, (g.size.Y-2)/span+1)}
		s.nodes = make([]node, s.size.X*s.size.Y)
		for i := range s.nodes {
			if at := image.Pt(i%s.size.X, i/s.size.X); depth == 0 {
				s.nodes[i] = g.leaf(at.Mul(span))
			} else {
				s.nodes[i] = tree[depth-1].joined(at)
				s.nodes[i].miss += g.missOf(at.Mul(span), 1<<(depth-1))
			}
		}
		tree = append(tree, s)
	}
	return tree
}

func (g lattice) leaf(corner image.Point) node {
	n := node{low: math.MaxInt32, high: math.MinInt32}
	for y := range twin.PlotSide + 1 {
		for x := range twin.PlotSide + 1 {
			height := g.at(corner.X+x, corner.Y+y)
			n.low, n.high = min(n.low, height), max(n.high, height)
		}
	}
	return n
}

// joined returns what the quarters of a plot in the storey above have between them.
func (s storey) joined(above image.Point) node {
	n := *s.at(above.Mul(2))
	for _, quarter := range quarters {
		if at := above.Mul(2).Add(quarter); s.has(at) {
			part := s.at(at)
			n = node{min(n.low, part.low), max(n.high, part.high), max(n.miss, part.miss)}
		}
	}
	return n
}

// missOf returns how far a plot's edges pass from the vertices of its quarters, which are a step apart.
func (g lattice) missOf(corner image.Point, step int) (miss navmesh.Length) {
	for row := range 2*twin.PlotSide + 1 {
		for column := range 2*twin.PlotSide + 1 {
			x, y, dx, dy := corner.X+column*step, corner.Y+row*step, column%2*step, row%2*step
			off := g.at(x, y) - (g.at(x-dx, y-dy)+g.at(x+dx, y+dy))/2
			miss = max(miss, off, -off)
		}
	}
	return miss
}
