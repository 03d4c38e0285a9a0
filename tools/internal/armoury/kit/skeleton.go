package kit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Bone is a joint. As the model is built, no bone is turned.
type Bone struct {
	At Vec // in the model, as it is built

	name   string
	parent *Bone
	index  int
}

// Bone adds a joint. The parent may be nil.
func (m *Model) Bone(name string, parent *Bone, at Vec) *Bone {
	b := &Bone{At: at, name: name, parent: parent, index: len(m.bones)}
	m.bones = append(m.bones, b)
	return b
}

func (b *Bone) hangsFrom(top *Bone) bool {
	return b != nil && (b == top || b.parent.hangsFrom(top))
}

// Skin says which bones move a point.
type Skin func(at Vec) (first, second *Bone, shareOfSecond float64)

// Between is the skin over a joint: it follows b by that share, and a by the rest.
func Between(a, b *Bone, share float64) Skin {
	return func(Vec) (*Bone, *Bone, float64) { return a, b, share }
}

type weights struct {
	first, second *Bone
	share         float64
}

func (w weights) carry(p Pose, at Vec) Vec {
	return Mix(p.Carry(w.first, at), p.Carry(w.second, at), w.share)
}

// Mix goes that share of the way from a to b.
func Mix(a, b Vec, share float64) Vec {
	return a.Add(b.Sub(a).Mul(share))
}

// Turn is a rotation by angles about X, Y and Z. Something upright first rolls to its right by Z,
// then pitches forward by X, then swings to its left by Y.
func Turn(angles Vec) mgl64.Quat {
	about := func(axis int) mgl64.Quat {
		var v Vec
		v[axis] = 1
		return mgl64.QuatRotate(mgl64.DegToRad(angles[axis]), v)
	}
	return about(1).Mul(about(0)).Mul(about(2))
}

// Place is a position, a rotation and a size.
type Place struct {
	At     Vec
	Turn   mgl64.Quat
	Shrunk float64 // the share of its size that is lost
}

// Placed is the place at a point, turned by angles.
func Placed(at, angles Vec) Place {
	return Place{At: at, Turn: Turn(angles)}
}

// Along is the place at one point whose Y axis points at another.
func Along(from, to Vec) Place {
	way := to.Sub(from)
	pitch, swing := math.Atan2(math.Hypot(way.X(), way.Z()), way.Y()), math.Atan2(way.X(), way.Z())
	return Placed(from, Vec{mgl64.RadToDeg(pitch), mgl64.RadToDeg(swing), 0})
}

// About is the place that turns things by angles about a pivot.
func About(pivot, angles Vec) Place {
	return Placed(pivot, angles).Then(Placed(pivot.Mul(-1), Vec{}))
}

// Sized is the place at a share of its size. It stops short of nothing, where faces would have no normals.
func (p Place) Sized(share float64) Place {
	const least = 0.01
	p.Shrunk = 1 - (1-p.Shrunk)*max(share, least)
	return p
}

// Point takes a point from the place's own axes to those that the place is given in.
func (p Place) Point(at Vec) Vec {
	return p.At.Add(p.Turn.Rotate(at.Mul(1 - p.Shrunk)))
}

// Then does the same for a place.
func (p Place) Then(inner Place) Place {
	return Place{p.Point(inner.At), p.Turn.Mul(inner.Turn), 1 - (1-p.Shrunk)*(1-inner.Shrunk)}
}

// Towards goes that share of the way to another place.
func (p Place) Towards(other Place, share float64) Place {
	turn := mgl64.QuatNlerp(p.Turn, nearest(other.Turn, p.Turn), share)
	return Place{Mix(p.At, other.At, share), turn, p.Shrunk + (other.Shrunk-p.Shrunk)*share}
}

// nearest picks, of the two quaternions for q's rotation, the one that blends with other the short way.
func nearest(q, other mgl64.Quat) mgl64.Quat {
	if q.Dot(other) < 0 {
		return q.Scale(-1)
	}
	return q
}

// Pose is the place of every bone in the model's axes. Parents must be placed before their children.
type Pose []Place

// Of is a bone's place.
func (p Pose) Of(b *Bone) Place { return p[b.index] }

// Set places a bone.
func (p Pose) Set(b *Bone, place Place) { p[b.index] = place }

// Carry is where a bone has taken a point of the model as it was built.
func (p Pose) Carry(b *Bone, at Vec) Vec {
	return p.Of(b).Point(at.Sub(b.At))
}

// Bend leaves a bone on its parent, turned from it by angles.
func (p Pose) Bend(b *Bone, angles Vec) {
	p.Set(b, p.Of(b.parent).Then(Placed(b.At.Sub(b.parent.At), angles)))
}

// Fold is the way that a limb's middle joint points as the model is built.
type Fold float64

// The folds.
const (
	Knee  Fold = 1 // forward
	Elbow Fold = -1
)

// Limb is two bones, hinged about X, and a hand or a foot.
type Limb struct {
	Upper, Lower, End *Bone
	// Give is how far the limb's root may leave its place for a goal that is out of reach, as a shoulder does.
	Give float64

	fold Fold
}

// Limb adds a limb whose three joints have the same x.
func (m *Model) Limb(name string, parent *Bone, fold Fold, root, middle, end Vec) Limb {
	l := Limb{fold: fold, Upper: m.Bone(name+" upper", parent, root)}
	l.Lower = m.Bone(name+" lower", l.Upper, middle)
	l.End = m.Bone(name+" end", l.Lower, end)
	return l
}

// Reach puts a limb's end at a goal, or as near as it goes, with its middle joint pointing along pole.
func (p Pose) Reach(l Limb, goal Place, pole Vec) {
	upper, lower := l.Lower.At.Sub(l.Upper.At), l.End.At.Sub(l.Lower.At)
	a, b := upper.Len(), lower.Len()
	root := p.Carry(l.Upper.parent, l.Upper.At)
	along, distance := goal.At.Sub(root).Normalize(), goal.At.Sub(root).Len()

	// A limb is never quite straight or quite shut, where its joint would snap.
	span := mgl64.Clamp(distance, math.Abs(a-b)+0.05*(a+b), 0.998*(a+b))
	root = root.Add(along.Mul(mgl64.Clamp(distance-span, 0, l.Give)))
	across := pole.Cross(along).Normalize()
	foot := (a*a - b*b + span*span) / (2 * span)
	middle := root.Add(along.Mul(foot)).Add(along.Cross(across).Mul(math.Sqrt(a*a - foot*foot)))
	end := root.Add(along.Mul(span))

	hinge := across.Mul(float64(l.fold))
	p.Set(l.Upper, Place{At: root, Turn: swing(upper, middle.Sub(root), hinge)})
	p.Set(l.Lower, Place{At: middle, Turn: swing(lower, end.Sub(middle), hinge)})
	p.Set(l.End, Place{At: end, Turn: goal.Turn})
}

// swing is the rotation that takes the direction from to the direction to, and the X axis to hinge.
func swing(from, to, hinge Vec) mgl64.Quat {
	axes := func(x, y Vec) mgl64.Mat3 { return mgl64.Mat3FromCols(x, y, x.Cross(y)) }
	return mgl64.Mat4ToQuat(axes(hinge, to.Normalize()).Mul3(axes(Vec{1, 0, 0}, from.Normalize()).Transpose()).Mat4())
}
