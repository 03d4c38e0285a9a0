package scenario

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// directory finds nations, armies, unit types or technologies by name, in any letter case.
type directory struct {
	noun    string
	names   []string
	entries map[string]directoryEntry
	// partial is set once a declaration could not be read. A name that is not found may be that
	// one's, so it is no further fault.
	partial bool
}

type directoryEntry struct{ index, line int }

func newDirectory(noun string) *directory {
	return &directory{noun: noun, entries: map[string]directoryEntry{}}
}

func (d *directory) add(name string, index, line int) {
	d.names = append(d.names, name)
	d.entries[fold(name)] = directoryEntry{index, line}
}

// addUnique adds a name that no file gave, lengthened if it is taken, and returns it.
func (d *directory) addUnique(name string, index, line int) string {
	for _, taken := d.entries[fold(name)]; taken; _, taken = d.entries[fold(name)] {
		name += "+"
	}
	d.add(name, index, line)
	return name
}

// declare reads the name of the thing with the given index.
func (d *directory) declare(value setting, index int) string {
	name, ok := value.text()
	name = strings.TrimSpace(name)
	if !ok || !checkName(name, value) {
		d.partial = true
		return name
	}
	if earlier, taken := d.entries[fold(name)]; taken {
		value.fail("another %s has this name, on line %d", d.noun, earlier.line)
		return name
	}
	d.add(name, index, value.node.line)
	return name
}

// declarations returns the tables that declare the directory's names, up to a limit.
func (d *directory) declarations(list setting, limit int, plural string) []setting {
	tables := list.tables()
	d.partial = len(tables) > limit || list.given() && !list.readable()
	return atMost(tables, limit, plural)
}

// find reads a name and returns the index of the thing named.
func (d *directory) find(value setting) (int, bool) {
	name, ok := value.text()
	if !ok {
		return 0, false
	}
	entry, found := d.entries[fold(name)]
	if !found && !d.partial {
		value.unknown(d.noun, name, d.names)
	}
	return entry.index, found
}

// named is find for a name that is in no file.
func (d *directory) named(name string) (int, error) {
	entry, found := d.entries[fold(name)]
	if !found {
		return 0, unknownName(d.noun, name, d.names)
	}
	return entry.index, nil
}

func unknownName(noun, name string, names []string) error {
	return fmt.Errorf("unknown %s %q%s", noun, excerpt(name), hint(name, names))
}

func checkName(name string, at setting) bool {
	if name == "" || utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		at.fail("a name must have 1 to %d characters, with no tab or line break", maxNameLength)
		return false
	}
	return true
}
