package navmesh

import "image"

// The costs of a step between cells. Their ratio is the root of 2.
const (
	straightStep = 12
	diagonalStep = 17
)

// walkedTile is one that a walk has come to. A cost is stored plus one, so that zero means not reached.
type walkedTile struct {
	corner image.Point
	costs  [tileCells]int32
}

const barred = -1 // the cost of a cell that does not admit the walker

// walkedCell is a cell of a walkedTile.
type walkedCell struct {
	tile *walkedTile
	x, y int32
}

func (w walkedCell) cost() *int32 { return &w.tile.costs[w.y*side+w.x] }

func (w walkedCell) cell() image.Point { return w.tile.corner.Add(image.Pt(int(w.x), int(w.y))) }

// walkedGround is the tiles of one walk.
type walkedGround struct {
	chart Chart
	tiles map[image.Point]*walkedTile
}

func (g *walkedGround) at(cell image.Point) walkedCell {
	t, m := tileOf(cell), g.chart.mesh
	found := g.tiles[t]
	if found == nil {
		found = &walkedTile{corner: t.Mul(side)}
		g.tiles[t] = found
		cells := &tile{}
		if m.hasTile(t) {
			cells = &m.pool.tiles[g.chart.layer.placeOf(m.tileIndex(t))]
		}
		for i := range cells {
			if clearanceOf(cells[i]) < g.chart.clearance {
				found.costs[i] = barred
			}
		}
	}
	return walkedCell{found, int32(cell.X - found.corner.X), int32(cell.Y - found.corner.Y)}
}

func (g *walkedGround) beside(w walkedCell, step image.Point) walkedCell {
	if w.x, w.y = w.x+int32(step.X), w.y+int32(step.Y); uint32(w.x|w.y) < side {
		return w
	}
	return g.at(w.cell())
}

// walkOutward visits cells in the order of their walking cost from start, until visit returns false.
func (c Chart) walkOutward(start image.Point, visit func(cell image.Point, steps int) bool) {
	ground := walkedGround{c, map[image.Point]*walkedTile{}}
	var buckets [diagonalStep + 1][]walkedCell
	queued := 0
	offer := func(w walkedCell, steps int) {
		if known := w.cost(); *known == 0 || steps+1 < int(*known) {
			*known = int32(steps + 1)
			buckets[steps%len(buckets)] = append(buckets[steps%len(buckets)], w)
			queued++
		}
	}
	offer(ground.at(start), 0)
	for steps := 0; queued > 0; steps++ {
		bucket := &buckets[steps%len(buckets)]
		for _, w := range *bucket {
			if int(*w.cost()) != steps+1 {
				continue
			}
			if !visit(w.cell(), steps) {
				return
			}
			var around [len(sides)]walkedCell
			for i, step := range sides {
				around[i] = ground.beside(w, step)
			}
			for i, neighbour := range around {
				if *neighbour.cost() == barred {
					continue
				}
				offer(neighbour, steps+straightStep)
				if next := (i + 1) % len(sides); *around[next].cost() != barred {
					offer(ground.beside(neighbour, sides[next]), steps+diagonalStep)
				}
			}
		}
		queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
}
