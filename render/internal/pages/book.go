// Package pages keeps a camera's own samples of the ground, at as many grains as its picture needs. They come from
// the scenery, and never from the world's tiles, so neither can tell what the other has loaded.
package pages

import (
	"cmp"
	"image"
	"math/bits"
	"runtime"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/cores"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	// A survey takes at most the first number of pages, and a book keeps the second.
	mostSurveyed, mostKept = 1024, 1280
	// A survey takes the most urgent so many at a time. That does not follow the cores, or pictures would.
	batch = 32
	// One in a hurry makes so many for each core, and no fewer than the second.
	hurriedEach, leastHurried = 2, 8
	// The middle root holds the map, and generated ground shows for at least this far round it.
	leastRoot = 16_000 * navmesh.Metre
	pageBytes = twin.PageRow * twin.PageRow * twin.SizeOfPageSample
)

// Book is the pages of one view.
type Book struct {
	// Surveyed has those that the last survey took, each after its parent. The roots come first.
	Surveyed []*Page

	scenery   navmesh.Scenery
	size      navmesh.Point
	bits, top int // of the finest squares, in millimetres; the level of the roots
	cache     Cache[key, *Page]
	vacant    []int // slots
	slots     int
	behind    bool

	table          []uint32
	index, samples *gpu.Buffer
}

// Roots is how many pages of the coarsest level there are.
const Roots = twin.RootsAcross * twin.RootsAcross

// New adds a book to a set that holds a world's buffers. In that set it takes the place of the world's heights.
func New(set *gpu.Set, layout navmesh.Layout, scenery navmesh.Scenery) *Book {
	b := &Book{scenery: scenery, size: layout.Size, bits: bits.TrailingZeros(uint(layout.HeightSpacing()))}
	side := max(layout.Size.X, layout.Size.Y)
	if scenery.Country() != nil {
		side = max(side, leastRoot)
	}
	b.top = max(bits.Len(uint(side))-b.bits-twin.PageBits, twin.PageBlockBits)
	b.cache = Cache[key, *Page]{Most: mostKept, Dropped: func(p *Page) { b.vacant = append(b.vacant, p.Slot) }}
	set.Table("heightShape", gpu.Bytes([]int32{int32(b.root()), int32(scenery.Water()), int32(b.bits), int32(b.blocks())}))
	b.index, b.samples = set.Table("heightTiles", nil), set.Table("heightSamples", make([]byte, pageBytes))
	set.Buffers["pageSamples"] = b.samples
	addPaints(set, layout)
	return b
}

func addPaints(set *gpu.Set, layout navmesh.Layout) {
	var table []uint32
	var cells []navmesh.TerrainID
	if IsPainted(layout) {
		table, cells = layout.Painting().Tiles()
	}
	set.Table("paintTiles", gpu.Bytes(table))
	set.Table("paintCells", gpu.Bytes(cells))
}

// IsPainted reports whether any terrain is laid over the natural ones.
func IsPainted(layout navmesh.Layout) bool { return len(layout.Paints)+layout.Flooded.Count() > 0 }

// root returns the side of one.
func (b *Book) root() navmesh.Length { return twin.PageSide << (b.bits + b.top) }

func (b *Book) blocks() int { return twin.RootsAcross << (b.top - twin.PageBlockBits) }

// Bounds returns the ground that it can hold.
func (b *Book) Bounds() navmesh.Rect {
	return navmesh.Rect{Min: navmesh.Point{X: -b.root(), Y: -b.root()}, Max: navmesh.Point{X: 2 * b.root(), Y: 2 * b.root()}}
}

// Behind reports whether the last survey was in too much of a hurry to make all that it wanted.
func (b *Book) Behind() bool { return b.behind }

// Need tells how many times too wide some squares are for a part of the ground.
type Need func(part Part, square navmesh.Length) float64

// wish is for a page.
type wish struct {
	key
	parent  *Page
	urgency float64
}

