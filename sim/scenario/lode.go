package scenario

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// Lode is a deposit or a tree.
type Lode struct {
	At       navmesh.Point
	Resource ResourceID
	Amount   int
	Tree     bool
	Source   *Source // of a deposit's place
}

// GroveSide is that of the squares whose trees are worked together.
const GroveSide = 16 * navmesh.Metre

const (
	maxDeposits, maxForests, maxTrees = 16_384, 4096, 1_000_000
	richestDeposit, richestTree       = 1_000_000_000, 10_000_000 // the device sums a grove in 31 bits
	defaultDeposit, defaultTree       = 12_000, 200
	wildTree                          = 450 // so that a generated wood, which is thinner, yields as much as a planted one
	// Between trees.
	leastSpacing, defaultSpacing, mostSpacing = 2 * one, 4 * one, 1000 * one
	// Rows of trees times the corners of their outlines, in all forests.
	maxPlantingWork = 100_000_000
)

func (m *muster) readDeposits(list setting) (lodes []Lode) {
	for _, value := range atMost(list.tables(), maxDeposits, "deposits") {
		table, ok := value.section("resource", "at", "amount")
		if !ok {
			continue
		}
		at := table.need("at")
		lode := Lode{At: m.ground.readPlace(at), Amount: readYield(table, defaultDeposit, richestDeposit)}
		if lode.Resource, ok = m.scenario.rules.resources.findGathered(table.need("resource")); ok && at.readable() {
			lode.Source = new(at.source())
			lodes = append(lodes, lode)
		}
	}
	return lodes
}

func readYield(table section, usual, most int) int {
	amount, _ := table.get("amount").whole(1, most)
	return cmp.Or(amount, usual)
}

// readForests appends their trees to the deposits.
func (m *muster) readForests(list setting, lodes []Lode) []Lode {
	deposits, work := len(lodes), 0
	for _, value := range atMost(list.tables(), maxForests, "forests") {
		table, ok := value.section(slices.Concat([]string{"resource", "amount", "spacing", "at", "radius"}, outlineKeys)...)
		if !ok {
			continue
		}
		faults := m.log.total
		tree := Lode{Resource: Lumber, Amount: readYield(table, defaultTree, richestTree), Tree: true}
		if name := table.get("resource"); name.given() {
			tree.Resource, _ = m.scenario.rules.resources.findGathered(name)
		} else if m.scenario.rules.resources.list[Lumber].Load == 0 {
			table.missing("resource", "lumber cannot be gathered, since its load is 0")
		}
		metres, _ := table.get("spacing").number(leastSpacing, mostSpacing, "m")
		outline, spacing, before := m.ground.readArea(table, "a forest"), cmp.Or(metres, defaultSpacing).length(), len(lodes)
		if m.log.total > faults || m.ground.Size == (navmesh.Point{}) {
			continue
		}
		north, south := rowsOf(outline, spacing, m.ground.Size)
		if work += (south - north) * len(outline); work > maxPlantingWork {
			table.fail("the forests' outlines are too intricate; give them fewer corners, or the trees a wider spacing")
			return lodes
		}
		for row := north; row < south; row++ {
			if lodes = plantRow(lodes, tree, outline, row, spacing, m.ground.Size); len(lodes)-deposits > maxTrees {
				table.fail("brings the trees past %d, the most that a scenario may have; widen spacing", maxTrees)
				return lodes[:deposits]
			}
		}
		if len(lodes) == before {
			table.fail("has no room for a tree at a spacing of %v m", spacing)
		}
	}
	sortTrees(lodes[deposits:])
	return lodes
}

// sortTrees puts those of one grove together.
func sortTrees(trees []Lode) {
	slices.SortStableFunc(trees, func(a, b Lode) int {
		return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.At.Y/GroveSide, b.At.Y/GroveSide), cmp.Compare(a.At.X/GroveSide, b.At.X/GroveSide))
	})
}

// rowsOf returns the first row of squares that an outline reaches, and the one after the last.
func rowsOf(outline navmesh.Polygon, side navmesh.Length, size navmesh.Point) (north, south int) {
	top, bottom := size.Y, navmesh.Length(0)
	for _, p := range outline {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	return int(max(top, 0) / side), int(min(bottom, size.Y-1)/side) + 1
}

// plantRow puts a tree somewhere in each square of a row whose middle the outline winds round.
func plantRow(lodes []Lode, tree Lode, outline navmesh.Polygon, row int, spacing navmesh.Length, size navmesh.Point) []Lode {
	type crossing struct{ x, turn int }
	var crossings []crossing
	side := int(spacing)
	y := row*side + side/2
	for i, from := range outline {
		if to := outline[(i+1)%len(outline)]; (int(from.Y) <= y) != (int(to.Y) <= y) {
			crossings = append(crossings, crossing{int(from.X) + int(to.X-from.X)*(y-int(from.Y))/int(to.Y-from.Y), cmp.Compare(to.Y, from.Y)})
		}
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.turn, b.turn)) })
	for i, winding := 0, 0; i+1 < len(crossings); i++ {
		if winding += crossings[i].turn; winding == 0 {
			continue
		}
		for column := (max(crossings[i].x, 0) + side/2) / side; column*side+side/2 < min(crossings[i+1].x, int(size.X)); column++ {
			whim := uint64(column<<20|row) * 0x9E3779B97F4A7C15
			whim = (whim ^ whim>>29) * 0xBF58476D1CE4E5B9
			aside := func(bits uint64) int { return side/6 + int(bits&0xFFFF)*side*2/3>>16 }
			tree.At = navmesh.Point{X: min(navmesh.Length(column*side+aside(whim>>48)), size.X-1), Y: min(navmesh.Length(row*side+aside(whim>>32)), size.Y-1)}
			lodes = append(lodes, tree)
		}
	}
	return lodes
}
