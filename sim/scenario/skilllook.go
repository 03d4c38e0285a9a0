package scenario

import (
	"math"
	"slices"
)

// SkillLook is how a skill's spells are drawn. It changes nothing in a battle.
type SkillLook struct {
	Hue        float64 // degrees
	shift      float64 // from that to the hue of its accent
	reversed   bool    // that lies down the wheel of hues
	saturation float64
	Motif      ParticleSprite // which its parts share, unless they have their own

	Start, Trail, End SkillPart

	Head     ParticleSprite // which leads its trail
	HeadSize float64        // metres
	Ribbon   SkillRibbon
}

// SkillPart is one of the three emitters of a look. It is in metres and seconds.
type SkillPart struct {
	Shown  bool
	Sprite ParticleSprite
	Shape  SkillShape
	Count  float64 // of a burst, or for each metre of a trail
	Life   Tick

	Size, Growth float64 // at birth, and the times that at death
	Speed        float64 // times what its shape has
	Force        float64 // upwards
	Noise        float64
	Spin         float64 // degrees a second, at most
	Streaks      bool    // its particles point the way that they go, and do not spin
	Glow         float64
	Accent       float64 // the share of the way to the accent at which its colours begin

	// A trail has neither of these.
	Marked bool
	Mark   ParticleSprite // which lies on the ground
}

// SkillShape is how the particles of a part are laid out and thrown.
type SkillShape uint8

// The shapes of a start or an end, and then those of a trail.
const (
	BurstShape SkillShape = iota
	NovaShape
	FountainShape
	RiseShape
	RainShape
	VortexShape
	ImplosionShape
	CrownShape
	LineShape
	CloudShape
	HelixShape
	WingsShape
)

var skillShapeNames = []string{"burst", "nova", "fountain", "rise", "rain", "vortex", "implosion", "crown", "line", "cloud", "helix", "wings"}

// SkillRibbon is the unbroken line that follows a spell's head.
type SkillRibbon uint8

// The ribbons.
const (
	NoRibbon SkillRibbon = iota
	ThreadRibbon
	CometRibbon
	BraidRibbon
	LightningRibbon
)

var skillRibbonNames = []string{"none", "thread", "comet", "braid", "lightning"}

// Color returns its main colour.
func (l *SkillLook) Color() Color { return l.Tint(0) }

// Tint returns the colour that lies a share of the way from its main one to its accent. It goes round the
// wheel of hues at full brightness, as a straight mix of two colours would pass through grey.
func (l *SkillLook) Tint(share float64) Color {
	if l.reversed {
		share = -share
	}
	hue := l.Hue + share*l.shift
	primary := func(at float64) float64 { return min(max(2-math.Abs(math.Remainder(hue-at, 360))/60, 0), 1) }
	r, g, b := primary(0), primary(120), primary(240)
	// Pure blue is too dark to seem alight, green and yellow are lost on grass, and magenta is harsh.
	const azure, emerald, gold, orchid = 0.3, 0.42, 0.16, 0.16
	g, b = g+(1-g)*b*(azure*(1-r)+orchid*r)-gold*r*g, b+emerald*(1-b)*g*(1-r)
	channel := func(pure float64) uint8 { return uint8(math.Round(255 * (1 - l.saturation*(1-pure)))) }
	return Color{channel(r), channel(g), channel(b)}
}

// Shows reports whether any of its parts is shown.
func (l *SkillLook) Shows() bool { return l.Start.Shown || l.Trail.Shown || l.End.Shown }

// longestPartLife is the time for which a spell that has ended keeps its place.
const longestPartLife = 3 * one / 2

func floatOf(key, unit string, least, most, step milli, into func(*Skill) *float64) skillField {
	return measure(key, unit, least, most, step, func(s *Skill, v milli) { *into(s) = float64(v) / float64(one) })
}

// spriteOf comes after the motif, which its first word stands for.
func spriteOf(key string, into func(*Skill) *ParticleSprite) skillField {
	return wordOf(key, append([]string{"motif"}, particleSpriteNames...), func(s *Skill, v milli) {
		if *into(s) = s.Look.Motif; v > 0 {
			*into(s) = ParticleSprite(v - 1)
		}
	})
}

func lookShows(s *Skill) bool  { return s.Look.Shows() }
func trailShows(s *Skill) bool { return s.Look.Trail.Shown }

