package main

import (
	"math"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// upright is the stance that the others change.
var upright = stance{
	hips:     {0, 0.94, 0},
	leftFoot: {0.12, ankle, 0}, leftSole: {0, 8, 0}, leftKnee: {0.15, 0, 1},
	rightFoot: {-0.12, ankle, 0}, rightSole: {0, -8, 0}, rightKnee: {-0.15, 0, 1},
	leftHand: {0.25, -0.11, 0.05}, leftElbow: {0.5, -0.4, -1},
	rightHand: {-0.25, -0.11, 0.05}, rightElbow: {-0.5, -0.4, -1},
}

// onGuard has the left foot and the shield forward.
var onGuard = upright.With(stance{
	hips: {0, 0.915, 0}, pelvis: {2, -14, 0}, chest: {3, 2, 0}, head: {-4, 12, 0},
	leftFoot: {0.15, ankle, 0.14}, leftSole: {0, 2, 0},
	rightFoot: {-0.16, ankle, -0.15}, rightSole: {0, -32, 0}, rightKnee: {-0.5, 0, 1},
	leftHand: {0.22, 0.2, 0.3}, leftGrip: {-16, 28, 0},
	rightHand: {-0.32, 0.12, 0.2}, rightGrip: {32, -6, 0},
})

// drill is how a human on foot moves.
type drill struct {
	ready         stance // at rest
	march         march
	attack, death []kit.Key
}

func (h *human) animate(d drill) {
	h.Clip("idle", 2, 16, func(p kit.Pose, t float64) { h.stand(p, breathe(d.ready, t)) })
	h.Clip("walk", d.march.gait.Stride/d.march.speed, 40, func(p kit.Pose, t float64) { h.stand(p, d.march.at(t, h.Scale)) })
	h.Clip("attack", 0.8, 25, func(p kit.Pose, t float64) { h.stand(p, kit.PlayAndReturn(d.ready, d.attack, t)) })
	h.Clip("death", 1.1, 33, func(p kit.Pose, t float64) {
		h.stand(p, kit.Play(d.ready, d.death, t))
		h.KeepAboveGround(p, h.pelvis)
	})
}

// breathe is a loop that starts in the stance itself.
func breathe(s stance, t float64) stance {
	breath, sway := (1-kit.Wave(t))/2, kit.Wave(t-0.25)
	return s.Plus(stance{
		hips: {0.014 * sway, -0.012 * breath, 0}, pelvis: {0, 0, 1.2 * sway},
		chest: {-2.5 * breath, 2 * sway, -1.5 * sway}, head: {2 * breath, 5 * sway, 0},
		leftHand: {0, 0.022 * breath, 0}, rightHand: {0, 0.025 * breath, 0.01 * sway},
		rightGrip: {-3 * breath, 0, 1.5 * sway}, cape: {3 * breath, 0, 0},
	})
}

// march is a walk or a run.
type march struct {
	gait    kit.Gait
	speed   float64
	carry   stance     // the middle of its swaying
	bob     float64    // how far the hips are up as a foot passes under them: a runner's are down
	swing   [2]float64 // how far each hand swings
	heading float64    // how far the toes turn out
}

func (m march) at(t, scale float64) stance {
	gait := m.gait
	gait.Stride /= scale
	lead, over := kit.Wave(t), t-gait.Planted/2 // the left foot lands at 0, and passes under at over = 0
	s := m.carry.Plus(stance{
		hips:   {0.015 * kit.Wave(over), m.bob * kit.Wave(2*over), 0},
		pelvis: {0, -8 * lead, 0}, chest: {0, 14 * lead, 0}, head: {0, -6 * lead, 0},
		leftHand: {0, 0, -m.swing[left] * lead}, leftGrip: {0, 5 * lead, 0},
		rightHand: {0, 0.2 * m.swing[right] * lead, m.swing[right] * lead}, rightGrip: {-6 * lead, 0, 0},
		cape: {4 * kit.Wave(2*t), 0, 0},
	})
	for i, side := range sides {
		offset, step := gait.Foot(t + float64(i)/2)
		// The foot rolls off its toes, which stay where they are, and levels out to land.
		pitch := 32*kit.Ease(0.72, 1.1, step) - 44*kit.Ease(1.25, 1.8, step) + 12*kit.Ease(1.8, 2, step)
		pivot := vec{0, 0, heel}
		if !math.Signbit(pitch) {
			pivot[2] = toe
		}
		s[side.sole] = vec{pitch, 0, 0}
		s[side.knee] = vec{outward[i] * 0.05, 0, 1}
		s[side.foot] = kit.Placed(offset.Add(pivot), s[side.sole]).Point(vec{outward[i] * 0.1, ankle, -0.04}.Sub(pivot))
	}
	return s
}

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
		leftHand: {0.62, 0.14, -0.28}, rightHand: {-0.58, 0.16, -0.55},
		leftFoot: {0.28, 0.24, 0.42}, rightFoot: {-0.24, 0.16, 0.34},
	}},
	{At: 0.86, Is: stance{chest: {5, 0, 0}, head: {8, 25, 0}}},
	{At: 0.97, Is: onItsBack},
}

var onItsBack = stance{
	hips: {0, 0.15, -0.36}, pelvis: {-90, 4, 0}, chest: {-2, 0, -6}, head: {0, 50, 0},
	leftHand: {0.64, -0.08, -0.25}, leftGrip: {-90, 20, 0}, leftElbow: {0.3, 0, -1},
	rightHand: {-0.55, -0.085, -0.66}, rightGrip: {0, 62, 91}, rightElbow: {-0.5, 0, 1},
	leftFoot: {0.36, 0.075, 0.42}, leftSole: {-25, 100, -90}, leftKnee: {1, 0.5, 0},
	rightFoot: {-0.24, 0.075, 0.35}, rightSole: {-15, -75, 90}, rightKnee: {-1, 0.2, 0},
}
