package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

// Pass is what a pass took in the mean tick, or in the mean frame.
type Pass struct {
	Name         string  `json:"name"`
	Milliseconds float64 `json:"ms"` // on the device
	CPU          float64 `json:"cpu_ms"`
	Calls        float64 `json:"calls"`
}

// Mean is what the ticks or the frames took on the clock.
type Mean struct {
	Count        int     `json:"count"`
	Milliseconds float64 `json:"ms"`
	Go           float64 `json:"go_ms"`
	Waits        float64 `json:"wait_ms"` // for what is read back
}

// Drawing is the profile of a run's pictures.
type Drawing struct {
	Mean
	Cold   bool   `json:"cold"` // there was only the first, which is otherwise left out
	Passes []Pass `json:"passes"`
}

const msDecimals = 4

func meanOf(t trace.Tally) Mean {
	return Mean{t.Frames, rounded(t.Mean(t.Time), msDecimals), rounded(t.Mean(t.Go), msDecimals), rounded(t.Mean(t.Waits), msDecimals)}
}

func passesOf(t trace.Tally) []Pass {
	passes := []Pass{}
	for _, c := range t.Passes() {
		passes = append(passes, Pass{
			c.Name, rounded(t.Mean(c.GPU), msDecimals), rounded(t.Mean(c.CPU), msDecimals), rounded(float64(c.Calls)/float64(t.Frames), 4),
		})
	}
	return passes
}

func (d Drawing) table() string {
	title := "Pass, a frame (mean of " + console.Count(d.Count) + ")"
	if d.Cold {
		title = "Pass, the first frame (cold)"
	}
	return passTable(title, "Real frame", d.Mean, d.Passes)
}

func passTable(title, whole string, mean Mean, passes []Pass) string {
	ms := func(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }
	all := Pass{Name: "All passes"}
	for _, p := range passes {
		all.Milliseconds, all.CPU, all.Calls = all.Milliseconds+p.Milliseconds, all.CPU+p.CPU, all.Calls+p.Calls
	}
	row := func(p Pass) []string {
		share := 0.0
		if all.Milliseconds > 0 {
			share = 100 * p.Milliseconds / all.Milliseconds
		}
		return []string{p.Name, ms(p.Milliseconds), ms(p.CPU), fmt.Sprintf("%.2f", p.Calls), fmt.Sprintf("%.1f%%", share)}
	}
	rows := [][]string{{title, "GPU ms", "CPU ms", "Calls", "Share"}}
	for _, p := range slices.SortedStableFunc(slices.Values(passes), func(a, b Pass) int { return cmp.Compare(b.Milliseconds, a.Milliseconds) }) {
		p.Name = "  " + p.Name
		rows = append(rows, row(p))
	}
	return console.Table(1, append(rows, row(all),
		[]string{"Go's own work", "", ms(mean.Go)},
		[]string{"Waiting to read back", "", ms(mean.Waits)},
		[]string{whole + ", on the clock", ms(mean.Milliseconds)},
	))
}
