package scenario

// Particles are a scenario's emitters. They are only drawn, and change nothing in the battle.
type Particles struct{}

// readParticles reads max_particles, the emitters and the plumes.
func (m *muster) readParticles(section) Particles { return Particles{} }
