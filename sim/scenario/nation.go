package scenario

import "github.com/pelletier/go-toml/v2/unstable"

// relationNames are the states of a [[relation]], by Relation.
var relationNames = []string{
	Peace: "peace", Undiscovered: "undiscovered", War: "war", Slavery: "slavery", Mastery: "mastery", Alliance: "alliance",
}

func readNations(list setting, names *directory, rules *rulebook) []Nation {
	technologies := rules.technologies
	tables := names.declarations(list, MaxNations, "nations")
	var nations []Nation
	var plain []int
	for id, value := range tables {
		nation := Nation{Relations: make([]Relation, len(tables))}
		nation.Relations[id] = Alliance
		if table, ok := value.section("name", "color", "technologies", "stock", "ai"); ok {
			nation.Name = names.declare(table.need("name"), id)
			nation.Stock, nation.Led = rules.resources.readGoods(table.get("stock"), rules.resources.starts()), table.get("ai").isTrue()
			technologies.each(table.get("technologies"), func(k int, _ Source) {
				nation.Technologies = append(nation.Technologies, technologies.list[k].name)
			})
			if color, ok := readColor(table.get("color")); ok {
				nation.Color = color
			} else if hex, named := namedColors[fold(nation.Name)]; named {
				nation.Color = rgb(hex)
			} else {
				plain = append(plain, id)
			}
		} else {
			names.partial = true
		}
		nations = append(nations, nation)
	}
	paint(nations, plain)
	return nations
}

func readRelations(list setting, nations []Nation, names *directory) {
	lines := map[[2]int]int{}
	for _, value := range list.tables() {
		table, ok := value.section("between", "state")
		if !ok {
			continue
		}
		state, _ := table.get("state").choice("state", relationNames)
		between := table.need("between")
		a, b, ok := readPair(between, names)
		if !ok {
			continue
		}
		pair := [2]int{min(a, b), max(a, b)}
		if line, repeated := lines[pair]; repeated {
			between.fail("these nations already have a relation, on line %d", line)
			continue
		}
		lines[pair] = between.node.line
		nations[a].Relations[b], nations[b].Relations[a] = Relation(state), Relation(state).Converse()
	}
}

func readPair(value setting, names *directory) (a, b int, ok bool) {
	const form = `two nations, such as ["Red", "Blue"]`
	if !value.is(unstable.Array, form) {
		return 0, 0, false
	}
	items := value.list(form)
	if len(items) != 2 {
		value.fail("must be %s", form)
		return 0, 0, false
	}
	a, foundA := names.find(items[0])
	b, foundB := names.find(items[1])
	if foundA && foundB && a == b {
		value.fail("must be two different nations")
	}
	return a, b, foundA && foundB && a != b
}

// String returns the relation's word in a scenario.
func (r Relation) String() string {
	if int(r) >= len(relationNames) {
		return "unknown"
	}
	return relationNames[r]
}

// Converse returns the relation as the other nation sees it.
func (r Relation) Converse() Relation {
	switch r {
	case Slavery:
		return Mastery
	case Mastery:
		return Slavery
	}
	return r
}
