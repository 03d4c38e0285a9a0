package scenario

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// heroes follows duel, from line 29.
const heroes = `[unit.hero]
base = "knight"
level = 1
health = "200 + $level * 20"
strength = "20 + Level * 2"
cost = { iron = "cost.iron * 2" }
[[technology]]
name = "Veteran"
applies = ["hero"]
effects = ["level += 2", "tags += [old, 'wise']"]
[[technology]]
name = "blessed"
applies = ["infantry"]
effects = ["health *= 1.5", "tags -= [old]", "mover = air"]
`

func fieldsOf(t *testing.T, s *Scenario, unit string, with ...string) map[string]FieldValue {
	t.Helper()
	rules, err := s.Rules(unit, with...)
	if err != nil {
		t.Fatal(err)
	}
	fields := map[string]FieldValue{}
	for _, field := range rules.Fields {
		fields[field.Name] = field.Value
	}
	return fields
}

func TestABareNameReadsTheValueSoFarAndADollarTheFinalOne(t *testing.T) {
	s := parsed(t, duel+heroes)
	for with, want := range map[string]string{
		"":                "220 22 80 20 [infantry] land",
		"veteran":         "260 22 80 20 [infantry old wise] land",
		"blessed":         "330 22 80 20 [infantry] air",
		"blessed veteran": "390 22 80 20 [infantry wise] air",
	} {
		f := fieldsOf(t, s, "HERO", strings.Fields(with)...)
		wantEqual(t, fmt.Sprintln(f["health"].Number, f["strength"].Number, f["cost.iron"].Number, f["cost.gold"].Number, f["tags"].Names, f["mover"].Word), want+"\n")
	}
	wantEqual(t, fieldsOf(t, s, "horseman", "blessed", "veteran"), fieldsOf(t, s, "horseman"))
	wantEqual(t, s.Warnings, nil)
}

func TestAFieldSaysWhichLayerMadeEachOfItsValues(t *testing.T) {
	rules, _ := parsed(t, duel+heroes).Rules("hero", "blessed", "veteran")
	var got []string
	for _, step := range rules.Fields[slices.IndexFunc(rules.Fields, func(f Field) bool { return f.Name == "health" })].Steps {
		got = append(got, fmt.Sprintf("%s: %s: %v at %d", step.Layer, step.Effect, step.Value.Number, step.Source.Line))
	}
	wantEqual(t, got, []string{"built-in knight: health = 180 + 9 * ($level - 1): 198 at 0", "unit hero: health = 200 + $level * 20: 260 at 32", "technology blessed: health *= 1.5: 390 at 42"})
	wantEqual(t, rules.Technologies, []string{"Veteran", "blessed"})
}

func TestANationsTechnologiesChangeOnlyItsOwnArmies(t *testing.T) {
	text := edited(t, `name = "Red"`, "name = 'Red'\ntechnologies = ['BLESSED']", "swordsman", "knight") + heroes
	s := parsed(t, text)
	wantEqual(t, []Points{s.Types[s.Armies[0].Type].Health, s.Types[s.Armies[1].Type].Health}, []Points{270 * Point, 180 * Point})
	wantEqual(t, len(parsed(t, strings.Replace(text, "BLESSED", "veteran", 1)).Types), 1)
}

func TestTechnologiesSwitchEachOtherAndOffWins(t *testing.T) {
	s := parsed(t, duel+`[[technology]]
name = "bronze"
enables = ["spears"]
[[technology]]
name = "spears"
[[technology]]
name = "iron"
enables = ["swords"]
disables = ["bronze"]
[[technology]]
name = "swords"
[[technology]]
name = "collapse"
disables = ["iron"]`)
	for with, want := range map[string]string{
		"bronze": "bronze spears", "bronze iron": "iron swords", "spears iron": "spears iron swords", "bronze iron collapse": "bronze spears collapse",
	} {
		rules, _ := s.Rules("knight", strings.Fields(with)...)
		wantEqual(t, strings.Join(rules.Technologies, " "), want)
	}
}

func TestATechnologyThatIsSwitchedOffLeavesNoTrace(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var tables []string
	for i := range 12 {
		effect := func() string {
			return fmt.Sprintf("'%s %c= %.4f'", []string{"health", "level", "strength"}[random.IntN(3)], "+*/"[random.IntN(3)], 0.7+random.Float64())
		}
		tables = append(tables, fmt.Sprintf("[[technology]]\nname = 't%d'\napplies = ['hero']\neffects = [%s, %s]\n", i, effect(), effect()))
	}
	all := strings.Fields("t0 t1 t2 t3 t4 t5 t6 t7 t8 t9 t10 t11")
	for i, name := range all {
		with := parsed(t, duel+heroes+strings.Join(tables, "")+"[[technology]]\nname = 'cure'\ndisables = ['"+name+"']")
		without := parsed(t, duel+heroes+strings.Join(slices.Delete(slices.Clone(tables), i, i+1), ""))
		want := fieldsOf(t, without, "hero", slices.Delete(slices.Clone(all), i, i+1)...)
		wantEqual(t, fieldsOf(t, with, "hero", append(all[:12:12], "cure")...), want)
		if fmt.Sprint(fieldsOf(t, with, "hero", all...)) == fmt.Sprint(want) {
			t.Errorf("%s does nothing", name)
		}
	}
}

