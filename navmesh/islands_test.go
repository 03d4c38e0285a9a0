package navmesh

import (
	"math/rand/v2"
	"testing"
)

// pairing checks that two numberings divide things alike.
type pairing map[[2]int]int

func (p pairing) holds(a, b int) bool {
	if _, known := p[[2]int{0, a}]; !known {
		p[[2]int{0, a}] = b
	}
	if _, known := p[[2]int{1, b}]; !known {
		p[[2]int{1, b}] = a
	}
	return p[[2]int{0, a}] == b && p[[2]int{1, b}] == a && a < 0 == (b < 0)
}

func TestIslandsThatAreCutAndJoinedAgreeWithAFreshCount(t *testing.T) {
	const size = 400
	random := rand.New(rand.NewPCG(5, 5))
	m := bake(t, Layout{Size: Point{size * Metre, size * Metre}, Cell: Metre}, 0)
	chart, most := m.Chart(0, Land), 0
	for round := range 150 {
		for range 1 + random.IntN(2) {
			id, along, across := random.IntN(24), Length(random.IntN(size/2)-size/8), Length(random.IntN(size))
			switch end := along + size/2 + Length(random.IntN(size/2)); random.IntN(5) {
			case 0:
				unblock(t, m, id)
			case 1, 2:
				block(t, m, id, box(max(along, 0), across, min(end, size), across+1))
			default:
				block(t, m, id, box(across, max(along, 0), across+1, min(end, size)))
			}
		}
		kept := chart.regions()
		fresh := &regions{mesh: m, layer: kept.layer, clearance: kept.clearance, first: make([]regionID, len(kept.first))}
		fresh.numberAll()
		islands := pairing{}
		for index := range kept.first {
			for i := range regionID(kept.labelsOf(m.tileAt(index)).count) {
				if !islands.holds(int(kept.islands.of(kept.first[index]+i)), int(fresh.islands.of(fresh.first[index]+i))) {
					t.Fatalf("round %d: region %d of tile %v is on the wrong island", round, i, m.tileAt(index))
				}
			}
		}
		most = max(most, len(islands)/2)
	}
	if most < 10 {
		t.Errorf("the fences never made more than %d islands", most)
	}
}

func TestAPenOnAVastMapRejoinsOnlyTheGroundNearIt(t *testing.T) {
	m := bake(t, Layout{Size: Point{8000 * Metre, 8000 * Metre}, Cell: Metre}, 0)
	chart, inside, outside := m.Chart(0, Land), Point{1050 * Metre, 1050 * Metre}, Point{Metre, Metre}
	r := chart.regions()
	for id, fence := range []Polygon{box(1000, 1000, 1100, 1001), box(1000, 1000, 1001, 1100), box(1000, 1099, 1100, 1100), box(1099, 1000, 1100, 1100)} {
		block(t, m, id, fence)
		if visited := r.update(); visited > 200 {
			t.Errorf("fence %d visited %d regions of %d", id, visited, r.numbered)
		}
		if apart := chart.Island(inside) != chart.Island(outside); apart != (id == 3) {
			t.Errorf("after fence %d, the pen is apart: %v", id, apart)
		}
	}
}

func TestChangesFarApartDoNotSearchTheGroundBetweenThem(t *testing.T) {
	m := bake(t, Layout{Size: Point{8000 * Metre, 8000 * Metre}, Cell: Metre}, 0)
	r := m.Chart(0, Land).regions()
	block(t, m, 0, box(1000, 1000, 1010, 1010))
	block(t, m, 1, box(7000, 7000, 7010, 7010))
	if visited := r.update(); visited > 100 {
		t.Errorf("it visited %d regions of %d", visited, r.numbered)
	}
}

func TestALaneThatIsCutTwiceAtOnceFallsIntoThree(t *testing.T) {
	m := bake(t, Layout{Size: Point{8000 * Metre, 60 * Metre}, Cell: Metre}, 0)
	chart, islands := m.Chart(0, Land), map[int]bool{}
	chart.regions()
	block(t, m, 0, box(3800, 0, 3801, 60))
	block(t, m, 1, box(4200, 0, 4201, 60))
	for _, x := range []Length{1, 3790, 3810, 4190, 4210, 7999} {
		islands[chart.Island(Point{x * Metre, Metre})] = true
	}
	if len(islands) != 3 {
		t.Errorf("there are %d islands", len(islands))
	}
}
