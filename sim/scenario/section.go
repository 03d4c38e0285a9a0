package scenario

import (
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// section is a table whose keys have been checked.
type section struct{ setting }

const misplacedKey = "unknown key here; it belongs at the top of the file, above every [table]"

// table reads one that may have any keys.
func (s setting) table() (section, bool) {
	if s.readable() && s.node.kind == unstable.Array && s.node.headed {
		s.fail("must be written [%s], with single brackets", s.path)
		s.node = s.node.items[0]
	}
	if !s.is(unstable.Table, "a table, such as ["+s.path+"]") {
		return section{}, false
	}
	return section{s}, true
}

// section reads a table that may have the given keys, and reports any other.
func (s setting) section(keys ...string) (section, bool) {
	table, ok := s.table()
	if !ok {
		return table, false
	}
	for _, item := range table.node.items {
		if !slices.Contains(keys, fold(item.key)) {
			table.refuseKey(item, keys)
		}
	}
	return table, true
}

// refuseKey reports an unknown key. The key that it was likely meant for then counts as given,
// so that one slip makes one fault.
func (s section) refuseKey(item *node, keys []string) {
	stray := s.child(item)
	meant := likeliest(item.key, keys)
	if meant == "" && slices.Contains(runKeys, fold(item.key)) {
		stray.fail(misplacedKey)
		return
	}
	if s.path == "" && slices.Contains(skyKeys, fold(item.key)) {
		stray.fail("unknown key here; it belongs under [sky]")
		return
	}
	stray.unknown("key", item.key, keys)
	if meant == "" || s.node.byKey[meant] != nil {
		return
	}
	if item.literal {
		item = &node{kind: unstable.Invalid, line: item.line, change: item.change}
	}
	s.node.byKey[meant] = item
}

// child returns an item of a table, under its key as written.
func (s setting) child(item *node) setting {
	return setting{s.log, s.file, joinKeys(s.path, item.key), item}
}

// tables reads a list of tables, such as every [[army]].
func (s setting) tables() []setting {
	if s.readable() && s.node.kind == unstable.Table {
		s.fail("must be written [[%s]], with double brackets", s.path)
		return []setting{s}
	}
	return s.list("a list of tables, each headed [[" + s.path + "]]")
}

func (s section) get(key string) setting {
	return setting{s.log, s.file, joinKeys(s.path, key), s.node.byKey[key]}
}

// need is get for a key that must be given.
func (s section) need(key string) setting {
	value := s.get(key)
	if !value.given() {
		s.missing(key, "")
	}
	return value
}

func (s section) missing(key, advice string) {
	if advice != "" {
		advice = "; " + advice
	}
	if s.node.change != nil {
		s.fail("%s is missing%s", joinKeys(s.path, key), advice)
		return
	}
	s.log.add(Source{File: s.file, Line: s.node.line, Key: joinKeys(s.path, key)}, "is missing%s", advice)
}

// refuseKeys reports each of the keys that a table has, as not going with another of its settings.
func refuseKeys(table section, other string, keys ...string) {
	for _, key := range keys {
		if value := table.get(key); value.readable() {
			value.fail("does not go with %s", other)
		}
	}
}

// tablesIn returns those of a list that has been read before, whose faults have been told.
func tablesIn(list setting) (tables []section) {
	list.log = &faultLog{}
	for _, value := range list.tables() {
		if table, ok := value.table(); ok {
			tables = append(tables, table)
		}
	}
	return tables
}
