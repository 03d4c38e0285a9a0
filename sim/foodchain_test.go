package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	shortDays = `sky = { day_length = 10, time = "dusk", weather = "clear" }
`
	shortDay = 10 * second
	tireless = `active = ["dawn", "day", "dusk", "night"], hunger = 0, thirst = 0, territory = 3`
)

func TestPlantsRegrowByTheWeatherSinceTheyWereEaten(t *testing.T) {
	type span struct{ least, most int }
	g := newGlade(t)
	for weather, want := range map[string][3]struct{ days, units span }{
		"clear": {{span{5, 7}, span{3, 10}}, {span{7, 9}, span{20, 30}}, {span{5, 7}, span{10, 15}}},
		"sunny": {{span{7, 9}, span{3, 5}}, {span{9, 10}, span{15, 25}}, {span{5, 5}, span{15, 20}}},
		"rainy": {{span{3, 5}, span{8, 12}}, {span{5, 8}, span{25, 35}}, {span{5, 10}, span{5, 10}}},
		"both":  {{span{2, 2}, span{15, 15}}, {span{5, 5}, span{45, 45}}, {span{5, 7}, span{10, 15}}},
	} {
		b := g.open(`sky = { day_length = 1.6, weather = %q }
map.size = [200, 200]
paint = [{ terrain = "water", rectangle = [0, 0, 200, 70] }]
plant.berry_bush.cover = 0.4
wildlife = {}`, strings.Replace(weather, "both", "sunny", 1))
		const patches, quarter = 49 * 49, 8
		sites, ripe := readBuffer[uint32](b, "wild.sites", patches), make([]bool, patches)
		if b.set.Buffers["wild.crops"].Fill(0); weather == "both" {
			b.set.Buffers["wild.crops"].Fill(twin.Rained << twin.HistoryShift)
		}
		got := [3]struct{ days, units span }{}
		widen := func(s *span, n int) {
			if s.most == 0 {
				s.least = n
			}
			*s = span{min(s.least, n), max(s.most, n)}
		}
		b.run(twin.Beat)
		for quarters := 1; quarters <= 44; quarters++ {
			b.run(quarter)
			for i, crop := range readBuffer[uint32](b, "wild.crops", patches) {
				if kind := int(sites[i]>>twin.SiteShift) - twin.FirstPlant; kind >= 0 && !ripe[i] && crop&twin.CropMask != 0 {
					ripe[i] = true
					widen(&got[kind].days, (quarters+3)/4)
					widen(&got[kind].units, int(crop))
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", weather, got, want)
		}
	}
}

func TestAUnitOfAPlantGivesItsNourishmentToOneEater(t *testing.T) {
	b := newGlade(t).open(atDusk + `map.size = [30, 30]
plant.berry_bush.cover = 0
species.hare = { hunger = 0, food = 1000, most = 1, room = 40, males = 40 }
herd = [{ species = "hare", count = 40, at = [15, 15], age = 5, sex = "male", spread = 0, food = 0, water = 1 }]`)
	units := func() (sum int) {
		for _, crop := range readBuffer[uint32](b, "wild.crops", 8*8) {
			sum += int(crop & twin.CropMask)
		}
		return sum
	}
	before, points := units(), 0.0
	b.run(5 * second)
	for _, hare := range b.animals("hare") {
		points += 1000 * hare.Food
	}
	if eaten := before - units(); eaten < 30 || int(points+0.5) != 3*eaten {
		t.Errorf("%d units gave %.1f points", eaten, points)
	}
}

func TestBreedingNeedsHealthFoodWaterAndTime(t *testing.T) {
	g := newGlade(t)
	for keys, breeds := range map[string]bool{
		"age = 5, food = 0.35, water = 0.35, health = 0.77": true, "age = 5, food = 1, water = 1, health = 0.73": false,
		"age = 5, food = 0.32, water = 1": false, "age = 5, food = 1, water = 0.32": false,
		"age = 3, food = 1, water = 1": false, "age = 11.5, food = 1, water = 1": false,
	} {
		b := g.open(atDusk+lawn+noPlants+`species.hare = { life = 12, speeds = [0, 0, 0], transitions = [{ from = "calm", when = "mate", to = "social" }] }
herd = [{ species = "hare", count = 1, at = [60, 60], spread = 0, sex = "female", %s }, { species = "hare", count = 1, at = [61, 60], sex = "male", age = 5, %s }]`, keys, content)
		doe := b.only("hare", func(a Animal) bool { return a.Female })
		if b.within(4, func() bool { return b.now(doe).Pregnant }) != breeds {
			t.Errorf("with %s: %+v", keys, b.now(doe))
		}
	}
}

func TestALifeRunsFromTheWombOrTheEggToOldAge(t *testing.T) {
	g := newGlade(t)
	for species, incubation := range map[string]int{"fox": 0, "viper": 2} {
		b := g.open(shortDays+lawn+`species.%s = { %s, gestation = 1, incubation = %d, growth = 3, litter = 3, life = 9, room = 9, males = 9, females = 9, quarrels = "none" }
herd = [{ species = %[1]q, count = 2, at = [60, 60], age = 3, %[4]s }]`, species, tireless, incubation, content)
		mother := b.only(species, isMother)
		daysUntil := func(holds func() bool) float64 {
			start := b.Tick()
			b.within(100, holds)
			return float64(b.Tick()-start) / shortDay
		}
		daysUntil(func() bool { return b.now(mother).Pregnant })
		carried := daysUntil(func() bool { return len(b.animals(species)) == 5 })
		eggs := b.population(species).Eggs
		sat := daysUntil(func() bool { return b.population(species).Born == 3 })
		child := b.animals(species)[2]
		grew := daysUntil(func() bool { return !b.now(child).Young })
		if carried < 1 || carried > 1.5 || eggs != min(incubation, 1)*3 || sat < float64(incubation)-0.1 || sat > float64(incubation)+0.1 || grew < 2.9 || grew > 3.1 {
			t.Errorf("%s: carried for %v days, with %d eggs that lay for %v, and grew for %v", species, carried, eggs, sat, grew)
		}
		if b.population(species).Born != 3 {
			t.Errorf("%s bred again before its young were grown", species)
		}
		daysUntil(func() bool { return b.now(child).State == "dead" })
		if child = b.now(child); child.Age != 9 || b.population(species).Aged < 3 {
			t.Errorf("%+v, of %+v", child, b.population(species))
		}
	}
}

func TestWantKillsAndAVultureEatsTheCarcass(t *testing.T) {
	b := newGlade(t).open(shortDays + lawn + noPlants + `species.hare = { hunger = 0, thirst = 0, meat = 40, carcass = 3, speeds = [0, 0, 0] }
species.vulture = { ` + tireless + `, sight = 15 }
herd = [{ species = "hare", count = 1, at = [10, 10], age = 5, spread = 0, food = 0, water = 1 }, { species = "hare", count = 1, at = [100, 100], age = 5, spread = 0, food = 1, water = 0 },
        { species = "vulture", count = 1, at = [12, 10], age = 6, spread = 0, food = 0.1, water = 1 }]`)
	eaten, left, bird := b.only("hare", homedAt(10, 10)), b.only("hare", homedAt(100, 100)), b.animals("vulture")[0]
	if b.run(3 * shortDay / 2); b.population("hare").Alive != 2 {
		t.Errorf("after a day and a half: %+v", b.population("hare"))
	}
	b.run(3 * shortDay / 2)
	if p := b.population("hare"); p.Starved != 1 || p.Parched != 1 || p.Died != 2 || b.now(left).State != "dead" || b.now(eaten).State != "" || int(100*b.now(bird).Food+0.5) != 50 {
		t.Errorf("%+v\n%+v\n%+v", p, b.animals("hare"), b.now(bird))
	}
	if b.run(3 * shortDay); len(b.animals("hare")) != 0 {
		t.Errorf("it has not rotted: %+v", b.animals("hare"))
	}
}

func TestHomesPauseTooManyAndRestockTooFew(t *testing.T) {
	b := newGlade(t).open(shortDays + lawn + `species.hare = { ` + tireless + `, most = 60, growth = 1, life = [2, 8] }
species.fox = { diet = [], life = 1, growth = 0.5, gestation = 2, fewest = 4 }
herd = [{ species = "hare", count = 40, homes = 3, age = 1 }, { species = "fox", count = 4, age = 0.6 }]`)
	most, resumed := 0, false
	b.within(60, func() bool {
		p := b.population("hare")
		most, resumed = max(most, p.Alive), resumed || p.Pauses > 0 && !p.Paused
		return false
	})
	hares, foxes := b.population("hare"), b.population("fox")
	if most < 45 || most > 60 || hares.Pauses < 2 || !resumed || hares.Restocked != 0 || foxes.Restocked < 16 || foxes.Born != 0 || 4+foxes.Restocked != foxes.Alive+foxes.Died {
		t.Errorf("at most %d hares: %+v\nfoxes: %+v", most, hares, foxes)
	}
}

func TestYoungWithNoSlotAreCountedAndTheSettingIsNamed(t *testing.T) {
	b := newGlade(t).open(shortDays + lawn + `species.hare = { ` + tireless + `, most = 40, fewest = 20, growth = 0.2, gestation = 0.1, life = 1.5, carcass = 50 }
herd = [{ species = "hare", count = 20, age = 0.3 }]`)
	b.run(8 * shortDay)
	if r := b.result(); r.Wildlife.Species[0].Dropped == 0 || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], `"hare" found no vacant slot; raise its most`) {
		t.Errorf("%+v, %q", r.Wildlife, r.Warnings)
	}
}

