package skillstage

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

func roll(t *testing.T, seed uint64, pins ...string) *scenario.Skill {
	t.Helper()
	var changes []scenario.Change
	for _, pin := range pins {
		key, value, _ := strings.Cut(pin, "=")
		changes = append(changes, scenario.Change{Key: key, Value: value})
	}
	ranges, err := new(scenario.Scenario).SkillRanges("random", changes...)
	if err != nil {
		t.Fatal(err)
	}
	return new(ranges.Roll(seed))
}

func openDevice(t *testing.T) *gpu.Device {
	t.Helper()
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Close)
	return device
}

// perform runs some stages until their first casts are over.
func perform(t *testing.T, skills []scenario.Skill, options Options) []sim.SkillTally {
	t.Helper()
	stages, err := Several(skills, options)
	if err != nil {
		t.Fatal(err)
	}
	world, err := sim.Open(openDevice(t), stages[0].Scenario)
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	var flight scenario.Tick
	for _, stage := range stages {
		flight = max(flight, stage.Flight)
	}
	for range FirstOrder + WindUp + flight + 5 {
		if err := world.Step(); err != nil {
			t.Fatal(err)
		}
	}
	tallies, err := world.SkillTallies()
	if err != nil {
		t.Fatal(err)
	}
	return tallies
}

func TestAnySkillIsCastAndTouchesAndFliesOn(t *testing.T) {
	for first := uint64(0); first < 2*MaxStages; first += MaxStages {
		var skills []scenario.Skill
		for i := range uint64(MaxStages) {
			skills = append(skills, *roll(t, first+i))
		}
		for i, got := range perform(t, skills, Options{Casts: 1}) {
			if s := &skills[i]; got.Casts != 1 || got.Touches == 0 || s.Recasts > 0 && got.Spells <= s.Splits {
				t.Errorf("seed %d (%s): %+v", s.Seed, skilltext.Gist(s), got)
			}
		}
	}
}

func TestPlayersCastersWaitForAnOrder(t *testing.T) {
	if got := perform(t, []scenario.Skill{*roll(t, 1)}, Options{Player: true, Casters: 9})[0]; got.Casts != 0 {
		t.Errorf("they cast %d times", got.Casts)
	}
}

func TestSkillsAtTheLimitsHaveAStage(t *testing.T) {
	for _, pins := range [][]string{
		{"range=2", "area=0.5", "width=0.2", "speed=2", "cooldown=0.05", "cost=0"},
		{"range=60", "area=15", "width=12", "height=30", "splits=8", "spread=45", "recasts=8", "cost=10000", "amount.health=10000", "iterations=20"},
	} {
		for seed := range uint64(12) {
			stage, err := New(roll(t, seed, pins...), Options{Casters: int(seed%2) * MaxCasters, Casts: 2})
			if err != nil {
				t.Fatalf("seed %d with %v: %v", seed, pins, err)
			}
			if warnings := stage.Scenario.Warnings; warnings != nil {
				t.Errorf("seed %d with %v: %v", seed, pins, warnings)
			}
		}
	}
}
