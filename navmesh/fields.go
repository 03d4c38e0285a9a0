package navmesh

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Limits of flow fields.
const (
	MaxFields = twin.MaxFields // open at once
	// MaxFieldTiles is the most tiles that all open fields may cover. They fill a buffer of 128 MiB.
	MaxFieldTiles = 128 << 20 / pageBytes
)

// FieldID names an open flow field, as shaders know it.
type FieldID int

// Fields keeps flow fields, which give the walking distance to a goal from every cell of the tiles
// that they cover. Go chooses those tiles, and the GPU solves the fields a bounded amount each tick.
//
// Connect, Follow and Cover ask for tiles, Start begins a solve, and each tick calls Prepare and then Solve.
// Between those two, the owner of a started field sets the cells of a moving goal to 0, and may
// write how crowded its tiles are.
type Fields struct {
	mesh    *Mesh
	solver  *solver
	fields  []field
	covered map[pageKey]int32 // a tile's place among its field's tiles
	now     uint32
	hurried uint32 // until this tick
	refused int
	backlog int // tiles being solved, or waiting to be
}

type field struct {
	id            FieldID
	open, solving bool
	moving        bool
	published     bool  // walkers have a solution to follow
	cut           bool  // its last solve spread from the cut of a trail
	stale         bool  // its distances no longer hold
	astray        bool  // it has lost a trail
	chart         Chart `keep:"-"`
	goal          Point // when it is fixed
	tiles         []coveredTile
	trails        []trail
	started       int    // how many of tiles have pages
	firstRound    uint32 // of its solve
}

type coveredTile struct {
	key   pageKey
	page  uint32
	until uint32 // the last tick for which walkers are known to want it
	kept  bool   `keep:"-"` // scratch, for drop
}

// FieldState says what a field is doing.
type FieldState struct {
	Solving bool
	Tiles   int
	Due     bool // it has new tiles, or distances that no longer hold, which Start sees to
	Partial bool // none of its corridors reaches the goal yet
	Astray  bool // it has given up a corridor, and a walker should be connected again
}

// NewFields adds the buffers and programs of flow fields to a set that holds the mesh. The fields
// may cover maxTiles in all, and Solve relaxes at most tilesPerTick. Failures are the set's.
func NewFields(set *gpu.Set, mesh *Mesh, maxTiles, tilesPerTick int) *Fields {
	return &Fields{mesh: mesh, solver: newSolver(set, min(maxTiles, MaxFieldTiles), tilesPerTick), covered: map[pageKey]int32{}}
}

// Reserve readies the solver for so many partial fields, on a map with walls. It would do that when
// they came, but compiling its shaders or copying a large pool takes as long as several ticks.
func (f *Fields) Reserve(fields int) error {
	const tilesEach = 32
	if !f.mesh.walled && len(f.mesh.obstacles) == 0 {
		return nil
	}
	f.solver.warmUp()
	return f.solver.pool.reserve(fields * tilesEach)
}

// Open returns an empty field that leads to a goal, or to one that moves when goal is nil.
// It reports false when MaxFields are open.
func (f *Fields) Open(chart Chart, goal *Point) (FieldID, bool) {
	id := 0
	for id < len(f.fields) && f.fields[id].open {
		id++
	}
	if id == MaxFields {
		return 0, false
	}
	if id == len(f.fields) {
		f.fields = append(f.fields, field{})
	}
	f.fields[id] = field{id: FieldID(id), open: true, moving: goal == nil, chart: chart, tiles: f.fields[id].tiles[:0]}
	if goal != nil {
		f.fields[id].goal = *goal
	}
	return FieldID(id), true
}

// Close frees a field, and reports false when it cannot because a solve is under way.
func (f *Fields) Close(id FieldID) bool {
	if f.fields[id].solving {
		return false
	}
	f.drop(&f.fields[id])
	f.fields[id].open = false
	return true
}

// drop frees the tiles that are not marked as kept, and clears the marks.
func (f *Fields) drop(field *field) {
	kept, started := field.tiles[:0], 0
	for i, t := range field.tiles {
		switch {
		case t.kept:
			t.kept = false
			f.covered[t.key], kept = int32(len(kept)), append(kept, t)
			if i < field.started {
				started++
			}
		case i < field.started:
			f.solver.pool.release(t.page)
			fallthrough
		default:
			delete(f.covered, t.key)
		}
	}
	field.tiles, field.started = kept, started
}

// IsOpen reports whether a number is that of an open field.
func (f *Fields) IsOpen(id FieldID) bool {
	return id >= 0 && int(id) < len(f.fields) && f.fields[id].open
}

// State describes a field.
func (f *Fields) State(id FieldID) FieldState {
	field := &f.fields[id]
	return FieldState{
		Solving: field.solving, Tiles: len(field.tiles), Due: field.stale || len(field.tiles) > field.started,
		Partial: len(field.trails) > 0 && !slices.ContainsFunc(field.trails, trail.whole), Astray: field.astray,
	}
}

// Busy reports whether several ticks' work is waiting, so that what can wait should.
func (f *Fields) Busy() bool { return f.now < f.hurried || f.backlog > 2*roundsPerTick*f.solver.picks }

