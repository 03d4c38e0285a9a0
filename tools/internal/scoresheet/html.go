package scoresheet

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/png"
	"io"
	"math"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/tools/internal/chart"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return chart.Page(pageSource, template.FuncMap{
		"figure": figure, "abridged": abridged, "bytes": byteSize,
		"validity": validity, "limit": limitName, "spread": spreadOf, "recurrence": recurrence, "soak": soakOf, "capacity": capacityOf,
		"failed": isFalse, "recurs": recursOf,
	})
})

// page is what page.html shows. Users' text reaches it only as strings, which the template escapes.
type page struct {
	*report.Report
	Style      template.CSS
	Verdicts   []verdict
	Comparison string
	Facts      []fact
	Sections   []section
	Terms      []report.Definition
}

type section struct {
	report.Scene
	Image, Reference                        template.URL
	Length                                  int
	TimesPlot, Percentiles, Stack, SoakPlot *chart.Plot
	PassTables                              [][]passRow // side by side
	Work                                    []workRow
	Rerun                                   string
	Trials                                  []trialRow
}

type trialRow struct {
	report.Trial
	Step, Bar int
}

// HTML writes report.html, which needs no other file and no script. Its size does not grow with the number of frames.
// The report is one side of the comparison, unless that is nil.
func HTML(w io.Writer, r *report.Report, c *report.Comparison) error {
	t, err := pageTemplate()
	if err != nil {
		return err
	}
	p := page{Report: r, Style: chart.Style(pageStyle), Verdicts: verdictsOf(r), Facts: factsOf(r), Terms: definitionsOf(r)}
	if c != nil {
		p.Comparison = ComparisonText(*c)
	}
	stacks := make([]stack, len(r.Scenes))
	for i, s := range r.Scenes {
		stacks[i] = stackOf(s)
	}
	colours := paletteOf(r.Scenes, stacks)
	for i, s := range r.Scenes {
		p.Sections = append(p.Sections, sectionOf(r, s, stacks[i], colours))
	}
	var whole bytes.Buffer
	if err := t.Execute(&whole, p); err != nil {
		return fmt.Errorf("laying out the report: %w", err)
	}
	_, err = whole.WriteTo(w)
	return err
}

func sectionOf(r *report.Report, s report.Scene, st stack, colours palette) section {
	targetMS := ratio(1000, r.Settings.TargetFPS)
	y := sceneTimes(s, targetMS)
	c := section{Scene: s, Image: imageOf(s.Picture), Reference: imageOf(s.Check.ReferencePicture), Length: framesOf(s), Work: workOf(s), Trials: trialsOf(s.Capacity),
		TimesPlot: framesPlot(s, y, targetMS), Percentiles: percentilePlot(s, y, targetMS), Stack: st.plot(s, colours), SoakPlot: soakPlot(s)}
	if rows := passRows(s); len(s.Passes) > 0 {
		for i, row := range rows {
			rows[i].Class = when(!row.Sum && row.ms > 0, st.classOf(s, row.Name, colours))
		}
		c.PassTables = slices.Collect(slices.Chunk(rows, (len(rows)+1)/2))
	}
	if len(s.Spikes) > 0 {
		c.Rerun = rerun(r, s)
	}
	return c
}

func barOf(value, longest float64) int { return int(math.Round(100 * ratio(value, longest))) }

func trialsOf(c *report.Capacity) (rows []trialRow) {
	if c == nil {
		return nil
	}
	longest := 0.0
	for _, trial := range c.Trials {
		longest = max(longest, trial.P99)
	}
	for i, trial := range c.Trials {
		rows = append(rows, trialRow{trial, i + 1, barOf(trial.P99, longest)})
	}
	slices.SortStableFunc(rows, func(a, b trialRow) int { return cmp.Compare(a.Units, b.Units) })
	return rows
}

// imageOf returns a PNG as an address that holds it, or nothing for anything else.
func imageOf(picture []byte) template.URL {
	if _, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil {
		return ""
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture))
}