func TestWithoutPredatorsHaresBoomAndGrassFalls(t *testing.T) {
	device := quietDevice(t)
	after := func(predators string) (hares, grass int) {
		b := openOn(t, device, parse(t, `sky = { day_length = 30, time = "16:00", weather = "clear" }
map.size = [160, 160]
species.hare.most = 2000
herd = [{ species = "hare", count = 60, homes = 16 }, `+predators+`]`))
		defer b.Close()
		b.run(12 * 30 * second)
		return b.population("hare").Alive, b.census().Plants[0]
	}
	hares, grass := after("")
	hunted, spared := after(`{ species = "fox", count = 12, age = 7 }, { species = "viper", count = 30, age = 4 }`)
	if hares < 4*60 || hares < 2*hunted || 3*grass > 2*spared {
		t.Errorf("alone, 60 hares become %d and leave %d of grass; hunted, %d and %d", hares, grass, hunted, spared)
	}
}

// copse has every species, an army that comes through and fights, an obstacle, and births, deaths and restocking within its ticks.
const copse = atWar + `sky = { day_length = 6, time = "15:00" }
map = { size = [140, 100], walls = [[70, 0, 71, 40]] }
paint = [{ terrain = "water", rectangle = [90, 20, 104, 100] }]
obstacle = [{ rectangle = [30, 60, 50, 70], tick = 100, until = 300 }]
army = [{ name = "a", nation = "Red", unit = "knight", count = 12, at = [10, 50] }, { name = "b", nation = "Blue", unit = "swordsman", count = 12, at = [30, 50] }]
order = [{ army = "a", do = "attack" }]
species.fox.fewest = 12
herd = [{ species = "hare", count = 200 }, { species = "viper", count = 20, food = 0.4 }, { species = "fox", count = 10, food = 0.4 },
        { species = "vulture", count = 8 }, { species = "rhinoceros", count = 8 }, { species = "horse", count = 4 }, { species = "raven", count = 10 }]`

