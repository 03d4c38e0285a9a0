package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// The nation's colour multiplies the materials named for it. Light is only diffuse, so steel is pale.
var (
	nation     = kit.Paint("nation", 0xfafafa)
	nationDark = kit.Paint("nation, dark", 0xc4c4c4)
	tile       = kit.Paint("nation, tile", 0xc0c0c0)
	tileDark   = kit.Paint("nation, dark tile", 0xa4a4a4)

	plate   = kit.Paint("plate", 0xdbe3ee)
	steel   = kit.Paint("steel", 0xb4c0d0)
	mail    = kit.Paint("mail", 0x78828f)
	brass   = kit.Paint("brass", 0xdcb04c)
	wood    = kit.Paint("wood", 0xa87c4a)
	leather = kit.Paint("leather", 0x5c3c24)
	wool    = kit.Paint("wool", 0x8a7a60)
	linen   = kit.Paint("linen", 0xf0e8d2)
	skin    = kit.Paint("skin", 0xe8b48c)
	hair    = kit.Paint("hair", 0x6b4426)
	black   = kit.Paint("black", 0x26201e)
	bay     = kit.Paint("bay", 0x8c5630)
	flame   = kit.Paint("flame", 0xff8a1c)
	ember   = kit.Paint("ember", 0xffdc50)
	glass   = kit.Paint("glass", 0x7cf0dc)

	stone      = kit.Paint("stone", 0xc2bcae)
	stoneDark  = kit.Paint("dark stone", 0x9a9488)
	rock       = kit.Paint("rock", 0x7c766e)
	brick      = kit.Paint("brick", 0xa86848)
	plaster    = kit.Paint("plaster", 0xf0e6cc)
	plank      = kit.Paint("plank", 0x8e663c)
	sawn       = kit.Paint("sawn wood", 0xe4c48c)
	thatch     = kit.Paint("thatch", 0xdcb860)
	thatchDark = kit.Paint("dark thatch", 0xc49e4c)
	earth      = kit.Paint("earth", 0x947e5a)
	soot       = kit.Paint("soot", 0x40372f)
	leaf       = kit.Paint("leaf", 0x64a03c)
)
