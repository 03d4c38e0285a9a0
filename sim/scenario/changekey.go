package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
)

const maxKeyParts = 2 * maxNameLength // a name may be all dots

// singleKeys are those of tableKeys that are not lists.
var singleKeys = []string{"map", "sky", "provinces", "terrain", "unit", "tactics", "diplomacy", "emitter", "economy", "resource", "wildlife", "species", "plant", "tree", skillKey, rangesKey}

// splitKey cuts a key at the dots that are not within a quoted part.
func splitKey(key string) (parts []string) {
	for more := true; more; {
		var part string
		rest := strings.TrimSpace(key)
		if rest != "" && strings.Contains(`"'`, rest[:1]) {
			quoted, after, closed := strings.Cut(rest[1:], rest[:1])
			if after = strings.TrimSpace(after); closed && (after == "" || after[0] == '.') {
				_, key, more = strings.Cut(after, ".")
				parts = append(parts, quoted)
				continue
			}
		}
		part, key, more = strings.Cut(key, ".")
		parts = append(parts, part)
	}
	return parts
}

// placement puts the value of a change into a document.
type placement struct {
	change   *Change
	value    *node
	builtins *catalogues
}

// place returns why it cannot be done, or "".
func (p placement) place(root *node) (cause string) {
	parts := splitKey(p.change.Key)
	if len(parts) > maxKeyParts {
		return "has more parts than any key of a scenario"
	}
	for at, done := root, 0; ; {
		path, rest := strings.Join(parts[:done], "."), parts[done:]
		index, used := findItem(at, rest)
		switch {
		case index >= 0 && used == len(rest):
			p.replace(at, index)
			return ""
		case index >= 0:
			at, done = at.items[index], done+used
		case at.kind == unstable.Array:
			return noSuchItem(at, path, rest)
		case at.kind != unstable.Table:
			return fmt.Sprintf("%s is %s, which has no parts", excerpt(path), excerpt(at.raw))
		default:
			return p.add(at, parts, done)
		}
	}
}

// findItem returns the place of the item that the first of parts name, and how many that takes, or -1.
// A name may hold dots, so the longest wins; but a table is taken whole only if nothing else fits.
func findItem(in *node, parts []string) (index, used int) {
	places := map[string]int{}
	for i, item := range in.items {
		if name := nameOf(item, in); name != "" {
			places[fold(name)] = i
		}
	}
	index = -1
	for count := len(parts); count > 0; count-- {
		if i, found := places[fold(strings.Join(parts[:count], "."))]; found {
			if index, used = i, count; count < len(parts) || in.items[i].kind != unstable.Table {
				break
			}
		}
	}
	if position, err := strconv.Atoi(fold(parts[0])); index < 0 && err == nil && in.kind == unstable.Array && position >= 1 && position <= len(in.items) {
		return position - 1, 1
	}
	return index, used
}

func nameOf(item, in *node) string {
	if in.kind == unstable.Table {
		return item.key
	}
	if name := item.byKey["name"]; name != nil {
		return name.text
	}
	return ""
}

func noSuchItem(list *node, path string, parts []string) string {
	var names []string
	for _, item := range list.items {
		if name := nameOf(item, list); name != "" {
			names = append(names, excerpt(name))
		}
	}
	advice := fmt.Sprintf("; give a position from 1 to %d", len(list.items))
	if len(list.items) == 0 {
		advice = "; the list is empty"
	} else if meant := likeliestStart(parts, names); meant != "" {
		advice = didYouMean(meant)
	} else if len(names) > 0 {
		advice = choices(names) + fmt.Sprintf(", or a position from 1 to %d", len(list.items))
	}
	return fmt.Sprintf("%s has no %q%s", excerpt(path), excerpt(parts[0]), advice)
}

// likeliestStart returns the name that the first of parts are a slip for, or "".
func likeliestStart(parts, names []string) string {
	for count := range parts {
		if meant := likeliest(strings.Join(parts[:count+1], "."), names); meant != "" {
			return meant
		}
	}
	return ""
}

// replace keeps the item's place, since the order of a type's fields matters.
func (p placement) replace(in *node, index int) {
	old := in.items[index]
	in.items[index] = p.mark(p.value, old.line)
	if p.value.key = old.key; in.kind == unstable.Table {
		in.byKey[fold(old.key)] = p.value
	}
}

// add makes the parts after the first done, which the table lacks.
func (p placement) add(table *node, parts []string, done int) (cause string) {
	const deepest = 8
	top := fold(parts[0])
	switch {
	case slices.ContainsFunc(parts[done:], func(part string) bool { return fold(part) == "" }):
		return "must be a key with no empty part, such as army.west.count"
	case len(parts)-done > deepest:
		return "has more parts than any key of a scenario"
	case len(parts) > 1 && slices.Contains(runKeys, top):
		return top + " is a number, which has no parts"
	case len(parts) > 1 && done == 0 && slices.Contains(tableKeys, top) && !slices.Contains(singleKeys, top):
		return "the scenario has no [[" + top + "]]"
	}
	// Any name would declare something new that nothing uses, and so a slip would change nothing.
	if names := p.builtins.namesIn(top); names != nil && done <= 1 && len(parts) > 1 && !slices.Contains(names, fold(parts[1])) &&
		(len(parts) > 2 || p.value.kind != unstable.Table) {
		if done == 1 {
			for _, item := range table.items {
				if !slices.Contains(names, fold(item.key)) {
					names = slices.Insert(names, 0, excerpt(item.key))
				}
			}
		}
		advice := choices(names)
		if meant := likeliestStart(parts[1:], names); meant != "" {
			advice = didYouMean(meant)
		}
		return fmt.Sprintf("there is no %s %q%s", top, excerpt(parts[1]), advice)
	}
	for _, part := range parts[done : len(parts)-1] {
		table = table.put(p.mark(&node{kind: unstable.Table, key: strings.TrimSpace(part)}, table.line))
	}
	p.value.key = strings.TrimSpace(parts[len(parts)-1])
	table.put(p.mark(p.value, table.line))
	return ""
}

// mark makes the change the source of a value and all within it. The line serves messages about others.
func (p placement) mark(value *node, line int) *node {
	value.change, value.line = p.change, line
	for _, item := range value.items {
		p.mark(item, line)
	}
	return value
}

// namesIn returns what is built in of those that a scenario heads [key.NAME], or nil for any other key.
func (c *catalogues) namesIn(key string) (names []string) {
	switch key {
	case "unit":
		for _, t := range c.types {
			names = append(names, t.name)
		}
	case "resource":
		for _, r := range c.resources {
			names = append(names, r.Name)
		}
	case "species", "plant":
		for _, table := range namedTables(c.nature(&faultLog{}).get(key)) {
			names = append(names, table.node.key)
		}
	case skillKey:
		names = []string{}
	case rangesKey:
		for _, table := range namedTables(c.skillRanges(&faultLog{})) {
			names = append(names, table.node.key)
		}
	case "emitter":
		emitters, _ := c.emittersUnderSky()
		for _, e := range emitters {
			names = append(names, fold(e.name))
		}
	case "terrain":
		for _, t := range (navmesh.Layout{Landscape: &navmesh.Landscape{}}).AllTerrains() {
			names = append(names, t.Name)
		}
	}
	return names
}
