package scenario

import (
	_ "embed"
	"slices"
	"sync"
)

//go:embed units.toml
var builtinUnitsText []byte

// builtinRules is what units.toml holds. Tests show that it has no fault and leaves no field out.
type builtinRules struct {
	types    []catalogueType
	triggers []trigger
	err      error
}

var builtinUnits = sync.OnceValue(func() builtinRules {
	const file = "units.toml"
	var log faultLog
	top := section{setting{&log, file, "", parseDocument(file, builtinUnitsText, &log)}}
	types, triggers := readBuiltinTypes(top), readBuiltinTriggers(top)
	return builtinRules{types, triggers, log.err()}
})

func readBuiltinTypes(top section) (types []catalogueType) {
	defaults, tables, units := map[string][]*effect{}, top.get("default"), top.get("unit")
	for _, item := range tables.node.items {
		defaults[item.key] = readFields(tables.child(item), "")
	}
	for _, item := range units.node.items {
		t := catalogueType{name: item.key, bases: []string{item.key}, look: lookOf(item.key, true, Source{}), builtin: true, resolved: true}
		own := readFields(units.child(item), "")
		t.inherit(own) // for its tags
		effects := slices.Clone(defaults["all"])
		for _, tag := range t.tags {
			effects = append(effects, defaults[tag]...)
		}
		effects = lastOfEach(append(effects, own...))
		copies, layer := make([]effect, len(effects)), "built-in "+t.name
		for i, e := range effects {
			copies[i], effects[i] = *e, &copies[i]
			copies[i].layer, copies[i].at.File, copies[i].at.Line = layer, "", 0
		}
		t.inherit(effects)
		types = append(types, t)
	}
	return types
}

func readBuiltinTriggers(top section) (list []trigger) {
	for _, value := range top.get("trigger").tables() {
		t, _ := readTrigger(value, newDirectory("trigger"), nil, &technologies{directory: newDirectory("technology")})
		t.builtin, t.at = true, Source{}
		for _, amount := range t.amounts {
			if amount != nil {
				amount.at = Source{}
			}
		}
		list = append(list, t)
	}
	return list
}

// lastOfEach keeps each field's last effect, in the place of its first.
func lastOfEach(effects []*effect) (kept []*effect) {
	for _, e := range effects {
		if i := slices.IndexFunc(kept, func(k *effect) bool { return k.Field == e.Field }); i >= 0 {
			kept[i] = e
		} else {
			kept = append(kept, e)
		}
	}
	return kept
}
