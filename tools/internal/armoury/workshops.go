package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// sawmill is a wooden shed, a great saw and a pile of logs.
func sawmill() *kit.Model {
	b := newBuilding("sawmill", 8, 6, rock, sawn)
	walls := b.house(plan{low: vec{-3.65, 0, -2.65}, high: vec{1.2, 0, 0.9}, eaves: 3.3, ridge: 5.5, gabled: leftWall, walls: wood, roof: tiled})
	for _, w := range walls {
		w.timber()
	}
	walls[frontWall].hang(-1.2, 0, door(leather, black, 1.3, 2.1)...)
	walls[backWall].hang(1.4, 2.1, window(nation)...)
	walls[rightWall].hang(0.3, 2.1, window(nation)...)

	hub := vec{-0.4, 1.1, 2.15}
	b.piece(fallen, kit.Block(plank, vec{-3.7, 0, 1.65}, vec{3.7, 0.7, 2.65}))
	b.piece(ruined, put(placed(hub), cog(plate, 3, 1.1, 0.04)...)...).move = spinning(hub, vec{0, 0, 1})
	b.piece(battered, trunk(vec{0.5, 1.08, 2.15}, vec{3.8, 1.08, 2.15}, 0.44))
	b.piece(damaged, kit.Block(sawn, vec{-3.8, 0.7, 1.75}, vec{-1.6, 1, 2.55}))
	for layer, falls := range []stage{fallen, ruined, battered} {
		logs := b.piece(falls)
		for i := range 3 - layer {
			x, y := 1.9+0.8*float64(i)+0.4*float64(layer), 0.45+0.7*float64(layer)
			logs.add(trunk(vec{x, y, -2.7 + b.spread(0.2)}, vec{x, y, 1.1 + b.spread(0.25)}, 0.44))
		}
	}
	return b.finish()
}

// laboratory is an observatory, with a telescope in its dome and a still in its yard.
func laboratory() *kit.Model {
	const terrace, eaves, radius = 3.0, 6.2, 2.1
	b := newBuilding("laboratory", 7, 7, rock, stoneDark)
	walls := b.enclose(plaster, vec{-3.2, 0, -3.2}, vec{3.2, 0, 2.5}, terrace, 0.35)
	for _, w := range walls {
		for _, out := range outward {
			w.hang(out*1.9, 1.3, arch(stoneDark, 0.05, 1, 1.35), arch(glass, 0.1, 0.7, 1.15).Move(vec{0, 0.08, 0}))
			// Each half of a side has a wedge of the roof, which runs up to the tower.
			roof := kit.Prism(tileDark, -0.18, 0, kit.Flat{0, 0}, kit.Flat{out * (w.length/2 + 0.25), 0}, kit.Flat{out * (w.length/2 - 1.73), 2.2}, kit.Flat{0, 2.2})
			above := w.upper[w.bayAt(out)]
			b.piece(min(above.falls, b.fallOf(tiling, w.place.Point(vec{out * w.length / 4, 0, 0}))), roof.Turn(vec{-64, 0, 0}).Move(vec{0, terrace + 0.05, 0.25}).Put(w.place))
		}
	}
	walls[frontWall].hang(0, 0, door(stoneDark, nation, 1.2, 2.1)...)
	foot := vec{0, 0, -0.35}
	body := b.shaft(plaster, 8, foot, radius, radius, course{4.3, fallen}, course{eaves, ruined})
	for i := range 4 {
		body.hang(90*float64(i), 4.9, arch(glass, 0.06, 0.7, 1))
	}
	b.scarShaft(body, battered, 45, 5.2, 0.7)
	b.scarShaft(body, battered, 225, 5.2, 0.7)
	crown := foot.Add(vec{0, eaves, 0})
	b.piece(ruined, kit.Tube(8).Paint(brass).Round(0, 2.45).Round(0.25, 2.4).Paint(nation).Panels(black, 0).Dome(2.1, 3).Move(crown))
	b.piece(battered, kit.Tube(6).Paint(brass).Round(0, 0.25).Round(2.7, 0.32).Paint(leather).Round(2.75, 0.45).Paint(brass).Round(3.7, 0.48).Paint(glass).
		Put(kit.Along(crown.Add(vec{0, 0.4, 0}), crown.Add(vec{0, 2.43, 3.1}))))
	for side, out := range outward {
		b.piece(damaged+stage(side), kit.Tube(6).Paint([]*kit.Material{glass, flame}[side]).Round(0, 0.25).Round(0.45, 0.48).Round(0.9, 0.14).
			Paint(plate).Round(1.35, 0.14).Move(vec{out * 2.8, 0, 3}))
	}
	return b.finish()
}

