package navmesh

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Go measures the effort of a walk as fields do: a plain cell is plainEffort across.
const (
	plainEffort = twin.PlainCost * twin.DistancePerCost
	impassable  = math.MaxInt32
)

// effortBetween returns the effort of the line between two cells over ground of one cost.
func effortBetween(a, b image.Point, cost int) int {
	return hypot((a.X-b.X)*twin.DistancePerCost, (a.Y-b.Y)*twin.DistancePerCost) * cost
}

// line yields the cells that the line between two cells' centres enters, after the first.
// Through a corner it steps diagonally.
func line(from, to image.Point) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		d := to.Sub(from)
		step := image.Pt(d.X>>63|1, d.Y>>63|1)
		wide, tall := d.X*step.X, d.Y*step.Y
		for cell, lead := from, wide-tall; cell != to; {
			was := lead
			if was >= 0 {
				cell.X, lead = cell.X+step.X, lead-2*tall
			}
			if was <= 0 {
				cell.Y, lead = cell.Y+step.Y, lead+2*wide
			}
			if !yield(cell) {
				return
			}
		}
	}
}

// straight returns the effort of the line between two cells, and whether the walker can take it.
func (c Chart) straight(from, to image.Point) (effort int, open bool) {
	last, costs, cells := from, c.cost(from), 1
	for cell := range line(from, to) {
		diagonal := cell.X != last.X && cell.Y != last.Y
		if !c.admits(cell) || diagonal && (!c.admits(image.Pt(cell.X, last.Y)) || !c.admits(image.Pt(last.X, cell.Y))) {
			return 0, false
		}
		last, costs, cells = cell, costs+c.cost(cell), cells+1
	}
	return effortBetween(from, to, costs) / cells, true
}

// flood finds the efforts from one cell to the rest of its tile, by steps in eight directions.
// Its arrays have a rim, as pages do.
type flood struct {
	corner  image.Point
	uniform bool                  // all open cells cost the same
	costs   [twin.PageWords]int32 // 0 where the walker cannot be
	efforts [twin.PageWords]int32
	queued  [twin.PageWords]bool
	queue   [2 * tileCells]int16 // a ring
}

// floodSteps go round a cell, so that each diagonal lies between the two steps that make it.
var floodSteps = [8]int{1, twin.PageSide + 1, twin.PageSide, twin.PageSide - 1, -1, -twin.PageSide - 1, -twin.PageSide, 1 - twin.PageSide}

// halfSteps are the efforts of half a straight and half a diagonal step, for each unit of cost.
var halfSteps = [2]int32{twin.DistancePerCost / 2, twin.DistancePerCost * 181 / 256}

func wordOf(inTile image.Point) int { return (inTile.Y+1)*twin.PageSide + inTile.X + 1 }

func (f *flood) load(c Chart, t image.Point) {
	f.corner, f.uniform = t.Mul(side), true
	var usual int32
	for i := range tileCells {
		inTile, cost := image.Pt(i%side, i/side), int32(0)
		if cell := f.corner.Add(inTile); c.admits(cell) {
			cost = int32(c.cost(cell))
			f.uniform, usual = f.uniform && (usual == 0 || usual == cost), cost
		}
		f.costs[wordOf(inTile)] = cost
	}
}

func (f *flood) spread(from image.Point) {
	for i := range f.efforts {
		f.efforts[i] = impassable
	}
	first := wordOf(from.Sub(f.corner))
	f.efforts[first], f.queue[0] = 0, int16(first)
	for head, tail := 0, 1; head != tail; head = (head + 1) % len(f.queue) {
		word := int(f.queue[head])
		f.queued[word] = false
		for i, step := range &floodSteps {
			next := word + step
			effort := f.efforts[word] + halfSteps[i&1]*(f.costs[word]+f.costs[next])
			if effort >= f.efforts[next] || !f.allows(word, i) {
				continue
			}
			if f.efforts[next] = effort; !f.queued[next] {
				f.queued[next], f.queue[tail], tail = true, int16(next), (tail+1)%len(f.queue)
			}
		}
	}
}

// allows reports whether one of floodSteps enters no wall and cuts no corner.
func (f *flood) allows(word, step int) bool {
	return f.costs[word+floodSteps[step]] != 0 &&
		(step&1 == 0 || f.costs[word+floodSteps[step-1]] != 0 && f.costs[word+floodSteps[(step+1)&7]] != 0)
}

func (f *flood) at(cell image.Point) int { return int(f.efforts[wordOf(cell.Sub(f.corner))]) }

// descend appends the cells from one that the flood reached to where it began.
func (f *flood) descend(cells []image.Point, from image.Point) []image.Point {
	for word := wordOf(from.Sub(f.corner)); ; {
		cells = append(cells, f.corner.Add(image.Pt(word%twin.PageSide-1, word/twin.PageSide-1)))
		if f.efforts[word] == 0 {
			return cells
		}
		for i, step := range floodSteps {
			if next := word + step; f.allows(word, i) && f.efforts[next] == f.efforts[word]-halfSteps[i&1]*(f.costs[word]+f.costs[next]) {
				word = next
				break
			}
		}
	}
}

// across appends the effort from a cell of the loaded tile to each of some others, or impassable.
func (f *flood) across(efforts []int32, c Chart, from image.Point, inTile []image.Point) []int32 {
	labels, spread := &c.regions().labelsOf(tileOf(from)).cells, false
	for _, offset := range inTile {
		to, effort := f.corner.Add(offset), impassable
		if labels[indexInTile(to)] == labels[indexInTile(from)] {
			direct, open := c.straight(from, to)
			if open {
				effort = direct
			}
			if !open || !f.uniform {
				if !spread {
					f.spread(from)
				}
				effort, spread = min(effort, f.at(to)), true
			}
		}
		efforts = append(efforts, int32(effort))
	}
	return efforts
}
