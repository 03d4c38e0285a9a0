package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// fox is russet, with black stockings, a white bib and a white tip to its brush.
func fox() *kit.Model {
	q := newQuadruped(kit.New("fox"), anatomy{
		name: "fox", barrel: vec{0, 0.44, 0}, neck: vec{0, 0.46, 0.2}, head: vec{0, 0.62, 0.37}, tail: vec{0, 0.49, -0.31},
		fore: [3]vec{{0.07, 0.42, 0.2}, {0.07, 0.22, 0.21}, {0.07, 0.045, 0.2}},
		hind: [3]vec{{0.075, 0.44, -0.22}, {0.075, 0.2, -0.31}, {0.075, 0.045, -0.27}},
		give: 0.12, curl: 0.12,
	})
	q.Add(
		lengthwise(8, russet).Panels(whiteFur, 0).On(q.barrel).Tip(0, 0.46, -0.36).Ring(0, 0.45, -0.28, 0.095, 0.095).
			Ring(0, 0.455, -0.1, 0.105, 0.1).Ring(0, 0.435, 0.1, 0.12, 0.13).Ring(0, 0.44, 0.22, 0.11, 0.13).Tip(0, 0.44, 0.31),
		kit.Tube(8).Paint(russet).Panels(whiteFur, 7, 0, 1).On(q.barrel).Tilt(60).Ring(0, 0.44, 0.21, 0.1, 0.12).
			On(q.neck).Tilt(48).Ring(0, 0.52, 0.3, 0.095, 0.11).On(q.head).Ring(0, 0.61, 0.38, 0.07, 0.075),
		lengthwise(6, russet).On(q.tail).Ring(0, 0.49, -0.3, 0.03, 0.03).Ring(0, 0.44, -0.45, 0.075, 0.075).
			Ring(0, 0.38, -0.6, 0.095, 0.095).Ring(0, 0.35, -0.72, 0.075, 0.075).
			Paint(whiteFur).Ring(0, 0.34, -0.79, 0.052, 0.052).Tip(0, 0.34, -0.89),
	)
	face := append(eyes(darkFur, vec{0.052, 0.04, 0.105}, 0.017),
		lengthwise(8, russet).Tip(0, 0.01, -0.08).Ring(0, 0.01, -0.03, 0.08, 0.075).
			Panels(whiteFur, 7, 0, 1).Ring(0, 0.005, 0.04, 0.11, 0.088).Ring(0, -0.012, 0.125, 0.052, 0.052).
			Ring(0, -0.026, 0.225, 0.024, 0.024).Paint(darkFur).Tip(0, -0.02, 0.26))
	for _, out := range outward {
		face = append(face,
			kit.Tube(3).Paint(russet).Panels(whiteFur, 0).Ring(0, 0, 0, 0.055, 0.035).Ring(0, 0.085, 0, 0.036, 0.024).
				Paint(darkFur).Tip(0, 0.15, 0).Turn(vec{-6, out * 18, -out * 16}).Move(vec{out * 0.052, 0.055, 0}),
			kit.Spike(whiteFur, 4, vec{out * 0.06, -0.025, 0.05}, vec{out * 0.145, -0.045, -0.01}, 0.045))
	}
	q.Attach(q.head, nodded(10, face)...)
	q.buildLegs(shank{darkFur, darkFur, russet, 0.012, 0.03, 0.022, 0.028, 0.06}, shank{darkFur, darkFur, russet, 0.012, 0.03, 0.022, 0.029, 0.085})
	return q.animate(habits{
		speed: 8.333, gait: kit.Gait{Stride: 2.2, Planted: 0.2, Lift: 0.13}, falls: trotFalls, blow: 1, flank: 0.13,
		run: func(t float64) stance {
			bounce := kit.Wave(2*t - 0.7)
			return stance{barrel: {0, -0.025 + 0.015*bounce, 0}, neck: {24, 0, 0}, poll: {-22, 0, 0}, tail: {16 - 5*bounce, 7 * kit.Wave(t), 0}}
		},
		attack: []kit.Key{
			{At: 0.2, Is: stance{barrel: {0, -0.05, -0.05}, lean: {4, 0, 0}, neck: {25, 0, 0}, poll: {-25, 0, 0}, tail: {15, 0, 0}}},
			{At: 0.4, Is: stance{barrel: {0, -0.06, 0.1}, lean: {10, 0, 0}, neck: {58, 0, 0}, poll: {-45, 0, 0}}},
			{At: 0.6, Is: stance{barrel: {0, -0.04, 0}, lean: {10, 0, 0}, neck: {68, 8, 0}, poll: {-38, 0, 16}, tail: {10, 14, 0}}},
			{At: 0.78, Is: stance{barrel: {0, -0.04, -0.03}, lean: {10, 0, 0}, neck: {62, -8, 0}, poll: {-34, 0, -16}, tail: {10, -14, 0}}},
		},
	})
}
