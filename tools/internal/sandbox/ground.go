package sandbox

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// ground is a scenario's map, but for its walls.
type ground struct {
	size            navmesh.Point
	cell            navmesh.Length
	file, heightmap string // absolute paths
	black, white    navmesh.Length
	hasSea          bool
	seaLevel        navmesh.Length
	ownHeights      bool    // the heightmap is in metres, and black and white are not written
	exaggeration    float64 // 0 for none
	crop            crop
	landscape       landscape // zero unless it is generated

	land      *navmesh.Layout        // what its files hold, or is generated; nil if it is a bare plain
	described scenario.HeightmapFile // what its heightmap says of itself
}

// load checks it as a scenario's would be, and reads its files.
func (g *ground) load() error {
	var d draft
	d.line("version = 1")
	d.ground(g, func(path string) string { return path })
	s, err := scenario.Parse(unwritten, d.text)
	if err != nil {
		return err
	}
	if g.size, g.land = s.Map.Size, nil; g.file != "" || s.Map.HasRelief() {
		g.land = &s.Map
	}
	return nil
}

// survey tells where there is room. It is baked again only when the ground, or what blocks it, has changed.
type survey struct {
	ground ground
	solids []thing
	mesh   *navmesh.Mesh
}

// of leaves out runs of buildings, which make way for single ones.
func (s *survey) of(p *plan) (*navmesh.Mesh, error) {
	solids := slices.DeleteFunc(slices.Clone(p.things), func(t thing) bool {
		return t.kind == army || t.kind == forest || t.kind == deposit || t.isRun()
	})
	if s.mesh != nil && s.ground == p.ground && reflect.DeepEqual(s.solids, solids) {
		return s.mesh, nil
	}
	layout := navmesh.Layout{Size: p.ground.size, Cell: p.ground.cell}
	if p.ground.land != nil {
		layout = *p.ground.land
	}
	for _, t := range solids {
		for _, b := range t.beams() {
			if outline := polygonOf(b, p.bounds()); t.kind == paving {
				layout.Paints = append(layout.Paints, navmesh.Paint{Terrain: navmesh.TerrainID(builtIn().terrain(t.stuff)), Outline: outline})
			} else {
				layout.SlantedWalls = append(layout.SlantedWalls, outline)
			}
		}
	}
	var widest navmesh.Length
	for _, name := range builtIn().units {
		widest = max(widest, builtIn().types[name].Radius)
	}
	mesh, err := navmesh.Bake(layout, min(widest, navmesh.MaxRadiusCells*layout.Cell))
	if err != nil {
		return nil, fmt.Errorf("the map cannot be used: %w", err)
	}
	*s = survey{p.ground, solids, mesh}
	return mesh, nil
}

func polygonOf(b beam, within box) navmesh.Polygon {
	corners := b.corners()
	for i, corner := range corners {
		corners[i] = within.nearest(corner)
	}
	return pointsOf(corners...)
}
