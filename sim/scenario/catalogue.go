package scenario

import (
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	defaultBase   = "swordsman"
	defaultWizard = "wizard"
)

// catalogue holds every unit type that a scenario may use.
type catalogue struct {
	*directory
	types    []catalogueType
	untagged bool // some type's tags could not be read
}

type catalogueType struct {
	name      string
	own       []*effect // those of the scenario's table
	effects   []*effect // all, with its bases' first
	tags      []string
	trains    []string
	bases     []string // its folded name, and then those of its bases
	resources []string // the scenario's, by which its costs are read
	look      Look
	builtin   bool
	table     section // the scenario's [unit.NAME], if it has one
	resolved  bool
}

// builtinRadius returns that of a built-in type, which its model suits.
func builtinRadius(name string) milli { return builtinRadii()[builtinIndex(name)] }

var builtinRadii = sync.OnceValue(func() (radii []milli) {
	for _, t := range shipped().types {
		r := resolveEffects(t.effects)
		radii = append(radii, milli(r.Steps[r.Last("radius")].Number))
	}
	return radii
})

// inherit puts a base's effects before the type's own.
func (t *catalogueType) inherit(base []*effect) {
	t.effects = slices.Concat(base, t.own)
	for _, e := range t.effects {
		switch e.Field {
		case tagsKey:
			t.tags = e.Names
		case trainsKey:
			t.trains = e.Names
		}
	}
}

// checkSize tells whether its effects keep to the limits.
func (t *catalogueType) checkSize(table setting) bool {
	work := workOf(t.effects...)
	switch {
	case len(t.effects) > maxTypeFields:
		table.fail("a type may set at most %d fields, with those of its bases", maxTypeFields)
	case work > maxTypeWork:
		table.fail("its fields, with those of its bases, take %d operations, and a type's may take at most %d", work, maxTypeWork)
	default:
		return true
	}
	return false
}

// typeNamed returns a type that is known to be in the catalogue.
func (c *catalogue) typeNamed(name string) catalogueType { return c.types[c.entries[fold(name)].index] }

// selectors returns the words by which a technology can select types.
func (c *catalogue) selectors() (words []string) {
	for _, t := range c.types {
		words = append(append(words, fold(t.name)), t.tags...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// builtinIndex returns the place of a type among those of this release, which have its models, or -1.
func builtinIndex(name string) int { return slices.Index(shipped().namesIn("unit"), fold(name)) }

func (t catalogueType) unitType(s stats) UnitType {
	unit := s.unitType(t.name)
	unit.Look = t.look.sized(milli(unit.Radius))
	t.fillTrade(&unit.Trade, s)
	return unit
}

// readCatalogue returns the built-in types with a scenario's changes and additions.
func readCatalogue(units setting, builtins []catalogueType) *catalogue {
	c := &catalogue{directory: newDirectory("unit type"), types: slices.Clone(builtins)}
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
	c.partial = len(tables) > maxTypes
	for _, table := range atMost(tables, maxTypes, "unit types") {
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
	table, ok := value.table()
	if !ok || !checkName(name, value) {
		c.partial = true
		return
	}
	own := readFields(table.setting, "unit "+name)
	c.untagged = c.untagged || slices.ContainsFunc(own, func(e *effect) bool { return e.Field == tagsKey && e.Names == nil })
	if entry, builtin := c.entries[fold(name)]; builtin {
		t := &c.types[entry.index]
		t.table, t.own, t.resolved = table, own, false
		return
	}
	c.add(name, len(c.types), value.node.line)
	c.types = append(c.types, catalogueType{name: name, table: table, own: own})
}

// resolve returns a type with all that it inherits. heirs are the types that wait for it, each based on the next.
func (c *catalogue) resolve(index int, heirs []int) catalogueType {
	t := &c.types[index]
	if t.resolved {
		return *t
	}
	if start := slices.Index(heirs, index); start >= 0 {
		c.refuseCycle(heirs[start:])
		return catalogueType{}
	}
	base, found := index, true
	if value := t.table.get(baseKey); value.given() {
		base, found = c.find(value)
	} else if !t.builtin {
		base = c.entries[defaultBase].index
	}
	var inherited catalogueType
	if found && base == index && t.builtin {
		inherited = *t
	} else if found {
		inherited = c.resolve(base, append(heirs, index))
	}
	if t.inherit(inherited.effects); !t.checkSize(t.table.setting) {
		inherited.effects = nil
	}
	// Without its base's fields, its own would seem to read unknown ones.
	if inherited.effects == nil {
		t.effects = nil
	}
	t.bases = slices.Compact(append([]string{fold(t.name)}, inherited.bases...))
	t.look, t.resolved = readLook(t.table, inherited.look), true
	return *t
}

// refuseCycle reports a ring of types at the first of them that names its base.
func (c *catalogue) refuseCycle(ring []int) {
	first := slices.IndexFunc(ring, func(i int) bool { return c.types[i].table.get(baseKey).given() })
	var chain []string
	for step := range len(ring) + 1 {
		chain = append(chain, c.types[ring[(first+step)%len(ring)]].name)
	}
	c.types[ring[first]].table.get(baseKey).fail("the bases form a cycle: %s", strings.Join(chain, " -> "))
}
