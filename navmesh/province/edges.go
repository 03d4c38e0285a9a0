package province

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

// eachLevelEdge visits the stretches of the line above row y that part two provinces, from the left. The map's edges are among them.
func (m *Map) eachLevelEdge(y int, visit func(from, to int, above, below ID)) {
	if y == 0 || y == m.Height {
		for run := range m.Row(min(y, m.Height-1)) {
			if y == 0 {
				visit(run.From, run.To, Outside, run.ID)
			} else {
				visit(run.From, run.To, run.ID, Outside)
			}
		}
		return
	}
	for from, up, down := 0, m.rows[y-1], m.rows[y]; from < m.Width; {
		to := min(m.ends[up], m.ends[down])
		if m.ids[up] != m.ids[down] {
			visit(from, int(to), ID(m.ids[up]), ID(m.ids[down]))
		}
		if m.ends[up] == to {
			up++
		}
		if m.ends[down] == to {
			down++
		}
		from = int(to)
	}
}

// eachUprightEdge visits the sides of row y's pixels that part two provinces. The seam of a map that wraps is at 0.
func (m *Map) eachUprightEdge(y int, visit func(x int, left, right ID)) {
	left := Outside
	if m.Wraps {
		left = ID(m.ids[m.rows[y+1]-1])
	}
	for run := range m.Row(y) {
		if left != run.ID {
			visit(run.From, left, run.ID)
		}
		left = run.ID
	}
	if !m.Wraps {
		visit(m.Width, left, Outside)
	}
}

func (m *Map) findNeighbours() {
	lengths := map[uint32]int{}
	add := func(a, b ID, length int) {
		if a != Outside && b != Outside {
			lengths[uint32(min(a, b))<<16|uint32(max(a, b))] += length
		}
	}
	for y := range m.Height {
		m.eachLevelEdge(y, func(from, to int, above, below ID) { add(above, below, to-from) })
		m.eachUprightEdge(y, func(_ int, left, right ID) { add(left, right, 1) })
	}
	for _, pair := range slices.Sorted(maps.Keys(lengths)) {
		a, b := ID(pair>>16), ID(pair&0xFFFF)
		m.Provinces[a].Neighbours = append(m.Provinces[a].Neighbours, Neighbour{b, lengths[pair]})
		m.Provinces[b].Neighbours = append(m.Provinces[b].Neighbours, Neighbour{a, lengths[pair]})
	}
}

// Line is an unbroken piece of the border between two provinces. Each piece is given once.
type Line struct {
	// Left and Right are as seen by one who walks along it in the picture. Left is the lower, and may be Outside.
	Left, Right ID
	Corners     []image.Point // a ring ends with its first
}

// stroke is a straight part of a line.
type stroke struct {
	left, right ID
	from, to    corner
	taken, led  bool // the second: another leads into it
}

// corner is y<<16 | x, which sorts by rows.
type corner uint32

func cornerAt(x, y int) corner { return corner(y<<16 | x) }

func (c corner) point() image.Point { return image.Pt(int(c&0xFFFF), int(c>>16)) }

func compareStrokes(a, b stroke) int {
	if a.left != b.left {
		return cmp.Compare(a.left, b.left)
	}
	if a.right != b.right {
		return cmp.Compare(a.right, b.right)
	}
	return cmp.Compare(uint64(a.from)<<32|uint64(a.to), uint64(b.from)<<32|uint64(b.to))
}

// Lines returns all borders and the map's edges, by Left and then Right. They are cut at the seam of a map that wraps.
func (m *Map) Lines() (lines []Line) {
	strokes := m.strokes()
	slices.SortFunc(strokes, compareStrokes)
	for len(strokes) > 0 {
		count := 1
		for count < len(strokes) && strokes[count].left == strokes[0].left && strokes[count].right == strokes[0].right {
			count++
		}
		lines, strokes = appendLines(lines, strokes[:count]), strokes[count:]
	}
	return lines
}

func (m *Map) strokes() (strokes []stroke) {
	add := func(left, right ID, from, to corner) {
		if left > right {
			left, right, from, to = right, left, to, from
		}
		strokes = append(strokes, stroke{left: left, right: right, from: from, to: to})
	}
	// An upright stroke grows for as long as the same two provinces lie along it.
	type upright struct {
		west, east ID
		top, end   int
	}
	open := make([]upright, m.Width+1)
	finish := func(x int) {
		if u := open[x]; u.end > u.top {
			add(u.east, u.west, cornerAt(x, u.top), cornerAt(x, u.end))
		}
	}
	for y := range m.Height + 1 {
		m.eachLevelEdge(y, func(from, to int, above, below ID) { add(above, below, cornerAt(from, y), cornerAt(to, y)) })
		if y == m.Height {
			break
		}
		m.eachUprightEdge(y, func(x int, west, east ID) {
			if u := open[x]; u.end != y || u.west != west || u.east != east {
				finish(x)
				open[x] = upright{west, east, y, y}
			}
			open[x].end++
		})
	}
	for x := range open {
		finish(x)
	}
	return strokes
}

// appendLines joins the sorted strokes between two provinces: first into lines with ends, and what is left into rings.
func appendLines(lines []Line, strokes []stroke) []Line {
	// next finds one that starts at a corner. Where provinces touch diagonally, two do.
	next := func(from corner, free func(*stroke) bool) *stroke {
		i, _ := slices.BinarySearchFunc(strokes, from, func(s stroke, c corner) int { return cmp.Compare(s.from, c) })
		for ; i < len(strokes) && strokes[i].from == from; i++ {
			if free(&strokes[i]) {
				return &strokes[i]
			}
		}
		return nil
	}
	for _, s := range strokes {
		if follower := next(s.to, func(s *stroke) bool { return !s.led }); follower != nil {
			follower.led = true
		}
	}
	for _, rings := range []bool{false, true} {
		for i := range strokes {
			s := &strokes[i]
			if s.taken || s.led != rings {
				continue
			}
			line := Line{s.left, s.right, []image.Point{s.from.point()}}
			for ; s != nil; s = next(s.to, func(s *stroke) bool { return !s.taken }) {
				s.taken, line.Corners = true, append(line.Corners, s.to.point())
			}
			lines = append(lines, line)
		}
	}
	return lines
}
