package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// A bird's controls, besides barrel, lean, neck and poll.
const (
	beat   kit.Control = "beat"   // the degrees by which the arms and the hands are raised
	spread kit.Control = "spread" // from 0 to 1: how far the left wing and the right are open, and the legs drawn up
)

// bird is built level, with its wings spread, at the size of a vulture.
type bird struct {
	*kit.Model
	body, neck, head, legs *kit.Bone
	arms, hands            [2]*kit.Bone
}

const birdHeight = 0.46 // of the middle of its body

func newBird(name string, head vec) *bird {
	b := &bird{Model: kit.New(name)}
	b.body = b.Bone("body", nil, vec{0, birdHeight, 0})
	b.neck = b.Bone("neck", b.body, vec{0, birdHeight + 0.03, 0.2})
	b.head = b.Bone("head", b.neck, head)
	b.legs = b.Bone("legs", b.body, vec{0, 0.36, -0.03})
	for side, out := range outward {
		b.arms[side] = b.Bone("arm", b.body, vec{out * 0.1, birdHeight + 0.06, 0.17})
		b.hands[side] = b.Bone("hand", b.arms[side], vec{out * 0.6, birdHeight + 0.06, 0.2})
	}
	return b
}

// fledge adds all but the neck and the head. The tail ends in a fan of that half width.
func (b *bird) fledge(coverts, quills, shanks *kit.Material, fan, tailLength float64) {
	b.Attach(b.body,
		lengthwise(8, coverts).Tip(0, 0.02, -0.4).Ring(0, 0.01, -0.25, 0.1, 0.085).Ring(0, -0.01, -0.05, 0.16, 0.155).
			Ring(0, 0, 0.13, 0.155, 0.155).Ring(0, 0.02, 0.24, 0.095, 0.1).Tip(0, 0.03, 0.29),
		lengthwise(6, quills).Ring(0, 0.03, -0.24, 0.08, 0.04).Ring(0, 0.03, -0.24-0.75*tailLength, fan, 0.016).Tip(0, 0.03, -0.24-tailLength))
	for side, out := range outward {
		x := out * 0.075
		b.Add(kit.Tube(5).Paint(shanks).On(b.legs).Ring(x, 0.01, 0, 0.022, 0.022).Ring(x, 0.17, -0.04, 0.02, 0.02).
			Paint(coverts).Ring(x, 0.22, -0.04, 0.045, 0.05).Ring(x, 0.38, -0.02, 0.065, 0.085))
		for _, toe := range []vec{{-0.06, 0, 0.1}, {0, 0, 0.13}, {0.06, 0, 0.1}, {0, 0, -0.08}} {
			heel := vec{x, 0.018, 0}.Sub(b.legs.At)
			b.Attach(b.legs, kit.Spike(shanks, 4, heel, heel.Add(toe).Sub(vec{0, 0.018, 0}), 0.02))
		}
		b.buildWing(side, coverts, quills)
	}
}

// buildWing lofts a wing along Y and lays it out sideways. It ends in fingers.
func (b *bird) buildWing(side int, coverts, quills *kit.Material) {
	out, arm, hand := outward[side], b.arms[side], b.hands[side]
	outwards := func(s *kit.Shape) *kit.Shape { return s.Turn(vec{0, 0, -90 * out}).Move(arm.At) }
	b.Add(outwards(kit.Loft([][2]float64{{0, 1}, {1, 0.55}, {0.6, -0.2}, {0, -1}, {-0.6, -0.2}, {-1, 0.55}}...).
		Paint(coverts).Panels(quills, 2, 3).On(arm).Ring(0, 0, -0.18, 0.04, 0.19).Ring(0, 0.22, -0.2, 0.04, 0.23).
		Skin(kit.Between(arm, hand, 0.5)).Ring(0, 0.5, -0.17, 0.03, 0.24).
		Panels(quills, 1, 2, 3, 4).On(hand).Ring(0, 0.76, -0.16, 0.018, 0.21)))
	for i := range 5 {
		f := float64(i)
		root := vec{0, 0.7, 0.01 - 0.078*f}
		b.Add(outwards(kit.Tube(4).Paint(quills).On(hand).Ring(0, 0, 0, 0.014, 0.06).Ring(0, 0.24-0.02*f, 0, 0.012, 0.056).Tip(0, 0.38-0.035*f, 0).
			Turn(vec{4 - 9*f, 0, 0}).Move(root)))
	}
}

