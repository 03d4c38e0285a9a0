package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// What a test adds to it begins on line 6.
const manor = `version = 1
map.size = [200, 120]
nation = [{ name = 'Red' }, { name = 'Blue' }]
army = [{ name = 'hands', nation = 'Red', unit = 'worker', count = 5, at = [50, 50] }, { name = 'guard', nation = 'Blue', unit = 'knight', count = 2, at = [90, 50] }]
building = [{ name = 'keep', nation = 'Red', unit = 'castle', at = [20, 20] }, { name = 'hall', nation = 'Blue', unit = 'stables', at = [120, 20] }]
`

func TestTheBuiltinResourcesHaveNoFault(t *testing.T) {
	resources, err := shipped().resources, shipped().err
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, r := range resources {
		got = append(got, fmt.Sprintln(r.Name, r.Start, r.Tax, r.Load, r.Time, r.Mine, r.Store))
	}
	wantEqual(t, got, []string{"iron 500 0.1 60 20 mine castle\n", "gold 500 0.2 60 20 mine castle\n", "lumber 500 0.1 50 160  sawmill\n", "population 50 0 0 0  \n"})
}

func TestOnlyAScenarioThatUsesAnEconomyHasOne(t *testing.T) {
	if s := parsed(t, manor+"technology = [{ name = 'steel', cost.iron = 5 }]"); s.Economy != nil || len(s.Armies) != 4 || s.MaxUnits != 9 {
		t.Errorf("it has %d armies, %d slots and %+v", len(s.Armies), s.MaxUnits, s.Economy)
	}
	for _, text := range []string{
		manor + "[economy]", manor + "resource.iron.load = 9", manor + "deposit = [{ resource = 'iron', at = [5, 5] }]",
		manor + "forest = [{ at = [90, 90], radius = 9 }]", manor + "order = [{ do = 'Repair', building = 'keep' }]",
		strings.Replace(manor, "'Red' }", "'Red', stock = {} }", 1), strings.Replace(manor, "'Red' }", "'Red', ai = true }", 1),
	} {
		if parsed(t, text).Economy == nil {
			t.Errorf("there is none in:\n%s", text)
		}
	}
}

func TestEachKeyOfAnEconomyIsRead(t *testing.T) {
	s := parsed(t, strings.Replace(manor, "'Blue' }", "'Blue', stock = { Stone = 1.5, iron = 0 } }", 1)+`max_units = 20
economy = { tax_period = 2, growth_period = 0.5, max_buildings = 5 }
resource.Stone = { color = '#102030', start = 7, tax = 0.25, load = 12, time = 3, mine = 'quarry', store = 'Stables' }
resource.gold.mine = ''
resource.fish = {}
unit.quarry = { base = 'mine' }
unit.worker = { cost.stone = 2, produces.fish = 3, build_time = 4, carry = 1.5, upkeep = 0.5, haste = 0.125, practice = 6 }
deposit = [{ resource = 'stone', at = [5, 6], amount = 77 }, { resource = 'gold', at = [60, 6] }]
technology = [{ name = 'free' }, { name = 'age', at = 'Castle', unlocks = ['Horseman'] }, { name = 'saws', cost.stone = 9, time = 1, requires = ['free', 'age'] }]`)
	const stone, fish = Population + 1, Population + 2
	wantEqual(t, s.Economy.Resources[stone:], []Resource{
		{"stone", rgb(0x102030), 7000, 250, 12, 60, "quarry", "stables"}, {"fish", rgb(0xB0A898), 0, 0, 50, 40, "", "castle"},
	})
	wantEqual(t, s.Economy.Resources[Gold].Mine, "")
	for i := range s.Economy.Lodes {
		s.Economy.Lodes[i].Source = nil
	}
	wantEqual(t, s.Economy, &Economy{
		Resources: s.Economy.Resources, TaxPeriod: 40, GrowthPeriod: 10, MaxBuildings: 5, FirstRecruit: 9 + 3*buildingLives,
		Lodes: []Lode{{At: millimetres(5000, 6000), Resource: stone, Amount: 77}, {At: millimetres(60_000, 6000), Resource: Gold, Amount: 12_000}},
		Studies: []Study{
			{Name: "free", Time: 600}, {Name: "age", At: "castle", Time: 600, Unlocks: []string{"horseman"}},
			{Name: "saws", At: "laboratory", Time: 20, Cost: Goods{stone: 9000}, Requires: []int{0, 1}},
		},
	})
	wantEqual(t, s.MaxUnits, 23)
	wantEqual(t, s.Nations[1].Stock, Goods{Gold: 500_000, Lumber: 500_000, Population: 50_000, stone: 1500})
	wantEqual(t, s.Types[0].Trade, Trade{
		Cost: Goods{Iron: 5000, Gold: 5000, Population: 1000, stone: 2000}, Produces: Goods{fish: 3000}, Trains: []string{}, Bases: []string{"worker"},
		BuildTime: 80, Carry: 1500, Upkeep: 500, Haste: 125, Practice: 6000,
	})
}

