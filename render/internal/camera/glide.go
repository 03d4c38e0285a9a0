package camera

import "math"

// goal is where a camera should be at a tick, and how that changes with each tick.
type goal struct {
	tick        float64
	pose, drift pose
}

// glide is a critically damped spring that draws a camera to a moving goal. It is solved, not
// stepped, so it takes the same course at any frame rate.
type glide struct {
	goal
	ease        float64 // ticks in which a miss shrinks by a factor of e, once under way
	since       float64
	miss, speed pose // relative to the goal, at since
}

// at returns the camera's pose at a tick, and how fast that changes.
func (g glide) at(tick float64) (place, speed pose) {
	tick = max(tick, g.since)
	elapsed := tick - g.since
	decay := math.Exp(-elapsed / g.ease)
	for i := range place {
		push := g.speed[i] + g.miss[i]/g.ease
		place[i] = g.pose[i] + g.drift[i]*(tick-g.tick) + (g.miss[i]+push*elapsed)*decay
		speed[i] = g.drift[i] + (g.speed[i]-push*elapsed/g.ease)*decay
	}
	return place, speed
}

// steer takes a new goal from a tick on, with no jump in place or speed.
func (g *glide) steer(to goal, tick float64) {
	place, speed := g.at(tick)
	g.goal, g.since = to, max(tick, g.since)
	for i := range place {
		g.miss[i], g.speed[i] = place[i]-to.pose[i]-to.drift[i]*(g.since-to.tick), speed[i]-to.drift[i]
	}
}

// cut puts the camera on a goal from a tick on.
func (g *glide) cut(to goal, tick float64) { *g = glide{goal: to, ease: g.ease, since: tick} }
