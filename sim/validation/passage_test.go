package validation

import (
	"fmt"
	"slices"
	"testing"
)

func TestOnePersonWalksFortyMetresOfCorridorInHalfAMinute(t *testing.T) {
	s := scene{size: point{46, 2}, unit: "pedestrian"}
	s.send([]point{{2, 1}}, 43, 0)
	times := s.shoot(t, 40, s.arrived).crossings(func(p point) float64 { return p.x - 42 })
	if len(times) != 1 || times[0] < 26 || times[0] > 34 {
		t.Fatalf("the 40 m took %.1f s", times)
	}
	report(t, "RiMEA test 1", "%.1f s", times[0])
}

func TestTwentyPeopleRoundACornerWithoutCuttingIt(t *testing.T) {
	s := scene{size: point{13, 24}, walls: []box{{0, 0, 10, 22}, {12, 0, 13, 24}}, unit: "pedestrian"}
	for _, p := range scatter(box{0, 22, 6, 24}, 7, 3, 0.1)[1:] {
		s.walkers = append(s.walkers, walker{start: p, goal: point{p.y - 12, 7 - p.x}})
	}
	f := s.shoot(t, 45, s.arrived)
	times := f.crossings(func(p point) float64 { return 12 - p.y })
	if len(times) != 20 {
		t.Fatalf("%d of 20 came 10 m past the corner", len(times))
	}
	report(t, "RiMEA test 6", "All, in %.1f s", times[19])
	f.still(t, "corner", box{0, 14, 13, 24}, 10, 10)
}

func TestDoorsPassAsManyPeopleAsRealOnes(t *testing.T) {
	const people, unsteady = 140, 20
	for _, width := range []float64{1, 1.5, 2, 2.5} {
		s := scene{size: point{46, 16}, walls: []box{{14, 0, 15, 8 - width/2}, {14, 8 + width/2, 15, 16}}, unit: "pedestrian"}
		s.send(scatter(box{5, 3, 12, 13}, 10, people/10, 0.12), 32, 0)
		f := s.shoot(t, 150, func(now frame) bool { return !slices.ContainsFunc(now, func(p point) bool { return p.x <= 15 }) })
		times := f.crossings(func(p point) float64 { return p.x - 15 })
		if len(times) != people {
			t.Fatalf("%d of %d passed a door of %v m", len(times), people, width)
		}
		flow := (people - 2*unsteady) / (times[people-unsteady-1] - times[unsteady-1]) / width
		if report(t, fmt.Sprintf("Door of %v m", width), "%.2f", flow); flow < 1.5 || flow > 2.3 {
			t.Errorf("a door of %v m passes %.2f people a metre and second", width, flow)
		}
		if width == 1.5 {
			f.still(t, "door", box{6, 2, 22, 14}, 15, 1.5)
		}
	}
}
