package ground

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	mostPlots = 2048
	// A plot is quartered while it misses the ground by more pixels than the first, and its squares span more than the second.
	finestMiss, finestSquare = 1.0, 4.0
	// offMap is farther than any ground is drawn, in metres.
	offMap = 1e12
)

// survey chooses the plots of a frame: as few as show the ground within a pixel, so that a plain takes next to none.
type survey struct {
	tree    []storey
	spacing navmesh.Length

	lens       lens.Lens
	eye        mgl64.Vec3    // in metres from the map's corner
	sides      [4]mgl64.Vec3 // of the picture, as normals that face inward
	coarseness float64
	chosen     []choice
	worst      float64 // the most pixels by which one of them misses
}

type choice struct {
	plot     twin.Plot
	distance float64
}

// choose lists the nearest plots first, as they hide the others. Too many are all made coarser.
func (s *survey) choose(l lens.Lens) {
	s.lens, s.eye = l, lens.Metres(l.Target).Vec3(l.Level.Metres()).Add(l.Eye)
	wide, tall := l.Forward.Mul(float64(l.Size.X)/2/l.Focal), l.Forward.Mul(float64(l.Size.Y)/2/l.Focal)
	s.sides = [...]mgl64.Vec3{wide.Add(l.Right), wide.Sub(l.Right), tall.Add(l.Up), tall.Sub(l.Up)}
	for s.coarseness = 1; ; s.coarseness *= math.Sqrt2 {
		s.chosen, s.worst = s.chosen[:0], 0
		if s.visit(len(s.tree)-1, image.Point{}); len(s.chosen) <= mostPlots {
			break
		}
	}
	slices.SortFunc(s.chosen, func(a, b choice) int { return cmp.Compare(a.distance, b.distance) })
}

func (s *survey) visit(depth int, at image.Point) {
	if !s.tree[depth].has(at) || len(s.chosen) > mostPlots {
		return
	}
	low, high := s.boundsOf(depth, at)
	if !s.inSight(low, high) {
		return
	}
	var gap mgl64.Vec3
	for axis := range gap {
		gap[axis] = max(low[axis], -high[axis], 0)
	}
	square, distance := s.spacing<<depth, max(gap.Len(), s.lens.Clearance/2, 0.01)
	pixels := s.lens.Focal / distance
	miss := s.tree[depth].at(at).miss.Metres() * pixels
	if miss > finestMiss*s.coarseness && square.Metres()*pixels > finestSquare*s.coarseness {
		for _, quarter := range quarters {
			s.visit(depth-1, at.Mul(2).Add(quarter)) // no plot of the lowest storey misses
		}
		return
	}
	corner := at.Mul(twin.PlotSide * int(square))
	s.chosen = append(s.chosen, choice{twin.Plot{Corner: [2]int32{int32(corner.X), int32(corner.Y)}, Square: int32(square)}, distance})
	s.worst = max(s.worst, miss)
}

// boundsOf returns a plot's box, from the eye. One on the map's edge has the ground beyond it too.
func (s *survey) boundsOf(depth int, at image.Point) (low, high mgl64.Vec3) {
	storey, side := s.tree[depth], twin.PlotSide*(s.spacing<<depth).Metres()
	n := storey.at(at)
	along := func(place, places int) (from, to float64) {
		if from, to = float64(place)*side, float64(place+1)*side; place == 0 {
			from = -offMap
		}
		if place == places-1 {
			to = offMap
		}
		return from, to
	}
	low[0], high[0] = along(at.X, storey.size.X)
	low[1], high[1] = along(at.Y, storey.size.Y)
	low[2], high[2] = n.low.Metres(), n.high.Metres()
	return low.Sub(s.eye), high.Sub(s.eye)
}

func (s *survey) inSight(low, high mgl64.Vec3) bool {
	for _, side := range s.sides {
		farthest := 0.0
		for axis, part := range side {
			farthest += max(part*low[axis], part*high[axis])
		}
		if farthest < 0 {
			return false
		}
	}
	return true
}
