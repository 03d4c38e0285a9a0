package scenario

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	//go:embed units.toml
	unitsText string
	//go:embed wildlife.toml
	wildlifeText string
	//go:embed skills.toml
	skillsText string
	//go:embed resources.toml
	resourcesText string
	//go:embed emitters.toml
	emittersText string
	//go:embed skyemitters.toml
	skyEmittersText string
)

// catalogueTexts has the plants, the species and the ranges of skills in units, after the types that are their bodies.
type catalogueTexts struct{ units, resources, emitters string }

// catalogues are what is built in: to this release, or to the one that packed a scenario.
type catalogues struct {
	texts     catalogueTexts
	defaults  []*effect // of [default.all]
	types     []catalogueType
	fields    []string // the keys that the types have
	triggers  []trigger
	resources []Resource
	emitters  []draftEmitter
	units     *node // read again by a scenario with wildlife or skills
	err       error
}

// shipped returns those of this release. Tests show that they have no fault and leave no field out.
var shipped = sync.OnceValue(func() *catalogues {
	return readCatalogues(catalogueTexts{unitsText + wildlifeText + skillsText, resourcesText, emittersText}, nil)
})

// readCatalogues gives a type that lacks one of the fields in fallback, as after an upgrade, that value.
func readCatalogues(texts catalogueTexts, fallback []*effect) *catalogues {
	var log faultLog
	open := func(file, text string, keys ...string) section {
		root := parseDocument(file, []byte(text), &log)
		if root == nil {
			root = &node{kind: unstable.Table}
		}
		top, _ := setting{log: &log, file: file, node: root}.section(keys...)
		return top
	}
	c := &catalogues{texts: texts}
	units := open("units.toml", texts.units, "default", "unit", "trigger", "plant", "species", "tree", rangesKey)
	c.units = units.node
	c.readTriggers(units.get("trigger"), c.readTypes(units, fallback))
	c.readResources(open("resources.toml", texts.resources, "resource"))
	emitters := open("emitters.toml", texts.emitters, "emitter")
	if c.emitters = readEmitters(emitters.get("emitter"), nil, nil).drafts; len(c.emitters) == 0 {
		emitters.missing("emitter", "")
	}
	c.err = log.err()
	return c
}

// emittersUnderSky returns the built-in emitters as a scenario with a sky has them. Being only drawn,
// the changes are this release's even in a packed scenario.
func (c *catalogues) emittersUnderSky() ([]draftEmitter, error) {
	const file = "skyemitters.toml"
	var log faultLog
	top, _ := setting{log: &log, file: file, node: parseDocument(file, []byte(skyEmittersText), &log)}.section("emitter")
	return readEmitters(top.get("emitter"), c.emitters, nil).drafts, log.err()
}

const natureFile = "the built-in wildlife"

// nature returns the table that has the built-in plants, species and trees, with a scenario's log for their faults.
func (c *catalogues) nature(log *faultLog) section {
	return section{setting{log: log, file: natureFile, node: c.units}}
}

// skillRanges returns the built-in ones, or this release's for a scenario that was packed with none.
func (c *catalogues) skillRanges(log *faultLog) setting {
	if c.units.byKey[rangesKey] == nil {
		c = shipped()
	}
	return section{setting{log: log, file: "the built-in skill ranges", node: c.units}}.get(rangesKey)
}

// namedTables returns those such as each [unit.NAME].
func namedTables(value setting) (tables []setting) {
	if value.is(unstable.Table, "one table for each name") {
		for _, item := range value.node.items {
			if table := value.child(item); table.is(unstable.Table, "a table") && checkName(fold(item.key), table) {
				tables = append(tables, table)
			}
		}
	}
	return atMost(tables, maxTypes, "tables of a kind")
}

func (c *catalogues) readTypes(top section, fallback []*effect) *catalogue {
	read := func(table setting) []*effect {
		effects := readFields(table, "")
		if len(effects) > maxTypeFields || workOf(effects...) > maxTypeWork {
			table.fail("has too many fields")
			return nil
		}
		return effects
	}
	defaults, names := map[string][]*effect{}, newDirectory("unit type")
	for _, table := range namedTables(top.get("default")) {
		defaults[fold(table.node.key)] = read(table)
	}
	c.defaults = slices.Concat(withoutFieldsOf(fallback, defaults["all"]), defaults["all"])
	for _, table := range namedTables(top.get("unit")) {
		if t := builtinType(fold(table.node.key), read(table), c.defaults, defaults); t.checkSize(table) {
			names.add(t.name, len(c.types), 0)
			c.types = append(c.types, t)
		}
	}
	for _, name := range []string{defaultBase, defaultWizard} {
		if _, found := names.entries[name]; !found {
			top.missing("unit."+name, "")
		}
	}
	known := map[string]bool{}
	for _, t := range c.types {
		for _, e := range t.effects {
			if !known[e.Field] {
				known[e.Field], c.fields = true, append(c.fields, e.Field)
			}
		}
	}
	return &catalogue{directory: names, types: c.types}
}

// builtinType has the fields of all types, then those of each of its tags, and then its own.
func builtinType(name string, own, common []*effect, byTag map[string][]*effect) catalogueType {
	t := catalogueType{name: name, bases: []string{name}, look: lookOf(name, true, Source{}), builtin: true, resolved: true}
	t.inherit(own) // for its tags
	effects := slices.Clone(common)
	for _, tag := range t.tags {
		effects = append(effects, byTag[tag]...)
	}
	effects = lastOfEach(append(effects, own...))
	copies, layer := make([]effect, len(effects)), "built-in "+t.name
	for i, e := range effects {
		copies[i], effects[i] = *e, &copies[i]
		copies[i].layer, copies[i].at.File, copies[i].at.Line = layer, "", 0
	}
	t.inherit(effects)
	return t
}

func (c *catalogues) readTriggers(list setting, types *catalogue) {
	names := newDirectory("trigger")
	for _, value := range names.declarations(list, maxTriggers, "triggers") {
		t, _ := readTrigger(value, names, types, &technologies{directory: newDirectory("technology")})
		t.builtin, t.at = true, Source{}
		for _, amount := range t.amounts {
			if amount != nil {
				amount.at = Source{}
			}
		}
		c.triggers = append(c.triggers, t)
	}
}

func (c *catalogues) readResources(top section) {
	all := &resources{directory: newDirectory("resource")}
	all.read(top.get("resource"), nil)
	for id, name := range [...]string{Iron: "iron", Gold: "gold", Lumber: "lumber", Population: "population"} {
		if slices.Index(all.names, name) != id {
			top.missing("resource."+name, "it must be among the first, in its place")
		}
	}
	c.resources = all.list
}

// lastOfEach keeps each field's last effect, in the place of its first.
func lastOfEach(effects []*effect) (kept []*effect) {
	places := map[string]int{}
	for _, e := range effects {
		if i, known := places[e.Field]; known {
			kept[i] = e
		} else {
			places[e.Field], kept = len(kept), append(kept, e)
		}
	}
	return kept
}

func withoutFieldsOf(effects, others []*effect) []*effect {
	return slices.DeleteFunc(slices.Clone(effects), func(e *effect) bool {
		return slices.ContainsFunc(others, func(other *effect) bool { return other.Field == e.Field })
	})
}
