package sim

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	ironMine = `{ name = "pit", nation = "Red", unit = "mine", at = [40, 30] }`
	sawmill  = `{ name = "yard", nation = "Red", unit = "sawmill", at = [40, 10] }`
)

// hands is an army of so many workers beside the keep, and others.
func hands(count int, others ...string) string {
	return fmt.Sprintf(`army = [{ name = "hands", nation = "Red", unit = "worker", count = %d, at = [28, 30] }, %s]`+"\n", count, strings.Join(others, ", "))
}

func TestIncomeFallsWithTheDistanceToTheStore(t *testing.T) {
	b := open(t, alone+brisk+keepWith(ironMine+`, { nation = "Red", unit = "mine", at = [73, 42] }`)+hands(2)+`
deposit = [{ resource = "iron", at = [40, 30] }, { resource = "gold", at = [73, 42] }]
order = [{ army = "hands", do = "gather", resource = "iron", count = 1 }, { army = "hands", do = "gather", resource = "gold", count = 1 }]`)
	// From wall to wall the ways are 16.5 and 50 m, of which a worker walks all but about 5.
	for _, trip := range []struct {
		good   scenario.ResourceID
		metres float64
	}{{iron, 11.5}, {gold, 45}} {
		loads := b.Books(0).Collected[trip.good] / scenario.Whole
		b.awaitCollected(trip.good, loads+60, 20)
		seconds := float64(b.awaitCollected(trip.good, loads+120, 20)) / second
		if walk := 2 * trip.metres / 9; seconds < walk || seconds > walk+1.5 {
			t.Errorf("a round trip over %v m takes %v s, and the walk %.1f", trip.metres, seconds, walk)
		}
	}
	if books := b.Books(0); books.Collected[iron] < 5*books.Collected[gold]/2 || books.Stock[iron] != 500*scenario.Whole+books.Collected[iron] {
		t.Errorf("it has collected %v, and has %v", books.Collected[:2], books.Stock[:2])
	}
}

