package navmesh

// HeightAt returns the height of the ground at a point.
func (m *Mesh) HeightAt(Point) Length { return 0 }

// HeightBuffers names the buffers that Upload adds for heights, which a hash must cover.
func HeightBuffers() []string { return nil }
