package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// ending runs a battle until it is decided, and then on a little to see that the verdict stays.
func (b battle) ending(ticks int) string {
	b.t.Helper()
	describe := func(r Result) string {
		if r.Victory == nil && b.Decided() {
			b.t.Errorf("decided is %v, and the victory %+v", b.Decided(), r.Victory)
		}
		if r.Victory == nil {
			return "undecided"
		}
		winner, terms := "nobody", []string{"standing", "zone", "destruction", "time"}[r.Victory.Terms]
		if r.Winner != nil {
			winner = b.scenario.Nations[*r.Winner].Name
		}
		decision := slices.IndexFunc(r.Events, func(e Event) bool { return e.Kind == BattleDecided })
		return fmt.Sprintf("%s by %s in second %d", winner, terms, r.Events[decision].Tick/second)
	}
	first := describe(b.finish(ticks))
	if b.Decided() {
		if b.run(2 * second); describe(b.result()) != first {
			b.t.Errorf("%s became %s", first, describe(b.result()))
		}
	}
	return first
}

func TestVictoryGoesByItsTerms(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for terms, want := range map[string]string{
		`{ zone = "west", time = 1 }`:                  "Red by zone in second 1",
		`{ zone = "west", time = 1, nation = "Blue" }`: "undecided",
		`{ zone = "all", time = 1 }`:                   "undecided",
		`{ zone = "east", time = 1 }`:                  "Blue by zone in second 3", // once the fly is dead
		`{ destroyed = "fly" }`:                        "Blue by destruction in second 2",
		`{ destroyed = "fly", nation = "Red" }`:        "Red by destruction in second 2",
		`{ destroyed = ["fly", "red"] }`:               "undecided",
		`{ time = 1 }`:                                 "Red by time in second 1",
		`{ time = 4 }`:                                 "nobody by time in second 4",
		`{ time = 1, nation = "Blue" }, { time = 1 }`:  "Blue by time in second 1",
	} {
		b := openOn(t, device, parse(t, scriptedField+`zone = [{ name = "west", at = [10, 10], radius = 5 },
	{ name = "east", rectangle = [50, 0, 100, 60] }, { name = "all", rectangle = [0, 0, 100, 60] }]
army = [{ name = "red", nation = "Red", unit = "post", count = 1, at = [10, 10] }, { name = "fly", nation = "Red", unit = "mayfly", count = 1, at = [60, 10] },
	{ name = "blue", nation = "Blue", unit = "post", count = 1, at = [90, 50] }]
victory = [`+terms+`]`))
		if got := b.ending(4 * second); got != want {
			t.Errorf("%s: got %s, want %s", terms, got, want)
		}
		b.Close()
	}
}

func TestARunThatStopsJustAfterItsDecidingTickHasItsWinner(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	const relief = `{ name = "relief", nation = "Blue", unit = "mayfly", count = 1, at = [90, 50], when = `
	for _, c := range []struct {
		army, victory string
		lead          int // the ticks by which the result knows before the world
	}{
		{lead: report.Lag},
		{victory: `{ zone = "west", time = 1 }`, lead: report.Lag},
		{victory: `{ time = 1 }`},
		{army: relief + `{ contact = "enemy", of = "fly" } }`, lead: report.Lag},
		{army: relief + `{ destroyed = "fly" } }`, lead: report.Lag},
	} {
		s := parse(t, scriptedField+`zone = [{ name = "west", at = [10, 10], radius = 5 }]
army = [{ name = "red", nation = "Red", unit = "post", count = 1, at = [10, 10] },
	{ name = "fly", nation = "Blue", unit = "mayfly", count = 1, at = [90, 10] }, `+c.army+`]
victory = [`+c.victory+`]`)
		b, early := openOn(t, device, s), []Result{}
		for ; !b.Decided() && b.Tick() < 10*second; b.run(1) {
			if (b.Tick()+report.Lag)%second > 4*report.Lag { // all happens near a whole second
				continue
			}
			before, err := b.Hash()
			if r := b.result(); err != nil || r.Hash != before {
				t.Fatalf("%+v: a result changed the hash at tick %d, %v", c, r.Tick, err)
			} else if r.Victory != nil {
				early = append(early, r)
			}
		}
		want := b.result()
		if len(early) != c.lead {
			t.Errorf("%+v: known %d ticks before tick %d", c, len(early), want.Tick)
		}
		for _, r := range early {
			want.Events[len(want.Events)-1].Tick = r.Tick
			if *r.Winner != *want.Winner || r.Victory.Terms != want.Victory.Terms || !slices.Equal(r.Events, want.Events) {
				t.Errorf("%+v: got %+v, and later %+v", c, r, want)
			}
		}
		b.Close()
	}
}

