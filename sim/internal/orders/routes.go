package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A tick starts no new search once it has looked at this many portals, and one more for every twenty units.
	searchBudget   = 4000
	unitsPerPortal = 20

	maxSowings = 32 // fields with moving goals started in a tick
	idleTicks  = 40 // a field that nobody has walked for this long is closed

	// A field with a moving goal or a jam rests between solves: for longer when such fields are large
	// for the number of units, so that they stay a small part of the tick.
	shortestRest, longestRest = 20, 60
	restPerTilePerUnit        = 6400
	jamMemory                 = 6
	urgentRest                = 4
	farRests                  = 4 // a field that does not reach its quarry rests this many times as long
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
	placed  uint8         // 1 once it covers its group's places
}

// routes opens fields where reports show walkers to be lost, and closes those that nobody walks.
type routes struct {
	fields  *navmesh.Fields
	byKey   map[routeKey]navmesh.FieldID
	byField []route
	open    []navmesh.FieldID
	budget  int // left for this tick
	opened  int // in this tick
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

// SolveFields does a tick's work on the flow fields. It reads the neighbour grid. Any other owner
// of a field is called to set the goals of one that it has started.
func (s *Staff) SolveFields(sow func()) error {
	r := &s.routes
	tiles, err := r.fields.Prepare()
	if err != nil {
		return err
	}
	r.survey.Run(tiles*twin.CrowdingWords, twin.ListParams{Count: uint32(tiles)})
	if len(r.sowings) > 0 {
		r.buffer.Write(0, gpu.Bytes(r.sowings))
		r.sow.Run(s.store.Slots, twin.SowParams{Count: uint32(len(r.sowings))})
		s.sowDoorsteps()
		r.sowings = r.sowings[:0]
	}
	sow()
	return r.fields.Solve()
}

func (s *Staff) tendRoutes(r *report.Report) {
	routes := &s.routes
	routes.budget, routes.opened = s.fullBudget(), 0
	s.rescueAll(r)
	restlessTiles := 0
	for _, id := range routes.open {
		if route := &routes.byField[id]; route.key.moving || route.jams > 0 {
			restlessTiles += routes.fields.State(id).Tiles
		}
	}
	rest := scenario.Tick(min(max(restlessTiles*restPerTilePerUnit/max(s.store.Slots, 1), shortestRest), longestRest))
	for i := range routes.open {
		id := routes.open[s.inTurn(i, len(routes.open))]
		s.watch(id, r.Walkers[id])
		s.tend(id, rest)
	}
	routes.open = slices.DeleteFunc(routes.open, s.closeIfIdle)
}

func (s *Staff) fullBudget() int { return searchBudget + s.store.Slots/unitsPerPortal }

// inTurn numbers a list from a place that changes with each tick, so that no entry is always last for a budget.
func (s *Staff) inTurn(i, count int) int {
	const goldenRatio = 0x9E3779B1
	return (i + int(uint64(uint32(s.now)*goldenRatio)*uint64(count)>>32)) % count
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

// watch takes in the sample of a field's walkers, and keeps the field ahead of it.
func (s *Staff) watch(id navmesh.FieldID, walker twin.Sample) {
	r := &s.routes
	route := &r.byField[id]
	if walker.Found == 0 || s.groups.table[walker.Group].Field != uint32(id) {
		return
	}
	route.group, route.walker, route.used = int(walker.Group), twin.Point(walker.Position), s.now
	if walker.Found == twin.FoundHeldUp {
		route.jams = jamMemory
	}
	r.fields.Follow(id, route.walker)
	state := r.fields.State(id)
	// A field that is astray still leads its walkers, so it leaves most of the budget to those who are lost.
	if state.Astray && r.budget > s.fullBudget()*3/4 || !state.Solving && !r.fields.Covers(id, route.walker) {
		s.connect(id)
	}
	if to := s.destination(route.group, route.walker); route.key.moving && to != nowhere && !s.farFromQuarry(id) {
		r.fields.Cover(id, route.walker)
		r.fields.Cover(id, to)
	}
}

// tend starts the solve that a field is due.
func (s *Staff) tend(id navmesh.FieldID, rest scenario.Tick) {
	r := &s.routes
	route, state := &r.byField[id], r.fields.State(id)
	rested := s.now - route.solved
	switch {
	case state.Solving:
		route.solved = s.now
		r.fields.Start(id, false)
	case s.now-route.used > idleTicks || state.Tiles == 0 || state.Astray:
	case route.key.moving:
		switch far := s.farFromQuarry(id); {
		case route.urgency > 0 || far && state.Due:
			rest = urgentRest
		case far:
			rest *= farRests
		}
		if len(r.sowings) < maxSowings && rested >= rest {
			s.refresh(id)
		}
	default:
		if !state.Partial && route.placed == 0 {
			route.placed = 1
			s.coverPlaces(id, s.placesOf(route.group))
		}
		if route.jams > 0 && rested >= rest && !r.fields.Busy() {
			route.jams--
			r.fields.Start(id, true)
		} else if r.fields.State(id).Due {
			r.fields.Start(id, false)
		}
	}
}

// farFromQuarry reports whether a field with a moving goal stops short of it.
func (s *Staff) farFromQuarry(id navmesh.FieldID) bool {
	route, fields := &s.routes.byField[id], s.routes.fields
	return fields.State(id).Partial && !fields.Covers(id, s.destination(route.group, route.walker))
}

// refresh solves a field anew, for where its quarry is now.
func (s *Staff) refresh(id navmesh.FieldID) {
	r := &s.routes
	route := &r.byField[id]
	s.connect(id)
	route.urgency = 0
	r.fields.Start(id, true)
	r.sowings = append(r.sowings, twin.Sowing{Field: uint32(id), Gauge: route.key.gauge, By: route.key.by, Which: route.key.which})
}

// closeIfIdle closes a field that nobody walks or that leads nowhere, and reports whether it did.
func (s *Staff) closeIfIdle(id navmesh.FieldID) bool {
	route, fields := &s.routes.byField[id], s.routes.fields
	if s.now-route.used <= idleTicks && fields.State(id).Tiles > 0 || !fields.Close(id) {
		return false
	}
	for _, group := range route.groups {
		if s.groups.table[group].Field == uint32(id) {
			s.groups.change(group).Field = none
		}
	}
	delete(s.routes.byKey, route.key)
	return true
}

func (r *routes) appendState(state []byte) []byte {
	for _, id := range r.open {
		route := &r.byField[id]
		state = hashing.Ints(state, int(id), route.group, int(route.walker.X), int(route.walker.Y), int(route.used), int(route.solved), int(route.urgency), int(route.jams), int(route.placed))
		state = hashing.Ints(state, int(route.key.by), int(route.key.which))
	}
	return r.fields.AppendState(hashing.Ints(state, r.refused))
}
