package render

import "github.com/myriad-sim/myriad/render/internal/bake"

// Counts are the units of a frame, the dead among them, by how they were drawn.
type Counts struct {
	Meshes          []int // by level of detail, the most detailed first
	Sprites, Specks int
	Triangles       int // of the meshes and their shadows
}

// Count queues a count of the last frame, in place of any earlier one. Its result waits for the
// device, unless it is asked for some frames later.
func (r *Renderer) Count() (result func() (Counts, error)) {
	if r.figures == nil {
		return func() (Counts, error) { return Counts{Meshes: make([]int, bake.MostLevels)}, nil }
	}
	counted := r.figures.Count()
	return func() (Counts, error) {
		c, err := counted()
		return Counts{Meshes: c.Meshes[:], Sprites: c.Sprites, Specks: c.Specks, Triangles: c.Triangles}, err
	}
}
