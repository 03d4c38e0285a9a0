package navmesh

import (
	"errors"
	"image"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const pageBytes = 4 * twin.PageWords

// Mesa's software driver compiles a shader again, for up to half a second, when the length of a
// texture becomes or ceases to be a power of two. So the buffers that grow keep clear of those.
const firstPages = 3

// pageKey names one tile of one field.
type pageKey uint32

func keyOf(field FieldID, t image.Point) pageKey {
	return (pageKey(field)<<twin.KeyBits|pageKey(t.Y))<<twin.KeyBits | pageKey(t.X)
}

func (k pageKey) tile() image.Point {
	const mask = 1<<twin.KeyBits - 1
	return image.Pt(int(k&mask), int(k>>twin.KeyBits&mask))
}

// pagePool hands out the pages that hold fields on the device, and keeps the table that finds them.
// It grows with need, so a scenario that asks for no field pays for none.
type pagePool struct {
	working, solved, crowding, table, tableSize *gpu.Buffer

	limit   int
	keys    []pageKey // by page
	free    []uint32
	entries []twin.PageEntry
	size    [4]uint32
	changed bool
}

func newPagePool(set *gpu.Set, limit int) *pagePool {
	return &pagePool{
		working:   set.Table("workingFields", make([]byte, firstPages*pageBytes)),
		solved:    set.Table("solvedFields", make([]byte, firstPages*pageBytes)),
		crowding:  set.Table("crowding", make([]byte, firstPages*4*twin.CrowdingWords)),
		table:     set.Table("pageTable", make([]byte, slotsFor(limit)*twin.SizeOfPageEntry)),
		tableSize: set.Table("pageTableSize", nil),
		limit:     limit,
		changed:   true,
	}
}

// slotsFor returns how much of the table is used for so many pages, which leaves it at most half full.
func slotsFor(pages int) int { return 2 << bits.Len(uint(pages)) }

func (p *pagePool) take(key pageKey) uint32 {
	p.changed = true
	if last := len(p.free) - 1; last >= 0 {
		page := p.free[last]
		p.free, p.keys[page] = p.free[:last], key
		return page
	}
	p.keys = append(p.keys, key)
	return uint32(len(p.keys) - 1)
}

func (p *pagePool) release(page uint32) {
	p.changed = true
	p.keys[page] = twin.NoKey
	p.free = append(p.free, page)
}

// reserve makes room on the device for so many pages, up to the limit.
func (p *pagePool) reserve(pages int) error {
	pages = min(pages, p.limit)
	return errors.Join(p.working.Grow(pages*pageBytes), p.solved.Grow(pages*pageBytes), p.crowding.Grow((pages|1)*4*twin.CrowdingWords))
}

// upload brings the device up to date with the pages taken and released.
func (p *pagePool) upload() error {
	if !p.changed {
		return nil
	}
	p.changed = false
	if len(p.keys)*pageBytes > p.working.Size() {
		if err := p.reserve(len(p.keys)*5/4 + 64); err != nil {
			return err
		}
	}
	slots := slotsFor(len(p.keys))
	if slots != len(p.entries) {
		p.entries, p.size[0] = make([]twin.PageEntry, slots), uint32(slots)
		p.tableSize.Write(0, gpu.BytesOf(&p.size))
	}
	for i := range p.entries {
		p.entries[i] = twin.PageEntry{Key: twin.NoKey}
	}
	for page, key := range p.keys {
		if key == twin.NoKey {
			continue
		}
		at := int(uint64(key*twin.KeyFactor) * uint64(slots) >> 32)
		for p.entries[at].Key != twin.NoKey {
			at = (at + 1) % slots
		}
		p.entries[at] = twin.PageEntry{Key: uint32(key), Page: uint32(page)}
	}
	p.table.Write(0, gpu.Bytes(p.entries))
	return nil
}
