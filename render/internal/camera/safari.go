package camera

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	glade = 16 // metres: the radius of the ground that is watched
	// Another glade must be this many times as interesting to draw the camera away, and more if it is far.
	loyalty, farGlade = 1.8, 150
	// So many of the animals are tried as the middle of a glade.
	mostGlades = 128
	// What one counts for, beside one that runs on the ground.
	restingShare, flyingShare = 0.35, 0.1
)

// safari is the wildlife of a scenario with no armies. All of it would be specks, so it watches the liveliest glade.
type safari struct {
	wildlife *scenario.Wildlife
	heights  lens.Heights
}

// beast is a sampled animal.
type beast struct {
	spot
	species int
}

func (s safari) beastsOf(seen scene) (beasts []beast) {
	for _, one := range seen.sightings {
		if one.Living == 0 {
			continue
		}
		body := &s.wildlife.Species[one.Nation].Body
		weight := body.Radius.Metres() * (restingShare + (1-restingShare)*float64(one.Fighting)/float64(one.Living))
		if body.Mover == navmesh.Air {
			weight *= flyingShare
		}
		beasts = append(beasts, beast{spot{place(one.Position), weight}, int(one.Nation)})
	}
	return beasts
}

// interest counts several species for more than many of one. It also returns the middle of those that it counted.
func (s safari) interest(beasts []beast, at mgl64.Vec2) (interest float64, middle mgl64.Vec2) {
	weights, total := make([]float64, len(s.wildlife.Species)), 1e-9
	for _, b := range beasts {
		if nearness := 1 - b.at.Sub(at).LenSqr()/(glade*glade); nearness > 0 {
			weights[b.species] += nearness * b.weight
			middle, total = middle.Add(b.at.Sub(at).Mul(nearness*b.weight)), total+nearness*b.weight
		}
	}
	for _, weight := range weights {
		interest += math.Sqrt(weight)
	}
	return interest, at.Add(middle.Mul(1 / total))
}

// choose returns a scene of one spot: the middle of the glade.
func (s safari) choose(seen, last scene) scene {
	beasts, here, best := s.beastsOf(seen), boxOf(s.wildlife.Area).middle(), 0.0
	if len(last.living) > 0 {
		best, here = s.interest(beasts, last.living[0].at)
		best *= loyalty
	}
	chosen := here
	for i := 0; i < len(beasts); i += len(beasts)/mostGlades + 1 {
		interest, middle := s.interest(beasts, beasts[i].at)
		if len(last.living) > 0 {
			interest /= 1 + middle.Sub(here).Len()/farGlade
		}
		if interest > best {
			best, chosen = interest, middle
		}
	}
	return scene{living: crowd{{chosen, 1}}}
}

func (s safari) frame(chosen scene, _ float64, _ image.Point) scenario.Viewpoint {
	const bearing, pitch = 30, 22
	return scenario.Viewpoint{Target: lens.Point(chosen.living[0].at), Distance: 1.8 * glade, Bearing: bearing, Pitch: pitch}
}

func (s safari) finish(view scenario.Viewpoint, _ float64) scenario.Viewpoint {
	return s.heights.Overlooking(view)
}
