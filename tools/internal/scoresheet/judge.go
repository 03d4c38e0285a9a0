package scoresheet

import (
	"errors"
	"fmt"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// Metric is the figure that a comparison is judged on.
type Metric string

// The metrics.
const (
	Mean Metric = "mean"
	P50  Metric = "p50"
	P95  Metric = "p95"
	P99  Metric = "p99"
)

func (m Metric) of(s report.SceneChange) report.Change {
	switch m {
	case P50:
		return s.P50
	case P95:
		return s.P95
	case P99:
		return s.P99
	default:
		return s.Mean
	}
}

// Judgement is a comparison of stored reports, held to a threshold if there is one.
type Judgement struct {
	report.Comparison
	Metric    Metric   `json:"metric"`
	Threshold *float64 `json:"threshold_percent"`
	Passed    *bool    `json:"passed"` // nil with no threshold
	Failures  []Remark `json:"failures"`
	// Doubts are the scenes that are past the threshold, but pass since that may be noise.
	Doubts []Remark `json:"doubts"`
}

// Remark is a sentence on a scene, or on a whole report.
type Remark struct {
	Report string `json:"report"`
	Scene  string `json:"scene"`
	Reason string `json:"reason"`
}

// Judge compares the reports at some paths with the first. Its errors are misuse.
func Judge(paths []string, metric Metric, threshold *float64) (Judgement, error) {
	var (
		labels  []string
		reports []*report.Report
		faults  []error
	)
	for _, path := range paths {
		if path == "" {
			faults = append(faults, errors.New("a report's name is empty"))
			continue
		}
		named, read, err := report.ReadAll(path)
		labels, reports, faults = append(labels, named...), append(reports, read...), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return Judgement{}, misuse.Error{Cause: err}
	}
	if len(reports) < 2 {
		return Judgement{}, misuse.Error{Cause: fmt.Errorf("%s is one report, and a comparison needs two or more", joined(labels...))}
	}
	return judge(report.Compare(labels, reports, false), metric, threshold), nil
}

func judge(c report.Comparison, metric Metric, threshold *float64) Judgement {
	j := Judgement{Comparison: c, Metric: metric, Threshold: threshold, Failures: []Remark{}, Doubts: []Remark{}}
	if threshold == nil {
		return j
	}
	for _, contrast := range c.Contrasts {
		if len(contrast.Interrupted) > 0 {
			j.Failures = append(j.Failures, Remark{contrast.Label, "", "cannot be judged: " + contrast.Interrupted[0] + " was interrupted."})
		} else if len(contrast.Scenes) == 0 {
			j.Failures = append(j.Failures, Remark{contrast.Label, "", "cannot be judged: there are no scenes."})
		}
		for _, s := range contrast.Scenes {
			j.hold(contrast.Label, s)
		}
	}
	j.Passed = new(len(j.Failures) == 0)
	return j
}

func (j *Judgement) hold(label string, s report.SceneChange) {
	// A change of just the threshold passes, however its logarithm rounds.
	const rounding = 1e-9
	change := j.Metric.of(s)
	slower := fmt.Sprintf("its %s is %.1f%% slower", j.Metric, change.Percent)
	switch {
	case s.Problem != "":
		j.Failures = append(j.Failures, Remark{label, s.Name, "cannot be judged. " + s.Finding})
	case change.Percent <= *j.Threshold+rounding:
	case change.Verdict == report.Slower:
		j.Failures = append(j.Failures, Remark{label, s.Name, slower + ", and that is not noise."})
	case change.Verdict == report.TooFewRepeats:
		j.Failures = append(j.Failures, Remark{label, s.Name, "cannot be judged: " + slower + ", with too few repeats to tell that from noise."})
	default:
		j.Doubts = append(j.Doubts, Remark{label, s.Name, slower + ", but that may be noise. More repeats would tell."})
	}
}

// Text returns the comparison, and then how it stands to the threshold.
func (j Judgement) Text() string {
	text := comparisonText(j.Comparison, j.Metric)
	if j.Passed == nil {
		return text
	}
	outcome := "Failed"
	if *j.Passed {
		outcome = "Passed"
	}
	text += fmt.Sprintf("\n%s the threshold of %v%% on the %s.\n", outcome, *j.Threshold, j.Metric)
	for _, remarks := range [][]Remark{j.Failures, j.Doubts} {
		for _, r := range remarks {
			text += note(r.subject(), r.Reason)
		}
	}
	return text
}

func (r Remark) subject() string { return when(r.Scene != "", r.Scene+" in ") + r.Report }

// Err returns why the comparison failed its threshold, or nil.
func (j Judgement) Err() error {
	if len(j.Failures) == 0 {
		return nil
	}
	subjects := ""
	for _, failure := range j.Failures {
		subjects = joined(subjects, console.Plain(failure.subject()))
	}
	return fmt.Errorf("failed the threshold of %v%% on the %s: %s", *j.Threshold, j.Metric, subjects)
}
