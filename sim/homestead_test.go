package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	iron, gold, lumber, population = scenario.Iron, scenario.Gold, scenario.Lumber, scenario.Population

	// Workers who run keep a test short, and with no taxes a stock shows only what the test is about.
	brisk = `unit.worker = { speed = 9, acceleration = 60, turn_rate = 3600, practice = 0 }
resource = { iron = { time = 0.2, tax = 0 }, gold = { time = 0.2, tax = 0 }, lumber = { time = 0.2, tax = 0 } }
`
	// Red has a castle in the west of a small map, and may have more buildings.
	redKeep = `map.size = [100, 60]
building = [{ name = "keep", nation = "Red", unit = "castle", at = [15, 30] }, %s]
`
	// After this many ticks, Go knows of whatever was true before them.
	censusLag = second + report.Lag + 1
)

func keepWith(buildings string) string { return fmt.Sprintf(redKeep, buildings) }

func goods(amounts ...float64) (g scenario.Goods) {
	for i, amount := range amounts {
		g[i] = scenario.Amount(amount*float64(scenario.Whole) + 0.5)
	}
	return g
}

// submit gives orders in the next tick.
func (b battle) submit(orders ...scenario.Order) {
	b.t.Helper()
	for _, order := range orders {
		order.Tick = b.Tick()
		if err := b.Submit(order); err != nil {
			b.t.Fatal(err)
		}
	}
}

// await runs until something is so, and returns the ticks that this took.
func (b battle) await(what string, seconds int, holds func() bool) int {
	b.t.Helper()
	for ticks := range seconds * second {
		if holds() {
			return ticks
		}
		b.run(1)
	}
	r := b.result()
	b.t.Fatalf("after %d s it is not so that %s\n%+v\n%+v\n%v", seconds, what, b.units(), r.Events, r.Warnings)
	return 0
}

func (b battle) awaitCollected(good scenario.ResourceID, amount scenario.Amount, seconds int) int {
	b.t.Helper()
	return b.await(fmt.Sprint(int(amount), " is collected"), seconds, func() bool { return b.Books(0).Collected[good] >= amount*scenario.Whole })
}

func (b battle) armyNamed(name string) scenario.ArmyID {
	b.t.Helper()
	id := slices.IndexFunc(b.scenario.Armies, func(a scenario.Army) bool { return a.Name == name })
	if id < 0 {
		b.t.Fatalf("there is no army %q", name)
	}
	return scenario.ArmyID(id)
}

// living returns the units or buildings of the army with a name.
func (b battle) living(name string) []Unit {
	b.t.Helper()
	id := b.armyNamed(name)
	return slices.DeleteFunc(b.units(), func(u Unit) bool { return u.Army != id })
}

// refusals returns the reasons for which economic orders have been refused.
func (b battle) refusals() (reasons []string) {
	for _, e := range b.events(WorkRefused) {
		reasons = append(reasons, e.Reason)
	}
	return reasons
}

func (b battle) wantRefusals(want ...string) {
	b.t.Helper()
	if got := b.refusals(); !slices.Equal(got, want) {
		b.t.Errorf("the refusals are:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (b battle) wantSpent(want scenario.Goods) {
	b.t.Helper()
	if got := b.Books(0).Spent; got != want {
		b.t.Errorf("at tick %d it has spent %v, want %v", b.Tick(), got[:4], want[:4])
	}
}

// injure leaves a unit or a building with some health.
func (b battle) injure(id scenario.UnitID, health scenario.Points) {
	b.t.Helper()
	lives := readBuffer[int32](b, "lives", b.store.Slots)
	for slot, badge := range readBuffer[twin.Badge](b, "badges", b.store.Slots) {
		if badge.ID == uint32(id) && lives[slot] > 0 {
			b.store.Lives.Write(4*slot, gpu.Bytes([]int32{int32(health)}))
			return
		}
	}
	b.t.Fatalf("no unit has the id %d", id)
}

// wantConserved checks that every resource is somewhere, and that each nation's books add up.
func (b battle) wantConserved() *Audit {
	b.t.Helper()
	audit, err := b.audit()
	if err != nil {
		b.t.Fatal(err)
	}
	for good, resource := range b.scenario.Economy.Resources {
		accounted, owed := audit.Left[good], scenario.Amount(0)
		for nation, settled := range audit.Books {
			accounted += audit.Carried[nation][good] + settled.Lost[good] + settled.Collected[good]
			owed += settled.Tribute[good] - settled.Received[good]
			for _, k := range []Books{settled, b.Books(scenario.NationID(nation))} {
				in := b.scenario.Nations[nation].Stock[good] + k.Collected[good] + k.Produced[good] + k.Taxes[good] + k.Received[good]
				if out := k.Spent[good] + k.Wages[good] + k.Tribute[good]; k.Stock[good] != in-out || k.Stock[good] < 0 || k.Spent[good] < 0 {
					b.t.Fatalf("at tick %d, nation %d has %v %s after %v came in and %v went out", b.Tick(), nation, k.Stock[good], resource.Name, in, out)
				}
			}
		}
		if accounted != audit.Found[good] || owed != 0 {
			b.t.Fatalf("at tick %d, %v of %v %s is accounted for, and %v of tribute is astray", b.Tick(), accounted, audit.Found[good], resource.Name, owed)
		}
	}
	return audit
}

func isLaden(u Unit) bool { return u.Load > 0 }
