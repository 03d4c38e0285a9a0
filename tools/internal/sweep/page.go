package sweep

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"sync"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return chart.Page(pageSource, template.FuncMap{
		"percent": percent, "interval": Share.interval, "clock": lettering.Clock,
		"along": func(rate float64) float64 { return math.Round(1000*rate) / 10 },
	})
})

// page is what page.html shows. Users' text reaches it only as strings, which the template escapes.
type page struct {
	Outcome
	Design           *design
	Style            template.CSS
	Legend           []chart.Key
	Trend            *chart.Plot
	Blocks           []block
	SurvivalHeadings []string
}

// block is one combination.
type block struct {
	Summary
	Settings  []string // by key
	Bars      []bar
	Losses    *chart.Plot
	Survivals [][]string
}

type bar struct {
	result
	Class string
}

// palette has all of a design's nations, and so gives each the same colour in every combination.
type palette []nation

func (p palette) classOf(name string) string {
	return chart.ClassOf(scenario.NationID(indexOf(p, name)))
}

// writePage writes the report, which needs no other file and no script.
func writePage(w io.Writer, d *design, o Outcome, tallies []tally) error {
	t, err := pageTemplate()
	if err != nil {
		return err
	}
	colours := palette(d.nations())
	p := page{Outcome: o, Design: d, Trend: colours.trend(d, o.Combinations), SurvivalHeadings: survivalHeadings}
	var nations []scenario.Nation
	for _, n := range colours {
		nations = append(nations, scenario.Nation{Color: n.Color})
		p.Legend = append(p.Legend, chart.Key{Class: colours.classOf(n.Name), Name: n.Name})
	}
	p.Style = chart.Style(pageStyle + chart.ColoursOf(nations))
	for i, s := range o.Combinations {
		b := block{Summary: s, Settings: tallies[i].Values, Losses: colours.losses(d, &tallies[i]), Survivals: s.survivalRows()}
		for j, r := range s.results() {
			class := "rest"
			if j < len(s.Nations) {
				class = colours.classOf(s.Nations[j].Name)
			}
			b.Bars = append(b.Bars, bar{r, class})
		}
		p.Blocks = append(p.Blocks, b)
	}
	if err := t.Execute(w, p); err != nil {
		return fmt.Errorf("laying out the report: %w", err)
	}
	return nil
}
