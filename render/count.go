package render

import (
	"errors"

	"github.com/myriad-sim/myriad/render/internal/figures"
)

// Counts are the units and animals of a frame, the dead among them, by how they were drawn; and its particles.
type Counts struct {
	Meshes          []int // by level of detail, the most detailed first
	Sprites, Specks int
	Triangles       int // of the meshes and their shadows
	// The particles that it showed, and how many more it had no room for. The scenario's max_particles sets the room.
	Particles, DroppedParticles int
}

// Count queues a count of the last frame, in place of any earlier one. Its result waits for the
// device, unless it is asked for some frames later.
func (r *Renderer) Count() (result func() (Counts, error)) {
	units, particles := func() (c figures.Counts, err error) { return }, r.particles.Count()
	animals := units
	if r.figures != nil {
		units = r.figures.Count()
	}
	if r.fauna != nil {
		animals = r.fauna.Count()
	}
	return func() (Counts, error) {
		u, unitsErr := units()
		a, animalsErr := animals()
		p, particlesErr := particles()
		for level, count := range a.Meshes {
			u.Meshes[level] += count
		}
		return Counts{
			Meshes: u.Meshes[:], Sprites: u.Sprites + a.Sprites, Specks: u.Specks + a.Specks, Triangles: u.Triangles + a.Triangles,
			Particles: p.Shown, DroppedParticles: p.Dropped,
		}, errors.Join(unitsErr, animalsErr, particlesErr)
	}
}
