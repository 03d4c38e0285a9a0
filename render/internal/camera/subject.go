package camera

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// How far the view closes in from all units to those that fight, once that share of them do.
	fullLean, fullyEngaged = 0.55, 0.04
	aroundFight            = 10 // metres
	// A unit's height, and the room around it for its weapon and its next steps, in radii.
	stature, elbowRoom = 5.5, 4
)

// subject is what a tracker keeps in view.
type subject interface {
	// choose returns what to look at in a scene, given the last choice, which is empty at first.
	choose(seen, last scene) scene
	// frame returns the view of what it chose.
	frame(chosen scene, tick float64, size image.Point) scenario.Viewpoint
	// finish adds to a view, once it has been smoothed, what needs no smoothing.
	finish(view scenario.Viewpoint, tick float64) scenario.Viewpoint
}

// action is the whole battle.
type action struct {
	bearing, radius float64
	tallest         float64 // building
	steady          bool    // it closes in on no fight, as skirmishes come and go all over a land of towns
	whole, walls    box     // along the camera's axes; the walls include the buildings and their land
	heights         lens.Heights
}

func actionOf(s *scenario.Scenario, heights lens.Heights) action {
	a := action{bearing: bearingFor(s), steady: slices.ContainsFunc(s.Nations, buildsTown), heights: heights}
	a.whole, a.walls = mapOf(s).turned(axesOf(a.bearing)), scenery(s).with(land(s)).turned(axesOf(a.bearing))
	for _, army := range s.Armies {
		t := &s.Types[army.Type]
		if army.Site == nil {
			a.radius = max(a.radius, t.Radius.Metres())
			continue
		}
		a.tallest = max(a.tallest, t.Height.Metres())
		for _, centre := range army.Starts {
			a.walls = a.walls.with(around(centre).turned(axesOf(a.bearing)).grown(t.Radius.Metres()))
		}
	}
	return a
}

func (a action) choose(seen, _ scene) scene {
	if !a.walls.empty() {
		seen.velocity = mgl64.Vec2{} // the walls hold the view still
	}
	return seen
}

func (a action) frame(chosen scene, _ float64, size image.Point) scenario.Viewpoint {
	axes, ground := axesOf(a.bearing), a.whole
	if len(chosen.living) > 0 {
		ground = chosen.living.bounds(axes).grown(elbowRoom * a.radius).with(a.walls)
	}
	if len(chosen.fighting) > 0 && !a.steady {
		fight := chosen.fighting.bounds(axes)
		fight = fight.grown(aroundFight).within(ground.with(fight))
		ground = ground.towards(fight, fullLean*min(chosen.engaged/fullyEngaged, 1))
	}
	height := max(stature*a.radius, a.tallest)
	view := fittedOn(a.heights, scenario.Viewpoint{Bearing: a.bearing, Pitch: pitchFor(ground.longer())}, ground, height, size)
	if steeper := a.heights.Overlooking(view); steeper != view {
		view = fittedOn(a.heights, steeper, ground, height, size)
	}
	return view
}

func (action) finish(view scenario.Viewpoint, _ float64) scenario.Viewpoint { return view }

// quarry is an army that a camera follows.
type quarry struct {
	path    Path
	fits    bool // the camera has no distance of its own
	radius  float64
	entry   box
	heights lens.Heights
}

func quarryOf(s *scenario.Scenario, c *scenario.Camera, heights lens.Heights) quarry {
	return quarry{NewPath(c.Keys), c.Keys[0].Distance == 0, s.Types[s.Armies[c.Army].Type].Radius.Metres(), entryOf(s, c.Army), heights}
}

// choose waits where the army will enter, and stays where the last of it fell.
func (q quarry) choose(seen, last scene) scene {
	switch {
	case len(seen.living) > 0:
		return seen
	case len(last.living) > 0:
		return scene{living: last.living}
	case len(seen.fallen) > 0:
		return scene{living: seen.fallen}
	}
	return scene{living: crowdOn(q.entry)}
}

func (q quarry) frame(chosen scene, tick float64, size image.Point) scenario.Viewpoint {
	view := q.path.At(tick)
	if q.fits {
		return fittedOn(q.heights, view, chosen.living.bounds(axesOf(view.Bearing)).grown(elbowRoom*q.radius), stature*q.radius, size)
	}
	view.Target = lens.Point(chosen.living.centre())
	return view
}

func (q quarry) finish(view scenario.Viewpoint, tick float64) scenario.Viewpoint {
	keyed := q.path.At(tick)
	if keyed.Target = view.Target; q.fits {
		keyed.Distance = view.Distance
	}
	return q.heights.Overlooking(keyed)
}
