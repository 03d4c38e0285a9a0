package scoresheet

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/bench/report"
)

func fits(t *testing.T, text string, width int) {
	t.Helper()
	for line := range strings.Lines(text) {
		if uniseg.StringWidth(line) > width {
			t.Errorf("this is over %d wide: %s", width, line)
		}
	}
}

func TestTextSaysAllThatWasFound(t *testing.T) {
	r := eventful()
	text := Text(r, false, false)
	mentions(t, text, "a software driver", "The timers lie.", "once 2.15 2.15 2.15 2.15 2.15 465 465 - 9.30M 48.0 MiB GPU valid", "GPU INVALID",
		"near is invalid: The hash first differs at tick 7.", "mine is unchecked", "far was skipped", "Throttled", "30,000 units", "missed by near", "Interrupted", "slowest 1%")
	if strings.Contains(text, "pass0") || strings.Contains(text, "again") {
		t.Errorf("it has more than was asked for:\n%s", text)
	}
	mentions(t, Text(r, true, false), "Pass GPU ms Share CPU ms Calls pass0", "all")
	mentions(t, Text(r, false, true), "pass11 0.100 20.3 60 30.0 61 3 1 of 3", "myriad bench crowd --frames 55-65 --repeat 10 --preset quick")
	fits(t, Text(r, true, true), columns)
}

func TestSceneThatWasNeverTimedShowsNoTimes(t *testing.T) {
	r := reportOf()
	r.Scenes = []report.Scene{{Name: "broken", Valid: new(false)}}
	mentions(t, Text(r, true, true), "broken - - - - - - - - - - - INVALID")
	if page := wordsOf(written(t, plainPage, r)); !strings.Contains(page, "not timed") || strings.Contains(page, "Percentiles") {
		t.Error(page)
	}
}

func TestTerminalObeysNoName(t *testing.T) {
	r := reportOf(usual("\x1b[2J" + strings.Repeat("東", 60)))
	r.Scenes[0].Valid, r.Device.Name = nil, "\x1b[2J"
	text := Text(r, true, true) + ComparisonText(report.Compare([]string{"\x1b[2J", "b"}, []*report.Report{r, reportOf()}, false))
	if strings.Contains(text, "\x1b") {
		t.Errorf("%q", text)
	}
	fits(t, scenesText(r.Scenes), 112)
}

func TestRerunRepeatsTheWorkAndStaysWithinTheScene(t *testing.T) {
	r := reportOf(shape{"duel", 4, 1, 2, 10, 3, true})
	r.Scenes[0].Argument, r.Settings.Units, r.Device.Index, r.Shaders.Folder = "-my maps/duel.toml", 500, 1, "edited"
	r.Settings.Ticks, r.Settings.Seed, r.Settings.Camera = 90, new(uint64(0)), "low"
	want := "myriad bench './-my maps/duel.toml' --frames 20-23 --repeat 10 --preset quick --ticks 90 --seed 0 --camera low --size 640x360 --samples 1 --device 1 --shaders=edited"
	if got := rerun(r, r.Scenes[0]); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	r.Scenes[0].Loads, r.Scenes[0].Units, r.Settings.Units, r.Settings.Capacity = bench.Scenes()[0].Loads, 500, 0, true
	mentions(t, rerun(r, r.Scenes[0]), "--units 500 --ticks 90 --seed 0 --size")
}

func TestShellPassesANameOnUnchanged(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("there is no bash to ask")
	}
	for _, name := range []string{"a.toml", "=1+1", "<script>", "it's $HOME", "~", "*", "two\nlines' \\ 東1"} {
		shell := exec.Command(bash, "-c", "printf %s. "+shellWord(name))
		shell.Dir = t.TempDir()
		if got, err := shell.Output(); err != nil || string(got) != name+"." {
			t.Errorf("%s arrives as %q, %v", shellWord(name), got, err)
		}
	}
}

func TestFiguresHaveThreeDigits(t *testing.T) {
	for n, want := range map[float64]string{0: "0", 0.00123: "0.0012", 0.1: "0.100", 0.9999: "1.00", 9.996: "10.0", 16.667: "16.7", 99.96: "100", 1234.5: "1,235"} {
		if got := figure(n); got != want {
			t.Errorf("%v is written %s", n, got)
		}
	}
}

func TestRerunPassesOverAWorseFrameThatDoesNotRecur(t *testing.T) {
	r := reportOf(shape{"duel", 4, 1, 2, 10, 3, true})
	s := r.Scenes[0]
	s.FirstFrame, s.LastFrame = 1, 100
	s.Spikes = []report.Spike{{Frame: 10, Recurs: 1}, {Frame: 50, Recurs: 3}, {Frame: 80, Recurs: 3}}
	mentions(t, rerun(r, s), "--frames 45-55")
}
