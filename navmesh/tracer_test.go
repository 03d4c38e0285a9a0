package navmesh

import (
	"testing"

	"github.com/myriad-sim/myriad/gpu"
)

func TestAMeshServesOneTracerAtATimeAndOutlivesIt(t *testing.T) {
	device, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	m := bake(t, Layout{Size: Point{64 * Metre, 64 * Metre}, Cell: Metre}, 0)
	first, err := NewTracer(device, m.Chart(0, Land))
	if err != nil {
		t.Fatal(err)
	}
	if second, err := NewTracer(device, m.Chart(0, Land)); err == nil {
		t.Error("a second tracer has taken the mesh, whose changes the first will not see")
		second.Close()
	}
	first.Close()

	if _, err := m.Block(1, Rect{Point{30 * Metre, 0}, Point{32 * Metre, 50 * Metre}}.Polygon()); err != nil {
		t.Fatal(err)
	}
	next, err := NewTracer(device, m.Chart(0, Land))
	if err != nil {
		t.Fatal(err)
	}
	defer next.Close()
	routes, err := next.Trace([]Trip{{Point{10 * Metre, 10 * Metre}, Point{50 * Metre, 10 * Metre}}})
	if err != nil {
		t.Fatal(err)
	}
	if routes[0].Length < int64(80*Metre) {
		t.Errorf("a route of %d mm goes through the obstacle", routes[0].Length)
	}
}
