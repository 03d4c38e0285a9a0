package bench

import (
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func animalsIn(tb testing.TB, world *sim.World) (alive int) {
	tb.Helper()
	census, err := world.Census()
	if err != nil {
		tb.Fatal(err)
	}
	for _, species := range census.Species {
		alive += species.Alive
	}
	return alive
}

// stint is some ticks, and the time that they took.
type stint struct {
	ticks int
	time  time.Duration
}

func (s stint) plus(other stint) stint { return stint{s.ticks + other.ticks, s.time + other.time} }
func (s stint) tick() float64          { return milliseconds(s.time) / float64(s.ticks) }

// runPhase runs until the next phase of the day.
func runPhase(tb testing.TB, world *sim.World) (s stint) {
	tb.Helper()
	start := time.Now()
	for phase := world.Weather().Phase; world.Weather().Phase == phase; s.ticks++ {
		if err := world.Step(); err != nil {
			tb.Fatal(err)
		}
	}
	if err := world.Device().Finish(); err != nil {
		tb.Fatal(err)
	}
	s.time = time.Since(start)
	return s
}

// BenchmarkWildlife compares the mean tick of 100,000 animals, over two whole days, with that of as many units of the weave
// scene. The weave takes its turn after each phase of the day. No two phases do the same work, so both sides count by their means.
func BenchmarkWildlife(b *testing.B) {
	const animals, days, phases = 100_000, 2, 4
	device := openDevice(b)
	weave, wilds := openWorld(b, device, write(b, scene.Weave, animals)), openWorld(b, device, write(b, scene.Wildlife, animals))
	run(b, weave, warmUp)
	runPhase(b, wilds)
	var weaving, whole stint
	byPhase, animalTicks := map[scenario.Phase]stint{}, 0
	for b.Loop() {
		for range days * phases {
			phase := wilds.Weather().Phase
			s := runPhase(b, wilds)
			whole, byPhase[phase], animalTicks = whole.plus(s), byPhase[phase].plus(s), animalTicks+s.ticks*animalsIn(b, wilds)
			weaving = weaving.plus(stint{ticks, ticks * run(b, weave, ticks)})
		}
	}
	dearest := 0.0
	for phase, s := range byPhase {
		dearest = max(dearest, s.tick())
		b.ReportMetric(s.tick(), phase.String()+"-ms/tick")
	}
	b.ReportMetric(0, "ns/op")
	alive := float64(animalTicks / whole.ticks)
	b.ReportMetric(alive, "alive")
	b.ReportMetric(whole.tick(), "ms/tick")
	b.ReportMetric(weaving.tick(), "weave-ms/tick")
	b.ReportMetric(whole.tick()/weaving.tick(), "x-weave")
	b.ReportMetric(whole.tick()/weaving.tick()*animals/alive, "x-weave-a-head") // since they breed
	b.ReportMetric(dearest/weaving.tick(), "dearest-phase-x-weave")
}

func TestWildlifeSceneKeepsItsNumbersAndBothSleepsAndWakes(t *testing.T) {
	const animals = 601
	world := openWorld(t, openDevice(t), write(t, scene.Wildlife, animals))
	if alive := animalsIn(t, world); alive != animals {
		t.Fatalf("it starts with %d animals", alive)
	}
	fewestAsleep, mostAsleep := animals, 0
	for world.Tick() < scene.WildlifeDay {
		runPhase(t, world)
		asleep := 0
		for id, species := range world.Scenario().Wildlife.Species {
			all, err := world.Animals(scenario.SpeciesID(id), 0, species.Slots)
			if err != nil {
				t.Fatal(err)
			}
			for _, animal := range all {
				if animal.State == "asleep" {
					asleep++
				}
			}
		}
		fewestAsleep, mostAsleep = min(fewestAsleep, asleep), max(mostAsleep, asleep)
	}
	if alive := animalsIn(t, world); alive < animals/2 || mostAsleep-fewestAsleep < animals/4 {
		t.Errorf("after a day %d are alive, and from %d to %d have slept", alive, fewestAsleep, mostAsleep)
	}
}