func TestANationHasALevyOfEachTypeThatItsBuildingsLeadTo(t *testing.T) {
	s := parsed(t, strings.Replace(manor, "'guard'", "'blue horseman'", 1)+"[economy]")
	var names []string
	for _, army := range s.Armies {
		if army.Levy {
			names = append(names, army.Name)
		}
	}
	wantEqual(t, strings.Join(names, ", "), "Red archer, Red swordsman, Red arsonist, Red knight, Red catapult, Red ballista, Red horseman, Red worker, Blue horseman+, "+
		"Red barracks, Red sawmill, Red farm, Red laboratory, Red mine, Red factory, Red fence, Red tower, Red stables, Red mill")
	wantEqual(t, []int{s.MaxUnits, s.Economy.MaxBuildings}, []int{9 + 2*unitsEach + buildingsEach, 2 + buildingsEach})
}

func TestAForestHasATreeInEachSquareOfItsOutline(t *testing.T) {
	s := parsed(t, manor+`forest = [{ rectangle = [100, 60, 140, 80] }, { polygon = [[0, 60], [40, 60], [0, 100]], spacing = 2, amount = 9, resource = 'gold' },
{ at = [200, 120], radius = 20 }, { line = [[60, 102], [100, 102]], width = 4 }]`)
	in := func(x0, y0, x1, y1 navmesh.Length) (n int) {
		for _, tree := range s.Economy.Lodes {
			if p := tree.At; tree.Tree && p.X >= x0*1000 && p.X < x1*1000 && p.Y >= y0*1000 && p.Y < y1*1000 {
				n++
			}
		}
		return n
	}
	got := []int{in(100, 60, 140, 80), in(0, 60, 40, 100), in(180, 100, 200, 120), in(60, 100, 100, 104)}
	wantEqual(t, got, []int{50, 190, 20, 10})
	wantEqual(t, []int{len(s.Economy.Lodes), s.Economy.Lodes[0].Amount, s.Economy.Lodes[269].Amount}, []int{270, 9, 200})
}

func TestAMillionTreesAreReadWithThoseOfAGroveTogetherAndNoMore(t *testing.T) {
	const wood = "version = 1\nmap.size = [2100, 2000]\nforest = [{ rectangle = [0, 0, %d, 2000], spacing = 2 }]"
	trees, groves := parsed(t, fmt.Sprintf(wood, 2000)).Economy.Lodes, 1
	for i, tree := range trees[1:] {
		if tree.At.X/GroveSide != trees[i].At.X/GroveSide || tree.At.Y/GroveSide != trees[i].At.Y/GroveSide {
			groves++
		}
	}
	wantEqual(t, []int{len(trees), groves}, []int{maxTrees, 125 * 125})
	wantRefused(t, fmt.Sprintf(wood, 2002), "s.toml:3: forest: brings the trees past 1000000")
}

func TestWizardsAreNationsOfOneThatHaveMetNobody(t *testing.T) {
	s := parsed(t, manor+"wizard = [{ at = [9, 90] }, { name = 'Merlin', color = 'white', unit = 'archer', at = [19, 90] }]")
	wantEqual(t, s.Nations[2:], []Nation{
		{Name: "Wizard 1", Color: rgb(0x8A5CD0), Lone: true, Relations: []Relation{Undiscovered, Undiscovered, Alliance, Undiscovered}},
		{Name: "Merlin", Color: rgb(namedColors["white"]), Lone: true, Relations: []Relation{Undiscovered, Undiscovered, Undiscovered, Alliance}},
	})
	wantEqual(t, s.Armies[3], Army{Name: "Merlin", Nation: 3, Type: 3, Count: 1, At: millimetres(19_000, 90_000)})
	wantEqual(t, []string{s.Types[2].Name, s.Types[3].Name}, []string{"wizard", "archer"})
}

