package sweep

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim"
)

func runnerOf(t *testing.T, l *ledger) *runner {
	here := &runner{folder: l.folder, design: l.design}
	t.Cleanup(here.close)
	return here
}

func TestRunsShareOneDeviceAndLeaveNothingOnIt(t *testing.T) {
	l := ledgerOf(t, duel(t, 1, 2, 3))
	here := runnerOf(t, l)
	var heaps []uint64
	check(t, here.fightEach(t.Context(), l.missing(), func(id run, r record) error {
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // a sync.Pool outlasts one collection
		runtime.ReadMemStats(&memory)
		if heaps = append(heaps, memory.HeapAlloc); here.device.Allocated() != 0 {
			t.Errorf("%v leaves %d bytes on the device", id, here.device.Allocated())
		}
		return l.add(id, r)
	}))
	// A leak raises every later reading; what is let go a moment late raises only one.
	if len(heaps) != 6 || min(heaps[4], heaps[5]) > heaps[1]+48<<10 {
		t.Errorf("the heap after each run: %d", heaps)
	}
}

func TestCurveHasTheDeadOfItsTicks(t *testing.T) {
	l := ledgerOf(t, duel(t, 1))
	here := runnerOf(t, l)
	dead := []int{0}
	here.glance = func(world *sim.World) { dead = append(dead, must(world.Tallies())[1].Dead) }
	r := must(here.fight(t.Context(), run{1, 1}))
	for i, sample := range r.Curve.Dead {
		if tick := i * int(r.Curve.Every); sample[1] != dead[tick] {
			t.Errorf("it has %d at tick %d, when %d were dead", sample[1], tick, dead[tick])
		}
	}
	if len(slices.Compact(dead)) < 3 || len(r.Curve.Dead) < mostSamples/2 {
		t.Errorf("the dead were %v, in %d samples", dead, len(r.Curve.Dead))
	}
}

func TestInterruptedRunIsNoRow(t *testing.T) {
	l := ledgerOf(t, duel(t, 1))
	here := runnerOf(t, l)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	here.glance = func(*sim.World) {
		if l.added == 1 {
			interrupt()
		}
	}
	check(t, here.fightEach(ctx, l.missing(), l.add))
	if missing := l.missing(); !slices.Equal(missing, []run{{1, 1}}) {
		t.Errorf("it lacks %v", missing)
	}
}
