package bake

// quadric is a weighted sum of squared distances from a place p: p·Ap + 2b·p + c, with A symmetric.
type quadric struct {
	xx, xy, xz, yy, yz, zz float64
	b                      vec
	c                      float64
}

// addPlane adds the distance from a plane with a unit normal.
func (q *quadric) addPlane(n, through vec, weight float64) {
	w, d := n.times(weight), -n.dot(through)
	q.add(&quadric{w.x * n.x, w.x * n.y, w.x * n.z, w.y * n.y, w.y * n.z, w.z * n.z, w.times(d), weight * d * d})
}

func (q *quadric) addPoint(at vec, weight float64) {
	q.add(&quadric{xx: weight, yy: weight, zz: weight, b: at.times(-weight), c: weight * at.dot(at)})
}

func (q *quadric) add(r *quadric) {
	q.xx += r.xx
	q.xy += r.xy
	q.xz += r.xz
	q.yy += r.yy
	q.yz += r.yz
	q.zz += r.zz
	q.b = q.b.plus(r.b)
	q.c += r.c
}

func (q *quadric) stretch(p vec) vec {
	return vec{q.xx*p.x + q.xy*p.y + q.xz*p.z, q.xy*p.x + q.yy*p.y + q.yz*p.z, q.xz*p.x + q.yz*p.y + q.zz*p.z}
}

func (q *quadric) at(p vec) float64 { return p.dot(q.stretch(p)) + 2*q.b.dot(p) + q.c }

// addAround adds r, as a function of the offset from an origin along axes.
func (q *quadric) addAround(r *quadric, origin vec, axes *basis) {
	x, y, z := r.stretch(axes.x), r.stretch(axes.y), r.stretch(axes.z)
	slope := r.stretch(origin).plus(r.b)
	q.xx += axes.x.dot(x)
	q.xy += axes.x.dot(y)
	q.xz += axes.x.dot(z)
	q.yy += axes.y.dot(y)
	q.yz += axes.y.dot(z)
	q.zz += axes.z.dot(z)
	q.b = q.b.plus(axes.in(slope))
	q.c += origin.dot(slope.plus(r.b)) + r.c
}

// least is where the quadric is smallest, if one place is.
func (q *quadric) least() (vec, bool) {
	x, y, z := vec{q.xx, q.xy, q.xz}, vec{q.xy, q.yy, q.yz}, vec{q.xz, q.yz, q.zz}
	adjugate := basis{y.cross(z), z.cross(x), x.cross(y)}
	determinant, trace := x.dot(adjugate.x), q.xx+q.yy+q.zz
	if !(determinant > 1e-12*trace*trace*trace) {
		return vec{}, false
	}
	return adjugate.in(q.b).times(-1 / determinant), true
}