func (b *bird) pose(p kit.Pose, s stance) {
	const folded = 0.66 // a shut wing's share of its size
	body, tucked := kit.Placed(s[barrel], s[lean]), s[spread].Z()
	p.Set(b.body, body)
	p.Bend(b.neck, s[neck])
	p.Bend(b.head, s[poll])
	p.Bend(b.legs, vec{102, 0, 0})
	p.Set(b.legs, kit.Placed(b.legs.At, vec{}).Towards(p.Of(b.legs).Sized(0.8), tucked))
	for side, out := range outward {
		open := s[spread][side]
		shut := kit.Placed(vec{out * 0.215, -0.06, 0.2}, vec{66, out * 98, 0}).Sized(folded)
		wide := kit.Placed(b.arms[side].At.Sub(b.body.At), vec{0, 0, out * s[beat].X()})
		p.Set(b.arms[side], body.Then(shut.Towards(wide, open)))
		p.Bend(b.hands[side], vec{0, out * 6 * (1 - open), out * s[beat].Y()})
	}
}

// animate adds the four clips. The walk is flight, of one beat in that many seconds and by that many degrees.
// Nothing moves backward in it, so that the baker finds no stride.
func (b *bird) animate(perched stance, seconds, degrees float64) *kit.Model {
	perched = perched.With(stance{barrel: b.body.At})
	b.Clip("idle", 3, 24, func(p kit.Pose, t float64) {
		turn := kit.Wave(t - 0.25)
		b.pose(p, perched.Plus(stance{neck: {3 - 3*kit.Wave(2*t), 12 * turn, 0}, poll: {0, 32 * turn, 0}}))
	})
	b.Clip("walk", seconds, 20, func(p kit.Pose, t float64) {
		b.pose(p, stance{
			barrel: {0, birdHeight + 0.1 - 0.03*kit.Wave(t), 0}, spread: {1, 1, 1},
			beat: {8 + degrees*kit.Wave(t), -6 + 0.6*degrees*kit.Wave(t-0.18), 0},
		})
	})
	down := stance{barrel: {0, birdHeight - 0.02, 0.03}, lean: {22, 0, 0}, neck: {22, 0, 0}, poll: {14, 0, 0}}
	b.Clip("attack", 1, 30, func(p kit.Pose, t float64) {
		b.pose(p, kit.PlayAndReturn(perched, []kit.Key{
			{At: 0.4, Is: down}, {At: 0.55, Is: stance{lean: {12, 0, 0}, neck: {2, 0, 0}, poll: {26, 0, 14}}}, {At: 0.7, Is: down},
		}, t))
	})
	b.Clip("death", 1, 30, func(p kit.Pose, t float64) {
		b.pose(p, kit.Play(perched, []kit.Key{
			{At: 0.25, Is: stance{barrel: b.body.At, spread: {1, 1, 0}, beat: {40, 10, 0}, neck: {-30, 0, 0}}},
			{At: 0.55, Is: stance{spread: {1, 0, 0.3}}},
			{At: 0.85, Is: stance{barrel: {0, 0.16, 0.1}, lean: {-4, 14, 0}, spread: {1, 0, 1}, beat: {-14, 8, 0}, neck: {20, 35, 0}, poll: {-14, 20, 80}}},
		}, t))
		b.KeepAboveGround(p, b.body)
	})
	return b.Model
}
