package main

import (
	"math/rand/v2"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// stage is a quarter of a collapse. At the end of each, nothing is in the air.
type stage int

const (
	never stage = iota
	damaged
	battered
	ruined
	fallen
)

// works is a thing of rigid pieces that falls apart: an engine or a building.
type works struct {
	*kit.Model
	half    vec     // half the ground that its wreck lies on, and the wreck's height
	longest float64 // a longer piece shrinks to this as it falls, as if it broke
	pieces  []*piece
	dice    *rand.Rand
}

type piece struct {
	shapes         []*kit.Shape
	falls, appears stage
	host           *piece                   // it goes wherever this earlier piece does
	move           func(s stance) kit.Place // from where it was built, if it is a moving part

	bone    *kit.Bone
	landing kit.Place
	delay   float64 // the share of its stage for which it holds on
}

func newWorks(name string, half vec, longest float64) *works {
	w := &works{Model: kit.New(name), half: half, longest: longest, dice: rand.New(rand.NewPCG(uint64(len(name)), uint64(name[0])))}
	w.Flat = true
	return w
}

func (w *works) piece(falls stage, shapes ...*kit.Shape) *piece {
	p := &piece{shapes: shapes, falls: falls}
	w.pieces = append(w.pieces, p)
	return p
}

func (p *piece) add(shapes ...*kit.Shape) { p.shapes = append(p.shapes, shapes...) }

// spread is a random number that far either side of 0.
func (w *works) spread(most float64) float64 { return most * (2*w.dice.Float64() - 1) }

// assemble gives each piece a bone at its middle, and a place to land.
func (w *works) assemble() {
	const longestDelay = 0.35
	for i, p := range w.pieces {
		low, high := kit.Bounds(placed(vec{}), p.shapes...)
		p.bone = w.Bone(strconv.Itoa(i), nil, kit.Mix(low, high, 0.5))
		for _, shape := range p.shapes {
			shape.Move(p.bone.At.Mul(-1))
		}
		p.landing, p.delay = w.landing(p, high.Sub(low)), longestDelay*w.dice.Float64()
		w.Attach(p.bone, p.shapes...)
	}
}

// landing lays a piece on its broadest side near where it stood, buried as far as it must be to lie low.
func (w *works) landing(p *piece, size vec) kit.Place {
	const tilt, swing, scatter = 12, 50, 0.2
	var over vec
	if size.X() < min(size.Y(), size.Z()) {
		over[2] = 90
	} else if size.Z() < size.Y() {
		over[0] = 90
	}
	place := kit.Placed(vec{}, vec{w.spread(tilt), w.spread(swing), w.spread(tilt)}).Then(kit.Placed(vec{}, over))
	low, high := kit.Bounds(place, p.shapes...)
	size = high.Sub(low)
	place = place.Sized(min(1, w.longest/max(size.X(), size.Z()), plinthDepth/size.Y()))
	low, high = kit.Bounds(place, p.shapes...)
	from := p.standing(nil).At
	for _, axis := range []int{0, 2} {
		at := from[axis] + w.spread(scatter*w.half[axis])
		place.At[axis] = min(max(at, -w.half[axis]-low[axis]), w.half[axis]-high[axis])
	}
	place.At[1] = min(-low.Y(), w.half.Y()*(1-0.4*w.dice.Float64())-high.Y())
	return place
}

func (p *piece) standing(s stance) kit.Place {
	if p.move == nil {
		return placed(p.bone.At)
	}
	return p.move(s).Then(placed(p.bone.At))
}

// through is how far the piece has got with what it does in a stage, at a share of the collapse.
func (p *piece) through(s stage, collapse float64) float64 {
	return min(max((collapse*float64(fallen)-float64(s-1)-p.delay)/(1-p.delay), 0), 1)
}

func (w *works) pose(pose kit.Pose, s stance, collapse float64) {
	for _, p := range w.pieces {
		place := p.standing(s)
		if p.host != nil {
			place = pose.Of(p.host.bone).Then(placed(p.bone.At.Sub(p.host.bone.At)))
		}
		if p.falls != never {
			t, top := p.through(p.falls, collapse), place.At.Y()
			place = place.Towards(p.landing, t)
			place.At[1] = top + (p.landing.At.Y()-top)*t*t
		}
		if p.appears != never {
			place = place.Sized(p.through(p.appears, collapse))
		}
		pose.Set(p.bone, place)
	}
}

func placed(at vec) kit.Place { return kit.Placed(at, vec{}) }

// facing is the place at a point whose front is swung that many degrees to the left.
func facing(at vec, degrees float64) kit.Place { return kit.Placed(at, vec{0, degrees, 0}) }

// put takes shapes to a place.
func put(place kit.Place, shapes ...*kit.Shape) []*kit.Shape {
	for _, shape := range shapes {
		shape.Put(place)
	}
	return shapes
}
