package scoresheet

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/bench/report"
)

func TestFramesOfAllScenesShareOneHeader(t *testing.T) {
	r := reportOf(shape{"=1+1", 2, 2, 2, 10, 0, false}, shape{"a, \"b\"", 3, 1, 2, 10, 0, true})
	r.Scenes[1].Passes[0].Name = "cull"
	last := &r.Scenes[1].Frames[2]
	last.MS, last.WaitMS, last.PassGPU, last.Copied = 12.5, 0.125, []float32{1.5, 0.0021}, 5<<30
	rows, err := csv.NewReader(strings.NewReader(written(t, Frames, r))).ReadAll()
	if err != nil || len(rows) != 1+4+3 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for row, cells := range map[int]map[string]string{
		4: {"scene": "'=1+1", "repeat": "2", "frame": "21", "tick": "22", "meshes_0": "", "triangles": "", "cull_gpu_ms": "", "pass0_cpu_ms": "0.2500"},
		7: {"scene": `a, "b"`, "frame_ms": "12.5000", "cpu_ms": "1.0000", "wait_ms": "0.1250", "alive": "14000", "fighting": "2666", "field_tiles": "2",
			"meshes_2": "300", "sprites": "5000", "specks": "70", "triangles": "1234567", "dispatches": "2", "draws": "6", "barriers": "9", "uploaded_bytes": "2048",
			"downloaded_bytes": "512", "copied_bytes": "5368709120", "pass0_gpu_ms": "", "cull_gpu_ms": "1.5000", "pass1_gpu_ms": "0.0021"},
	} {
		for column, want := range cells {
			if i := slices.Index(rows[0], column); i < 0 || rows[row][i] != want {
				t.Errorf("row %d has no %s of %q:\n%q\n%q", row, column, want, rows[0], rows[row])
			}
		}
	}
}

func TestBenchstatGetsALineForEachRepeatOfEachSoundScene(t *testing.T) {
	r := reportOf(usual("my map/v=2-4\n東"), usual("my_map_v_2-4_東"), usual("wrong"))
	r.Scenes[2].Valid, r.Scenes[2].Check.Finding = new(false), "It differs.\nBenchmarkX 1 1 ns/op"
	r.Scenes[0].Repeats[0].FrameMS = report.Times{Mean: 2 * r.Scenes[0].FrameMS.Mean, P50: 1.5, P99: 3}
	text := written(t, Benchstat, r)
	lines := map[string]int{}
	for _, result := range regexp.MustCompile(`(?m)^(Benchmark\S*)\t60(\t\d+ \S+){4}$`).FindAllStringSubmatch(text, -1) {
		lines[result[1]]++
	}
	want := map[string]int{"BenchmarkFrame/scene=my_map_v_2-4_東/units=20000": 3, "BenchmarkFrame/scene=my_map_v_2-4_東#2/units=20000": 3}
	if diff := cmp.Diff(want, lines); diff != "" || strings.Count(text, "\nBenchmark") != 6 {
		t.Errorf("%s\n%s", diff, text)
	}
	mentions(t, text, "goos: linux", "(software driver)", "--- FAIL: BenchmarkFrame/scene=wrong/units=20000 is invalid: It differs.",
		fmt.Sprintf("1500000 p50-ns/op 3000000 p99-ns/op %.0f units/s", r.Scenes[0].UnitsPerSecond/2))
}

func TestJSONHoldsTheWholeReportInFewLines(t *testing.T) {
	r := eventful()
	r.Scenes[0].Hashes = slices.Repeat([]string{"41aaaa40c7fc4abe"}, 5000)
	r.Scenes[1].Name, r.Scenes[1].Hashes = `"hashes": [`, []string{}
	text := written(t, JSON, r)
	var compact bytes.Buffer
	want, _ := json.Marshal(r)
	if err := json.Compact(&compact, []byte(text)); err != nil || compact.String() != string(want) {
		t.Errorf("it differs from the report: %v", err)
	}
	if lines := strings.Count(text, "\n"); lines > 650 || !strings.Contains(text, "\n      \"name\": \"crowd\",\n") {
		t.Errorf("it has %d lines:\n%.3000s", lines, text)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWritersReportAFailedWrite(t *testing.T) {
	for i, write := range []func(io.Writer, *report.Report) error{plainPage, Frames, Benchstat, JSON} {
		if err := write(fullDisk{}, reportOf(usual("crowd"))); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("writer %d returned %v", i, err)
		}
	}
}
