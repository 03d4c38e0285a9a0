package sim

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Opening a world costs more than running these, so they share one: each has a strip of the map, walled off from the rest.
const (
	stripPitch = 250
	stripDepth = 70
)

// assaultCase is a small battle. Its places are within its strip, and its names are its own.
type assaultCase struct {
	name      string
	armies    string // tables; the one named a attacks
	buildings string
	order     string // the keys of the order to a
	chase     string // or else an army whose first unit it attacks by id
	wall      [2]int // from x to x, across the strip
	done      func(strip) bool
	check     func(strip) bool // when it is done
}

// strip is what a case sees of the world.
type strip struct {
	battle
	index int
	all   []Unit
}

func (s strip) id(name string) scenario.ArmyID {
	return scenario.ArmyID(slices.IndexFunc(s.scenario.Armies, func(a scenario.Army) bool { return a.Name == fmt.Sprint(name, s.index) }))
}

func (s strip) local(p navmesh.Point) navmesh.Point {
	return navmesh.Point{X: p.X, Y: p.Y - navmesh.Length(s.index*stripPitch)*metre}
}

func (s strip) living(name string) (units []Unit) {
	id := s.id(name)
	for _, u := range s.all {
		if u.Position = s.local(u.Position); u.Army == id {
			units = append(units, u)
		}
	}
	return units
}

func (s strip) ruins(name string) []town.Building {
	return slices.DeleteFunc(s.fallen(), func(b town.Building) bool { return b.Army != s.id(name) })
}

func (s strip) unharmed(name string) bool {
	army := &s.scenario.Armies[s.id(name)]
	return count(s.living(name), func(u Unit) bool { return u.Health == s.scenario.Types[army.Type].Health }) == army.Count
}

func (s strip) gathered(place navmesh.Point, within navmesh.Length) bool {
	return len(s.living("a")) > 0 && count(s.living("a"), func(u Unit) bool { return u.Position.DistanceTo(place) > within }) == 0
}

func runAssaults(t *testing.T, seed int, cell float64, cases []assaultCase) {
	var armies, buildings, orders, walls string
	place, name := regexp.MustCompile(`, [\d.]+]`), regexp.MustCompile(`(name|target|army) = "\w+`)
	for i, c := range cases {
		own := func(tables string) string {
			if tables == "" {
				return ""
			}
			return place.ReplaceAllStringFunc(name.ReplaceAllString(tables, "${0}"+strconv.Itoa(i)), func(text string) string {
				y, _ := strconv.ParseFloat(strings.Trim(text, ", ]"), 64)
				return fmt.Sprintf(", %.3f]", y+float64(i*stripPitch))
			}) + ",\n"
		}
		if armies, buildings = armies+own(c.armies), buildings+own(c.buildings); c.order != "" {
			orders += own(`{ army = "a", ` + c.order + ` }`)
		}
		walls += fmt.Sprintf("[0, %d, 80, %d], ", i*stripPitch+stripDepth, (i+1)*stripPitch)
		if c.wall[1] > 0 {
			walls += fmt.Sprintf("[%d, %d, %d, %d], ", c.wall[0], i*stripPitch, c.wall[1], i*stripPitch+stripDepth)
		}
	}
	b := open(t, siegeRules+fmt.Sprintf(`seed = %d
map = { size = [80, %d], cell = %v, walls = [%s] }
unit.hut = { base = "farm", health = 500 }
unit.palisade = { base = "fence", health = 1500 }
unit.dummy = { base = "post", health = 100 }
unit.ram = { base = "sapper", radius = 1.5, strength = 150 }
unit.pike = { base = "swordsman", inner_reach = 5, outer_reach = 6 }
unit.bowman = { base = "archer", missile = { error = 0, building_scale = 0.5 } }
unit.catapult = { speed = 4, acceleration = 8, turn_rate = 360, blow_wait = 2 }
army = [%s]
building = [%s]
order = [%s]`, seed, len(cases)*stripPitch, cell, walls, armies, buildings, orders))

	waiting := map[int]bool{}
	for i, c := range cases {
		waiting[i] = true
		if s := (strip{b, i, b.units()}); c.chase != "" {
			if err := b.Submit(scenario.Order{Army: s.id("a"), Action: scenario.AttackUnit, TargetUnit: s.living(c.chase)[0].ID}); err != nil {
				t.Fatal(err)
			}
		}
	}
	for len(waiting) > 0 {
		b.run(10)
		all := b.units()
		for i := range waiting {
			s, c := strip{b, i, all}, cases[i]
			done := c.done(s)
			if !done && b.Tick() < 45*second {
				continue
			}
			if delete(waiting, i); !done || c.check != nil && !c.check(s) {
				t.Errorf("%s: done is %v at tick %d, the army begins %v, and of b these fell: %v", c.name, done, b.Tick(), s.living("a")[:min(3, len(s.living("a")))], s.ruins("b"))
			}
		}
	}
}

