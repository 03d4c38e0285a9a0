package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"sort"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// log is a replay's orders and hashes, in the order in which they came. They stay encoded until they are played.
type log struct {
	entries []entry
	bodies  []byte
}

type entry struct {
	tick     scenario.Tick // the world's, at the time
	kind     entryKind
	from, to uint32 // its body
	parts    uint32 // how many lists of parts came before it
}

type entryKind uint8

const (
	orderEntry entryKind = 1 + iota
	hashEntry
)

// A hash's entry has the hash, and then the low bits of each part's digest.
const hashSize, digestSize = 8, 2

func appendEntry(page []byte, kind entryKind, tick scenario.Tick, body []byte) []byte {
	page = binary.AppendUvarint(append(page, byte(kind)), uint64(tick))
	return append(binary.AppendUvarint(page, uint64(len(body))), body...)
}

// nextEntry takes one off a page that is not empty.
func nextEntry(page []byte) (e entry, body, rest []byte, err error) {
	e.kind, rest = entryKind(page[0]), page[1:]
	var numbers [2]uint64
	for i := range numbers {
		var n int
		if numbers[i], n = binary.Uvarint(rest); n <= 0 {
			return e, nil, nil, errors.New("an entry breaks off")
		}
		rest = rest[n:]
	}
	tick, size := numbers[0], numbers[1]
	if tick > scenario.MaxTicks || size > uint64(len(rest)) {
		return e, nil, nil, fmt.Errorf("an entry claims tick %d and %d bytes", tick, size)
	}
	e.tick = scenario.Tick(tick)
	return e, rest[:size], rest[size:], nil
}

func (l *log) add(e entry, body []byte) {
	e.from, e.to = uint32(len(l.bodies)), uint32(len(l.bodies)+len(body))
	l.entries, l.bodies = append(l.entries, e), append(l.bodies, body...)
}

func (l *log) body(e entry) []byte { return l.bodies[e.from:e.to] }

// forget drops the entries of a tick and of all later ones.
func (l *log) forget(tick scenario.Tick) {
	l.entries = l.entries[:sort.Search(len(l.entries), func(i int) bool { return l.entries[i].tick >= tick })]
}
