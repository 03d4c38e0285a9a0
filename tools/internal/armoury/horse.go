package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// A horse's controls, besides its legs'.
const (
	barrel kit.Control = "barrel" // a place
	lean   kit.Control = "lean"   // the barrel's turn
	neck   kit.Control = "neck"   // a turn from the barrel
	poll   kit.Control = "poll"   // the head's turn from the neck
	tail   kit.Control = "tail"   // a turn from the barrel

	// The places of the fetlocks.
	leftFore, rightFore, leftHind, rightHind kit.Control = "left fore", "right fore", "left hind", "right hind"
	// The turns of pairs of hooves, from the ground.
	foreHooves, hindHooves kit.Control = "fore hooves", "hind hooves"
)

const fetlock = 0.13 // its height

var horseLegs = [4]struct {
	place, hoof kit.Control
	side        int
	fold        kit.Fold
	lands       float64 // when, in a canter
}{
	{leftFore, foreHooves, left, kit.Knee, 0.575},
	{rightFore, foreHooves, right, kit.Knee, 0.375},
	{leftHind, hindHooves, left, kit.Elbow, 0.2},
	{rightHind, hindHooves, right, kit.Elbow, 0},
}

// horse is short in the back, to fit a unit's circle.
type horse struct {
	*kit.Model
	barrel, neck, head, tail *kit.Bone
	legs                     [4]kit.Limb
}

func newHorse(m *kit.Model, coat *kit.Material) *horse {
	h := &horse{Model: m}
	h.barrel = m.Bone("horse barrel", nil, vec{0, 1.1, 0})
	h.neck = m.Bone("horse neck", h.barrel, vec{0, 1.22, 0.38})
	h.head = m.Bone("horse head", h.neck, vec{0, 1.76, 0.76})
	h.tail = m.Bone("horse tail", h.barrel, vec{0, 1.28, -0.74})
	m.Add(kit.Tube(8).Paint(coat).On(h.barrel).Tilt(90).Tip(0, 1.14, -0.81).
		Ring(0, 1.14, -0.72, 0.2, 0.22).Ring(0, 1.12, -0.48, 0.275, 0.29).Ring(0, 1.07, 0, 0.275, 0.3).
		Ring(0, 1.1, 0.36, 0.255, 0.33).Ring(0, 1.1, 0.56, 0.18, 0.23).Tip(0, 1.1, 0.64))
	m.Add(kit.Tube(5).Paint(black).On(h.tail).Tip(0, 1.3, -0.7).
		Tilt(-130).Ring(0, 1.26, -0.85, 0.05, 0.05).
		Tilt(-175).Ring(0, 0.95, -0.91, 0.085, 0.08).Tip(0, 0.5, -0.87))
	h.buildHead(coat)
	for i, leg := range horseLegs {
		x := outward[leg.side] * 0.15
		if leg.fold == kit.Knee {
			h.legs[i] = m.Limb(string(leg.place), h.barrel, leg.fold, vec{x, 1.05, 0.4}, vec{x, 0.5, 0.41}, vec{x, fetlock, 0.4})
		} else {
			h.legs[i] = m.Limb(string(leg.place), h.barrel, leg.fold, vec{x, 1.1, -0.48}, vec{x, 0.54, -0.66}, vec{x, fetlock, -0.6})
		}
		h.legs[i].Give = 0.2
		h.buildLeg(h.legs[i], leg.fold, coat)
	}
	return h
}

