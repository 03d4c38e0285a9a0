package navmesh

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Limits of flow fields.
const (
	MaxFields = twin.MaxFields // open at once
	// MaxFieldTiles is the most tiles that all open fields may cover. They fill a buffer of 128 MiB.
	MaxFieldTiles = 128 << 20 / pageBytes
)

// A field with a moving goal drops the tiles that nobody has asked for in this many ticks.
const tileLife = 600

// FieldID names an open flow field, as shaders know it.
type FieldID int

// Fields keeps flow fields, which give the walking distance to a goal from every cell of the tiles
// that they cover. Go chooses those tiles, and the GPU solves the fields a bounded amount each tick.
//
// Connect and Cover ask for tiles, Start begins a solve, and each tick calls Prepare and then Solve.
// Between those two, the owner of a started field sets the cells of a moving goal to 0, and may
// write how crowded its tiles are.
type Fields struct {
	mesh    *Mesh
	solver  *solver
	fields  []field
	covered map[pageKey]int32 // a tile's place among its field's tiles
	now     uint32
	refused int
}

type field struct {
	open, solving bool
	chart         Chart
	goal          image.Point // negative when it moves
	tiles         []coveredTile
	started       int    // how many of tiles have pages
	firstRound    uint32 // of its solve
}

type coveredTile struct {
	key   pageKey
	page  uint32
	asked uint32 // the tick
}

// FieldState says what a field is doing.
type FieldState struct {
	Solving bool
	Tiles   int
	Waiting int // tiles that the next Start will add
}

// NewFields adds the buffers and programs of flow fields to a set that holds the mesh. The fields
// may cover maxTiles in all, and Solve relaxes at most tilesPerTick. Failures are the set's.
func NewFields(set *gpu.Set, mesh *Mesh, maxTiles, tilesPerTick int) *Fields {
	return &Fields{mesh: mesh, solver: newSolver(set, min(maxTiles, MaxFieldTiles), tilesPerTick), covered: map[pageKey]int32{}}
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
	f.fields[id] = field{open: true, chart: chart, goal: image.Pt(math.MinInt32, math.MinInt32), tiles: f.fields[id].tiles[:0]}
	if goal != nil {
		f.fields[id].goal = f.mesh.cellOf(*goal)
	}
	return FieldID(id), true
}

// Close frees a field, and reports false when it cannot because a solve is under way.
func (f *Fields) Close(id FieldID) bool {
	if f.fields[id].solving {
		return false
	}
	f.drop(&f.fields[id], math.MaxUint32)
	f.fields[id].open = false
	return true
}

// drop frees the tiles last asked for before a tick.
func (f *Fields) drop(field *field, before uint32) {
	kept, started := field.tiles[:0], 0
	for i, t := range field.tiles {
		switch {
		case t.asked >= before:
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

// State describes a field.
func (f *Fields) State(id FieldID) FieldState {
	field := &f.fields[id]
	return FieldState{Solving: field.solving, Tiles: len(field.tiles), Waiting: len(field.tiles) - field.started}
}

// Refused counts the requests for tiles that were refused because the fields covered their maximum.
func (f *Fields) Refused() int { return f.refused }

// Connect asks for the tiles along a route between two points of one island, and those beside them.
// It returns the number of regions that it searched, for the caller's budget.
func (f *Fields) Connect(id FieldID, from, to Point) (work int) {
	chart := f.fields[id].chart
	if island := chart.Island(from); island < 0 || island != chart.Island(to) {
		return 1
	}
	way, work := chart.corridor(f.mesh.cellOf(from), f.mesh.cellOf(to))
	var tiles []image.Point
	for _, w := range way {
		tiles = append(tiles, tileOf(w.cell))
	}
	f.ask(id, tiles...)
	return work
}

// Cover asks for the tile under a point, and those beside it.
func (f *Fields) Cover(id FieldID, p Point) { f.ask(id, tileOf(f.mesh.cellOf(p))) }

// ask grants all of the tiles or none, since part of a corridor leads nowhere.
func (f *Fields) ask(id FieldID, tiles ...image.Point) {
	field := &f.fields[id]
	regions := field.chart.regions()
	had := len(field.tiles)
	for _, centre := range tiles {
		for i := range 9 {
			t := centre.Add(image.Pt(i%3-1, i/3-1))
			if !f.mesh.hasTile(t) || regions.labelsOf(t).count == 0 {
				continue
			}
			key := keyOf(id, t)
			if place, ok := f.covered[key]; ok {
				field.tiles[place].asked = f.now
				continue
			}
			f.covered[key] = int32(len(field.tiles))
			field.tiles = append(field.tiles, coveredTile{key: key, asked: f.now})
		}
	}
	if len(f.covered) > f.solver.pool.limit {
		for _, t := range field.tiles[had:] {
			delete(f.covered, t.key)
		}
		field.tiles = field.tiles[:had]
		f.refused++
	}
}

// Start begins to solve a field that is not being solved: afresh if asked or if its goal moves,
// and else over its new tiles alone. Walkers follow its last solution meanwhile.
func (f *Fields) Start(id FieldID, afresh bool) {
	field := &f.fields[id]
	if field.solving {
		return
	}
	first := field.started
	if field.goal.X < 0 {
		f.drop(field, max(f.now, tileLife)-tileLife)
	}
	if field.goal.X < 0 || afresh {
		first = 0
	}
	for i := first; i < len(field.tiles); i++ {
		t := &field.tiles[i]
		start := twin.PageStart{Key: uint32(t.key), Gauge: field.chart.Gauge(), Goal: [2]int32{int32(field.goal.X), int32(field.goal.Y)}}
		if i >= field.started {
			t.page, start.Fresh = f.solver.pool.take(t.key), 1
		}
		if start.Page = t.page; first > 0 {
			start.Extends = 1
		}
		f.solver.starts = append(f.solver.starts, start)
	}
	field.started, field.solving, field.firstRound = len(field.tiles), true, f.solver.round+1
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
	solving := false
	for id := range f.fields {
		field := &f.fields[id]
		if field.solving && round >= field.firstRound && busy[id] < round {
			field.solving = false
			for _, t := range field.tiles[:field.started] {
				f.solver.finished = append(f.solver.finished, t.page)
			}
		}
		solving = solving || field.solving
	}
	if err != nil {
		return err
	}
	return f.solver.work(solving)
}

// AppendState appends the state that Go holds, for a hash. Buffers holds the rest.
func (f *Fields) AppendState(state []byte) []byte {
	put := func(values ...int) {
		for _, v := range values {
			state = binary.AppendVarint(state, int64(v))
		}
	}
	put(int(f.now), f.refused, int(f.solver.round), f.solver.unread, len(f.solver.pool.free))
	for _, page := range f.solver.pool.free {
		put(int(page))
	}
	for id, field := range f.fields {
		if !field.open {
			continue
		}
		put(id, int(field.chart.Gauge()), field.goal.X, field.goal.Y, len(field.tiles), field.started, int(field.firstRound))
		if field.solving {
			put(-1)
		}
		for _, t := range field.tiles {
			put(int(t.key), int(t.page), int(t.asked))
		}
	}
	return state
}

// Buffers returns the state that the device holds.
func (f *Fields) Buffers() []*gpu.Buffer {
	s := f.solver
	return []*gpu.Buffer{s.pool.working, s.pool.solved, s.pool.crowding, s.pool.table, s.dirty, s.busy}
}
