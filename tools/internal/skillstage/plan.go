package skillstage

import (
	"fmt"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// In metres. A skill is shown well within its reach, where its spells and their targets are still large in a picture.
const (
	stageGap   = 150
	throw      = 15.0
	lapRadius  = 8.0
	headroom   = 4.5
	knotMargin = 1.5
	spacing    = 1.6
)

type place struct{ x, y float64 }

func (p place) plus(x, y float64) place { return place{p.x + x, p.y + y} }

// towards takes its angle in degrees, clockwise from east.
func (p place) towards(angle, distance float64) place {
	y, x := math.Sincos(angle * math.Pi / 180)
	return p.plus(x*distance, y*distance)
}

func (p place) point() navmesh.Point {
	length := func(v float64) navmesh.Length { return navmesh.Length(math.Round(10*v)) * navmesh.Metre / 10 }
	return navmesh.Point{X: length(p.x), Y: length(p.y)}
}

func (p place) String() string { return fmt.Sprintf("[%.1f, %.1f]", p.x, p.y) }

// A knot is a few of those whom the skill is for.
type knot struct {
	at    place
	count int
}

func (k knot) radius() float64 { return spacing * math.Sqrt(float64(k.count)/math.Pi) }

// A plan says where everybody stands. Spells fly from west to east, across the picture.
type plan struct {
	caster, aim place
	throw, leap float64 // the length of a spell's way, and of a recast's
	knots       []knot
	low, high   place   // the corners of the ground that must be seen
	crest       float64 // the ground that is seen behind the top of a spell's arc lies so far south
}

func planFor(s *scenario.Skill, at place, casters int) plan {
	p := plan{caster: at}
	p.low, p.high = p.caster, p.caster
	crowd, radius := knot{p.caster, casters}.radius(), s.Radius().Metres()
	p.include(p.caster, crowd+1.5)
	distance := throw + crowd
	if s.Trail == scenario.Circular {
		distance = lapRadius + crowd
	}
	distance = min(distance, 0.8*s.Reach().Metres())
	p.aim, p.throw = p.caster.towards(0, distance), distance

	switch {
	case s.RoundCaster():
		p.aim, p.throw = p.caster.towards(0, 0.7*radius), radius
		p.ring(0.7*radius, 5, 1+int(radius/3))
		p.include(p.caster, radius+3)
	case s.Targeting == scenario.VectorTarget && s.Trail == scenario.Circular:
		p.ring(distance, 3, 3)
	case s.Targeting == scenario.VectorTarget:
		p.fan(s, 0.85*distance, 4, radius)
	case s.Targeting == scenario.AreaTarget:
		p.fan(s, distance, 5, radius)
	default:
		p.knots = append(p.knots, knot{p.aim, 7})
		p.include(p.aim, radius)
		if s.Trail != scenario.Circular { // the splits bow out
			bow := distance / 2 * math.Sin(min(float64(s.Splits/2*s.Spread), 90)*math.Pi/180)
			p.include(p.caster.towards(0, distance/2), bow)
		}
	}
	switch {
	case s.Trail == scenario.Circular && !s.RoundCaster():
		p.include(p.caster, distance+2*crowd+s.Height.Metres()/3) // a high ring is nearer to the eye
	case s.Trail == scenario.Sinusoidal:
		p.include(p.caster.towards(0, distance/2), s.Sway.Metres()+1)
	}
	p.crest = p.caster.y - (s.Height.Metres()+headroom)/math.Tan(pitch*math.Pi/180)
	if s.Trail == scenario.Circular || s.RoundCaster() {
		p.crest -= p.throw
	}
	if s.Recasts > 0 {
		p.addHavens(s)
	}
	for _, k := range p.knots {
		p.include(k.at, k.radius()+knotMargin)
	}
	return p
}

func (p *plan) ring(radius float64, knots, each int) {
	for i := range knots {
		p.knots = append(p.knots, knot{p.caster.towards(360*float64(i)/float64(knots), radius), each})
	}
}

// fan puts a knot in the way of each split: the first goes true, and the rest to either side in turn.
func (p *plan) fan(s *scenario.Skill, distance float64, each int, radius float64) {
	for split := range s.Splits {
		angle := float64((split + 1) / 2 * s.Spread * (split%2*2 - 1))
		if split == 0 || s.Spread > 0 {
			p.knots = append(p.knots, knot{p.caster.towards(angle, distance), each})
		}
		p.include(p.caster.towards(angle, p.throw), radius)
	}
}

// addHavens gives recasts somewhere to go, which must be beyond what they have just touched.
func (p *plan) addHavens(s *scenario.Skill) {
	from := p.aim
	if s.RoundCaster() {
		from = p.caster
	}
	p.leap = min(max(s.Radius().Metres()+2, 6), 0.9*s.Range.Metres())
	for _, angle := range []float64{-70, 65} {
		haven := knot{from.towards(angle, p.leap), 3}
		p.knots = append(p.knots, haven)
		p.include(haven.at, s.Radius().Metres()/2)
	}
}

func (p *plan) include(at place, radius float64) {
	p.low = place{min(p.low.x, at.x-radius), min(p.low.y, at.y-radius)}
	p.high = place{max(p.high.x, at.x+radius), max(p.high.y, at.y+radius)}
}

// How the camera looks on, in degrees, and the narrowest picture that it allows for.
const (
	pitch       = 38.0
	field       = 30.0
	usualAspect = 1.5
)

// rise is how far north the ground lies that is seen behind the top of an arc, beyond what must be seen anyway.
func (p *plan) rise() float64 {
	return max(p.low.y-p.crest, 0)
}

func (p *plan) middle() place {
	return place{(p.low.x + p.high.x) / 2, (p.low.y - p.rise() + p.high.y) / 2}
}

func (p *plan) view(aspect float64) scenario.Viewpoint {
	sine, cosine := math.Sincos(pitch * math.Pi / 180)
	depth := p.high.y - p.low.y + p.rise()
	half := max((p.high.x-p.low.x)/aspect, depth*sine) / 2
	// The near corners are closer to the eye than the middle is.
	distance := half/math.Tan(field/2*math.Pi/180) + depth/2*cosine/2
	return scenario.Viewpoint{Target: p.middle().point(), Distance: math.Round(10*max(distance, 30)) / 10, Pitch: pitch, Field: field}
}