// mine is a crag with a timbered mouth, under a winding wheel.
func mine() *kit.Model {
	b := newBuilding("mine", 6, 6, rock, earth)
	for _, crag := range []struct {
		x, z, radius, height float64
		paint                *kit.Material
		falls                stage
	}{
		{0, -0.6, 2.4, 3.5, rock, fallen}, {-1.7, -1.7, 1.3, 2.6, stoneDark, fallen}, {1.7, -1.7, 1.3, 2.2, stoneDark, ruined},
		{-1.8, 0.9, 1.2, 2.1, stoneDark, fallen}, {1.8, 0.7, 1.2, 1.8, rock, battered},
	} {
		b.piece(crag.falls, b.boulder(crag.paint, crag.radius, crag.height).Move(vec{crag.x, 0, crag.z}))
	}
	b.piece(fallen, kit.Block(black, vec{-0.8, 0, 0}, vec{0.8, 2, 1.7}),
		kit.Block(wood, vec{-1.1, 0, 0.2}, vec{-0.8, 2, 1.85}), kit.Block(wood, vec{0.8, 0, 0.2}, vec{1.1, 2, 1.85}))
	b.piece(ruined, kit.Prism(wood, 0, 1.9, kit.Flat{-1.3, 2}, kit.Flat{1.3, 2}, kit.Flat{0, 2.7}))
	b.roof(tiled, placed(vec{0, 2.05, 0.95}), 2.4, 1.7, 0.95)

	hub := vec{0, 5, -0.7}
	for side, out := range outward {
		b.pieces[0].add(kit.Rod(mail, 3, vec{out * 0.35, floor, 1.7}, vec{out * 0.35, floor, 2.95}, 0.07))
		frame := b.piece(ruined+stage(side), kit.Rod(wood, 4, vec{out * 1.05, 3.6, -0.7 - 0.62}, vec{out * 1.05, 3.6, -0.7 + 0.62}, 0.11))
		for _, forward := range outward {
			frame.add(kit.Rod(wood, 4, vec{out * 1.9, 1.4, -0.7 + forward}, hub.Add(vec{0, 0.1, forward * 0.35}), 0.17))
		}
	}
	b.piece(battered, wheel(nation, 1, 0.12).Move(hub)).move = spinning(hub, vec{0, 0, 1})
	b.idleSeconds = 4
	b.piece(damaged, kit.Box().Paint(nationDark).Ring(0, 0.2, 2.45, 0.36, 0.36).Ring(0, 0.85, 2.45, 0.5, 0.5).Paint(ember).Tip(0, 1.25, 2.45))
	b.piece(battered, b.boulder(ember, 0.65, 0.75).Move(vec{2.2, 0, 2.3}))
	b.piece(ruined, b.boulder(steel, 0.65, 0.75).Move(vec{-2.2, 0, 2.3}))
	b.heap(damaged, stoneDark, 1.3, 2, 0.8)
	b.heap(fallen, rock, 0, -0.2, 2.6)
	return b.finish()
}

// factory is a brick works with two gables, two chimneys and a turning cog.
func factory() *kit.Model {
	const eaves, rise, half, front, back = 3.8, 2.1, 5.15, 3.2, -2.5
	b := newBuilding("factory", 11, 8, rock, stoneDark)
	b.idleSeconds = 6
	walls := b.enclose(brick, vec{-half, 0, back}, vec{half, 0, front}, eaves, 0.35)
	for side, out := range outward {
		x := out * half / 2
		b.roof(tiled, placed(vec{x, eaves, (front + back) / 2}), half, front-back, rise)
		b.gable(brick, walls[frontWall], x, half, rise)
		b.gable(brick, walls[backWall], x, half, rise)
		for _, w := range []*wall{walls[leftWall], walls[rightWall]} {
			w.hang(out*1.4, 1.9, arch(flame, 0.06, 1, 1.4))
		}
		stack := b.shaft(brick, 6, vec{out * 3.4, 0, -3.15}, 0.72, 0.5, course{3.8, fallen}, course{7.4, battered + stage(side)})
		stack.top().add(kit.Tube(6).Paint(soot).Round(7.4, 0.6).Round(8, 0.75).Paint(black).Move(stack.foot))
	}
	walls[frontWall].hang(-2.6, 0, door(stone, leather, 2.6, 2.9)...)
	walls[frontWall].hang(4, 0, door(soot, flame, 1, 1.3)...)
	hub := vec{1.8, 2.2, front + 0.25}
	b.piece(battered, put(placed(hub), cog(steel, 2, 1.25, 0.1)...)...).move = spinning(hub, vec{0, 0, 1})
	b.piece(ruined, b.boulder(black, 0.75, 1.1).Move(vec{0, 0, -3.2}))
	b.piece(ruined, cask(vec{-4.9, 0, 3.6}))
	return b.finish()
}
