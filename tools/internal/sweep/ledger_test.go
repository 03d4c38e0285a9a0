package sweep

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// duel is a plan of two counts, in a new folder.
func duel(t testing.TB, seeds ...uint64) Plan {
	return Plan{
		Scenario: "../../myriad/testdata/duel.toml", Seeds: seeds, Out: filepath.Join(t.TempDir(), "out"),
		Factors: []Factor{{"army.east.count", []string{"2", "5"}}},
	}
}

func ledgerOf(t *testing.T, plan Plan) *ledger {
	t.Helper()
	l := must(must(Prepare(plan)).open())
	t.Cleanup(l.close)
	return l
}

// madeUp is a record of a run that the first nation won.
func madeUp(l *ledger, id run) record {
	c := l.design.Combinations[id.Combination]
	return record{
		Seed: id.Seed, Values: c.Values, Hash: fmt.Sprintf("%08x%08x", id.Seed, id.Combination), Ticks: 100, Ending: battle.Decided,
		Winner: &c.Nations[0].Name, Nations: []battle.Tally{{}, {Dead: int(id.Seed)}}, Curve: newCurve(2), Device: "here",
	}
}

func fillUp(t *testing.T, l *ledger) {
	t.Helper()
	for _, id := range l.missing() {
		check(t, l.add(id, madeUp(l, id)))
	}
}

func textOf(path string) string { return string(must(os.ReadFile(path))) }

func TestKillAtAnyByteLosesOnlyTheTornRun(t *testing.T) {
	plan := duel(t, 1, 2)
	l := ledgerOf(t, plan)
	fillUp(t, l)
	l.close()
	journal, table := l.folder.path(journalFile), l.folder.path(tableFile)
	lines, rows := textOf(journal), textOf(table) // as they grew
	first := strings.IndexByte(lines, '\n')
	for _, size := range []int{0, 1, first, first + 1, first + 9, len(lines) - 1, len(lines)} {
		check(t, os.WriteFile(journal, []byte(lines[:size]), 0o666))
		check(t, os.WriteFile(table, []byte(rows[:size%len(rows)]), 0o666))
		l := ledgerOf(t, plan)
		if kept := 4 - len(l.missing()); kept != strings.Count(lines[:size], "\n") || len(l.warnings) > 0 {
			t.Errorf("%d bytes keep %d runs, and warn of %q", size, kept, l.warnings)
		}
		fillUp(t, l)
		l.close()
		if difference := cmp.Diff(lines+rows, textOf(journal)+textOf(table)); difference != "" {
			t.Errorf("after %d bytes: %s", size, difference)
		}
	}
}

func TestDamagedLineIsRunAgain(t *testing.T) {
	plan := duel(t, 1)
	l := ledgerOf(t, plan)
	fillUp(t, l)
	l.close()
	lines := textOf(l.folder.path(journalFile))
	for sound, damaged := range map[string]string{`{"seed"`: "\x00", `"Red"`: `"Mauve"`, `[[0,0]]`: `[[0]]`, `"every":1`: `"every":0`, `["2"]`: `["3"]`, `"hash":"0`: `"hash":"=`} {
		check(t, os.WriteFile(l.folder.path(journalFile), []byte(strings.Replace(lines, sound, damaged, 1)), 0o666))
		l := ledgerOf(t, plan)
		if !slices.Equal(l.missing(), []run{{0, 1}}) || !strings.Contains(fmt.Sprint(l.warnings), "runs.jsonl:1 is damaged") {
			t.Errorf("with %q it lacks %v, and warns of %q", damaged, l.missing(), l.warnings)
		}
		l.close()
	}
}