func attackers(unit string, count, x int) string {
	return fmt.Sprintf(`{ name = "a", nation = "Red", unit = %q, count = %d, at = [%d, 35] }`, unit, count, x)
}

func fenceAcross(nation, unit string, x float64, end int) string {
	return fmt.Sprintf(`{ name = "b", nation = %q, unit = %q, line = [[%v, 0], [%[3]v, %d]] }`, nation, unit, x, end)
}

// hutCases are the ways to attack a building.
func hutCases(facing int) (cases []assaultCase) {
	for _, c := range []assaultCase{
		{name: "by name", order: `do = "attack", target = "b"`},
		{name: "by id", chase: "b"},
		{name: "by a plain attack", order: `do = "attack"`},
		{name: "in formation", order: `do = "attack", target = "b", formation = "rectangle"`},
		{name: "at a place", order: `do = "attack", to = [30, 35]`},
		{name: "by idle troops", armies: attackers("sapper", 8, 18)},
	} {
		if c.armies == "" {
			c.armies = attackers("sapper", 8, 6)
		}
		c.buildings = fmt.Sprintf(`{ name = "b", nation = "Blue", unit = "hut", at = [30, 35], facing = %d }`, facing)
		c.done = func(s strip) bool { return len(s.ruins("b")) == 1 }
		cases = append(cases, c)
	}
	return cases
}

// ringCases break through two rings, near their route, to a unit in the middle.
func ringCases(degrees float64) (cases []assaultCase) {
	for i, c := range []assaultCase{
		{name: "a move", armies: "sapper", order: `do = "move", to = [45, 35]`},
		{name: "horsemen", armies: "horseman", order: `do = "attack", to = [45, 35]`},
		{name: "a wide formation", armies: "ram", order: `do = "move", to = [45, 35], formation = "rectangle"`},
		{name: "a hunt", armies: "sapper", order: `do = "attack", target = "c"`},
		{name: "a plain attack", armies: "sapper", order: `do = "attack"`},
		{name: "a chase", armies: "sapper", chase: "c"},
	} {
		slant := degrees + 13*float64(i)
		c.name = fmt.Sprintf("%s through rings at %v degrees", c.name, slant)
		c.armies = attackers(c.armies, 6, 6) + `, { name = "c", nation = "Blue", unit = "dummy", count = 1, at = [45, 35] }`
		c.buildings = fmt.Sprintf(`{ name = "b", nation = "Blue", unit = "fence", line = %s }, { nation = "Blue", unit = "fence", line = %s }`, siegeRing(45, 35, 31, slant), siegeRing(45, 35, 16, slant))
		c.done = func(s strip) bool { return len(s.living("c")) == 0 && s.gathered(at(45, 35), 20*metre) }
		c.check = func(s strip) bool {
			return !slices.ContainsFunc(s.ruins("b"), func(b town.Building) bool { return s.local(b.Centre).DistanceTo(at(18, 35)) > 16*metre })
		}
		cases = append(cases, c)
	}
	return cases
}

func TestArmiesFellBuildingsAndBreakThroughRingsAtAnySlantAndCellSize(t *testing.T) {
	for seed, cell := range []float64{0.5, 1, 3} {
		t.Run(fmt.Sprint(cell), func(t *testing.T) {
			runAssaults(t, seed, cell, slices.Concat(hutCases(50*seed), ringCases(4*float64(seed))))
		})
	}
}

