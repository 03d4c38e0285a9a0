package muster

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/formation"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const radius = 400

var (
	north = formation.Direction(0)
	block = scenario.Formation{Shape: scenario.Rectangle}
)

func at(x, y int) navmesh.Point {
	return navmesh.Point{X: navmesh.Length(x) * navmesh.Metre, Y: navmesh.Length(y) * navmesh.Metre}
}

func wall(x0, y0, x1, y1 int) navmesh.Rect { return navmesh.Rect{Min: at(x0, y0), Max: at(x1, y1)} }

func anywhere(navmesh.Point) bool { return true }

// field is 100 m square.
func field(t *testing.T, walls ...navmesh.Rect) *navmesh.Mesh {
	t.Helper()
	mesh, err := navmesh.Bake(navmesh.Layout{Size: at(100, 100), Cell: navmesh.Metre, Walls: walls}, radius)
	if err != nil {
		t.Fatal(err)
	}
	return mesh
}

func TestOnlyThePlacesUnderARockMove(t *testing.T) {
	chart := field(t, wall(54, 48, 57, 51)).Chart(radius, navmesh.Land)
	want := slices.Concat(formation.Ranks(block, radius, 450)...)
	for i, p := range slices.Concat(InFormation(chart, radius, at(50, 50), north, block, 450, anywhere)...) {
		ideal := formation.OnMap(want[i], at(50, 50), north)
		if chart.Fits(ideal) != (p == ideal) || p.DistanceTo(ideal) > 12*navmesh.Metre {
			t.Errorf("the place at %v is at %v", ideal, p)
		}
	}
}

func TestAFormationKeepsToItsSideOfALongWall(t *testing.T) {
	for _, end := range []int{95, 100} {
		chart := field(t, wall(52, 0, 53, end)).Chart(radius, navmesh.Land)
		places := slices.Concat(InFormation(chart, radius, at(50, 30), north, block, 600, anywhere)...)
		if len(places) != 600 || slices.ContainsFunc(places, func(p navmesh.Point) bool { return p.X > 52*navmesh.Metre }) {
			t.Errorf("with a wall of %d m there are %d places, or some beyond it", end, len(places))
		}
	}
}

func TestPlacesAreFreeReachableAndApartOnAnyGround(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		var walls []navmesh.Rect
		for range random.IntN(20) {
			x, y := random.IntN(80), random.IntN(80)
			walls = append(walls, wall(x, y, x+1+random.IntN(20), y+1+random.IntN(4)))
		}
		chart := field(t, walls...).Chart(radius, navmesh.Land)
		centre, pond := at(random.IntN(101), random.IntN(101)), at(random.IntN(101), random.IntN(101))
		dry := func(p navmesh.Point) bool { return p.DistanceTo(pond) > 15*navmesh.Metre }
		f := scenario.Formation{Shape: scenario.Shape(random.IntN(int(scenario.Masked))), Ranks: random.IntN(4) * 3, Spacing: navmesh.Length(random.IntN(2000))}
		count := 1 + random.IntN(900)
		places := slices.Concat(InFormation(chart, radius, centre, formation.Direction(scenario.Bearing(random.IntN(360))), f, count, dry)...)
		if len(places) != count {
			t.Fatalf("round %d: %d places for %d", round, len(places), count)
		}
		var taken Plots
		origin, _ := chart.Nearest(centre, -1)
		for _, p := range places {
			if !chart.Fits(p) || !dry(p) || !taken.Free(p, radius, nil) || chart.Island(p) != chart.Island(origin) {
				t.Fatalf("round %d: %v will not do", round, p)
			}
			taken.Take(p, radius, 0)
		}
	}
}

func TestAFormationInAPenClosesUpBeforeItLeavesAnyoneOut(t *testing.T) {
	chart := field(t, wall(8, 0, 9, 9), wall(0, 8, 8, 9)).Chart(radius, navmesh.Land)
	for count, want := range map[int]int{80: 80, 500: 81} {
		if got := len(slices.Concat(InFormation(chart, radius, at(4, 4), north, block, count, anywhere)...)); got != want {
			t.Errorf("%d of %d have places, want %d", got, count, want)
		}
	}
}

func TestAnArmyStartsInFormationFacingTheMiddleOfTheMap(t *testing.T) {
	s, err := scenario.Parse("s.toml", []byte(`version = 1
map.size = [100, 100]
nation = [{ name = "Red" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 4, at = [10, 45], formation = "triangle", spacing = 2 },
        { name = "b", nation = "Red", unit = "swordsman", count = 2, at = [10, 80], ranks = 1, spacing = 2, facing = "south" }]`))
	if err != nil {
		t.Fatal(err)
	}
	places, err := Places(s, field(t))
	if want := []navmesh.Point{at(11, 45), at(9, 43), at(9, 45), at(9, 47), at(11, 80), at(9, 80)}; err != nil || !slices.Equal(slices.Concat(places...), want) {
		t.Errorf("got %v, %v", places, err)
	}
}
