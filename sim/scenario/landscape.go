package scenario

import (
	"math"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

var (
	seaNames = []string{"none", "north", "east", "south", "west", "around"}
	seaEdges = []navmesh.Edges{0, navmesh.NorthEdge, navmesh.EastEdge, navmesh.SouthEdge, navmesh.WestEdge, navmesh.AllEdges}
)

// readLandscape reads generate from [map]. It returns nil for ground that is not generated.
func readLandscape(ground section) *navmesh.Landscape {
	value, l := ground.get("generate"), navmesh.DefaultLandscape()
	if !value.readable() || value.node.kind == unstable.Bool && !value.isTrue() {
		return nil
	}
	if ground.get("heightmap").given() {
		value.fail("a map has a heightmap or is generated, not both")
		return nil
	}
	if value.node.kind == unstable.Bool {
		return &l
	}
	if !value.is(unstable.Table, "true, or a table such as { seed = 7 }") {
		return &l
	}
	table, _ := value.section("seed", "hills", "spread", "cliffs", "forest", "lakes", "rivers", "fords", "sea", "deposits")
	if seed, ok := table.get("seed").whole(0, math.MaxInt); ok {
		l.Seed = uint64(seed)
	}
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
	return &l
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
