package main

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// An engine's controls. Each is a number, and 0 at rest.
const (
	rolled kit.Control = "rolled" // turns of the wheels
	recoil kit.Control = "recoil" // metres backward
	loosed kit.Control = "loosed" // 1 when its arms have sprung
	spent  kit.Control = "spent"  // 1 when its missile has gone
)

// shoot winds a little farther, looses at two fifths, and winds back.
var shoot = []kit.Key{
	{At: 0.28, Is: stance{loosed: {-0.22, 0, 0}}},
	{At: 0.36, Is: stance{recoil: {}}},
	{At: 0.4, Is: stance{loosed: {1, 0, 0}, spent: {}}},
	{At: 0.44, Is: stance{spent: {1, 0, 0}}},
	{At: 0.48, Is: stance{loosed: {0.88, 0, 0}, recoil: {0.14, 0, 0}}},
	{At: 0.56, Is: stance{loosed: {0.97, 0, 0}}},
	{At: 0.88, Is: stance{spent: {1, 0, 0}}},
}

// engine is works on wheels of one size.
type engine struct {
	*works
	wheelRadius float64
}

func newEngine(name string, radius, wheelRadius float64) *engine {
	return &engine{newWorks(name, vec{radius, 0.9, radius}, 2*radius), wheelRadius}
}

// part adds a piece that goes with the carriage, and may move on it.
func (e *engine) part(falls stage, move func(s stance) kit.Place, shapes ...*kit.Shape) {
	e.piece(falls, shapes...).move = func(s stance) kit.Place {
		carriage := placed(vec{0, 0, -s[recoil].X()})
		if move == nil {
			return carriage
		}
		return carriage.Then(move(s))
	}
}

// axle adds a pair of wheels.
func (e *engine) axle(half, z float64) {
	for _, out := range outward {
		hub := vec{out * half, e.wheelRadius, z}
		e.part(battered, func(s stance) kit.Place { return kit.About(hub, vec{360 * s[rolled].X(), 0, 0}) },
			wheel(mail, e.wheelRadius, 0.07).Turn(vec{0, 90, 0}).Move(hub))
	}
	e.part(ruined, nil, kit.Rod(leather, 4, vec{-half, e.wheelRadius, z}, vec{half, e.wheelRadius, z}, 0.08))
}

// pennant flies backward from a staff.
func (e *engine) pennant(foot vec, height float64) {
	top := vec{foot.X(), height, foot.Z()}
	e.part(damaged, nil, kit.Rod(leather, 3, foot, top, 0.03))
	e.part(damaged, func(s stance) kit.Place { return kit.About(top, vec{0, 18 * kit.Wave(s[clock].X()-0.25), 0}) },
		kit.Prism(nation, -0.015, 0.015, kit.Flat{0, 0}, kit.Flat{0, -0.45}, kit.Flat{0.85, -0.25}).Put(facing(top, 90)))
}

// vanishing shrinks a missile about a point once it has been loosed.
func vanishing(s stance, at vec) kit.Place {
	return placed(at).Sized(1 - s[spent].X()).Then(placed(at.Mul(-1)))
}

func (e *engine) finish(speed float64) *kit.Model {
	e.assemble()
	e.Clip("idle", 2, 16, func(p kit.Pose, t float64) { e.pose(p, stance{clock: {t, 0, 0}}, 0) })
	e.Clip("walk", 2*math.Pi*e.wheelRadius/speed, 20, func(p kit.Pose, t float64) { e.pose(p, stance{rolled: {t, 0, 0}, clock: {2 * t, 0, 0}}, 0) })
	e.Clip("attack", 1.6, 25, func(p kit.Pose, t float64) { e.pose(p, kit.PlayAndReturn(stance{}, shoot, t), 0) })
	e.Clip("death", 1.1, 36, func(p kit.Pose, t float64) {
		e.pose(p, nil, t*float64(ruined)/float64(fallen))
		for _, part := range e.pieces {
			e.KeepAboveGround(p, part.bone)
		}
	})
	return e.Model
}

