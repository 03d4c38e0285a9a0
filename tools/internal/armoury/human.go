package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

const (
	left = iota
	right
)

// outward is the sign of x on each side.
var outward = [2]float64{left: 1, right: -1}

// A human's controls. Places and turns are in the axes of the ground that it stands on.
const (
	hips   kit.Control = "hips"   // a place
	pelvis kit.Control = "pelvis" // a turn
	chest  kit.Control = "chest"  // a turn from the pelvis
	head   kit.Control = "head"   // a turn from the chest
	cape   kit.Control = "cape"   // likewise

	leftFoot, rightFoot   kit.Control = "left foot", "right foot"   // the ankle's place
	leftSole, rightSole   kit.Control = "left sole", "right sole"   // a turn
	leftKnee, rightKnee   kit.Control = "left knee", "right knee"   // the way it points
	leftHand, rightHand   kit.Control = "left hand", "right hand"   // a place, measured from the hips
	leftGrip, rightGrip   kit.Control = "left grip", "right grip"   // the turn of what it holds
	leftElbow, rightElbow kit.Control = "left elbow", "right elbow" // the way it points
)

var sides = [2]struct {
	name                                string
	foot, sole, knee, hand, grip, elbow kit.Control
}{
	left:  {"left", leftFoot, leftSole, leftKnee, leftHand, leftGrip, leftElbow},
	right: {"right", rightFoot, rightSole, rightKnee, rightHand, rightGrip, rightElbow},
}

// A foot's height at the ankle, and where its sole ends.
const ankle, toe, heel = 0.09, 0.171, -0.071

// human is a body 1.78 m tall. It is built upright, with its arms hanging.
type human struct {
	*kit.Model
	bulk                      float64 // scales its girth
	pelvis, chest, head, cape *kit.Bone
	arms, legs                [2]kit.Limb
}

func newHuman(m *kit.Model, bulk float64) *human {
	h := &human{Model: m, bulk: bulk}
	h.pelvis = m.Bone("pelvis", nil, vec{0, 0.95, 0})
	h.chest = m.Bone("chest", h.pelvis, vec{0, 1.08, 0})
	h.head = m.Bone("head", h.chest, vec{0, 1.52, 0})
	h.cape = m.Bone("cape", h.chest, vec{0, 1.44, -0.12})
	for i, side := range sides {
		x := outward[i] * 0.215 * bulk
		h.arms[i] = m.Limb(side.name+" arm", h.chest, kit.Elbow, vec{x, 1.41, 0}, vec{x, 1.12, 0}, vec{x, 0.81, 0})
		x = outward[i] * 0.092 * bulk
		h.legs[i] = m.Limb(side.name+" leg", h.pelvis, kit.Knee, vec{x, 0.93, 0}, vec{x, 0.51, 0}, vec{x, ankle, 0})
		h.legs[i].Give = 0.08
	}
	return h
}

// stand poses it on the ground.
func (h *human) stand(p kit.Pose, s stance) { h.pose(p, kit.Placed(vec{}, vec{}), s) }

// pose poses it as if the ground were at that place.
func (h *human) pose(p kit.Pose, ground kit.Place, s stance) {
	p.Set(h.pelvis, ground.Then(kit.Placed(s[hips], s[pelvis])))
	p.Bend(h.chest, s[chest])
	p.Bend(h.head, s[head])
	p.Bend(h.cape, s[cape])
	for i, side := range sides {
		p.Reach(h.legs[i], ground.Then(kit.Placed(s[side.foot], s[side.sole])), ground.Turn.Rotate(s[side.knee]))
		p.Reach(h.arms[i], ground.Then(kit.Placed(s[hips].Add(s[side.hand]), s[side.grip])), ground.Turn.Rotate(s[side.elbow]))
	}
}

// outfit is what a human wears from the neck down.
type outfit struct {
	hem                     float64 // the height at which the tunic ends
	cuff                    float64 // and that at which the boots do
	trim                    *kit.Material
	sleeve, forearm, glove  *kit.Material
	trousers, boots, collar *kit.Material
}

func (h *human) dress(o outfit) {
	h.tunic(o)
	for side := range sides {
		h.arm(side, o)
		h.leg(side, o)
	}
}

func (h *human) tunic(o outfit) {
	b, flare := h.bulk, (1-o.hem)*0.17
	// The skirt goes with the thigh that is under it.
	skirt := func(share float64) kit.Skin {
		return func(at vec) (*kit.Bone, *kit.Bone, float64) {
			if at.X() > 0 {
				return h.pelvis, h.legs[left].Upper, share
			}
			return h.pelvis, h.legs[right].Upper, share
		}
	}
	h.Add(kit.Tube(10).Paint(nationDark).On(h.pelvis).Tip(0, 0.93, 0).
		Skin(skirt(0.88)).Ring(0, o.hem, 0, 0.18*b+flare, 0.13*b+flare/2).Crease().
		Paint(o.trim).Ring(0, o.hem+0.045, 0, 0.178*b+flare*0.9, 0.13*b+flare*0.45).
		Paint(nation).On(h.pelvis).Ring(0, 1.0, 0, 0.172*b, 0.13*b).
		Paint(leather).Skin(kit.Between(h.pelvis, h.chest, 0.3)).Ring(0, 1.065, 0, 0.162*b, 0.124*b).
		Paint(nation).On(h.chest).Ring(0, 1.3, 0.01, 0.205*b, 0.148*b).
		Ring(0, 1.455, -0.005, 0.225*b, 0.118*b).
		Ring(0, 1.515, -0.005, 0.085, 0.075).
		Paint(o.collar).Skin(kit.Between(h.chest, h.head, 0.6)).Tip(0, 1.66, 0))
	h.Add(kit.Box().Paint(brass).On(h.pelvis).Tilt(90).
		Ring(0, 1.03, 0.115*b, 0.036, 0.036).Tip(0, 1.03, 0.125*b+0.025))
}

