package scenario

import (
	"strings"
	"testing"
)

func parseTactics(text string) (*Scenario, error) {
	return Parse("a.toml", []byte("version = 1\nmap.size = [9, 9]\n"+text))
}

func TestTacticsAreOnUnlessSwitchedOff(t *testing.T) {
	for text, want := range map[string]Tactics{
		"": {}, "tactics = true": {}, "[tactics]": {}, "tactics = false": {true, true, true, true, true},
		"[tactics]\nflank = false\nrear = true": {NoFlank: true}, "tactics.rear = false": {NoRear: true},
		"tactics = { charge = false, height = false }": {NoCharge: true, NoHeight: true}, "tactics.morale = false": {NoMorale: true},
	} {
		if s, err := parseTactics(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if s.Tactics != want {
			t.Errorf("%q gives %+v, want %+v", text, s.Tactics, want)
		}
	}
}

func TestBadTacticsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`tactics = "false"`: "true or false", "tactics = [1]": "true or false", "tactics.rear = 0": "true or false",
		"tactics.moral = false": `"morale"`, "[[tactics]]": "single brackets", "unit.swordsman.fire.torch = 2": "from 0 to 1",
		"unit.swordsman.bonus.flnk = 1": `"flank"`,
	} {
		if _, err := parseTactics(text); err == nil || !strings.Contains(err.Error(), "a.toml:3") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q at line 3", text, err, want)
		}
	}
}
