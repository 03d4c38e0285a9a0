package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// A statue is awake, and does nothing.
const statue = `behaviour = { content = "wait", hungry = "wait", alert = "wait", fleeing = "wait", attacking = "wait", social = "wait" }`

func TestAnAnimalSeesInAConeAndHearsByLoudness(t *testing.T) {
	g := newGlade(t)
	for _, c := range []struct {
		name, gait string
		x, y       float64
		want       bool
	}{
		{"ahead", "wait", 69, 60, true}, {"too far ahead", "wait", 72, 60, false}, {"just within the cone", "wait", 66, 65, true},
		{"aside", "wait", 63, 66, false}, {"still, behind", "wait", 55, 60, false}, {"touching, behind", "wait", 59, 60, true},
		{"walking behind", "walk lure", 53, 60, false}, {"walking close behind", "walk lure", 57, 60, true}, {"running behind", "run lure", 53, 60, true},
	} {
		b := g.open(atDusk+lawn+noPlants+`species.hare = { sight = 10, field_of_view = 90, hearing = 12, burrows = false, %s }
species.fox = { showiness = 1, noise = 1, speeds = [0, 0, 0], sight = 0, hearing = 0, behaviour.content = %q }
herd = [{ species = "hare", count = 1, at = [60, 60], age = 5, %[3]s }, { species = "fox", count = 1, at = [20, 20], age = 7, %[3]s }]`, statue, c.gait, content)
		hare := b.animals("hare")[0]
		b.run(2 * twin.Beat)
		b.put(hare, 60, 60, 0)
		b.put(b.animals("fox")[0], c.x, c.y, 0)
		if b.run(twin.Beat); b.knows(hare, twin.TheThreat) != c.want {
			t.Errorf("a fox %s: noticed is not %v", c.name, c.want)
		}
	}
}

func TestAnAnimalGoesBackToWaterAndFoodThatItCannotSee(t *testing.T) {
	g := newGlade(t)
	b := g.open(atDusk + lawn + noPlants + `paint = [{ terrain = "water", rectangle = [90, 50, 100, 70] }]
herd = [{ species = "hare", count = 1, at = [40, 60], age = 5, spread = 0, food = 1, water = 0.2 }]`)
	hare := b.animals("hare")[0]
	if !b.within(15, func() bool { return b.now(hare).Water > 0.9 }) {
		t.Errorf("with water 50 m from home: %+v", b.now(hare))
	}

	b = g.open(atDusk + lawn + noPlants + `species.hare = { health = 1, life = 0.1, growth = 0, meat = 1000 }
species.vulture = { sight = 10, mouthful = 1, behaviour.content = "wait" }
herd = [{ species = "hare", count = 1, at = [30, 30], age = 1 }, { species = "vulture", count = 1, at = [90, 90], age = 6, spread = 0, food = 0.1, water = 1 }]`)
	bird := b.animals("vulture")[0]
	b.put(b.animals("hare")[0], 30, 30, 0)
	b.put(bird, 35, 30, 180)
	b.run(3 * twin.Beat)
	b.put(bird, 80, 50, 0)
	if !b.within(10, func() bool { return b.now(bird).Food > 0.5 }) {
		t.Errorf("carried 50 m from a carcass that it has seen: %+v", b.now(bird))
	}
}

func TestAnimalsWalkSwimOrFlyToTheirHomes(t *testing.T) {
	g := newGlade(t)
	for species, crosses := range map[string]bool{"hare": false, "rhinoceros": true, "vulture": true} {
		b := g.open(`sky = { day_length = 0, weather = "clear" }
map = { size = [120, 120], walls = [[20, 20, 21, 40], [20, 40, 34, 41], [20, 19, 34, 20]] }
paint = [{ terrain = "water", rectangle = [50, 45, 70, 75] }]
species.%s = { active = [], behaviour = { asleep = "trot home" } }
herd = [{ species = %[1]q, count = 1, at = [90, 60], age = 11, %s }, { species = %[1]q, count = 1, at = [10, 30], age = 11, %[2]s }]`, species, content)
		overLake, overWall := b.only(species, homedAt(90, 60)), b.only(species, homedAt(10, 30))
		b.put(overLake, 40, 60, 0)
		b.put(overWall, 30, 30, 0) // in a bay that opens away from its home
		wet, walled, highest := false, false, 0.0
		home := b.within(30, func() bool {
			a, p := b.now(overLake), b.now(overWall).Position
			wet = wet || a.Position.X > 50*metre && a.Position.X < 70*metre && a.Position.Y > 45*metre && a.Position.Y < 75*metre
			walled, highest = walled || p.Y > 25*metre && p.Y < 35*metre && p.X > 20*metre && p.X < 21*metre, max(highest, a.Altitude.Metres())
			return fromHome(a) < 8 && fromHome(b.now(overWall)) < 8
		})
		if flies := species == "vulture"; !home || wet != crosses || walled && !flies || highest > 5 != flies {
			t.Errorf("%s: home %v, over water %v, in the wall %v, %v m up", species, home, wet, walled, highest)
		}
	}
}