func TestEachEconomicOrderIsRead(t *testing.T) {
	near, keep := new(millimetres(5000, 6000)), []UnitRange{{7, 7}}
	for text, want := range map[string]Order{
		"do = 'train', nation = 'Red', unit = 'Knight', count = 6, size = 3, group = 'g'": {Action: Train, Unit: "knight", Count: 6, Size: 3, Group: 1},
		"do = 'train', building = 'keep', unit = 'worker', resource = 'Gold'":             {Action: Train, Unit: "worker", Resource: "gold", Units: keep},
		"do = 'build', nation = 'Red', unit = 'tower', to = [5, 6], facing = 'east'":      {Action: Build, Unit: "tower", Near: near, Formation: Formation{Facing: new(Bearing(90))}},
		"do = 'research', nation = 'Red', technology = 'Age', units = [[9, 20]]":          {Action: Research, Technology: "age", Units: []UnitRange{{9, 20}}},
		"do = 'cancel', building = 'hall'":                                                {Action: Cancel, Nation: 1, Units: []UnitRange{{8, 8}}},
		"do = 'repair', nation = 'Blue'":                                                  {Action: Repair, Nation: 1},
		"do = 'demolish', nation = 'Red', unit = 'farm'":                                  {Action: Demolish, Unit: "farm"},
		"do = 'gather', army = 'hands', to = [5, 6], count = 2":                           {Action: Gather, Near: near, Count: 2},
		"do = 'gather', nation = 'Red', resource = 'iron', from = 'gold'":                 {Action: Assign, Resource: "iron", From: "gold"},
		"do = 'gather', nation = 'Red', resource = 'iron', from = 'Idle'":                 {Action: Assign, Resource: "iron"},
	} {
		s := parsed(t, manor+"technology = [{ name = 'age', time = 1 }]\norder = [{ "+text+" }]")
		wantEqual(t, s.Orders, []Order{want})
		if err := s.CheckOrder(want); err != nil || !strings.Contains(text, "'"+want.Action.Verb()+"'") {
			t.Errorf("%s has the verb %s, and gives %v", text, want.Action.Verb(), err)
		}
	}
}

