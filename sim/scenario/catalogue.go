package scenario

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

//go:embed units.toml
var builtinUnitsText []byte

const defaultBase = "swordsman"

// catalogue holds every unit type that a scenario may use.
type catalogue struct {
	*directory
	types []catalogueType
}

type catalogueType struct {
	name     string
	stats    stats
	builtin  bool
	table    section // the scenario's [unit.NAME], if it has one
	resolved bool
}

// builtinTypes reads units.toml. A test shows that it has no fault and leaves no field out.
var builtinTypes = sync.OnceValues(func() ([]catalogueType, error) {
	const file = "units.toml"
	var log faultLog
	var types []catalogueType
	units := setting{&log, file, "unit", parseDocument(file, builtinUnitsText, &log).byKey["unit"]}
	for _, item := range units.node.items {
		table, _ := units.child(item).section(unitKeys()...)
		types = append(types, catalogueType{name: item.key, stats: readStats(table, nil), builtin: true, resolved: true})
	}
	return types, log.err()
})

// readCatalogue returns the built-in types with a scenario's changes and additions.
func readCatalogue(units setting) *catalogue {
	builtins, _ := builtinTypes()
	c := &catalogue{newDirectory("unit type"), slices.Clone(builtins)}
	for i, t := range c.types {
		c.add(t.name, i, 0)
	}
	if !units.is(unstable.Table, "one table for each type, headed [unit.NAME]") {
		c.partial = units.given()
		return c
	}
	var tables []setting
	for _, item := range units.node.items {
		tables = append(tables, units.child(item))
	}
	c.partial = len(tables) > MaxTypes
	for _, table := range atMost(tables, MaxTypes, "unit types") {
		c.declareType(table)
	}
	for i := range c.types {
		c.resolve(i, nil)
	}
	return c
}

func (c *catalogue) declareType(value setting) {
	name := strings.TrimSpace(value.node.key)
	if value.node.raw != "" {
		value.fail("must be in a table that names the type, headed [unit.NAME]")
		c.partial = true
		return
	}
	table, ok := value.section(unitKeys()...)
	if !ok || !checkName(name, value) {
		c.partial = true
		return
	}
	if entry, builtin := c.entries[fold(name)]; builtin {
		c.types[entry.index].table, c.types[entry.index].resolved = table, false
		return
	}
	c.add(name, len(c.types), value.node.line)
	c.types = append(c.types, catalogueType{name: name, table: table})
}

// resolve returns a type's stats. heirs are the types that wait for it, each based on the next.
func (c *catalogue) resolve(index int, heirs []int) stats {
	t := &c.types[index]
	if t.resolved {
		return t.stats
	}
	if start := slices.Index(heirs, index); start >= 0 {
		c.refuseCycle(heirs[start:])
		return nil
	}
	base, found := index, true
	if value := t.table.get("base"); value.given() {
		base, found = c.find(value)
	} else if !t.builtin {
		base = c.entries[defaultBase].index
	}
	var inherited stats
	if found && base == index && t.builtin {
		inherited = t.stats
	} else if found {
		inherited = c.resolve(base, append(heirs, index))
	}
	t.stats, t.resolved = readStats(t.table, inherited), true
	return t.stats
}

// refuseCycle reports a ring of types at the first of them that names its base.
func (c *catalogue) refuseCycle(ring []int) {
	first := slices.IndexFunc(ring, func(i int) bool { return c.types[i].table.get("base").given() })
	var chain []string
	for step := range len(ring) + 1 {
		chain = append(chain, c.types[ring[(first+step)%len(ring)]].name)
	}
	c.types[ring[first]].table.get("base").fail("the bases form a cycle: %s", strings.Join(chain, " -> "))
}
