package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

func knight() *kit.Model {
	h := newHuman(kit.New("knight"), 1.17)
	h.Scale = 1.04
	h.dress(outfit{hem: 0.6, cuff: 0.42, trim: brass, sleeve: mail, forearm: plate, glove: steel, trousers: mail, boots: steel, collar: mail})
	h.Attach(h.head, greatHelm()...)
	for side, out := range outward {
		pauldron := kit.Tube(8).Paint(plate).Ring(0, -0.03, 0, 0.135, 0.14).Dome(0.125, 2)
		h.Attach(h.arms[side].Upper, pauldron.Turn(vec{0, 0, -out * 30}).Move(vec{out * 0.012, 0.005, 0}))
		h.Attach(h.legs[side].Lower, kit.Tube(6).Paint(plate).Tilt(90).Ring(0, 0, 0.04, 0.085, 0.1).Dome(0.08, 2))
		h.Attach(h.arms[side].Lower, kit.Tube(5).Paint(plate).Tilt(90).Ring(0, 0, -0.02, 0.075, 0.085).Tip(0, 0, -0.11))
	}
	for _, facing := range []float64{0, 180} {
		h.Attach(h.chest, lozenge(0.075, 0.12).Move(vec{0, 0.22, 0.158}).Turn(vec{0, facing, 0}).Move(vec{0, 0, 0.008}))
	}
	h.Attach(h.arms[right].End, poleaxe()...)
	h.Attach(h.arms[left].End, kiteShield()...)
	ready := onGuard.With(stance{leftHand: {0.26, 0.22, 0.32}, rightHand: {-0.37, 0.16, 0.2}, rightGrip: {12, -10, 4}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.8, Planted: 0.475, Lift: 0.11}, speed: 2.2, bob: 0.012, swing: [2]float64{0.04, 0.07},
			carry: ready.With(stance{
				hips: {0, 0.885, 0}, pelvis: {4, 0, 0}, chest: {3, 0, 0}, head: {-5, 0, 0},
				leftHand: {0.3, 0.26, 0.32}, leftGrip: {-14, 36, 0}, rightHand: {-0.35, 0.2, 0.24},
			}),
		},
		attack: hew,
		death:  fallForward,
	})
	return h.Model
}

// hew swings a heavy head from behind the shoulder, and is carried round by its weight.
var hew = []kit.Key{
	{At: 0.22, Is: stance{
		hips: {-0.03, 0.92, -0.07}, pelvis: {-4, -30, 0}, chest: {-10, -26, -5}, head: {6, 48, 0},
		rightHand: {-0.42, 0.74, -0.18}, rightGrip: {-58, 16, 14}, rightElbow: {-1, -0.4, 0},
		leftHand: {0.14, 0.32, 0.38}, leftGrip: {-12, 8, 0}, leftFoot: {0.15, ankle + 0.08, 0.18},
	}},
	{At: 0.32, Is: stance{rightHand: {-0.38, 0.72, 0.24}, rightGrip: {14, 10, 20}, leftFoot: {0.16, ankle + 0.05, 0.3}}},
	{At: 0.4, Is: stance{
		hips: {0, 0.86, 0.07}, pelvis: {6, 2, 0}, chest: {8, 16, 0}, head: {-10, -16, 0},
		rightHand: {-0.2, 0.4, 0.44}, rightGrip: {80, 10, 0}, rightElbow: {-1, -1, -0.3},
		leftHand: {0.42, 0.22, 0.14}, leftGrip: {-10, 66, 0}, leftFoot: {0.17, ankle, 0.36},
	}},
	{At: 0.56, Is: stance{
		hips: {0.01, 0.82, 0.08}, pelvis: {10, 8, 0}, chest: {16, 24, 0}, rightHand: {-0.1, 0.06, 0.36}, rightGrip: {114, 24, 0},
		leftHand: {0.46, 0.22, 0.08}, leftGrip: {-10, 72, 0}, leftFoot: {0.17, ankle, 0.36},
	}},
	{At: 0.8, Is: stance{rightHand: {-0.36, 0.08, 0.24}, rightGrip: {56, 0, 0}, leftFoot: {0.16, ankle + 0.06, 0.24}}},
}
