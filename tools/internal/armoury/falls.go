package main

import (
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// fallBack is thrown back by a blow, staggers, sits down hard and ends on its back.
var fallBack = []kit.Key{
	{At: 0.14, Is: stance{
		hips: {0, 0.92, -0.08}, pelvis: {-8, -5, 0}, chest: {-16, 8, 0}, head: {-22, 0, 0},
		leftHand: {0.42, 0.3, 0.18}, leftGrip: {-25, 50, 0}, rightHand: {-0.46, 0.36, 0.1}, rightGrip: {20, -10, 25},
	}},
	{At: 0.36, Is: stance{
		hips: {0, 0.72, -0.2}, pelvis: {-14, 6, 0}, chest: {10, 0, 5}, head: {18, 0, 8},
		leftHand: {0.44, 0.14, 0.16}, rightHand: {-0.46, 0.16, 0.16}, rightGrip: {35, -20, 45},
		leftFoot: {0.15, ankle, 0.14}, leftSole: {0, 2, 0}, rightFoot: {-0.16, ankle, -0.05}, rightSole: {0, -32, 0},
		leftKnee: {0.2, 0.4, 1}, rightKnee: {-0.4, 0.4, 1},
	}},
	{At: 0.6, Is: stance{
		hips: {0, 0.22, -0.34}, pelvis: {-52, 4, 0}, chest: {12, 0, 0}, head: {20, 0, 0},
		leftHand: {0.48, 0.36, -0.05}, leftGrip: {-55, 40, 0}, rightHand: {-0.5, 0.4, -0.1}, rightGrip: {10, -10, 60},
		leftFoot: {0.2, 0.12, 0.34}, leftSole: {-30, 15, -10}, rightFoot: {-0.2, 0.12, 0.24}, rightSole: {-25, -30, 10},
		leftKnee: {0.3, 1, 0.3}, rightKnee: {-0.4, 1, 0.3}, leftElbow: {0.6, -0.5, 0.1}, rightElbow: {-0.6, -0.5, 0.1},
	}},
	{At: 0.76, Is: stance{
		hips: {0, 0.16, -0.36}, pelvis: {-88, 4, 0}, chest: {0, 0, 0}, head: {-4, 10, 0},
		leftHand: {0.68, 0.1, -0.28}, rightHand: {-0.58, 0.1, -0.55},
		leftFoot: {0.28, 0.2, 0.42}, rightFoot: {-0.24, 0.13, 0.34}, leftKnee: {0.8, 1, 0}, rightKnee: {-1, 0.7, 0},
	}},
	{At: 0.86, Is: stance{chest: {5, 0, 0}, head: {8, 25, 0}}},
	{At: 0.97, Is: onItsBack},
}

var onItsBack = stance{
	hips: {0, 0.15, -0.36}, pelvis: {-90, 4, 0}, chest: {-2, 0, -6}, head: {0, 50, 0},
	leftHand: {0.72, -0.075, -0.28}, leftGrip: {-88, 20, 0}, leftElbow: {0.3, -0.35, -1},
	rightHand: {-0.55, -0.085, -0.66}, rightGrip: {0, 40, 91}, rightElbow: {-0.5, 0, 1},
	leftFoot: {0.36, 0.075, 0.42}, leftSole: {-25, 100, -90}, leftKnee: {1, 0.5, 0},
	rightFoot: {-0.24, 0.075, 0.35}, rightSole: {-15, -75, 90}, rightKnee: {-1, 0.2, 0},
}

// fallForward reels, drops to its knees and topples onto its face.
var fallForward = []kit.Key{
	{At: 0.14, Is: stance{
		hips: {0, 0.92, -0.07}, pelvis: {-6, -5, 0}, chest: {-14, -8, 0}, head: {-20, 0, 0},
		leftHand: {0.44, 0.26, 0.2}, leftGrip: {-22, 50, 0}, rightHand: {-0.46, 0.28, 0.14}, rightGrip: {4, -15, 8},
		leftFoot: {0.15, 0.13, 0.06}, leftSole: {5, 2, 0},
	}},
	{At: 0.28, Is: stance{
		hips:     {0, 0.8, -0.04},
		leftFoot: {0.15, 0.14, -0.2}, leftSole: {20, 0, 0}, rightFoot: {-0.16, 0.13, -0.2}, rightSole: {15, -15, 0},
		leftKnee: {0.1, -0.3, 1}, rightKnee: {-0.2, -0.3, 1},
	}},
	{At: 0.46, Is: stance{
		hips: {0, 0.53, 0}, pelvis: {6, 0, 0}, chest: {14, 0, 4}, head: {24, 0, 0},
		leftHand: {0.44, 0.1, 0.2}, leftGrip: {-25, 45, 0}, rightHand: {-0.44, 0.06, 0.22}, rightGrip: {26, -25, -10},
		leftFoot: {0.15, 0.2, -0.33}, leftSole: {75, 0, 0}, rightFoot: {-0.16, 0.2, -0.35}, rightSole: {75, 0, 0},
		leftKnee: {0.15, -1, 0.6}, rightKnee: {-0.15, -1, 0.6},
	}},
	{At: 0.64, Is: stance{
		hips: {0, 0.48, 0.14}, pelvis: {40, 0, 0}, chest: {10, 0, 0}, head: {0, 10, 0},
		leftHand: {0.48, 0, 0.4}, leftGrip: {-55, 35, 0}, rightHand: {-0.48, 0.02, 0.5}, rightGrip: {32, -36, -40},
		leftElbow: {0.2, -0.8, -0.8}, rightElbow: {-0.6, -0.2, -1},
		leftFoot: {0.16, 0.2, -0.36}, leftSole: {80, 0, 0}, rightFoot: {-0.17, 0.2, -0.38}, rightSole: {80, 0, 0},
		leftKnee: {0.2, -1, 0.3}, rightKnee: {-0.2, -1, 0.3},
	}},
	{At: 0.82, Is: onItsFace.Plus(stance{hips: {0, 0.02, 0}, head: {-10, -20, 0}, leftFoot: {0, 0.16, 0.04}, rightFoot: {0, 0.1, 0}})},
	{At: 0.97, Is: onItsFace},
}

var onItsFace = stance{
	hips: {0, 0.17, 0.22}, pelvis: {90, -4, 0}, chest: {-3, 0, 4}, head: {0, 75, 0},
	leftHand: {0.8, -0.07, 0.3}, leftGrip: {-80, 80, 0}, leftElbow: {0, -0.8, -0.6},
	rightHand: {-0.5, -0.1, 0.78}, rightGrip: {0, -48, -91}, rightElbow: {-0.6, 0, -1},
	leftFoot: {0.22, 0.08, -0.5}, leftSole: {0, 90, 90}, leftKnee: {1, -0.15, 0},
	rightFoot: {-0.3, 0.08, -0.58}, rightSole: {0, -75, -90}, rightKnee: {-1, -0.2, 0},
}

// overlaid is a copy of keys in which those at some shares are changed.
func overlaid(keys []kit.Key, changes map[float64]stance) []kit.Key {
	keys = slices.Clone(keys)
	for i, key := range keys {
		keys[i].Is = key.Is.With(changes[key.At])
	}
	return keys
}

// ending is a copy of a fall that ends, from where it meets the ground, with some controls changed.
func ending(fall []kit.Key, changes stance) []kit.Key {
	last := len(fall) - 1
	return overlaid(fall, map[float64]stance{fall[last-1].At: changes, fall[last].At: changes})
}
