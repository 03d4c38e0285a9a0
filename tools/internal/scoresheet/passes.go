package scoresheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/bench/report"
)

// passRow is a line of a table of passes.
type passRow struct {
	Name, GPU, Share, CPU, Calls string
	Sum                          bool
	Class                        string // its colour, on the page
	Bar                          int    // a percentage of the longest
	ms                           float64
}

// passRows returns a scene's passes by their time on the GPU, then on the CPU, and last their sum.
func passRows(s report.Scene) (rows []passRow) {
	passes := slices.SortedStableFunc(slices.Values(s.Passes), func(a, b report.Pass) int {
		return cmp.Or(cmp.Compare(b.GPUMS, a.GPUMS), cmp.Compare(b.CPUMS, a.CPUMS))
	})
	sum, decimals := sumOf(passes), 3
	if s.FrameMS.Mean < 1 {
		decimals = 4
	}
	passes = append(passes, sum)
	for i, pass := range passes {
		rows = append(rows, passRow{
			Name: pass.Name, GPU: fmt.Sprintf("%.*f", decimals, pass.GPUMS), Share: percent(ratio(pass.GPUMS, sum.GPUMS)),
			CPU: fmt.Sprintf("%.*f", decimals, pass.CPUMS), Calls: fmt.Sprintf("%.2f", pass.Calls),
			Sum: i == len(s.Passes), Bar: barOf(pass.GPUMS, passes[0].GPUMS), ms: pass.GPUMS,
		})
	}
	return rows
}

func sumOf(passes []report.Pass) report.Pass {
	sum := report.Pass{Name: "all"}
	for _, pass := range passes {
		sum.GPUMS, sum.CPUMS, sum.Calls = sum.GPUMS+pass.GPUMS, sum.CPUMS+pass.CPUMS, sum.Calls+pass.Calls
	}
	return sum
}
