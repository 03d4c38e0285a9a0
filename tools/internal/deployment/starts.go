package deployment

import (
	"errors"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

const mostRehearsals = 12 // each bakes the map anew

// startsOf returns where each army's units stand as they enter, in the order of their ids.
func startsOf(world *sim.World) ([][]navmesh.Point, error) {
	s := world.Scenario()
	starts, err := placesIn(world)
	if err != nil {
		return nil, err
	}
	casts := castsOf(s)
	for _, cast := range casts[:min(len(casts), mostRehearsals)] {
		if err := rehearse(world, cast.armies, starts); err != nil {
			return nil, err
		}
	}
	for i, army := range s.Armies {
		if len(starts[i]) != army.Count {
			starts[i] = sketch(s, army)
		}
	}
	return starts, nil
}

func placesIn(world *sim.World) ([][]navmesh.Point, error) {
	units, err := world.Units()
	places := make([][]navmesh.Point, len(world.Scenario().Armies))
	for _, unit := range units {
		places[unit.Army] = append(places[unit.Army], unit.Position)
	}
	return places, err
}

// cast is some armies that enter later, and would stand in the same places if all entered at once.
type cast struct {
	armies []int
	rooms  []image.Rectangle
}

// castsOf keeps together the armies of one tick, which make way for each other.
func castsOf(s *scenario.Scenario) (casts []*cast) {
	waves := map[scenario.Tick]cast{}
	for i, army := range s.Armies {
		if wave := waves[army.Tick]; army.Tick > 0 {
			waves[army.Tick] = cast{append(wave.armies, i), append(wave.rooms, roomOf(s, army))}
		}
	}
	for _, tick := range slices.Sorted(maps.Keys(waves)) {
		wave := waves[tick]
		i := slices.IndexFunc(casts, func(c *cast) bool {
			return !slices.ContainsFunc(wave.rooms, func(room image.Rectangle) bool { return slices.ContainsFunc(c.rooms, room.Overlaps) })
		})
		if i < 0 {
			i, casts = len(casts), append(casts, &cast{})
		}
		casts[i].armies, casts[i].rooms = append(casts[i].armies, wave.armies...), append(casts[i].rooms, wave.rooms...)
	}
	return casts
}

func spacingOf(s *scenario.Scenario, army scenario.Army) float64 {
	const usual = 2.8 // radii
	return max(army.Formation.Spacing.Metres(), usual*s.Types[army.Type].Radius.Metres())
}

// roomOf is ample ground for an army, in metres.
func roomOf(s *scenario.Scenario, army scenario.Army) (room image.Rectangle) {
	spacing, count := spacingOf(s, army), float64(army.Count)
	places, files := []navmesh.Point{army.At}, math.Sqrt(count)
	switch f := army.Formation; {
	case army.Starts != nil:
		places, files, count = army.Starts, 1, 1
	case f.Frontage > 0:
		files = max(1, f.Frontage.Metres()/spacing)
	case f.Ranks > 0:
		files = max(1, count/float64(f.Ranks))
	}
	reach := int(1.5*spacing*max(files, count/files)) + 1
	for _, p := range places {
		x, y := int(p.X.Metres()), int(p.Y.Metres())
		room = room.Union(image.Rect(x-reach, y-reach, x+reach, y+reach))
	}
	return room
}

// rehearse finds the places of some armies by opening a world in which they alone enter, at once.
// It leaves them nil if they do not fit together.
func rehearse(world *sim.World, armies []int, starts [][]navmesh.Point) error {
	s := *world.Scenario()
	s.Armies, s.Orders, s.Groups, s.Cameras, s.MaxUnits = nil, nil, nil, nil, 0
	s.Script, s.Economy, s.Nations = scenario.Script{}, nil, slices.Clone(s.Nations)
	for i := range s.Nations {
		s.Nations[i].Led = false // a leader needs an economy
	}
	for _, i := range armies {
		army := world.Scenario().Armies[i]
		army.Tick, army.Goals = 0, nil
		s.Armies, s.MaxUnits = append(s.Armies, army), s.MaxUnits+army.Count
	}
	rehearsal, err := sim.Open(world.Device(), &s)
	if errors.As(err, new(scenario.Faults)) {
		return nil
	} else if err != nil {
		return err
	}
	defer rehearsal.Close()
	places, err := placesIn(rehearsal)
	for j, i := range armies {
		starts[i] = places[j]
	}
	return err
}

// sketch returns the places that an army would take on open ground, in no formation.
func sketch(s *scenario.Scenario, army scenario.Army) []navmesh.Point {
	if army.Starts != nil {
		return army.Starts
	}
	const goldenAngle = 2.39996
	places := make([]navmesh.Point, army.Count)
	for i := range places {
		y, x := math.Sincos(goldenAngle * float64(i))
		places[i] = metric.Point(metric.Metres(army.At).Add(vector{x, y}.Mul(spacingOf(s, army) * math.Sqrt(float64(i)/math.Pi))))
	}
	return places
}
