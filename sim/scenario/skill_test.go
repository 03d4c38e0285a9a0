package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func rangesNamed(t *testing.T, s *Scenario, name string, pins ...Change) *SkillRanges {
	t.Helper()
	ranges, err := s.SkillRanges(name, pins...)
	if err != nil {
		t.Fatal(err)
	}
	return ranges
}

// casters is duel with a skill for its swordsmen, whose keys begin on line 32.
func casters(keys string) string {
	return duel + "[unit.swordsman]\nskills = [\"spell\"]\n[skill.spell]\n" + keys
}

func TestAThousandSeedsKeepEveryParameterInItsRangeAndFillIt(t *testing.T) {
	s := parsed(t, duel+"[skill_range.odd]\nbase = \"area\"\nrange = [2.05, 2.31]\ntrail = [\"circular\", \"linear\"]\nextra_stats = [\"mana\", \"might\"]\nextras = [1, 7]")
	wantEqual(t, s.SkillRangeNames(), []string{"random", "projectile", "area", "odd"})
	for _, name := range s.SkillRangeNames() {
		ranges := rangesNamed(t, s, name)
		drawn, changed := make([][]milli, len(skillFields)), uint64(0)
		for seed := range uint64(1000) {
			skill, stats := ranges.Roll(seed), uint64(0)
			for i, value := range skill.values {
				drawn[i] = append(drawn[i], value)
			}
			for _, change := range skill.Changes {
				if stats |= 1 << change.Stat; change.Amount <= 0 {
					t.Errorf("%s, seed %d: %+v", name, seed, change)
				}
			}
			extras := int32(len(skill.Changes)) - int32(strings.Count(fmt.Sprintf("%b", ranges.stats), "1"))
			if changed |= stats; stats&ranges.stats != ranges.stats || extras < ranges.extras[0] || extras > ranges.extras[1] {
				t.Errorf("%s, seed %d: it changes %v", name, seed, skill.Changes)
			}
		}
		if changed != ranges.stats|ranges.extraStats {
			t.Errorf("%s changes the stats %b", name, changed)
		}
		for i, f := range skillFields {
			span, least, most := ranges.spans[i], slices.Min(drawn[i]), slices.Max(drawn[i])
			var fills bool
			switch slack := (span.most - span.least) / 50; f.kind {
			case NumberParameter:
				fills = least >= span.least && most <= span.most && least <= span.least+slack && most >= span.most-slack
			case WordParameter:
				fills = slices.Equal(slices.Compact(slices.Sorted(slices.Values(drawn[i]))), slices.Compact(slices.Sorted(slices.Values(span.words))))
			case FlagParameter:
				fills = (least == 1) == (span.least == one) && (most == 0) == (span.least == 0)
			}
			if !fills {
				t.Errorf("%s: %s runs from %v to %v in %+v", name, f.key, least, most, span)
			}
		}
	}
}

func TestTheBuiltInRangesNameEveryParameter(t *testing.T) {
	random := shipped().skillRanges(&faultLog{}).node.byKey[defaultRanges]
	for _, f := range skillFields {
		at := random
		for part := range strings.SplitSeq(f.key, ".") {
			if at = at.byKey[part]; at == nil {
				t.Fatalf("it lacks %s", f.key)
			}
		}
	}
	var log faultLog
	if readRanges(setting{log: &log}, shipped()); log.err() != nil {
		t.Error(log.err())
	}
}

