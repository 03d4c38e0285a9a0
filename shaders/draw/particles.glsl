// The records of particles.
