package scenario

import (
	"slices"
	"strings"
	"testing"
)

func titlesOf(t *testing.T, name string, count uint64, pins ...Change) (titles []string) {
	t.Helper()
	ranges, err := new(Scenario).SkillRanges(name, pins...)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range count {
		titles = append(titles, ranges.Roll(seed).Title)
	}
	return titles
}

func TestGeneratedTitlesSeldomRepeatAndFitALabel(t *testing.T) {
	for _, name := range []string{"random", "projectile", "area"} {
		repeats := 0
		for hundred := range slices.Chunk(titlesOf(t, name, 2000), 100) {
			repeats += len(hundred) - len(slices.Compact(slices.Sorted(slices.Values(hundred))))
			for _, title := range hundred {
				if len(title) > 40 || len(strings.Fields(title)) < 2 {
					t.Errorf("%s has the title %q", name, title)
				}
			}
		}
		if repeats > 20 {
			t.Errorf("%s repeats %d titles in 20 hundreds", name, repeats)
		}
	}
}

func TestGeneratedTitleTellsWhatASkillDoes(t *testing.T) {
	for stat, name := range statNames {
		for side, scope := range []string{"all_enemies", "all_allies"} {
			own := strings.Fields(statWords[stat][side].doing + " " + statWords[stat][side].thing)
			for _, title := range titlesOf(t, "random", 30, Change{"stats", `["` + name + `"]`}, Change{"scope", scope}) {
				if !slices.ContainsFunc(strings.Fields(title), func(word string) bool { return slices.Contains(own, word) }) {
					t.Errorf("%q says nothing of the %s of %s", title, name, scope)
				}
			}
		}
	}
}

func TestGeneratedTitleNamesOnlyItsOwnColour(t *testing.T) {
	for hue, own := range map[string]string{"0": "Crimson", "360": "Crimson", "350": "Crimson", "120": "Emerald", "240": "Sapphire"} {
		all := strings.Join(titlesOf(t, "random", 200, Change{"look.hue", hue}), " ")
		for _, word := range []string{"Crimson", "Emerald", "Sapphire"} {
			if strings.Contains(all, word) != (word == own) {
				t.Errorf("of the hue %s, having %s is %t", hue, word, word != own)
			}
		}
	}
}

func TestEveryMotifHasWordsForATitle(t *testing.T) {
	for _, name := range particleSpriteNames {
		if motifWords[name] == "" {
			t.Errorf("%s has none", name)
		}
	}
}