func TestInRainOnlyTheRhinocerosIsAbroad(t *testing.T) {
	g := newGlade(t)
	all := []string{"hare", "viper", "fox", "vulture", "rhinoceros"}
	herds := ""
	for _, species := range all {
		herds += fmt.Sprintf("[[herd]]\nspecies = %q\ncount = 8\nage = 11\nfood = 0.1\n", species)
	}
	for _, c := range []struct {
		weather, time string
		abroad        []string
	}{
		{"rainy", "dusk", []string{"rhinoceros"}}, {"rainy", "night", nil}, {"clear", "dusk", all[:4]},
		{"clear", "dawn", all[3:]}, {"sunny", "dawn", []string{"hare", "viper", "vulture", "rhinoceros"}}, {"clear", "night", []string{"hare", "fox"}},
	} {
		b := g.open("sky = { day_length = 0, time = %q, weather = %q }\nmap.size = [300, 300]\n%s", c.time, c.weather, herds)
		b.run(10 * second)
		for _, species := range all {
			out := slices.ContainsFunc(b.animals(species), func(a Animal) bool {
				return a.State != "dead" && (a.State != "asleep" || a.Home != nil && fromHome(a) > 8)
			})
			if out != slices.Contains(c.abroad, species) {
				t.Errorf("%s at %s: %s abroad is %v", c.weather, c.time, species, out)
			}
		}
	}
}

func TestRainSendsHaresHomeFromAfar(t *testing.T) {
	b := newGlade(t).open(`sky = { day_length = 0, time = "night", weather = "rainy" }
` + lawn + `herd = [{ species = "hare", count = 12, at = [60, 60], spread = 50, food = 0.1 }]`)
	b.run(15 * second)
	for _, hare := range b.animals("hare") {
		if hare.State != "asleep" || fromHome(hare) > 5 {
			t.Errorf("%.0f m from home: %+v", fromHome(hare), hare)
		}
	}
}

func TestSunshineSlowsARhinoceros(t *testing.T) {
	g, covered := newGlade(t), map[string]float64{}
	for _, weather := range []string{"clear", "sunny"} {
		b := g.open(`sky = { day_length = 0, weather = %q }
`+lawn+`species.rhinoceros.behaviour.content = "trot home"
herd = [{ species = "rhinoceros", count = 1, at = [110, 60], age = 11, %s }]`, weather, content)
		rhino := b.animals("rhinoceros")[0]
		b.put(rhino, 10, 60, 0)
		b.run(5 * second)
		covered[weather] = b.now(rhino).Position.X.Metres() - 10
	}
	if covered["clear"] < 25 || covered["clear"] > 28 || covered["sunny"] > 14 || covered["sunny"] < 12 {
		t.Errorf("in 5 s it covers %v m", covered)
	}
}

func TestAnimalsFleeAnArmyAndVulturesComeToItsDead(t *testing.T) {
	b := newGlade(t).open(atDusk+atWar+noPlants+`map.size = [300, 120]
army = [{ name = "a", nation = "Red", unit = "knight", count = 30, at = [30, 60] }, { name = "b", nation = "Blue", unit = "pedestrian", count = 30, at = [100, 60] },
        { name = "c", nation = "Blue", unit = "pedestrian", count = 1, at = [5, 5] }]
order = [{ army = "a", do = "attack", to = [100, 60] }, { tick = 900, army = "a", do = "move", to = [100, 10] }]
herd = [{ species = "hare", count = 6, at = [60, 60], age = 5, sex = "male", %s }, { species = "horse", count = 3, at = [70, 60], spread = 2 },
        { species = "vulture", count = 2, at = [280, 60], age = 6, sex = "male", homes = 2, food = 0.5, water = 1 }]`, content)
	fled, nearest := map[int]bool{}, 100.0
	b.within(25, func() bool {
		units := b.units()
		for _, a := range slices.Concat(b.animals("hare"), b.animals("horse")) {
			fled[a.Slot] = fled[a.Slot] || a.State == "fleeing"
			for _, u := range units {
				nearest = min(nearest, u.Position.DistanceTo(a.Position).Metres())
			}
		}
		return false
	})
	for slot, did := range fled {
		if !did || nearest < 4 {
			t.Errorf("slot %d fled: %v; the nearest came within %.1f m", slot, did, nearest)
		}
	}
	if bird := b.animals("vulture")[0]; !b.within(70, func() bool { return b.now(bird).Food > 0.7 }) || b.now(bird).Position.DistanceTo(at(100, 60)) > 25*metre {
		t.Errorf("%+v", b.now(bird))
	}
}

