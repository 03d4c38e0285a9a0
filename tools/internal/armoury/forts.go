package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// castle is a keep within a curtain wall, with a turret at each corner.
func castle() *kit.Model {
	const curtain, rampart, corner = 4.8, 5.2, 4.15
	b := newBuilding("castle", 11, 11, rock, earth)
	walls := b.enclose(stone, vec{-curtain, 0, -curtain}, vec{curtain, 0, curtain}, rampart, 0.9)
	for _, w := range walls {
		for _, x := range []float64{-2.05, 0, 2.05} {
			w.hang(x, rampart, merlon(1.1, 0.45))
		}
	}
	for _, w := range walls[leftWall:] {
		w.hang(-1.6, 3.7, slit())
		w.hang(1.6, 3.7, slit())
	}
	walls[frontWall].hang(0, 0, door(stoneDark, leather, 2.2, 3.3)...)
	for side, out := range outward {
		walls[frontWall].hang(out*2.15, 4.8, banner(0.9, 2.4)...)
		for end, forward := range outward {
			foot, falls := vec{out * corner, 0, forward * corner}, [2][2]stage{{damaged, ruined}, {battered, fallen}}[side][end]
			turret := b.shaft(stone, 6, foot, 1.15, 1.1, course{3.6, fallen}, course{8, min(falls+1, fallen)})
			turret.hang(90-90*forward, 6.4, slit())
			b.piece(falls, spire(6, foot.Add(vec{0, 8, 0}), 1.35, 3.2))
		}
	}

	const half, top = 2.3, 11.5
	keep := b.shaft(stone, 4, vec{0, 0, -0.4}, half+0.1, half, course{7, fallen}, course{top, ruined})
	keep.top().add(kit.Block(stoneDark, vec{-half - 0.3, top - 0.3, -half - 0.7}, vec{half + 0.3, top + 0.5, half - 0.1}))
	for i, falls := range []stage{damaged, battered, ruined, battered} {
		side := 90 * float64(i)
		keep.hang(side, 10.8, banner(1.5, 3)...)
		b.scarShaft(keep, min(falls, battered), side, 6.2, 1.1)
		rim := facing(vec{0, top + 0.5, -0.4}, side)
		b.piece(falls, put(rim, merlon(1, 1).Move(vec{half - 0.2, 0, half + 0.3}), merlon(1.2, 0.45).Move(vec{0, 0, half + 0.3}))...)
	}
	b.piece(battered, spire(4, vec{0, top + 0.5, -0.4}, 1.75, 2.7))
	b.flag(battered, vec{0, 14.4, -0.4}, 16, 1.1)
	return b.finish()
}

// tower has two archers on a platform, which lasts until it falls.
func tower() *kit.Model {
	const deck, half = 8.3, 2.0
	b := newBuilding("tower", 4, 4, rock, stoneDark)
	body := b.shaft(stone, 4, vec{}, 1.8, 1.35, course{2.6, fallen}, course{5, fallen}, course{deck - 0.9, fallen})
	body.hang(0, 0, door(stoneDark, leather, 1, 1.9)...)
	b.piece(fallen, kit.Box().Paint(stoneDark).Round(deck-1, 1.35).Round(deck, 1.7).Paint(plank))
	for i, falls := range []stage{battered, damaged, ruined, battered} {
		side := 90 * float64(i)
		out := facing(vec{0, deck, 0}, side)
		b.piece(min(falls+1, ruined), put(out, kit.Block(stone, vec{-half, -0.3, half - 0.4}, vec{half - 0.4, 0.6, half}),
			pane(nation, 0.05, 2*half-0.5, 0.5).Move(vec{0, 0.15, half}))...)
		b.piece(falls, put(out, merlon(0.8, 0.4).Move(vec{0.4 - half, 0.6, half}), merlon(0.8, 0.4).Move(vec{0, 0.6, half}))...)
		_, face := body.face(side, 7.1)
		b.piece(ruined+stage(1-i%2), put(face, banner(1.2, 2.5)...)...)
		body.hang(side, 3.6, slit())
		b.scarShaft(body, damaged+stage(i%2), side, 3.4, 0.8)
		b.scarShaft(body, ruined, side, 1.5+4.4*float64(i%2), 0.9)
	}
	b.piece(fallen, put(facing(vec{-0.7, deck, 0.8}, -15), sentry()...)...)
	b.piece(ruined, put(facing(vec{0.8, deck, -0.5}, 120), sentry()...)...)
	b.flag(ruined, vec{-0.5, deck, -1.1}, 11, 0.8)
	b.heap(battered, stoneDark, 1.1, 1.1, 0.9)
	b.heap(fallen, rock, 0, 0, 1.9)
	return b.finish()
}

