package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// firstType returns the type of an army of the named unit, in a scenario with the given tables.
func firstType(t *testing.T, name, tables string) UnitType {
	t.Helper()
	return parsed(t, edited(t, "swordsman", name, "123", "1")+tables).Types[0]
}

func TestEachFieldReachesItsOwnStat(t *testing.T) {
	got := firstType(t, "odd", `[unit.Odd]
radius = 1.1
mass = 72.5
speed = 1.34
acceleration = 4
turn_rate = 5
health = 0.001
heal = -7
strength = 8
defence = 9
search = 10
max_attackers = 11
patience = 12
headway = 0.25
inner_reach = 1.3
outer_reach = 1.4
blow_wait = 0.33
blow_delay = 0.32
corpse_time = 17
sink_time = 600
level = 6.5`)
	got.Weapon, got.Structure, got.Fuel, got.Spirit, got.Trade, got.Talent = Weapon{}, Structure{}, Fuel{}, Spirit{}, Trade{}, Talent{} // which have tests of their own
	wantEqual(t, got, UnitType{
		Name: "Odd", Radius: 1100, Height: 1800, Mass: 73, Speed: 1340, Acceleration: 4000, TurnRate: 5, Level: 7, Health: 1, Heal: -7000,
		Headway: 250 * time.Millisecond, Strength: 8000, Defence: 9000, Search: 10_000, MaxAttackers: 11, Patience: 240, InnerReach: 1300, OuterReach: 1400,
		BlowWait: 7, BlowDelay: 6, CorpseTime: 340, SinkTime: 12_000,
		Look: Look{Model: "swordsman", BuiltIn: true, Scale: 2.75, Clips: make([]string, 4), ClipSources: make([]Source, 4)},
	})
}

func TestTypeInheritsThroughBasesDeclaredInAnyOrder(t *testing.T) {
	want := firstType(t, "horseman", "")
	want.Name, want.Speed, want.Mass, want.Trade.Bases = "scout", 0, 300, []string{"scout", "pony", "horseman"}
	wantEqual(t, firstType(t, "scout", "[unit.scout]\nbase = 'Pony'\nspeed = 0\n[unit.pony]\nbase = 'horseman'\nmass = 300\nspeed = 9"), want)
}

func TestChangedBuiltinReachesItsHeirsButNoOtherBuiltin(t *testing.T) {
	const tables = "[unit.Swordsman]\nbase = 'swordsman'\nheal = 9\n[unit.walker]\n"
	want := firstType(t, "swordsman", "")
	want.Heal = 9 * Point
	wantEqual(t, firstType(t, "swordsman", tables), want)
	want.Name, want.Trade.Bases = "walker", []string{"walker", "swordsman"}
	wantEqual(t, firstType(t, "walker", tables), want)
	wantEqual(t, firstType(t, "knight", tables), firstType(t, "knight", ""))
}

func TestEachFieldIsRefusedJustOutsideItsRange(t *testing.T) {
	for _, field := range unitFields {
		for _, value := range []milli{field.least - 1, field.most + 1} {
			pair := fmt.Sprintf("%s = %v", field.key, value)
			wantRefused(t, duel+"[unit.knight]\n"+pair, "s.toml:30: unit.knight."+pair+": must be")
		}
	}
}

func TestWrongTypeIsRefusedOnce(t *testing.T) {
	for tables, fault := range map[string]string{
		"[unit.a]\nbase = 'a'": "30: unit.a.base = 'a': the bases form a cycle: a -> a",
		"[unit.c]\nbase = 'a'\n[unit.a]\nbase = 'b'\n[unit.b]\nbase = 'a'":   "32: unit.a.base = 'b': the bases form a cycle: a -> b -> a",
		"[unit.a]\n[unit.swordsman]\nbase = 'a'":                             "31: unit.swordsman.base = 'a': the bases form a cycle: swordsman -> a -> swordsman",
		"[unit.a]\nbase = 'knigt'":                                           `30: unit.a.base = 'knigt': unknown unit type; did you mean "knight"?`,
		"[unit.a]\ndefense = 1":                                              `30: unit.a.defense = 1: unknown key; did you mean "defence"?`,
		"[unit.a]\ninner_reach = 2\nouter_reach = 1.5\n[unit.b]\nbase = 'a'": "30: unit.a.inner_reach = 2: must be at most outer_reach, which is 1.5",
		"[unit.a]\nblow_wait = 0.05":                                         "30: unit.a.blow_wait = 0.05: must be at least blow_delay",
		"[unit.a]\nmax_attackers = 2.5":                                      "30: unit.a.max_attackers = 2.5: must be a whole number from 1 to 32",
		"[unit.a]\n[unit.A]":                                                 "30: unit.A: is already given on line 29",
		"[unit]\nspeed = 1":                                                  "30: unit.speed = 1: must be in a table that names the type",
		"[[unit]]\nspeed = 1":                                                "29: unit: must be one table for each type",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+tables, "s.toml:"+fault) })
	}
}

func TestOnlyATypeInUseMustSuitTheCell(t *testing.T) {
	text := edited(t, "[map]", "[map]\ncell = 0.1") + "[unit.giant]\nradius = 1.401\n"
	wantEqual(t, len(parsed(t, text).Types), 2)
	wantRefused(t, strings.Replace(text, "swordsman", "giant", 1), `s.toml:16: army.unit = "giant": its radius of 1.401 m is more than 14 cells`)
}

func TestTypesAreLimitedAsDeclaredAndAsUsed(t *testing.T) {
	var types, armies string
	for i := range maxTypes - 1 {
		types += fmt.Sprintf("[unit.t%d]\n", i)
		armies += fmt.Sprintf("[[army]]\nname = 'a%d'\nnation = 'Red'\nunit = 't%[1]d'\ncount = 1\nat = [1, 1]\n", i)
	}
	wantRefused(t, duel+types+"[unit.y]\n[unit.z]", "s.toml:285: unit.z: a scenario may have at most 256 unit types")
	wantRefused(t, duel+armies+types, "s.toml:1556: army.unit = 't254': the armies may use at most 256 unit types")
}
