package bench

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func spellsOf(tb testing.TB, world *sim.World) (all sim.SkillTally, used int) {
	tb.Helper()
	tallies, err := world.SkillTallies()
	if err != nil {
		tb.Fatal(err)
	}
	for _, t := range tallies {
		all, used = sim.SkillTally{Casts: all.Casts + t.Casts, Spells: all.Spells + t.Spells, Touches: all.Touches + t.Touches}, used+min(t.Touches, 1)
	}
	return all, used
}

// againstArchery takes turns with two worlds. A round of 80 ticks has a whole volley, and most of a cooldown.
func againstArchery(b *testing.B, wizards, archery *sim.World, lead int) {
	const round = 80
	run(b, wizards, lead)
	run(b, archery, lead)
	before, _ := spellsOf(b, wizards)
	var casting, shooting time.Duration
	least, most, played := math.Inf(1), 0.0, 0
	for b.Loop() {
		for range rounds {
			w, a := run(b, wizards, round), run(b, archery, round)
			casting, shooting, played = casting+w, shooting+a, played+1
			least, most = min(least, float64(w)/float64(a)), max(most, float64(w)/float64(a))
		}
	}
	after, _ := spellsOf(b, wizards)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(casting)/float64(played), "ms/tick")
	b.ReportMetric(milliseconds(shooting)/float64(played), "archery-ms/tick")
	b.ReportMetric(float64(casting)/float64(shooting), "x-archery")
	b.ReportMetric(least, "least-x-archery")
	b.ReportMetric(most, "most-x-archery")
	b.ReportMetric(float64(after.Spells-before.Spells)/float64(played*round), "spells/tick")
	b.ReportMetric(float64(after.Touches-before.Touches)/float64(played*round), "touches/tick")
}

// BenchmarkWizards compares mean ticks with those of as many archers: in the suite's scenes, and in the two built-in battles.
func BenchmarkWizards(b *testing.B) {
	for _, units := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			device := openDevice(b)
			againstArchery(b, openWorld(b, device, write(b, scene.Wizards, units)), openWorld(b, device, write(b, scene.Archery, units)), 70)
		})
	}
	b.Run("builtin", func(b *testing.B) {
		device := openDevice(b)
		small, err := scenario.Load("archery")
		if err != nil {
			b.Fatal(err)
		}
		s, err := small.With(scenario.Change{Key: "scale", Value: fmt.Sprintf("%.3f", 10_000/float64(small.MaxUnits))})
		if err != nil {
			b.Fatal(err)
		}
		archery, err := sim.Open(device, s)
		if err != nil {
			b.Fatal(err)
		}
		defer archery.Close()
		againstArchery(b, openWorld(b, device, "wizards"), archery, 300)
	})
}

func TestWizardsSceneUsesNearlyEverySkillAndDropsNothing(t *testing.T) {
	world := openWorld(t, openDevice(t), write(t, scene.Wizards, 600))
	run(t, world, 260)
	result, err := world.Result()
	if all, used := spellsOf(t, world); err != nil || used < 85 || all.Casts < 600 || result.Nations[0].Dead > 0 || len(result.Warnings) > 0 {
		t.Errorf("%d skills have come to %+v; Red is %+v, with the warnings %q and %v", used, all, result.Nations[0], result.Warnings, err)
	}
}