// Survey takes the pages that are needed, and makes those that it lacks. Unless it is hurried, which it takes
// does not depend on what it had. Even in a hurry it makes those under one point, and all of its first survey.
func (b *Book) Survey(need Need, hurried bool, vital navmesh.Point) error {
	budget := mostSurveyed
	if hurried && b.Surveyed != nil {
		budget = max(hurriedEach*runtime.GOMAXPROCS(0), leastHurried)
	}
	b.cache.Begin()
	b.Surveyed, b.behind = b.Surveyed[:0], false
	var wishes []wish
	for i := range Roots {
		wishes = append(wishes, wish{key: key{b.top, image.Pt(i%twin.RootsAcross, i/twin.RootsAcross)}})
	}
	for len(wishes) > 0 && len(b.Surveyed) < mostSurveyed {
		slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Compare(b.urgency, a.urgency) })
		count, first := min(len(wishes), batch, mostSurveyed-len(b.Surveyed)), len(b.Surveyed)
		var fresh []*Page
		for _, w := range wishes[:count] {
			p, kept := b.cache.Use(w.key)
			if !kept && budget <= 0 && w.key != b.keyAt(w.level, vital) {
				b.behind = true
				continue
			} else if !kept {
				p = b.blank(w.key)
				fresh, budget = append(fresh, p), budget-1
			}
			if p.Quarters, b.Surveyed = [4]*Page{}, append(b.Surveyed, p); w.parent != nil {
				w.parent.Quarters[w.at.Y&1<<1|w.at.X&1] = p
			}
		}
		if err := b.fill(fresh); err != nil {
			return err
		}
		wishes = wishes[count:]
		for _, p := range b.Surveyed[first:] {
			wishes = p.appendWishes(wishes, need)
		}
	}
	return b.writeIndex()
}

func (b *Book) keyAt(level int, p navmesh.Point) key {
	shift := b.bits + level + twin.PageBits
	return key{level, image.Pt(int(p.X+b.root())>>shift, int(p.Y+b.root())>>shift)}
}

func (p *Page) appendWishes(wishes []wish, need Need) []wish {
	for i := 0; i < len(p.Quarters) && p.level > 0; i++ {
		if urgency := need(p.Reach(1, Quarter(i)), p.Square); urgency > 1 {
			wishes = append(wishes, wish{key{p.level - 1, p.at.Mul(2).Add(Quarter(i))}, p, urgency})
		}
	}
	return wishes
}

// blank adds a page that has a slot, and no samples yet.
func (b *Book) blank(k key) *Page {
	p := &Page{key: k, Square: 1 << (b.bits + k.level)}
	corner := k.at.Mul(twin.PageSide * int(p.Square))
	p.corner = navmesh.Point{X: navmesh.Length(corner.X) - b.root(), Y: navmesh.Length(corner.Y) - b.root()}
	if b.cache.Add(k, p); len(b.vacant) == 0 {
		b.vacant, b.slots = append(b.vacant, b.slots), b.slots+1
	}
	p.Slot, b.vacant = b.vacant[len(b.vacant)-1], b.vacant[:len(b.vacant)-1]
	return p
}

func (b *Book) fill(fresh []*Page) error {
	if b.slots*pageBytes > b.samples.Size() {
		if err := b.samples.Grow(min(2*b.slots, mostKept) * pageBytes); err != nil {
			return err
		}
	}
	samples := make([][]twin.PageSample, len(fresh))
	cores.Each(len(fresh), func(i int) { samples[i] = b.sample(fresh[i]) })
	for i, p := range fresh {
		b.samples.Write(p.Slot*pageBytes, gpu.Bytes(samples[i]))
	}
	return nil
}

// writeIndex lets shaders find the finest page at any place, as leafAt does.
func (b *Book) writeIndex() error {
	const side = 1 << twin.PageBlockBits
	columns := b.blocks()
	b.table = slices.Grow(b.table[:0], columns*columns)[:columns*columns]
	fill := func(entries []uint32, row int, at image.Point, span int, entry uint32) {
		for i := range span * span {
			entries[(at.Y+i/span)*row+at.X+i%span] = entry
		}
	}
	for _, p := range b.Surveyed {
		entry, at := uint32(p.Slot<<twin.LevelBits|p.level), p.at.Mul(1<<p.level)
		if p.level >= twin.PageBlockBits {
			fill(b.table, columns, at.Div(side), 1<<p.level/side, entry)
			continue
		}
		block := at.Y/side*columns + at.X/side
		if whole := b.table[block]; whole&twin.SplitBlock == 0 {
			b.table[block] = twin.SplitBlock | uint32(len(b.table))
			b.table = append(b.table, slices.Repeat([]uint32{whole}, side*side)...)
		}
		fill(b.table[b.table[block]&^twin.SplitBlock:], side, image.Pt(at.X%side, at.Y%side), 1<<p.level, entry)
	}
	if err := b.index.Grow(4 * cap(b.table)); err != nil {
		return err
	}
	b.index.Write(0, gpu.Bytes(b.table))
	return nil
}

// Heights returns the least height of the map's surface and the greatest, as far as a coarse lattice tells.
func Heights(scenery navmesh.Scenery, size navmesh.Point) (low, high navmesh.Length) {
	spacing := max(size.X, size.Y)/twin.PageSide + 1
	low, high = navmesh.MaxHeight, -navmesh.MaxHeight
	for _, s := range scenery.Sights(spacing, image.Rect(0, 0, int(size.X/spacing)+1, int(size.Y/spacing)+1)) {
		height := max(s.Height, scenery.Water())
		low, high = min(low, height), max(high, height)
	}
	return low, high
}
