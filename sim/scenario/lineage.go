package scenario

import (
	"slices"
	"strings"
)

// lineage is the tables that a species or a plant takes its keys from: its own first, and last what all have.
type lineage struct {
	name     string
	tables   []section
	declared bool // the scenario has a table for it, which is the first
}

func (l lineage) get(key string) setting {
	for _, table := range l.tables {
		if value := table.get(key); value.given() {
			return value
		}
	}
	return setting{}
}

// silenced returns one whose faults are not told, since another reading will tell them.
func (l lineage) silenced() lineage {
	l.tables = slices.Clone(l.tables)
	for i := range l.tables {
		l.tables[i].log = &faultLog{}
	}
	return l
}

// blame tells of a fault in several keys together, at the nearest of them that the scenario has written.
func (l lineage) blame(cause string, keys ...string) {
	for _, table := range l.tables {
		for _, key := range keys {
			if value := table.get(key); value.given() && value.file != natureFile {
				value.fail("%s", cause)
				return
			}
		}
	}
	l.tables[0].fail("%s", cause)
}

// number returns the least after a fault, so that what follows from it can still be worked out.
func (l lineage) number(key string, least, most milli, unit string) milli {
	number, _ := l.get(key).number(least, most, unit)
	return max(number, least)
}

func (l lineage) whole(key string, least, most int) int {
	number, _ := l.get(key).whole(least, most)
	return max(number, least)
}

// readLineages returns the built-in things of a kind, with a scenario's changes, and then the scenario's own.
// Each inherits from its base, and at last from the built-in one that is the root.
func readLineages(noun string, declared, builtin setting, root string, keys []string) (*directory, []lineage) {
	names := newDirectory(noun)
	var all []lineage
	for _, value := range namedTables(builtin) {
		names.add(value.node.key, len(all), 0)
		all = append(all, lineage{name: value.node.key, tables: []section{{value}}})
	}
	for _, value := range namedTables(declared) {
		table, _ := value.section(keys...)
		if entry, known := names.entries[fold(value.node.key)]; known {
			l := &all[entry.index]
			l.tables, l.declared = slices.Insert(l.tables, 0, table), true
		} else {
			names.add(strings.TrimSpace(value.node.key), len(all), value.node.line)
			all = append(all, lineage{name: strings.TrimSpace(value.node.key), tables: []section{table}, declared: true})
		}
	}
	last, rooted := names.entries[root]
	names.names = slices.DeleteFunc(names.names, func(name string) bool { return name == defaultSpecies })
	bases := make([]int, len(all))
	for i, l := range all {
		base, found := names.find(l.get(baseKey))
		if bases[i] = base; !found || base == i {
			bases[i] = last.index
		}
	}
	whole := slices.Clone(all)
	for i := range all {
		for chain := []int{i}; rooted && chain[len(chain)-1] != last.index; {
			base := bases[chain[len(chain)-1]]
			if slices.Contains(chain, base) {
				if base == i {
					all[i].get(baseKey).fail("the bases form a cycle")
				}
				base = last.index
			}
			chain, whole[i].tables = append(chain, base), slices.Concat(whole[i].tables, all[base].tables)
		}
	}
	return names, whole
}

// within returns the lineage of a key that is a table, so that each of its own keys is inherited apart.
func (l lineage) within(key string, keys []string) lineage {
	inner := lineage{name: l.name}
	for _, table := range l.tables {
		if own, ok := table.get(key).section(keys...); ok {
			inner.tables = append(inner.tables, own)
		}
	}
	return inner
}
