package scoresheet

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Benchstat writes bench.txt, in Go's benchmark format. An operation is a frame, and a line is a repeat.
func Benchstat(w io.Writer, r *report.Report) error {
	out := bufio.NewWriter(w) // Flush reports any failure
	line := func(text string) { _, _ = out.WriteString(strings.TrimSpace(console.Plain(text)) + "\n") }
	goos, goarch, _ := strings.Cut(r.Build.Platform, "/")
	for _, f := range []fact{
		{"goos", goos}, {"goarch", goarch}, {"pkg", "myriad"}, {"cpu", r.Machine.CPU},
		{"gpu", r.Device.Name + when(r.Device.Software, " (software driver)")}, {"backend", r.Device.Backend},
		{"timing", string(r.Timers.Timing)}, {"preset", r.Settings.Preset}, {"window", fmt.Sprint(r.Settings.Window)},
		// Benchstat compares only files of one configuration, so what people change between two runs is in comments.
		{"# driver", r.Device.Driver}, {"# build", r.Build.Version}, {"# shaders", r.Shaders.Digest}, {"# started", r.Started.Format(time.RFC3339)},
	} {
		line(f.Name + ": " + f.Value)
	}
	if r.Interrupted {
		line("# interrupted")
	}
	line("Unit p50-ns/op better=lower")
	line("Unit p99-ns/op better=lower")
	line("Unit units/s better=higher")
	used := map[string]int{}
	for _, s := range r.Scenes {
		name := benchmarkName(s, r.Settings, used)
		if isFalse(s.Valid) {
			line("--- FAIL: " + name + " is invalid: " + s.Check.Finding)
			continue
		}
		if s.Valid == nil {
			line("# " + name + " is unchecked")
		}
		for _, repeat := range s.Repeats {
			t := repeat.FrameMS
			// Every repeat has the same living units, so its rate follows from its time.
			rate := s.UnitsPerSecond * ratio(s.FrameMS.Mean, t.Mean)
			_, _ = fmt.Fprintf(out, "%s\t%d\t%.0f ns/op\t%.0f p50-ns/op\t%.0f p99-ns/op\t%.0f units/s\n", name, framesOf(s), t.Mean*1e6, t.P50*1e6, t.P99*1e6, rate)
		}
	}
	for _, s := range r.Skipped {
		line("--- SKIP: " + s.Name + ": " + s.Reason)
	}
	return out.Flush()
}

// benchmarkName returns a name that no earlier scene has, or benchstat would pool their times. It ends
// with the units, since a name that ended with "-2" would be read as GOMAXPROCS.
func benchmarkName(s report.Scene, settings report.Settings, used map[string]int) string {
	name := strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.L, unicode.M, unicode.N) || c == '-' || c == '.' {
			return c
		}
		return '_'
	}, s.Name)
	if used[name]++; used[name] > 1 {
		name += fmt.Sprintf("#%d", used[name])
	}
	return fmt.Sprintf("BenchmarkFrame/scene=%s%s/units=%d", name, when(s.Drawn, fmt.Sprintf("/size=%dx%d", settings.Width, settings.Height)), s.Units)
}
