package props

import "github.com/myriad-sim/myriad/render/internal/twin"

// species is a kind of tree. Its sizes are in metres, and must keep within TREE_REACH in tree.glsl.
type species struct {
	height, bole, spread float32 // the crown begins at the bole's top
	leaves               [2]uint32
	bark                 uint32
	boughs               int // lumps of a round crown
	tiers                int // cones of a pointed one
}

// woodland is what grows in forests: oak, birch, spruce and beech. tree.glsl takes the last but one for the conifer.
var woodland = []species{
	{height: 7.8, bole: 2.5, spread: 2.7, leaves: [2]uint32{0x4C8432, 0x789E38}, bark: 0x5E452E, boughs: 5},
	{height: 8.6, bole: 2.4, spread: 1.8, leaves: [2]uint32{0x6F9E3C, 0xB4B244}, bark: 0xD8D4C4, boughs: 3},
	{height: 10, bole: 2.4, spread: 2.2, leaves: [2]uint32{0x32693F, 0x4F8448}, bark: 0x4E3826, tiers: 4},
	{height: 8.4, bole: 2.3, spread: 2.4, leaves: [2]uint32{0x44803A, 0x96993A}, bark: 0x6E6252, boughs: 4},
}

var foliage = paint{0xFFFFFF, 1}

const trunkRadius = 0.26

func (k species) record() twin.Species {
	packed := func(rgb uint32) uint32 { return paint{rgb: rgb}.packed(1) }
	return twin.Species{
		Height: k.height, Bole: k.bole, Spread: k.spread, Taper: float32(min(k.tiers, 1)),
		Leaves: [2]uint32{packed(k.leaves[0]), packed(k.leaves[1])}, Bark: packed(k.bark),
	}
}

func (k species) fine() *shape {
	s, crown := newShape(uint64(k.bark)), k.height-k.bole
	s.pliant = true
	s.solid(paint{rgb: k.bark}, vec{}, vec{0, 0, k.bole + 0.3*crown}, 5, 0, ring{-0.2, 1.7 * trunkRadius, 0.7}, ring{0.12, trunkRadius, 1}, ring{1, 0.6 * trunkRadius, 0.6})
	for i := range k.tiers {
		up := float32(i) / float32(k.tiers)
		foot, tip := k.bole+0.88*up*crown, k.bole+min(0.88*up+0.4, 1)*crown
		s.solid(foliage, vec{0, 0, foot}, vec{s.spread(0.1), s.spread(0.1), tip}, 7, 0.09,
			ring{0.1, 0, 0.4}, ring{0, k.spread * (1 - 0.74*up), 0.92 + 0.1*up}, ring{1, 0, 0.45 + 0.7*up*up})
	}
	for i := range k.boughs {
		radius := k.spread * (0.56 + s.spread(0.06))
		centre := around(float32(i)/float32(k.boughs)+s.spread(0.04), 1.08*k.spread-radius, k.bole+crown*(0.33+s.spread(0.09)))
		s.lump(paint{0xECECEC, 1}, centre, radius, 0.28*crown, 6)
	}
	if k.boughs > 0 {
		s.lump(foliage, vec{0, 0, k.height - 0.36*crown}, 0.72*k.spread, 0.36*crown, 7)
	}
	return s
}

func (k species) coarse() *shape {
	s, foot, tip := newShape(uint64(k.bark)), vec{0, 0, k.bole}, vec{0, 0, k.height}
	s.pliant = true
	s.pole(paint{rgb: k.bark}, vec{0, 0, -0.8}, vec{0, 0, k.bole + 1}, 3, 1.2*trunkRadius)
	if k.tiers > 0 {
		s.solid(foliage, foot, tip, 6, 0.08, ring{0, k.spread, 0.82}, ring{0.68, 0, 0.7})
		s.solid(foliage, foot, tip, 5, 0.08, ring{0.38, 0.68 * k.spread, 0.92}, ring{1, 0, 1})
		return s
	}
	s.solid(foliage, foot, tip, 6, 0.12, ring{0.04, 0, 0.45}, ring{0.26, 1.08 * k.spread, 0.68}, ring{0.76, 0.82 * k.spread, 0.88}, ring{0.94, 0, 0.95})
	return s
}

// stump takes the colour of its bark as its tint.
func stump() *shape {
	s, top := newShape(1), vec{0, 0, 0.45}
	s.solid(foliage, vec{}, top, 6, 0, ring{-1, 2.4 * trunkRadius, 0.7}, ring{0.35, 1.35 * trunkRadius, 0.9}, ring{1, 1.25 * trunkRadius, 1})
	s.solid(sawn, vec{}, top, 6, 0, ring{1, 1.25 * trunkRadius, 1}, ring{1, 0, 0.85})
	return s
}
