package scenario

import (
	"image/color"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

const maxPaints = 100_000

// newTerrainColor is that of a declared terrain that names none.
var newTerrainColor = color.RGBA{R: 170, G: 150, B: 140, A: 255}

// readTerrain reads each [terrain.NAME] and [[paint]].
func (g *ground) readTerrain(top section) {
	names := newDirectory("terrain")
	builtins := g.AllTerrains()
	for id, t := range builtins {
		names.add(t.Name, id, 0)
	}
	if tables := top.get("terrain"); tables.is(unstable.Table, "one table for each kind, headed [terrain.NAME]; to lay one on the map, use [[paint]]") {
		g.Terrains = builtins
		for _, item := range tables.node.items {
			g.declareTerrain(tables.child(item), names, len(builtins))
		}
	} else {
		names.partial = tables.given()
	}
	stencils := stencilFiles{}
	for _, value := range atMost(top.get("paint").tables(), maxPaints, "paints") {
		table, ok := value.section(slices.Concat([]string{"terrain", "mask", "invert"}, outlineKeys)...)
		if !ok {
			continue
		}
		id, _ := names.find(table.need("terrain"))
		g.Paints = append(g.Paints, navmesh.Paint{
			Terrain: navmesh.TerrainID(id),
			Outline: g.readOutline(table, "a paint", append(slices.Clone(outlineForms), "mask")),
			Stencil: stencils.read(table),
		})
	}
}

func (g *ground) declareTerrain(value setting, names *directory, builtins int) {
	name := strings.TrimSpace(value.node.key)
	if value.node.raw != "" {
		value.fail("must be in a table that names the terrain, headed [terrain.NAME]")
		names.partial = true
		return
	}
	table, ok := value.section(append(slices.Clone(moverNames), "color")...)
	if !ok || !checkName(name, value) {
		names.partial = true
		return
	}
	if _, known := names.entries[fold(name)]; !known {
		if len(g.Terrains) == g.MostTerrains() {
			value.fail("a scenario may have at most %d terrains, of which %d are built in", g.MostTerrains(), builtins)
			names.partial = true
			return
		}
		names.add(name, len(g.Terrains), value.node.line)
		g.Terrains = append(g.Terrains, navmesh.Terrain{Name: name, Paces: navmesh.DefaultTerrains()[navmesh.Plain].Paces, Color: newTerrainColor})
	}
	t := &g.Terrains[names.entries[fold(name)].index]
	for mover, key := range moverNames {
		if pace, ok := readPace(table.get(key), navmesh.Mover(mover)); ok {
			t.Paces[mover] = pace
		}
	}
	if c, ok := readColor(table.get("color")); ok {
		t.Color = color.RGBA{R: c.R, G: c.G, B: c.B, A: 255}
	}
}

func readPace(value setting, mover navmesh.Mover) (navmesh.Pace, bool) {
	const least, most = milli(navmesh.MinPace), milli(navmesh.MaxPace)
	pace, ok := value.decimal()
	switch {
	case !ok:
	case pace.value >= least && pace.value <= most, pace == decimal{} && mover != navmesh.Air:
		return navmesh.Pace(pace.value), true
	case mover == navmesh.Air:
		value.fail("must be from %v to %v times the unit's speed; no ground stops those that fly", least, most)
	default:
		value.fail("must be from %v to %v times the unit's speed, or 0 to stop it", least, most)
	}
	return 0, false
}
