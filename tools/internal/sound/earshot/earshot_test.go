package earshot

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/sound"
)

const atWar = `version = 1
map.size = [1000, 1000]
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
`

// field is a world, and an ear in it.
type field struct {
	testing.TB
	world *sim.World
	ear   *Ear
}

func (f field) check(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
}

func openField(t testing.TB, text string) field {
	f := field{TB: t}
	s, err := scenario.Parse("field.toml", []byte(atWar+text))
	f.check(err)
	_, strict := t.(*testing.T)
	d, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: strict})
	f.check(err)
	t.Cleanup(d.Close)
	f.world, err = sim.Open(d, s)
	f.check(err)
	t.Cleanup(f.world.Close)
	f.ear, err = Open(f.world)
	f.check(err)
	t.Cleanup(f.ear.Close)
	return f
}

// over has its ear 10 m above a place.
func over(x, y navmesh.Length, bearing float64) render.Camera {
	return render.Camera{Target: navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre}, Distance: 20, Pitch: 90, Bearing: bearing}
}

func (f field) listen(ticks int, c render.Camera) sound.Scene {
	for range ticks {
		f.check(f.world.Step())
	}
	scene, err := f.ear.Listen(c)()
	f.check(err)
	return scene
}

// totals listens every few ticks.
func (f field) totals(times, ticks int) map[sound.Cause]int {
	sums := map[sound.Cause]int{}
	for range times {
		for _, s := range f.listen(ticks, over(500, 500, 0)).Sources {
			sums[s.Cause] += int(s.Count)
		}
	}
	return sums
}

func TestMarchersAreHeardByTheirGaitDistanceAndSide(t *testing.T) {
	f := openField(t, `army = [
		{ name = "foot", nation = "Red", unit = "swordsman", count = 12, at = [530, 500] },
		{ name = "horse", nation = "Red", unit = "horseman", count = 70, at = [200, 500] },
		{ name = "engine", nation = "Red", unit = "catapult", count = 1, at = [500, 460] },
		{ name = "idle", nation = "Red", unit = "knight", count = 9, at = [500, 520] }]
	order = [{ army = "foot", do = "move", to = [630, 500] }, { army = "horse", do = "move", to = [100, 500] }, { army = "engine", do = "move", to = [500, 400] }]`)
	wants := map[sound.Cause]sound.Source{sound.Feet: {Count: 12, Distance: 36, Pan: 1}, sound.Hooves: {Count: 70, Distance: 310, Pan: -1}, sound.Wheels: {Count: 1, Distance: 43}}
	f.listen(50, over(500, 500, 0))
	for bearing, turned := range map[float64]float64{0: 1, 180: -1} {
		counts := map[sound.Cause]float64{}
		for _, s := range f.listen(0, over(500, 500, bearing)).Sources {
			if want := wants[s.Cause]; !(math.Abs(math.Log2(s.Distance/want.Distance)) < 0.45) || s.Pan != turned*want.Pan {
				t.Errorf("facing %v, it hears %+v", bearing, s)
			}
			counts[s.Cause] += s.Count
		}
		for cause, want := range wants {
			if counts[cause] != want.Count {
				t.Errorf("it hears %v of cause %d, and not %v", counts[cause], cause, want.Count)
			}
		}
	}
	if far := f.listen(0, render.Camera{Distance: 1e9, Pitch: 30}).Sources; far != nil {
		t.Errorf("from afar it hears %v", far)
	}
}

const brawl = `army = [{ name = "a", nation = "Red", unit = "swordsman", count = 30, at = [495, 500] }, { name = "b", nation = "Blue", unit = "swordsman", count = 30, at = [505, 500] }]
order = [{ army = "a", do = "attack", target = "b" }, { army = "b", do = "attack", target = "a" }]`

