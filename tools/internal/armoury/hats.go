package main

import (
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// doffed is 1 when a hat lies on the ground.
const doffed kit.Control = "doffed"

// hat adds one that is too broad to lie down in, and so falls off and lands at a place. It returns what poses it.
func (h *human) hat(lands vec, shape *kit.Shape) func(kit.Pose, stance) {
	brow := vec{0, 0.175, 0}
	bone := h.Bone("hat", nil, h.head.At.Add(brow))
	h.Attach(bone, shape)
	return func(p kit.Pose, s stance) {
		worn := p.Of(h.head).Then(kit.Placed(brow, vec{-8, 0, 0}))
		p.Set(bone, worn.Towards(placed(lands), s[doffed].X()))
		h.KeepAboveGround(p, bone)
	}
}

// doffing is a fall in which the hat comes off.
func doffing(fall []kit.Key) []kit.Key {
	return append(slices.Clone(fall), kit.Key{At: 0.4, Is: stance{doffed: {}}}, kit.Key{At: 0.9, Is: stance{doffed: {1, 0, 0}}})
}
