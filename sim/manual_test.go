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
