package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// worker has a straw hat, bare arms and a pick.
func worker() *kit.Model {
	h := newHuman(kit.New("worker"), 1.02)
	h.Scale = 0.98
	h.dress(outfit{hem: 0.7, cuff: 0.26, trim: nationDark, sleeve: skin, forearm: skin, glove: skin, trousers: linen, boots: leather, collar: skin})
	h.face(hair, calm, func(head *kit.Shape) *kit.Shape { return head.Paint(hair).Dome(0.06, 1) })
	h.Attach(h.pelvis, pouch().Move(vec{0.19, 0.04, -0.02}))
	h.Attach(h.arms[right].End, kit.Tube(5).Paint(wood).Round(-0.16, 0.024).Round(0.74, 0.028),
		kit.Blade().Paint(steel).Tilt(90).Tip(0, 0.58, -0.32).Ring(0, 0.67, -0.12, 0.03, 0.042).Ring(0, 0.67, 0.12, 0.03, 0.042).Tip(0, 0.57, 0.36))
	hat := h.hat(vec{0.45, 0, -1.4}, kit.Tube(8).Paint(thatchDark).Round(0, 0.26).Crease().Paint(thatch).Round(0.05, 0.125).Crease().Round(0.13, 0.1).Tip(0, 0.15, 0))
	ready := upright.With(stance{leftGrip: {70, 0, 0}, rightHand: {-0.3, 0.16, 0.24}, rightGrip: {-8, 30, 12}})
	h.animate(drill{
		ready: ready,
		march: march{
			gait: kit.Gait{Stride: 1.7, Planted: 0.475, Lift: 0.11}, speed: 2.2, bob: 0.015, swing: [2]float64{0.18, 0.04},
			carry: ready.With(stance{hips: {0, 0.89, 0}, pelvis: {4, 0, 0}, chest: {4, 0, 0}, leftHand: {0.27, -0.02, 0.08}, rightGrip: {-30, 20, 14}}),
		},
		attack: swipe,
		death:  doffing(fallBack),
		gear:   hat,
	})
	return h.Model
}
