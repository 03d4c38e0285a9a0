package main

import (
	"math"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// hare crouches on long hind feet, with black tips to its ears and a white scut.
func hare() *kit.Model {
	q := newQuadruped(kit.New("hare"), anatomy{
		name: "hare", barrel: vec{0, 0.23, 0}, neck: vec{0, 0.27, 0.1}, head: vec{0, 0.39, 0.19}, tail: vec{0, 0.2, -0.26},
		fore: [3]vec{{0.055, 0.25, 0.13}, {0.055, 0.13, 0.15}, {0.055, 0.03, 0.15}},
		hind: [3]vec{{0.105, 0.21, -0.09}, {0.105, 0.1, -0.2}, {0.105, 0.035, -0.14}},
		give: 0.08, curl: 0.3,
	})
	q.ears = q.Bone("hare ears", q.head, vec{0, 0.45, 0.18})
	q.Add(
		lengthwise(8, tawny).Panels(tawnyDark, 3, 4, 5).On(q.barrel).Tip(0, 0.19, -0.29).Ring(0, 0.2, -0.24, 0.095, 0.1).
			Ring(0, 0.225, -0.12, 0.135, 0.15).Ring(0, 0.245, 0.02, 0.118, 0.13).
			Panels(whiteFur, 7, 0, 1).Ring(0, 0.26, 0.14, 0.095, 0.11).Tip(0, 0.27, 0.22),
		kit.Tube(6).Paint(tawny).Panels(whiteFur, 0).On(q.barrel).Tilt(45).Ring(0, 0.27, 0.12, 0.085, 0.09).On(q.head).Ring(0, 0.39, 0.2, 0.06, 0.06),
	)
	q.Attach(q.tail, lengthwise(6, whiteFur).Tip(0, 0, 0.02).Ring(0, 0.02, -0.02, 0.052, 0.055).Ring(0, 0.04, -0.07, 0.045, 0.048).Tip(0, 0.055, -0.1))
	q.Attach(q.head, nodded(16, append(eyes(darkFur, vec{0.062, 0.03, 0.07}, 0.02),
		lengthwise(8, tawny).Tip(0, 0.01, -0.065).Ring(0, 0.01, -0.025, 0.062, 0.064).Ring(0, 0.008, 0.045, 0.076, 0.076).
			Panels(whiteFur, 7, 0, 1).Ring(0, -0.004, 0.12, 0.048, 0.052).Ring(0, -0.006, 0.155, 0.024, 0.026).Paint(pink).Tip(0, 0, 0.17)))...)
	for _, out := range outward {
		q.Attach(q.ears, kit.Tube(4).Paint(tawny).Ring(0, -0.02, 0, 0.022, 0.018).Panels(pink, 0).Ring(0, 0.1, 0, 0.048, 0.02).Ring(0, 0.2, 0, 0.04, 0.016).
			Paint(darkFur).Tip(0, 0.28, 0).Turn(vec{0, out * 35, 0}).Turn(vec{-14, 0, -out * 13}).Move(vec{out * 0.034, 0, 0}))
	}
	q.buildLegs(shank{whiteFur, tawny, tawny, 0.012, 0.024, 0.019, 0.023, 0.045}, shank{whiteFur, tawny, tawny, 0.055, 0.032, 0.026, 0.04, 0.095})
	return q.animate(habits{
		speed: 5.556, gait: kit.Gait{Stride: 1.8, Planted: 0.15, Lift: 0.08}, falls: [4]float64{0.65, 0.7, 0, 0}, run: hop, blow: 1.2, flank: 0.17,
		attack: []kit.Key{
			{At: 0.3, Is: stance{barrel: {0, -0.02, 0.02}, lean: {14, 0, 0}, neck: {58, 0, 0}, poll: {-30, 0, 0}, ears: {-35, 0, 0}}},
			{At: 0.42, Is: stance{poll: {-18, 5, 0}}},
			{At: 0.54, Is: stance{poll: {-32, 0, 0}}},
			{At: 0.66, Is: stance{poll: {-18, -5, 0}}},
			{At: 0.78, Is: stance{barrel: {0, -0.02, 0.02}, lean: {14, 0, 0}, neck: {58, 0, 0}, poll: {-30, 0, 0}, ears: {-25, 0, 0}}},
		},
	})
}

// hop springs from the hind feet, stretches out in the air and lands on the fore.
func hop(t float64) stance {
	leap := math.Sin(math.Pi * min(max((t-0.15)/0.5, 0), 1))
	pitch, rise := -16*kit.Wave(t-0.2), 0.2*leap
	fore, hind := vec{0, 1.1 * rise, 0.14 * leap}, vec{0, rise, -0.16 * leap}
	return stance{
		barrel: {0, 0.015 + rise, 0}, lean: {4 + pitch, 0, 0}, neck: {16, 0, 0}, poll: {-22 - pitch/2, 0, 0},
		ears: {-32 + 14*kit.Wave(t-0.85), 0, 0}, tail: {25, 0, 0},
		leftFore: fore, rightFore: fore, leftHind: hind, rightHind: hind,
	}
}
