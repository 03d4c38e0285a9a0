package keep

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// memoryPerByte bounds what restoring may allocate. A byte can stand for an empty slice, of 24.
const memoryPerByte = 32

var errMalformed = errors.New("it is malformed")

// table holds Go's values as columns. Each has the integers of one field, from every element of
// every slice in turn, so that those which are alike lie together.
type table struct {
	restores bool
	columns  map[string]*column
	budget   int // bytes of memory
	err      error
}

// column stores each integer as a varint of its difference from the last.
type column struct {
	data  []byte
	last  int64
	asked bool
}

func newTable(restores bool) *table { return &table{restores: restores, columns: map[string]*column{}} }

// column returns nil for one that is to be restored, and that the file lacks.
func (t *table) column(name string) *column {
	c := t.columns[name]
	switch {
	case c == nil && t.restores:
		return nil
	case c == nil:
		c = &column{}
		t.columns[name] = c
	case c.asked:
		t.fail(fmt.Errorf("%s is kept twice", name))
	}
	c.asked = true
	return c
}

func (t *table) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// pass stores an integer and returns it, or returns the one that was stored.
func (t *table) pass(c *column, value int64) int64 {
	if !t.restores {
		c.data, c.last = binary.AppendVarint(c.data, value-c.last), value
		return value
	}
	step, n := binary.Varint(c.data)
	if n <= 0 {
		t.fail(errMalformed)
		return 0
	}
	c.data, c.last = c.data[n:], c.last+step
	return c.last
}

// afford reports whether so many elements of a size may be allocated.
func (t *table) afford(count int64, size uintptr) bool {
	if count < 0 || count > int64(t.budget)/int64(max(size, 1)) {
		t.fail(fmt.Errorf("it claims a list of %d, which it cannot hold", count))
		return false
	}
	t.budget -= int(count) * int(size)
	return t.err == nil
}

func (t *table) names() []string { return slices.Sorted(maps.Keys(t.columns)) }

// encode leaves out the columns that are empty.
func (t *table) encode() (data []byte) {
	for _, name := range t.names() {
		if c := t.columns[name]; len(c.data) > 0 {
			data = appendCounted(appendCounted(data, []byte(name)), c.data)
		}
	}
	return data
}

func (t *table) parse(data []byte) error {
	const mostColumns, slack = 1 << 14, 1 << 20
	t.budget = memoryPerByte*len(data) + slack
	for len(data) > 0 {
		name, rest, named := cutCounted(data)
		body, rest, whole := cutCounted(rest)
		if !named || !whole || t.columns[string(name)] != nil || len(t.columns) == mostColumns {
			return errMalformed
		}
		t.columns[string(name)], data = &column{data: body}, rest
	}
	return nil
}

// leftover tells of anything that was not restored.
func (t *table) leftover() error {
	for _, name := range t.names() {
		if c := t.columns[name]; !c.asked {
			return unknownField(name)
		} else if len(c.data) > 0 {
			return fmt.Errorf("%s has more values than places", name)
		}
	}
	return nil
}

func unknownField(name string) error {
	return fmt.Errorf("this Myriad does not know the field %.64q: use a newer one", name)
}

func appendCounted(data, item []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(item))), item...)
}

func cutCounted(data []byte) (item, rest []byte, ok bool) {
	size, n := binary.Uvarint(data)
	if n <= 0 || size > uint64(len(data)-n) {
		return nil, nil, false
	}
	return data[n:][:size], data[n:][size:], true
}
