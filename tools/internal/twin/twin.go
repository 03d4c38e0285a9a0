// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that tools shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/draw/patch.glsl.

const (
	Stamped = 1
)

type Patch struct {
	Middle   [2]float32
	Reach    [2]float32
	Along    [2]float32
	Radius   float32
	Stroke   float32
	Paint    uint32
	Texel    uint32
	ClipFrom uint32
	ClipTo   uint32
	Kind     uint32
	_        uint32
	_        uint32
	_        uint32
}

const SizeOfPatch = 64

type InterfaceParams struct {
	Size  [2]float32
	First uint32
	_     uint32
}

const SizeOfInterfaceParams = 16

// From shaders/draw/plan.glsl.

type PlanParams struct {
	Size   [2]float32
	Corner [2]float32
	Extent [2]float32
	_      [2]float32
}

const SizeOfPlanParams = 32

// From shaders/draw/rollcall.glsl.

const (
	RollcallFineShift   = 8
	RollcallCoarseShift = 17
	WantedArmy          = 1
	SparedGroup         = 2
)

type Rollcall struct {
	Members uint32
	Chosen  uint32
	Placed  uint32
	Living  uint32
	Fine    [2]uint32
	Coarse  [2]uint32
}

const SizeOfRollcall = 32

type RollcallParams struct {
	Slots uint32
	Last  uint32
	Words uint32
	Laden uint32
}

const SizeOfRollcallParams = 16

// From shaders/draw/coven.glsl.

const (
	CovenWords = 10
	FullMana   = 255
	WholeTempo = 1024
)

type Coven struct {
	Bearers  uint32
	Shares   uint32
	Mana     int32
	FullMana int32
	Regain   int32
	Health   int32
	Strength uint32
	Defence  uint32
	Speed    int32
	_        uint32
}

const SizeOfCoven = 40

type CovenSkill struct {
	Holders uint32
	Rested  uint32
	Ready   uint32
	Lead    uint32
	Left    uint32
}

const SizeOfCovenSkill = 20

type CovenParams struct {
	Slots  uint32
	Words  uint32
	Alone  uint32
	Tick   uint32
	Armies uint32
	_      uint32
	_      [2]uint32
}

const SizeOfCovenParams = 32

// From shaders/draw/earshot.glsl.

const (
	HeardFeet      = 0
	HeardHooves    = 1
	HeardWheels    = 2
	HeardShouts    = 3
	HeardFlames    = 4
	HeardFlights   = 5
	HeardBlows     = 6
	HeardBattering = 7
	HeardDeaths    = 8
	HeardCollapses = 9
	HeardBows      = 10
	HeardEngines   = 11
	HeardArrows    = 12
	HeardStones    = 13
	HeardLightning = 14
	HeardCasts     = 15
	HeardBlasts    = 16
	HeardBlessings = 17
	HeardCauses    = 18
	FirstRing      = 3
	HeardRings     = 21
	HeardPans      = 9
)

type EarParams struct {
	Position [2]int32
	Right    [2]float32
	Height   float32
	Ticks    uint32
	Count    uint32
	_        uint32
}

const SizeOfEarParams = 32
