package deployment

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// vector is metres in a plan, and pixels on a chart.
type vector = mgl64.Vec2

func pixelOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

// heading returns the direction of v, or east if it has none.
func heading(v vector) vector {
	if v.Len() < 1e-9 {
		return vector{1, 0}
	}
	return v.Normalize()
}

const sides = 32

var normals = func() (all [sides]vector) {
	for i := range all {
		all[i][1], all[i][0] = math.Sincos(2 * math.Pi * float64(i) / sides)
	}
	return all
}()

// footprint is a convex outline round some units: how far they reach from their centre along each
// of the normals. The zero footprint is a point.
type footprint [sides]float64

func footprintOf(places []navmesh.Point, radius float64) (centre vector, f footprint) {
	for _, p := range places {
		centre = centre.Add(metric.Metres(p).Mul(1 / float64(len(places))))
	}
	for _, p := range places {
		offset := metric.Metres(p).Sub(centre)
		for i, normal := range normals {
			f[i] = max(f[i], offset.Dot(normal)+radius)
		}
	}
	return centre, f
}

// corners returns the outline round a centre, a margin further out.
func (f footprint) corners(centre vector, margin float64) []vector {
	corners := make([]vector, sides)
	for i, a := range normals {
		b, reachA, reachB := normals[(i+1)%sides], f[i]+margin, f[(i+1)%sides]+margin
		corner := vector{reachA*b.Y() - reachB*a.Y(), reachB*a.X() - reachA*b.X()}
		corners[i] = centre.Add(corner.Mul(1 / (a.X()*b.Y() - a.Y()*b.X())))
	}
	return corners
}

// edge returns how far it is from the centre to the outline, in a direction.
func (f footprint) edge(direction vector) float64 {
	nearest := math.Inf(1)
	for i, normal := range normals {
		if along := direction.Dot(normal); along > 0 {
			nearest = min(nearest, f[i]/along)
		}
	}
	return nearest
}
