package sweep

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestSeedsAreRangesAndLists(t *testing.T) {
	for text, want := range map[string][]uint64{
		"7": {7}, "3-5": {3, 4, 5}, "9, 0 - 2,1-3,09": {0, 1, 2, 3, 9},
		"18446744073709551614-18446744073709551615": {math.MaxUint64 - 1, math.MaxUint64},
	} {
		if got, err := ParseSeeds(text); !slices.Equal(got, want) {
			t.Errorf("%s gives %v: %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"5-1": "did you mean 1-5", "1,,2": `"" must be`, "-3": "must be", "1..9": "must be", "1-2-3": "must be",
		"0-18446744073709551615": "more than 1,000,000", "1-1000000,0": "more than 1,000,000",
	} {
		if _, err := ParseSeeds(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestCommasWithinQuotesAndBracketsArePartOfAValue(t *testing.T) {
	for text, want := range map[string][]string{
		"Ticks=1":                     {"ticks", "1"},
		"a.b=1, 2":                    {"a.b", "1", "2"},
		"at=[1,2],[[3,4],[5,6]]":      {"at", "[1,2]", "[[3,4],[5,6]]"},
		`name="a,\",]",'b,\',King's`:  {"name", `"a,\",]"`, `'b,\'`, "King's"},
		`u={base="x,}",r=1},min(1,2)`: {"u", `{base="x,}",r=1}`, "min(1,2)"},
		`army."a=b".effect=x += 1,""`: {`army."a=b".effect`, "x += 1", `""`},
	} {
		if f, err := ParseFactor(text); err != nil || !slices.Equal(append([]string{f.Key}, f.Values...), want) {
			t.Errorf("%s gives %q: %v", text, f.Values, err)
		}
	}
	for text, want := range map[string]string{
		"count": "a key and its values", "=1": "a key and its values", "a=": "empty value", "a=1,": "empty value", "a=1,2,1": "has 1 twice",
		"a=[1,2": "lacks a closing ]", `a="x\"`: `lacks a closing "`, "a=[1}": "} that closes nothing", "a=\xff": "not UTF-8",
	} {
		if _, err := ParseFactor(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
