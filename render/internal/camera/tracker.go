// Package camera chooses where a picture is taken from.
package camera

import (
	"image"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/render/internal/wild"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Times, in ticks.
const (
	// samplePeriod is also how late a sample is read, by when the world has waited for the device anyway.
	samplePeriod = 4
	// After a longer step than this between frames, a late sample would be too old to use.
	longestStep = 20
	// A camera on one army is closer, and has to be quicker.
	actionEase, quarryEase, safariEase = 24, 12, 40
)

// Tracker keeps the action, one army or some animals in view.
type Tracker struct {
	muster  *muster
	subject subject
	glide   glide
	chosen  scene
	seenAt  scenario.Tick // when chosen was sampled

	// Of the last frame. Before the first, size is zero.
	tick scenario.Tick
	time float64
	size image.Point
}

// NewTracker returns the tracker of an automatic or a following camera.
func NewTracker(world *sim.World, c *scenario.Camera, heights lens.Heights) (*Tracker, error) {
	t, army := &Tracker{}, uint32(twin.EveryArmy)
	s, animals := world.Scenario(), false
	switch {
	case c.Kind == scenario.FollowingCamera:
		t.subject, t.glide.ease, army = quarryOf(s, c, heights), quarryEase, uint32(c.Army)
	case len(s.Armies) == 0 && wild.Slots(s.Wildlife) > 0:
		t.subject, t.glide.ease, animals = safari{s.Wildlife, heights}, safariEase, true
	default:
		t.subject, t.glide.ease = actionOf(s, heights), actionEase
	}
	var err error
	if t.muster, err = newMuster(world, army, animals); err != nil {
		return nil, err
	}
	return t, nil
}

// At returns the viewpoint at a time within the world's last tick.
func (t *Tracker) At(time float64, size image.Point) (scenario.Viewpoint, error) {
	tick := t.muster.world.Tick()
	first := t.size == image.Point{}
	jumped, due := first || tick-t.tick > longestStep, t.muster.started+samplePeriod
	from := max(t.time, float64(due-1)) // the earliest time that a frame of that tick can have
	if jumped {
		t.muster.start()
		from = t.time
	}
	if jumped || tick >= due {
		seen, err := t.muster.await()
		if err != nil {
			return scenario.Viewpoint{}, err
		}
		t.chosen, t.seenAt = t.subject.choose(seen, t.chosen), t.muster.started
		if !jumped {
			t.muster.start()
		}
		t.glide.steer(t.goal(size), from)
	}
	if size != t.size { // a window that is resized while paused has no ticks to glide in
		t.glide.cut(t.goal(size), time)
	}
	t.tick, t.time, t.size = tick, time, size
	place, _ := t.glide.at(time)
	return t.subject.finish(place.viewpoint(), time), nil
}

func (t *Tracker) goal(size image.Point) goal {
	tick := float64(t.seenAt)
	return goal{tick, poseOf(t.subject.frame(t.chosen, tick, size)), pose{poseEast: t.chosen.velocity[0], poseSouth: t.chosen.velocity[1]}}
}

// Close frees what the tracker created.
func (t *Tracker) Close() { t.muster.set.Close() }