// catapult throws from a bowl on an arm, which a padded bar stops.
func catapult() *kit.Model {
	const side, bed, arm, cocked = 0.6, 0.5, 2.25, -56.0
	e := newEngine("catapult", 1.5, 0.42)
	e.axle(0.82, 0.8)
	e.axle(0.82, -0.8)
	for _, out := range outward {
		x := out * side
		e.part(ruined, nil, kit.Block(wood, vec{x - 0.1, bed - 0.12, -1.25}, vec{x + 0.1, bed + 0.12, 1.25}))
		e.part(battered, nil, kit.Rod(wood, 4, vec{x, bed, 0.5}, vec{x, 1.85, 0.5}, 0.13), kit.Rod(plank, 4, vec{x, bed, 1.2}, vec{x, 1.65, 0.55}, 0.1),
			kit.Prism(nation, -0.04, 0.04, kit.Flat{-0.45, bed + 0.1}, kit.Flat{-0.45, 1.6}, kit.Flat{0.8, bed + 0.1}).Put(facing(vec{x, 0, 0}, 90)))
	}
	e.part(damaged, nil, kit.Rod(wood, 4, vec{-0.8, 1.72, 0.5}, vec{0.8, 1.72, 0.5}, 0.13), kit.Rod(nationDark, 6, vec{-0.3, 1.72, 0.5}, vec{0.3, 1.72, 0.5}, 0.2))
	e.part(damaged, nil, put(kit.Placed(vec{0, 1.05, 0.98}, vec{-29, 0, 0}), kit.Block(nation, vec{-0.62, -0.5, 0}, vec{0.62, 0.5, 0.06}), lozenge(0.2, 0.32).Move(vec{0, 0, 0.07}))...)
	pivot := vec{0, bed + 0.05, 0.3}
	e.part(ruined, nil, kit.Rod(linen, 6, pivot.Sub(vec{side, 0, 0}), pivot.Add(vec{side, 0, 0}), 0.17))
	e.part(ruined, nil, slices.Concat([]*kit.Shape{kit.Rod(plank, 6, vec{-side, bed + 0.1, -1.1}, vec{side, bed + 0.1, -1.1}, 0.13)},
		put(facing(vec{0, bed + 0.1, -1.1}, 90), cog(mail, 2, 0.26, 0.05)...))...)

	swing := func(s stance) kit.Place { return kit.Placed(pivot, vec{cocked * (1 - s[loosed].X()), 0, 0}) }
	e.part(damaged, swing, kit.Box().Paint(wood).Round(0, 0.1).Round(1.35, 0.08).Paint(nation).Round(arm-0.2, 0.07),
		kit.Tube(8).Paint(plank).Round(-0.08, 0.17).Round(0.16, 0.32).Paint(leather).Tip(0, 0, 0).Turn(vec{90, 0, 0}).Move(vec{0, arm - 0.05, 0}))
	load := vec{0, arm - 0.05, 0.24}
	e.part(damaged, func(s stance) kit.Place { return swing(s).Then(vanishing(s, load)) },
		kit.Tube(6).Paint(stoneDark).Tip(0, -0.24, 0).Round(-0.11, 0.22).Round(0.11, 0.22).Tip(0, 0.24, 0).Move(load))
	e.pennant(vec{side, 1.8, 0.5}, 2.8)
	return e.finish(0.9)
}

// ballista is a great crossbow between two shields, on two wheels and a trail.
func ballista() *kit.Model {
	const limb, head, drawn, slack = 1.15, 0.62, -0.8, 0.1
	e := newEngine("ballista", 1.3, 0.52)
	e.axle(0.68, 0.2)
	e.part(ruined, nil, kit.Rod(plank, 4, vec{0, 0.55, 0.45}, vec{0, 0.14, -1.25}, 0.14))
	e.part(ruined, nil, kit.Box().Paint(nationDark).Ring(0, 0.5, 0.15, 0.4, 0.3).Ring(0, 1.15, 0.1, 0.12, 0.16))
	stock := kit.Placed(vec{0, 1.25, 0}, vec{-9, 0, 0})
	e.part(battered, nil, put(stock, kit.Block(wood, vec{-0.11, -0.14, -1.15}, vec{0.11, 0.02, 0.95}),
		kit.Rod(plank, 5, vec{-0.3, -0.04, -1}, vec{0.3, -0.04, -1}, 0.1), kit.Block(plank, vec{-0.36, -0.26, head - 0.1}, vec{0.36, -0.12, head + 0.1}))...)
	nock := func(s stance) vec { return stock.Point(vec{0, 0.08, drawn + (slack-drawn)*s[loosed].X()}) }
	for _, out := range outward {
		root := vec{out * 0.24, 0.08, head}
		e.part(battered, nil, put(stock, kit.Rod(linen, 6, root.Sub(vec{0, 0.3, 0}), root.Add(vec{0, 0.32, 0}), 0.11))...)
		e.part(damaged, nil, put(kit.Placed(vec{out * 0.38, 0.72, 0.88}, vec{-12, out * 14, 0}),
			kit.Block(nation, vec{-0.3, -0.45, 0}, vec{0.3, 0.4, 0.05}), lozenge(0.13, 0.22).Move(vec{0, 0, 0.06}))...)
		flex := func(s stance) kit.Place { return stock.Then(facing(root, out*(116-18*s[loosed].X()))) }
		e.part(damaged, flex, kit.Box().Paint(nation).Tilt(90).Ring(0, 0, 0, 0.08, 0.1).Ring(0, 0, 0.8*limb, 0.06, 0.07).Paint(steel).Ring(0, 0, limb, 0.04, 0.05))
		cord := func(s stance) (from, to vec) { return flex(s).Point(vec{0, 0, limb}), nock(s) }
		from, to := cord(nil)
		length := to.Sub(from).Len()
		e.part(damaged, func(s stance) kit.Place {
			from, to := cord(s)
			return kit.Along(from, to).Sized(to.Sub(from).Len() / length)
		}, kit.Rod(linen, 3, vec{}, vec{0, length, 0}, 0.025))
	}
	e.part(damaged, func(s stance) kit.Place {
		return kit.Place{At: nock(s), Turn: stock.Turn}.Then(vanishing(s, vec{0, 0, 2}))
	},
		kit.Rod(sawn, 4, vec{}, vec{0, 0, 1.7}, 0.05), kit.Spike(plate, 4, vec{0, 0, 1.65}, vec{0, 0, 2.05}, 0.12), kit.Spike(nation, 3, vec{0, 0, 0.05}, vec{0, 0, 0.5}, 0.13))
	e.pennant(vec{0.16, 0.3, -0.7}, 2)
	return e.finish(1.1)
}
