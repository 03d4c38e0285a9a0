package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

func pedestrian() *kit.Model {
	h := newHuman(kit.New("pedestrian"), 0.86)
	h.Scale = 0.965
	h.dress(outfit{hem: 0.8, trim: nationDark, sleeve: nation, forearm: skin, glove: skin, trousers: wool, boots: leather, collar: skin})
	h.face(hair)
	h.Attach(h.head, kit.Tube(8).Paint(hair).Tilt(-18).Ring(0, 0.165, 0, 0.11, 0.13).Dome(0.105, 3))
	h.Attach(h.arms[right].End, staff()...)
	ready := upright.With(stance{leftHand: {0.22, -0.11, 0.04}, leftGrip: {70, 0, 0}, rightHand: {-0.23, 0.1, 0.22}, rightGrip: {3, 0, 0}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.4, Planted: 0.525, Lift: 0.07}, speed: 1.34, bob: 0.022, swing: [2]float64{0.17, 0.08},
			carry: ready.With(stance{hips: {0, 0.905, 0}, chest: {3, 0, 0}, rightHand: {-0.23, 0.12, 0.2}, rightGrip: {12, 0, 0}}),
		},
		attack: cut,
		death:  fallBack,
	})
	return h.Model
}
