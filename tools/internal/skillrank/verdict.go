package skillrank

// Flag marks a skill that a designer should look at again.
type Flag string

// The flags.
const (
	NeverCast    Flag = "never_cast"
	Useless      Flag = "useless"
	Overpowering Flag = "overpowering"
)

// Thresholds are where the flags begin. Effects are in percent of a side's worth.
type Thresholds struct {
	// Useless is an effect below which eight casters do less than one and a half more soldiers would by standing there.
	Useless float64 `json:"useless"`
	// Crushing is an effect that leaves no battle: the enemy is dead, and the casters' side has hardly been hurt.
	Crushing float64 `json:"crushing"`
	// Cheap is an effect per mana, about four times the plain bolt's, that is too much in a skill whose effect is also Telling.
	Cheap   float64 `json:"cheap"`
	Telling float64 `json:"telling"`
}

var thresholds = Thresholds{Useless: 5, Crushing: 85, Cheap: 8, Telling: 40}

// flagAt judges a skill as if its true values lay so many margins from their estimates.
func (s *Score) flagAt(margins float64) Flag {
	effect := s.Effect.Value + margins*s.Effect.Margin
	cheap := s.PerMana == nil || s.PerMana.Value+margins*s.PerMana.Margin > thresholds.Cheap
	switch {
	case !s.cast:
		return NeverCast
	case effect < thresholds.Useless:
		return Useless
	case effect > thresholds.Crushing || effect > thresholds.Telling && cheap:
		return Overpowering
	}
	return ""
}

func (s *Score) judge() {
	s.Flag = s.flagAt(0)
	s.Sure = s.flagAt(-1) == s.Flag && s.flagAt(1) == s.Flag
}
