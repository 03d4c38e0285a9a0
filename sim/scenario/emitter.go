package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Particles are a scenario's emitters. They are only drawn, and change nothing in the battle.
type Particles struct {
	Max      int // alive and in sight at once
	Emitters []Emitter
	Plumes   []Plume
	// What the battle may come to, at any level and under any technology.
	Missiles uint8 // as an Emitter's
	Fire     bool
}

// Plume is an emitter at a fixed place.
type Plume struct {
	Emitter     int // an index into Emitters
	At          navmesh.Point
	Height      float64 // metres above the ground
	Scale       float64
	Timed       bool // else it has been going since long before tick 0
	Tick, Until Tick
}

// EmitterCause is what makes an emitter give off particles.
type EmitterCause uint8

// The causes. Those from OnBlow to OnStrike are events, which set off a burst. The last two need a sky.
const (
	OnPlume EmitterCause = iota // nothing but the plumes that name it
	OnUnit
	OnFlame
	OnFire
	OnFlight
	OnBlow
	OnDeath
	OnCollapse
	OnStrike
	OnChimney
	OnLamp
)

var emitterCauseNames = []string{"plume", "unit", "flame", "fire", "flight", "blow", "death", "collapse", "strike", "chimney", "lamp"}

// EmitterShape is where an emitter's particles are born.
type EmitterShape uint8

// The shapes.
const (
	InBall EmitterShape = iota
	InDisc
	InRing
	InBox
	InBody // the unit's own
	InBolt // a jagged line from a missile's shooter
)

var emitterShapeNames = []string{"ball", "disc", "ring", "box", "body", "bolt"}

// ParticleSprite is a picture in the atlas of particles.
type ParticleSprite uint8

// The sprites.
const (
	GlowSprite ParticleSprite = iota
	PuffSprite
	FlameSprite
	SparkSprite
	ChipSprite
	BeamSprite
)

// The rest are known by their names.
var particleSpriteNames = []string{
	"glow", "puff", "flame", "spark", "chip", "beam",
	"star", "glint", "sun", "ring", "bubble", "rune", "sigil", "seal", "web", "shard", "gem", "leaf", "blossom", "snowflake", "bolt",
	"swirl", "crescent", "heart", "drop", "feather", "skull", "eye", "cross", "triangle", "hexagon", "gear", "butterfly", "note", "claw", "sword",
}

// String returns its word in a scenario.
func (s ParticleSprite) String() string { return particleSpriteNames[s] }

// ParticleSprites is how many there are.
const ParticleSprites = 36

// Emitter says how particles are born, move and look. It is in metres and seconds, and its vectors point east, south and up.
type Emitter struct {
	name     string
	Cause    EmitterCause
	Types    []TypeID // that it is attached to
	Missiles uint8    // a bit for each MissileLook, and then one for a burning fragment
	Hits     uint8    // a bit each for the ground, a unit and a building

	Rate, PerMetre float64
	LeastSpeed     float64 // of its source
	Burst          int
	Chance         float64 // that a source has it at all

	Shape          EmitterShape
	Extent, Offset [3]float64

	Velocity, Force  [3]float64
	Speed            float64 // outwards
	Inherit          float64 // the share of its source's velocity
	Drag             float64
	Wind             float64 // the force that each metre a second of it adds
	Noise, NoiseRate float64

	Life    Tick
	Variety float64 // the share by which a particle's life, size and speed may fall short

	Sprite           ParticleSprite
	Sizes, Opacities []float64 // spread evenly over a life, as Colors are
	Colors           []Color
	Glow             float64 // 0 covers what lies behind, and 1 adds to it
	Spin             float64 // degrees a second, at most
	Stretch          float64 // a particle is as long as the way that it covers in this time
	Light            float64 // how far its source lights the ground
	LightColor       Color
}

// Alive returns how many particles one source keeps, when it moves at a speed.
func (e *Emitter) Alive(speed float64) float64 {
	return float64(e.Burst) + (e.Rate+e.PerMetre*speed)*float64(e.Life)/TicksPerSecond
}
