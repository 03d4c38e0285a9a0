package gltf

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// affine is three axes and an origin. Its methods are written out, since they run for every vertex
// of every frame, and mgl32's copy their matrices.
type affine [12]float32

func affineOf(m mgl32.Mat4) affine {
	return affine{m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]}
}

func (m *affine) point(p mgl32.Vec3) mgl32.Vec3 {
	x, y, z := p[0], p[1], p[2]
	return mgl32.Vec3{
		m[0]*x + m[3]*y + m[6]*z + m[9],
		m[1]*x + m[4]*y + m[7]*z + m[10],
		m[2]*x + m[5]*y + m[8]*z + m[11],
	}
}

// normalTransform is a multiple of a transform's inverse transpose: its cofactors, which need no
// division and so serve a flattened node too.
type normalTransform struct {
	cofactors [9]float32
	mirrors   bool
}

func (m *affine) forNormals() normalTransform {
	c := [9]float32{
		m[4]*m[8] - m[5]*m[7], m[5]*m[6] - m[3]*m[8], m[3]*m[7] - m[4]*m[6],
		m[7]*m[2] - m[8]*m[1], m[8]*m[0] - m[6]*m[2], m[6]*m[1] - m[7]*m[0],
		m[1]*m[5] - m[2]*m[4], m[2]*m[3] - m[0]*m[5], m[0]*m[4] - m[1]*m[3],
	}
	return normalTransform{c, m[0]*c[0]+m[1]*c[1]+m[2]*c[2] < 0}
}

func (t *normalTransform) normal(n mgl32.Vec3) mgl32.Vec3 {
	c, x, y, z := &t.cofactors, n[0], n[1], n[2]
	if t.mirrors {
		x, y, z = -x, -y, -z
	}
	return unit(c[0]*x+c[3]*y+c[6]*z, c[1]*x+c[4]*y+c[7]*z, c[2]*x+c[5]*y+c[8]*z)
}

// unit points up when there is no direction.
func unit(x, y, z float32) mgl32.Vec3 {
	a, b, c := float64(x), float64(y), float64(z)
	square := a*a + b*b + c*c
	if !(square > 0 && square <= math.MaxFloat64) {
		return mgl32.Vec3{0, 1, 0}
	}
	by := 1 / math.Sqrt(square)
	return mgl32.Vec3{float32(a * by), float32(b * by), float32(c * by)}
}

// bounded puts 0 in place of a coordinate that is beyond the limit, or is no number.
func bounded(p mgl32.Vec3) mgl32.Vec3 {
	for i, x := range p {
		if !(x >= -mostCoordinate && x <= mostCoordinate) {
			p[i] = 0
		}
	}
	return p
}
