package scenario

import (
	_ "embed"
	"slices"
	"sync"
)

//go:embed units.toml
var builtinUnitsText []byte

func readBuiltinUnits(log *faultLog) section {
	const file = "units.toml"
	return section{setting{log, file, "", parseDocument(file, builtinUnitsText, log)}}
}

// builtinTypes reads units.toml. A test shows that it has no fault and leaves no field out.
var builtinTypes = sync.OnceValues(func() ([]catalogueType, error) {
	var log faultLog
	var types []catalogueType
	top := readBuiltinUnits(&log)
	for _, item := range top.get("unit").node.items {
		t := catalogueType{name: item.key, look: lookOf(item.key, true, Source{}), builtin: true, resolved: true}
		fields := func(table, name string) []*effect {
			tables := top.get(table)
			if tables.node.byKey[name] == nil {
				return nil
			}
			return readFields(tables.child(tables.node.byKey[name]), "built-in "+t.name)
		}
		own := fields("unit", t.name)
		t.inherit(own)
		effects := fields("default", "all")
		for _, tag := range t.tags {
			effects = append(effects, fields("default", tag)...)
		}
		for _, e := range append(effects, own...) {
			e.at.File, e.at.Line = "", 0
		}
		t.inherit(lastOfEach(append(effects, own...)))
		types = append(types, t)
	}
	return types, log.err()
})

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
