// Package formation lays out the places of a formation. It works in integers, so that every
// machine finds the same ones.
package formation

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// longest is the most that a formation measures across or in depth. It is far more than any map,
// and keeps places within the range of a Length.
const longest = 1 << 30

// Spacing returns the distance between the centres of neighbours. It is even, so that a rank can
// be centred exactly.
func Spacing(f scenario.Formation, radius navmesh.Length) navmesh.Length {
	spacing := f.Spacing
	if spacing == 0 {
		spacing = radius * 28 / 10
	}
	return (min(max(spacing, 2*radius, 1), longest) + 1) &^ 1
}

// Ranks returns count offsets from the middle of a formation's width and depth, with X to the right
// and Y forward: ranks from the front to the rear, each from left to right. A formation with no
// shape is a rectangle if it has a frontage or ranks, and otherwise a circle.
func Ranks(f scenario.Formation, radius navmesh.Length, count int) [][]navmesh.Point {
	if count <= 0 {
		return nil
	}
	spacing := Spacing(f, radius)
	s := size{count: count, ranks: min(f.Ranks, count), most: longest / int(spacing)}
	if f.Frontage > 0 {
		s.files = max(int(f.Frontage/spacing), 1)
	}
	if shape, ok := outlineOf(f); ok {
		if rows, ok := shape.fill(s); ok {
			return offsets(rows, spacing, count)
		}
	}
	return offsets(rectangle(s), spacing, count)
}

// size is what a formation must hold, and how.
type size struct {
	count        int
	files, ranks int // 0 when left to the shape
	most         int // of either
}

// run is a row of neighbours. The first is so many half spacings right of the middle.
type run struct{ first, count int }

// row is the runs of one rank, from left to right. A gap in a mask may leave it empty.
type row []run

func (r row) count() (count int) {
	for _, run := range r {
		count += run.count
	}
	return count
}

// rectangle is twice as wide as deep, unless told otherwise.
func rectangle(s size) []row {
	files := s.files
	if s.ranks > 0 {
		files = divideUp(s.count, s.ranks)
	} else if files == 0 {
		files = divideUp(s.count, max(nearestRoot(s.count/2), 1))
	}
	files = max(min(files, s.most), divideUp(s.count, s.most))
	rows := make([]row, max(divideUp(s.count, files), min(s.ranks, s.most)))
	runs := make([]run, len(rows))
	// When full ranks would leave the last one empty, the rear ranks are each one short.
	missing := files*len(rows) - s.count
	for i := range rows {
		count := files
		if missing < files && i == len(rows)-1 {
			count -= missing
		} else if missing >= files && i >= len(rows)-missing {
			count--
		}
		runs[i] = run{1 - count, count}
		rows[i] = runs[i : i+1]
	}
	return rows
}

func offsets(rows []row, spacing navmesh.Length, count int) [][]navmesh.Point {
	for rows[0].count() == 0 {
		rows = rows[1:]
	}
	for rows[len(rows)-1].count() == 0 {
		rows = rows[:len(rows)-1]
	}
	half := spacing / 2
	points := make([]navmesh.Point, 0, count)
	var ranks [][]navmesh.Point
	for i, row := range rows {
		start := len(points)
		for _, run := range row {
			for n := range run.count {
				points = append(points, navmesh.Point{X: navmesh.Length(run.first+2*n) * half, Y: navmesh.Length(len(rows)-1-2*i) * half})
			}
		}
		if len(points) > start {
			ranks = append(ranks, points[start:len(points):len(points)])
		}
	}
	return ranks
}
