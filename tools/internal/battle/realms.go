package battle

import (
	"cmp"
	"maps"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chronicle"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const realmWidth = 76 // of a list, after its nation and its heading

// inventoriesOf returns the lists of what a nation is left with, but for empty ones.
func (o Outcome) inventoriesOf(nation Nation) []chronicle.List {
	units, lost := map[string]int{}, map[string]int{}
	for _, army := range o.Armies {
		if army.Nation == nation.Name {
			units[army.Unit] += army.Alive
		}
	}
	for _, b := range o.Buildings {
		if b.Nation == nation.Name {
			lost[b.Type] += b.Destroyed
		}
	}
	towards := func(relation scenario.Relation) (names []string) {
		for _, other := range o.Nations {
			if nation.Relations[other.Name] == relation.String() {
				names = append(names, other.Name)
			}
		}
		return names
	}
	return slices.DeleteFunc([]chronicle.List{
		{Heading: "units", Items: byNumber(units)},
		{Heading: "buildings", Items: byNumber(nation.Buildings)},
		{Heading: "lost", Items: byNumber(lost)},
		{Heading: "researched", Items: nation.Researched},
		{Heading: "at war with", Items: towards(scenario.War)},
		{Heading: "ally of", Items: towards(scenario.Alliance)},
		{Heading: "master of", Items: towards(scenario.Mastery)},
		{Heading: "slave of", Items: towards(scenario.Slavery)},
		{Heading: "at peace with", Items: towards(scenario.Peace)},
	}, func(list chronicle.List) bool { return len(list.Items) == 0 })
}

// byNumber returns the types of which there are any, the most numerous first.
func byNumber(counts map[string]int) (items []string) {
	for _, kind := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if counts[kind] > 0 {
			items = append(items, countedAs(counts[kind], kind, ""))
		}
	}
	return items
}

// realms gives a few lines to each nation, since a row for each levy would fill several screens.
func (o Outcome) realms() string {
	var rows [][]string
	for _, nation := range o.Nations {
		name := nation.Name
		for _, list := range o.inventoriesOf(nation) {
			for _, line := range console.Wrap(list.Items, realmWidth) {
				rows, name, list.Heading = append(rows, []string{name, list.Heading, line}), "", ""
			}
		}
	}
	return console.Table(3, rows)
}
