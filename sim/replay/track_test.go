package replay

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestCameraStaysWhereItStoodAndTurnsTheShortWay(t *testing.T) {
	k := record(t, openSkirmish(t, openDevice(t, gpu.GL)))
	stand := scenario.Viewpoint{Target: point(10, 10), Distance: 20, Bearing: 350, Pitch: 30, Field: 40}
	moved := scenario.Viewpoint{Target: point(30, 10), Distance: 40, Bearing: 10, Pitch: 90}
	for tick := range scenario.Tick(31) {
		k.runTo(tick).Look(moved, 0.5) // and not the tick's last frame
		k.Look(stand, 0)
	}
	k.runTo(35).Look(moved, 1)
	k.runTo(45).Look(scenario.Viewpoint{Distance: math.NaN()}, 0)
	r, err := readBytes(k.end())
	must(t, err)
	halfway := scenario.Viewpoint{Target: point(20, 10), Distance: 30, Bearing: 360, Pitch: 60, Field: 40}
	moved.Field = 40
	for time, want := range map[float64]scenario.Viewpoint{-1: stand, 15.5: stand, 30: stand, 32: halfway, 34: moved, 45: moved} {
		if got := r.Camera(time); got != want {
			t.Errorf("at %v it is %+v, want %+v", time, got, want)
		}
	}
	if !r.Watched() || len(r.track) != 3 {
		t.Errorf("it has %d keys, want 3", len(r.track))
	}
}