// A change to the wildlife changes these. Check that the outcome is still plausible, then pin them anew.
const (
	copseHash    = "bfb2dcc6dde84913"
	copseOutcome = "hare 212 (+174 +0 -162), viper 14 (+0 +0 -6), fox 14 (+4 +2 -2), vulture 16 (+8 +0 -0), rhinoceros 7 (+0 +0 -1), horse 4 (+0 +0 -0), raven 10 (+0 +0 -0)"
)

func wantPinnedCopse(t *testing.T, device *gpu.Device) {
	t.Helper()
	b := openOn(t, device, parse(t, copse))
	b.run(600)
	var outcome []string
	for i, p := range b.census().Species {
		outcome = append(outcome, fmt.Sprintf("%s %d (+%d +%d -%d)", b.scenario.Wildlife.Species[i].Name, p.Alive, p.Born, p.Restocked, p.Died))
	}
	if hash := fmt.Sprintf("%016x", b.result().Hash); hash != copseHash || strings.Join(outcome, ", ") != copseOutcome {
		t.Errorf("got  %s %s\nwant %s %s", hash, strings.Join(outcome, ", "), copseHash, copseOutcome)
	}
}

func TestThePinnedWildlifeIsTheSameHoweverItIsDispatched(t *testing.T) {
	for _, options := range []gpu.Options{{Strict: true}, {GroupSize: 32, Reverse: true}, {Backend: gpu.Vulkan, Strict: true}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) { wantPinnedCopse(t, openDevice(t, options)) })
	}
	t.Run("SwiftShader", func(t *testing.T) {
		useSwiftShader(t)
		wantPinnedCopse(t, openDevice(t, gpu.Options{Backend: gpu.Vulkan}))
	})
}

