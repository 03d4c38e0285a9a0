package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// vulture has a bare pink head and neck over a white ruff, and a hooked beak.
func vulture() *kit.Model {
	b := newBird("vulture", vec{0, birdHeight + 0.05, 0.47})
	b.fledge(umber, darkFur, slate, 0.19, 0.3)
	b.Attach(b.neck, lengthwise(8, whiteFur).Ring(0, 0, -0.02, 0.11, 0.11).Ring(0, 0.01, 0.04, 0.145, 0.14).Ring(0, 0.01, 0.11, 0.1, 0.1).Tip(0, 0, 0.12))
	b.Add(lengthwise(6, pink).On(b.neck).Ring(0, birdHeight+0.03, 0.28, 0.052, 0.052).Ring(0, birdHeight+0.01, 0.38, 0.04, 0.042).
		On(b.head).Ring(0, birdHeight+0.05, 0.48, 0.04, 0.04))
	b.Attach(b.head, append(eyes(darkFur, vec{0.052, 0.028, 0.06}, 0.016),
		lengthwise(6, pink).Tip(0, 0.01, -0.055).Ring(0, 0.012, -0.01, 0.06, 0.062).Ring(0, 0.012, 0.06, 0.06, 0.06).Ring(0, 0.002, 0.1, 0.04, 0.044).
			Paint(ivory).Ring(0, 0, 0.17, 0.028, 0.038).Paint(darkFur).Tilt(135).Ring(0, -0.022, 0.2, 0.018, 0.022).Tip(0, -0.075, 0.2))...)
	return b.animate(stance{lean: {-36, 0, 0}, neck: {-4, 0, 0}, poll: {52, 0, 0}}, 0.9, 24)
}

// raven is black with a blue gloss, and has a heavy beak and a wedge of a tail.
func raven() *kit.Model {
	b := newBird("raven", vec{0, birdHeight + 0.07, 0.34})
	b.Scale = 0.6
	b.fledge(sheen, jet, slate, 0.15, 0.46)
	b.Add(lengthwise(8, jet).On(b.body).Ring(0, birdHeight+0.01, 0.16, 0.13, 0.135).On(b.neck).Ring(0, birdHeight+0.04, 0.27, 0.11, 0.115).
		On(b.head).Ring(0, birdHeight+0.07, 0.36, 0.08, 0.08))
	b.Attach(b.head, append(eyes(ivory, vec{0.078, 0.035, 0.075}, 0.016),
		lengthwise(8, jet).Tip(0, 0.01, -0.09).Ring(0, 0.01, -0.04, 0.085, 0.088).Ring(0, 0.012, 0.05, 0.095, 0.098).Ring(0, 0.004, 0.125, 0.05, 0.058).
			Paint(slate).Ring(0, 0.002, 0.21, 0.03, 0.04).Tip(0, -0.022, 0.3))...)
	return b.animate(stance{lean: {-26, 0, 0}, neck: {-26, 0, 0}, poll: {54, 0, 0}}, 0.42, 34)
}
