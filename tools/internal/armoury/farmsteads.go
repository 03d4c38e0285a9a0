package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// farm is a thatched cottage, with a haystack and rows of crops.
func farm() *kit.Model {
	b := newBuilding("farm", 8, 6, rock, earth)
	walls := b.house(plan{low: vec{-3.65, 0, -2.65}, high: vec{0.9, 0, 2.5}, eaves: 2.6, ridge: 5.5, gabled: frontWall, walls: plaster, roof: thatched})
	for _, w := range walls {
		w.timber()
		w.hang(1.45, 1.7, window(nation)...)
	}
	walls[frontWall].hang(-0.9, 0, door(leather, nation, 1, 1.9)...)
	b.shaft(stoneDark, 4, vec{-2.5, 0, -1.4}, 0.5, 0.35, course{3, fallen}, course{6, ruined})
	b.piece(battered, kit.Tube(7).Paint(thatchDark).Round(0, 1).Round(1.1, 1.25).Paint(thatch).Round(2.2, 0.85).Tip(0, 3, 0).Move(vec{2.65, 0, -1.65}))
	for row, paint := range []*kit.Material{leaf, thatch, leaf, thatch} {
		z, height := 0.15+0.78*float64(row), 0.55+0.25*float64(row%2)
		b.piece(fallen-stage(row%3), kit.Box().Paint(paint).Ring(2.65, 0, z, 1.2, 0.3).Ring(2.65, height, z, 1.15, 0.12))
	}
	return b.finish()
}

// stables is a long, low row of stalls, with horses looking out, and a hayloft over the door.
func stables() *kit.Model {
	b := newBuilding("stables", 11, 6, rock, earth)
	walls := b.house(plan{
		low: vec{-5.15, 0, -2.65}, high: vec{5.15, 0, 1.3}, eaves: 2.9, ridge: 4.5, gabled: leftWall, walls: plank, roof: roofing{thatchDark, thatch, leather},
	})
	front := walls[frontWall]
	for i, x := range []float64{-4.2, -2.6, 2.6, 4.2} {
		front.hang(x, 0.65, pane(nation, 0.06, 1.15, 1.15))
		front.hang(x, 1.8, pane(black, 0.06, 1.15, 1.1))
		front.hang(x, 1.4, horseHead([]*kit.Material{bay, linen, wood, mail}[i]))
		walls[backWall].hang(x, 1.9, window(nation)...)
	}
	const span, eaves, porch = 3.2, 3.9, 2.3
	loft := b.wall(plaster, vec{-span / 2, 0, porch}, vec{span/2 + 0.3, 0, porch}, eaves, 0.3)
	loft.hang(-0.15, 0, door(leather, black, 1.9, 2.3)...)
	b.gable(plaster, loft, -0.15, span, 5.5-eaves)
	for _, out := range outward {
		loft.upper[0].add(kit.Block(plaster, vec{out*1.45 - 0.15, 1.5, -1.9}, vec{out*1.45 + 0.15, eaves, porch - 0.3}))
		loft.lower[0].add(kit.Block(plaster, vec{out*1.45 - 0.15, 0, 1.3}, vec{out*1.45 + 0.15, 1.5, porch - 0.3}))
		b.piece(ruined, post(out*5.25, 2.8, 1.1), post(out*2.2, 2.8, 1.1), kit.Rod(sawn, 4, vec{out * 2.2, 0.9, 2.8}, vec{out * 5.25, 0.9, 2.8}, 0.1))
	}
	loft.upper[0].add(kit.Prism(plaster, -1.9, -1.7, kit.Flat{-1.3, 2.9}, kit.Flat{1.3, 2.9}, kit.Flat{1.3, eaves + 0.2}, kit.Flat{0, 5.2}, kit.Flat{-1.3, eaves + 0.2}))
	shoe := []vec{{-0.3, 0.45, 0}, {-0.42, -0.1, 0}, {0, -0.42, 0}, {0.42, -0.1, 0}, {0.3, 0.45, 0}}
	for i, to := range shoe[1:] {
		loft.hang(-0.15, 3.25, stripe(mail, shoe[i], to, 0.11))
	}
	b.roof(tiled, placed(vec{0, eaves, 0.2}), span, 4.2, 5.5-eaves)
	return b.finish()
}

// horseHead looks over a door at its origin.
func horseHead(coat *kit.Material) *kit.Shape {
	return kit.Tube(4).Paint(coat).Tilt(60).Ring(0, 0.1, 0, 0.24, 0.36).Panels(black, 2).Tilt(80).Ring(0, 0.55, 0.5, 0.2, 0.3).
		Paint(coat).Tilt(135).Ring(0, 0.15, 0.95, 0.13, 0.15).Paint(black)
}

// mill is a white tower with four sails.
func mill() *kit.Model {
	const eaves, reach = 7.6, 3.7
	b := newBuilding("mill", 6, 6, rock, earth)
	b.idleSeconds = 8
	b.shaft(stoneDark, 8, vec{}, 2.85, 2.75, course{1.3, fallen})
	body := b.shaft(plaster, 8, vec{0, 1.3, 0}, 2.5, 1.6, course{3.9, fallen}, course{eaves, ruined})
	body.pieces[0].add(kit.Tube(8).Paint(stone).Round(1.3, 2.98).Round(1.6, 2.6))
	b.piece(fallen, append(put(placed(vec{0, 0, 2.8}), door(leather, nation, 1.1, 2)...), kit.Block(stone, vec{-0.9, 0, 2}, vec{0.9, 2.5, 2.8}))...)
	for i := range 4 {
		side := 90 * float64(i)
		body.hang(side, 5.6, window(nation)...)
		b.scarShaft(body, damaged+stage(i%2), side+45, 2.7+2.6*float64(i%2), 0.75)
	}
	hub := vec{0, 12 - reach, 2.45}
	b.piece(ruined, kit.Tube(8).Paint(tileDark).Round(eaves, 2.05).Round(eaves+1.1, 1.7).Paint(tile).Round(eaves+1.9, 0.95).Tip(0, eaves+2.4, 0),
		kit.Rod(leather, 5, vec{0, hub.Y(), 1}, hub.Add(vec{0, 0, 0.3}), 0.3))
	for i, falls := range []stage{battered, ruined, damaged, battered} {
		b.piece(falls, put(kit.Placed(hub, vec{0, 0, 90 * float64(i)}),
			kit.Rod(leather, 4, vec{}, vec{0, reach, 0}, 0.13),
			kit.Box().Paint(linen).Ring(0.4, 0.7, 0, 0.4, 0.04).Ring(0.55, 2.1, 0, 0.55, 0.04).Paint(nation).Ring(0.65, reach-0.2, 0, 0.65, 0.04),
		)...).move = spinning(hub, vec{0, 0, 1})
	}
	for _, at := range []vec{{2.45, 0, 2.45}, {-2.45, 0, 2.45}, {2.45, 0, -2.45}, {-2.45, 0, -2.45}} {
		b.piece(ruined, kit.Tube(5).Paint(sawn).Round(0, 0.4).Round(0.55, 0.48).Tip(0, 1.05, 0).Move(at))
	}
	b.heap(fallen, stoneDark, 0, 0, 2.7)
	return b.finish()
}
