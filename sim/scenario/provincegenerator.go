package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
)

// A generated map has a pixel for each metre or finer cell, up to this many along a side.
const generatedSide = 1024

// generate reports whether it has made a map, with names and roads.
func (g *geographer) generate(table section, placed []placedProvince, cell navmesh.Length, yield Goods) bool {
	if !table.get("count").given() {
		table.missing("image", "provinces need an image, or a count of those to generate")
	}
	count, ok := table.get("count").whole(1, province.MaxGenerated)
	sea, given := table.get("sea").number(0, mostSea, "")
	if !given {
		sea = defaultSea
	}
	recipe := province.Recipe{Seed: readSeed(table.get("seed")), Wraps: table.get("wrap").isTrue(), Count: count, Seas: count * int(sea) / int(one)}
	if ok && len(placed) > count {
		table.get("count").fail("is fewer than the %d provinces that are placed on the map", len(placed))
		return false
	}
	if !ok || cell == 0 || g.Size.X == 0 {
		return false
	}
	pixel := max(min(cell, navmesh.Metre), max(g.Size.X, g.Size.Y)/generatedSide, narrowestPixel)
	recipe.Width, recipe.Height = max(int(g.Size.X/pixel), 1), max(int(g.Size.Y/pixel), 1)
	for _, p := range placed {
		recipe.Homes = append(recipe.Homes, pixelOn(p.at, g.Size, recipe.Width, recipe.Height))
	}
	m, seas, err := province.Generate(recipe)
	if err != nil {
		table.get("count").fail("%v", err)
		return false
	}
	g.Map = m
	g.list(yield)
	taken := map[string]bool{}
	for _, p := range placed {
		if name := p.get("name"); name.isWord() {
			taken[fold(name.node.text)] = true
		}
	}
	for id := range g.List {
		g.List[id].Sea, g.List[id].Name = seas[id], inventName(hashing.Mix(recipe.Seed)+uint64(id)<<32, seas[id], taken)
	}
	g.planRoads()
	return true
}

var (
	nameHeads  = strings.Fields("Al Ash Bel Bran Cal Cor Dun Eld Fal Fen Gar Hal Ister Kel Lor Mar Mor Nor Os Pen Ran Sel Tor Ul Ver Wen Wyn Yar")
	landTails  = strings.Fields("by dale den fold ford ham holt march mere moor stead ton vale wick wold worth")
	waterTails = []string{" Sea", " Sound", " Bay", " Gulf", " Deep", " Firth"}
)

// inventName returns one that is not taken, whatever its case, and takes it.
func inventName(key uint64, sea bool, taken map[string]bool) string {
	const plainTries = 20
	tails := landTails
	if sea {
		tails = waterTails
	}
	for try := 0; ; try++ {
		whim := hashing.Mix(key + uint64(try))
		name := nameHeads[whim%uint64(len(nameHeads))] + tails[whim>>32%uint64(len(tails))]
		if try >= plainTries {
			name += " " + strconv.Itoa(try-plainTries+2)
		}
		if !taken[fold(name)] {
			taken[fold(name)] = true
			return name
		}
	}
}

// planRoads joins neighbours on land, the nearest first, wherever the roads so far would take more than two stages.
func (p *Provinces) planRoads() {
	var pairs [][2]province.ID
	for i, from := range p.Map.Provinces {
		for _, n := range from.Neighbours {
			if a := province.ID(i); a < n.ID && !p.List[a].Sea && !p.List[n.ID].Sea && 2*n.Length >= from.Clearance {
				pairs = append(pairs, [2]province.ID{a, n.ID})
			}
		}
	}
	length := func(pair [2]province.ID) navmesh.Length { return p.List[pair[0]].Seat.DistanceTo(p.List[pair[1]].Seat) }
	slices.SortStableFunc(pairs, func(a, b [2]province.ID) int { return cmp.Compare(length(a), length(b)) })
	for _, pair := range pairs {
		leadsOn := func(between province.ID) bool { return slices.Contains(p.List[between].Roads, pair[1]) }
		if !slices.ContainsFunc(p.List[pair[0]].Roads, leadsOn) && p.Map.Way(pair[0], pair[1]) != nil {
			p.join(pair[0], pair[1])
		}
	}
}
