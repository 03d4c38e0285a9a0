package validation

import (
	"math"
	"math/rand/v2"
	"testing"
)

// inLane returns the share of the walkers in an area whose nearest neighbour in the 3 m ahead, and
// within half a metre to either side, goes their way. It is a half in a crowd mixed at random.
func (f film) inLane(now frame, area box) float64 {
	var alike, all float64
	for i, p := range now {
		ahead, nearest := -1, 3.0
		way := math.Copysign(1, f.walkers[i].goal.x-f.walkers[i].start.x)
		for j, q := range now {
			if gap := (q.x - p.x) * way; gap > 0 && gap < nearest && math.Abs(q.y-p.y) < 0.5 {
				ahead, nearest = j, gap
			}
		}
		if area.holds(p) && ahead >= 0 {
			if all++; f.walkers[ahead].party == f.walkers[i].party {
				alike++
			}
		}
	}
	return alike / all
}

func TestCounterflowSortsItselfIntoLanes(t *testing.T) {
	const way = 70
	s := scene{size: point{220, 8}, unit: "pedestrian"}
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range scatter(box{way, 0, way + 80, 8}, 80, 8, 0.28) {
		party := random.IntN(2)
		s.send([]point{p}, float64(way-2*way*party), party)
	}
	f := s.shoot(t, 20, nil)
	middle := box{95, 0, 125, 8}
	before, after := f.inLane(f.at(0), middle), f.inLane(f.at(20), middle)
	walked := 0.0
	for i, p := range f.at(20) {
		walked += math.Abs(p.x-s.walkers[i].start.x) / float64(len(s.walkers))
	}
	report(t, "Counterflow", "From %.0f%% to %.0f%%, at %.2f m/s", 100*before, 100*after, walked/20)
	if !(before < 0.6 && after > 0.75 && walked/20 > 0.6) {
		t.Errorf("the share in lanes went from %.2f to %.2f, and they walked %.1f m", before, after, walked)
	}
	f.still(t, "lanes", middle, 20, 1.5)
}

func TestWalkersOnACircleSwapSidesWithoutDeadlock(t *testing.T) {
	const count, ring, middle = 32, 16, 24
	s := scene{size: point{2 * middle, 2 * middle}, unit: "swordsman"}
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / count)
		s.walkers = append(s.walkers, walker{point{middle + ring*cos, middle + ring*sin}, point{middle - ring*cos, middle - ring*sin}, i % 2})
	}
	f := s.shoot(t, 60, s.arrived)
	delay := f.seconds() * f.speed / (2 * ring)
	report(t, "Circle swap", "%.2f times; bodies overlap by at most %.0f%%", delay, 100*f.deepestOverlap())
	if delay > 1.8 || f.deepestOverlap() > 0.5 {
		t.Errorf("it took %.2f times the free walk, and bodies overlapped by %.2f", delay, f.deepestOverlap())
	}
	f.still(t, "swap", box{6, 6, 42, 42}, f.seconds(), f.seconds())
}

func TestStandingFriendsLetMoversThroughAndCloseUp(t *testing.T) {
	const way = 36
	s := scene{size: point{60, 50}, unit: "swordsman"}
	s.send(scatter(box{26, 5, 32, 45}, 5, 36, 0), 0, 1)
	s.send(scatter(box{10, 23, 14, 27}, 3, 3, 0.1), way, 0)
	f := s.shoot(t, 60, s.arrived)
	delay := f.seconds() * f.speed / way
	if report(t, "Through friends", "%.2f times", delay); delay > 2 {
		t.Errorf("all were in place after %.2f times the free walk", delay)
	}
	for _, now := range f.frames {
		for i, p := range now {
			if math.Abs(p.y-s.walkers[i].start.y) > 10 {
				t.Fatalf("walker %d went round by %v", i, p)
			}
		}
	}
	f.still(t, "friends", box{18, 17, 40, 33}, 11, 7)
}
