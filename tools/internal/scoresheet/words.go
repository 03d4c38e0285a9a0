// Package scoresheet writes a benchmark's report, and a comparison of reports, as people and their
// tools read them: text, a web page, CSV, JSON and Go's benchmark format.
package scoresheet

import (
	"strings"

	"github.com/myriad-sim/myriad/bench/report"
)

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