func TestADepositGivesWholeLoadsThenItsRestAndItsMineCollapses(t *testing.T) {
	b := open(t, alone+brisk+keepWith(ironMine)+hands(4)+`deposit = [{ resource = "iron", at = [40, 30], amount = 145 }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
	carried := map[scenario.UnitID]scenario.Amount{}
	b.await("all is in", 12, func() bool {
		for _, u := range slices.DeleteFunc(b.units(), func(u Unit) bool { return !isLaden(u) || u.Resource != iron }) {
			carried[u.ID] = u.Load / scenario.Whole
		}
		return b.Books(0).Collected[iron] == 145*scenario.Whole
	})
	if loads := slices.Sorted(maps.Values(carried)); !slices.Equal(loads, []scenario.Amount{25, 60, 60}) {
		t.Errorf("the loads were %d", loads)
	}
	b.run(censusLag)
	if ends := b.events(DepositExhausted); len(ends) != 1 || ends[0].At != at(40, 30) || ends[0].Subject != "iron" || len(b.living("pit")) != 0 || len(b.Town(0)) != 1 {
		t.Errorf("the events are %+v, and the town %+v", ends, b.Town(0))
	}
	if audit := b.wantConserved(); audit.Left[iron] != 0 || b.economy.Idlers(0) != 4 {
		t.Errorf("%v is left, and %d are idle", audit.Left[iron], b.economy.Idlers(0))
	}
}

func TestWorkersMoveOnUntilEveryMineAndTreeIsSpent(t *testing.T) {
	b := open(t, alone+brisk+keepWith(ironMine+", "+sawmill+`, { nation = "Red", unit = "mine", at = [45, 50] }`)+hands(10)+`
deposit = [{ resource = "iron", at = [40, 30], amount = 200 }, { resource = "iron", at = [45, 50], amount = 200 }]
forest = [{ rectangle = [52, 2, 76, 10], amount = 70 }]
order = [{ nation = "Red", do = "gather", to = [40, 30], count = 3 }, { nation = "Red", do = "gather", resource = "lumber" }]`)
	found := b.wantConserved().Found
	if found != goods(400, 0, 12*70) {
		t.Fatalf("it finds %v", found)
	}
	b.await("all is in", 45, func() bool { return b.Books(0).Collected == found })
	if len(b.events(DepositExhausted)) != 2 {
		t.Errorf("the events are %+v", b.result().Events)
	}
}

func TestCrewsStayAtAGroveThatIsSlowToYieldOrThatTheyShare(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, `nation = [{ name = "Red" }, { name = "Blue" }]
map.size = [36, 16]
resource.lumber.time = 140
resource.gold = { time = 20, store = "sawmill" }
forest = [{ rectangle = [8, 0, 12, 4] }, { rectangle = [16, 12, 20, 16], resource = "gold", amount = 9000 }, { rectangle = [32, 0, 36, 4], resource = "gold" }]
building = [{ nation = "Red", unit = "sawmill", at = [4, 8] }, { nation = "Blue", unit = "sawmill", at = [28, 12] }]
army = [{ name = "slow", nation = "Red", unit = "worker", count = 1, at = [12, 4] }, { name = "red", nation = "Red", unit = "worker", count = 1, at = [14, 12] },
        { name = "blue", nation = "Blue", unit = "worker", count = 1, at = [21, 12] }]
order = [{ army = "slow", do = "gather", resource = "lumber" }, { army = "red", do = "gather", to = [18, 14] }, { army = "blue", do = "gather", to = [18, 14] }]`))
	b.await("the slow one has a load", 150, func() bool {
		if b.Tick()%second == 0 && b.living("blue")[0].Position.Y < 8*metre {
			t.Fatalf("Blue gives up at tick %d", b.Tick())
		}
		return b.Books(0).Collected[lumber] > 0
	})
}

func TestWorkersWaitForAMineAndAStoreThatAreYetToBeBuilt(t *testing.T) {
	b := open(t, alone+brisk+keepWith("")+hands(4)+`unit.mine.build_time = 2
unit.sawmill.build_time = 2
deposit = [{ resource = "gold", at = [40, 45] }]
forest = [{ at = [55, 10], radius = 6 }]
order = [{ army = "hands", do = "gather", resource = "gold", count = 2 }, { nation = "Red", do = "gather", resource = "lumber", count = 3 },
         { tick = 40, nation = "Red", do = "build", unit = "mine" }, { tick = 40, nation = "Red", do = "build", unit = "sawmill", to = [40, 10] }]`)
	if b.run(4*second - 1); count(b.units(), isLaden) > 0 {
		t.Fatal("they gather at buildings that are not finished")
	}
	b.awaitCollected(lumber, 50, 12)
	b.awaitCollected(gold, 60, 5)
	// The second order took the two that had no job before one of those that waited for gold.
	for _, want := range [][2]int{{1, 3}, {3, 1}} {
		if got := [2]int{b.economy.Gatherers(0, gold), b.economy.Gatherers(0, lumber)}; got != want {
			t.Errorf("%v gather gold and lumber, want %v", got, want)
		}
		b.submit(scenario.Order{Action: scenario.Assign, From: "lumber", Resource: "gold", Count: 2})
		b.run(censusLag)
	}
	b.wantRefusals()
}

func TestWorkersGoRoundWallsToTheirStore(t *testing.T) {
	for name, ground := range map[string]string{
		"between the two":  "map.walls = [[30, 12, 32, 60]]\n" + keepWith(ironMine),
		"against its door": "map.walls = [[0, 35.5, 100, 36.5]]\n" + keepWith(ironMine),
		"and it in one":    "map.walls = [[0, 32, 9.5, 33], [20.5, 32, 100, 33]]\n" + keepWith(strings.Replace(ironMine, "30]", "29]", 1)),
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, alone+brisk+ground+hands(3)+`deposit = [{ resource = "iron", at = [40, 30] }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
			b.await("each has made a trip", 25, func() bool {
				if b.Tick()%4 == 0 && count(b.living("hands"), b.inWall) > 0 {
					t.Fatalf("one is in a wall: %+v", b.units())
				}
				return b.Books(0).Collected[iron] >= 240*scenario.Whole
			})
		})
	}
}

