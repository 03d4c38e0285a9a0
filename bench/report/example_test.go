package report_test

import (
	"fmt"

	"github.com/myriad-sim/myriad/bench/report"
)

// Two reports, as Read would return them, of a scene that has become a fifth slower.
func ExampleCompare() {
	reportOf := func(means ...float64) *report.Report {
		scene := report.Scene{Name: "melee", Work: "the same", Hash: "the same"}
		for _, mean := range means {
			times, _ := report.Summarise([]float64{mean})
			scene.Repeats = append(scene.Repeats, report.Repeat{FrameMS: times})
		}
		return &report.Report{Scenes: []report.Scene{scene}}
	}
	before, after := reportOf(10, 10.1, 9.9, 10, 10), reportOf(12, 12.1, 11.9, 12, 12)

	comparison := report.Compare([]string{"before", "after"}, []*report.Report{before, after}, false)
	for _, scene := range comparison.Contrasts[0].Scenes {
		fmt.Printf("%s: %+.0f%%, %s\n", scene.Name, scene.Mean.Percent, scene.Mean.Verdict)
	}
	// Output: melee: +20%, slower
}