func (h *horse) buildHead(coat *kit.Material) {
	h.Add(
		kit.Tube(6).Paint(coat).On(h.barrel).Tilt(55).Ring(0, 1.17, 0.36, 0.2, 0.31).
			On(h.neck).Tilt(42).Ring(0, 1.5, 0.58, 0.125, 0.2).
			Skin(kit.Between(h.neck, h.head, 0.5)).Tilt(55).Ring(0, 1.74, 0.76, 0.09, 0.135),
		kit.Tube(4).Paint(black).On(h.barrel).Tip(0, 1.38, 0.18).
			On(h.neck).Tilt(42).Ring(0, 1.62, 0.43, 0.055, 0.09).
			Tilt(60).Ring(0, 1.85, 0.68, 0.05, 0.08).On(h.head).Tip(0, 1.87, 0.9),
	)
	// The head is built along Y with its forehead at the back, side 3, then nodded forward.
	parts := []*kit.Shape{
		kit.Tube(6).Paint(coat).Tip(0, -0.09, -0.02).Ring(0, -0.02, 0, 0.09, 0.115).Ring(0, 0.13, 0.025, 0.105, 0.145).
			Panels(linen, 3).Ring(0, 0.33, 0.005, 0.07, 0.092).
			Paint(leather).Ring(0, 0.365, 0.005, 0.07, 0.09).
			Paint(coat).Ring(0, 0.46, 0.005, 0.068, 0.085).Paint(black).Tip(0, 0.505, 0.01),
	}
	for _, out := range outward {
		parts = append(parts,
			kit.Tube(3).Paint(coat).Ring(out*0.055, 0, -0.05, 0.036, 0.036).Tip(out*0.08, -0.12, -0.18),
			kit.Tube(4).Paint(black).Round(0, 0.028).Tip(0, 0.018, 0).Turn(vec{-25, 0, -out * 90}).Move(vec{out * 0.078, 0.13, -0.04}),
		)
	}
	for _, part := range parts {
		h.Attach(h.head, part.Turn(vec{132, 0, 0}).Move(vec{0, 0.03, 0.02}))
	}
}

func (h *horse) buildLeg(l kit.Limb, fold kit.Fold, coat *kit.Material) {
	x, foot, joint, top := l.End.At.X(), l.End.At.Z(), l.Lower.At, l.Upper.At
	s := kit.Tube(5).Paint(black).On(l.End).Ring(x, 0, foot+0.025, 0.07, 0.082).Ring(x, 0.07, foot+0.012, 0.058, 0.064).
		Paint(linen).Skin(kit.Between(l.End, l.Lower, 0.7)).Ring(x, 0.2, foot, 0.044, 0.05).
		Paint(coat).Skin(kit.Between(l.Lower, l.Upper, 0.5)).Ring(x, joint.Y(), joint.Z(), 0.052, 0.064).On(l.Upper)
	if fold == kit.Knee {
		s.Ring(x, 0.86, top.Z(), 0.088, 0.115)
	} else {
		s.Ring(x, 0.88, top.Z()-0.03, 0.11, 0.19)
	}
	h.Add(s.Skin(kit.Between(l.Upper, h.barrel, 0.5)).Ring(x*0.9, 1.15, top.Z(), 0.11, 0.17))
}

// saddle adds a saddle on a long cloth in the nation's colour.
func (h *horse) saddle() {
	arch := kit.Loft([][2]float64{{0, 0.2}, {1.04, 1}, {1.03, 0.82}, {1, -0.36}, {0.46, -0.98}, {-0.46, -0.98}, {-1, -0.36}, {-1.03, 0.82}, {-1.04, 1}}...)
	h.Add(
		arch.Paint(nation).Panels(linen, 1, 7).On(h.barrel).Tilt(90).
			Ring(0, 1.13, -0.66, 0.255, 0.265).Ring(0, 1.09, -0.47, 0.3, 0.335).
			Ring(0, 1.06, 0, 0.295, 0.33).Ring(0, 1.11, 0.3, 0.275, 0.325),
		kit.Tube(4).Paint(leather).On(h.barrel).Tilt(90).
			Ring(0, 1.46, -0.27, 0.19, 0.12).Ring(0, 1.38, -0.05, 0.24, 0.06).Ring(0, 1.46, 0.19, 0.11, 0.11),
	)
}

