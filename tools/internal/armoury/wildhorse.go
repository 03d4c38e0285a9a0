package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// wildHorse is the horseman's mount with no harness, in a lighter coat.
func wildHorse() *kit.Model {
	const speed = 9
	h := newHorse(kit.New("horse"), chestnut, chestnut)
	h.Clip("idle", 3, 24, func(p kit.Pose, t float64) { h.pose(p, fidget(t)) })
	h.Clip("walk", canterGait.Stride/speed, 40, func(p kit.Pose, t float64) { h.pose(p, canter(t)) })
	h.Clip("attack", 2, 30, func(p kit.Pose, t float64) { h.pose(p, kit.PlayAndReturn(halted, graze, t)) })
	h.Clip("death", 1.1, 33, func(p kit.Pose, t float64) {
		h.pose(p, kit.Play(halted, collapse, t))
		h.KeepAboveGround(p, h.barrel)
	})
	return h.Model
}

var graze = []kit.Key{
	{At: 0.26, Is: stance{barrel: {0, 1.09, 0}, lean: {4, 0, 0}, neck: {98, 0, 0}, poll: {-72, 0, 0}, tail: {10, 0, 16}}},
	{At: 0.44, Is: stance{poll: {-62, 0, 6}}},
	{At: 0.6, Is: stance{poll: {-74, 0, -6}, tail: {10, 0, -16}}},
	{At: 0.78, Is: stance{barrel: {0, 1.09, 0}, lean: {4, 0, 0}, neck: {96, 0, 0}, poll: {-64, 0, 0}}},
}
