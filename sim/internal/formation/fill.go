package formation

import (
	"math/bits"
	"slices"
)

// steps is how many parts of a spacing a width is measured in.
const steps = 256

// fill stretches the outline until it holds the count. It fails only for a mask so sparse that it
// would outgrow the longest formation.
func (o outline) fill(s size) ([]row, bool) {
	files, ranks := o.proportions(s)
	l := lattice{spans: make([][]span, ranks)}
	for rank := range l.spans {
		l.spans[rank] = o.cut(rank, ranks)
	}
	if files%2 == 0 && (o.drawn || s.files > 0) {
		l.shift = 1
	}
	narrow, wide := 0, files*steps
	for l.count(wide) < s.count {
		if narrow, wide = wide, min(2*wide, s.most*steps); narrow == wide {
			return nil, false
		}
	}
	for wide-narrow > 1 && l.count(wide) > s.count {
		if middle := (narrow + wide) / 2; l.count(middle) < s.count {
			narrow = middle
		} else {
			wide = middle
		}
	}
	return l.between(narrow, wide, s.count), true
}

// proportions returns the number of ranks, and about how many files they need.
func (o outline) proportions(s size) (files, ranks int) {
	covered := 0
	for rank := range o.depth {
		for _, span := range o.cut(rank, o.depth) {
			covered += span.right - span.left
		}
	}
	// The places in the rectangle around the outline.
	high, low := bits.Mul64(uint64(s.count), uint64(2*edge*o.depth))
	quotient, _ := bits.Div64(high, low, uint64(covered))
	places := int(min(quotient, 1<<40))
	switch {
	case s.ranks > 0:
		ranks = s.ranks
	case s.files > 0:
		ranks = divideUp(places, s.files)
	default:
		ranks = nearestRoot(places * o.depth / o.width)
	}
	if !o.drawn {
		ranks = min(ranks, s.count)
	}
	ranks = min(max(ranks, 1), s.most)
	files = s.files
	if files == 0 {
		files = divideNearest(places, ranks)
	}
	return min(max(files, 1), s.most), ranks
}

// lattice is an outline cut into ranks, over files that are a spacing apart.
type lattice struct {
	spans [][]span
	shift int // 0 with a file in the middle, and 1 with a file half a spacing to either side
}

// within returns the places in a span when the outline is so many steps wide.
func (l lattice) within(s span, width int) run {
	if width == 0 {
		return run{}
	}
	const half = edge * steps
	first, last := divideUp(s.left*width-l.shift*half, 2*half), divideDown(s.right*width-l.shift*half, 2*half)
	return run{2*first + l.shift, max(last-first+1, 0)}
}

func (l lattice) count(width int) (count int) {
	for _, spans := range l.spans {
		for _, span := range spans {
			count += l.within(span, width).count
		}
	}
	return count
}

func (l lattice) row(rank, width int) (r row) {
	for _, span := range l.spans[rank] {
		if run := l.within(span, width); run.count > 0 {
			r = append(r, run)
		}
	}
	return r
}

// between returns count places, where one width holds too few and the other enough. Ranks give up
// the difference from the rear.
func (l lattice) between(narrow, wide, count int) []row {
	rows := make([]row, len(l.spans))
	surplus, odd := l.count(wide)-count, -1
	for rank := len(rows) - 1; rank >= 0; rank-- {
		rows[rank] = l.row(rank, wide)
		if surplus == 0 {
			continue
		}
		shorter := l.row(rank, narrow)
		if fewer := rows[rank].count() - shorter.count(); fewer > surplus {
			for range surplus / 2 {
				rows[rank] = rows[rank].lessLeftmost().lessRightmost()
			}
			if surplus%2 == 1 {
				odd = rank
			}
			surplus = 0
		} else if fewer > 0 {
			rows[rank], surplus = shorter, surplus-fewer
		}
	}
	if odd >= 0 && !shortenUnbrokenRank(rows, 2) && !shortenUnbrokenRank(rows, 1) {
		rows[odd] = rows[odd].lessRightmost()
	}
	return rows
}

// shortenUnbrokenRank takes one place from the rearmost rank that has no gap and at least so many.
// The rank stays centred as it was.
func shortenUnbrokenRank(rows []row, least int) bool {
	for _, r := range slices.Backward(rows) {
		if len(r) == 1 && r[0].count >= least {
			r[0] = run{r[0].first + 1, r[0].count - 1}
			return true
		}
	}
	return false
}

func (r row) lessLeftmost() row {
	if r[0] = (run{r[0].first + 2, r[0].count - 1}); r[0].count == 0 {
		return r[1:]
	}
	return r
}

func (r row) lessRightmost() row {
	last := len(r) - 1
	if r[last].count--; r[last].count == 0 {
		return r[:last]
	}
	return r
}
