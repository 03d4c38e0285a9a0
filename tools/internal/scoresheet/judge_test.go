package scoresheet

import (
	"testing"

	"github.com/myriad-sim/myriad/bench/report"
)

// withMeans returns a report of one scene whose repeats have those means, and twice those p99s.
func withMeans(means ...float64) *report.Report {
	r := reportOf(usual("crowd"))
	r.Scenes[0].Repeats = nil
	for _, ms := range means {
		r.Scenes[0].Repeats = append(r.Scenes[0].Repeats, report.Repeat{FrameMS: report.Times{Mean: ms, P50: ms, P95: ms, P99: 2 * ms}})
	}
	return r
}

func steady() *report.Report { return withMeans(9.9, 10, 10.1) }

func changed(change func(*report.Report)) *report.Report {
	r := steady()
	change(r)
	return r
}

func against(after *report.Report) report.Comparison {
	return report.Compare([]string{"old", "new"}, []*report.Report{steady(), after}, false)
}

func TestThresholdFailsWhatIsSlowerOrCannotBeJudged(t *testing.T) {
	for says, c := range map[string]struct {
		after  *report.Report
		passes bool
	}{
		"crowd faster":                          {withMeans(5, 5, 5), true},
		"crowd slower 10.0 -> 10.5":             {withMeans(10.5, 10.5, 10.5), true},
		"20.0% slower, but that may be noise":   {withMeans(8, 12, 16), true},
		"crowd too few repeats":                 {withMeans(10.2), true},
		"10.0% slower, and that is not noise":   {withMeans(10.9, 11, 11.1), false},
		"10.0% slower, with too few repeats":    {withMeans(11), false},
		"cannot be judged. It is not in new.":   {reportOf(), false},
		"cannot be judged. It is invalid in":    {changed(func(r *report.Report) { r.Scenes[0].Valid = new(false) }), false},
		"cannot be judged. The work differs":    {changed(func(r *report.Report) { r.Scenes[0].Work = "other" }), false},
		"cannot be judged: new was interrupted": {changed(func(r *report.Report) { r.Interrupted = true }), false},
	} {
		j := judge(against(c.after), Mean, new(5.0))
		if *j.Passed != c.passes || (j.Err() == nil) != c.passes {
			t.Errorf("%s: passed is %v, with %v", says, *j.Passed, j.Err())
		}
		mentions(t, j.Text(), says)
		fits(t, j.Text(), 110)
		if free := judge(against(c.after), Mean, nil); free.Passed != nil || free.Err() != nil {
			t.Errorf("%s: it is judged with no threshold", says)
		}
	}
}

func TestThresholdHoldsOnlyItsMetric(t *testing.T) {
	c := against(changed(func(r *report.Report) {
		for i := range r.Scenes[0].Repeats {
			r.Scenes[0].Repeats[i].FrameMS.P99 *= 2
		}
	}))
	for metric, want := range map[Metric]bool{Mean: true, P50: true, P95: true, P99: false} {
		if got := *judge(c, metric, new(5.0)).Passed; got != want {
			t.Errorf("on the %s, passed is %v", metric, got)
		}
	}
}

func TestComparisonNamesWhatDiffersAndWhatGrew(t *testing.T) {
	after := withMeans(11.9, 12, 12.1)
	s := &after.Scenes[0]
	after.Device.Driver, s.Hash, s.Hashes[1] = "Mesa 26", "other", "other"
	s.Passes[3].GPUMS = 3
	mentions(t, ComparisonText(against(after)), "new against old", "device.driver differs: 4.5 (Core Profile) Mesa 22.3.6 -> Mesa 26",
		"crowd slower 10.0 -> 12.0 +20 [+17, +23]", "The hash moved at tick 1", "pass3 0.957 -> 3.00 ms")
	mentions(t, ComparisonText(against(steady())), "crowd noise", "No hash moved.")
}
