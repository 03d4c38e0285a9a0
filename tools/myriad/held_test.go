package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/held"
	"github.com/myriad-sim/myriad/tools/internal/layout"
	"github.com/myriad-sim/myriad/tools/internal/rulesheet"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

var holdNew = flag.Bool("hold", false, "add what is new to the lists in testdata/held")

// documents are all that the command prints, stores or sends by way of a Go type.
var documents = []held.Document{
	{Name: "--version", Type: "tools/myriad.build"},
	{Name: "failure", Type: "tools/myriad.failure"},
	{Name: "bake", Type: "tools/internal/bakery.Report"},
	{Name: "bench", Type: "tools/internal/benchmark.printed"},
	{Name: "bench --list", Type: "tools/internal/benchmark.Listing"},
	{Name: "check", Type: "tools/internal/inspect.Checked"},
	{Name: "compare", Type: "tools/internal/scoresheet.Judgement"},
	{Name: "complete", Type: "tools/internal/completion.Offer"},
	{Name: "completion", Type: "tools/internal/completion.Script"},
	{Name: "devices", Type: "tools/internal/device.Listing"},
	{Name: "doctor", Type: "tools/internal/doctor.Report"},
	{Name: "doctor-probe", Type: "tools/internal/doctor.Answer"},
	{Name: "path", Type: "tools/internal/paths.Traced"},
	{Name: "play with no battle", Type: "tools/myriad.noBattle"},
	{Name: "provinces", Type: "tools/internal/atlas.Report"},
	{Name: "rules", Type: "tools/internal/rulesheet.index"},
	{Name: "rules --explain step", Type: "tools/internal/rulesheet.step"},
	{Name: "run", Type: "tools/internal/battle.Outcome"}, // and play, replay, host and join
	{Name: "scenarios", Type: "tools/internal/inspect.Catalogue"},
	{Name: "scenarios NAME", Type: "tools/internal/inspect.Source"},
	{Name: "shaders", Type: "tools/internal/sources.Copy"},
	{Name: "skill", Type: "tools/internal/skillroll.Answer"},
	{Name: "sweep", Type: "tools/internal/sweep.Outcome"},
	{Name: "sweep-task", Type: "tools/internal/sweep.Part"},

	{Name: "report.json", Type: "bench/report.Report"},
	{Name: "tasks.json", Type: "tools/internal/sweep.round"},
	{Name: "runs.jsonl", Type: "tools/internal/sweep.record"},
	{Name: "sweep.json", Type: "tools/internal/sweep.design"},
	{Name: "options.toml", Type: "tools/internal/prefs.Prefs", TOML: true},
	{Name: "slot.note", Type: "tools/internal/slots.Note", TOML: true},

	{Name: "message choice", Type: "tools/internal/lockstep.choice"},
	{Name: "message hello", Type: "tools/internal/lockstep.hello"},
	{Name: "message refusal", Type: "tools/internal/lockstep.Refusal"},
	{Name: "message table", Type: "tools/internal/lockstep.Table"},
	{Name: "message welcome", Type: "tools/internal/lockstep.welcome"},
}

// noDocuments begin the names of the types that only look like one, or that are held in another way.
var noDocuments = []string{
	"bench/internal/reference.", "render/internal/gltf.", "tools/internal/armoury/kit.", "tools/internal/doctor.manifests", // built in, or others' formats
	"tools/internal/console.Document", "tools/internal/sweep.page",
	"tools/internal/benchmark.Outcome",                                                                                                         // as printed
	"tools/internal/rulesheet.sheet", "tools/internal/rulesheet.table", "tools/internal/rulesheet.layers", "tools/internal/rulesheet.triggers", // by samples
}

var typeChecked = sync.OnceValues(func() ([]layout.Package, error) { return layout.TypeCheck("../..", "linux", "./...") })

func must[Value any](value Value, err error) func(*testing.T) Value {
	return func(t *testing.T) Value {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func hold(t *testing.T, list held.List, present []string) {
	t.Helper()
	broken, added, err := list.Compare(present)
	if err == nil && *holdNew {
		added, err = nil, list.Add(added)
	}
	if err != nil {
		t.Fatal(err)
	}
	if len(broken) > 0 {
		t.Errorf("%s promises what is no longer so, and users' programs would break. Put it back, and add the new beside it:\n%s", list, strings.Join(broken, "\n"))
	}
	if len(added) > 0 {
		t.Errorf("%s lacks these lines:\n%s\nTo promise them for ever, run: go test -tags egl ./tools/myriad -run Held -hold", list, strings.Join(added, "\n"))
	}
}

func TestExportedNamesAreHeld(t *testing.T) {
	hold(t, "testdata/held/names.txt", must(held.Names(must(typeChecked())(t)))(t))
}

func TestFlagsAreHeld(t *testing.T) {
	parser := must(kong.New(&commandLine{}, kong.Name("myriad")))(t)
	hold(t, "testdata/held/flags.txt", held.Flags(parser.Model.Node, map[reflect.Type]string{
		reflect.TypeFor[soakLength](): "text", reflect.TypeFor[deviceFlag](): "text", reflect.TypeFor[radius](): "number",
		reflect.TypeFor[changeList](): "list", reflect.TypeFor[factorList](): "list", reflect.TypeFor[sbatchOptions](): "list",
	}))
}

func TestFieldsOfDocumentsAreHeld(t *testing.T) {
	lines, strays, err := held.Fields(must(typeChecked())(t), documents)
	if err != nil {
		t.Fatal(err)
	}
	for _, stray := range strays {
		if !slices.ContainsFunc(noDocuments, func(start string) bool { return strings.HasPrefix(stray, start) }) {
			t.Errorf("%s looks like JSON that the command writes: add it to documents, or to noDocuments", stray)
		}
	}
	hold(t, "testdata/held/fields.txt", slices.Concat(lines, fieldsOfRules(t), fieldsOfSkills(t), fieldsOfTrace(t)))
}

func fieldsOfRules(t *testing.T) (lines []string) {
	for _, unit := range new(scenario.Scenario).UnitNames() {
		sheet := must(rulesheet.Answer(rulesheet.Question{Unit: unit, Explain: true}))(t)
		sample := must(held.Sample("rules --unit", must(json.Marshal(sheet))(t), ".$layers", ".$triggers", ".cost", ".produces"))(t)
		lines = append(lines, slices.DeleteFunc(sample, func(line string) bool { return strings.Contains(line, ".$layers.*[].") })...) // a step's
	}
	return lines
}

func fieldsOfSkills(t *testing.T) []string {
	lines := must(held.Sample("skill", output(t, "", "myriad", "skill", "--seed", "1", "--count", "50", "--json")))(t)
	return slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "skill .skills[].parameters.") })
}

func fieldsOfTrace(t *testing.T) []string {
	var text bytes.Buffer
	w := trace.New(&text, "a device", profile.Timers{Timing: gpu.Timers})
	w.Frame("tick", gpu.Frame{})
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return must(held.Sample("trace.json", text.Bytes()))(t)
}
