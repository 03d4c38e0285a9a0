package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// bear is brown, with a grizzled hump, round ears and a pale muzzle.
func bear() *kit.Model {
	q := newQuadruped(kit.New("bear"), anatomy{
		name: "bear", barrel: vec{0, 0.85, 0}, neck: vec{0, 0.93, 0.42}, head: vec{0, 1, 0.8}, tail: vec{0, 0.95, -0.8},
		fore: [3]vec{{0.21, 0.85, 0.36}, {0.21, 0.42, 0.38}, {0.21, 0.1, 0.36}},
		hind: [3]vec{{0.21, 0.85, -0.48}, {0.21, 0.38, -0.57}, {0.21, 0.1, -0.53}},
		give: 0.22, curl: 0.45,
	})
	q.Add(lengthwise(10, brownFur).On(q.barrel).Tip(0, 0.85, -0.86).Ring(0, 0.87, -0.75, 0.25, 0.27).Ring(0, 0.87, -0.48, 0.365, 0.39).
		Ring(0, 0.82, -0.1, 0.375, 0.4).Panels(grizzled, 4, 5, 6).Ring(0, 0.88, 0.16, 0.36, 0.43).Ring(0, 0.94, 0.36, 0.345, 0.44).
		Skin(kit.Between(q.barrel, q.neck, 0.7)).Ring(0, 0.95, 0.58, 0.27, 0.31).
		Paint(brownFur).On(q.head).Ring(0, 0.99, 0.8, 0.2, 0.22).Tip(0, 1, 0.9))
	q.Attach(q.tail, kit.Spike(brownFur, 5, vec{0, 0.02, 0.04}, vec{0, -0.08, -0.15}, 0.08))
	face := append(eyes(black, vec{0.1, 0.085, 0.235}, 0.028),
		lengthwise(8, grizzled).Tip(0, 0, -0.12).Ring(0, 0.01, -0.03, 0.22, 0.21).Ring(0, 0.01, 0.1, 0.245, 0.22).Ring(0, 0, 0.23, 0.15, 0.15).
			Paint(tawny).Ring(0, -0.04, 0.28, 0.1, 0.1).Ring(0, -0.05, 0.41, 0.08, 0.078).Tip(0, -0.05, 0.43),
		lengthwise(5, black).Ring(0, -0.005, 0.38, 0.052, 0.04).Ring(0, -0.01, 0.44, 0.046, 0.034).Tip(0, -0.012, 0.455))
	for _, out := range outward {
		face = append(face, lengthwise(7, brownFur).Tip(0, 0, -0.04).Ring(0, 0, 0, 0.082, 0.085).Ring(0, 0, 0.03, 0.05, 0.052).
			Paint(darkFur).Tip(0, 0, 0.02).Move(vec{out * 0.17, 0.21, 0.02}))
	}
	q.Attach(q.head, nodded(14, face)...)
	q.buildLegs(shank{darkFur, brownFur, brownFur, 0.04, 0.12, 0.105, 0.13, 0.21}, shank{darkFur, brownFur, brownFur, 0.06, 0.12, 0.105, 0.135, 0.245})
	for _, l := range q.legs[:2] {
		for _, x := range []float64{-0.06, 0, 0.06} {
			q.Attach(l.End, kit.Spike(ivory, 3, vec{x, -0.055, 0.14}, vec{1.2 * x, -0.08, 0.25}, 0.024))
		}
	}
	return q.animate(habits{
		speed: 6, gait: kit.Gait{Stride: 2.8, Planted: 0.25, Lift: 0.2}, falls: [4]float64{0.6, 0.45, 0.125, 0}, blow: 1.3, flank: 0.38,
		run: func(t float64) stance {
			rock := kit.Wave(t - 0.65)
			return stance{barrel: {0, -0.04 + 0.035*kit.Wave(t-0.92), 0}, lean: {6 * rock, 0, 0}, neck: {8 - 4*rock, 0, 0}, poll: {-8, 0, 0}}
		},
		attack: []kit.Key{
			{At: 0.22, Is: stance{barrel: {0, 0.07, -0.06}, lean: {-14, -6, 0}, neck: {6, 0, 0}, poll: {-8, 0, 0}, rightFore: {-0.22, 0.62, 0.32}}},
			{At: 0.4, Is: stance{barrel: {0, -0.04, 0.14}, lean: {5, 6, 0}, neck: {20, 0, 0}, poll: {-10, 0, 0}, rightFore: {0.14, 0.22, 0.62}}},
			{At: 0.6, Is: stance{barrel: {0, -0.08, 0.02}, lean: {9, 0, 0}, neck: {42, 6, 0}, poll: {-6, 0, 10}, rightFore: {}}},
			{At: 0.8, Is: stance{barrel: {0, -0.08, 0}, lean: {9, 0, 0}, neck: {40, -6, 0}, poll: {-6, 0, -10}}},
		},
	})
}
