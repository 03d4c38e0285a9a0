package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

const fetlock = 0.13 // its height

// horse is short in the back, to fit a unit's circle.
type horse struct{ *quadruped }

func newHorse(m *kit.Model, coat, noseband *kit.Material) *horse {
	h := &horse{newQuadruped(m, anatomy{
		name: "horse", barrel: vec{0, 1.1, 0}, neck: vec{0, 1.22, 0.38}, head: vec{0, 1.76, 0.76}, tail: vec{0, 1.28, -0.74},
		fore: [3]vec{{0.15, 1.05, 0.4}, {0.15, 0.5, 0.41}, {0.15, fetlock, 0.4}},
		hind: [3]vec{{0.15, 1.1, -0.48}, {0.15, 0.54, -0.66}, {0.15, fetlock, -0.6}},
		give: 0.2, curl: 0.2,
	})}
	m.Add(kit.Tube(8).Paint(coat).On(h.barrel).Tilt(90).Tip(0, 1.14, -0.81).
		Ring(0, 1.14, -0.72, 0.2, 0.22).Ring(0, 1.12, -0.48, 0.275, 0.29).Ring(0, 1.07, 0, 0.275, 0.3).
		Ring(0, 1.1, 0.36, 0.255, 0.33).Ring(0, 1.1, 0.56, 0.18, 0.23).Tip(0, 1.1, 0.64))
	m.Add(kit.Tube(5).Paint(black).On(h.tail).Tip(0, 1.3, -0.7).
		Tilt(-130).Ring(0, 1.26, -0.85, 0.05, 0.05).
		Tilt(-175).Ring(0, 0.95, -0.91, 0.085, 0.08).Tip(0, 0.5, -0.87))
	h.buildHead(coat, noseband)
	for i, leg := range fourLegs {
		h.buildLeg(h.legs[i], leg.fold, coat)
	}
	return h
}

func (h *horse) buildHead(coat, noseband *kit.Material) {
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
			Paint(noseband).Ring(0, 0.365, 0.005, 0.07, 0.09).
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

// saddle adds a saddle, and cloths in the nation's colour over the back and the breast.
func (h *horse) saddle() {
	arch := kit.Loft([][2]float64{{0, 0.6}, {0.98, 1}, {1, 0.82}, {1, -0.36}, {0.46, -0.98}, {-0.46, -0.98}, {-1, -0.36}, {-1, 0.82}, {-0.98, 1}}...)
	h.Add(
		arch.Paint(nation).Panels(linen, 1, 7).On(h.barrel).Tilt(90).
			Ring(0, 1.13, -0.66, 0.255, 0.265).Ring(0, 1.09, -0.47, 0.3, 0.335).
			Ring(0, 1.06, 0, 0.295, 0.33).Ring(0, 1.11, 0.3, 0.275, 0.325),
		kit.Tube(8).Paint(nationDark).On(h.barrel).Ring(0, 0.8, 0.38, 0.3, 0.3).
			Paint(linen).Ring(0, 0.86, 0.38, 0.3, 0.305).
			Paint(nation).Ring(0, 1.14, 0.38, 0.29, 0.31).Tilt(22).Ring(0, 1.36, 0.4, 0.2, 0.29),
		kit.Tube(4).Paint(leather).On(h.barrel).Tilt(90).
			Ring(0, 1.46, -0.27, 0.19, 0.12).Ring(0, 1.38, -0.05, 0.24, 0.06).Ring(0, 1.46, 0.19, 0.11, 0.11),
	)
}

// reins run from the bit to the pommel.
func (h *horse) reins() {
	for _, out := range outward {
		h.Add(kit.Tube(3).Paint(leather).Tilt(90).On(h.head).Ring(out*0.07, 1.53, 1.01, 0.012, 0.014).
			On(h.neck).Ring(out*0.15, 1.53, 0.56, 0.012, 0.014).
			On(h.barrel).Ring(out*0.04, 1.6, 0.24, 0.012, 0.014).Tip(0, 1.5, 0.17))
	}
}
