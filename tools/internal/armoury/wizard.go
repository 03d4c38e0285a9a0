package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// wizard has a long robe, a white beard, a pointed hat and a crystal on his staff.
func wizard() *kit.Model {
	h := newHuman(kit.New("wizard"), 0.95)
	h.dress(outfit{hem: 0.26, cuff: 0.16, trim: brass, sleeve: nation, forearm: nationDark, glove: skin, trousers: nationDark, boots: leather, collar: linen})
	h.face(linen, scowl, func(head *kit.Shape) *kit.Shape { return head.Paint(linen).Dome(0.07, 1) })
	h.Attach(h.head, kit.Tube(5).Paint(linen).Ring(0, 0.075, 0.07, 0.085, 0.06).Ring(0, -0.04, 0.125, 0.085, 0.05).Tip(0, -0.3, 0.17))
	h.Attach(h.arms[right].End, kit.Tube(5).Paint(leather).Round(-0.85, 0.02).Round(0.74, 0.026).Paint(brass).Round(0.82, 0.06),
		kit.Blade().Paint(glass).Tip(0, 0.78, 0).Round(0.93, 0.09).Tip(0, 1.1, 0))
	hat := h.hat(vec{0.45, 0, -1.45}, kit.Tube(8).Paint(nationDark).Round(0, 0.27).Crease().Round(0.035, 0.125).Crease().
		Paint(brass).Round(0.075, 0.112).Paint(nation).Ring(0, 0.25, -0.02, 0.052, 0.052).Tip(0, 0.385, -0.11))
	ready := upright.With(stance{leftHand: {0.2, 0.1, 0.2}, leftGrip: {40, 0, 0}, rightHand: {-0.33, 0.16, 0.24}, rightGrip: {3, 0, 3}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.45, Planted: 0.5, Lift: 0.07}, speed: 2, bob: 0.015, swing: [2]float64{0.1, 0.08},
			carry: ready.With(stance{hips: {0, 0.905, 0}, chest: {5, 0, 0}, rightGrip: {10, 0, 3}}),
		},
		attack: conjure,
		death:  doffing(fallBack),
		gear:   hat,
	})
	return h.Model
}

// conjure raises the staff to the sky, and levels it at the foe.
var conjure = []kit.Key{
	{At: 0.24, Is: stance{
		hips: {0, 0.94, -0.04}, pelvis: {-3, -10, 0}, chest: {-10, -10, 0}, head: {-10, 16, 0},
		rightHand: {-0.32, 0.98, 0.06}, rightGrip: {-14, 0, 4}, rightElbow: {-1, -0.3, 0},
		leftHand: {0.5, 0.7, 0.16}, leftFoot: {0.12, ankle + 0.05, 0.1},
	}},
	{At: 0.4, Is: stance{
		hips: {0, 0.9, 0.09}, pelvis: {5, 6, 0}, chest: {6, 14, 0}, head: {-10, -18, 0},
		rightHand: {-0.2, 0.72, 0.56}, rightGrip: {48, 6, 0}, leftHand: {0.46, 0.3, -0.06}, leftFoot: {0.12, ankle, 0.3},
	}},
	{At: 0.62, Is: stance{hips: {0, 0.9, 0.08}, rightHand: {-0.22, 0.66, 0.52}, rightGrip: {42, 6, 0}, leftFoot: {0.12, ankle, 0.3}}},
	{At: 0.82, Is: stance{leftFoot: {0.12, ankle + 0.05, 0.14}}},
}
