package scoresheet

import (
	"cmp"
	"fmt"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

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
