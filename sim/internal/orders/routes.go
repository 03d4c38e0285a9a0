package orders

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	searchBudget = 2000 // regions searched in a tick, after which no new search starts
	maxSowings   = 16   // fields with moving goals started in a tick
	idleTicks    = 40   // a field that nobody has walked for this long is closed

	// A field with a moving goal or a jam rests between solves: for longer when such fields are large
	// for the number of units, so that they stay a small part of the tick.
	shortestRest, longestRest = 20, 60
	restPerTilePerUnit        = 6400
	jamMemory                 = 6
	urgentRest                = 4
)

// routeKey is what makes two groups share a field.
type routeKey struct {
	gauge     uint32
	moving    bool
	goal      navmesh.Point // when it is fixed
	by, which uint32        // when it moves
}

// route is an open field.
type route struct {
	key     routeKey
	groups  []int // that have had it; some may have moved on
	group   int   // that of walker
	walker  navmesh.Point
	used    scenario.Tick
	solved  scenario.Tick // the last tick on which it was being solved
	jams    uint8         // solves still to do for a jam, and for the memory of it to fade
	urgency uint8         // 1 when lost walkers are waiting for it
}

// routes opens fields where reports show walkers to be lost, and closes those that nobody walks.
type routes struct {
	fields  *navmesh.Fields
	byKey   map[routeKey]navmesh.FieldID
	byField []route
	open    []navmesh.FieldID
	budget  int
	refused int

	sowings []twin.Sowing
	buffer  *gpu.Buffer
	sow     pass.With[twin.SowParams]
	survey  pass.With[twin.ListParams]
}

func newRoutes(set *gpu.Set, fields *navmesh.Fields) routes {
	return routes{
		fields:  fields,
		byKey:   map[routeKey]navmesh.FieldID{},
		byField: make([]route, navmesh.MaxFields),
		buffer:  set.Buffer("sowings", maxSowings*twin.SizeOfSowing),
		survey:  pass.Taking[twin.ListParams](pass.New(set, "survey")),
		sow:     pass.Taking[twin.SowParams](pass.New(set, "sow")),
	}
}

// SolveFields does a tick's work on the flow fields. It reads the neighbour grid.
func (s *Staff) SolveFields() error {
	r := &s.routes
	tiles, err := r.fields.Prepare()
	if err != nil {
		return err
	}
	r.survey.Run(tiles*twin.CrowdingWords, twin.ListParams{Count: uint32(tiles)})
	if len(r.sowings) > 0 {
		r.buffer.Write(0, gpu.Bytes(r.sowings))
		r.sow.Run(s.store.Slots, twin.SowParams{Count: uint32(len(r.sowings))})
		r.sowings = r.sowings[:0]
	}
	return r.fields.Solve()
}

// ends returns the ends of a route for a group's walker, and whether one leads to the other.
func (s *Staff) ends(group int, walker navmesh.Point) (from, to navmesh.Point, joined bool) {
	if to = s.destination(group, walker); to == nowhere {
		return from, to, false
	}
	chart := s.chartOf(group)
	from, _ = chart.Nearest(walker, -1)
	to, joined = chart.Nearest(to, -1)
	return from, to, joined && chart.Island(from) == chart.Island(to)
}

func (s *Staff) tendRoutes(r *report.Report) {
	routes := &s.routes
	routes.budget = searchBudget
	for _, lost := range r.Lost {
		if lost.Found != 0 && routes.budget > 0 {
			s.rescue(int(lost.Group), point(lost.Position))
		}
	}
	restlessTiles := 0
	for _, id := range routes.open {
		if route := &routes.byField[id]; route.key.moving || route.jams > 0 {
			restlessTiles += routes.fields.State(id).Tiles
		}
	}
	rest := scenario.Tick(min(max(restlessTiles*restPerTilePerUnit/max(s.store.Slots, 1), shortestRest), longestRest))
	stillOpen := routes.open[:0]
	for _, id := range routes.open {
		if s.tend(id, r.Walkers[id], rest) {
			stillOpen = append(stillOpen, id)
		}
	}
	routes.open = stillOpen
}

