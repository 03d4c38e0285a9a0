package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

func swordsman() *kit.Model {
	h := newHuman(kit.New("swordsman"), 1)
	h.dress(outfit{hem: 0.68, cuff: 0.37, trim: linen, sleeve: mail, forearm: leather, glove: skin, trousers: wool, boots: leather, collar: mail})
	h.face(mail, scowl, conicalHelmet)
	h.Attach(h.head, noseGuard())
	h.Attach(h.pelvis, pouch().Move(vec{0.19, 0.05, -0.04}))
	h.Attach(h.arms[right].End, sword()...)
	h.Attach(h.arms[left].End, roundShield(0.33)...)
	h.animate(drill{
		ready: onGuard,
		march: march{
			gait: kit.Gait{Stride: 1.9, Planted: 0.425, Lift: 0.15}, speed: 2.5, bob: -0.015, swing: [2]float64{0.04, 0.12},
			carry: onGuard.With(stance{
				hips: {0, 0.89, 0}, pelvis: {5, 0, 0}, chest: {4, 0, 0}, head: {-7, 0, 0},
				leftHand: {0.26, 0.22, 0.3}, leftGrip: {-14, 36, 0}, rightHand: {-0.3, 0.16, 0.2}, rightGrip: {28, -6, 0},
			}),
		},
		attack: cut,
		death:  fallBack,
	})
	return h.Model
}

// cut raises the weapon behind the head, and brings it down with a step forward.
var cut = []kit.Key{
	{At: 0.22, Is: stance{
		hips: {-0.02, 0.92, -0.05}, pelvis: {-3, -26, 0}, chest: {-8, -22, -4}, head: {4, 42, 0},
		rightHand: {-0.33, 0.84, -0.14}, rightGrip: {-62, 10, 12}, rightElbow: {-1, 0, 0.3},
		leftHand: {0.14, 0.28, 0.36}, leftGrip: {-12, 10, 0}, leftFoot: {0.15, ankle + 0.07, 0.2},
	}},
	{At: 0.32, Is: stance{rightHand: {-0.28, 0.8, 0.34}, rightGrip: {12, 6, 18}, leftFoot: {0.15, ankle + 0.05, 0.35}}},
	{At: 0.4, Is: stance{
		hips: {0, 0.86, 0.12}, pelvis: {8, 4, 0}, chest: {10, 20, 0}, head: {-12, -22, 0},
		rightHand: {-0.1, 0.42, 0.62}, rightGrip: {86, 6, 0}, rightElbow: {-1, -1, 0},
		leftHand: {0.36, 0.2, 0.16}, leftGrip: {-10, 62, 0}, leftFoot: {0.15, ankle, 0.42},
	}},
	{At: 0.54, Is: stance{
		hips: {0, 0.85, 0.12}, chest: {16, 28, 0}, rightHand: {-0.02, 0.12, 0.5}, rightGrip: {122, 22, 0},
		leftHand: {0.38, 0.2, 0.1}, leftGrip: {-10, 66, 0}, leftFoot: {0.15, ankle, 0.42},
	}},
	{At: 0.78, Is: stance{rightHand: {-0.26, 0.08, 0.3}, rightGrip: {72, 0, 0}, leftFoot: {0.15, ankle + 0.06, 0.27}}},
}
