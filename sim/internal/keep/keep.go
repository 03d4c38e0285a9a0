// Package keep takes the state of a world to the sections of a file, and back. A system names its
// state once, to a Keeper, which either stores it or puts it back. All is stored by name, a field
// at a time, so a later release can add to a record or reorder it, and still open older files.
package keep

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/archive"
)

// version is that of every section so far. It rises for one whose fields come to mean something else.
const version = 1

// Keeper stores or restores the state of one system. After a failure it does nothing.
type Keeper struct {
	*State
	section string
	values  *table
}

// State is all that the keepers of one world have stored, or have to restore.
type State struct {
	// Outdated says that the sections to restore are from an earlier revision of the engine.
	Outdated bool

	set   *gpu.Set
	parts []part
	// unread is nil while storing.
	unread map[string]archive.Section
	limit  int
	err    error
}

// part is a section: Go's values, or else a buffer's records.
type part struct {
	name   string
	values *table
	buffer *gpu.Buffer
	layout layout
}

// Storing returns a state that will take in that of a world with those buffers.
func Storing(set *gpu.Set) *State { return &State{set: set} }

// Restoring returns one that will give a world the contents of some sections, in which one system's values may take limit bytes.
func Restoring(set *gpu.Set, sections []archive.Section, limit int) *State {
	s := &State{set: set, unread: map[string]archive.Section{}, limit: limit}
	for _, section := range sections {
		if _, again := s.unread[section.Name]; again {
			s.Fail(fmt.Errorf("it has two sections named %q", section.Name))
		}
		s.unread[section.Name] = section
	}
	return s
}

// Restores tells the direction.
func (s *State) Restores() bool { return s.unread != nil }

// Fail records a failure, unless that is nil or there has been one.
func (s *State) Fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Restored reports whether all so far has been put back, so that what follows from it can be worked out.
func (s *State) Restored() bool { return s.Restores() && s.err == nil }

// Err returns the first failure.
func (s *State) Err() error { return s.err }

// Section returns the keeper of a system.
func (s *State) Section(name string) *Keeper {
	k := &Keeper{State: s, section: name, values: newTable(s.Restores())}
	if data, found := s.take(name, s.limit); found {
		k.blame(k.values.parse(data))
	}
	s.parts = append(s.parts, part{name: name, values: k.values})
	return k
}

// Discards drops a solver's sections if they are outdated, and reports whether it did. The solver then starts afresh, so it can change freely.
func (s *State) Discards(name string) bool {
	if s.Outdated {
		maps.DeleteFunc(s.unread, func(section string, _ archive.Section) bool { return strings.HasPrefix(section+"/", name+"/") })
	}
	return s.Outdated
}

// take unpacks a section that has yet to be read.
func (s *State) take(name string, limit int) (data []byte, found bool) {
	section, found := s.unread[name]
	delete(s.unread, name)
	switch {
	case !found || s.err != nil:
	case section.Version != version:
		s.err = fmt.Errorf("section %q has version %d, and this Myriad reads %d: use a newer one", name, section.Version, version)
	case section.Size > limit:
		s.err = fmt.Errorf("section %q is oversized: it has %d bytes, where its scenario allows %d", name, section.Size, limit)
	default:
		data, s.err = section.Data()
	}
	return data, found && s.err == nil
}

// Finish ends a restoring, which fails if the file has anything that nobody asked for.
func (s *State) Finish() error {
	for _, name := range slices.Sorted(maps.Keys(s.unread)) {
		s.Fail(fmt.Errorf("this Myriad does not know section %q: use a newer one", name))
	}
	for _, p := range s.parts {
		if p.values != nil {
			s.Fail(within(p.name, p.values.leftover()))
		}
	}
	return s.err
}

func within(section string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("section %q: %w", section, err)
}

func (k *Keeper) blame(err error) { k.Fail(within(k.section, err)) }

// Require fails unless something holds of what has been restored. It reports whether all is well.
func (k *Keeper) Require(holds bool, what string) bool {
	if !holds {
		k.blame(fmt.Errorf("%s cannot be as it says", what))
	}
	return k.err == nil
}

// Value keeps what a pointer leads to: integers, truths, strings, and structs, arrays, slices and pointers
// of those. Slices and pointers are restored to new memory. What the file lacks is left as it is.
//
// A field tagged keep:"-" is left out, and one tagged keep:"fixed" is kept as by Fixed. Any other tag is its name in the file.
func (k *Keeper) Value(name string, pointer any) { k.value(name, pointer, false) }

// Fixed is Value for a slice whose length the scenario sets. It is restored in place.
func (k *Keeper) Fixed(name string, pointer any) { k.value(name, pointer, true) }

func (k *Keeper) value(name string, pointer any, fixed bool) {
	if v := reflect.ValueOf(pointer); k.err == nil {
		k.values.walker(v.Type().Elem(), name, fixed)(v.UnsafePointer())
		k.blame(k.values.err)
	}
}

// Room keeps the size of a buffer that grows, which the hash depends on.
func (k *Keeper) Room(name string, most int) {
	const rounding = 16
	b := k.set.Buffers[name]
	size := b.Size()
	if k.Value(name+".bytes", &size); k.Restored() && k.Require(size < most+rounding, "the size of "+name) {
		k.Fail(b.Grow(size))
	}
}

// Records keeps the buffers with those names, whose records are of 32-bit integers.
func Records[Record any](k *Keeper, names ...string) {
	for _, name := range names {
		p := part{name: k.section + "/" + name, buffer: k.set.Buffers[name], layout: layoutOf(reflect.TypeFor[Record]())}
		if !k.Restores() {
			k.parts = append(k.parts, p)
		} else if data, found := k.take(p.name, p.buffer.Size()+mostHeading); found {
			records, err := p.layout.decode(data, p.buffer.Size())
			k.Fail(within(p.name, err))
			p.buffer.Write(0, gpu.Bytes(records))
		}
	}
}

// Words keeps buffers of plain integers.
func (k *Keeper) Words(names ...string) { Records[uint32](k, names...) }