// rescue extends a group's field to a lost walker, opening the field if need be.
func (s *Staff) rescue(group int, walker navmesh.Point) {
	r := &s.routes
	from, to, joined := s.ends(group, walker)
	if !joined {
		return
	}
	key := s.keyOf(group)
	id, ok := r.byKey[key]
	if !ok {
		if id, ok = s.openRoute(group, key); !ok {
			r.refused++
			return
		}
	}
	route := &r.byField[id]
	if s.groups.table[group].Field != uint32(id) {
		s.groups.change(group).Field = uint32(id)
		route.groups = append(route.groups, group)
	}
	route.group, route.walker, route.used = group, walker, s.now
	had := r.fields.State(id).Tiles
	r.budget -= r.fields.Connect(id, from, to)
	if !key.moving && had == 0 && r.fields.State(id).Tiles > 0 {
		s.coverPlaces(id, s.placesOf(group))
	}
	if r.fields.State(id).Tiles > had {
		route.urgency = 1
	}
}

// coverPlaces lets the field show the way to each place. The places come in rows, and a tile's
// neighbours are covered with it, so a few from each row are enough.
func (s *Staff) coverPlaces(id navmesh.FieldID, places []navmesh.Point) {
	last := nowhere
	for _, p := range places {
		if last == nowhere || p.DistanceTo(last) > 8*s.scenario.Map.Cell {
			s.routes.fields.Cover(id, p)
			last = p
		}
	}
}

func (s *Staff) openRoute(group int, key routeKey) (navmesh.FieldID, bool) {
	r := &s.routes
	var goal *navmesh.Point
	if !key.moving {
		goal = &key.goal
	}
	id, ok := r.fields.Open(s.chartOf(group), goal)
	if ok {
		r.byKey[key], r.open = id, append(r.open, id)
		r.byField[id] = route{key: key, groups: r.byField[id].groups[:0]}
	}
	return id, ok
}

// tend keeps a field fit for its walkers, and reports false once it has closed it.
func (s *Staff) tend(id navmesh.FieldID, walker twin.Sample, rest scenario.Tick) bool {
	r := &s.routes
	route := &r.byField[id]
	if walker.Found != 0 && s.groups.table[walker.Group].Field == uint32(id) {
		route.group, route.walker, route.used = int(walker.Group), point(walker.Position), s.now
		if walker.Found == twin.FoundHeldUp {
			route.jams = jamMemory
		}
		if to := s.destination(route.group, route.walker); route.key.moving && to != nowhere {
			r.fields.Cover(id, route.walker)
			r.fields.Cover(id, to)
		}
	}
	switch state := r.fields.State(id); {
	case state.Solving:
		route.solved = s.now
	case s.now-route.used > idleTicks || state.Tiles == 0:
		s.closeRoute(id)
		return false
	case !route.key.moving:
		if jammed := route.jams > 0 && s.now-route.solved >= rest; jammed {
			route.jams--
			r.fields.Start(id, true)
		} else if state.Waiting > 0 {
			r.fields.Start(id, false)
		}
	case len(r.sowings) < maxSowings && (s.now-route.solved >= rest || route.urgency > 0 && s.now-route.solved >= urgentRest):
		s.refresh(id)
	}
	return true
}

// refresh solves a field anew, for where its quarry is now.
func (s *Staff) refresh(id navmesh.FieldID) {
	r := &s.routes
	route := &r.byField[id]
	if s.groups.table[route.group].Field == uint32(id) {
		if from, to, joined := s.ends(route.group, route.walker); joined {
			r.fields.Connect(id, from, to)
		}
	}
	route.urgency = 0
	r.fields.Start(id, true)
	r.sowings = append(r.sowings, twin.Sowing{Field: uint32(id), Gauge: route.key.gauge, By: route.key.by, Which: route.key.which})
}

func (s *Staff) closeRoute(id navmesh.FieldID) {
	route := &s.routes.byField[id]
	for _, group := range route.groups {
		if s.groups.table[group].Field == uint32(id) {
			s.groups.change(group).Field = none
		}
	}
	delete(s.routes.byKey, route.key)
	s.routes.fields.Close(id)
}

func (r *routes) appendState(state []byte) []byte {
	for _, id := range r.open {
		route := &r.byField[id]
		state = appendInts(state, int(id), route.group, int(route.walker.X), int(route.walker.Y), int(route.used), int(route.solved), int(route.urgency), int(route.jams))
	}
	return r.fields.AppendState(appendInts(state, r.refused))
}

// reroute solves again the fields that cover ground that has changed.
func (s *Staff) reroute(navmesh.Rect) {}