func TestArmiesAttackTheRightBuildingsWithEnoughUnits(t *testing.T) {
	striking := func(s strip, beyond navmesh.Length) int {
		return count(s.living("a"), func(u Unit) bool { return u.State == Attacking && u.Position.X > beyond })
	}
	aWhile := func(s strip) bool { return s.Tick() >= 15*second }
	spared := func(s strip) bool { return s.unharmed("b") }
	through := func(s strip) bool {
		return count(s.living("a"), func(u Unit) bool { return u.Position.X < 32*metre }) == 0
	}
	const across = `do = "attack", to = [60, 35]`
	few, busiest := attackers("sapper", 6, 20), 0
	runAssaults(t, 1, 1, []assaultCase{
		{name: "it goes round", armies: few, buildings: fenceAcross("Blue", "fence", 30, 60), order: across, done: through, check: spared},
		{name: "it spares its own", armies: few, buildings: fenceAcross("Red", "fence", 30, stripDepth), order: across, done: aWhile, check: spared},
		{name: "it spares a neutral's", armies: few, buildings: fenceAcross("Green", "fence", 30, stripDepth), order: across, done: aWhile, check: spared},
		{name: "a wall would stop it anyway", armies: few, buildings: fenceAcross("Blue", "fence", 30, stripDepth), wall: [2]int{36, 37}, order: across, done: aWhile, check: spared},
		{
			name: "nobody strikes through a fence", order: `do = "attack"`, done: aWhile,
			armies:    attackers("pike", 3, 28) + `, { name = "c", nation = "Blue", unit = "post", count = 1, at = [31.5, 31] }`,
			buildings: fenceAcross("Green", "fence", 30.5, stripDepth) + `, { name = "d", nation = "Blue", unit = "turret", at = [33, 36] }`,
			check:     func(s strip) bool { return s.unharmed("c") && s.unharmed("d") },
		},
		{
			name: "a plain attack takes units first", order: `do = "attack"`, buildings: `{ name = "b", nation = "Blue", unit = "fence", line = [[30, 31], [30, 39]] }`,
			armies: few + `, { name = "c", nation = "Blue", unit = "dummy", count = 2, at = [50, 35] }`,
			done:   func(s strip) bool { return len(s.living("c")) == 0 }, check: spared,
		},
		{
			name: "a plain attack razes everything", armies: few, order: `do = "attack"`,
			buildings: `{ name = "b", nation = "Blue", unit = "fence", line = ` + siegeRing(40, 35, 8, 20) + ` }, { name = "d", nation = "Blue", unit = "hut", at = [40, 35] }`,
			done:      func(s strip) bool { return len(s.living("b"))+len(s.living("d")) == 0 },
		},
		{
			name: "a castle is attacked all round", armies: attackers("sapper", 120, 14), order: `do = "attack", target = "b"`,
			buildings: `{ name = "b", nation = "Blue", unit = "keep", at = [38, 35], facing = 20 }`,
			done:      func(s strip) bool { return striking(s, 0) >= 48 && striking(s, 43*metre) >= 5 },
		},
		{
			name: "a large army opens a wide breach beside a tower", armies: attackers("sapper", 200, 14), order: `do = "move", to = [62, 35]`,
			buildings: fenceAcross("Blue", "palisade", 30, stripDepth) + `, { name = "d", nation = "Blue", unit = "turret", at = [30, 35] }`,
			done:      func(s strip) bool { busiest = max(busiest, striking(s, 0)); return through(s) },
			check:     func(s strip) bool { return busiest >= 12 && len(s.ruins("b")) >= 2 && s.unharmed("d") },
		},
		{name: "those who withdraw break through", armies: few, buildings: fenceAcross("Blue", "fence", 30, stripDepth), order: `do = "withdraw", to = [60, 35]`, done: through},
		{
			name: "bowmen shoot at the middle of their breach, from where they stand", armies: attackers("bowman", 30, 8), order: `do = "move", to = [60, 35]`,
			buildings: fenceAcross("Blue", "fence", 30, stripDepth), done: func(s strip) bool { return len(s.ruins("b")) > 0 },
			check: func(s strip) bool {
				return s.gathered(at(8, 35), 8*metre) && count(s.living("b"), func(u Unit) bool { return u.Health < 200*scenario.Point }) == 0
			},
		},
		{name: "catapults shoot their way through", armies: attackers("catapult", 3, 6), buildings: fenceAcross("Blue", "fence", 30, stripDepth), order: `do = "move", to = [60, 35]`, done: through},
	})
}