func (h *horse) pose(p kit.Pose, s stance) {
	body := kit.Placed(s[barrel], s[lean])
	p.Set(h.barrel, body)
	p.Bend(h.neck, s[neck])
	p.Bend(h.head, s[poll])
	p.Bend(h.tail, s[tail])
	for i, leg := range horseLegs {
		p.Reach(h.legs[i], kit.Placed(s[leg.place], s[leg.hoof]), body.Turn.Rotate(vec{0, 0, float64(leg.fold)}))
	}
}

var halted = stance{
	barrel:   {0, 1.1, 0},
	leftFore: {0.15, fetlock, 0.44}, rightFore: {-0.15, fetlock, 0.36},
	leftHind: {0.16, fetlock, -0.64}, rightHind: {-0.16, fetlock, -0.54},
}

// fidget is a loop that starts halted.
func fidget(t float64) stance {
	nod, swish := (1-kit.Wave(t))/2, kit.Wave(t-0.25)
	return halted.Plus(stance{
		barrel: {0, -0.004 * nod, 0.012 * swish}, neck: {6 * nod, 3 * swish, 0}, poll: {-4 * nod, 3 * swish, 0}, tail: {6 * nod, 0, 14 * swish},
	})
}

var canterGait = kit.Gait{Stride: 3.6, Planted: 0.225, Lift: 0.26}

// canter rocks from the hind legs to the fore, and then has all four off the ground.
func canter(t float64) stance {
	rock := kit.Wave(t - 0.62)
	s := halted.Plus(stance{
		barrel: {0, -0.035 + 0.045*kit.Wave(t-0.9), 0}, lean: {5 * rock, 0, 0},
		neck: {12 + 6*kit.Wave(t-0.68), 0, 0}, poll: {-12, 0, 0}, tail: {42 + 12*kit.Wave(t-0.8), 0, 0},
	})
	for _, leg := range horseLegs {
		offset, _ := canterGait.Foot(t - leg.lands)
		middle := vec{outward[leg.side] * 0.14, fetlock, 0.38}
		if leg.fold == kit.Elbow {
			middle[2] = -0.52
		}
		s[leg.place] = middle.Add(offset)
	}
	return s
}

// collapse rears, buckles at the knees and rolls onto its right side.
var collapse = []kit.Key{
	{At: 0.2, Is: halted.With(stance{
		barrel: {0, 1.16, -0.06}, lean: {-16, 0, 0}, neck: {-14, 0, 0}, poll: {-22, 0, 0}, tail: {30, 0, 0},
		leftFore: {0.15, 0.6, 0.62}, rightFore: {-0.15, 0.45, 0.52}, foreHooves: {40, 0, 0},
	})},
	{At: 0.45, Is: halted.With(stance{
		barrel: {-0.05, 0.86, 0}, lean: {10, 0, 16}, neck: {12, 0, 0}, poll: {0, 0, 0},
		leftFore: {0.2, 0.16, 0.3}, rightFore: {-0.1, 0.15, 0.25}, foreHooves: {30, 0, 10}, hindHooves: {},
	})},
	{At: 0.74, Is: stance{
		barrel: {-0.2, 0.34, 0}, lean: {0, 0, 86}, neck: {15, 0, -10},
		leftFore: {0.65, 0.6, 0.5}, rightFore: {0.55, 0.2, 0.35}, leftHind: {0.7, 0.55, -0.62}, rightHind: {0.6, 0.18, -0.5},
	}},
	{At: 0.97, Is: stance{
		barrel: {-0.2, 0.315, 0}, lean: {0, 0, 90}, neck: {26, -8, 14}, poll: {-22, 0, 0}, tail: {25, 0, -20},
		leftFore: {0.6, 0.1, 0.72}, rightFore: {0.55, 0.08, 0.25}, leftHind: {0.66, 0.1, -0.85}, rightHind: {0.68, 0.08, -0.42},
		foreHooves: {0, 10, 90}, hindHooves: {0, 10, 90},
	}},
}