func TestAFlockCirclesAnAttractorThatDrifts(t *testing.T) {
	b := newGlade(t).open(atNoon + `map.size = [300, 300]
herd = [{ species = "raven", count = 30, at = [150, 150] }, { species = "bear", count = 1, at = [150, 150] }]`)
	flock := func() (centre Animal, widest float64) {
		birds := b.animals("raven")
		for _, bird := range birds {
			centre.Position.X, centre.Position.Y = centre.Position.X+bird.Position.X/30, centre.Position.Y+bird.Position.Y/30
		}
		for _, bird := range birds {
			if widest = max(widest, apart(bird, centre)); bird.Altitude < 10*metre {
				t.Errorf("%+v", bird)
			}
		}
		return centre, widest
	}
	b.run(15 * second)
	before, _ := flock()
	bear, bird, turned := b.animals("bear")[0], b.animals("raven")[0], 0
	b.within(13, func() bool {
		now := b.now(bird)
		turned, bird = turned+(int(now.Heading-bird.Heading)+540)%360-180, now
		return false
	})
	if after, widest := flock(); widest > 25 || apart(before, after) < 10 || turned < 360 || apart(bear, b.now(bear)) < 3 {
		t.Errorf("it is %.0f m wide and has drifted %.0f m, a bird has turned %d°, and the bear has gone %.0f m", widest, apart(before, after), turned, apart(bear, b.now(bear)))
	}
}

func TestAScenarioAddsASpeciesWithNoCode(t *testing.T) {
	b := newGlade(t).open(atNoon + lawn + `unit.wolf = { base = "fox", radius = 0.5 }
species.deer = { body = "horse", diet = ["clover"], speeds = [1, 2, 3] }
species.wolf = { base = "fox", diet = ["deer"], bite = 100, active = ["day"], behaviour.attacking = { sequence = ["call", "pounce"] } }
plant = { grass.cover = 0, clover = { cover = 0.9, nourishment = 20 } }
tree.pounce = { until_fail = { sequence = ["not at_food", "run prey", "bite prey"] } }
herd = [{ species = "deer", count = 4, at = [60, 60], age = 5, food = 0.3, spread = 3 }, { species = "wolf", count = 1, at = [20, 60], age = 7, food = 0.3, water = 1 }]`)
	wolf := b.animals("wolf")[0]
	if !b.within(5, func() bool { return b.animals("deer")[0].Food > 0.9 }) {
		t.Errorf("%+v", b.animals("deer")[0])
	}
	prey := b.animals("deer")[0].Position
	b.put(wolf, prey.X.Metres()-8, prey.Y.Metres(), 0)
	if !b.within(20, func() bool { return b.now(wolf).Food > 0.7 }) || b.population("deer").Killed == 0 {
		t.Errorf("%+v, and the deer are %+v", b.now(wolf), b.population("deer"))
	}
}

func TestAThirstyAnimalFollowsTheFlowFieldOutOfAMazeAndRoundANewObstacle(t *testing.T) {
	b := newGlade(t).open(atDusk + noPlants + `map = { size = [60, 60], walls = [[0, 20, 50, 21], [10, 28, 60, 29], [0, 36, 28, 37], [32, 36, 50, 37], [54, 36, 60, 37]] }
paint = [{ terrain = "water", rectangle = [0, 50, 60, 60] }]
obstacle = [{ rectangle = [27, 36, 33, 37], tick = 50 }]
herd = [{ species = "hare", count = 4, at = [5, 10], age = 5, sex = "male", spread = 3, food = 1, water = 0.1 }]`)
	drank := map[int]bool{}
	if !b.within(40, func() bool {
		for _, hare := range b.animals("hare") {
			if hare.Water > 0.9 && hare.Position.Y > 40*metre {
				drank[hare.Slot] = true
			}
		}
		return len(drank) == 4
	}) {
		t.Errorf("%+v", b.animals("hare"))
	}
}

func TestAnimalsOnOnePointPartAndAStrayIsDrawnBack(t *testing.T) {
	g := newGlade(t)
	b := g.open(atDusk+lawn+`species.hare = { burrows = false, %s }
herd = [{ species = "hare", count = 4, at = [60, 60], age = 5, sex = "male", %s }]`, statue, content)
	b.run(4 * second)
	hares := b.animals("hare")
	for i, hare := range hares {
		for _, other := range hares[:i] {
			if apart(hare, other) < 0.1 {
				t.Errorf("%v and %v", hare.Position, other.Position)
			}
		}
	}

	b = g.open(atNoon + noPlants + `map.size = [900, 60]
species.bear = { territory = 120, speeds = [30, 30, 30], behaviour.content = "walk afield" }
herd = [{ species = "bear", count = 1, at = [30, 30] }]`)
	bear := b.animals("bear")[0]
	if b.put(bear, 880, 30, 0); !b.within(30, func() bool { return fromHome(b.now(bear)) < 200 }) {
		t.Errorf("%+v", b.now(bear))
	}
}
