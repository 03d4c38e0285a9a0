package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// rhinoceros has a folded hide, a hump, and two horns on a head that it carries low.
func rhinoceros() *kit.Model {
	q := newQuadruped(kit.New("rhinoceros"), anatomy{
		name: "rhinoceros", barrel: vec{0, 1.1, 0}, neck: vec{0, 1.2, 0.55}, head: vec{0, 1.17, 0.98}, tail: vec{0, 1.35, -1.12},
		fore: [3]vec{{0.29, 1.05, 0.45}, {0.29, 0.46, 0.49}, {0.29, 0.14, 0.45}},
		hind: [3]vec{{0.29, 1.1, -0.72}, {0.29, 0.48, -0.83}, {0.29, 0.14, -0.76}},
		give: 0.25, curl: 0.3,
	})
	q.Add(
		lengthwise(10, greyHide).On(q.barrel).Tip(0, 1.15, -1.2).Ring(0, 1.16, -1.08, 0.31, 0.34).Ring(0, 1.16, -0.78, 0.46, 0.5).
			Ring(0, 1.12, -0.46, 0.48, 0.52).Crease().Paint(foldHide).Ring(0, 1.08, -0.4, 0.45, 0.48).Crease().
			Paint(greyHide).Ring(0, 1.05, -0.12, 0.49, 0.51).Ring(0, 1.09, 0.14, 0.45, 0.5).Crease().
			Paint(foldHide).Ring(0, 1.14, 0.2, 0.48, 0.56).Crease().Paint(greyHide).Ring(0, 1.2, 0.48, 0.45, 0.58).
			Ring(0, 1.19, 0.72, 0.37, 0.47).Crease().Paint(foldHide).On(q.neck).Ring(0, 1.19, 0.78, 0.3, 0.39).Crease().
			Paint(greyHide).Skin(kit.Between(q.neck, q.head, 0.5)).Ring(0, 1.16, 1, 0.25, 0.32).On(q.head).Tip(0, 1.15, 1.12),
		kit.Tube(4).Paint(foldHide).On(q.tail).Ring(0, 1.38, -1.12, 0.045, 0.045).Ring(0, 1.15, -1.25, 0.03, 0.03).
			Paint(darkFur).Ring(0, 0.88, -1.27, 0.05, 0.05).Tip(0, 0.72, -1.26),
	)
	face := append(eyes(darkFur, vec{0.21, 0.04, 0.38}, 0.04),
		lengthwise(8, greyHide).Tip(0, 0, -0.14).Ring(0, 0.02, -0.02, 0.25, 0.31).Ring(0, -0.02, 0.2, 0.27, 0.31).Ring(0, -0.04, 0.45, 0.2, 0.21).
			Ring(0, -0.02, 0.68, 0.2, 0.22).Paint(foldHide).Ring(0, -0.05, 0.8, 0.16, 0.15).Tip(0, -0.07, 0.84),
		kit.Tube(6).Paint(ivory).Tilt(15).Ring(0, 0.12, 0.66, 0.125, 0.14).Ring(0, 0.36, 0.72, 0.08, 0.085).
			Tilt(-10).Ring(0, 0.6, 0.69, 0.045, 0.048).Tip(0, 0.82, 0.57),
		kit.Tube(6).Paint(ivory).Ring(0, 0.13, 0.39, 0.095, 0.105).Ring(0, 0.3, 0.39, 0.055, 0.06).Tip(0, 0.45, 0.34))
	for _, out := range outward {
		face = append(face, kit.Tube(4).Paint(greyHide).Round(0, 0.05).Panels(darkFur, 0).Ring(0, 0.15, 0, 0.095, 0.055).Tip(0, 0.3, 0).
			Turn(vec{-28, out * 20, -out * 26}).Move(vec{out * 0.15, 0.24, 0.02}))
	}
	q.Attach(q.head, nodded(28, face)...)
	leg := shank{foldHide, greyHide, greyHide, 0.015, 0.175, 0.14, 0.16, 0.29}
	q.buildLegs(leg, leg)
	return q.animate(habits{
		speed: 5.556, gait: kit.Gait{Stride: 2.8, Planted: 0.3, Lift: 0.2}, falls: [4]float64{0.075, 0.575, 0.5, 0}, blow: 1.5, flank: 0.5,
		run: func(t float64) stance {
			return stance{
				barrel: {0.025 * kit.Wave(t-0.2), -0.06 + 0.03*kit.Wave(2*t-0.85), 0}, lean: {0, 0, 3 * kit.Wave(t-0.2)},
				neck: {3 + 3*kit.Wave(2*t), 4 * kit.Wave(t), 0}, tail: {60, 0, 14 * kit.Wave(t)},
			}
		},
		attack: []kit.Key{
			{At: 0.25, Is: stance{barrel: {0, -0.05, -0.05}, lean: {4, 0, 0}, neck: {20, 0, 0}, poll: {4, 0, 0}}},
			{At: 0.42, Is: stance{barrel: {0, -0.01, 0.16}, lean: {-2, 0, 0}, neck: {-8, 6, 0}, poll: {-20, 0, -14}, tail: {35, 0, 0}}},
			{At: 0.64, Is: stance{barrel: {0, -0.05, 0}, lean: {4, 0, 0}, neck: {22, 0, 0}, poll: {2, 0, 0}}},
			{At: 0.82, Is: stance{barrel: {0, -0.05, 0}, lean: {4, 0, 0}, neck: {21, -5, 0}, poll: {-2, 0, 0}}},
		},
	})
}
