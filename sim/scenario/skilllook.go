package scenario

// SkillLook is how a skill's spells are drawn. It changes nothing in a battle.
type SkillLook struct {
	Hue               float64 // degrees
	Start, Trail, End SkillPart
}

// SkillPart is one of the three emitters of a look.
type SkillPart struct {
	Shown bool
}

var skillLookFields = []skillField{
	measure("look.hue", "degrees", 0, 360*one, one, func(s *Skill, v milli) { s.Look.Hue = float64(v / one) }),
	flagOf("look.start.shown", func(s *Skill) *bool { return &s.Look.Start.Shown }),
	flagOf("look.trail.shown", func(s *Skill) *bool { return &s.Look.Trail.Shown }),
	flagOf("look.end.shown", func(s *Skill) *bool { return &s.Look.End.Shown }),
}
