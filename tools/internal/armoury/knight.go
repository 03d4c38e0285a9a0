package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

func knight() *kit.Model {
	h := newHuman(kit.New("knight"), 1.17)
	h.Scale = 1.04
	h.dress(outfit{hem: 0.56, trim: brass, sleeve: steel, forearm: plate, glove: steel, trousers: steel, boots: plate, collar: mail})
	h.Attach(h.head, greatHelm()...)
	for side, out := range outward {
		pauldron := kit.Tube(6).Paint(plate).Ring(0, -0.02, 0, 0.115, 0.125).Dome(0.105, 2)
		h.Attach(h.arms[side].Upper, pauldron.Turn(vec{0, 0, -out * 32}).Move(vec{out * 0.012, 0.005, 0}))
	}
	h.Attach(h.arms[right].End, poleaxe()...)
	h.Attach(h.arms[left].End, kiteShield()...)
	ready := onGuard.With(stance{leftHand: {0.26, 0.22, 0.32}, rightHand: {-0.37, 0.16, 0.2}, rightGrip: {12, -10, 4}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.8, Planted: 0.475, Lift: 0.11}, speed: 2.2, bob: 0.012, swing: [2]float64{0.04, 0.07},
			carry: ready.With(stance{
				hips: {0, 0.875, 0}, pelvis: {4, 0, 0}, chest: {3, 0, 0}, head: {-5, 0, 0},
				leftHand: {0.3, 0.26, 0.32}, leftGrip: {-14, 36, 0}, rightHand: {-0.35, 0.2, 0.24},
			}),
		},
		attack: cut,
		death:  fallBack,
	})
	return h.Model
}
