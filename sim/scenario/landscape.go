package scenario

import (
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

var (
	seaNames = []string{"none", "north", "east", "south", "west", "around"}
	seaEdges = []navmesh.Edges{0, navmesh.NorthEdge, navmesh.EastEdge, navmesh.SouthEdge, navmesh.WestEdge, navmesh.AllEdges}
)

const usualRocks, strongestRocks = 80 * one, 1_000_000 * one

// readLandscape reads generate from [map].
func (g *ground) readLandscape(table section) {
	value := table.get("generate")
	switch {
	case !value.readable() || value.node.kind == unstable.Bool && !value.isTrue():
		return
	case table.get("heightmap").given():
		value.fail("a map has a heightmap or is generated, not both")
		return
	}
	g.Landscape, g.rockfall = new(navmesh.DefaultLandscape()), Points(usualRocks)
	if value.node.kind != unstable.Bool && value.is(unstable.Table, "true, or a table such as { seed = 7 }") {
		g.readRecipe(value, g.Landscape)
	}
}

func (g *ground) readRecipe(value setting, l *navmesh.Landscape) {
	table, _ := value.section("seed", "hills", "spread", "cliffs", "forest", "lakes", "rivers", "fords", "sea", "deposits", "rocks")
	l.Seed = readSeed(table.get("seed"))
	if deposits, ok := table.get("deposits").whole(0, navmesh.MaxDeposits); ok {
		l.Deposits = deposits
	}
	readLength(table.get("hills"), &l.Hills, navmesh.MinHills, navmesh.MaxHills)
	readLength(table.get("spread"), &l.Spread, navmesh.MinSpread, navmesh.MaxSpread)
	readApart(table.get("rivers"), &l.Rivers)
	readApart(table.get("fords"), &l.Fords)
	readMapShare(table.get("cliffs"), &l.Cliffs)
	readMapShare(table.get("forest"), &l.Forest)
	readMapShare(table.get("lakes"), &l.Lakes)
	l.Sea = readSea(table.get("sea"))
	if strength, ok := table.get("rocks").number(0, strongestRocks, "points"); ok {
		g.rockfall = Points(strength)
	}
	if l.Cliffs == 0 {
		g.rockfall = 0
	}
}

func readLength(value setting, into *navmesh.Length, least, most navmesh.Length) {
	if length, ok := value.number(milli(least), milli(most), "m"); ok {
		*into = navmesh.Length(length)
	}
}

func readApart(value setting, into *navmesh.Length) {
	switch apart, ok := value.decimal(); {
	case !ok:
	case apart == decimal{}, apart.value >= milli(navmesh.MinApart) && apart.value <= milli(navmesh.MaxSide):
		*into = navmesh.Length(apart.value)
	default:
		value.fail("is how far apart they are, and must be from %v to %v m, or 0 for none", navmesh.MinApart, navmesh.MaxSide)
	}
}

func readMapShare(value setting, into *int) {
	if share, ok := value.number(0, 1000, "of the map"); ok {
		*into = int(share)
	}
}

// readSea reads one name, or a list.
func readSea(value setting) (edges navmesh.Edges) {
	names := []setting{value}
	if value.readable() && value.node.kind == unstable.Array {
		names = value.list("")
	}
	for _, name := range names {
		if i, ok := name.choice("edge", seaNames); ok {
			edges |= seaEdges[i]
		}
	}
	return edges
}