func TestAFaultOfTheRulesIsToldOnceWhereItIsWritten(t *testing.T) {
	tech := func(lines string) string { return "[[technology]]\nname = 't'\n" + lines }
	for tables, fault := range map[string]string{
		"[unit.a]\nhealth = '$health + 1'":                                      "30: unit.a.health = '$health + 1': the fields form a cycle, in which each needs the next: health -> health",
		"[unit.a]\nx = '$y'\ny = '$health'\nhealth = 'x'\n[unit.b]\nbase = 'a'": "32: unit.a.health = 'x': the fields form a cycle, in which each needs the next: health -> x -> y -> health",
		tech("effects = ['health += $strength', 'strength = health / 2']"):      "31: technology.effects = 'strength = health / 2': for swordsman with t: the fields form a cycle, in which each needs the next: strength -> health -> strength",
		"[unit.a]\nspeed = '1 / $x'\nx = 1\n[unit.b]\nbase = 'a'\nx = 0":        "30: unit.a.speed = '1 / $x': for b: division by zero",
		"[unit.a]\nhealth = 'mass * 1000000 * 1000000'":                         "30: unit.a.health = 'mass * 1000000 * 1000000': overflow",
		"[unit.a]\nhealth = 'helth * 2'":                                        `30: unit.a.health = 'helth * 2': unknown field "helth"; did you mean "health"?`,
		"[unit.a]\nhealth = 'x'\nx = 1":                                         "30: unit.a.health = 'x': x has no value yet",
		"[unit.a]\nhealth = 'tags'":                                             "30: unit.a.health = 'tags': tags is a list",
		"[unit.a]\nhealth = '1 +'\nstrength = 'health'":                         "30: unit.a.health = '1 +': the expression ends",
		"[unit.a]\nhealth = ['x']":                                              "30: unit.a.health = ['x']: must be a number",
		"[unit.a]\nspeed = 'speed * 100'":                                       "30: unit.a.speed = 'speed * 100': speed comes to 250, and must be from 0 to 30 m/s",
		"[unit.a]\nflies = true":                                                "30: unit.a.flies = true: must be a number, an expression",
		"[unit.a]\n'hit points' = 3":                                            "30: unit.a.hit points = 3: a field's name",
		"[unit.a]\nseed = 3":                                                    "30: unit.a.seed = 3: unknown key",
		"[unit.a]\ncost = 3":                                                    "30: unit.a.cost = 3: cost is a table",
		"[unit.a]\ncost.irno = 3":                                               `30: unit.a.cost.irno = 3: unknown key; did you mean "iron"?`,
		"[unit.a]\nbase = 'nobody'\nhealth = 'health * 2'":                      "30: unit.a.base = 'nobody': unknown unit type",
		tech("effects = ['helth += 1']"):                                        `31: technology.effects = 'helth += 1': unknown key; did you mean "health"?`,
		tech("effects = ['luck += 1']"):                                         `31: technology.effects = 'luck += 1': for swordsman with t: unknown field "luck"; declare it`,
		"[unit.a]\nbase = 'knigt'\n" + tech("effects = ['health += 1']"):        "30: unit.a.base = 'knigt': unknown unit type",
		"[unit.a]\ntags = 'elite'\n" + tech("applies = ['elite']"):              "30: unit.a.tags = 'elite': must be a list",
		"[unit.a]\nhealth = 'mover'":                                            "30: unit.a.health = 'mover': mover is a word",
		"[unit.a]\nname = 'hero'":                                               "30: unit.a.name = 'hero': unknown key here",
		"[unit.a]\ncost.iron = -5":                                              "30: unit.a.cost.iron = -5: cost.iron must come to a number, and not below 0",
		tech("effects = ['cost *= 2']"):                                         `31: technology.effects = 'cost *= 2': for swordsman with t: unknown field "cost"; it is a table`,
		tech("effects = ['health']"):                                            "31: technology.effects = 'health': must be a field, one of",
		tech("effects = ['max_attackers /= 8']"):                                "31: technology.effects = 'max_attackers /= 8': for swordsman with t: max_attackers comes to 0.5",
		tech("effects = ['blow_wait = 0.1']"):                                   "31: technology.effects = 'blow_wait = 0.1': for swordsman with t: must be at least blow_delay",
		tech("effects = ['tags += old']"):                                       "31: technology.effects = 'tags += old': a list is changed with",
		tech("effects = ['mover += 1']"):                                        "31: technology.effects = 'mover += 1': mover can only be set",
		tech("effects = ['scale = 2']"):                                         "31: technology.effects = 'scale = 2': a technology changes fields",
		tech("applies = ['cavalery']"):                                          `31: technology.applies = 'cavalery': unknown unit type or tag; did you mean "cavalry"?`,
		tech("applies = []"):                                                    "31: technology.applies = []: selects no type",
		tech("enables = ['u']\n[[technology]]\nname = 'u'\ndisables = ['t']"):   "31: technology.enables = 'u': the technologies form a cycle, in which each switches the next: t -> u -> t",
		"[[nation]]\nname = 'c'\ntechnologies = ['x']":                          "31: nation.technologies = 'x': unknown technology; none is declared",
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, duel+tables, "s.toml:"+fault) })
	}
}

