package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// A quadruped's controls.
const (
	barrel kit.Control = "barrel" // a place
	lean   kit.Control = "lean"   // the barrel's turn
	neck   kit.Control = "neck"   // a turn from the barrel
	poll   kit.Control = "poll"   // the head's turn from the neck
	tail   kit.Control = "tail"   // a turn from the barrel
	ears   kit.Control = "ears"   // a turn from the head

	// The places of the ankles.
	leftFore, rightFore, leftHind, rightHind kit.Control = "left fore", "right fore", "left hind", "right hind"
)

var fourLegs = [4]struct {
	place kit.Control
	side  int
	fold  kit.Fold
}{
	{leftFore, left, kit.Knee},
	{rightFore, right, kit.Knee},
	{leftHind, left, kit.Elbow},
	{rightHind, right, kit.Elbow},
}

// anatomy is where a quadruped's joints are as it is built.
type anatomy struct {
	name                     string
	barrel, neck, head, tail vec
	fore, hind               [3]vec  // of the left legs, from the top down
	give                     float64 // of the shoulders and hips
	curl                     float64 // the lift at which a foot hangs free; more for long toes, or they would dig in
}

// quadruped is the skeleton of all that goes on four legs.
type quadruped struct {
	*kit.Model
	barrel, neck, head, tail *kit.Bone
	ears                     *kit.Bone // nil unless they move
	legs                     [4]kit.Limb
	curl                     float64
}

func newQuadruped(m *kit.Model, a anatomy) *quadruped {
	q := &quadruped{Model: m, curl: a.curl}
	q.barrel = m.Bone(a.name+" barrel", nil, a.barrel)
	q.neck = m.Bone(a.name+" neck", q.barrel, a.neck)
	q.head = m.Bone(a.name+" head", q.neck, a.head)
	q.tail = m.Bone(a.name+" tail", q.barrel, a.tail)
	for i, leg := range fourLegs {
		joints := a.fore
		if leg.fold == kit.Elbow {
			joints = a.hind
		}
		for j := range joints {
			joints[j][0] *= outward[leg.side]
		}
		q.legs[i] = m.Limb(string(leg.place), q.barrel, leg.fold, joints[0], joints[1], joints[2])
		q.legs[i].Give = a.give
	}
	return q
}

// shank is the shape of a leg. Its sizes are radii.
type shank struct {
	foot, lower, upper        *kit.Material
	toes                      float64 // how far the sole reaches beyond a circle
	sole, ankle, joint, thigh float64
}

func (q *quadruped) buildLegs(fore, hind shank) {
	for i, l := range q.legs {
		s := fore
		if fourLegs[i].fold == kit.Elbow {
			s = hind
		}
		top, joint, end := l.Upper.At, l.Lower.At, l.End.At
		x, thigh := end.X(), kit.Mix(joint, top, 0.6)
		q.Add(kit.Tube(6).Paint(s.foot).On(l.End).Ring(x, 0, end.Z()+s.toes, s.sole, s.sole+s.toes).
			Ring(x, 0.6*end.Y(), end.Z()+0.8*s.toes, 0.95*s.sole, 0.95*s.sole+0.8*s.toes).
			Paint(s.lower).Skin(kit.Between(l.End, l.Lower, 0.6)).Ring(x, 1.4*end.Y(), end.Z(), s.ankle, s.ankle).
			Skin(kit.Between(l.Lower, l.Upper, 0.5)).Ring(x, joint.Y(), joint.Z(), s.joint, 1.15*s.joint).
			Paint(s.upper).On(l.Upper).Ring(x, thigh.Y(), thigh.Z(), 0.72*s.thigh, 1.1*s.thigh).
			Skin(kit.Between(l.Upper, q.barrel, 0.6)).Ring(0.85*x, top.Y()+0.2*s.thigh, top.Z(), 0.7*s.thigh, s.thigh).
			On(q.barrel).Tip(0.5*x, top.Y()+s.thigh, top.Z()))
	}
}

func (q *quadruped) pose(p kit.Pose, s stance) {
	body := kit.Placed(s[barrel], s[lean])
	p.Set(q.barrel, body)
	p.Bend(q.neck, s[neck])
	p.Bend(q.head, s[poll])
	p.Bend(q.tail, s[tail])
	if q.ears != nil {
		p.Bend(q.ears, s[ears])
	}
	for i, leg := range fourLegs {
		l, flat := q.legs[i], kit.Placed(s[leg.place], vec{})
		p.Reach(l, flat, body.Turn.Rotate(vec{0, 0, float64(leg.fold)}))
		// A foot is flat on the ground, and curls back from its leg as it leaves it or the body rolls over.
		p.Bend(l.End, vec{35, 0, 0})
		flat.At = p.Of(l.End).At
		free := max(kit.Ease(l.End.At.Y(), l.End.At.Y()+q.curl, flat.At.Y()), kit.Ease(10, 60, s[lean].Z()))
		p.Set(l.End, flat.Towards(p.Of(l.End), free))
	}
}
