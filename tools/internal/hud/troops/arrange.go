package troops

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

const (
	interval     = 2.0  // metres between two bodies
	mostSketched = 1200 // places in all
	deepest      = 16   // times its width
)

// front is the line of a first rank, from its left end.
type front struct{ left, right vector }

// station is where a body is to stand.
type station struct {
	body           *groups.Body
	middle, facing vector
	asked          scenario.Formation
	sketch
}

// arrange puts bodies along a front or, with none, round the end of a march. Ships and walkers take no notice of each other.
func (p *part) arrange(bodies []groups.Body, march scenario.Order, line *front) (all []station) {
	for _, afloat := range [...]bool{false, true} {
		var stations []station
		for i := range bodies {
			if bodies[i].Afloat == afloat {
				stations = append(stations, station{body: &bodies[i]})
			}
		}
		switch {
		case stations == nil:
		case line != nil:
			p.lineUp(stations, *line, march.Queued)
		case len(stations) == 1:
			stations[0].middle = vectorOf(march.To)
		default:
			p.cluster(stations, march)
		}
		all = append(all, stations...)
	}
	return all
}

// startOf returns where a body will set out from.
func startOf(body *groups.Body, queued bool) vector {
	if last := len(body.Orders) - 1; queued && last >= 0 && body.Orders[last].To != (navmesh.Point{}) {
		return vectorOf(body.Orders[last].To)
	}
	return vectorOf(body.Centre)
}

// sortAlong keeps the paths of bodies from crossing.
func sortAlong(stations []station, axis vector, queued bool) {
	slices.SortStableFunc(stations, func(a, b station) int {
		return cmp.Compare(startOf(a.body, queued).dot(axis), startOf(b.body, queued).dot(axis))
	})
}

func (p *part) draw(s *station, among int) {
	s.sketch = sketchOf(groups.Reformed(s.body.Formation, s.asked), p.radiusOf(&s.body.Standing), s.body.Count, mostSketched/among)
}

// lineUp shares a front out so that all are about as deep.
func (p *part) lineUp(stations []station, line front, queued bool) {
	across := line.right.minus(line.left).direction()
	facing, area := vector{}.minus(across.right()), 0.0
	areaOf := func(body *groups.Body) float64 {
		spacing := p.spacingOf(&body.Standing)
		return float64(body.Count) * spacing * spacing
	}
	for _, s := range stations {
		area += areaOf(s.body)
	}
	room := line.right.minus(line.left).length() - interval*float64(len(stations)-1)
	for i := range stations {
		s := &stations[i]
		spacing, count := p.spacingOf(&s.body.Standing), float64(s.body.Count)
		files := min(max(math.Round(room*areaOf(s.body)/area/spacing), math.Ceil(math.Sqrt(count/deepest))), count)
		s.asked = scenario.Formation{Frontage: metric.Length(min(files*spacing, navmesh.MaxSide.Metres())), Facing: facing.bearing()}
		if !s.body.IsFormation() {
			s.asked.Shape = scenario.Rectangle
		}
		p.draw(s, len(stations))
	}
	sortAlong(stations, across, queued)
	placeRow(stations, line.left.plus(line.right.minus(line.left), 0.5), facing)
}

// placeRow takes the middle of the row's front, and returns its depth.
func placeRow(row []station, middle, facing vector) (depth float64) {
	offset := interval / 2
	for _, s := range row {
		offset -= (s.width + interval) / 2
	}
	for i := range row {
		s := &row[i]
		s.facing, s.middle = facing, middle.plus(facing.right(), offset+s.width/2).plus(facing, (s.spacing-s.depth)/2)
		offset, depth = offset+s.width+interval, max(depth, s.depth)
	}
	return depth
}

// cluster leaves each body its formation, in a row or two across the way that they come.
func (p *part) cluster(stations []station, march scenario.Order) {
	const inOneRow = 8
	var from vector
	for _, s := range stations {
		from = from.plus(startOf(s.body, march.Queued), 1/float64(len(stations)))
	}
	if len(march.Via) > 0 {
		from = vectorOf(march.Via[len(march.Via)-1])
	}
	facing := vectorOf(march.To).minus(from).direction()
	if march.Action == scenario.Withdraw {
		facing = vector{}.minus(facing)
	}
	for i := range stations {
		if p.draw(&stations[i], len(stations)); stations[i].body.IsFormation() {
			stations[i].asked.Facing = facing.bearing()
		}
	}
	sortAlong(stations, vector{}.minus(facing), march.Queued)
	depth, length := 0.0, len(stations)
	if length > inOneRow {
		length = (length + 1) / 2
	}
	for row := range slices.Chunk(stations, length) {
		sortAlong(row, facing.right(), march.Queued)
		depth += placeRow(row, vectorOf(march.To).plus(facing, -depth), facing) + interval
	}
	for i := range stations {
		stations[i].middle = stations[i].middle.plus(facing, (depth-interval)/2)
	}
}
