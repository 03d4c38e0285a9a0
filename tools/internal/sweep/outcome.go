package sweep

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Outcome is what a sweep's folder holds. No list in it is nil.
type Outcome struct {
	Scenario     string    `json:"scenario"`
	Ending       ending    `json:"ending"`
	Runs         int       `json:"runs"`
	Added        int       `json:"added"`
	Missing      int       `json:"missing"`
	Job          string    `json:"job,omitzero"` // on Slurm, which goes on
	Results      string    `json:"results"`
	Report       string    `json:"report"`
	Keys         []string  `json:"keys"`
	Combinations []Summary `json:"combinations"`
	Devices      []Device  `json:"devices"`
	Warnings     []string  `json:"warnings"`
}

// ending is why a command stopped.
type ending string

const (
	complete    ending = "complete"
	interrupted ending = "interrupted"
	submitted   ending = "submitted"
)

// Summary is how the runs of one combination ended.
type Summary struct {
	Values    map[string]string `json:"values"` // by key
	Runs      int               `json:"runs"`
	MeanTicks float64           `json:"mean_ticks"`
	Nations   []Side            `json:"nations"`
	Species   []Survival        `json:"species"`
	Drawn     Share             `json:"drawn"`     // decided, with no winner
	Undecided Share             `json:"undecided"` // at the last tick
}

// Side is how a nation fared in them.
type Side struct {
	Name     string  `json:"name"`
	Wins     Share   `json:"wins"`
	MeanDead float64 `json:"mean_dead"`
}

// Device counts the runs on devices of one name.
type Device struct {
	Name string `json:"name"`
	Runs int    `json:"runs"`
}

// report sums up the journal, and writes the page.
func (l *ledger) report() (Outcome, error) {
	tallies, devices, doubts := l.newTallies(), map[string]int{}, append(warnings{}, l.warnings...)
	err := l.each(func(id run, r record) error {
		tallies[id.Combination].add(r)
		devices[r.Device]++
		doubts.add(r.Warnings...)
		return nil
	})
	if err != nil {
		return Outcome{}, err
	}
	o := Outcome{
		Scenario: l.design.Scenario, Ending: complete, Runs: len(l.entries), Added: l.added, Missing: len(l.missing()), Job: l.job,
		Results: l.folder.path(tableFile), Report: l.folder.path(reportFile), Keys: l.design.keys(), Devices: []Device{}, Warnings: doubts,
	}
	if o.Missing > 0 {
		o.Ending = submitted
	}
	for i := range tallies {
		o.Combinations = append(o.Combinations, tallies[i].summary(o.Keys))
	}
	for _, name := range slices.Sorted(maps.Keys(devices)) {
		o.Devices = append(o.Devices, Device{name, devices[name]})
	}
	return o, replace(o.Report, func(w io.Writer) error { return writePage(w, l.design, o, tallies) })
}

const mostCombinationsTold = 40

// Text implements console.Document.
func (o Outcome) Text() string {
	text := fmt.Sprintf("%s: %s, %s of them new\n", console.Plain(o.Scenario), console.Counted(o.Runs, "run", "runs"), console.Count(o.Added))
	if o.Runs > 0 && !o.OnlyWildlife() {
		text += "\n" + o.table([]string{"Result", "Runs", "Rate", "95% interval", "Mean dead"}, Summary.resultRows)
	}
	if o.Runs > 0 && o.HasSpecies() {
		text += "\n" + o.table(survivalHeadings, Summary.survivalRows)
	}
	facts := [][]string{{"Results", o.Results}, {"Report", o.Report}}
	for _, d := range o.Devices {
		facts = append(facts, []string{"Device", d.Name + ": " + console.Counted(d.Runs, "run", "runs")})
	}
	text += "\n" + console.Table(2, facts)
	if o.Missing > 0 {
		text += "\n" + console.Counted(o.Missing, "run is", "runs are") + " still to come. The same command goes on from here.\n"
	}
	if o.Job != "" {
		text += fmt.Sprintf("Job %s is still on the cluster. To stop it: scancel %[1]s\n", console.Plain(o.Job))
	}
	return text
}

// table has some rows for each combination, of which the first begins with its values.
func (o Outcome) table(headings []string, rowsOf func(Summary) [][]string) string {
	rows := [][]string{slices.Concat(o.Keys, headings)}
	for _, s := range o.Combinations[:min(len(o.Combinations), mostCombinationsTold)] {
		values := make([]string, len(o.Keys))
		for i, key := range o.Keys {
			values[i] = s.Values[key]
		}
		if s.Runs == 0 {
			rows = append(rows, append(values, "not run yet"))
			continue
		}
		for _, row := range rowsOf(s) {
			rows = append(rows, append(values, row...))
			values = make([]string, len(o.Keys))
		}
	}
	table := console.Table(len(o.Keys)+1, rows)
	if more := len(o.Combinations) - mostCombinationsTold; more > 0 {
		table += "The report has " + console.Counted(more, "more combination", "more combinations") + ".\n"
	}
	return table
}

func (s Summary) resultRows() (rows [][]string) {
	for _, r := range s.results() {
		rows = append(rows, []string{r.Name, console.Count(r.Count), percent(r.Rate) + "%", r.interval(), r.Dead})
	}
	return rows
}

// result is one way for a run to end, in words.
type result struct {
	Share
	Name, Dead string
}

// results returns one for each nation, and then those with no winner that came about.
func (s Summary) results() (results []result) {
	if s.Runs == 0 {
		return nil
	}
	for _, side := range s.Nations {
		results = append(results, result{side.Wins, side.Name + " wins", console.Tenths(side.MeanDead)})
	}
	for _, other := range []result{{Share: s.Drawn, Name: "drawn"}, {Share: s.Undecided, Name: "undecided"}} {
		if other.Count > 0 {
			results = append(results, other)
		}
	}
	return results
}
