package sim

import "github.com/myriad-sim/myriad/navmesh"

// Scenery returns the relief of a map that has one, for drawing. Reading it makes none of the world's tiles.
func (w *World) Scenery() navmesh.Scenery { return w.mesh.Scenery() }

// SceneryHeightAt is HeightAt for a camera, which may stand past the edge of generated ground.
func (w *World) SceneryHeightAt(p navmesh.Point) navmesh.Length { return w.mesh.SceneryHeightAt(p) }
