package navmesh

import (
	"image"
	"testing"
)

func TestAnObstacleUnsettlesOnlyTheFieldsThatCoverIt(t *testing.T) {
	p := plainOf(Layout{Size: Point{200 * Metre, 400 * Metre}, Cell: Metre})
	b := openFields(t, p.Layout, 100)
	var ids [2]FieldID
	for i, y := range [2]int{48, 340} {
		ids[i] = b.open(p.centre(image.Pt(150, y)))
		b.Connect(ids[i], p.centre(image.Pt(50, y)), p.centre(image.Pt(150, y)))
		b.solve(ids[i])
	}
	changed, err := b.mesh.Block(1, box(100, 18, 101, 79))
	if err != nil {
		t.Fatal(err)
	}
	b.Reroute(changed)
	if near, far := b.State(ids[0]), b.State(ids[1]); !near.Due || !near.Astray || far.Due || far.Astray {
		t.Fatalf("the field over it is %+v, and the other %+v", near, far)
	}
	if distance := b.solve(ids[0])[image.Pt(50, 48)]; distance < 116 || distance > 119 {
		t.Errorf("the way round is %.1f cells", distance)
	}
}

func TestRoadsAttractAndMudRepelsACorridorFromAfar(t *testing.T) {
	from, to := Point{20 * Metre, 100 * Metre}, Point{1980 * Metre, 100 * Metre}
	for name, paint := range map[string]Paint{
		"road": {Terrain: Road, Outline: box(0, 220, 2000, 224)},
		"mud":  {Terrain: Mud, Outline: box(800, 0, 1200, 220)},
	} {
		route, _ := bake(t, Layout{Size: Point{2000 * Metre, 400 * Metre}, Cell: Metre, Paints: []Paint{paint}}, 0).Chart(0, Land).Route(from, to)
		var southmost Length
		for _, p := range route.Points {
			southmost = max(southmost, p.Y)
		}
		if southmost < 220*Metre || southmost > 240*Metre || route.Effort > route.Length*101/100 {
			t.Errorf("%s: the route is %+v", name, route)
		}
	}
}
