package gltf

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// affine is three axes and an origin. Its methods are written out, since they run for every vertex
// of every frame, and Go keeps no array in registers.
type affine [12]float32

func affineOf(m mgl32.Mat4) affine {
	return affine{m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]}
}

func (m *affine) point(p *mgl32.Vec3) (x, y, z float32) {
	return m[0]*p[0] + m[3]*p[1] + m[6]*p[2] + m[9],
		m[1]*p[0] + m[4]*p[1] + m[7]*p[2] + m[10],
		m[2]*p[0] + m[5]*p[1] + m[8]*p[2] + m[11]
}

// normalTransform is a multiple of a transform's inverse transpose: its cofactors, which need no
// division and so serve a flattened node too.
type normalTransform struct {
	cofactors [9]float32
	mirrors   bool
}

func (t *normalTransform) follow(m *affine) {
	c := &t.cofactors
	c[0], c[1], c[2] = m[4]*m[8]-m[5]*m[7], m[5]*m[6]-m[3]*m[8], m[3]*m[7]-m[4]*m[6]
	c[3], c[4], c[5] = m[7]*m[2]-m[8]*m[1], m[8]*m[0]-m[6]*m[2], m[6]*m[1]-m[7]*m[0]
	c[6], c[7], c[8] = m[1]*m[5]-m[2]*m[4], m[2]*m[3]-m[0]*m[5], m[0]*m[4]-m[1]*m[3]
	t.mirrors = m[0]*c[0]+m[1]*c[1]+m[2]*c[2] < 0
}

func (t *normalTransform) normal(n *mgl32.Vec3) (x, y, z float32) {
	c, x, y, z := &t.cofactors, n[0], n[1], n[2]
	if t.mirrors {
		x, y, z = -x, -y, -z
	}
	return unit(c[0]*x+c[3]*y+c[6]*z, c[1]*x+c[4]*y+c[7]*z, c[2]*x+c[5]*y+c[8]*z)
}

// unit points up when there is no direction.
func unit(x, y, z float32) (float32, float32, float32) {
	a, b, c := float64(x), float64(y), float64(z)
	square := a*a + b*b + c*c
	if !(square > 0 && square <= math.MaxFloat64) {
		return 0, 1, 0
	}
	by := 1 / math.Sqrt(square)
	return float32(a * by), float32(b * by), float32(c * by)
}

// inBounds is false for what is no number, too.
func inBounds(x, y, z float32) bool {
	const most = mostCoordinate
	return x >= -most && x <= most && y >= -most && y <= most && z >= -most && z <= most
}
