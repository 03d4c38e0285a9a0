package main

import (
	"math"

	"github.com/myriad-sim/myriad/tools/internal/armoury/kit"
)

// roofing is the paints of a roof's lower and upper rows, and of its ridge.
type roofing [3]*kit.Material

var (
	tiled    = roofing{tileDark, tile, leather}
	thatched = roofing{thatchDark, thatch, nation}
)

// roof is panels on rafters. Its ridge runs along the Z axis of a place that is level with the eaves,
// and its top is rise above them.
func (b *building) roof(paints roofing, place kit.Place, span, length, rise float64) {
	const bay, overhang, thickness, ridge = 2.6, 0.28, 0.16, 0.17
	rise -= ridge + thickness/2
	length += 2 * overhang
	bays := max(1, int(math.Round(length/bay)))
	for i := range bays {
		z0, z1 := length*(float64(i)/float64(bays)-0.5), length*(float64(i+1)/float64(bays)-0.5)
		z := (z0 + z1) / 2
		frame := b.piece(b.fallOf(framing, place.Point(vec{0, 0, z})),
			kit.Rod(paints[2], 4, vec{0, rise + thickness*0.8, z0}, vec{0, rise + thickness*0.8, z1}, ridge).Put(place))
		for side, out := range outward {
			// down is a point that share of the way from the ridge to the eaves, and that far above the rafters.
			down := func(share, above float64) kit.Flat { return kit.Flat{out * share * span / 2, (1-share)*rise + above} }
			frame.add(kit.Rod(leather, 3, vec{0, rise - 0.2, z}, vec{out * (span/2 - 0.15), -0.1, z}, 0.13).Put(place))
			shares := [3]float64{1 + 2*overhang/span, 0.52, 0}
			for row := range 2 {
				low, high := shares[row], shares[row+1]
				falls := min(frame.falls, b.fallOf(tiling, place.Point(vec{down(low, 0)[0], 0, z})))
				if row == 1 && i == (bays-1+side)/2 { // so that the first damage shows from every side
					falls = damaged
				}
				b.piece(falls, kit.Prism(paints[row], z0, z1, down(low, 0), down(low, 1.6*thickness), down(high, thickness*0.7), down(high, 0)).Put(place))
			}
		}
	}
}

// The walls of a house.
const (
	frontWall = iota
	leftWall
	backWall
	rightWall
)

// plan is four walls under a gabled roof.
type plan struct {
	low, high    vec // corners on the ground
	eaves, ridge float64
	gabled       int // frontWall or leftWall; so is the one opposite
	walls        *kit.Material
	roof         roofing
}

func (b *building) house(p plan) [4]*wall {
	const thickness = 0.3
	walls := b.enclose(p.walls, p.low, p.high, p.eaves, thickness)
	end, side, rise := walls[p.gabled], walls[p.gabled+1], p.ridge-p.eaves
	b.roof(p.roof, end.place.Then(placed(vec{0, p.eaves, -side.length / 2})), end.length, side.length, rise)
	for _, w := range []*wall{end, walls[p.gabled+2]} {
		b.gable(p.walls, w, 0, w.length, rise)
	}
	return walls
}

// gable stands on a wall, under a roof of that span and rise, and falls with the first of what bears it.
func (b *building) gable(paint *kit.Material, w *wall, x, span, rise float64) {
	const thickness, roof = 0.25, 0.25
	falls := min(w.upper[w.bayAt(x-span/4)].falls, w.upper[w.bayAt(x+span/4)].falls)
	b.piece(falls, put(w.place.Then(placed(vec{x, w.height, 0})),
		kit.Prism(paint, -thickness, 0, kit.Flat{-span / 2, 0}, kit.Flat{span / 2, 0}, kit.Flat{0, rise - roof}),
		pane(black, 0.05, 0.45, 0.55).Move(vec{0, 0.33 * rise, 0}))...)
}

// spire is a pointed roof over a shaft that is half that wide.
func spire(sides int, eaves vec, half, rise float64) *kit.Shape {
	radius := cornerOf(sides, half)
	return kit.Tube(sides).Paint(tileDark).Round(0, radius).Round(0.3*rise, 0.6*radius).Paint(tile).Tip(0, rise, 0).Move(eaves)
}
