package main

import (
	"fmt"
	"math"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

const (
	vertebrae   = 30 // from the tail to the head
	vertebraGap = 0.06
	viperGirth  = 0.062 // its greatest radius
)

// spine is the place of each vertebra.
type spine [vertebrae]vec

// viper is sandy, with dark blotches down its back and a head like a spear's.
func viper() *kit.Model {
	m := kit.New("viper")
	root := m.Bone("viper", nil, vec{})
	// It lies on a keel, which never moves backward, so that the baker finds no stride in it.
	body := kit.Loft([][2]float64{{0, 1}, {1, 0.45}, {0.85, -0.5}, {0, -1}, {-0.85, -0.5}, {-1, 0.45}}...).Tilt(90)
	var bones [vertebrae]*kit.Bone
	for i := range bones {
		z, radius := vertebraGap*float64(i), girthAt(i)
		bones[i] = m.Bone(fmt.Sprint("vertebra ", i), root, vec{0, radius, z})
		body.Paint(sandy).Panels(darkFur, [][]int{{2}, {2, 3}, {3}, {}}[i%4]...).On(bones[i]).Ring(0, radius, z, 1.15*radius, radius)
	}
	m.Add(body)
	m.Attach(bones[vertebrae-1], append(eyes(scarlet, vec{0.052, 0.028, 0.1}, 0.018),
		lengthwise(6, sandy).Panels(darkFur, 3).Tip(0, 0, -0.03).Ring(0, 0.008, 0.025, 0.095, 0.052).Ring(0, 0.008, 0.1, 0.068, 0.044).
			Paint(sandy).Ring(0, 0.004, 0.165, 0.036, 0.028).Tip(0, 0.004, 0.18),
		kit.Rod(scarlet, 3, vec{0, 0, 0.16}, vec{0, 0, 0.23}, 0.008),
		kit.Spike(scarlet, 3, vec{0, 0, 0.22}, vec{0.022, 0, 0.28}, 0.008), kit.Spike(scarlet, 3, vec{0, 0, 0.22}, vec{-0.022, 0, 0.28}, 0.008))...)

	lay := func(p kit.Pose, s spine, roll float64) {
		p.Set(root, kit.Placed(vec{}, vec{}))
		for i, b := range bones {
			way := s[min(i+1, vertebrae-1)].Sub(s[max(i-1, 0)])
			pitch, swing := math.Atan2(-way.Y(), math.Hypot(way.X(), way.Z())), math.Atan2(way.X(), way.Z())
			p.Set(b, kit.Placed(s[i], vec{pitch * 180 / math.Pi, swing * 180 / math.Pi, roll}))
		}
		m.KeepAboveGround(p, root)
	}
	m.Clip("idle", 3, 18, func(p kit.Pose, t float64) { lay(p, coiled(0, 14*kit.Wave(t-0.25)), 0) })
	m.Clip("walk", 0.3, 20, func(p kit.Pose, t float64) { lay(p, slither(t), 0) })
	m.Clip("attack", 1, 30, func(p kit.Pose, t float64) {
		lay(p, coiled(-0.2*kit.Ease(0, 0.25, t)+1.2*kit.Ease(0.27, 0.4, t)-kit.Ease(0.55, 1, t), 0), 0)
	})
	m.Clip("death", 1, 24, func(p kit.Pose, t float64) {
		lay(p, coiled(0.35*kit.Ease(0, 0.7, t), 35*t*kit.Wave(2*t)).slumped(kit.Ease(0.1, 0.8, t)), 180*kit.Ease(0.3, 0.9, t))
	})
	return m
}

func girthAt(vertebra int) float64 {
	along := float64(vertebra) / (vertebrae - 1)
	return viperGirth * (0.15 + 0.85*kit.Ease(-0.05, 0.4, along) - 0.35*kit.Ease(0.65, 1, along))
}

// coiled curls the tail and rears the neck, which swings to its left by sway, and shoots forward as lunge goes to 1.
func coiled(lunge, sway float64) (s spine) {
	const anchor = 14 // the vertebra that stays in its place
	for i := 1; i < vertebrae; i++ {
		along := float64(i) / (vertebrae - 1)
		swing := -400 + 490*min(along/0.55, 1) - 150*kit.Ease(0.52, 0.72, along) + 60*kit.Ease(0.75, 0.95, along)
		swing += (sway - lunge*swing) * kit.Ease(0.48, 0.62, along)
		rear := 75 * (1 - 0.85*lunge) * (kit.Ease(0.62, 0.76, along) - kit.Ease(0.86, 0.99, along))
		s[i] = s[i-1].Add(kit.Turn(vec{-rear, swing, 0}).Rotate(vec{0, 0, vertebraGap}))
	}
	shift := vec{-0.04, 0, 0.02}.Sub(s[anchor])
	for i := range s {
		s[i] = s[i].Add(shift).Add(vec{0, girthAt(i), 0})
	}
	return s
}

// slumped goes that share of the way to lying flat.
func (s spine) slumped(share float64) spine {
	for i := range s {
		s[i][1] += (girthAt(i) - s[i][1]) * share
	}
	return s
}

// slither sends waves from the head to the tail, whose thin end it carries clear of the ground.
func slither(t float64) (s spine) {
	const length, waves, swing = 1.35, 2, 0.13
	for i := range s {
		along := float64(i) / (vertebrae - 1)
		steady := kit.Ease(0.7, 1, along)
		s[i] = vec{swing * (1 - 0.85*steady) * kit.Wave(waves*along+t), girthAt(i) + 0.08*steady + 0.02*kit.Ease(0.3, 0, along), length * (along - 0.58)}
	}
	return s
}
