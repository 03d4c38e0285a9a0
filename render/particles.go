package render

// CountParticles waits for the device, and returns how many particles the last frame showed, and how many
// more it had no room for. The scenario's max_particles sets the room.
func (r *Renderer) CountParticles() (shown, dropped int, err error) {
	counts, err := r.particles.Count()()
	return counts.Shown, counts.Dropped, err
}
