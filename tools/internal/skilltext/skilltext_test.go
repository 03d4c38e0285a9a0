package skilltext

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func rangesWith(t *testing.T, name string, pins ...string) *scenario.SkillRanges {
	t.Helper()
	var changes []scenario.Change
	for _, pin := range pins {
		key, value, _ := strings.Cut(pin, "=")
		changes = append(changes, scenario.Change{Key: key, Value: value})
	}
	ranges, err := new(scenario.Scenario).SkillRanges(name, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return ranges
}

// readBack reads a table in a scenario whose own ranges would give another skill.
func readBack(t *testing.T, name, table string) scenario.Skill {
	t.Helper()
	s, err := scenario.Parse("test.toml", []byte("version = 1\n[map]\nsize = [9, 9]\n[skill_range.random]\nrange = 2\nextras = 7\n"+table))
	if err != nil {
		t.Fatalf("%v\n%s", err, table)
	}
	ranges, err := s.SkillRanges(name)
	if err != nil {
		t.Fatal(err)
	}
	return ranges.Roll(0)
}

func TestTableReadsBackAsTheSameSkill(t *testing.T) {
	for _, base := range []string{"random", "projectile", "area"} {
		ranges := rangesWith(t, base)
		for i := range uint64(100) {
			want := ranges.Roll(math.MaxUint64 - 50 + i)
			got := readBack(t, "own", TOML("own", &want))
			if got.Seed = want.Seed; !reflect.DeepEqual(got, want) {
				t.Fatalf("read back %+v\nfrom %+v", got, want)
			}
		}
	}
}

func TestNamesAndTitlesStayText(t *testing.T) {
	for _, text := range []string{`a"b`, `back\slash\n`, "x] # y", "a.b", "Grüße 火", "left\u202eright", "'''"} {
		skill := rangesWith(t, "random").Roll(1)
		skill.Title = text
		if got := readBack(t, text, TOML(text, &skill)); got.Title != text {
			t.Errorf("the title %q came back as %q", text, got.Title)
		}
	}
}

func TestPinTakesThePlaceOfAValue(t *testing.T) {
	skill := rangesWith(t, "random").Roll(1)
	if readBack(t, "own", TOML("own", &skill, scenario.Change{Key: "auto", Value: "false"})).Auto {
		t.Error("the pin was ignored")
	}
}

func TestDescriptionSaysWhatASkillDoes(t *testing.T) {
	for want, pins := range map[string][]string{
		"Sends a spell after an enemy up to 30 m away. It flies straight at up to 20 m/s. It touches that enemy alone. " +
			"A touch takes 12.5 health. A cast costs no mana, and the next waits 4 s.": {
			"targeting=single", "trail=linear", "scope=one_enemy", "splits=1", "recasts=0", "height=0", `stats=["health"]`, "iterations=1", "cost=0",
		},
		"Sends 3 spells, 10° apart, along a way of up to 30 m. They fly in 2 waves of 1 m to each side at up to 20 m/s, rising to 2 m. " +
			"Each touches up to 4 allies in its path, which is 3 m wide. A touch restores 12.5 health, 3 times over 6 s. It also adds 9 defence for 6 s. " +
			"A spell that has touched anybody flies on to another ally within 30 m, once. A cast costs 15 mana, and the next waits 4 s. It is cast only on an order.": {
			"targeting=vector", "trail=sinusoidal", "scope=some_allies", "targets=4", "splits=3", "spread=10", "waves=2", "sway=1", "width=3", "recasts=1", "height=2",
			`stats=["health", "defence"]`, "amount.defence=9", "iterations=3", "duration=6", "cost=15", "auto=false",
		},
	} {
		skill := rangesWith(t, "random", append(pins, "range=30", "speed=20", "amount.health=12.5", "cooldown=4")...).Roll(1)
		if got := Describe(&skill); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDescriptionIgnoresWhatDoesNotMatter(t *testing.T) {
	ranges := rangesWith(t, "random")
	for seed := range uint64(60) {
		skill := ranges.Roll(seed)
		var pins []string
		for _, p := range skill.Parameters() {
			if !p.Matters && p.Kind == scenario.NumberParameter {
				pins = append(pins, p.Key+"="+number(p.Most))
			}
		}
		if other := rangesWith(t, "random", pins...).Roll(seed); Describe(&other) != Describe(&skill) {
			t.Errorf("with %v,\n%s\nbecame\n%s", pins, Describe(&skill), Describe(&other))
		}
	}
}
