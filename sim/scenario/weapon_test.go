package scenario

import (
	"fmt"
	"testing"
)

const bowmen = `version = 1
map = { size = [100, 100] }
nation = [{ name = "Red" }]
army = [{ name = "a", nation = "Red", unit = %q, count = 10, at = [50, 50] }]
`

func TestPoolOfMissilesIsSizedFromTheWeaponsUnlessItIsSet(t *testing.T) {
	for _, c := range []struct {
		unit, rest string
		places     int
	}{
		{"swordsman", "", 0},
		{"archer", "", 20},
		{"ballista", "", 140},
		{"archer", "max_missiles = 7", 7},
		{"archer", "unit.archer = { blow_wait = 0.05, blow_delay = 0 }", 980},
		{"swordsman", `technology = [{ name = "slings", effects = ["missile.range = 30"] }]`, 40},
	} {
		if got := parsed(t, fmt.Sprintf(bowmen, c.unit)+c.rest).MaxMissiles; got != c.places {
			t.Errorf("%s with %q has %d places, want %d", c.unit, c.rest, got, c.places)
		}
	}
}

func TestBadWeaponsAreRefused(t *testing.T) {
	for rest, fault := range map[string]string{
		"max_missiles = -1":                        "s.toml:5: max_missiles = -1: must be a whole number from 0 to 4000000",
		"unit.archer.missile.range = 401":          "s.toml:5: unit.archer.missile.range = 401: must be from 0 to 400 m",
		`unit.archer.missile.prefers = "building"`: `s.toml:5: unit.archer.missile.prefers = "building": unknown`,
	} {
		wantRefused(t, fmt.Sprintf(bowmen, "archer")+rest, fault)
	}
}

func TestArcheryHasThreeThousandASide(t *testing.T) {
	s, err := Load("archery")
	if err != nil {
		t.Fatal(err)
	}
	var units [2]int
	for _, army := range s.Armies {
		units[army.Nation] += army.Count
	}
	wantEqual(t, units, [2]int{3000, 3000})
}