var skillLookFields = slices.Concat(
	[]skillField{
		floatOf("look.hue", "degrees", 0, 360*one, one, func(s *Skill) *float64 { return &s.Look.Hue }),
		floatOf("look.shift", "degrees", 0, 180*one, one, func(s *Skill) *float64 { return &s.Look.shift }).when(lookShows),
		flagOf("look.reversed", func(s *Skill) *bool { return &s.Look.reversed }).when(lookShows),
		floatOf("look.saturation", "(a share)", 0, one, one/20, func(s *Skill) *float64 { return &s.Look.saturation }),
		wordOf("look.motif", particleSpriteNames, func(s *Skill, v milli) { s.Look.Motif = ParticleSprite(v) }).when(lookShows),
	},
	burstFields("look.start.", func(s *Skill) *SkillPart { return &s.Look.Start }),
	partFields("look.trail.", LineShape, WingsShape, func(s *Skill) *SkillPart { return &s.Look.Trail }),
	[]skillField{
		floatOf("look.trail.per_metre", "a metre", 0, 20*one, one/10, func(s *Skill) *float64 { return &s.Look.Trail.Count }).when(trailShows),
		spriteOf("look.trail.head", func(s *Skill) *ParticleSprite { return &s.Look.Head }).when(trailShows),
		floatOf("look.trail.head_size", "m", one/5, 6*one, one/10, func(s *Skill) *float64 { return &s.Look.HeadSize }).when(trailShows),
		wordOf("look.trail.ribbon", skillRibbonNames, func(s *Skill, v milli) { s.Look.Ribbon = SkillRibbon(v) }).when(trailShows),
	},
	burstFields("look.end.", func(s *Skill) *SkillPart { return &s.Look.End }),
)

// partFields are those that all three parts have. The shapes are the first and the last that this one may take.
func partFields(prefix string, first, last SkillShape, part func(*Skill) *SkillPart) []skillField {
	fields := []skillField{
		spriteOf(prefix+"sprite", func(s *Skill) *ParticleSprite { return &part(s).Sprite }),
		wordOf(prefix+"shape", skillShapeNames[first:last+1], func(s *Skill, v milli) { part(s).Shape = first + SkillShape(v) }),
		measure(prefix+"life", "s", one/5, longestPartLife, tickTime, func(s *Skill, v milli) { part(s).Life = v.ticks() }),
		floatOf(prefix+"size", "m", one/20, 5*one, one/20, func(s *Skill) *float64 { return &part(s).Size }),
		floatOf(prefix+"growth", "times", 0, 4*one, one/10, func(s *Skill) *float64 { return &part(s).Growth }),
		floatOf(prefix+"speed", "times", 0, 4*one, one/10, func(s *Skill) *float64 { return &part(s).Speed }),
		floatOf(prefix+"force", "m/s²", -30*one, 30*one, one/2, func(s *Skill) *float64 { return &part(s).Force }),
		floatOf(prefix+"noise", "m", 0, 3*one, one/20, func(s *Skill) *float64 { return &part(s).Noise }),
		flagOf(prefix+"streaks", func(s *Skill) *bool { return &part(s).Streaks }),
		floatOf(prefix+"glow", "(a share)", 0, one, one/20, func(s *Skill) *float64 { return &part(s).Glow }),
		floatOf(prefix+"accent", "(a share)", 0, one, one/10, func(s *Skill) *float64 { return &part(s).Accent }),
	}
	for i := range fields {
		fields[i] = fields[i].when(func(s *Skill) bool { return part(s).Shown })
	}
	spin := floatOf(prefix+"spin", "degrees a second", 0, 1440*one, 10*one, func(s *Skill) *float64 { return &part(s).Spin }).
		when(func(s *Skill) bool { return part(s).Shown && !part(s).Streaks })
	return slices.Concat([]skillField{flagOf(prefix+"shown", func(s *Skill) *bool { return &part(s).Shown })}, fields, []skillField{spin})
}

func burstFields(prefix string, part func(*Skill) *SkillPart) []skillField {
	shows := func(s *Skill) bool { return part(s).Shown }
	return append(partFields(prefix, BurstShape, CrownShape, part),
		floatOf(prefix+"count", "", one, 400*one, one, func(s *Skill) *float64 { return &part(s).Count }).when(shows),
		wordOf(prefix+"mark", append([]string{"none"}, particleSpriteNames...), func(s *Skill, v milli) {
			part(s).Marked, part(s).Mark = v > 0, ParticleSprite(max(v, 1)-1)
		}).when(shows))
}

// showSomething gives a skill that has drawn none of its parts the likeliest, unless all are pinned off.
func (r *SkillRanges) showSomething(s *Skill) {
	if s.Look.Shows() {
		return
	}
	likeliest, chance := 0, milli(0)
	for _, key := range []string{"look.trail.shown", "look.end.shown", "look.start.shown"} {
		if i := slices.IndexFunc(skillFields, func(f skillField) bool { return f.key == key }); r.spans[i].least > chance {
			likeliest, chance = i, r.spans[i].least
		}
	}
	if chance > 0 {
		s.values[likeliest] = 1
		skillFields[likeliest].set(s, 1)
	}
}
