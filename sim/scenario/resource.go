package scenario

import (
	"cmp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/internal/formula"
)

// ResourceID indexes an Economy's Resources.
type ResourceID int

// The built-in resources. A scenario's own follow them.
const (
	Iron ResourceID = iota
	Gold
	Lumber
	Population // those of it that are not in arms or at work pay the taxes
)

// MaxResources is the most that a scenario has, with the built-in ones.
const MaxResources = 16

// Amount is a quantity of a resource, in thousandths.
type Amount int64

// Whole is one of a resource.
const Whole Amount = 1000

// String returns it in wholes, with no trailing zeros.
func (a Amount) String() string { return milli(a).String() }

// Goods is an amount of each resource.
type Goods [MaxResources]Amount

// Resource is something that nations have a stock of.
type Resource struct {
	Name  string
	Color Color
	Start Amount // unless a nation has a stock of its own
	Tax   Amount // a head, each period
	Load  int    // that a worker carries; 0 if it cannot be gathered
	Time  Tick   // to gather a load
	// Mine is the type of building that its deposits need, or "", and Store the type that loads are taken to.
	Mine, Store string
}

const (
	mostStock   = 1_000_000_000 * one
	heaviest    = 1000 // of loads
	defaultLoad = 50
)

// resources are a scenario's, after the built-in ones.
type resources struct {
	*directory
	list []Resource
}

func readResources(tables setting, builtins []Resource, types *catalogue) *resources {
	all := &resources{directory: newDirectory("resource"), list: slices.Clone(builtins)}
	for i, r := range all.list {
		all.add(r.Name, i, 0)
	}
	all.read(tables, types)
	for i := range types.types {
		types.types[i].resources = all.names
	}
	return all
}

// read takes nil types for the built-in resources, whose names need no check.
func (all *resources) read(tables setting, types *catalogue) {
	if !tables.is(unstable.Table, "one table for each resource, headed [resource.NAME]") {
		all.partial = tables.given()
		return
	}
	for _, item := range tables.node.items {
		value, name := tables.child(item), fold(item.key)
		table, ok := value.section("color", "start", "tax", "load", "time", "mine", "store")
		_, known := all.entries[name]
		switch {
		case !ok:
			all.partial = true
		case !formula.IsName(costKey+"."+name) || len(name) > maxNameLength || name == idleWord:
			value.fail("a resource's name has only letters, digits and underscores, does not start with a digit, and is not %q", idleWord)
			all.partial = true
		case !known && len(all.list) == MaxResources:
			value.fail("a scenario may have at most %d resources, with the %d built-in ones", MaxResources, Population+1)
			all.partial = true
		default:
			if !known {
				all.add(name, len(all.list), item.line)
				all.list = append(all.list, newResource(name, types == nil))
			}
			readResource(table, &all.list[all.entries[name].index], types)
		}
	}
}

func newResource(name string, builtin bool) Resource {
	if builtin {
		return Resource{Name: name}
	}
	return Resource{Name: name, Color: rgb(0xB0A898), Load: defaultLoad, Time: 2 * TicksPerSecond, Store: "castle"}
}

func readResource(table section, r *Resource, types *catalogue) {
	if color, ok := readColor(table.get("color")); ok {
		r.Color = color
	}
	if start, ok := table.get("start").number(0, mostStock, ""); ok {
		r.Start = Amount(start)
	}
	if tax, ok := table.get("tax").number(0, 1000*one, "a head"); ok {
		r.Tax = Amount(tax)
	}
	if load, ok := table.get("load").whole(0, heaviest); ok {
		r.Load, r.Store = load, cmp.Or(r.Store, "castle")
	}
	if seconds, ok := table.get("time").number(0, longestTime, "s"); ok {
		r.Time = seconds.ticks()
	}
	if mine := table.get("mine"); mine.isWord() && mine.node.text == "" {
		r.Mine = ""
	} else {
		r.Mine = cmp.Or(readBuildingType(mine, types), r.Mine)
	}
	r.Store = cmp.Or(readBuildingType(table.get("store"), types), r.Store)
}

// readBuildingType returns its folded name, or "".
func readBuildingType(value setting, types *catalogue) string {
	if types == nil {
		name, _ := value.text()
		return name
	}
	index, found := types.find(value)
	if !found {
		return ""
	}
	if t := types.types[index]; t.effects != nil && !t.isBuilding() {
		value.fail("is not a building, since it has no width")
	}
	return fold(types.types[index].name)
}

// readGoods reads a table such as { iron = 10 } over what there was.
func (all *resources) readGoods(value setting, goods Goods) Goods {
	if !value.is(unstable.Table, "a table of resources, such as { iron = 100, gold = 50 }") {
		return goods
	}
	for _, item := range value.node.items {
		entry, known := all.entries[fold(item.key)]
		if !known && !all.partial {
			value.child(item).unknown("resource", item.key, all.names)
		}
		if amount, ok := value.child(item).number(0, mostStock, ""); ok && known {
			goods[entry.index] = Amount(amount)
		}
	}
	return goods
}

func (all *resources) starts() (stock Goods) {
	for i, r := range all.list {
		stock[i] = r.Start
	}
	return stock
}

// findGathered reads the name of a resource that workers can gather.
func (all *resources) findGathered(value setting) (ResourceID, bool) {
	index, found := all.find(value)
	if found && all.list[index].Load == 0 {
		value.fail("cannot be gathered, since its load is 0")
		return 0, false
	}
	return ResourceID(index), found
}
