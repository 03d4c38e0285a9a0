package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// hamlet is a boom town with another stock, and more rules.
func hamlet(stock, rest string) string {
	return strings.Replace(boomTown, "iron = 1500, gold = 1500, lumber = 1500", stock, 1) + rest
}

func (b battle) owns(name string) bool {
	for _, house := range b.Town(0) {
		if b.typeNameOf(house.Army) == name {
			return true
		}
	}
	return false
}

func TestALeaderDoesNotSaveForWhatCanNeverCome(t *testing.T) {
	const quarries = `resource.stone.mine = "quarry"
unit.quarry = { base = "farm", produces = { population = 0 } }
unit.mine.cost.stone = 20
unit.castle.trains = ["worker", "mine", "quarry"]`
	for _, c := range []struct{ name, text, want string }{
		{"with no people", hamlet("population = 0", "economy.growth_period = 0.2"), "mine"},
		{"with lumber for two buildings", hamlet("lumber = 100", "resource.lumber.tax = 0.001"), "farm"},
		{"with no stone for barracks", hamlet("", "resource.stone = {}\nunit.barracks.cost.stone = 20"), "laboratory"},
		{"with mines of stone", strings.Replace(hamlet("", quarries), `"gold", at = [250, 190]`, `"stone", at = [110, 93]`, 1), "mine"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if b := open(t, c.text); !b.until(60*second, func() bool { return b.owns(c.want) }) {
				t.Errorf("it has no %s, among %d buildings", c.want, len(b.Town(0)))
			}
		})
	}
}

func TestALeaderResearchesPastATechnologyThatItCanNeverPayFor(t *testing.T) {
	b := open(t, `map.size = [100, 100]
resource.stone = {}
unit.castle.trains = []
nation = [{ name = "Red", ai = true }]
building = [{ nation = "Red", unit = "castle", at = [50, 50] }]
technology = [{ name = "masonry", at = "castle", cost = { stone = 5 } }, { name = "coinage", at = "castle", cost = { gold = 5 }, time = 1 }]`)
	b.run(4 * second)
	if events := b.result().Events; !slices.ContainsFunc(events, func(e Event) bool { return e.Kind == TechnologyLearned && e.Subject == "coinage" }) {
		t.Errorf("its events are %+v", events)
	}
}

func TestALeaderKeepsTheTaxesThatMustPayForItsSawmill(t *testing.T) {
	b := open(t, hamlet("lumber = 0", "economy.tax_period = 1\nunit.castle.trains = [\"worker\", \"sawmill\"]\nunit.sawmill.cost.lumber = 60\nunit.worker.upkeep = 4"))
	if !b.until(60*second, func() bool { return b.owns("sawmill") }) {
		t.Errorf("it has no sawmill, and %d workers", b.result().Nations[0].Alive)
	}
}

func TestALeaderGoesOnTrainingSoldiers(t *testing.T) {
	const barracks = `map.size = [120, 120]
building = [{ name = "keep", nation = "Red", unit = "castle", at = [60, 60] }, { nation = "Red", unit = "barracks", at = [60, 30] }]
unit.barracks.trains = ["swordsman"]
unit.swordsman.build_time = 0.2
`
	for name, rest := range map[string]string{
		"with its castle gone": `nation = [{ name = "Red", ai = true }]
order = [{ do = "demolish", building = "keep" }]`,
		"that take no population": `nation = [{ name = "Red", ai = true, stock = { population = 0 } }]
unit.castle.trains = []
unit.swordsman.upkeep = 0
unit.swordsman.cost.population = 0`,
	} {
		t.Run(name, func(t *testing.T) {
			if b := open(t, barracks+rest); !b.until(15*second, func() bool { return len(b.soldiersOf(0)) >= 12 }) {
				t.Errorf("it has %d", len(b.soldiersOf(0)))
			}
		})
	}
}

func TestALeaderAcceptsOneOfTwoAlliancesThatAreOfferedAtOnce(t *testing.T) {
	b := open(t, `map.size = [600, 100]
nation = [{ name = "Red", ai = true }, { name = "Blue" }, { name = "Green" }]
relation = [{ between = ["Red", "Blue"], state = "war" }, { between = ["Red", "Green"], state = "war" }, { between = ["Blue", "Green"], state = "peace" }]
order = [{ tick = 10, nation = "Blue", do = "offer_alliance", other = "Red" }, { tick = 10, nation = "Green", do = "offer_alliance", other = "Red" }]
`+swordsmen("Red", 4, 50)+swordsmen("Blue", 4, 300)+swordsmen("Green", 4, 550))
	if b.run(2 * second); b.Relation(0, 1) != scenario.Alliance || b.Relation(0, 2) != scenario.War {
		t.Errorf("its relations are %v and %v", b.Relation(0, 1), b.Relation(0, 2))
	}
}

// With more leaders than a second has ticks, the first two share their turn.
func TestLeadersWhoShareATurnDeclareOneWar(t *testing.T) {
	var nations []string
	for i := range 21 {
		nations = append(nations, fmt.Sprintf(`{ name = "N%d", ai = true }`, i))
	}
	b := open(t, `map.size = [400, 160]
unit.castle.trains = []
nation = [`+strings.Join(nations, ", ")+`]
relation = [{ between = ["N0", "N1"], state = "peace" }]
building = [{ nation = "N0", unit = "castle", at = [70, 80] }, { nation = "N1", unit = "castle", at = [330, 80] }]
`+swordsmen("N0", 8, 330)+swordsmen("N1", 8, 70))
	b.run(3 * second)
	if warnings := b.result().Warnings; b.Relation(0, 1) != scenario.War || len(warnings) > 0 {
		t.Errorf("the relation is %v, with warnings %q", b.Relation(0, 1), warnings)
	}
}
