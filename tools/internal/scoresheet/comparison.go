package scoresheet

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const (
	passesNamed = 3
	largeChange = 20 // percent
)

// ComparisonText returns a comparison for the terminal, with verdicts on the mean.
func ComparisonText(c report.Comparison) string { return comparisonText(c, Mean) }

func comparisonText(c report.Comparison, metric Metric) string {
	var parts []string
	for _, contrast := range c.Contrasts {
		parts = append(parts, wrapped("", contrast.Label+" against "+c.Baseline, 2), differencesText(contrast), changesText(contrast, metric), findingsText(contrast, metric))
	}
	method, blindness := "the repeats", " A machine that was busier or hotter through one whole run looks like a change."
	if c.Paired {
		method, blindness = "interleaved pairs", ""
	}
	return paragraphs(append(parts, wrapped("", fmt.Sprintf("A change above 0 is slower. The intervals come from %s, and those of a column all hold with %.0f%% confidence. "+
		"The verdict is on the %s: noise means that its interval includes 0.%s", method, 100*c.Confidence, metric, blindness), 0))...)
}

func differencesText(c report.Contrast) (text string) {
	for _, d := range c.Differences {
		text += note(d.What+" differs", cmp.Or(d.Before, "none")+" -> "+cmp.Or(d.After, "none"))
	}
	for _, label := range c.Interrupted {
		text += note(label+" was interrupted", "")
	}
	return text
}

func changesText(c report.Contrast, metric Metric) string {
	if len(c.Scenes) == 0 {
		return "Neither has a scene.\n"
	}
	shown := []Metric{metric}
	for _, other := range []Metric{Mean, P50, P99} {
		if !slices.Contains(shown, other) && len(shown) < 3 {
			shown = append(shown, other)
		}
	}
	rows := [][]string{{"Scene", "Verdict", string(metric) + " ms"}}
	for _, m := range shown {
		rows[0] = append(rows[0], string(m)+" change %")
	}
	for _, s := range c.Scenes {
		main := metric.of(s)
		row := []string{shortened(s.Name), joined(string(main.Verdict), strings.Replace(string(s.Problem), string(report.Invalid), "INVALID", 1))}
		if main.BeforeMS > 0 {
			row = append(row, figure(main.BeforeMS)+" -> "+figure(main.AfterMS))
		}
		for _, m := range shown {
			if main.Verdict != "" {
				row = append(row, changeText(m.of(s)))
			}
		}
		rows = append(rows, row)
	}
	return console.Table(2, rows)
}

func changeText(c report.Change) string {
	if c.Interval == nil {
		return signed(c.Percent)
	}
	return fmt.Sprintf("%s [%s, %s]", signed(c.Percent), signed(c.Interval[0]), signed(c.Interval[1]))
}

// signed returns a percentage with its sign. The interval of two noisy repeats can reach any size.
func signed(percent float64) string {
	switch {
	case percent >= 9999.5:
		return ">9999"
	case math.Abs(percent) >= 9.95:
		return fmt.Sprintf("%+.0f", percent)
	}
	return fmt.Sprintf("%+.1f", percent)
}

func findingsText(c report.Contrast, metric Metric) (text string) {
	judged, hashed, moved := 0, 0, false
	for _, s := range c.Scenes {
		if s.Problem == "" {
			judged++
		} else {
			text += note(s.Name, s.Finding)
		}
		if s.HashMoved != nil {
			if hashed++; *s.HashMoved {
				moved = true
				text += note(s.Name, "The hash moved"+fromTick(s.FirstMovedTick)+", so the two sides did not fight the same battle.")
			}
		}
		if s.PictureMoved != nil && *s.PictureMoved {
			text += note(s.Name, "The picture differs, so the two sides did not draw the same.")
		}
		change := metric.of(s)
		doubtful := change.Verdict == report.Noise && math.Abs(change.Percent) > largeChange
		if doubtful {
			text += note(s.Name, "The change is large, but these repeats cannot tell it from noise. More would.")
		}
		if (change.Verdict != report.Noise || doubtful) && len(s.Passes) > 0 {
			text += note(s.Name, "The passes that changed most: "+passChangesText(s.Passes)+".")
		}
	}
	if hashed > 0 && !moved {
		text += "No hash moved.\n"
	}
	if judged > 1 && c.GeometricMean != nil {
		text += fmt.Sprintf("The geometric mean of the means of %d scenes changed by %+.1f%%.\n", judged, *c.GeometricMean)
	}
	return text
}

func fromTick(tick *int) string {
	if tick == nil {
		return ""
	}
	return fmt.Sprintf(" at tick %d", *tick)
}

func passChangesText(passes []report.PassChange) (text string) {
	for _, p := range passes[:min(len(passes), passesNamed)] {
		text = joined(text, fmt.Sprintf("%s %s -> %s ms", p.Name, figure(p.BeforeMS), figure(p.AfterMS)))
	}
	return text
}