func TestAnAwaitedArmyKeepsTheBattleOpenOnlyWhileItMayCome(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for when, want := range map[string]string{
		`{ destroyed = "fly" }, delay = 1`:  "Red by standing in second 5", // it came, and died
		`{ contact = "enemy", of = "fly" }`: "Red by standing in second 2",
		`{ entered = "ford" }`:              "Red by standing in second 12", // Red might have moved
	} {
		b := openOn(t, device, parse(t, scriptedField+`zone = [{ name = "ford", at = [50, 30], radius = 5 }]
army = [{ name = "red", nation = "Red", unit = "post", count = 1, at = [10, 10] }, { name = "fly", nation = "Blue", unit = "mayfly", count = 1, at = [90, 10] },
	{ name = "relief", nation = "Blue", unit = "mayfly", count = 1, at = [90, 50], when = `+when+` }]`))
		if got := b.ending(15 * second); got != want || b.scenario.Armies[2].Tick != scenario.Awaited {
			t.Errorf("%s: got %s, want %s", when, got, want)
		}
		b.Close()
	}
}

func TestBuildingsKeepANationInTheBattleAndAreCountedApart(t *testing.T) {
	b := open(t, scriptedField+`unit.hut = { base = "farm", health = 10, defence = 0 }
army = [{ name = "red", nation = "Red", unit = "knight", count = 2, at = [40, 30] }]
building = [{ name = "hut", nation = "Blue", unit = "hut", at = [50, 30] }, { nation = "Red", unit = "farm", at = [10, 10] }]
order = [{ army = "red", do = "attack", target = "hut" }]`)
	r := b.finish(20 * second)
	if len(r.Events) != 2 || r.Events[0] != (Event{Tick: r.Tick - 3, Kind: BuildingsDestroyed, Army: 1, Count: 1}) || r.Winner == nil || *r.Winner != 0 {
		t.Fatalf("at tick %d the events are %+v", r.Tick, r.Events)
	}
	if want := []BuildingTally{{Army: 1, Destroyed: 1}, {Army: 2, Standing: 1}}; !slices.Equal(r.Buildings, want) || len(r.Armies) != 1 ||
		r.Nations[0] != (Tally{Spawned: 2, Alive: 2}) || r.Nations[1] != (Tally{}) {
		t.Errorf("got %+v, %+v and %+v", r.Buildings, r.Armies, r.Nations)
	}
}

func TestRoutedUnitsDoNotKeepANationInTheBattle(t *testing.T) {
	b := open(t, scriptedField+`army = [{ name = "red", nation = "Red", unit = "post", count = 1, at = [10, 10] },
	{ name = "blue", nation = "Blue", unit = "post", count = 3, at = [90, 50] }]`)
	b.store.Tallies.Write(twin.SizeOfTally, gpu.BytesOf(&twin.Tally{Entered: 3, Routed: 3}))
	if r := b.finish(second); r.Winner == nil || *r.Winner != 0 || r.Nations[1] != (Tally{Spawned: 3, Alive: 3, Routed: 3}) {
		t.Errorf("got %+v", r)
	}
}

func TestAWizardNeitherWinsNorKeepsABattleOpen(t *testing.T) {
	const field = `map.size = [200, 200]
wizard = [{ at = [150, 150] }]
unit.wizard.speed = 0.5
unit.doomed = { health = 1, heal = -1 }
zone = [{ name = "wild", rectangle = [60, 60, 200, 200] }, { name = "corner", rectangle = [0, 190, 5, 200] }]
army = [{ name = "blue", nation = "Blue", unit = "doomed", count = 1, at = [50, 5] }, `
	const red = `{ name = "red", nation = "Red", unit = "knight", count = 1, at = [5, 5] }`
	for rest, want := range map[string]string{
		red + "]": "Red by standing in second 1",
		strings.Replace(red, "knight", "doomed", 1) + "]": "nobody by standing in second 1",
		red + `, { name = "late", nation = "Blue", unit = "knight", count = 1, at = [50, 5], when = { entered = "corner", by = "red" } }]`: "Red by standing in second 11",
		red + `, { name = "guard", nation = "Blue", unit = "knight", count = 1, at = [90, 5] }]
victory = [{ zone = "wild", time = 1 }, { time = 3 }]`: "nobody by time in second 3",
	} {
		if got := open(t, atWar+field+rest).ending(15 * second); got != want {
			t.Errorf("it ends %s, want %s", got, want)
		}
	}
}
