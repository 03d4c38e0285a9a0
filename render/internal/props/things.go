package props

var (
	sawn   = paint{rgb: 0xE2C48C}
	bark   = paint{rgb: 0x7A5430}
	spar   = paint{rgb: 0x9C7444}
	board  = paint{rgb: 0xC9A468}
	rope   = paint{rgb: 0x4A3826}
	ashlar = paint{rgb: 0xB4B0A4}
	// The rock of a deposit has a hint of its ore.
	gangue = paint{0x8E887E, 0.35}
	ore    = paint{0xFFFFFF, 1}
)

// outcrop fills the two metres round a deposit at which workers stand.
func outcrop() *shape {
	s := newShape(2)
	s.draped = true
	s.rock(gangue, 0, 0, 1.3, 2)
	const boulders, crystals = 5, 9
	for i := range boulders {
		at := around(float32(i)/boulders, 1.35, 0)
		s.rock([]paint{ore, gangue}[i%2], at.X(), at.Y(), 0.85+s.spread(0.15), 1.1+s.spread(0.3))
	}
	for i := range crystals {
		turn, out := float32(i)*0.382, 0.3+0.11*float32(i)
		s.solid(ore, around(turn, 0.6*out, 1.4-0.7*out), around(turn, 1.5*out, 3.1-1.1*out), 4, 0.1, ring{0, 0.3, 0.8}, ring{0.75, 0.36, 1}, ring{1, 0, 1})
	}
	return s
}

// scree lies far enough out to show round a mine, and low enough to be walked over.
func scree() *shape {
	s := newShape(3)
	s.draped = true
	const stones = 14
	for i := range stones {
		at, radius := around(float32(i)/stones+s.spread(0.03), 4.1+s.spread(0.7), 0), 0.42+s.spread(0.18)
		s.solid([]paint{ore, ore, gangue}[i%3], at, at.Add(vec{0, 0, radius}), 5, 0.18, ring{-0.3, 1.2 * radius, 0.75}, ring{0.7, 0.7 * radius, 1}, ring{1, 0, 1})
	}
	return s
}

// boulder has a smaller one beside it. Its tint is its colour.
func boulder() *shape {
	s := newShape(8)
	s.draped = true
	s.rock(ore, 0, 0, 1, 1.05)
	s.rock(ore, 1.3, 0.5, 0.45, 0.4)
	return s
}

// Loads lie where a bearer 1.8 m tall has them, and are stout enough to show on a sprite.

func shoulderedLog() *shape {
	s := newShape(4)
	s.log(paint{0xD0D0D0, 1}, sawn, vec{-0.95, -0.3, 1.38}, vec{0.85, -0.26, 1.66}, 6, 0.14)
	return s
}

func sack() *shape {
	s, foot, neck := newShape(5), vec{-0.36, 0, 0.9}, vec{-0.17, 0, 1.72}
	s.solid(ore, foot, neck, 6, 0.07, ring{0, 0, 0.7}, ring{0.12, 0.27, 0.85}, ring{0.52, 0.31, 1}, ring{0.84, 0.08, 0.9}, ring{1, 0.14, 1}, ring{0.96, 0, 0.7})
	s.solid(rope, foot, neck, 4, 0, ring{0.8, 0.125, 1}, ring{0.88, 0.115, 1})
	return s
}

// bay is a metre long, to be stretched along a wall on its right, and one lift of two metres high.
func bay() *shape {
	const out, lift = -0.65, 2
	s := newShape(6)
	s.draped = true
	// Poles are thin along the wall, since the stretch thickens them.
	for _, x := range []float32{-0.5, 0.5} {
		first := len(s.points)
		s.pole(spar, vec{x, out, -0.3}, vec{x, out, lift + 0.7}, 4, 0.1)
		s.pole(spar, vec{x, out - 0.15, lift - 0.12}, vec{x, 0.3, lift - 0.12}, 4, 0.08)
		for i := first; i < len(s.points); i++ {
			s.points[i][0] = x + (s.points[i][0]-x)/2.8
		}
	}
	s.pole(spar, vec{-0.5, out, 0.1}, vec{0.5, out, lift - 0.2}, 3, 0.035)
	first := len(s.points)
	s.log(board, board, vec{-0.5, out / 2, lift}, vec{0.5, out / 2, lift}, 4, 0.4)
	for i := first; i < len(s.points); i++ {
		s.points[i][2] = lift + (s.points[i][2]-lift)/8
	}
	return s
}

// stack is timber and stone, beyond the scaffolding of a wall on its right.
func stack() *shape {
	const out = -1.3
	s := newShape(7)
	s.draped = true
	for _, at := range []vec{{0, -0.19, 0.17}, {0.1, 0.19, 0.17}, {-0.05, 0, 0.48}} {
		s.log(bark, sawn, at.Add(vec{-2, out, 0}), at.Add(vec{0, out, 0}), 5, 0.2)
	}
	for _, at := range []vec{{0.6, 0, 0.2}, {1.3, 0.1, 0.2}, {0.95, 0.03, 0.64}} {
		s.log(ashlar, ashlar, at.Add(vec{0, out - 0.35, 0}), at.Add(vec{0, out + 0.35, 0}), 4, 0.33)
	}
	return s
}
