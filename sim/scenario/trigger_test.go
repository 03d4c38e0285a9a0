package scenario

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
)

func TestBuiltinTriggersHaveNoFault(t *testing.T) {
	list, err := shipped().triggers, shipped().err
	if err != nil || len(list) != 2 {
		t.Errorf("got %d of them, and %v", len(list), err)
	}
}

func TestATypeThatLacksAnAbilityHasItsStatZeroed(t *testing.T) {
	for name, stat := range map[string]func(UnitType) bool{
		"walk":   func(t UnitType) bool { return t.Speed > 0 },
		"strike": func(t UnitType) bool { return t.Strength > 0 },
		"shoot":  func(t UnitType) bool { return t.Shoots() },
		"heal":   func(t UnitType) bool { return t.Heal > 0 },
		"charge": func(t UnitType) bool { return t.Spirit.Charge > 0 },
		"rout":   func(t UnitType) bool { return t.Spirit.Morale > 0 },
		"burn":   func(t UnitType) bool { return t.Fuel.Flammability > 0 },
	} {
		types := parsed(t, edited(t, `"swordsman"`, `"archer"`, `"knight"`, `"archer"`, `name = "Red"`, "name = 'Red'\ntechnologies = ['t']")+
			"[[technology]]\nname = 't'\neffects = ['abilities -= ["+name+"]']").Types
		if len(types) != 2 || stat(types[0]) || !stat(types[1]) {
			t.Errorf("without %s, and with it: %+v", name, types)
		}
	}
}

func TestLevelsComeBetweenATypeAndItsTechnologies(t *testing.T) {
	rules, err := parsed(t, duel+heroes+"[[technology]]\nname = 'twice'\neffects = ['level *= 2']").RulesAfter(3, "hero", "twice")
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]float64{}
	for _, field := range append(rules.Fields, rules.Triggers[1].Keys...) {
		got[field.Name] = field.Value.Number
	}
	wantEqual(t, []float64{got["level"], got["health"], got["strength"], got["reaches"]}, []float64{8, 360, 22, 405})
}

func TestAnOrdinaryBattleHasFewRows(t *testing.T) {
	tables := compiled.StartOf[UnitType](parsed(t, edited(t, `"knight"`, `"swordsman"`))).Tables
	if len(tables.Rows) != 1+5 || tables.Watchful || tables.Drains || len(tables.Rewards) > 10 {
		t.Errorf("it has %d rows and %d rewards, and Watchful is %v", len(tables.Rows), len(tables.Rewards), tables.Watchful)
	}
}

func TestFaultsOfTriggersAndLevelsNameTheirPlace(t *testing.T) {
	trigger := func(keys string) string { return "[[trigger]]\nname = 't'\napplies = ['knight']\n" + keys }
	const poison = "\n[[technology]]\nname = 'p'\n"
	for tables, fault := range map[string]string{
		trigger("on = 'kil'"):                                                                                `32: trigger.on = 'kil': unknown event; did you mean "kill"?`,
		trigger("on = 'kill'"):                                                                               "30: trigger.name = 't': the trigger does nothing",
		trigger("on = 'health'\nheal = 1"):                                                                   "29: trigger.below: is missing",
		trigger("on = 'kill'\nheal = 1\nbelow = 0.5"):                                                        "34: trigger.below = 0.5: is only for a trigger on health",
		trigger("on = 'kill'\nheal = 1\nchance = 30"):                                                        "34: trigger.chance = 30: must be from 0 to 1",
		trigger("on = 'hurt'\nheal = 'victim.worth'"):                                                        "33: trigger.heal = 'victim.worth': only a kill or a hit has a victim",
		trigger("on = 'kill'\nheal = 'victim.wrth'"):                                                         `33: trigger.heal = 'victim.wrth': unknown field wrth; did you mean "worth"?`,
		trigger("on = 'kill'\nheal = 'victim.experience'"):                                                   "33: trigger.heal = 'victim.experience': experience is no field",
		trigger("on = 'kill'\nheal = 'tags'"):                                                                "33: trigger.heal = 'tags': tags is not a number",
		trigger("on = 'kill'\nheal = '9 / (4 - level)'"):                                                     "33: trigger.heal = '9 / (4 - level)': for knight at level 4: division by zero",
		trigger("on = 'kill'\nheal = '1 / abs(victim.level - 2)'"):                                           "33: trigger.heal = '1 / abs(victim.level - 2)': for knight, against swordsman at level 2: division",
		trigger("on = 'hit'\ninflicts = 'q'" + poison):                                                       "33: trigger.inflicts = 'q': unknown technology",
		trigger("on = 'hit'\ninflicts = 'p'" + poison + "duration = 0"):                                      "36: technology.duration = 0: must be from 0.05 to 600 s",
		trigger("on = 'hit'\ninflicts = 'p'" + poison + "applies = ['infantry']\neffects = ['mover = air']"): "37: technology.effects = 'mover = air': for swordsman with p: mover would go from land to air",
		trigger("on = 'hurt'\ngives = 'p'" + poison + "effects = ['mass /= 3 - $level']"):                    "36: technology.effects = 'mass /= 3 - $level': for knight at level 3 with p: division by zero",
		"[[trigger]]\nname = 'walk'\non = 'kill'\nheal = 1":                                                  "30: trigger.name = 'walk': an ability has this name",
		"[unit.a]\nabilities = ['walk', 'strik']":                                                            `30: unit.a.abilities = ['walk', 'strik']: unknown ability or trigger strik; did you mean "strike"?`,
		"[unit.a]\nspeed = '10 * $level'":                                                                    "30: unit.a.speed = '10 * $level': for a at level 4: speed comes to 40",
		"[unit.a]\nlevel = 999\nmass = 3":                                                                    "30: unit.a.level = 999: for a at level 1001: level comes to 1001",
		"[unit.knight]\nradius = '0.1 * $level'":                                                             "30: unit.knight.radius = '0.1 * $level': for knight at level 2: radius would go from 0.1 to 0.2",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+tables, "s.toml:"+fault) })
	}
}