// Hurry makes the fields Busy for a few ticks, because many more are about to be opened.
func (f *Fields) Hurry() {
	const ticks = 12
	f.hurried = f.now + ticks
}

// Refused counts the requests for tiles that were refused because the fields covered their maximum.
func (f *Fields) Refused() int { return f.refused }

// Start begins to solve a field: over its new tiles alone, unless asked to start afresh or its old
// distances do not hold. Walkers follow its last solution meanwhile. A solve under way is left to
// finish, but a field's first takes in new tiles, since their walkers have nothing to follow.
func (f *Fields) Start(id FieldID, afresh bool) {
	field := &f.fields[id]
	switch {
	case field.solving:
		if !field.published && field.started < len(field.tiles) {
			field.stale = field.stale || field.cut || field.moving
			f.startFrom(field, field.started)
		}
	case afresh || field.moving || field.cut || field.stale:
		if field.moving || field.cut {
			f.prune(field)
		}
		f.backlog += field.started
		field.stale, field.cut = false, false
		f.startFrom(field, 0)
	default:
		f.startFrom(field, field.started)
	}
}

// startFrom resets a field's tiles from the first given, and seeds it.
func (f *Fields) startFrom(field *field, first int) {
	for i := first; i < len(field.tiles); i++ {
		t := &field.tiles[i]
		start := twin.PageStart{Key: uint32(t.key), Gauge: field.chart.Gauge()}
		if i >= field.started {
			t.page, start.Flags = f.solver.pool.take(t.key), twin.FreshPage
		}
		if start.Page = t.page; first > 0 {
			start.Flags |= twin.JoiningPage
		}
		if !field.published {
			start.Flags |= twin.LivePage
		}
		f.solver.starts = append(f.solver.starts, start)
	}
	field.started, field.firstRound = len(field.tiles), f.solver.round+1
	field.solving = len(field.tiles) > 0
	f.seedCuts(field)
	if field.moving {
		return
	}
	if goal, ok := field.chart.Nearest(field.goal, -1); ok {
		f.seed(field, tileOf(f.mesh.cellOf(goal)), f.mesh.cellOf(goal), 0)
	}
}

// seed sets the level of a cell in a tile's page or its rim, if the field has that page.
func (f *Fields) seed(field *field, t, cell image.Point, level int) {
	if covered := f.tile(field, t); covered != nil {
		inTile := cell.Sub(t.Mul(side))
		f.solver.seeds = append(f.solver.seeds, twin.Seed{
			InTile: [2]int32{int32(inTile.X), int32(inTile.Y)}, Page: covered.page, Level: uint32(min(level, math.MaxInt32)),
		})
	}
}

// Prepare readies the fields started since the last tick, and returns how many tiles that lists in "pageStarts".
func (f *Fields) Prepare() (tiles int, err error) {
	tiles = len(f.solver.starts)
	return tiles, f.solver.prepare()
}

// Solve ends a tick: it shows walkers the fields that are known to be finished, and works on the rest.
func (f *Fields) Solve() error {
	f.now++
	round, busy, err := f.solver.lateProgress()
	if err != nil {
		return err
	}
	unfinished, waiting := 0, 0
	for id := range f.fields {
		field := &f.fields[id]
		if field.solving && round >= field.firstRound && busy[id] < round {
			field.solving, field.published = false, true
			for _, t := range field.tiles[:field.started] {
				f.solver.finished = append(f.solver.finished, t.page)
			}
		}
		if waiting += len(field.tiles) - field.started; field.solving {
			unfinished += field.started
		}
	}
	f.backlog = unfinished + waiting
	return f.solver.work(unfinished)
}

// AppendState appends the state that Go holds, for a hash. Buffers holds the rest.
func (f *Fields) AppendState(state []byte) []byte {
	put := func(values ...int) {
		for _, v := range values {
			state = binary.AppendVarint(state, int64(v))
		}
	}
	put(int(f.now), int(f.hurried), f.refused, f.backlog, int(f.solver.round), f.solver.unread, len(f.solver.pool.free))
	for _, page := range f.solver.pool.free {
		put(int(page))
	}
	for id, field := range f.fields {
		if !field.open {
			continue
		}
		put(id, int(field.chart.Gauge()), int(field.goal.X), int(field.goal.Y), len(field.tiles), len(field.trails), field.started, int(field.firstRound))
		for i, flag := range [...]bool{field.solving, field.moving, field.published, field.cut, field.stale, field.astray} {
			if flag {
				put(-1 - i)
			}
		}
		for _, t := range field.tiles {
			put(int(t.key), int(t.page), int(t.until))
		}
		for _, t := range field.trails {
			put(len(t.way), t.reach, t.end.X, t.end.Y, int(t.rough))
			for _, w := range t.way {
				put(w.cell.X, w.cell.Y, w.left)
			}
		}
	}
	return state
}

// Buffers returns the state that the device holds.
func (f *Fields) Buffers() []*gpu.Buffer {
	s := f.solver
	return []*gpu.Buffer{s.pool.working, s.pool.solved, s.pool.crowding, s.pool.table, s.dirty, s.busy}
}