func TestAWrongEconomyIsRefused(t *testing.T) {
	var many []string
	for i := range MaxResources - 3 {
		many = append(many, fmt.Sprintf("r%d = {}", i))
	}
	for added, fault := range map[string]string{
		"economy = 3":               "economy = 3: must be a table",
		"economy.tax_period = 0.5":  "economy.tax_period = 0.5: must be from 1 to",
		"economy.growth_period = 0": "economy.growth_period = 0: must be from 0.05 to",
		"economy.max_buildings = 1": "economy.max_buildings = 1: must hold the 2 buildings",
		"economy.max_building = 9":  `economy.max_building = 9: unknown key; did you mean "max_buildings"?`,

		"economy = {}\nmax_units = 16000000": "max_units = 16000000: with the room for new units and buildings",

		"resource = ['stone']":          "resource = ['stone']: must be one table for each resource",
		"resource.idle = {}":            "resource.idle: a resource's name has only",
		"resource.'fine wine' = {}":     "a resource's name has only",
		"resource.iron.start = -1":      "resource.iron.start = -1: must be from 0 to 1000000000",
		"resource.iron.tax = 1001":      "resource.iron.tax = 1001: must be from 0 to 1000 a head",
		"resource.iron.load = 1.5":      "resource.iron.load = 1.5: must be a whole number from 0 to 1000",
		"resource.iron.time = 601":      "resource.iron.time = 601: must be from 0 to 600 s",
		"resource.iron.mine = 'knight'": "resource.iron.mine = 'knight': is not a building",
		"resource.iron.store = 'castl'": `resource.iron.store = 'castl': unknown unit type; did you mean "castle"?`,
		"resource.iron.color = 'irony'": "resource.iron.color = 'irony':",

		"resource = { " + strings.Join(many, ", ") + " }": "resource.r12: a scenario may have at most 16 resources",

		"deposit = [{ at = [1, 1] }]":                                         "deposit.resource: is missing",
		"deposit = [{ resource = 'iron' }]":                                   "deposit.at: is missing",
		"deposit = [{ resource = 'irn', at = [1, 1] }]":                       `deposit.resource = 'irn': unknown resource; did you mean "iron"?`,
		"deposit = [{ resource = 'population', at = [1, 1] }]":                "cannot be gathered, since its load is 0",
		"deposit = [{ resource = 'iron', at = [201, 1] }]":                    "deposit.at = [201, 1]: is off the map",
		"deposit = [{ resource = 'iron', at = [1, 1], amount = 0 }]":          "deposit.amount = 0: must be a whole number from 1 to 1000000000",
		"forest = [{ amount = 5 }]":                                           "a forest",
		"forest = [{ at = [9, 9], radius = 9, spacing = 1 }]":                 "forest.spacing = 1: must be from 2 to 1000 m",
		"forest = [{ at = [9, 9], radius = 9, amount = 10000001 }]":           "forest.amount = 10000001: must be a whole number from 1 to 10000000",
		"forest = [{ rectangle = [0, 0, 1, 1] }]":                             "has no room for a tree at a spacing of 4 m",
		"resource.lumber.load = 0\nforest = [{ rectangle = [0, 0, 20, 20] }]": "lumber cannot be gathered",

		"unit.castle.trains = ['wroker']": `unknown unit type "wroker"; did you mean "worker"?`,
		"unit.farm.produces.gold = -1":    "produces.gold must come to a number, and not below 0",

		"technology = [{ name = 'a', cost.irn = 1 }]":                   `unknown resource; did you mean "iron"?`,
		"technology = [{ name = 'a', cost = 1 }]":                       "must be a table of resources",
		"technology = [{ name = 'a', time = 0 }]":                       "technology.time = 0: must be from 0.05 to 3600 s",
		"technology = [{ name = 'a', at = 'worker' }]":                  "is not a building",
		"technology = [{ name = 'a', unlocks = ['knigt'] }]":            `did you mean "knight"?`,
		"technology = [{ name = 'a', time = 1, requires = ['a'] }]":     "form a cycle",
		"technology = [{ name = 'a', effects = ['trains += [mill]'] }]": "what a building trains cannot change",

		"technology = [{ name = 'a' }, { name = 'b', requires = ['a'] }]":                                       "holds back only research",
		"technology = [{ name = 'a', time = 1, requires = ['b'] }, { name = 'b', time = 1, requires = ['a'] }]": "form a cycle",

		"wizard = [{ name = 'Merlin' }]":                                            "wizard.at: is missing",
		"wizard = [{ name = 'Red', at = [1, 1] }]":                                  "another nation has this name",
		"wizard = [{ unit = 'tower', at = [1, 1] }]":                                "is a building, and cannot wander",
		"wizard = [" + strings.Repeat("{ at = [1, 1] }, ", 31) + "]":                "at most 32 nations and wizards together",
		"wizard = [{ at = [1, 1] }]\nvictory = [{ nation = 'Wizard 1', time = 9 }]": "is a wizard, who cannot win",
	} {
		wantOneFault(t, manor+added, 6+strings.Count(added, "\n"), fault)
	}
	wantOneFault(t, strings.Replace(manor, "'Red' }", "'Red', stock.wood = 1 }", 1), 3, "nation.stock.wood = 1: unknown resource")
	wantOneFault(t, strings.Replace(manor, "'Red' }", "'Red', ai = 'yes' }", 1), 3, "nation.ai = 'yes': must be true or false")
}

func wantOneFault(t *testing.T, text string, line int, cause string) {
	t.Helper()
	_, err := Parse("s.toml", []byte(text))
	var faults Faults
	if !errors.As(err, &faults) || len(faults) != 1 || faults[0].Line != line || !strings.Contains(err.Error(), cause) {
		t.Errorf("got:  %v\nwant: line %d, %s", err, line, cause)
	}
}

