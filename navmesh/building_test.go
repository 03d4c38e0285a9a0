package navmesh

import (
	"image"
	"testing"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

func TestBuildingsAndObstaclesKeepTheCellsThatTheyShare(t *testing.T) {
	m, err := Bake(Layout{Size: Point{64 * Metre, 64 * Metre}, Cell: Metre}, Metre/2)
	if err != nil {
		t.Fatal(err)
	}
	must := func(_ Rect, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	want := func(of *Mesh, flags uint32) {
		t.Helper()
		if got := of.cellAt(image.Pt(32, 10)).Facts & (twin.Obstacle | twin.Built); got != flags {
			t.Errorf("the cell's flags are %#x, not %#x", got, flags)
		}
	}
	must(m.Raise([]Building{{1, box(28, 8, 33, 12)}, {2, box(32, 8, 36, 12)}}))
	must(m.Block(1, box(30, 0, 34, 20)))
	want(m, twin.Obstacle)
	must(m.Raze([]int{1}))
	must(m.Clear(1))
	want(m, twin.Obstacle|twin.Built)
	razed := m.Copy()
	must(razed.Raze([]int{2, 3}))
	want(razed, 0)
	want(m, twin.Obstacle|twin.Built)
}
