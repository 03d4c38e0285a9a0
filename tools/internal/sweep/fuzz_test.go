package sweep

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

func FuzzSeeds(f *testing.F) {
	f.Add("9, 0 - 2,1–3,18446744073709551615")
	f.Fuzz(func(t *testing.T, text string) {
		seeds, err := ParseSeeds(text)
		if err == nil && (len(seeds) == 0 || len(seeds) > mostRuns || !slices.IsSorted(seeds) || len(slices.Compact(seeds)) != len(seeds)) {
			t.Errorf("it gives %d seeds", len(seeds))
		}
	})
}

func FuzzFactor(f *testing.F) {
	f.Add(`army."a=b".at=[1,2],{base="x,\"}"},King's,min(1,2)`)
	f.Fuzz(func(t *testing.T, text string) {
		factor, err := ParseFactor(text)
		if err == nil && (factor.Key == "" || len(factor.Values) == 0 || slices.Contains(factor.Values, "") || len(factor.String()) > len(text)) {
			t.Errorf("it gives %q", factor)
		}
	})
}

// FuzzFolder reads any design and any run, and makes the table and the report of them.
func FuzzFolder(f *testing.F) {
	l := must(must(Prepare(duel(f, 1))).open())
	first := run{0, 1}
	f.Add(must(json.Marshal(l.design)), must(json.Marshal(madeUp(l, first))))
	l.close()
	f.Fuzz(func(t *testing.T, plan, line []byte) {
		var d design
		if json.Unmarshal(plan, &d) != nil || !d.sound() {
			return
		}
		if _, _, ok := newReader(&d).parse(line); !ok {
			return
		}
		l := newLedger(folder(t.TempDir()), &d, []uint64{1}, nil)
		defer l.close()
		check(t, os.WriteFile(l.folder.path(journalFile), append(line, '\n'), 0o666))
		check(t, l.open())
		_, err := l.publish()
		check(t, err)
	})
}

func TestEndlessLineOfAJournalIsOneDamagedLine(t *testing.T) {
	path := folder(t.TempDir()).path(journalFile)
	text := "a\n" + strings.Repeat("x", 3*mostLineBytes) + "\nb\n"
	check(t, os.WriteFile(path, []byte(text+strings.Repeat("x", 2*mostLineBytes)), 0o666))
	var lines []string
	end, err := readLines(path, 0, func(line []byte, _ int64) error {
		lines = append(lines, string(line))
		return nil
	})
	if err != nil || end != int64(len(text)) || !slices.Equal(lines, []string{"a\n", "", "b\n"}) {
		t.Errorf("%.20q end at %d: %v", lines, end, err)
	}
}
