package pilot

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// GoHome puts the camera on a nation's oldest building or else its largest army, with north up, from where
// units can be told apart. For an army it waits for the device. It leaves the camera if the nation has nothing.
func (p *Pilot) GoHome(world *sim.World, nation scenario.NationID) error {
	const pitch, townDistance, nearest, farthest, spreads = 50, 130, 60, 320, 5
	home := render.Camera{Distance: townDistance, Pitch: pitch}
	if town := world.Town(nation); len(town) > 0 {
		home.Target = town[0].At
	} else {
		places, err := largestArmy(world, nation)
		if len(places) == 0 {
			return err
		}
		middle, spread := heartOf(places)
		home.Target, home.Distance = metric.Point(middle), mgl64.Clamp(spreads*spread, nearest, farthest)
	}
	p.Yield()
	p.rig = newRig(home, p.mapSize, p.heights)
	return nil
}

// largestArmy returns where its units are or, if the nation has none yet, where its first army will enter.
func largestArmy(world *sim.World, nation scenario.NationID) (largest []mgl64.Vec2, err error) {
	armies := world.Scenario().Armies
	units, err := world.Units()
	places := make([][]mgl64.Vec2, len(armies))
	for _, unit := range units {
		if armies[unit.Army].Nation != nation {
			continue
		}
		if places[unit.Army] = append(places[unit.Army], metric.Metres(unit.Position)); len(places[unit.Army]) > len(largest) {
			largest = places[unit.Army]
		}
	}
	awaited := slices.IndexFunc(armies, func(a scenario.Army) bool { return a.Nation == nation && a.Tick > world.Tick() })
	switch {
	case err != nil || largest != nil || awaited < 0:
		return largest, err
	case armies[awaited].Starts != nil:
		return []mgl64.Vec2{metric.Metres(armies[awaited].Starts[0])}, nil
	}
	return []mgl64.Vec2{metric.Metres(armies[awaited].At)}, nil
}

// heartOf returns the place nearest to the mean, which may itself be empty ground, and the usual distance from that mean.
func heartOf(places []mgl64.Vec2) (heart mgl64.Vec2, spread float64) {
	var mean mgl64.Vec2
	for _, at := range places {
		mean = mean.Add(at.Mul(1 / float64(len(places))))
	}
	least := math.Inf(1)
	for _, at := range places {
		square := at.Sub(mean).LenSqr()
		if spread += square; square < least {
			heart, least = at, square
		}
	}
	return heart, math.Sqrt(spread / float64(len(places)))
}
