package vulkan

import "slices"

type span struct{ offset, size int }

func (s span) end() int { return s.offset + s.size }

// gaps are the free parts of a block, in order. No two touch.
type gaps []span

func roundUp(n, step int) int { return (n + step - 1) / step * step }

// take cuts a span from the first gap that it fits.
func (g *gaps) take(size, alignment int) (span, bool) {
	for i, gap := range *g {
		taken := span{roundUp(gap.offset, alignment), size}
		if taken.end() > gap.end() {
			continue
		}
		left := []span{{gap.offset, taken.offset - gap.offset}, {taken.end(), gap.end() - taken.end()}}
		*g = slices.Replace(*g, i, i+1, slices.DeleteFunc(left, func(s span) bool { return s.size == 0 })...)
		return taken, true
	}
	return span{}, false
}

// give returns a span, and joins it to its neighbours.
func (g *gaps) give(s span) {
	all := *g
	from, _ := slices.BinarySearchFunc(all, s.offset, func(gap span, offset int) int { return gap.offset - offset })
	to := from
	if to < len(all) && all[to].offset == s.end() {
		s.size += all[to].size
		to++
	}
	if from > 0 && all[from-1].end() == s.offset {
		from--
		s = span{all[from].offset, all[from].size + s.size}
	}
	*g = slices.Replace(all, from, to, s)
}
