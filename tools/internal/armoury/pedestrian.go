package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

func pedestrian() *kit.Model {
	h := newHuman(kit.New("pedestrian"), 0.88)
	h.Scale = 0.965
	h.dress(outfit{hem: 0.74, cuff: 0.2, trim: nationDark, sleeve: nation, forearm: skin, glove: skin, trousers: wool, boots: leather, collar: skin})
	h.face(hair, calm, bareHead)
	h.Attach(h.pelvis, pouch().Move(vec{0.165, 0.04, -0.02}))
	h.Attach(h.arms[right].End, staff()...)
	ready := upright.With(stance{leftHand: {0.22, -0.11, 0.04}, leftGrip: {70, 0, 0}, rightHand: {-0.24, 0.08, 0.23}, rightGrip: {3, 0, 0}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.4, Planted: 0.525, Lift: 0.07}, speed: 1.34, bob: 0.022, swing: [2]float64{0.17, 0.08},
			carry: ready.With(stance{hips: {0, 0.915, 0}, chest: {3, 0, 0}, rightHand: {-0.25, 0.1, 0.22}, rightGrip: {10, 0, 0}}),
		},
		attack: swipe,
		death:  fallBack,
	})
	return h.Model
}

// swipe flails a staff from the shoulder, with the free arm out for balance.
var swipe = []kit.Key{
	{At: 0.22, Is: stance{
		hips: {-0.02, 0.93, -0.05}, pelvis: {-3, -18, 0}, chest: {-8, -26, -4}, head: {4, 38, 0},
		rightHand: {-0.4, 0.68, -0.1}, rightGrip: {-40, 0, 10}, rightElbow: {-1, -0.6, 0},
		leftHand: {0.14, 0.3, 0.36}, leftFoot: {0.12, ankle + 0.08, 0.12},
	}},
	{At: 0.32, Is: stance{rightHand: {-0.34, 0.68, 0.32}, rightGrip: {22, 8, 14}, leftFoot: {0.12, ankle + 0.06, 0.3}}},
	{At: 0.4, Is: stance{
		hips: {0, 0.87, 0.15}, pelvis: {8, 8, 0}, chest: {10, 18, 0}, head: {-12, -24, 0},
		rightHand: {-0.2, 0.38, 0.62}, rightGrip: {84, 12, 0},
		leftHand: {0.34, 0.06, -0.1}, leftFoot: {0.12, ankle, 0.4},
	}},
	{At: 0.56, Is: stance{
		hips: {0, 0.87, 0.14}, chest: {14, 22, 0}, rightHand: {-0.16, 0.16, 0.5}, rightGrip: {104, 26, 0}, leftFoot: {0.12, ankle, 0.4},
	}},
	{At: 0.78, Is: stance{rightHand: {-0.28, 0.1, 0.32}, rightGrip: {48, 4, 0}, leftFoot: {0.12, ankle + 0.07, 0.2}}},
}