func TestEachBlowAndDeathIsHeardOnceAndListeningChangesNothing(t *testing.T) {
	var totals [2]map[sound.Cause]int
	hashes := map[string]bool{}
	for i, ticks := range []int{1, 4} {
		t.Run(fmt.Sprint("every ", ticks), func(t *testing.T) {
			f := openField(t, brawl)
			totals[i] = f.totals(300/ticks, ticks)
			tallies, err := f.world.Tallies()
			f.check(err)
			if dead := tallies[0].Dead + tallies[1].Dead; dead == 0 || totals[i][sound.Deaths] != dead || totals[i][sound.Shouts] == 0 {
				t.Errorf("%d have died, and it heard %v", dead, totals[i])
			}
			if again := f.totals(1, 0); again[sound.Blows] > 0 {
				t.Errorf("with no tick it hears %v", again)
			}
			hash, err := f.world.Hash()
			f.check(err)
			hashes[fmt.Sprint(hash)] = true
		})
	}
	// A blow that kills is forgotten as its striker turns away.
	if often, seldom := totals[0][sound.Blows], totals[1][sound.Blows]; often < 100 || seldom > often || seldom < often*2/3 || len(hashes) != 1 {
		t.Errorf("it heard %d blows and then %d, with the hashes %v", often, seldom, hashes)
	}
}

func TestSiegeIsHeardInAllItsParts(t *testing.T) {
	f := openField(t, `unit.tower = { health = 300, range = 0 }
	building = [{ name = "keep", nation = "Blue", unit = "farm", at = [500, 500] }, { name = "post", nation = "Blue", unit = "tower", at = [500, 530] }]
	army = [
		{ name = "torches", nation = "Red", unit = "arsonist", count = 12, at = [480, 500] },
		{ name = "engines", nation = "Red", unit = "catapult", count = 2, at = [450, 530] },
		{ name = "swords", nation = "Red", unit = "swordsman", count = 6, at = [508, 532] },
		{ name = "mage", nation = "Red", unit = "wizard", count = 1, at = [600, 500] },
		{ name = "crowd", nation = "Blue", unit = "pedestrian", count = 5, at = [612, 500] }]
	order = [{ army = "swords", do = "attack", target = "post" }]`)
	totals := f.totals(100, 4)
	for _, cause := range []sound.Cause{sound.Bows, sound.Flights, sound.Arrows, sound.Flames, sound.Engines, sound.Stones, sound.Battering, sound.Collapses, sound.Lightning} {
		if totals[cause] == 0 {
			t.Errorf("it hears nothing of cause %d, but %v", cause, totals)
		}
	}
}

func TestWeatherIsTheWorlds(t *testing.T) {
	f := openField(t, `sky = { time = "23:30", weather = "rainy", wind = 8, wind_from = 270 }`)
	if s := f.listen(1, over(500, 500, 0)); s.Phase != scenario.Night || s.Rain != 1 || s.Wind < 3 || s.WindPan > -0.5 || math.Abs(s.Height-10) > 0.01 {
		t.Errorf("it hears %+v", s)
	}
}

// BenchmarkListening reports what a count costs, as a share of a tick, in a melee of 100,000.
func BenchmarkListening(b *testing.B) {
	f := openField(b, strings.NewReplacer("count = 30", "count = 50000", "495", "370", "505", "630").Replace(brawl))
	f.listen(60, over(500, 500, 0))
	var ticking, listening time.Duration
	for b.Loop() {
		began := time.Now()
		f.check(f.world.Step())
		f.check(f.world.Device().Finish())
		ticked := time.Now()
		f.listen(0, over(500, 500, 0))
		ticking, listening = ticking+ticked.Sub(began), listening+time.Since(ticked)
	}
	b.ReportMetric(float64(listening)/float64(ticking), "count/tick")
}

func TestEachCastIsHeardOnceAndEachOfItsSpellsWhereItEnds(t *testing.T) {
	f := openField(t, `skill_range.random = { auto = false, targeting = "area", centred = false, trail = "linear", recasts = 0, cost = 0 }
skill = { bane = { scope = "all_enemies", splits = 3 }, boon = { scope = "all_allies", splits = 2 } }
unit.mage = { base = "wizard", missile.range = 0, skills = ["bane", "boon"] }
army = [{ name = "mages", nation = "Red", unit = "mage", count = 4, at = [500, 500] }, { name = "far", nation = "Blue", unit = "knight", count = 1, at = [900, 900] }]
order = [{ army = "mages", do = "cast", skill = "bane", to = [508, 500] }, { tick = 60, army = "mages", do = "cast", skill = "boon", to = [508, 500] }]
`)
	if heard := f.totals(50, 3); heard[sound.Casts] != 8 || heard[sound.Blasts] != 12 || heard[sound.Blessings] != 8 {
		t.Errorf("heard %v", heard)
	}
}
