package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// upright is the stance that the others change.
var upright = stance{
	hips:     {0, 0.94, 0},
	leftFoot: {0.12, ankle, 0}, leftSole: {0, 8, 0}, leftKnee: {0.15, 0, 1},
	rightFoot: {-0.12, ankle, 0}, rightSole: {0, -8, 0}, rightKnee: {-0.15, 0, 1},
	leftHand: {0.25, -0.11, 0.05}, leftElbow: {0.3, -0.4, -1},
	rightHand: {-0.25, -0.11, 0.05}, rightElbow: {-0.3, -0.4, -1},
}

// onGuard has the left foot and the shield forward.
var onGuard = upright.With(stance{
	hips: {0, 0.915, 0}, pelvis: {2, -14, 0}, chest: {3, 2, 0}, head: {-4, 12, 0},
	leftFoot: {0.15, ankle, 0.14}, leftSole: {0, 2, 0},
	rightFoot: {-0.16, ankle, -0.15}, rightSole: {0, -32, 0}, rightKnee: {-0.5, 0, 1},
	leftHand: {0.22, 0.2, 0.3}, leftGrip: {-16, 28, 0},
	rightHand: {-0.32, 0.12, 0.2}, rightGrip: {34, -4, 0},
})

// drill is how a human on foot moves.
type drill struct {
	ready         stance // at rest
	march         march
	attack, death []kit.Key
	gear          func(p kit.Pose, s stance) // poses the bones that are not the body's, if there are any
}

func (h *human) animate(d drill) {
	stand := func(p kit.Pose, s stance) {
		if h.stand(p, s); d.gear != nil {
			d.gear(p, s)
		}
	}
	h.Clip("idle", 2, 16, func(p kit.Pose, t float64) { stand(p, breathe(d.ready, t)) })
	h.Clip("walk", d.march.gait.Stride/d.march.speed, 40, func(p kit.Pose, t float64) { stand(p, d.march.at(t, h.Scale)) })
	h.Clip("attack", 0.8, 25, func(p kit.Pose, t float64) { stand(p, kit.PlayAndReturn(d.ready, d.attack, t)) })
	h.Clip("death", 1.1, 33, func(p kit.Pose, t float64) {
		stand(p, kit.Play(d.ready, d.death, t))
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
	gait  kit.Gait
	speed float64
	carry stance     // the middle of its swaying
	bob   float64    // how far the hips are up as a foot passes under them: a runner's are down
	swing [2]float64 // how far each hand swings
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
		if pitch > 0 {
			pivot[2] = toe
		}
		s[side.sole] = vec{pitch, 0, 0}
		s[side.knee] = vec{outward[i] * 0.05, 0, 1}
		under := offset.Add(vec{outward[i] * 0.1, 0, -0.04})
		s[side.foot] = kit.Placed(under.Add(pivot), s[side.sole]).Point(vec{0, ankle, 0}.Sub(pivot))
	}
	return s
}
