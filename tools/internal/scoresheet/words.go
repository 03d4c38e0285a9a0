// Package scoresheet writes a benchmark's report, and a comparison of reports, as people and their
// tools read them: text, a web page, CSV, JSON and Go's benchmark format.
package scoresheet

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// figure gives three significant digits, but every digit before the point and at most four after it.
func figure(n float64) string {
	size := math.Abs(n)
	switch {
	case size < 0.00005:
		return "0"
	case size >= 99.95:
		return console.Count(int(math.Round(n)))
	}
	return strconv.FormatFloat(n, 'f', min(4, 2-int(math.Floor(math.Log10(size*1.0005)))), 64)
}

// abridged returns a large number as 1.25M or 830k.
func abridged(n float64) string {
	for _, suffix := range []string{"", "k", "M"} {
		if n < 999.5 {
			return figure(n) + suffix
		}
		n /= 1000
	}
	return figure(n) + "G"
}

func byteSize(n int64) string {
	if n < 1000 {
		return fmt.Sprintf("%d B", n)
	}
	size := float64(n) / 1024
	for _, unit := range []string{" KiB", " MiB"} {
		if size < 999.5 {
			return figure(size) + unit
		}
		size /= 1024
	}
	return figure(size) + " GiB"
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func isFalse(b *bool) bool { return b != nil && !*b }

func validity(valid *bool) string {
	switch {
	case valid == nil:
		return "unchecked"
	case *valid:
		return "valid"
	}
	return "invalid"
}

func limitName(limit report.Limit) string {
	if limit == report.Presentation {
		return "screen"
	}
	return strings.ToUpper(string(limit))
}

func spreadOf(s report.Scene) string {
	if len(s.Repeats) < 2 {
		return "-"
	}
	return percent(s.Spread)
}

// timed is false for a scene that a wrong answer ended before its first repeat.
func timed(s report.Scene) bool { return len(s.Repeats) > 0 }

func framesOf(s report.Scene) int { return s.LastFrame - s.FirstFrame + 1 }

// fact is a line of a report's heading.
type fact struct{ Name, Value string }

func factsOf(r *report.Report) []fact {
	device, shaders := r.Device.Name, r.Shaders.Digest+", built in"
	if r.Device.Software {
		device += ", a software driver on the CPU"
	}
	if r.Device.Memory > 0 {
		device += ", " + byteSize(r.Device.Memory) + " free"
	}
	if r.Shaders.Folder != "" {
		shaders = r.Shaders.Digest + ", from " + r.Shaders.Folder
	}
	cpu := joined(r.Machine.CPU, console.Counted(r.Machine.Cores, "core", "cores"))
	if r.Machine.Memory > 0 {
		cpu += ", " + byteSize(r.Machine.Memory)
	}
	return []fact{
		{"GPU", device}, {"Driver", joined(r.Device.Backend, r.Device.Driver)}, {"OS", joined(r.Machine.OS, r.Machine.Kernel)}, {"CPU", cpu},
		{"Build", joined(r.Build.Version, r.Build.Go, r.Build.Platform)}, {"Settings", settingsOf(r.Settings)}, {"Shaders", shaders}, {"Timers", r.Timers.Reason},
	}
}

func settingsOf(s report.Settings) string {
	return joined(when(s.Preset != "", "preset "+s.Preset), when(s.Units > 0 && !s.Capacity, console.Counted(s.Units, "unit", "units")),
		fmt.Sprintf("%dx%d", s.Width, s.Height), when(s.Samples > 0, console.Counted(s.Samples, "sample", "samples")),
		when(s.Repeats > 0, when(s.Seconds > 0, "at least ")+console.Counted(s.Repeats, "repeat", "repeats")), when(s.Seconds > 0, fmt.Sprintf("a soak of %v s", s.Seconds)),
		when(s.Ticks > 0, console.Counted(s.Ticks, "tick", "ticks")), when(s.Seed != nil, "seed "+seedOf(s)), when(s.Camera != "", "camera "+s.Camera),
		when(s.NoDraw, "no drawing"), when(s.Window, "in a window"), when(s.TargetFPS > 0, fmt.Sprintf("a target of %v fps", s.TargetFPS)), when(s.Capacity, "a search for capacity"))
}

func seedOf(s report.Settings) string {
	if s.Seed == nil {
		return ""
	}
	return strconv.FormatUint(*s.Seed, 10)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// joined puts commas between the parts that are not empty.
func joined(parts ...string) (all string) {
	for _, part := range parts {
		all += when(all != "" && part != "", ", ") + part
	}
	return all
}

// verdict is one thing that a reader must know first. Its tone is good, bad or unsure.
type verdict struct{ Tone, Word, Sentence string }

func verdictsOf(r *report.Report) []verdict {
	counts, missed := map[string]int{}, []string{}
	for _, s := range r.Scenes {
		if counts[validity(s.Valid)]++; isFalse(s.Passed) {
			missed = append(missed, s.Name)
		}
	}
	of := " of " + console.Counted(len(r.Scenes), "scene", "scenes")
	all := []verdict{{"good", "Valid", "Every scene computed what its reference did."}}
	switch {
	case len(r.Scenes) == 0:
		all[0] = verdict{"unsure", "Unchecked", "No scene was measured."}
	case counts["invalid"] > 0:
		all[0] = verdict{"bad", "Invalid", console.Count(counts["invalid"]) + of + " gave a wrong answer, and such times are no result."}
	case r.Interrupted && counts["unchecked"] == 0:
		all[0] = verdict{"unsure", "Incomplete", "The scenes that were measured are valid."}
	case counts["unchecked"] > 0:
		all[0] = verdict{"unsure", "Unchecked", console.Count(counts["unchecked"]) + of + " had no reference to be checked against."}
	}
	if fps := r.Settings.TargetFPS; r.Passed != nil && fps > 0 {
		target := fmt.Sprintf("%v fps needs a p99 of at most %s ms", fps, figure(1000/fps))
		if *r.Passed {
			all = append(all, verdict{"good", "Target passed", target + ", and every scene held it."})
		} else {
			all = append(all, verdict{"bad", "Target failed", target + when(len(missed) > 0, "; missed by "+joined(missed...)) + "."})
		}
	}
	for _, s := range r.Scenes {
		if s.Capacity != nil {
			all = append(all, verdict{cmp.Or(when(s.Capacity.Units > 0, "good"), "bad"), "Capacity of " + s.Name, capacityOf(s.Capacity, r.Settings.TargetFPS)})
		}
		if s.Soak != nil {
			all = append(all, verdict{cmp.Or(when(slowed(s.Soak), "unsure"), "good"), "Soak of " + s.Name, soakOf(s.Soak)})
		}
	}
	if r.Interrupted {
		all = append(all, verdict{"unsure", "Interrupted", "This is only what had been measured by then."})
	}
	return all
}

func soakOf(s *report.Soak) string {
	change := fmt.Sprintf("%s ms a frame at first and %s ms at last (%+.1f%%), over %s s%s.",
		figure(s.FirstMS), figure(s.LastMS), 100*(ratio(s.LastMS, s.FirstMS)-1), figure(s.Seconds),
		when(s.MeasuredSeconds > 0, ", "+figure(s.MeasuredSeconds)+" s of it in measured frames"))
	if s.Throttled {
		return "Throttled: " + change
	}
	if slowed(s) {
		return "Slower, but too unevenly or briefly to call it throttling: " + change
	}
	return "Not throttled: " + change
}

func slowed(s *report.Soak) bool { return s.Throttled || s.LastMS > 1.05*s.FirstMS }

func capacityOf(c *report.Capacity, fps float64) string {
	if c.Units == 0 {
		return fmt.Sprintf("Even the fewest units miss %v fps.", fps)
	}
	return fmt.Sprintf("%v fps holds up to %s%s.", fps, console.Counted(c.Units, "unit", "units"), when(c.Capped, ", and there was no room to try more"))
}

// ratio is 0 where there is nothing to divide by.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func definitionsOf(r *report.Report) []report.Definition {
	if len(r.Definitions) == 0 {
		return report.Definitions()
	}
	return r.Definitions
}
