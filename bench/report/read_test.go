package report

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

// This file must open whole in every later version. Never edit it; add another.
const versionOne = "testdata/version1.json"

func sample(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(versionOne)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustRead(t *testing.T, path string) *Report {
	t.Helper()
	r, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// leavesOf lists each value of a JSON document by its path.
func leavesOf(path string, value json.RawMessage) (leaves []string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	if json.Unmarshal(value, &object) != nil && json.Unmarshal(value, &list) != nil {
		return []string{path + "=" + string(value)}
	}
	for key, inner := range object {
		leaves = append(leaves, leavesOf(path+"."+key, inner)...)
	}
	for i, inner := range list {
		leaves = append(leaves, leavesOf(path+strings.Repeat("[]", i+1), inner)...)
	}
	return leaves
}

func TestVersionOneOpensWhole(t *testing.T) {
	again, err := json.Marshal(mustRead(t, versionOne))
	if err != nil {
		t.Fatal(err)
	}
	stored, kept := leavesOf("", []byte(sample(t))), leavesOf("", again)
	for _, leaf := range stored {
		if !slices.Contains(kept, leaf) && leaf != ".version=1" {
			t.Errorf("%s was lost", leaf)
		}
	}
	if len(stored) < 100 {
		t.Errorf("only %d values were checked", len(stored))
	}
}

func TestReportIsTheSameHoweverItWasSaved(t *testing.T) {
	text, want := sample(t), mustRead(t, versionOne)
	wide := func(order unicode.Endianness) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	for name, saved := range map[string]string{
		"with a mark": "\ufeff" + text, "by PowerShell": wide(unicode.LittleEndian), "big-endian": wide(unicode.BigEndian),
		"with more keys":   strings.Replace(text, `"valid"`, `"comparison": {"baseline": "x"}, "reports": 7, "error": "", "valid"`, 2),
		"in a list of one": `{"reports": [` + text + `]}`,
	} {
		folder := filepath.Dir(write(t, filepath.Join(t.TempDir(), fileName), saved))
		if diff := cmp.Diff(want, mustRead(t, folder)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSeveralDevicesAreSeveralReports(t *testing.T) {
	text := sample(t)
	t.Chdir(t.TempDir())
	write(t, "all.json", `{"reports": [`+text+","+text+`], "comparison": {}}`)
	write(t, "out/gl-0/report.json", text)
	write(t, "out/vulkan-0/report.json", text)
	for path, c := range map[string]struct {
		labels  []string
		instead string
	}{
		"all.json": {[]string{"all.json#1", "all.json#2"}, "name the report.json of one device"},
		"out":      {[]string{"out/gl-0", "out/vulkan-0"}, "name one of out/gl-0, out/vulkan-0"},
	} {
		if labels, reports, err := ReadAll(path); err != nil || len(reports) != 2 || !slices.Equal(labels, c.labels) {
			t.Errorf("%s holds %q, %v", path, labels, err)
		}
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), c.instead) {
			t.Errorf("%s alone gives %v", path, err)
		}
	}
}

func TestSceneThatFailedBeforeItWasTimedOpens(t *testing.T) {
	r := mustRead(t, write(t, filepath.Join(t.TempDir(), "r.json"), `{"version": 1, "scenes": [{"name": "a", "valid": false}]}`))
	if r.Scenes[0].Repeats == nil || r.Warnings == nil {
		t.Errorf("its lists are nil: %+v", r)
	}
}

func TestFaultsNameTheFileAndTheCause(t *testing.T) {
	text := sample(t)
	edit := func(from, to string) string { return strings.Replace(text, from, to, 1) }
	t.Chdir(t.TempDir())
	for want, content := range map[string]string{
		"r: is empty":                      " \n",
		"r:3: is not JSON":                 edit(`"started"`, "started"),
		"r:4: is not JSON: unexpected end": text[:100],
		"r: is a JSON array":               "[1]",
		"r: is the result of a run":        `{"scenario": "clash", "nations": []}`,
		"r: is a trace":                    `{"traceEvents": []}`,
		"r: is a comparison":               `{"baseline": "a"}`,
		`r: is the message of a command that failed, not a report: "no device"`: `{"error": "no device"}`,
		`r: has no "scenes"`:                "null",
		`r: has no "version"`:               `{"scenes": []}`,
		`r: version: "1" must be`:           `{"version": "1", "scenes": []}`,
		"r: is a report of version 2":       `{"version": 2, "scenes": {"a": 1}}`,
		`r: its list of "reports" is empty`: `{"reports": []}`,
		`r: reports[1]: has no "scenes"`:    `{"reports": [` + text + `, null]}`,
		"r:19: scenes.units: found a JSON string, where a whole number belongs": edit("\"units\": 1000,\n", "\"units\": \"many\",\n"),
		`r: started: "Monday" must be a time`:                                   edit("2026-03-01T12:00:00Z", "Monday"),
		`r: scenes[0] ("mêlée"): frame_ms.mean: -10 is impossible`:              edit(`"mean": 10,`, `"mean": -10,`),
		`r: scenes[0] ("mêlée"): repeats[0].frame_ms: mean 9.9, p50 89,`:        edit("8.9", "89"),
		`r: scenes[0] ("mêlée"): passes[1].gpu_ms: 1e+300 is impossible`:        edit(`"gpu_ms": 9.5, `, `"gpu_ms": 1e300, `),
		`r: scenes[0] ("mêlée"): last_frame: 1 is before`:                       edit(`"last_frame": 3`, `"last_frame": 1`),
		`r: scenes[0] (""): has no name`:                                        `{"version": 1, "scenes": [null]}`,
		"r: is too large: it has 1048578 objects":                               `{"version": 1, "scenes": [` + strings.Repeat("{},", mostObjects) + "{}]}",
	} {
		if _, err := Read(write(t, "r", content)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	write(t, "out/report.json", text)
	write(t, "out/report.html", "<html>")
	if err := os.Truncate(write(t, "bare/huge", ""), mostBytes+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"nothing": "no such file", "bare": "a folder with no report.json", "bare/huge": "too large", os.DevNull: "not a plain file", "out/report.html": "did you mean out/report.json?",
	} {
		if _, err := Read(path); err == nil || !strings.HasPrefix(err.Error(), path+":") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

// Whatever opens can be compared.
func FuzzReport(f *testing.F) {
	text, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		f.Fatal(err)
	}
	sound, err := decode(text)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		reports, err := decode(text)
		if err != nil {
			return
		}
		if _, err := json.Marshal(Compare([]string{"a", "b"}, []*Report{sound[0], reports[0]}, false)); err != nil {
			t.Error(err)
		}
	})
}
