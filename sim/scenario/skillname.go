package scenario

// generatedTitle returns a name that follows from the skill's seed and from what it does.
func (s *Skill) generatedTitle() string { return s.Trail.String() + " " + s.Targeting.String() }
