package scenario

import (
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh/province"
)

// Territory is the provinces that a victory asks for: all that are Named, or else any Count. With neither, it is the most.
type Territory struct {
	Count int
	Named []province.ID
}

const mostWord = "most"

// readTerritory reads a victory that has provinces.
func (p *playwright) readTerritory(table section, v *Victory) {
	const form = `a number of provinces, a list of their names, or "` + mostWord + `"`
	value, all := table.get("provinces"), p.scenario.Provinces
	refuseKeys(table, "provinces; for either, write a second [[victory]]", "zone", "destroyed")
	v.Terms, v.Territory = ByProvinces, &Territory{}
	if value.isWord() && fold(value.node.text) == mostWord {
		v.Terms = ByTime
	}
	if v.Terms == ByTime || table.get("time").given() {
		v.Time = p.readTime(table, "say after how many seconds the provinces are counted")
	}
	switch {
	case all == nil && p.log.total == 0:
		value.fail("needs a [provinces] table")
	case all == nil || v.Terms == ByTime || !value.readable():
	case value.node.kind == unstable.Array:
		for _, name := range atMost(filledList(value, form), maxListNames, "provinces in a victory") {
			if id, found := all.findLand(name); found {
				v.Territory.Named = append(v.Territory.Named, id)
			}
		}
	case value.isWord():
		value.fail("must be %s", form)
	default:
		v.Territory.Count, _ = value.whole(1, max(all.land(), 1))
	}
}

func (p *Provinces) findLand(value setting) (province.ID, bool) {
	name, ok := value.text()
	if !ok {
		return 0, false
	}
	folded := fold(name)
	is := func(one Province) bool { return fold(one.Name) == folded }
	switch id := slices.IndexFunc(p.List, is); {
	case id < 0:
		var names []string
		for i := range p.List {
			names = append(names, p.List[i].Name)
		}
		value.unknown("province", name, names)
	case slices.ContainsFunc(p.List[id+1:], is):
		value.fail("several provinces have this name")
	case p.List[id].Sea:
		value.fail("is sea, which nobody can own")
	default:
		return province.ID(id), true
	}
	return 0, false
}