func TestPartsAreMergedOnceAndDisagreementIsTold(t *testing.T) {
	l := ledgerOf(t, duel(t, 1, 2))
	r := must(l.folder.newRound())
	l.rounds = []*round{r}
	one, other := must(r.newPart(0)), must(r.newPart(0))
	for _, id := range []run{{1, 2}, {0, 1}} {
		must(madeUp(l, id).appendTo(one))
		must(madeUp(l, id).appendTo(other))
	}
	must(one.WriteString(`{"seed":2,`))
	check(t, l.merge())
	wrong := madeUp(l, run{0, 1})
	wrong.Hash, wrong.Device = "0123456789abcdef", "there"
	must(wrong.appendTo(other))
	check(t, l.merge())
	o := must(l.publish())
	rows := strings.Split(textOf(o.Results), "\n")
	if o.Runs != 2 || o.Missing != 2 || len(rows) != 4 || !strings.HasPrefix(rows[1], "1,2,Red,decided,100,0000000100000000,") {
		t.Errorf("%d runs, with %d missing, in %q", o.Runs, o.Missing, rows)
	}
	if len(o.Warnings) != 1 || !strings.Contains(o.Warnings[0], "0123456789abcdef on there") {
		t.Errorf("it warns of %q", o.Warnings)
	}
}

func TestSecondSweepIsKeptOutUntilTheFirstEnds(t *testing.T) {
	plan := duel(t, 1)
	other := plan
	other.Ticks = new(scenario.Tick(5))
	rival := must(Prepare(other)) // while the folder is free
	first := ledgerOf(t, plan)
	if _, err := must(Prepare(plan)).open(); !misuse.Is(err) || !strings.Contains(err.Error(), "another sweep is at work") {
		t.Errorf("beside the first: %v", err)
	}
	first.close()
	if _, err := rival.open(); !misuse.Is(err) || !strings.Contains(err.Error(), "--ticks 1000") {
		t.Errorf("after the first: %v", err)
	}
	ledgerOf(t, plan)
}

func TestAnotherRevisionOrShadersAreAnotherSweep(t *testing.T) {
	for want, change := range map[string]func(*design){
		"by engine revision": func(d *design) { d.Revision++ },
		"by other shaders":   func(d *design) { d.Shaders = "0" },
		"has version 2":      func(d *design) { d.Version++ },
		"is damaged":         func(d *design) { d.Combinations[0].Values = nil },
	} {
		plan := duel(t, 1)
		l := ledgerOf(t, plan)
		change(l.design)
		check(t, writeJSON(l.folder.path(designFile), l.design))
		if _, err := Prepare(plan); !misuse.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestEveryEndingIsCounted(t *testing.T) {
	l := ledgerOf(t, duel(t, 1, 2, 3, 6))
	for _, seed := range l.seeds {
		r := madeUp(l, run{0, seed})
		if seed > 2 {
			r.Winner, r.Ending = nil, map[uint64]battle.Ending{3: battle.Decided, 6: battle.OutOfTicks}[seed]
		}
		check(t, l.add(run{0, seed}, r))
	}
	o := must(l.publish())
	want := Summary{
		Values: map[string]string{"army.east.count": "2"}, Runs: 4, MeanTicks: 100, Drawn: shareOf(1, 4), Undecided: shareOf(1, 4),
		Nations: []Side{{"Red", shareOf(2, 4), 0}, {"Blue", shareOf(0, 4), 3}}, Species: []Survival{},
	}
	if difference := cmp.Diff(want, o.Combinations[0]); difference != "" {
		t.Error(difference)
	}
	for _, words := range []string{"Red wins", "15–85%", "drawn", "undecided", "not run yet", "4 runs are still to come"} {
		if !strings.Contains(textOf(o.Report), words) || !strings.Contains(o.Text(), words) {
			t.Errorf("the report or the summary lacks %q", words)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	plan := duel(t, 1)
	const name = `=<script>"a",b`
	plan.Factors = []Factor{{"army.west.name", []string{`'` + name + `'`, "@x"}}, {"nation", []string{`[{name="Red"},{name="Blue"},{name='` + name + `'}]`}}}
	l := ledgerOf(t, plan)
	for _, id := range l.missing() {
		r := madeUp(l, id)
		r.Winner, r.Nations, r.Curve = new(name), make([]battle.Tally, 3), newCurve(3)
		check(t, l.add(id, r))
	}
	o := must(l.publish())
	rows := must(csv.NewReader(strings.NewReader(textOf(o.Results))).ReadAll())
	if rows[0][len(rows[0])-1] != "kills."+name || rows[1][3] != "'"+name || rows[2][1] != "'@x" {
		t.Errorf("the rows are %q", rows)
	}
	if page := textOf(o.Report); strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(page, "ZgotmplZ") {
		t.Errorf("the page is %s", page)
	}
}