func (h *human) arm(side int, o outfit) {
	l, b, out := h.arms[side], h.bulk, outward[side]
	x := l.Upper.At.X()
	h.Add(kit.Tube(6).Paint(nation).On(h.chest).Tip(x-out*0.1, 1.49, 0).
		Skin(kit.Between(l.Upper, h.chest, 0.6)).Ring(x-out*0.015, 1.462, 0, 0.052*b, 0.07*b).
		On(l.Upper).Ring(x, 1.39, 0, 0.074*b, 0.088*b).
		Ring(x, 1.22, 0, 0.066*b, 0.072*b).
		Paint(o.sleeve).Skin(kit.Between(l.Upper, l.Lower, 0.5)).Ring(x, 1.12, 0, 0.054*b, 0.064*b).
		On(l.Lower).Ring(x, 1.03, 0, 0.054*b, 0.058*b).
		Paint(o.forearm).Ring(x, 0.84, 0, 0.034*b, 0.038*b))
	h.Attach(l.End, kit.Tube(6).Paint(o.glove).Tip(0, -0.058, 0).
		Ring(0, -0.036, 0, 0.046, 0.056).Ring(0, 0.038, 0, 0.05, 0.062).Tip(0, 0.06, 0))
}

func (h *human) leg(side int, o outfit) {
	l, b := h.legs[side], h.bulk
	x := l.Upper.At.X()
	calf := 0.05 + 0.065*o.cuff
	// The top of the thigh has the tunic's colour, as it may show through in a long step.
	h.Add(kit.Tube(6).Paint(o.boots).On(l.End).Ring(x, 0, 0.05, 0.062, 0.14).
		Ring(x, 0.05, 0.045, 0.064, 0.13).
		Skin(kit.Between(l.End, l.Lower, 0.5)).Ring(x, 0.125, 0, 0.05*b, 0.062*b).
		On(l.Lower).Ring(x, o.cuff, -0.005, calf*b, 1.16*calf*b).
		Paint(o.trousers).Ring(x, o.cuff+0.005, -0.005, 0.86*calf*b, calf*b).
		Skin(kit.Between(l.Lower, l.Upper, 0.5)).Ring(x, 0.51, 0.005, 0.068*b, 0.082*b).
		On(l.Upper).Ring(x, max(o.hem+0.03, 0.62), 0, 0.082*b, 0.095*b).
		Paint(nation).Ring(x*0.85, 0.96, 0, 0.075*b, 0.09*b))
}

// The slants of eyebrows.
const scowl, calm = 10, -4

// face adds a head, with that around its back and sides. top draws it on from the brow, as hair or a
// hat: in one piece they last into the coarsest level of detail, which drops small parts.
func (h *human) face(around *kit.Material, brows float64, top func(*kit.Shape) *kit.Shape) {
	h.Attach(h.head,
		top(kit.Tube(8).Paint(skin).Ring(0, 0.005, 0.04, 0.048, 0.055).
			Panels(around, 3, 4, 5).Ring(0, 0.06, 0.012, 0.09, 0.102).
			Panels(around, 2, 3, 4, 5, 6).Ring(0, 0.13, 0.005, 0.102, 0.114).
			Ring(0, 0.175, 0.005, 0.1, 0.114).Crease()),
		kit.Tube(3).Paint(skin).Ring(0, 0, 0, 0.024, 0.03).Tip(0, 0.07, 0.005).Turn(vec{0, 180, 0}).Move(vec{0, 0.085, 0.11}),
		kit.Tube(4).Paint(leather).Tilt(90).Ring(0, 0.058, 0.098, 0.042, 0.007).Tip(0, 0.058, 0.115),
	)
	for _, out := range outward {
		h.Attach(h.head, kit.Tube(4).Paint(black).Tilt(90).Ring(0, 0, 0, 0.016, 0.016).Tip(0, 0, 0.012).
			Turn(vec{0, out * 15, 0}).Move(vec{out * 0.041, 0.13, 0.106}))
		h.Attach(h.head, kit.Tube(4).Paint(hair).Tilt(90).Ring(0, 0, 0, 0.036, 0.009).Tip(0, 0, 0.016).
			Turn(vec{0, out * 20, out * brows}).Move(vec{out * 0.044, 0.155, 0.105}))
	}
}
