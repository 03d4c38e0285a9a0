package troops

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
)

// sketch is a formation's places or, where those are too many to draw, fewer that cover the same ground.
type sketch struct {
	places       []vector // from its middle: x to the right, and y forward
	width, depth float64
	spacing      float64 // of the true places
	step         int     // true places from one of these to the next
}

func (s *sketch) ranks() int { return max(int(math.Round(s.depth/s.spacing)), 1) }

func (p *part) radiusOf(s *groups.Standing) (radius navmesh.Length) {
	for _, army := range s.Armies {
		radius = max(radius, p.Scenario().Types[p.Scenario().Armies[army].Type].Radius)
	}
	return max(radius, 1)
}

func (p *part) spacingOf(s *groups.Standing) float64 {
	_, spacing := sim.Ranks(s.Formation, p.radiusOf(s), 0)
	return spacing.Metres()
}

// sketchOf has at most so many places. Those with no shape gather in a round.
func sketchOf(f scenario.Formation, radius navmesh.Length, count, most int) sketch {
	if count = max(count, 1); f.Shape <= scenario.Loose {
		f = scenario.Formation{Shape: scenario.Circle}
	}
	_, spacing := sim.Ranks(f, radius, 0)
	longest := min(int(f.Frontage/spacing), count) // line of places, which thins out by the step and not by its square
	if f.Ranks > 0 {
		longest = count / f.Ranks
	}
	s := sketch{spacing: spacing.Metres(), step: max(int(math.Ceil(math.Sqrt(float64(count)/float64(most)))), (longest+most-1)/most)}
	if f.Spacing = spacing * navmesh.Length(s.step); f.Ranks > 0 {
		f.Ranks = max(f.Ranks/s.step, 1)
	}
	ranks, _ := sim.Ranks(f, radius, max(count/(s.step*s.step), longest/s.step, 1))
	for _, rank := range ranks {
		for _, offset := range rank {
			v := vectorOf(offset)
			s.places = append(s.places, v)
			s.width, s.depth = max(s.width, 2*math.Abs(v.x)+f.Spacing.Metres()), max(s.depth, 2*math.Abs(v.y)+f.Spacing.Metres())
		}
	}
	return s
}
