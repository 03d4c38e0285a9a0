package navmesh

import (
	"errors"
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
	"github.com/myriad-sim/myriad/shaders"
)

// Trips are solved together, up to this many or until their fields cover this many tiles.
const batchTrips, batchTiles = 256, 2048

// Trip is the two ends of a route.
type Trip struct{ From, To Point }

// Tracer finds routes as units do: it solves a flow field on a device, and walks a point down it.
type Tracer struct {
	chart             Chart
	set               *gpu.Set
	uploaded          *onDevice
	fields            *Fields
	probes, crossings *gpu.Buffer
	trace             *gpu.Program
}

// NewTracer puts a chart's mesh on a device. A mesh serves one tracer at a time: give another a [Mesh.Copy].
func NewTracer(device *gpu.Device, chart Chart) (*Tracer, error) {
	if chart.mesh.device != nil {
		return nil, errors.New("the mesh is on a device already; close its tracer, or use a copy of the mesh")
	}
	set := device.NewSet(nil)
	chart.mesh.Upload(set)
	t := &Tracer{
		chart: chart, set: set, uploaded: chart.mesh.device, fields: NewFields(set, chart.mesh, MaxFieldTiles, batchTrips),
		probes:    set.Buffer("probes", batchTrips*twin.SizeOfProbe),
		crossings: set.Buffer("crossings", batchTrips*twin.ProbeSteps*8),
	}
	t.trace = set.Program(nil, gpu.Shader(shaders.Lookup("trace.comp")))
	if err := set.Err(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close frees the tracer's memory on the device. The mesh can still be used.
func (t *Tracer) Close() {
	t.set.Close()
	if m := t.chart.mesh; m.device == t.uploaded {
		m.device = nil
	}
}

// Trace returns a route for each trip, whose ends move as those of Chart.Route do.
func (t *Tracer) Trace(trips []Trip) ([]Route, error) {
	routes := make([]Route, 0, len(trips))
	for len(routes) < len(trips) {
		batch, err := t.solve(trips[len(routes):])
		if err != nil {
			return nil, err
		}
		walked, err := t.walk(batch)
		if err != nil {
			return nil, err
		}
		routes = append(routes, walked...)
	}
	return routes, nil
}

// Field solves a trip's field, and returns a look-up of the effort from a point to the goal, in
// millimetres of plain ground. That is negative where the field does not lead.
func (t *Tracer) Field(trip Trip) (func(Point) int64, error) {
	if _, err := t.solve([]Trip{trip}); err != nil {
		return nil, err
	}
	pages := map[image.Point][]uint32{}
	for _, covered := range t.fields.fields[0].tiles {
		levels := make([]uint32, twin.PageWords)
		if err := t.fields.solver.pool.solved.Read(int(covered.page)*pageBytes, gpu.Bytes(levels)); err != nil {
			return nil, err
		}
		pages[covered.key.tile()] = levels
	}
	mesh := t.chart.mesh
	return func(p Point) int64 {
		cell := mesh.cellOf(p)
		levels, word := pages[tileOf(cell)], wordOf(cell.Sub(tileOf(cell).Mul(side)))
		if levels == nil || levels[word] >= twin.Unreached {
			return -1
		}
		return int64(levels[word]) * int64(mesh.cell) / plainEffort
	}, nil
}

// solve gives the first few trips the fields of their numbers, and returns those trips with their true ends.
func (t *Tracer) solve(trips []Trip) (batch []Trip, err error) {
	f := t.fields
	for id := range f.fields {
		f.Close(FieldID(id))
	}
	if t.chart.mesh.Streamed() {
		if trips, err = trips[:1], t.explore(trips[0]); err != nil {
			return nil, err
		}
	}
	for _, trip := range trips[:min(len(trips), batchTrips)] {
		from, to, ok := t.chart.ends(trip.From, trip.To)
		if !ok {
			return nil, errors.New("no ground on the map admits the walker")
		}
		id, _ := f.Open(t.chart, &to)
		if !f.connectWhole(id, from, to) {
			if len(batch) > 0 {
				break
			}
			return nil, fmt.Errorf("a route needs more than %d tiles of flow field", MaxFieldTiles)
		}
		f.Start(id, true)
		if batch = append(batch, Trip{from, to}); len(f.covered) > batchTiles {
			break
		}
	}
	for err == nil && f.backlog > 0 {
		if _, err = f.Prepare(); err == nil {
			err = errors.Join(f.Solve(), t.set.Device.Err())
		}
	}
	return batch, err
}

// explore makes the plots along a trip's corridor, and no others, until that no longer changes it.
func (t *Tracer) explore(trip Trip) error {
	m := t.chart.mesh
	err := m.Drop(m.Plots())
	for made := 1; made > 0 && err == nil; {
		points := []Point{trip.From, trip.To}
		if from, to, ok := t.chart.ends(trip.From, trip.To); ok {
			way, _ := t.chart.corridor(m.cellOf(from), m.cellOf(to), thorough)
			for _, w := range way {
				points = append(points, m.middleOf(w.cell))
			}
		}
		if made, err = m.Make(m.PlotsUnder(points, side*m.cell)); m.wilds.count == m.MostPlots() {
			return fmt.Errorf("a route needs more than %d plots of ground; use larger cells", m.MostPlots())
		}
	}
	return err
}

// walk follows the solved fields of a batch.
func (t *Tracer) walk(batch []Trip) ([]Route, error) {
	cell := int(t.chart.mesh.cell)
	fine := func(l Length) int32 { return int32(int(l) << twin.ProbeBits / cell) }
	coarse := func(parts int32) Length { return Length(int(parts) * cell >> twin.ProbeBits) }
	probes, points := make([]twin.Probe, len(batch)), make([][]Point, len(batch))
	for i, trip := range batch {
		probes[i], points[i] = twin.Probe{At: [2]int32{fine(trip.From.X), fine(trip.From.Y)}, Field: uint32(i)}, []Point{trip.From}
	}
	crossings := make([][2]int32, len(batch)*twin.ProbeSteps)
	for walking := true; walking; {
		t.probes.Write(0, gpu.Bytes(probes))
		t.trace.Dispatch(len(batch), gpu.BytesOf(&twin.ListParams{Count: uint32(len(batch))}))
		if err := errors.Join(t.crossings.Read(0, gpu.Bytes(crossings)), t.set.Device.Err()); err != nil {
			return nil, err
		}
		walking = false
		for i, at := range crossings {
			if trip := i / twin.ProbeSteps; at[0] >= 0 {
				probes[trip].At, points[trip], walking = at, extend(points[trip], Point{coarse(at[0]), coarse(at[1])}), true
			}
		}
	}
	routes := make([]Route, len(batch))
	for i, trip := range batch {
		if at := probes[i].At; image.Pt(int(at[0]>>twin.ProbeBits), int(at[1]>>twin.ProbeBits)) != t.chart.mesh.cellOf(trip.To) {
			return nil, fmt.Errorf("the field from %v to %v ends at %v", trip.From, trip.To, points[i][len(points[i])-1])
		}
		routes[i] = t.chart.routeThrough(extend(points[i], trip.To))
	}
	return routes, nil
}

// extend adds a point to a line, in place of the last if that lies on the way to it.
func extend(points []Point, p Point) []Point {
	if n := len(points); n >= 2 {
		a, b := points[n-2], points[n-1]
		if int(b.X-a.X)*int(p.Y-a.Y) == int(b.Y-a.Y)*int(p.X-a.X) {
			points = points[:n-1]
		}
	}
	return append(points, p)
}
