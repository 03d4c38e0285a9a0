package chronicle

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// storyOf is a run in which every figure is noise, which is the longest to write, and relations change often.
func storyOf(name string, nations, resources, changes int, ticks scenario.Tick) Story {
	random := rand.New(rand.NewPCG(1, 2))
	story := Story{Scenario: &scenario.Scenario{Name: name}, Result: sim.Result{Tick: ticks}, Verdict: name, Account: name, Warnings: []string{name}}
	s, lists := story.Scenario, []List{{"heading", []string{name}}}
	for i := range nations {
		s.Nations = append(s.Nations, scenario.Nation{Name: fmt.Sprint(name, i), Relations: make([]scenario.Relation, nations)})
		story.Result.Relations, story.Inventories = append(story.Result.Relations, s.Nations[i].Relations), append(story.Inventories, lists)
	}
	if resources > 0 {
		s.Economy = &scenario.Economy{Resources: slices.Repeat([]scenario.Resource{{Name: name}}, resources)}
	}
	for i := range changes {
		story.Result.Events = append(story.Result.Events, sim.Event{
			Tick: scenario.Tick(int64(ticks) * int64(i) / int64(changes)), Kind: sim.RelationChanged,
			From: scenario.NationID(random.IntN(nations)), To: scenario.NationID(random.IntN(nations)), Relation: scenario.Relation(random.IntN(6)),
		})
	}
	noise := func() []standing.Nation {
		all := make([]standing.Nation, nations)
		for i := range all {
			n := &all[i]
			n.Soldiers, n.Workers, n.Dead, n.Score = random.IntN(1e6), random.IntN(100), random.IntN(100), random.Int64N(2e6)-1e6
			for good := range resources {
				n.Stock[good], n.Collected[good] = scenario.Amount(random.IntN(1e9)), scenario.Amount(random.IntN(1e9))
			}
		}
		return all
	}
	for tick := scenario.Tick(0); tick < ticks; tick += 1 << story.History.halvings {
		if tick &^= 1<<story.History.halvings - 1; len(story.History.samples) == 0 || tick > story.History.last().tick {
			story.History.Add(tick, noise(), sim.Census{})
		}
	}
	story.History.End(ticks, noise(), sim.Census{})
	story.Entries, story.Facts = []Entry{{Text: name}, {Nation: -1, Text: name}}, lists
	return story
}

func written(t *testing.T, story Story) string {
	t.Helper()
	var page strings.Builder
	if err := Write(&page, story); err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`<script|src=|href=|url\(|@import|ZgotmplZ|NaN|\bInf\b|%!|922337203`).FindString(page.String()); found != "" {
		t.Errorf("the page has %q", found)
	}
	return page.String()
}

func TestUsersTextStaysTextOnThePage(t *testing.T) {
	const name = `"'></title></style><b x=`
	page := written(t, storyOf(name, 10, 1, 200, 100))
	if strings.Contains(page, "<b x") || strings.Contains(page, `"'>`) || strings.Count(page, "</style>") != 1 {
		t.Error("a name became markup")
	}
	if !strings.Contains(html.UnescapeString(page), "<h3>"+name+"9</h3>") {
		t.Error("a name is lost")
	}
}

func TestPageShowsOnlyWhatARunHas(t *testing.T) {
	headings := regexp.MustCompile(`<h2>(\w+)`)
	for want, story := range map[string]Story{
		"Events The":                                    storyOf("empty", 0, 0, 0, 0),
		"At Armies Events The":                          storyOf("alone", 1, 0, 0, 1),
		"At Armies Relations Events The":                storyOf("plain", 2, 0, 0, 500),
		"At Armies Relations Resources What Events The": storyOf("unbegun", 2, 4, 0, 0),
	} {
		var got []string
		for _, found := range headings.FindAllStringSubmatch(written(t, story), -1) {
			got = append(got, found[1])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the sections %q", story.Scenario.Name, got)
		}
	}
}

func TestLargestRunMakesAPageOfBoundedSize(t *testing.T) {
	page := written(t, storyOf(strings.Repeat("W", 62), scenario.MaxNations, scenario.MaxResources, 100_000, scenario.MaxTicks))
	if len(page) > 1<<20 {
		t.Errorf("the page has %d bytes", len(page))
	}
	for _, note := range []string{"36 most eventful of 496 pairs", "changed too often"} {
		if !strings.Contains(page, note) {
			t.Errorf("it does not say %q", note)
		}
	}
}

func TestHistoryStaysEvenAndSmallHoweverLongTheRun(t *testing.T) {
	var h History
	for tick := range scenario.Tick(100_001) {
		if h.Wants(tick) {
			h.Add(tick, nil, sim.Census{})
		}
	}
	if n := len(h.samples); n < chart.MostColumns/2 || n > chart.MostColumns || h.last().tick < 99_000 {
		t.Fatalf("%d samples reach tick %d", n, h.last().tick)
	}
	for i, s := range h.samples {
		if s.tick != scenario.Tick(i)*h.samples[1].tick {
			t.Fatalf("sample %d is of tick %d", i, s.tick)
		}
	}
}

func TestLineRunsFromTheLowestScoreToTheHighest(t *testing.T) {
	s := &scenario.Scenario{Nations: make([]scenario.Nation, 1), Economy: &scenario.Economy{}}
	var h History
	h.Add(0, []standing.Nation{{}}, sim.Census{})
	h.Add(100, []standing.Nation{{Score: -5000}}, sim.Census{})
	h.End(400, []standing.Nation{{Score: 5000}}, sim.Census{})
	armies, _, _ := measuresOf(s, &h)
	if path := newPen(s.Nations, &h, 1).plots(armies)[0].Marks[0].Path; path != "M0 200l0 0 250 189 750 -378" {
		t.Errorf("the line is %s", path)
	}
}

func TestTimelineIsSeenFromTheFirstOfAPair(t *testing.T) {
	story := storyOf("n", 2, 0, 0, 1000)
	story.Result.Events = []sim.Event{
		{Tick: 0, Kind: sim.RelationChanged, From: 0, To: 1, Relation: scenario.War},
		{Tick: 100, Kind: sim.ProposalMade, From: 1, To: 0, Relation: scenario.Slavery},
		{Tick: 250, Kind: sim.RelationChanged, From: 1, To: 0, Relation: scenario.Slavery},
		{Tick: 300, Kind: sim.RelationChanged, From: 2, To: 0, Relation: scenario.War}, // a wizard's
	}
	want := []spell{{scenario.War, "war", 0, 250, 0, 75}, {scenario.Mastery, "n1 is the slave", 250, 1000, 25, 0}}
	if diff := cmp.Diff(want, timelineOf(story.Scenario.Nations, story.Result).Rows[0].Spells); diff != "" {
		t.Error(diff)
	}
}
