package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// halted is the stance that a horse's others change.
var halted = stance{
	barrel:   {0, 1.1, 0},
	leftFore: {0.15, fetlock, 0.44}, rightFore: {-0.15, fetlock, 0.36},
	leftHind: {0.16, fetlock, -0.64}, rightHind: {-0.16, fetlock, -0.54},
}

// fidget is a loop that starts halted.
func fidget(t float64) stance {
	nod, swish := (1-kit.Wave(t))/2, kit.Wave(t-0.25)
	return halted.Plus(stance{
		barrel: {0, -0.004 * nod, 0.012 * swish}, neck: {6 * nod, 3 * swish, 0}, poll: {-4 * nod, 3 * swish, 0}, tail: {6 * nod, 0, 14 * swish},
	})
}

// canterFalls is when each of fourLegs lands.
var canterFalls = [4]float64{0.575, 0.375, 0.2, 0}

var canterGait = kit.Gait{Stride: 3.6, Planted: 0.225, Lift: 0.28}

// canter rocks from the hind legs to the fore, and then has all four off the ground.
func canter(t float64) stance {
	rock := kit.Wave(t - 0.62)
	s := halted.Plus(stance{
		barrel: {0, -0.02 + 0.04*kit.Wave(t-0.9), 0}, lean: {5 * rock, 0, 0},
		neck: {12 + 6*kit.Wave(t-0.68), 0, 0}, poll: {-12, 0, 0}, tail: {42 + 12*kit.Wave(t-0.8), 0, 0},
	})
	for i, leg := range fourLegs {
		offset, _ := canterGait.Foot(t - canterFalls[i])
		middle := vec{outward[leg.side] * 0.14, fetlock, 0.38}
		if leg.fold == kit.Elbow {
			middle[2] = -0.52
		}
		s[leg.place] = middle.Add(offset)
	}
	return s
}

// collapse rears, buckles at the knees and rolls onto its right side.
var collapse = []kit.Key{
	{At: 0.2, Is: halted.With(stance{
		barrel: {0, 1.16, -0.06}, lean: {-16, 0, 0}, neck: {-14, 0, 0}, poll: {-22, 0, 0}, tail: {30, 0, 0},
		leftFore: {0.15, 0.6, 0.62}, rightFore: {-0.15, 0.45, 0.52},
	})},
	{At: 0.45, Is: halted.With(stance{
		barrel: {-0.05, 0.86, 0}, lean: {10, 0, 16}, neck: {12, 0, 0}, poll: {0, 0, 0},
		leftFore: {0.2, 0.16, 0.3}, rightFore: {-0.1, 0.15, 0.25},
	})},
	{At: 0.74, Is: stance{
		barrel: {-0.2, 0.34, 0}, lean: {0, 0, 86}, neck: {15, 0, -10},
		leftFore: {0.65, 0.6, 0.5}, rightFore: {0.55, 0.2, 0.35}, leftHind: {0.7, 0.55, -0.62}, rightHind: {0.6, 0.18, -0.5},
	}},
	{At: 0.97, Is: stance{
		barrel: {-0.2, 0.315, 0}, lean: {0, 0, 90}, neck: {26, -5, 11}, poll: {-22, 0, 0}, tail: {25, 0, -20},
		leftFore: {0.6, 0.1, 0.72}, rightFore: {0.55, 0.08, 0.25}, leftHind: {0.66, 0.1, -0.85}, rightHind: {0.68, 0.08, -0.42},
	}},
}
