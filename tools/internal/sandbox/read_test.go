package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEachKeyThatCannotBeHeldIsListedOnceWithItsFirstLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.toml")
	const head = "version = 1\nMap = { size = [9, 9], sea_level = 1, crop = { any = 1 }, odd.one = 2 }\n[sky]\ntime = 1\n"
	check(t, os.WriteFile(path, []byte(head+strings.Repeat("[[order]]\ndo = 'move'\nvia = [[1, 1]]\n", 20_000)), 0o644))
	if _, got, err := readDocument(path); err != nil || !slices.Equal(got, []string{"Map.odd.one (line 2)", "sky (line 3)", "order.via (line 7)"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFileWithTooManyKeysIsNotOpened(t *testing.T) {
	var text []byte
	for i := range mostKeys + 1 {
		text = fmt.Appendf(text, "[unit.u%d]\n", i)
	}
	if _, few := straysIn(text); few {
		t.Error("they are few enough")
	}
}

// FuzzPlan holds that whatever opens can be saved, and then opens again as the same file.
func FuzzPlan(f *testing.F) {
	f.Add(`version = 1
nation = [{ name = "Teal", ai = true }, { name = "B", color = "#123" }]
relation = [{ between = ["b", "teal"], state = "war" }]
army = [{ name = "many", nation = "B", unit = "knight", count = 30, at = [60, 40], formation = "crescent", facing = "SW", frontage = 12.5 }]
building = [{ nation = "B", unit = "fence", line = [[50, 2], [52, 25]] }, { nation = "B", unit = "castle", at = [20, 30], facing = 90 }]
paint = [{ terrain = "water", rectangle = [30, 28, 42, 33] }]
forest = [{ at = [65, 65], radius = 12 }]
order = [{ army = "many", do = "move", to = [5, 5] }]
[map]
size = [100, 80.5]
walls = [[1, 2, 3.5, 4], { line = [[10, 60], [20, 70]], width = 0.5 }]
`)
	f.Add("version = 1\nmap.size = [50, 50]\n[[nation]]\nname = 'A'\n[skill.a]\nseed = 2\n[unit.m]\nskills = ['a']\n")
	path := filepath.Join(f.TempDir(), "a.toml")
	f.Fuzz(func(t *testing.T, text string) {
		check(t, os.WriteFile(path, []byte(text), 0o644))
		first, _, err := readPlan(path)
		if err != nil {
			return
		}
		saved, _ := filesOf(first, path)
		check(t, os.WriteFile(path, saved.text, 0o644))
		second, _, err := readPlan(path)
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, saved.text)
		}
		if again, _ := filesOf(second, path); !bytes.Equal(again.text, saved.text) {
			t.Errorf("it was saved as:\n%s\nand then as:\n%s", saved.text, again.text)
		}
	})
}
