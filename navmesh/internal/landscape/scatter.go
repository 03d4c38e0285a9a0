package landscape

import "iter"

const treeSpacing = 6 * metre

// Area takes in its north and west edges, and not the others.
type Area struct{ West, North, East, South int64 }

// Find is a thing that stands on the ground.
type Find struct {
	X, Y int64
	Lot  uint32 // a random number of its own
}

// scatter yields the points in an area of the map, of which each square of a lattice has one.
func (l *Landscape) scatter(purpose uint32, side int64, a Area, takes func(x, y int64) bool) iter.Seq[Find] {
	seed := l.seedFor(purpose)
	a = Area{max(a.West, 0), max(a.North, 0), min(a.East, l.Width), min(a.South, l.Height)}
	return func(yield func(Find) bool) {
		for row := a.North / side; row*side < a.South; row++ {
			for column := a.West / side; column*side < a.East; column++ {
				// None lies in the outer eighth of its square, so no two are close.
				lot := hashAt(seed, column, row)
				x, y := column*side+side/8+int64(lot&(one-1))*side*3/4>>fractionBits, row*side+side/8+int64(lot>>fractionBits)*side*3/4>>fractionBits
				if x >= a.West && x < a.East && y >= a.North && y < a.South && takes(x, y) && !yield(Find{x, y, scramble(lot)}) {
					return
				}
			}
		}
	}
}

// Trees yields those in an area, by rows.
func (l *Landscape) Trees(a Area) iter.Seq[Find] {
	return l.scatter(forTrees, treeSpacing, a, func(x, y int64) bool {
		return l.Forest > 0 && (l.Forest == 1000 || l.growth(x, y) > l.treeline) && l.At(x, y).Woods > 0
	})
}

// DepositsIn yields those in an area, by rows. Each has dry and gentle ground round it, for a mine.
func (l *Landscape) DepositsIn(a Area) iter.Seq[Find] {
	if l.Deposits == 0 {
		return func(func(Find) bool) {}
	}
	const kilometre, room = 1000 * metre, 10 * metre
	return l.scatter(forDeposits, root(kilometre*kilometre/int64(l.Deposits)), a, func(x, y int64) bool {
		if min(x, y, l.Width-x, l.Height-y) < 2*room {
			return false
		}
		middle := l.At(x, y).Height
		for i := range int64(9) {
			if s := l.At(x+(i%3-1)*room, y+(i/3-1)*room); s.Height < metre || s.Rubble > 0 || max(s.Height-middle, middle-s.Height) > room/3 {
				return false
			}
		}
		return true
	})
}
