package benchmark

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/scoresheet"
)

// BuiltIn is the word for the shaders that ship in the program.
const BuiltIn = "built-in"

// Outcome is the reports of a job: one, one for each device, or that of the shaders under test and
// then that of those they ran against.
type Outcome struct {
	plan     Plan
	labels   []string
	reports  []*report.Report
	failures []error // that cut a report short, or left a device without one
}

func (o *Outcome) add(c device.Choice, reports []*report.Report) {
	for _, r := range reports {
		label := labelOf(c)
		if !o.plan.Each {
			label = cmp.Or(r.Shaders.Folder, BuiltIn)
		}
		o.labels, o.reports = append(o.labels, label), append(o.reports, r)
	}
}

// folderOf returns where a report's files go, within the plan's Out.
func (o Outcome) folderOf(index int) string {
	switch {
	case o.plan.Each:
		return o.labels[index]
	case index > 0:
		return againstFolder
	}
	return ""
}

// comparison is nil for a single report.
func (o Outcome) comparison() *report.Comparison {
	if len(o.reports) < 2 {
		return nil
	}
	labels, reports := slices.Clone(o.labels), slices.Clone(o.reports)
	if o.plan.Interleaved { // the baseline comes first
		slices.Reverse(labels)
		slices.Reverse(reports)
	}
	return new(report.Compare(labels, reports, o.plan.Interleaved))
}

// printed is an outcome's JSON.
type printed struct {
	*report.Report
	Reports    []*report.Report   `json:"reports,omitempty"`
	Against    *report.Report     `json:"against,omitempty"`
	Comparison *report.Comparison `json:"comparison,omitempty"`
}

// MarshalJSON gives a report, with what it ran against if anything, or else a list of them.
func (o Outcome) MarshalJSON() ([]byte, error) {
	var document printed
	switch document.Comparison = o.comparison(); {
	case o.plan.Each:
		document.Reports = o.reports
	case o.plan.Interleaved:
		document.Report, document.Against = o.reports[0], o.reports[1]
	default:
		document.Report = o.reports[0]
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(document)
	return text.Bytes(), err
}

// Text implements console.Document.
func (o Outcome) Text() string {
	var parts []string
	for i, r := range o.reports {
		if o.plan.Each {
			parts = append(parts, "== "+o.labels[i]+" ==\n")
		}
		if o.plan.Each || i == 0 {
			parts = append(parts, scoresheet.Text(r, o.plan.Passes, o.plan.Spikes))
		}
	}
	if c := o.comparison(); c != nil {
		parts = append(parts, scoresheet.ComparisonText(*c))
	}
	if o.plan.Out != "" {
		page := filepath.Join(o.plan.Out, o.folderOf(0), pageFile)
		parts = append(parts, fmt.Sprintf("Files are in %s; open %s in a browser.\n", console.Plain(o.plan.Out), console.Plain(page)))
	}
	return strings.Join(parts, "\n")
}

// Warnings returns those of all the reports, each once.
func (o Outcome) Warnings() (warnings []string) {
	for _, r := range o.reports {
		warnings = append(warnings, console.Untold(r.Warnings, warnings)...)
	}
	return warnings
}

// Failure returns why the run does not pass, or nil. It is never a misuse, since the run took place.
func (o Outcome) Failure() error {
	var reasons []string
	for _, failure := range o.failures {
		if failure != nil {
			reasons = append(reasons, failure.Error())
		}
	}
	for i, r := range o.reports {
		for _, reason := range o.reasonsOf(i, r) {
			if len(o.reports) > 1 {
				reason = o.labels[i] + ": " + reason
			}
			reasons = append(reasons, reason)
		}
	}
	if len(reasons) == 0 {
		return nil
	}
	return errors.New(strings.Join(reasons, "\n"))
}

func (o Outcome) reasonsOf(index int, r *report.Report) (reasons []string) {
	for _, s := range r.Scenes {
		invalid := s.Valid != nil && !*s.Valid
		if invalid {
			reasons = append(reasons, fmt.Sprintf("%s is invalid. %s", s.Name, s.Check.Finding))
		} else if s.Valid == nil && o.plan.Expect != "" {
			reasons = append(reasons, fmt.Sprintf("--expect could not check %s. %s", s.Name, s.Check.Finding))
		} else if tick := firstApart(s, o.reports[0]); o.plan.Each && tick >= 0 {
			reasons = append(reasons, fmt.Sprintf("the hash of %s differs from that on %s, first at tick %d", s.Name, o.labels[0], tick))
		}
		// The shaders that were run against are only a yardstick.
		if s.Passed != nil && !*s.Passed && !invalid && (o.plan.Each || index == 0) {
			reasons = append(reasons, fmt.Sprintf("%s misses %v frames a second with %s units: its p99 is %.2f ms, and the limit is %.2f ms",
				s.Name, r.Settings.TargetFPS, console.Count(s.Units), s.FrameMS.P99, 1000/r.Settings.TargetFPS))
		}
	}
	if len(reasons) == 0 && r.Passed != nil && !*r.Passed && (o.plan.Each || index == 0) {
		reasons = append(reasons, "a scene did not fit the device, and so misses the target")
	}
	if r.Interrupted && len(o.failures) == 0 {
		reasons = append(reasons, "interrupted; the report has the scenes so far")
	}
	if len(r.Scenes) == 0 && !o.plan.Each {
		reasons = append(reasons, "every scene was skipped")
	}
	return reasons
}

// firstApart returns the first tick at which a scene's hash is not that of the same scene in another report, or -1.
func firstApart(s report.Scene, r *report.Report) int {
	for _, other := range r.Scenes {
		if other.Name != s.Name || other.Units != s.Units {
			continue
		}
		if i := report.FirstDifference(s.Hashes, other.Hashes); i >= 0 {
			return s.FirstTick + i
		}
	}
	return -1
}
