package sky

import (
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// stretch is weather that stayed the same for so many phases.
type stretch struct {
	kind   scenario.WeatherKind
	phases int
}

// stretchesOf leaves out the first and the last, which are cut short.
func stretchesOf(t *testing.T, seed uint64, days int) (all []stretch) {
	t.Helper()
	const dayTicks = scenario.TicksPerSecond
	s := New(&scenario.Sky{DayLength: dayTicks, Changing: true}, seed)
	last, began := s.Now(), 0
	for range days * dayTicks {
		s.Step()
		now := s.Now()
		if now.Phase != (last.Phase+scenario.Phase(now.Phases-last.Phases))%4 || now.Kind != last.Kind && now.Phase == last.Phase {
			t.Fatalf("%+v follows %+v", now, last)
		}
		if now.Kind != last.Kind {
			all, began = append(all, stretch{last.Kind, now.Phases - began}), now.Phases
		}
		last = now
	}
	if last.Phases != 4*days || last.Day != days+1 {
		t.Errorf("%d days end with %+v", days, last)
	}
	return all[1:]
}

func TestTheWeathersStatisticsMatchItsRules(t *testing.T) {
	var spells, rainy, chances, atOnce int
	var lengths [longestSpell + 1]int
	for seed := range uint64(8) {
		for i, s := range stretchesOf(t, seed, 5000) {
			switch clear := s.kind == scenario.ClearWeather; {
			case clear != (i%2 == 1) || clear && s.phases < 8 || !clear && s.phases > 12:
				t.Fatalf("stretch %d of seed %d is %d phases of %v", i, seed, s.phases, s.kind)
			case clear:
				if chances += s.phases - 7; s.phases == 8 {
					atOnce++
				}
			default:
				spells++
				lengths[s.phases]++
				rainy += int(s.kind - scenario.SunnyWeather)
			}
		}
	}
	wantShare := func(what string, count, of int, share float64) {
		t.Helper()
		if deviation := math.Sqrt(float64(of) * share * (1 - share)); math.Abs(float64(count)-float64(of)*share) > 4*deviation {
			t.Errorf("%s: %d of %d, and not a share of %.3f", what, count, of, share)
		}
	}
	wantShare("phases that could begin a spell, and did", spells, chances, 0.15)
	wantShare("spells straight after the two clear days", atOnce, spells, 0.15)
	wantShare("rainy spells", rainy, spells, 0.5)
	for _, count := range lengths[1:] {
		wantShare("spells of one length", count, spells, 1.0/12)
	}
	t.Logf("%d spells in %d chances, %d rainy, by length %v", spells, chances, rainy, lengths[1:])
}

func TestFixedWeatherAndAStoppedClockStay(t *testing.T) {
	rain, noon := New(&scenario.Sky{DayLength: 20, Weather: scenario.RainyWeather}, 1), New(&scenario.Sky{Time: 12 * scenario.Hour, Changing: true}, 1)
	for range 2000 {
		if w := rain.Now(); w.Kind != scenario.RainyWeather || w.Rain != scenario.Unity || w.Wet != scenario.Unity {
			t.Fatalf("the rain has come to %+v", w)
		}
		if w := noon.Now(); w.Time != 12*scenario.Hour || w.Kind != scenario.ClearWeather || w.WindSpeed != 0 {
			t.Fatalf("the calm noon has come to %+v", w)
		}
		rain.Step()
		noon.Step()
	}
}

func TestRainSetsInSlowlyAndTheGroundDriesAfterIt(t *testing.T) {
	s := New(&scenario.Sky{DayLength: 4800, Changing: true}, 1)
	poured, damp := false, false
	for last := s.Now(); !damp || last.Wet > 0; last = s.Now() {
		s.Step()
		now := s.Now()
		if change := now.Rain - last.Rain; max(change, -change) > 11 || now.Wet < now.Rain || now.Day > 200 {
			t.Fatalf("%+v follows %+v", now, last)
		}
		poured = poured || now.Rain == scenario.Unity
		damp = damp || poured && now.Rain == 0 && now.Wet > scenario.Unity/2
	}
}

func TestTheWindWandersSmoothlyAboutItsMean(t *testing.T) {
	const ticks, mean = 400_000, 5 * navmesh.Metre
	s := New(&scenario.Sky{Wind: mean, WindFrom: 270}, 3)
	last := s.Now()
	if last.Wind != (navmesh.Point{X: mean}) || last.WindFrom != 270 {
		t.Errorf("a west wind starts as %+v", last)
	}
	least, most := last, last
	for range ticks {
		s.Step()
		now := s.Now()
		if now.Wind.DistanceTo(last.Wind) > 25 || now.WindSpeed > 2*mean {
			t.Fatalf("%+v follows %+v", now, last)
		}
		least.WindFrom, most.WindFrom = min(least.WindFrom, now.WindFrom), max(most.WindFrom, now.WindFrom)
		least.WindSpeed, most.WindSpeed, last = min(least.WindSpeed, now.WindSpeed), max(most.WindSpeed, now.WindSpeed), now
	}
	if least.WindFrom > 230 || most.WindFrom < 310 || least.WindSpeed > mean/2 || most.WindSpeed < 3*mean/2 {
		t.Errorf("it has kept between %+v and %+v", least, most)
	}
	run := float64(mean) * ticks / scenario.TicksPerSecond
	if east, south := float64(last.Blown[0])/run, float64(last.Blown[1])/run; math.Abs(float64(last.WindRun)/run-1) > 0.07 || east < 0.8 || math.Abs(south) > 0.1 {
		t.Errorf("it has run %d mm, to %v, where its mean runs %.0f east", last.WindRun, last.Blown, run)
	}
}
