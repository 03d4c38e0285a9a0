package scenario

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// technology is a layer of effects over the types that it selects.
type technology struct {
	name    string
	applies []string // folded names of types and tags; nil for every type
	effects []*effect
	// duration is how long a unit has it from a trigger, or 0 for life.
	duration Tick
	switches bool // it enables or disables another
	// The technologies that switch this one on, and off.
	enablers, disablers []link
	study               Study
}

type link struct {
	from int
	at   Source
}

// technologies are a scenario's, in the file's order.
type technologies struct {
	*directory
	list []technology
}

func readTechnologies(list setting, types *catalogue, goods *resources) *technologies {
	all := &technologies{directory: newDirectory("technology")}
	var tables []section
	for _, value := range all.declarations(list, maxTechnologies, "technologies") {
		table, ok := value.section(append([]string{"name", "applies", "effects", "duration", "enables", "disables"}, studyKeys...)...)
		if !ok {
			all.partial = true
			continue
		}
		t := technology{name: all.declare(table.need("name"), len(all.list)), applies: readApplies(table.get("applies"), types, "select them all")}
		if seconds, ok := table.get("duration").number(tickTime, longestTime, "s"); ok {
			t.duration = seconds.ticks()
		}
		t.switches = table.get("enables").given() || table.get("disables").given()
		if strings.Contains(t.name, ",") {
			table.get("name").fail("may not have a comma, which divides technologies on a command line")
		}
		for _, line := range atMost(table.get("effects").list(`a list, such as ["health *= 1.5"]`), maxEffects, "effects in a technology") {
			if e := readEffect(line, "technology "+t.name); e != nil {
				t.effects = append(t.effects, e)
			}
		}
		all.list, tables = append(all.list, t), append(tables, table)
	}
	for i, table := range tables {
		all.each(table.get("enables"), func(k int, at Source) { all.list[k].enablers = append(all.list[k].enablers, link{i, at}) })
		all.each(table.get("disables"), func(k int, at Source) { all.list[k].disablers = append(all.list[k].disablers, link{i, at}) })
		all.readStudy(table, i, types, goods)
	}
	all.refuseCycle(list.log)
	return all
}

// each visits the technologies that a list names.
func (all *technologies) each(value setting, visit func(index int, at Source)) {
	for _, item := range atMost(value.list(`a list of technologies, such as ["veteran"]`), maxTechnologies, "technologies") {
		if index, found := all.find(item); found {
			visit(index, item.source())
		}
	}
}

// readApplies returns nil if the key is left out, which is the way to do something else.
func readApplies(value setting, types *catalogue, otherwise string) (names []string) {
	const form = `a list of unit types and tags, such as ["knight", "cavalry"]`
	if !value.given() {
		return nil
	}
	items, known := atMost(value.list(form), maxListNames, "names in a list"), types.selectors()
	if len(items) == 0 && value.node.kind == unstable.Array {
		value.fail("selects no type; leave it out to %s", otherwise)
	}
	names = []string{}
	for _, item := range items {
		name, ok := item.text()
		if names = append(names, fold(name)); ok && !types.partial && !types.untagged && !slices.Contains(known, fold(name)) {
			item.unknown("unit type or tag", name, known)
		}
	}
	return names
}

func (t technology) selects(unit catalogueType) bool {
	return t.applies == nil || unit.isAmong(t.applies)
}

func (t catalogueType) isAmong(selectors []string) bool {
	return slices.Contains(selectors, fold(t.name)) || slices.ContainsFunc(t.tags, func(tag string) bool { return slices.Contains(selectors, tag) })
}

func (all *technologies) indices() []int {
	indices := make([]int, len(all.list))
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// refuseCycle reports the first ring of switches, and then takes them all out.
func (all *technologies) refuseCycle(log *faultLog) {
	sound := make([]bool, len(all.list))
	var visit func(path []int) bool
	visit = func(path []int) bool {
		i := path[len(path)-1]
		for _, l := range slices.Concat(all.list[i].enablers, all.list[i].disablers) {
			if start := slices.Index(path, l.from); start >= 0 {
				chain := []string{all.list[l.from].name}
				for _, k := range slices.Backward(path[start:]) {
					chain = append(chain, all.list[k].name)
				}
				log.add(l.at, "the technologies form a cycle, in which each switches the next: %s", strings.Join(chain, " -> "))
				return false
			}
			if !sound[l.from] && !visit(append(path, l.from)) {
				return false
			}
		}
		sound[i] = true
		return true
	}
	for i := range all.list {
		if !visit([]int{i}) {
			for k := range all.list {
				all.list[k].enablers, all.list[k].disablers = nil, nil
			}
			return
		}
	}
}

// active returns the technologies that are on, in the file's order: those that are chosen, or
// enabled by one that is on, unless one that is on disables them.
func (all *technologies) active(chosen []int) (active []int) {
	known := map[int]bool{}
	var on func(l link) bool
	on = func(l link) bool {
		if _, done := known[l.from]; !done {
			t := all.list[l.from]
			known[l.from] = (slices.Contains(chosen, l.from) || slices.ContainsFunc(t.enablers, on)) && !slices.ContainsFunc(t.disablers, on)
		}
		return known[l.from]
	}
	for i := range all.list {
		if on(link{from: i}) {
			active = append(active, i)
		}
	}
	return active
}