func TestTechnologiesThatClashOnlyTogetherAreRefusedWhenTheyMeet(t *testing.T) {
	const pair = "[[technology]]\nname = 'a'\neffects = ['health += $strength']\n[[technology]]\nname = 'b'\neffects = ['strength += $health']\n"
	const fault = "technology.effects = 'strength += $health': for swordsman with a, b: the fields form a cycle"
	_, err := parsed(t, duel+pair).Rules("swordsman", "a", "b")
	wantFaults(t, err, "s.toml:34: "+fault)
	wantRefused(t, edited(t, `name = "Red"`, "name = 'Red'\ntechnologies = ['a', 'b']")+pair, "s.toml:35: "+fault)
}

func TestOnlyWhatAFinalValueNeedsCanBeAtFault(t *testing.T) {
	got := firstType(t, "b", "[unit.a]\nx = 1\nspeed = '1 / $x'\n[unit.b]\nbase = 'a'\nx = 0\nspeed = 3")
	wantEqual(t, got.Speed, 3000)
}

func TestANewFieldThatNothingReadsIsAWarningAndOneThatIsReadMayLookLikeASlip(t *testing.T) {
	s := parsed(t, duel+"[unit.a]\narmour = 3\ncost.wood = 2\nheat = 1\nhealth = 'heat'")
	if len(s.Warnings) != 2 || !strings.HasPrefix(s.Warnings[0], "s.toml:30: unit.a.armour = 3: no rule") {
		t.Errorf("got %q", s.Warnings)
	}
}

func TestRulesAreLimited(t *testing.T) {
	var fields, technologies strings.Builder
	for i := range maxTypeFields {
		fmt.Fprintf(&fields, "field_%d = 1\n", i)
		fmt.Fprintf(&technologies, "[[technology]]\nname = 't%d'\n", i)
	}
	wantRefused(t, duel+"[unit.a]\n"+fields.String()+"[unit.b]\nbase = 'a'", "s.toml:29: unit.a: a type may set at most 1024 fields")
	wantRefused(t, duel+technologies.String(), "s.toml:541: technology: a scenario may have at most 256 technologies")
}

func TestALongExpressionCountsAsItsOperations(t *testing.T) {
	long := "level" + strings.Repeat("+1", 450)
	var fields strings.Builder
	for i := range 10 {
		fmt.Fprintf(&fields, "field_%d = '%s'\n", i, long)
	}
	wantRefused(t, duel+"[unit.a]\n"+fields.String(), "s.toml:29: unit.a: its fields, with those of its bases, take 45")
	wantRefused(t, duel+"[unit.knight]\npromotions = 100\n[[trigger]]\nname = 't'\napplies = ['knight']\non = 'kill'\nheal = 'victim.level+"+long+"'",
		"s.toml:35: trigger.heal = 'victim.level+level+1")
}

func TestAnEffectHasOneList(t *testing.T) {
	wantRefused(t, duel+"[[technology]]\nname = 't'\neffects = ['tags += [a] + [b]']", "s.toml:31: technology.effects = 'tags += [a] + [b]': has more than one list")
}

func TestATechnologyMayReadAFieldThatAnotherDeclares(t *testing.T) {
	s := parsed(t, duel+"[[technology]]\nname = 'a'\neffects = ['luck = 3']\n[[technology]]\nname = 'b'\neffects = ['health += luck']")
	wantEqual(t, fieldsOf(t, s, "knight", "a", "b")["health"].Number, 183)
	_, err := s.Rules("knight", "b")
	wantFaults(t, err, `s.toml:34: technology.effects = 'health += luck': for knight with b: unknown field "luck"`)
}
