// Package chronicle writes a run's report: one page of how its nations and its wildlife fared over time.
package chronicle

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"sync"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// Story is what a report tells. Users' text reaches the page only as strings, which the template escapes.
type Story struct {
	Scenario         *scenario.Scenario
	Result           sim.Result
	History          History // which has ended
	Span             string  // how long it ran
	Verdict, Account string
	Warnings         []string
	Inventories      [][]List   // by nation
	Skills           [][]string // a table with its heading
	Entries          []Entry
	Omitted          string // tells of the events that are not among them
	Facts            []List
}

// List is some items under a heading.
type List struct {
	Heading string
	Items   []string
}

// Entry is an event in words.
type Entry struct {
	Tick   scenario.Tick
	Nation scenario.NationID // below 0 if it is no nation's
	Text   string
	Chief  bool
}

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return chart.Page(pageSource, template.FuncMap{"clock": clockOf, "class": chart.ClassOf})
})

func clockOf(tick scenario.Tick) string { return lettering.Clock(float64(tick)) }

// page is what page.html shows.
type page struct {
	Story
	Style                     template.CSS
	Headings                  []string
	Sides                     []side
	Armies, Stocks, Collected []chart.Plot
	Timeline                  timeline
	Wildlife                  wildlife
}

// side is how one nation ended.
type side struct {
	Name, Class string
	Figures     []string // one under each of the headings
	Inventory   []List
}

// Write writes the page, which needs no other file and no script. Its size does not grow with the length of the run.
func Write(w io.Writer, story Story) error {
	t, err := pageTemplate()
	if err != nil {
		return err
	}
	nations, end := standing.Nations(story.Scenario), story.History.last()
	armies, stocks, collected := measuresOf(story.Scenario, &story.History)
	pen := newPen(nations, &story.History, len(armies)+len(stocks)+len(collected))
	p := page{
		Story: story, Style: chart.Style(pageStyle + chart.ColoursOf(nations)),
		Armies: pen.plots(armies), Stocks: pen.plots(stocks), Collected: pen.plots(collected),
		Timeline: timelineOf(nations, story.Result), Wildlife: wildlifeOf(story.Scenario.Wildlife, &story.History),
	}
	tabled := append(armies, stocks...)
	for _, m := range tabled {
		p.Headings = append(p.Headings, m.title)
	}
	for i, nation := range nations {
		s := side{Name: nation.Name, Class: chart.ClassOf(scenario.NationID(i)), Inventory: story.Inventories[i]}
		for _, m := range tabled {
			if value := m.of(&end.nations[i]); m.fine {
				s.Figures = append(s.Figures, console.Tenths(value))
			} else {
				s.Figures = append(s.Figures, console.Count(int(value)))
			}
		}
		p.Sides = append(p.Sides, s)
	}
	var whole bytes.Buffer
	if err := t.Execute(&whole, p); err != nil {
		return fmt.Errorf("laying out the report: %w", err)
	}
	_, err = whole.WriteTo(w)
	return err
}