func TestASeedAlwaysGivesTheSameSkill(t *testing.T) {
	s := rangesNamed(t, &Scenario{}, "random").Roll(7)
	got := fmt.Sprint(s.Targeting, s.Trail, s.Scope, s.Range, s.Splits, s.Recasts, s.Duration, s.Cost, s.Cooldown, s.Changes)
	if want := "single circular some_allies 37 1 0 60 32000 200 [{mana 13500} {might 2000}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPinningAParameterMovesNoOther(t *testing.T) {
	free := rangesNamed(t, &Scenario{}, "random").Roll(3)
	pinned := rangesNamed(t, &Scenario{}, "random", Change{"range", "33.333"}, Change{"title", "Mine"}).Roll(3)
	for i, p := range pinned.Parameters() {
		if was := free.Parameters()[i]; p.Text != was.Text != (p.Key == "range") {
			t.Errorf("%s was %s, and is %s", p.Key, was.Text, p.Text)
		}
	}
	if pinned.Range != 33_333 || pinned.Title != "Mine" {
		t.Errorf("it is %+v", pinned)
	}
}

func TestASetHasASkillForEachOfItsSeeds(t *testing.T) {
	s := parsed(t, casters("base = \"projectile\"\nseed = 10\nvariants = 3\nstats = \"agility\"\ncost = [1, 2]\n[skill_range.random]\nheight = 25"))
	wantEqual(t, s.Magic.Sets, []SkillSet{{"spell", 0, 3}})
	for i, skill := range s.Magic.Skills {
		if skill.Seed != 10+uint64(i) || skill.Base != "projectile" || len(skill.Changes) != 1 || skill.Amount(Agility) == 0 || skill.Cost > 2*Point || skill.Height != 25*navmesh.Metre {
			t.Errorf("skill %d is %+v", i, skill)
		}
	}
	if again := rangesNamed(t, s, "Spell").Roll(11); !slices.Equal(again.values, s.Magic.Skills[1].values) {
		t.Errorf("its ranges give %+v", again)
	}
}

func TestFaultySkillsAreRefusedByName(t *testing.T) {
	for keys, want := range map[string]string{
		"range = [40, 10]":                "s.toml:32: skill.spell.range = [40, 10]: its least, 40, is above its most, 10",
		"amount = { might = [5, 2] }":     "s.toml:32: skill.spell.amount.might = [5, 2]: its least, 5, is above its most, 2",
		`stats = ["health", "agilty"]`:    `s.toml:32: skill.spell.stats = "agilty": unknown stat; did you mean "agility"?`,
		`extra_stats = ["luck"]`:          `s.toml:32: skill.spell.extra_stats = "luck": unknown stat`,
		"amount.shield = 4":               "s.toml:32: skill.spell.amount.shield = 4: unknown key",
		"stats = []":                      "s.toml:32: skill.spell.stats = []: a skill must change some stat",
		"splits = 9":                      "s.toml:32: skill.spell.splits = 9: must be from 1 to 8",
		"recasts = [0.5, 2]":              "s.toml:32: skill.spell.recasts = [0.5, 2]: must be a whole number",
		"trail = []":                      "s.toml:32: skill.spell.trail = []: is empty",
		`scope = "all_enemys"`:            `s.toml:32: skill.spell.scope = "all_enemys": unknown scope; did you mean "all_enemies"?`,
		`auto = "yes"`:                    `s.toml:32: skill.spell.auto = "yes": must be true, false, or a chance`,
		`base = "projectiles"`:            `s.toml:32: skill.spell.base = "projectiles": unknown skill range; did you mean "projectile"?`,
		"look = 3":                        "s.toml:32: skill.spell.look = 3: must be a table",
		"[skill.more]\nvariants = 256":    "s.toml:33: skill.more.variants = 256: brings the skills to 257",
		"[skill_range.a]\nspeed = [9, 3]": "s.toml:33: skill_range.a.speed = [9, 3]: its least, 9, is above its most, 3",
	} {
		wantRefused(t, casters(keys), want)
	}
	wantRefused(t, strings.Replace(casters(""), `["spell"]`, `["spel"]`, 1), `s.toml:30: unit.swordsman.skills = ["spel"]: unknown skill "spel"; did you mean "spell"?`)
	wantRefused(t, strings.Replace(casters("[skill.a]\n[skill.b]\n[skill.c]\n[skill.d]"), `["spell"]`, `["spell", "a", "b", "c", "d"]`, 1), "s.toml:30: unit.swordsman.skills")
	wantRefused(t, duel+"[unit.swordsman]\nintellect = 1000\nper_intellect.mana = 500\nspeed = 1", "s.toml:30: unit.swordsman.intellect = 1000: for swordsman: mana comes to")
	_, err := (&Scenario{}).SkillRanges("random", Change{"cost", "[9, 1]"})
	if err == nil || !strings.Contains(err.Error(), "cost = [9, 1]: its least") {
		t.Errorf("got %v", err)
	}
}

func TestFaultyOrdersToCastAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		`army = "west"`: `s.toml:33: order.do = "cast": needs to`,
		"army = \"west\"\nto = [1, 1]\ntarget_unit = 3":    "s.toml:35: order.to = [1, 1]: does not go with target_unit",
		"army = \"east\"\nto = [1, 1]":                     `s.toml:34: order.army = "east": its type, knight, does not have the skill`,
		"army = \"west\"\nto = [1, 1]\nskill = \"spells\"": `s.toml:36: order.skill = "spells": unknown skill`,
		"army = \"west\"\nto = [1, 1]\nfrom = [900, 1]":    "s.toml:36: order.from = [900, 1]: ",
		"army = \"west\"\ntarget_unit = 133":               "s.toml:35: order.target_unit = 133: ",
		"army = \"west\"\nto = [1, 1]\nranks = 3":          `s.toml:36: order.ranks = 3: does not go with do = "cast"`,
	} {
		wantRefused(t, casters("[[order]]\ndo = \"cast\"\n"+keys), want)
	}
	s := parsed(t, casters(""))
	for _, order := range []Order{{Skill: "other"}, {Army: 2}, {To: millimetres(-1, 0)}, {Near: new(millimetres(0, 500_000))}, {Queued: true}, {Signed: true, Nation: 1}} {
		if order.Action = CastAt; s.CheckOrder(order) == nil {
			t.Errorf("%+v was allowed", order)
		}
	}
	if order := (Order{Action: CastOn, Skill: "Spell", Signed: true, TargetUnit: 132}); s.CheckOrder(order) != nil || parsed(t, duel).CheckOrder(order) == nil {
		t.Errorf("got %v, and none without skills", s.CheckOrder(order))
	}
}

func TestASkillThatNobodyCanUseGetsAWarning(t *testing.T) {
	for keys, want := range map[string]string{"cost = 101": "a cast costs 101 mana, and swordsman has only 100", "[skill.spare]": "no army has this skill"} {
		if warnings := parsed(t, casters(keys)).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%s: got %q", keys, warnings)
		}
	}
}

func TestAttributesFeedTheOtherStats(t *testing.T) {
	fields := func(keys string) string {
		u := parsed(t, duel+"[unit.swordsman]\nblow_delay = 0.4\n"+keys).Types[0]
		return fmt.Sprint(u.Health, u.Defence, u.Speed, u.BlowWait, u.BlowDelay, u.Talent.Mana, u.Talent.ManaRegen)
	}
	for keys, want := range map[string]string{
		"": "100000 30000 2.5 16 8 100000 4000",
		"might = 10\nagility = 100\nintellect = 5":             "150000 40000 5 8 4 125000 5000",
		"might = \"2 * $level\"\nper_might.health = 20":        "140000 32000 2.5 16 8 100000 4000",
		"might = -1000\nagility = -1000\nintellect = -1000":    "25000 0 0.625 64 32 0 0",
		"agility = 1000\nspeed = 20\nper_agility.rate = 0":     "100000 30000 30 16 8 100000 4000",
		"might = 4\nmana = \"$health\"\nintellect = \"1 + 1\"": "120000 34000 2.5 16 8 130000 4400",
	} {
		if got := fields(keys); got != want {
			t.Errorf("%q: got %s, want %s", keys, got, want)
		}
	}
}
