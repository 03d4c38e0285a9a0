package sim

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualsEconomyGathersBuildsResearchesAndTrains(t *testing.T) {
	page, err := os.ReadFile("../docs/economy.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml\nversion = 1\n")
	example, _, _ = strings.Cut(example, "```")
	b := openOn(t, quietDevice(t), parse(t, example))
	r := b.finish(int(b.scenario.Ticks))
	books := b.wantConserved().Books[0]
	if books.Collected[iron] == 0 || books.Collected[lumber] == 0 || len(b.events(BuildingFinished)) != 3 || len(b.living("Red knight")) != 3 || r.Warnings != nil {
		t.Errorf("it has collected %v, with the events %+v and the warnings %q", books.Collected[:3], r.Events, r.Warnings)
	}
}

func TestTheManualsWolvesLiveOffItsHares(t *testing.T) {
	examples := map[string]string{}
	for _, name := range []string{"wildlife", "behaviour"} {
		page, err := os.ReadFile("../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		_, example, _ := strings.Cut(string(page), "```toml\n")
		examples[name], _, _ = strings.Cut(strings.TrimPrefix(example, "version = 1\n"), "```")
	}
	b := openOn(t, quietDevice(t), parse(t, examples["wildlife"]+examples["behaviour"]))
	b.run(3 * 60 * second)
	if wolves, hares := b.population("wolf"), b.population("hare"); wolves.Alive == 0 || wolves.Starved > 0 || hares.Killed == 0 {
		t.Errorf("%+v\n%+v", wolves, hares)
	}
}
