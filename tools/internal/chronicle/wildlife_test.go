package chronicle

import (
	"html"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// wildStoryOf has one species, with a sample every 100 ticks, and one plant.
func wildStoryOf(name string, samples ...sim.Population) Story {
	story := Story{Scenario: &scenario.Scenario{
		Wildlife: &scenario.Wildlife{Day: 200, Species: []scenario.Species{{Name: name}}, Plants: []scenario.Plant{{Name: name}}},
	}}
	for i, p := range samples {
		story.History.Add(scenario.Tick(100*i), nil, sim.Census{Species: []sim.Population{p}, Plants: []int{7}})
	}
	return story
}

func TestNamesOfSpeciesAndPlantsStayText(t *testing.T) {
	const name = `"'></title></style><b x=`
	page := written(t, wildStoryOf(name, sim.Population{}))
	if strings.Contains(page, "<b x") || strings.Contains(page, `"'>`) {
		t.Error("a name became markup")
	}
	if strings.Count(html.UnescapeString(page), "<h3>"+name) != 2 {
		t.Error("a name is lost")
	}
}

func TestPausesAndRestockingShowEvenBetweenSamples(t *testing.T) {
	story := wildStoryOf("hare",
		sim.Population{}, sim.Population{Pauses: 1}, sim.Population{Pauses: 1, Restocked: 2},
		sim.Population{Pauses: 2, Restocked: 2, Paused: true}, sim.Population{Pauses: 2, Restocked: 2}, sim.Population{Pauses: 2, Restocked: 2})
	got := map[string]string{}
	for _, mark := range wildlifeOf(story.Scenario.Wildlife, &story.History).Species[0].Marks {
		got[mark.Name] = mark.Path
	}
	want := map[string]string{"breeding paused": "M0 0H200V400H0zM400 0H800V400H400z", "hare": "M0 400l0 0 1000 0", "restocked": "M400 400l0 0"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