func TestWildlifeResumesAtEveryTickOfABeat(t *testing.T) {
	newRelay(t, 1, 120, 41, 81, 41, 160).run(t, parse(t, copse))
}

func TestTheMeadowResumesOnTheOtherBackEndAndCountsEveryAnimal(t *testing.T) {
	s, err := scenario.Load("meadow")
	if err != nil {
		t.Fatal(err)
	}
	newRelay(t, 30, 31, 200).run(t, s)
	b := openOn(t, quietDevice(t), s)
	start := b.census()
	b.run(3000)
	for id, p := range b.census().Species {
		name := s.Wildlife.Species[id].Name
		alive := slices.DeleteFunc(b.animals(name), func(a Animal) bool { return a.State == "dead" || a.State == "egg" })
		if len(alive) != p.Alive || start.Species[id].Alive+p.Born+p.Restocked != p.Alive+p.Died {
			t.Errorf("%s began with %d and has %d: %+v", name, start.Species[id].Alive, len(alive), p)
		}
	}
}

func TestAThousandsStrongHeapOfAnimalsStaysWithinTheLoopsThatADriverAllows(t *testing.T) {
	wantOneHashEverywhere(t, parse(t, atDusk+lawn+`species.hare = { room = 1000, males = 1000, females = 1000, burrows = false }
herd = [{ species = "hare", count = 900, homes = 1, at = [60, 60], spread = 0 }, { species = "hare", count = 6000, homes = 7, at = [30, 30], radius = 0, spread = 0 }]`), func(b battle) {
		if b.run(6 * twin.Beat); b.population("hare").Alive != 6900 || !strings.Contains(b.result().Warnings[0], "too dense a throng") {
			b.t.Errorf("%+v", b.result())
		}
	})
}

func TestAWorldWithoutWildlifeHasNoneOfItsBuffers(t *testing.T) {
	b := open(t, lawn+`species.wolf = { base = "fox" }`)
	b.run(1)
	buffers, _ := b.Buffers()
	for name := range buffers {
		if strings.HasPrefix(name, "wild.") || b.wildlife != nil || b.sky != nil {
			t.Errorf("it has %s", name)
		}
	}
}

func TestWildlifeKeepsItsGroundOnAMapThatIsMadeAsItIsNeeded(t *testing.T) {
	const country = atDusk + "map = { size = [8000, 8000], generate = true }\nherd = [{ species = \"hare\", count = 60 }]\n"
	if err := Check(parse(t, country)); err == nil || !strings.Contains(err.Error(), "give it a smaller wildlife.area") {
		t.Errorf("got %v", err)
	}
	b := openOn(t, quietDevice(t), parse(t, country+"wildlife.area = [4000, 4000, 4200, 4200]"))
	b.run(40 * second)
	for _, hare := range b.animals("hare") {
		if p := hare.Position; !b.mesh.Made(b.mesh.PlotAt(p)) || min(p.X, p.Y) < 4000*metre || max(p.X, p.Y) > 4200*metre {
			t.Fatalf("%+v", hare)
		}
	}
}

func TestAHerdWithNoDryGroundIsRefusedByItsLine(t *testing.T) {
	err := Check(parse(t, lawn+"paint = [{ terrain = \"water\", rectangle = [0, 0, 120, 120] }]\n[[herd]]\nspecies = \"hare\"\ncount = 5"))
	if err == nil || !strings.Contains(err.Error(), "test.toml:4: herd: there is too little dry, open ground") {
		t.Errorf("got %v", err)
	}
}