func TestAnEconomicOrderThatCouldNeverBeCarriedOutIsRefused(t *testing.T) {
	const train, red = "do = 'train', nation = 'Red', ", "nation = 'Red', "
	for order, fault := range map[string]string{
		"do = 'train', unit = 'worker'":                             "order.nation: is missing",
		train + "count = 2":                                         "order.unit: is missing",
		train + "unit = 'farm'":                                     `order.unit = 'farm': is a building; use do = "build"`,
		train + "unit = 'wizard'":                                   `no building that "Red" has, or can come to have, trains or builds it`,
		train + "unit = 'knight', count = 0":                        "order.count = 0: must be a whole number from 1",
		train + "unit = 'knight', size = 21":                        "order.size = 21: must be a whole number from 1 to 20",
		train + "unit = 'knight', size = 4, count = 6":              "the count, 6, must be a whole number of formations of 4",
		train + "unit = 'worker', size = 4":                         "workers are trained singly",
		train + "unit = 'knight', resource = 'iron'":                "a knight cannot gather",
		train + "unit = 'worker', resource = 'iron', group = 'g'":   "go to work or join a group, not both",
		train + "unit = 'knight', to = [1, 1]":                      `order.to = [1, 1]: does not go with do = "train"`,
		train + "unit = 'knight', building = 'hall'":                `"hall" is not a building of "Red"`,
		train + "unit = 'knight', building = 'hands'":               "is an army, and not a building",
		train + "unit = 'knight', building = 'Red barracks'":        "stands for buildings that are yet to be built",
		train + "unit = 'knight', units = [[0, 1]]":                 `order.units = [[...]]: "hands" is not a building of "Red"`,
		red + "do = 'build', unit = 'knight'":                       `is not a building; use do = "train"`,
		red + "do = 'build', unit = 'farm', to = [1, 121]":          "is off the map",
		red + "do = 'build', unit = 'farm', count = 2":              `does not go with do = "build"`,
		red + "do = 'research'":                                     "order.technology: is missing",
		red + "do = 'research', technology = 'free'":                "cannot be researched, since it has no cost or time",
		red + "do = 'repair', unit = 'knight'":                      "is not a building; name the type",
		red + "do = 'demolish'":                                     "needs building, or unit for all of a type",
		"do = 'demolish', building = 'kep'":                         `did you mean "keep"?`,
		red + "do = 'gather'":                                       "needs a resource, or to",
		red + "do = 'gather', resource = 'iron', from = 'tin'":      "order.from = 'tin': unknown resource",
		"do = 'gather', army = 'guard', resource = 'iron'":          "a knight cannot gather",
		"do = 'gather', army = 'hands', to = [1, 1], from = 'gold'": `does not go with do = "gather" for an army or a group`,
		"do = 'gather', group = 'g', resource = 'iron'":             "order.group = 'g': unknown group",
		"do = 'move', army = 'hands', to = [1, 1], count = 2":       `order.count = 2: does not go with do = "move"`,
		"do = 'group', group = 'g', armies = ['Red knight']":        "has no units until they are trained",
	} {
		wantOneFault(t, manor+"economy = {}\ntechnology = [{ name = 'free' }]\norder = [{ "+order+" }]", 8, fault)
	}
}

func TestASubmittedEconomicOrderIsChecked(t *testing.T) {
	s := parsed(t, manor+"[economy]")
	for want, order := range map[string]Order{
		"nation: no nation has the id 2":   {Action: Repair, Nation: 2},
		"army":                             {Action: Gather, Army: 99, Resource: "iron"},
		"count: must be from 0":            {Action: Train, Unit: "worker", Count: -1},
		"size: must be from 1 to 20":       {Action: Train, Unit: "knight", Size: -2},
		"unit: unknown unit type":          {Action: Build},
		"technology":                       {Action: Research, Technology: "none"},
		"is off the map":                   {Action: Build, Unit: "farm", Near: new(millimetres(-1, 0))},
		"resource: cannot be gathered":     {Action: Assign, Resource: "population"},
		"from: unknown resource":           {Action: Assign, Resource: "iron", From: "tin"},
		"the first id is above the last":   {Action: Cancel, Units: []UnitRange{{9, 8}}},
		"no such group; ids run from 1 to": {Action: Train, Unit: "knight", Group: MaxGroups + 1},
	} {
		if err := s.CheckOrder(order); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := parsed(t, manor).CheckOrder(Order{Action: Repair}); err == nil || !strings.Contains(err.Error(), "has no economy") {
		t.Errorf("with no economy: %v", err)
	}
}

func TestACostInAResourceThatIsNotDeclaredIsWarnedOf(t *testing.T) {
	warnings := parsed(t, manor+"unit.farm.cost.stone = 5").Warnings
	if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, "declare the resource with [resource.stone]") }) {
		t.Errorf("the warnings are %q", warnings)
	}
}