func TestATriggerThatNobodyHasAndAListThatLosesAllAbilitiesAreWarnings(t *testing.T) {
	s := parsed(t, duel+"[unit.a]\nabilities = ['learn']\n[[trigger]]\nname = 't'\non = 'kill'\nheal = 1")
	if all := strings.Join(s.Warnings, "\n"); len(s.Warnings) != 2 || !strings.Contains(all, "neither walk nor fight") || !strings.Contains(all, "no type has this trigger") {
		t.Errorf("got %q", s.Warnings)
	}
}

func TestRowsAreLimited(t *testing.T) {
	poisons := func(count int) (text string) {
		for i := range count {
			text += fmt.Sprintf("[[technology]]\nname = 'p%d'\n[[trigger]]\nname = 't%[1]d'\napplies = ['knight']\non = 'hurt'\ngives = 'p%[1]d'\n", i)
		}
		return text
	}
	wantRefused(t, duel+poisons(9), "s.toml:22: army.count = 10: triggers could give knight 9 technologies")
	var crowd strings.Builder
	for i := range 3 {
		fmt.Fprintf(&crowd, "[[nation]]\nname = 'n%d'\n[[army]]\nname = 'a%[1]d'\nnation = 'n%[1]d'\nunit = 'knight'\ncount = 1\nat = [9, 9]\n", i)
	}
	wantRefused(t, duel+crowd.String()+poisons(8)+"[unit.knight]\npromotions = 100\n[[technology]]\nname = 'x'\neffects = ['heal += 1']",
		"s.toml:43: army.count = 1: brings the rows of stats past 65536")
}

func TestAScenariosOwnSwitchesAreTriedInEveryOrderThatTheyCouldCome(t *testing.T) {
	const technologies = `[[technology]]
name = "light"
effects = ["mass -= 50"]
[[technology]]
name = "lighter"
effects = ["mass -= 40"]
[[technology]]
name = "keen"
effects = ["search *= 3"]
`
	order := func(when, do, technology string) string {
		return fmt.Sprintf("[[order]]\n%s\ndo = 'switch_%s'\nnation = 'Red'\ntechnology = '%s'\n", when, do, technology)
	}
	first := duel + technologies + order("tick = 5", "on", "light") + order("tick = 6", "off", "light")
	s := parsed(t, first+order("tick = 7", "on", "lighter")+order("tick = 7", "on", "keen"))
	wantEqual(t, compiled.StartOf[UnitType](s).Tables.Search, 36*navmesh.Metre)
	const fault = "s.toml:52: order.technology = 'lighter': cannot be switched for Red: for swordsman with light, lighter: mass comes to -10"
	wantRefused(t, first+order("tick = 5", "on", "lighter"), fault)
	const whenever = "when = { destroyed = 'east' }"
	wantRefused(t, first+order(whenever, "on", "lighter"), fault)

	// One that waits is not tried before its tick, or before an order that it waits for.
	parsed(t, first+order(whenever+"\ntick = 6", "on", "lighter"))
	wantRefused(t, first+order(whenever+"\ntick = 5", "on", "lighter"), strings.Replace(fault, "52", "53", 1))
	chain := duel + technologies + order("tick = 0", "on", "light") + order("name = 'shed'\n"+whenever, "off", "light") +
		"[[order]]\nname = 'rest'\narmy = 'west'\ndo = 'stop'\nwhen = { finished = 'shed' }\n"
	parsed(t, chain+order("when = { finished = 'rest' }", "on", "lighter"))
	wantRefused(t, chain+order("when = [{ finished = 'rest' }, { arrived = 'east' }]", "on", "lighter"), strings.Replace(fault, "52", "58", 1))
	wantRefused(t, chain+order("when = { finished = 'rest' }", "on", "lighter")+order("tick = 90", "on", "light"), "s.toml:")
}
