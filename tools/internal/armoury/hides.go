package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// undyed makes a material whose name keeps the nation's colour off the whole model.
func undyed(name string, rgb uint32) *kit.Material { return kit.Paint("undyed "+name, rgb) }

var (
	whiteFur  = undyed("white fur", 0xf6f0e4)
	darkFur   = undyed("dark fur", 0x30241e)
	tawny     = undyed("tawny fur", 0xd4ac74)
	tawnyDark = undyed("dark tawny fur", 0xb48a56)
	russet    = undyed("russet fur", 0xdc6c20)
	brownFur  = undyed("brown fur", 0x644028)
	grizzled  = undyed("grizzled fur", 0x80583a)
	chestnut  = undyed("chestnut", 0xb4763c)
	greyHide  = undyed("grey hide", 0x9a9690)
	foldHide  = undyed("folded hide", 0x7a7672)
	ivory     = undyed("ivory", 0xeadfc2)
	pink      = undyed("pink skin", 0xdc9a90)
	scarlet   = undyed("scarlet", 0xd03028)
	sandy     = undyed("sandy scales", 0xe8c880)
	umber     = undyed("umber feathers", 0x8a6440)
	jet       = undyed("jet feathers", 0x1e2028)
	sheen     = undyed("glossy feathers", 0x343c54)
	slate     = undyed("slate", 0x5a5a60)
)

// lengthwise starts a tube that runs along Z. Its side 0 is underneath.
func lengthwise(sides int, paint *kit.Material) *kit.Shape {
	return kit.Tube(sides).Paint(paint).Tilt(90)
}

// eyes are a pair, of which the left is at a point.
func eyes(paint *kit.Material, at vec, radius float64) (pair []*kit.Shape) {
	for _, out := range outward {
		pair = append(pair, kit.Tube(4).Paint(paint).Tip(0, -radius, 0).Round(0, radius).Tip(0, radius, 0).Move(vec{out * (at.X() - radius/3), at.Y(), at.Z()}))
	}
	return pair
}

// nodded pitches the parts of a head forward.
func nodded(degrees float64, parts []*kit.Shape) []*kit.Shape {
	for _, part := range parts {
		part.Turn(vec{degrees, 0, 0})
	}
	return parts
}
