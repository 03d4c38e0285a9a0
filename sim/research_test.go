package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const ages = `technology = [{ name = "age", at = "castle", time = 1, cost = { gold = 100 }, unlocks = ["swordsman"] },
{ name = "steel", time = 0.5, cost = { iron = 30 }, requires = ["age"], applies = ["swordsman"], effects = ["health *= 2"] },
{ name = "guilds", time = 0.5, requires = ["age"] }, { name = "banks", at = "castle", time = 0.5, requires = ["guilds"] }]
`

func study(technology string) scenario.Order {
	return scenario.Order{Action: scenario.Research, Technology: technology}
}

func (b battle) learned() (log []string) {
	for _, e := range b.events(TechnologyLearned) {
		log = append(log, fmt.Sprint(e.Subject, " at ", e.Tick))
	}
	return log
}

func TestAnAgeUnlocksUnitsAndTheResearchThatRequiresIt(t *testing.T) {
	b := open(t, alone+quickDrill+ages+keepWith(barracks+`, { nation = "Red", unit = "laboratory", at = [80, 40] }`)+"[economy]")
	train := scenario.Order{Action: scenario.Train, Unit: "swordsman"}
	b.submit(study("age"), study("steel"), train)
	b.run(second)
	b.wantSpent(goods(0, 100))
	b.submit(train)
	b.run(second)
	b.wantSpent(goods(40, 105, 0, 1))
	b.wantRefusals(`it needs the technology "age"`)
	if log := b.learned(); !slices.Equal(log, []string{"age at 20", "steel at 29"}) || b.living("Red swordsman")[0].Health != 200*scenario.Point {
		t.Errorf("it has learned %q, and the units are %+v", log, b.units())
	}
}

func TestCancelledResearchIsRefundedAndNothingWaitsOnItForEver(t *testing.T) {
	b := open(t, alone+ages+keepWith(`{ nation = "Red", unit = "laboratory", at = [80, 40] }`)+"[economy]")
	b.submit(study("age"), study("guilds"), study("banks"))
	b.run(second + 2)
	// Guilds is taken up again as soon as it is cancelled, too soon for the castle to notice.
	b.submit(scenario.Order{Action: scenario.Cancel, Unit: "laboratory"}, study("steel"), study("guilds"))
	b.run(5)
	b.wantSpent(goods(30, 100))
	b.submit(scenario.Order{Action: scenario.Cancel, Unit: "laboratory"})
	b.run(second)
	b.wantSpent(goods(0, 100))
	b.wantRefusals(`it requires the technology "guilds"`)
	if town := b.Town(0); len(b.learned()) != 1 || town[0].Queue != nil || town[1].Queue != nil {
		t.Errorf("it has learned %q, and the town is %+v", b.learned(), town)
	}
}

func TestResearchThatBreaksTheRulesIsRefundedAndRefused(t *testing.T) {
	b := open(t, alone+keepWith("")+`technology = [{ name = "folly", at = "castle", time = 0.25, cost = { gold = 9 }, applies = ["worker"], effects = ["speed -= 2"] },
{ name = "sloth", applies = ["worker"], effects = ["speed -= 2"] }]
order = [{ nation = "Red", do = "research", technology = "folly" }, { nation = "Red", do = "switch_on", technology = "sloth" }]`)
	b.run(10)
	b.wantRefusals("it does not work with the technologies that are on")
	b.wantSpent(goods())
}
