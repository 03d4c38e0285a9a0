package main

import "github.com/myriad-sim/myriad/tools/internal/armoury/kit"

// The nation's colour multiplies the materials named for it. Light is only diffuse, so steel is pale.
var (
	nation     = kit.Paint("nation", 0xfafafa)
	nationDark = kit.Paint("nation, dark", 0xc4c4c4)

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
)
