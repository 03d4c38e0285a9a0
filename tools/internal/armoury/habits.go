package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// habits is how a wild quadruped moves.
type habits struct {
	speed  float64 // its type's, in m/s
	gait   kit.Gait
	falls  [4]float64             // when each of fourLegs lands
	run    func(t float64) stance // added to standing
	attack []kit.Key              // added to standing. It also shows eating, so the head goes down
	blow   float64                // the attack's seconds
	flank  float64                // half its width, on which it lies dead
}

var trotFalls = [4]float64{0, 0.5, 0.5, 0}

// animate adds the four clips.
func (q *quadruped) animate(h habits) *kit.Model {
	rest := q.standing()
	q.Clip("idle", 3, 24, func(p kit.Pose, t float64) { q.pose(p, rest.Plus(lookAbout(t))) })
	q.Clip("walk", h.gait.Stride/h.speed, 40, func(p kit.Pose, t float64) {
		s := rest.Plus(h.run(t))
		for i, leg := range fourLegs {
			offset, _ := h.gait.Foot(t - h.falls[i])
			s[leg.place] = s[leg.place].Add(offset)
		}
		q.pose(p, s)
	})
	q.Clip("attack", h.blow, 30, func(p kit.Pose, t float64) { q.pose(p, rest.Plus(kit.PlayAndReturn(stance{}, h.attack, t))) })
	q.Clip("death", 1, 30, func(p kit.Pose, t float64) {
		q.pose(p, kit.Play(rest, q.keelOver(h.flank), t))
		q.KeepAboveGround(p, q.barrel)
	})
	return q.Model
}

func (q *quadruped) standing() stance {
	s := stance{barrel: q.barrel.At}
	for i, leg := range fourLegs {
		s[leg.place] = q.legs[i].End.At
	}
	return s
}

// lookAbout is a loop that starts with no change.
func lookAbout(t float64) stance {
	nod, turn := (1-kit.Wave(t))/2, kit.Wave(t-0.25)
	return stance{
		neck: {-4 * nod, 10 * turn, 0}, poll: {3 * nod, 14 * turn, 0},
		tail: {6 * nod, 14 * kit.Wave(2*t-0.25), 0}, ears: {-12 * nod, 0, 6 * kit.Wave(2*t-0.25)},
	}
}

// keelOver starts, sags and rolls onto the right side.
func (q *quadruped) keelOver(flank float64) []kit.Key {
	tall := q.barrel.At.Y()
	lying := stance{barrel: {-0.25 * tall, flank, 0}, lean: {0, 0, 90}, neck: {10, -6, 0}, poll: {-14, 0, 0}, tail: {0, 12, 0}, ears: {-40, 0, 0}}
	rolling := stance{barrel: {-0.18 * tall, (0.9*tall + flank) / 2, 0}, lean: {0, 0, 55}}
	for i, leg := range fourLegs {
		out := outward[leg.side]
		lying[leg.place] = vec{0.6 * tall, flank * (0.75 + 0.25*out), q.legs[i].End.At.Z() + 0.18*tall*out*float64(leg.fold)}
		rolling[leg.place] = kit.Mix(q.legs[i].End.At, lying[leg.place], 0.6).Add(vec{0, 0.12 * tall, 0})
	}
	return []kit.Key{
		{At: 0.15, Is: q.standing().Plus(stance{neck: {-16, 0, 0}, poll: {-16, 0, 0}})},
		{At: 0.35, Is: q.standing().Plus(stance{barrel: {-0.06 * tall, -0.1 * tall, 0}, lean: {0, 0, 10}})},
		{At: 0.6, Is: rolling},
		{At: 0.85, Is: lying},
	}
}
