package script

// Events returns those that have been logged, oldest first. They must not be changed.
func (s *Script) Events() []Event { return s.events }