// sentry is an archer as he is seen from the foot of a tower.
func sentry() []*kit.Shape {
	return []*kit.Shape{
		kit.Tube(5).Paint(wool).Round(0, 0.16).Round(0.7, 0.2).Paint(nation).Ring(0, 1.45, 0, 0.27, 0.18).Round(1.52, 0.08).
			Paint(skin).Round(1.7, 0.14).Paint(nationDark).Tip(0, 1.95, 0),
		kit.Rod(nation, 3, vec{0.2, 1.38, 0}, vec{0.1, 1.45, 0.6}, 0.07),
		kit.Tube(3).Paint(leather).Tip(0.1, 0.75, 0.4).Ring(0.1, 1.45, 0.62, 0.05, 0.05).Tip(0.1, 2.15, 0.4),
	}
}

// fence is a row of stakes that is the same from either side, and runs on into the next.
func fence() *kit.Model {
	const stakes, length, sides, radius = 9, 4.0, 5, 0.26
	b := newBuilding("fence", length, 1, earth, earth)
	b.half[1], b.longest = 0.45, 1.2
	for i, falls := range [stakes]stage{fallen, battered, ruined, fallen, ruined, damaged, battered, ruined, damaged} {
		at, top := vec{length * ((float64(i)+0.5)/stakes - 0.5), 0, 0}, 2.5-0.14*float64(i*2%3)
		paint, split, jags := []*kit.Material{wood, plank}[i%2], 1.15+b.spread(0.2), b.jags(sides, 0.2)
		place := facing(at, 36*float64(i%2))
		b.piece(fallen, kit.Tube(sides).Paint(paint).Round(0, radius).Jag(jags...).Round(split, radius).Paint(sawn).Put(place))
		b.piece(falls, kit.Tube(sides).Paint(paint).Jag(jags...).Round(split, radius).Jag().Round(1.55, radius).
			Paint(nation).Round(1.85, radius).Paint(sawn).Tip(0, top, 0).Put(place))
	}
	for _, out := range outward {
		for side, end := range outward {
			b.piece(fallen-stage(side), kit.Rod(leather, 4, vec{0, 0.7, out * 0.27}, vec{end * length / 2, 0.7, out * 0.27}, 0.11))
		}
	}
	return b.finish()
}

// barracks is a stone hall hung with shields, behind a drill yard.
func barracks() *kit.Model {
	b := newBuilding("barracks", 10, 7, rock, earth)
	walls := b.house(plan{low: vec{-4.65, 0, -3.15}, high: vec{4.65, 0, 1.9}, eaves: 3.1, ridge: 5.2, gabled: leftWall, walls: stone, roof: tiled})
	for _, w := range walls {
		b.patch(w, stoneDark)
	}
	for _, x := range []float64{-3.8, -2.5, 2.5, 3.8} {
		walls[frontWall].hang(x, 2.1, roundel(nation, plate, 0.5))
		walls[backWall].hang(x, 2.1, slit())
	}
	walls[leftWall].hang(-0.8, 2.9, banner(1, 1.7)...)
	walls[rightWall].hang(0.8, 2.9, banner(1, 1.7)...)

	gate := b.shaft(stone, 4, vec{0, 0, 1.95}, 1.35, 1.3, course{2.7, fallen}, course{4.4, ruined})
	gate.hang(0, 0, door(stoneDark, leather, 1.4, 2.2)...)
	for i, falls := range []stage{battered, damaged, ruined, battered} {
		b.piece(falls, merlon(0.8, 0.8).Move(vec{0.9, 4.4, 1.3}).Put(facing(vec{0, 0, 1.95}, 90*float64(i))))
	}
	for _, out := range outward {
		gate.hang(0, 3.6, stripe(black, vec{out * 0.6, -0.6, 0}, vec{-out * 0.6, 0.6, 0}, 0.09))
	}
	b.flag(battered, vec{0.3, 4.4, 2.2}, 6, 0.8)

	rack := b.piece(ruined, post(2.1, 3, 1.4), post(4.5, 3, 1.4), kit.Rod(wood, 3, vec{2.1, 1.25, 3}, vec{4.5, 1.25, 3}, 0.09))
	for i := range 4 {
		x := 2.55 + 0.5*float64(i)
		rack.add(kit.Spike(plate, 3, vec{x, 0, 3.35}, vec{x, 2.6, 2.85}, 0.08))
	}
	b.piece(battered, post(-4, 2.9, 1.3), roundel(linen, nation, 0.6).Move(vec{-4, 1.2, 3}))
	b.piece(ruined, cask(vec{-2.3, 0, 2.7}))
	return b.finish()
}
