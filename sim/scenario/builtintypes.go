package scenario

import (
	"embed"
	"slices"
	"sync"
)

//go:embed units*.toml
var builtinUnitFiles embed.FS

// builtinTypes reads units.toml. A test shows that it has no fault and leaves no field out.
var builtinTypes = sync.OnceValues(func() ([]catalogueType, error) {
	var log faultLog
	var files []setting
	entries, _ := builtinUnitFiles.ReadDir(".") // embedded files cannot fail to be read
	for _, entry := range entries {
		text, _ := builtinUnitFiles.ReadFile(entry.Name())
		files = append(files, setting{&log, entry.Name(), "", parseDocument(entry.Name(), text, &log)})
	}
	var types []catalogueType
	for _, item := range files[0].node.byKey["unit"].items {
		t := catalogueType{name: item.key, look: lookOf(item.key, true, Source{}), builtin: true, resolved: true}
		fields := func(table, name string) (effects []*effect) {
			for _, file := range files {
				if tables := file.node.byKey[table]; tables != nil && tables.byKey[name] != nil {
					effects = append(effects, readFields(file.child(tables).child(tables.byKey[name]), "built-in "+t.name)...)
				}
			}
			return effects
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
