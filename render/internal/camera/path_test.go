package camera

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func key(tick scenario.Tick, x navmesh.Length, distance, bearing float64) scenario.CameraKey {
	return scenario.CameraKey{Tick: tick, Viewpoint: scenario.Viewpoint{
		Target: navmesh.Point{X: x * navmesh.Metre}, Distance: distance, Bearing: bearing, Pitch: 40, Field: 40,
	}}
}

func TestPathHoldsAtItsEndsZoomsByRatioAndTurnsTheShortWay(t *testing.T) {
	first, last := key(100, 0, 10, 350), key(200, 80, 1000, 30)
	path := NewPath([]scenario.CameraKey{first, last})
	if path.At(-1) != first.Viewpoint || path.At(99) != first.Viewpoint || path.At(200) != last.Viewpoint || path.At(1e9) != last.Viewpoint {
		t.Error("it moves outside its keys")
	}
	if got := path.At(150); got.Target.X != 40*navmesh.Metre || math.Abs(got.Distance-100) > 1e-9 || math.Abs(got.Bearing-10) > 1e-9 {
		t.Errorf("halfway it is %+v", got)
	}
}

func TestPathMeetsEachKeySmoothlyAndNeverOvershoots(t *testing.T) {
	keys := []scenario.CameraKey{key(0, 0, 1, 0), key(20, 900, 1, 0), key(300, 1000, 1, 0), key(400, 3000, 1, 0), key(500, 3000, 1, 0), key(520, 10, 1, 0)}
	path := NewPath(keys)
	x := func(tick float64) float64 { return path.At(tick).Target.X.Metres() }
	for i, k := range keys {
		const moment = 0.01
		tick, want := float64(k.Tick), k.Target.X.Metres()
		in, out := (x(tick)-x(tick-moment))/moment, (x(tick+moment)-x(tick))/moment
		if x(tick) != want || math.Abs(in-out) > 0.3 || (i == 1 || i == 2) && out < 0.5 {
			t.Errorf("key %d: at %v, with speeds %v and %v", i, x(tick), in, out)
		}
		for ; i+1 < len(keys) && tick < float64(keys[i+1].Tick); tick++ {
			if next := keys[i+1].Target.X.Metres(); x(tick) < min(want, next) || x(tick) > max(want, next) {
				t.Fatalf("at tick %v it is at %v, outside %v to %v", tick, x(tick), want, next)
			}
		}
	}
}
