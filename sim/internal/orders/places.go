package orders

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// places remembers where each army has been sent, so that two sent to one point stand side by side.
type places struct {
	buffer *gpu.Buffer
	held   []holding // by army
	taken  *muster.Plots
	owners []scenario.ArmyID // of each holding in taken, some since released
	live   int
}

type holding struct {
	points []navmesh.Point
	radius navmesh.Length
	owner  int // its index in owners
}

// release leaves the army's plots to be skipped, until most plots are such.
func (p *places) release(army scenario.ArmyID) {
	p.live -= len(p.held[army].points)
	p.held[army] = holding{owner: -1}
	if p.taken.Len() > 2*p.live {
		p.taken, p.owners, p.live = &muster.Plots{}, p.owners[:0], 0
		for id, h := range p.held {
			if h.points != nil {
				p.hold(scenario.ArmyID(id), h.points, h.radius)
			}
		}
	}
}

func (p *places) hold(army scenario.ArmyID, points []navmesh.Point, radius navmesh.Length) {
	p.held[army] = holding{points: points, radius: radius, owner: len(p.owners)}
	for _, at := range points {
		p.taken.Take(at, radius, len(p.owners))
	}
	p.owners = append(p.owners, army)
	p.live += len(points)
}

// HasPlaces reports whether any army is under an order that gave it places.
func (s *Staff) HasPlaces() bool { return s.places.live > 0 }

// allotPlaces uploads a place for each of an army's units, around the reachable point nearest
// to a goal, and returns how many there are.
func (s *Staff) allotPlaces(id scenario.ArmyID, goal navmesh.Point) (int, error) {
	a, p := &s.armies[id], &s.places
	from, _ := a.chart.Nearest(a.seen, -1)
	goal, _ = a.chart.Nearest(goal, a.chart.Island(from))
	s.groups.list[id].goal = goal

	enemies := s.nations[s.scenario.Armies[id].Nation].Enemies
	respected := func(owner int) bool {
		other := p.owners[owner]
		return p.held[other].owner == owner && enemies>>s.scenario.Armies[other].Nation&1 == 0 && s.armies[other].alive() > 0
	}
	points := muster.Around(a.chart, a.radius, goal, a.alive(), func(at navmesh.Point) bool { return p.taken.Free(at, a.radius, respected) })
	if len(points) == 0 {
		points = []navmesh.Point{goal}
	}
	p.hold(id, points, a.radius)
	if err := p.buffer.Grow(len(gpu.Bytes(points))); err != nil {
		return 0, err
	}
	p.buffer.Write(0, gpu.Bytes(points))
	return len(points), nil
}
