package scenario

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
)

// Pieces whose headings are this close lie along each other, and do not cross.
const nearlyParallel = footprint.QuarterTurn / 16

// leg is a straight part of a run.
type leg struct {
	from, to navmesh.Point
	length   navmesh.Length
	front    footprint.Heading
}

func (l leg) at(distance navmesh.Length) navmesh.Point {
	return footprint.Along(l.from, l.to, distance, l.length)
}

// stretch is a part of a leg, in distances from its start.
type stretch struct{ start, end navmesh.Length }

// readRun lays pieces along a line, but for where another building stands on it.
func (s *surveyor) readRun(value setting, id ArmyID) {
	points := slices.Compact(s.ground.readPoints(value, 2, maxLinePoints))
	if len(points) == 1 {
		value.fail("has no length: its points are all the same")
	}
	if len(points) < 2 || s.unsound[id] || s.full {
		return
	}
	for i, to := range points[1:] {
		l := leg{points[i], to, points[i].DistanceTo(to), footprint.Toward(points[i], to) - footprint.QuarterTurn}
		for _, open := range s.openStretches(l) {
			if !s.layPieces(value, id, l, open) {
				return
			}
		}
	}
	if s.scenario.Armies[id].Count == 0 {
		value.fail("lies wholly under other buildings")
	}
}

// openStretches returns the parts of a leg that no single building stands on.
func (s *surveyor) openStretches(l leg) (open []stretch) {
	const stride = 16 * navmesh.Metre
	var taken []stretch
	for distance := navmesh.Length(0); distance < l.length; distance += stride {
		for _, i := range s.index.Near(footprint.Around(l.at(distance+stride/2), stride/2)) {
			if s.scenario.Armies[s.plots[i].army].Site.Run {
				continue
			}
			if enters, leaves, crosses := s.plots[i].Crossing(l.from, l.to); crosses {
				taken = append(taken, stretch{enters, leaves})
			}
		}
	}
	slices.SortFunc(taken, func(a, b stretch) int { return cmp.Compare(a.start, b.start) })
	var start navmesh.Length
	for _, t := range append(taken, stretch{l.length, l.length}) {
		if t.start-start > buildingTolerance {
			open = append(open, stretch{start, t.start})
		}
		start = max(start, t.end)
	}
	return open
}

// layPieces covers a stretch from end to end with as few as will do, which overlap evenly. It reports false after a fault.
func (s *surveyor) layPieces(value setting, id ArmyID, l leg, open stretch) bool {
	width, length := s.scenario.Types[s.scenario.Armies[id].Type].Structure.Width, open.end-open.start
	count, corner := max(int((length-buildingTolerance+width-1)/width), 1), s.ground.extent()
	for i := range count {
		distance := open.start + length/2
		if count > 1 {
			distance = open.start + width/2 + navmesh.Length(int(length-width)*i/(count-1))
		}
		centre := l.at(distance)
		p := s.plotOf(id, navmesh.Point{X: min(centre.X, corner.X-1), Y: min(centre.Y, corner.Y-1)}, l.front)
		for _, near := range s.index.Near(footprint.Around(centre, 0)) {
			if other := s.plots[near]; s.doubles(p, other) {
				value.fail("the run lies along %s", s.describe(other))
				return false
			}
		}
		if !s.add(p) {
			return false
		}
	}
	return true
}

// doubles reports whether a piece lies on one of another run, or on the very spot of one of its own.
// Runs may meet and cross.
func (s *surveyor) doubles(p, other plot) bool {
	turn := (p.Front - other.Front + nearlyParallel) % (2 * footprint.QuarterTurn)
	if turn > 2*nearlyParallel || !s.scenario.Armies[other.army].Site.Run {
		return false
	}
	if other.army == p.army {
		return p.Centre.DistanceTo(other.Centre) <= buildingTolerance
	}
	return other.Inset(buildingTolerance).Gap(p.Centre) == 0
}
