package props

var (
	mud    = paint{rgb: 0x6E6040}
	hollow = paint{rgb: 0x181109}
	twig   = paint{rgb: 0x86643A}
	lining = paint{rgb: 0x8C7A4C}
)

// blotch is a flat, ragged disc. Any two of as many sides have the same outline, so that one can lie within another.
func (s *shape) blotch(p paint, radius, height, rimShade float32) {
	const sides, ragged = 14, 0.12
	outline, first := newShape(13), len(s.points)
	for i := range sides {
		s.points, s.colors = append(s.points, around(-float32(i)/sides, radius*(1+outline.spread(ragged)), height)), append(s.colors, p.packed(rimShade))
	}
	s.points, s.colors = append(s.points, vec{0, 0, height}), append(s.colors, p.packed(1))
	s.join(first, sides, first+sides, 1)
}

// pool is a waterhole, in a rim of mud. Its tint is the colour of water.
func pool() *shape {
	s := newShape(13)
	s.draped = true
	s.blotch(mud, 1.55, 0, 1.15)
	s.blotch(paint{0xE4E4E4, 1}, 1.2, 0.03, 1.1)
	return s
}

// earth is the bare ground round a mound.
func earth() *shape {
	s := newShape(14)
	s.draped = true
	s.blotch(foliage, 1.6, 0, 0.95)
	return s
}

// mound has a hole on each of three sides, under a hood of soil.
func mound() *shape {
	const holes = 3
	s := newShape(15)
	s.draped = true
	s.solid(foliage, vec{}, vec{0, 0, 0.55}, 8, 0.05, ring{-0.04, 1.08, 0.9}, ring{0.6, 0.68, 1}, ring{1, 0, 1})
	for i := range holes {
		turn := float32(i) / holes
		inside, mouth := around(turn, 0.4, 0.1), around(turn, 1.02, 0.12)
		s.solid(foliage, inside, mouth, 6, 0, ring{0, 0.36, 1}, ring{1, 0.33, 0.95}, ring{1.02, 0.24, 0.7})
		s.solid(hollow, inside, mouth, 6, 0, ring{1.02, 0.24, 1}, ring{1, 0, 1})
	}
	return s
}

func nest() *shape {
	const sticks = 11
	s, top := newShape(16), vec{0, 0, 0.22}
	s.solid(twig, vec{}, top, 9, 0.08, ring{-0.5, 0.85, 0.7}, ring{1, 0.72, 1}, ring{0.4, 0.5, 0.7})
	s.solid(lining, vec{}, top, 9, 0, ring{0.5, 0.6, 1}, ring{0.3, 0, 0.8})
	for i := range sticks {
		turn := float32(i) / sticks
		s.pole(bark, around(turn, 0.72, 0.25), around(turn+0.16, 1+s.spread(0.1), 0.16+s.spread(0.1)), 3, 0.03)
	}
	return s
}

// egg stands off the middle of a nest.
func egg() *shape {
	s := newShape(17)
	s.solid(foliage, vec{0.24, 0, 0.04}, vec{0.2, 0, 0.4}, 6, 0, ring{0, 0, 0.8}, ring{0.14, 0.1, 0.85}, ring{0.42, 0.135, 1}, ring{0.8, 0.09, 1}, ring{1, 0, 1})
	return s
}