func TestALoadedWorkerCannotFightAndItsLoadDiesWithIt(t *testing.T) {
	b := open(t, atWar+brisk+post+keepWith(ironMine)+"tactics = false\n"+hands(1,
		`{ name = "post", nation = "Blue", unit = "post", count = 1, at = [50, 45] }`,
		`{ name = "killer", nation = "Blue", unit = "killer", count = 1, at = [95, 5] }`)+`
unit.killer = { strength = 100000, speed = 20, acceleration = 100, search = 0 }
deposit = [{ resource = "iron", at = [40, 30] }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
	whole := b.living("post")[0].Health
	laden := func() bool { return isLaden(b.living("hands")[0]) }
	b.await("it has a load", 5, laden)
	for _, order := range []scenario.Order{{Action: scenario.AttackPlace, To: at(49, 44)}, {Action: scenario.AttackUnit, TargetUnit: 1}} {
		b.submit(order)
		if b.watch(3*second, func(u []Unit) bool { return u[0].State == Attacking }) || b.living("post")[0].Health != whole || !laden() {
			t.Fatalf("it fights with its load: %+v", b.units())
		}
	}

	b.submit(scenario.Order{Action: scenario.Gather, Resource: "iron"})
	b.awaitCollected(iron, 60, 8)
	b.submit(scenario.Order{Action: scenario.AttackUnit, TargetUnit: 1})
	b.await("it fights with empty hands", 8, func() bool { return b.living("post")[0].Health < whole })

	b.submit(scenario.Order{Action: scenario.Withdraw, To: at(40, 36)})
	b.run(2 * second)
	b.submit(scenario.Order{Action: scenario.Gather, Resource: "iron"})
	b.await("it has another", 8, laden)
	b.submit(scenario.Order{Action: scenario.Stop}, scenario.Order{Army: 2, Action: scenario.AttackUnit})
	b.await("the load is lost", 10, func() bool { return b.Books(0).Lost[iron] > 0 })
	if audit := b.wantConserved(); audit.Books[0].Lost != goods(60) || audit.Books[0].Collected != goods(60) || audit.Carried[0] != goods() {
		t.Errorf("the audit is %+v", audit)
	}
}

func TestAWorkerThatChangesItsJobFirstDeliversWhatItCarries(t *testing.T) {
	b := open(t, alone+brisk+keepWith(ironMine+", "+sawmill)+hands(1)+`deposit = [{ resource = "iron", at = [40, 30] }]
forest = [{ at = [55, 10], radius = 6 }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
	b.await("it has a load", 5, func() bool { return isLaden(b.units()[0]) })
	b.submit(scenario.Order{Action: scenario.Gather, Near: new(at(55, 10))})
	if b.awaitCollected(lumber, 50, 15); b.Books(0).Collected != goods(60, 0, 50) {
		t.Errorf("it has collected %v", b.Books(0).Collected)
	}
}

func TestAScenariosOwnResourceIsGatheredAndSpent(t *testing.T) {
	b := open(t, alone+keepWith("")+hands(2)+`unit.worker = { speed = 9, acceleration = 60 }
resource.stone = { start = 5, load = 20, time = 0.5 }
unit.farm.cost = { stone = 45 }
deposit = [{ resource = "stone", at = [35, 30] }]
order = [{ army = "hands", do = "gather", resource = "Stone" }, { nation = "Red", do = "build", unit = "farm" }]`)
	const stone = population + 1
	b.awaitCollected(stone, 40, 8)
	b.submit(scenario.Order{Action: scenario.Build, Unit: "farm"})
	b.run(1)
	b.wantRefusals("it costs 45 stone, and the nation has 5")
	b.wantSpent(goods(0, 20, 30, 0, 45))
	b.wantConserved()
}

func TestAnOrderToGatherWaitsForALateArmyUnlessAnotherReplacesIt(t *testing.T) {
	b := open(t, alone+brisk+keepWith(ironMine)+`deposit = [{ resource = "iron", at = [40, 30] }]
army = [{ name = "late", nation = "Red", unit = "worker", count = 1, at = [30, 28], tick = 30 },
        { name = "recalled", nation = "Red", unit = "worker", count = 1, at = [30, 45], tick = 30 }]
order = [{ army = "late", do = "gather", resource = "iron" }, { army = "recalled", do = "gather", resource = "iron" }, { army = "recalled", do = "stop" }]`)
	if b.awaitCollected(iron, 60, 8); b.living("recalled")[0].Position.DistanceTo(at(30, 45)) > metre {
		t.Errorf("the units are %+v", b.units())
	}
}

func TestWorkersAndBuildingsRiseByWorkAndScoreByTheirLevels(t *testing.T) {
	b := open(t, alone+strings.Replace(brisk, "practice = 0", "practice = 20, promotions = 1", 1)+keepWith(ironMine)+hands(1)+`
unit.mine.practice = 10
deposit = [{ resource = "iron", at = [40, 30] }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
	// The second load is a tenth heavier, and the mine's second makes its 20 points.
	b.awaitCollected(iron, 61, 12)
	b.submit(scenario.Order{Action: scenario.Stop})
	b.run(censusLag)
	if books := b.Books(0); books.Collected != goods(126) || books.Score != 5+2*5+2*400 {
		t.Errorf("it has collected %v, for a score of %d", books.Collected[iron], books.Score)
	}
	if mine := b.Town(0)[1]; b.living("hands")[0].Level != 2 || mine.Level != 2 || mine.Health != 3150*scenario.Point {
		t.Errorf("the worker is %+v, and the mine %+v", b.living("hands"), mine)
	}
}

func TestManyWorkersAreSetToWorkWithNoLoopOverThem(t *testing.T) {
	// Go keeps nothing by worker, so its state and what it allocates do not grow with their number.
	measure := func(workers int) (state int, allocated uint64) {
		b := openOn(t, quietDevice(t), parse(t, alone+fmt.Sprintf(`map.size = [300, 300]
building = [{ nation = "Red", unit = "sawmill", at = [20, 20] }]
army = [{ name = "hands", nation = "Red", unit = "worker", count = %d, at = [150, 150] }]
forest = [{ rectangle = [100, 100, 196, 196], spacing = 8 }]`, workers)))
		b.run(report.Lag)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		b.submit(scenario.Order{Action: scenario.Gather, Resource: "lumber"})
		b.run(1)
		runtime.ReadMemStats(&after)
		if b.run(censusLag); b.economy.Gatherers(0, lumber) != workers || b.economy.Idlers(0) != 0 {
			t.Errorf("%d of %d are at work", b.economy.Gatherers(0, lumber), workers)
		}
		return len(b.economy.AppendState(nil)), after.TotalAlloc - before.TotalAlloc
	}
	fewState, fewAllocated := measure(2000)
	if state, allocated := measure(20_000); state > fewState+200 || allocated > fewAllocated+18_000 {
		t.Errorf("Go keeps %d bytes and allocates %d, and for a tenth as many %d and %d", state, allocated, fewState, fewAllocated)
	}
}

func TestAnEconomyThatLacksAnyOfItsPartsTakesEveryOrder(t *testing.T) {
	const lodes = `deposit = [{ resource = "iron", at = [40, 30] }]
forest = [{ at = [60, 30], radius = 6 }]
`
	for name, text := range map[string]string{
		"nations":   "map.size = [100, 60]\n" + lodes,
		"armies":    alone + "map.size = [100, 60]\neconomy.max_buildings = 3\n" + lodes,
		"buildings": alone + "map.size = [100, 60]\n" + hands(3) + lodes,
		"workers":   alone + keepWith(ironMine) + "unit.castle.trains = []\n" + lodes,
		"lodes":     alone + keepWith("") + hands(3) + "[economy]",
		"slots":     alone + keepWith("") + "max_units = 1\neconomy.max_buildings = 1\n" + lodes,
	} {
		t.Run(name, func(t *testing.T) {
			b, d := open(t, text), dice{rand.New(rand.NewPCG(1, 1))}
			for range 2 * second {
				for range 8 {
					_ = b.Submit(randomDecree(d, b.World)) // the invalid ones are refused
				}
				b.run(1)
			}
			if audit := b.wantConserved(); audit.Left != audit.Found {
				t.Errorf("%v is left of %v", audit.Left, audit.Found)
			}
		})
	}
}

func TestDepositsAndMinesThatCannotWorkAreFaults(t *testing.T) {
	for text, want := range map[string]string{
		keepWith(ironMine) + "[economy]":                                                                              "the mine at [40, 30] stands on no deposit",
		keepWith("") + `deposit = [{ resource = "iron", at = [15, 30] }]`:                                             "the deposit lies under the castle at [15, 30], which does not mine iron",
		keepWith(ironMine) + `deposit = [{ resource = "iron", at = [40, 30] }, { resource = "gold", at = [41, 30] }]`: "the mine at [40, 30] stands on another deposit too",
		keepWith("") + "map.walls = [[50, 0, 60, 9]]\n" + `deposit = [{ resource = "iron", at = [55, 5] }]`:           "the deposit lies on a wall",
	} {
		if err := Check(parse(t, alone+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNoTreeGrowsOnWallsBuildingsOrDeposits(t *testing.T) {
	b := open(t, alone+keepWith("")+`map.walls = [[30, 0, 40, 60]]
deposit = [{ resource = "iron", at = [70, 30] }]
forest = [{ rectangle = [0, 0, 100, 60] }]`)
	trees := readBuffer[twin.Lode](b, "lodes", 1+int(b.wantConserved().Found[lumber]/200/scenario.Whole))[1:]
	for _, tree := range trees {
		p := at(float64(tree.Position[0])/1000, float64(tree.Position[1])/1000)
		if b.inWall(Unit{Position: p}) || p.DistanceTo(at(70, 30)) < 8*metre || b.staff.Buildings()[0].Gap(p) < metre {
			t.Errorf("one grows at %v", p)
		}
	}
	if len(trees) < 300 {
		t.Errorf("only %d of 375 grow", len(trees))
	}
}
