package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// flutter turns the pennon about the lance.
const flutter kit.Control = "flutter"

func horseman() *kit.Model {
	m := kit.New("horseman")
	mount := newHorse(m, bay, leather)
	mount.saddle()
	mount.reins()
	rider := newHuman(m, 0.95)
	rider.dress(outfit{hem: 0.8, cuff: 0.4, trim: nation, sleeve: mail, forearm: leather, glove: skin, trousers: wool, boots: black, collar: mail})
	rider.face(mail, scowl, kettleHat)
	rider.cloak()
	m.Attach(rider.arms[right].End, lance()...)
	flag := m.Bone("pennon", rider.arms[right].End, rider.arms[right].End.At)
	m.Attach(flag, pennon())

	// A rider is posed as if on a ground that moves with the saddle.
	saddle := func(p kit.Pose) kit.Place { return p.Of(mount.barrel).Then(kit.Placed(vec{0, -0.55, -0.05}, vec{})) }
	ride := func(p kit.Pose, horse, man stance) {
		mount.pose(p, horse)
		rider.pose(p, saddle(p), man)
		p.Bend(flag, man[flutter])
	}
	m.Clip("idle", 2, 16, func(p kit.Pose, t float64) {
		ride(p, fidget(t), breathe(astride, t).With(stance{flutter: {0, 16 * kit.Wave(t-0.25), 0}}))
	})
	m.Clip("walk", canterGait.Stride/6, 40, func(p kit.Pose, t float64) { ride(p, canter(t), charge(t)) })
	m.Clip("attack", 0.8, 25, func(p kit.Pose, t float64) {
		ride(p, kit.PlayAndReturn(halted, plunge, t), kit.PlayAndReturn(astride, thrust, t))
	})
	m.Clip("death", 1.1, 33, func(p kit.Pose, t float64) {
		mount.pose(p, kit.Play(halted, collapse, t))
		m.KeepAboveGround(p, mount.barrel)
		landing := kit.Placed(vec{-1.02, 0, 0.1}, vec{0, 18, 0})
		rider.pose(p, saddle(p).Towards(landing, kit.Ease(0.42, 0.85, t)), kit.Play(astride, unhorsed, t))
		p.Bend(flag, vec{})
		m.KeepAboveGround(p, rider.pelvis)
	})
	return m
}

// cloak hangs from the shoulders to the hips.
func (h *human) cloak() {
	h.Add(kit.Tube(6).Paint(nation).On(h.chest).Bow(0.06).Ring(0, 1.51, -0.08, 0.1, 0.02).
		Bow(0.1).Ring(0, 1.43, -0.15, 0.26, 0.025).
		On(h.cape).Bow(0.12).Ring(0, 1.15, -0.2, 0.29, 0.025).
		Bow(0.1).Ring(0, 0.84, -0.2, 0.33, 0.015))
}

var astride = upright.With(stance{
	hips: {0, 0.95, 0}, cape: {20, 0, 0},
	leftFoot: {0.37, 0.3, 0.12}, leftSole: {-8, 14, 0}, leftKnee: {0.9, 0.2, 1},
	rightFoot: {-0.37, 0.3, 0.12}, rightSole: {-8, -14, 0}, rightKnee: {-0.9, 0.2, 1},
	leftHand: {0.05, 0.13, 0.3}, rightHand: {-0.36, 0.16, 0.22}, rightGrip: {14, 0, 3},
})

// charge leans into a canter, and keeps level as the horse rocks.
func charge(t float64) stance {
	rock := kit.Wave(t - 0.62)
	return astride.Plus(stance{
		hips: {0, 0.02 + 0.02*kit.Wave(t-0.05), 0}, pelvis: {8 - 4*rock, 0, 0}, chest: {6 - 2*rock, 0, 0}, head: {-12, 0, 0},
		cape:     {14 + 9*kit.Wave(t-0.2), 0, 4 * kit.Wave(t)},
		leftHand: {0, -0.02, 0.02 * rock}, rightHand: {0, 0.02, 0.04}, rightGrip: {30 - 4*rock, 0, 0},
		flutter: {0, 18 * kit.Wave(2*t), 0},
	})
}

// thrust levels the lance as it draws it back, and drives it down at a man on foot.
var thrust = []kit.Key{
	{At: 0.24, Is: stance{
		pelvis: {-5, -8, 0}, chest: {-4, -28, 0}, head: {8, 30, 0},
		rightHand: {-0.38, 0.3, -0.28}, rightGrip: {90, 4, 0}, flutter: {0, 130, 0},
	}},
	{At: 0.4, Is: stance{
		hips: {0, 0.99, 0.04}, pelvis: {14, 6, 3}, chest: {10, 18, 3}, head: {-10, -22, 0}, cape: {32, 0, 0},
		rightHand: {-0.3, 0.24, 0.58}, rightGrip: {104, 7, 0},
	}},
	{At: 0.54, Is: stance{rightHand: {-0.31, 0.2, 0.46}, rightGrip: {104, 7, 0}, flutter: {0, 160, 0}}},
	{At: 0.74, Is: stance{rightHand: {-0.36, 0.16, 0.12}, rightGrip: {66, 2, 0}}},
}

// plunge is the horse's part in a thrust.
var plunge = []kit.Key{
	{At: 0.22, Is: stance{
		barrel: {0, 1.13, -0.06}, lean: {-9, 0, 0}, neck: {-4, 4, 0}, poll: {8, 0, 0}, tail: {20, 0, 0},
		leftFore: {0.15, 0.44, 0.56}, rightFore: {-0.15, 0.3, 0.42},
	}},
	{At: 0.4, Is: halted.With(stance{barrel: {0, 1.07, 0.07}, lean: {2, 0, 0}, neck: {14, 14, 0}, poll: {-8, 6, 0}})},
}

var unhorsed = []kit.Key{
	{At: 0.22, Is: stance{
		pelvis: {-6, 0, 0}, chest: {-14, 0, 0}, head: {-20, 0, 0}, cape: {36, 0, 0},
		leftHand: {0.4, 0.45, 0.15}, rightHand: {-0.48, 0.4, 0.1}, rightGrip: {20, 0, 14},
	}},
	{At: 0.45, Is: astride.With(stance{
		pelvis: {-12, 0, 6}, chest: {-6, 0, 6}, head: {10, 0, 0}, cape: {30, 0, 0},
		leftHand: {0.45, 0.5, 0.1}, rightHand: {-0.5, 0.4, 0}, rightGrip: {20, 0, 20},
	})},
	{At: 0.8, Is: stance{hips: {0, 0.25, -0.34}, pelvis: {-76, 4, 0}, rightHand: {-0.55, 0.15, -0.5}}},
	{At: 0.97, Is: onItsBack.With(stance{cape: {-9, 0, 0}, hips: {0, 0.17, -0.36}, rightGrip: {0, 72, 90.5}})},
}
