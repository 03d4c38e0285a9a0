package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/sim/internal/ecology"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const pasture = `version = 1
map.size = [200, 200]
herd = [{ species = "hare", count = 100 }]
`

func TestAMalformedSpeciesOrTreeIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		`species.wolf = { base = "foxx" }`:                                 `species.wolf.base = "foxx": unknown species; did you mean "fox"?`,
		`species.wolf = { sigth = 4 }`:                                     `species.wolf.sigth = 4: unknown key; did you mean "sight"?`,
		`species.wolf = { diet = ["hair"] }`:                               `species.wolf.diet = "hair": unknown plant or species`,
		`species.hare.litter = [6, 4]`:                                     `species.hare.litter = [6, 4]: its least, 6, is above its most, 4`,
		`species.hare.litter = 2.5`:                                        `species.hare.litter = 2.5: must be a whole number`,
		`species.hare.growth = 13`:                                         `species.hare.growth = 13: its young must be grown before`,
		`species.hare.speeds = [3, 2, 9]`:                                  `species.hare.speeds = [3, 2, 9]: must be from 0 to 30 m/s, each no less`,
		`species.hare.active = ["evening"]`:                                `species.hare.active = "evening": unknown phase`,
		`species.hare.body = "castle"`:                                     `species.hare.body = "castle": an animal's body must be a unit that walks or flies`,
		`species.hare.fewest = 900`:                                        `species.hare.fewest = 900: the fewest must be no more than the most`,
		`species.hare.friends = ["grass"]`:                                 `species.hare.friends = "grass": unknown species`,
		`species.grass = {}`:                                               `species.grass: a species cannot have the name of a plant`,
		`species = { a = { base = "a2" }, a2.base = "a", b.base = "a" }`:   `species.a.base = "a2": the bases form a cycle|species.a2.base = "a": the bases form a cycle`,
		`species = { a = { sight = 99 }, b.base = "a", c.base = "a" }`:     `species.a.sight = 99: must be from 0 to 60 m`,
		`species.hare.behaviour.hugry = "wait"`:                            `species.hare.behaviour.hugry = "wait": unknown key; did you mean "hungry"?`,
		`species.hare.behaviour.hungry = "forrage"`:                        `species.hare.behaviour.hungry = "forrage": unknown act, fact or tree "forrage"; did you mean "forage"?`,
		`species.hare.transitions = [{ from = "clam", to = "alert" }]`:     `species.hare.transitions.from = "clam": unknown state; did you mean "calm"?`,
		`species.hare.transitions = [{ from = "calm", to = "calm" }]`:      `species.hare.transitions.to = "calm": unknown state`,
		`species.hare.transitions = [{ from = "calm", when = "thread" }]`:  `species.hare.transitions.to: is missing|species.hare.transitions.when = "thread": unknown fact; did you mean "threat"?`,
		`species.hare.transitions = [{ from = "alert", to = "alert" }]`:    `species.hare.transitions.from = "alert": must have a state other than`,
		`species.default.fewest = 900`:                                     `species.default.fewest = 900: the fewest must be no more than the most`,
		`species = { fox.growth = 26, wolf.base = "fox" }`:                 `species.fox.growth = 26: its young must be grown before`,
		`tree.t = "trot"`:                                                  `tree.t = "trot": trot must be followed by a thing`,
		`tree.t = "bite watr"`:                                             `tree.t = "bite watr": unknown thing "watr" after bite`,
		`tree.t = "wait for ever"`:                                         `tree.t = "wait for ever": for must be followed by a number from 0.2 to 3600`,
		`tree.t = "eat until full"`:                                        `tree.t = "eat until full": unknown fact "full" after until`,
		`tree.t = "hungry for 2"`:                                          `tree.t = "hungry for 2": "for" has no place after hungry`,
		`tree.t = "chance 2"`:                                              `tree.t = "chance 2": chance must be followed by a number from 0 to 1`,
		`tree.t = ""`:                                                      `tree.t = "": unknown act, fact or tree ""`,
		`tree.t = 3`:                                                       `tree.t = 3: must be a tree`,
		`tree.eat = "wait"`:                                                `tree.eat = "wait": a tree's name must be one word, and not that of a fact or an act`,
		`tree.t = { sequence = [] }`:                                       `tree.t.sequence = []: must have 1 to 8 children`,
		`tree.t = { sequense = ["eat"] }`:                                  `tree.t.sequense = ["eat"]: unknown key; did you mean "sequence"?`,
		`tree.t = { invert = "eat", succeed = "eat" }`:                     `tree.t: a node must have exactly one of sequence`,
		`tree.t = { limit = 2 }`:                                           `tree.t.do: is missing`,
		`tree.t = { invert = "eat", do = "eat" }`:                          `tree.t.do = "eat": goes only with limit and repeat`,
		`tree = { a = { invert = "b" }, b = { selector = ["eat", "a"] } }`: `tree.b.selector = "a": the trees form a cycle: a -> b -> a`,
		`tree.idle = "keep_house"` + "\n" + `tree.keep_house = "idle"`:     `tree.idle = "keep_house": the trees form a cycle`,
		`tree.idle = { invert = { invert = { invert = "forage" } } }`:      `tree.idle: a tree may be 8 levels deep`,
		`plant.moss = { cover = 0.6 }`:                                     `plant.moss.cover = 0.6: the covers of the plants on land, or of those in water, come to more than 1`,
		`plant.grass.amount.wet = 3`:                                       `plant.grass.amount.wet = 3: unknown key`,
		`wildlife.area = [0, 0, 300, 10]`:                                  `wildlife.area = [0, 0, 300, 10]: is off the map`,
	} {
		var starts []string
		for start := range strings.SplitSeq(want, "|") {
			starts = append(starts, "s.toml:4: "+start)
		}
		t.Run(text, func(t *testing.T) { wantRefused(t, pasture+text, starts...) })
	}
}

func TestAMalformedHerdIsRefusedByName(t *testing.T) {
	for keys, want := range map[string]string{
		`species = "hair", count = 1`:                `herd.species = "hair": unknown species`,
		`species = "default", count = 1`:             `herd.species = "default": unknown species`,
		`species = "hare"`:                           `herd.count: is missing`,
		`species = "hare", count = 1, radius = 4`:    `herd.at: is missing; a radius is measured from it`,
		`species = "hare", count = 1, at = [90, 90]`: `herd.at = [90, 90]: is outside wildlife.area`,
		`species = "viper", count = 300000`:          `herd.count = 300000: brings the herds to 300000 animals and 300000 homes`,
	} {
		wantRefused(t, "version = 1\nmap.size = [200, 200]\nwildlife.area = [0, 0, 50, 50]\nherd = [{ "+keys+" }]", "s.toml:4: "+want)
	}
}

func TestATreeThatCouldRunAwayIsRefusedQuickly(t *testing.T) {
	text := pasture + "[tree]\nt0 = \"chance 0.5\"\n"
	for i := range 200 {
		text += fmt.Sprintf("t%d = { random_selector = [%s] }\n", i+1, strings.Repeat(fmt.Sprintf(`"t%d", `, i), 8))
	}
	if _, err := Parse("s.toml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "s.toml:8: tree.t3: a tree may take 512 steps in a beat") {
		t.Errorf("got %v", err)
	}
}

func TestAnyWordsMakeATreeOrAFault(t *testing.T) {
	words := slices.Concat(leafWords(), []string{"for", "until", "or", "0.5", "3", "forage", "-1"})
	rapid.Check(t, func(t *rapid.T) {
		leaf := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 5).Draw(t, "words"), " ")
		s, err := Parse("s.toml", fmt.Appendf(nil, "%sspecies.hare.behaviour.hungry = %q", pasture, leaf))
		if err != nil && !strings.HasPrefix(err.Error(), "s.toml:4: species.hare.behaviour.hungry = ") || err == nil && len(ecology.Of(s.Wildlife).Instincts) != twin.AnimalStates {
			t.Fatalf("got %v", err)
		}
	})
}

func TestSpeciesInheritKeyByKeyAndKnowWhomToFear(t *testing.T) {
	s := parsed(t, `version = 1
map.size = [200, 200]
day_length = 40
unit.wolf = { base = "bear", radius = 0.6 }
species = { fox.sight = 33, wolf = { base = "fox", diet = ["fox", "grass"], life = [50, 60] } }
herd = [{ species = "Wolf", count = 2 }, { species = "fox", count = 100 }, { species = "hare", count = 1 }, { species = "rhinoceros", count = 1 }]`)
	rules := ecology.Of(s.Wildlife).Species
	wolf, fox, hare, rhino := rules[0].Breed, rules[1].Breed, rules[2].Breed, rules[3].Breed
	wantEqual(t, []uint32{wolf.Hunts, wolf.Grazes, wolf.Friends, fox.Friends, fox.Fears, hare.Fears, rhino.Foes, rhino.Resents}, []uint32{2, 1, 1, 2, 1, 2, 2, 3})
	wantEqual(t, []int32{wolf.Sight, wolf.Radius, wolf.Span[0], wolf.Growth, fox.Health[1]}, []int32{33_000, 600, 50 * 200, 6 * 200, 80_000})
	wantEqual(t, []int{rules[1].Fewest, rules[1].Most}, []int{5, 200})
	wantEqual(t, s.Wildlife.Species[0].Body.Look.Model, "bear")
}

func TestWildlifeBringsASkyAndCanBeChangedFromOutside(t *testing.T) {
	s, err := parsed(t, pasture).With(Change{"species.hare.most", "777"}, Change{"plant.grass.cover", "0.1"}, Change{"scale", "4"})
	if err != nil {
		t.Fatal(err)
	}
	rules := ecology.Of(s.Wildlife)
	wantEqual(t, []int{int(s.Sky.DayLength), rules.Species[0].Most, rules.Plants[0].Cover, rules.Herds[0].Count}, []int{24_000, 777, 100_000, 400})
	if _, err := s.With(Change{"species.hair.most", "7"}); err == nil || !strings.Contains(err.Error(), `there is no species "hair"`) {
		t.Errorf("got %v", err)
	}
}

func TestEveryBuiltinSpeciesIsSound(t *testing.T) {
	text := "version = 1\nmap.size = [200, 200]\n"
	names := slices.DeleteFunc(shipped().namesIn("species"), func(name string) bool { return name == defaultSpecies })
	for _, name := range names {
		text += fmt.Sprintf("[[herd]]\nspecies = %q\ncount = 1\n", name)
	}
	for i, species := range parsed(t, text).Wildlife.Species {
		wantEqual(t, species.Body.Name, names[i])
	}
}

func TestASpeciesThatIsBoundToDieOutIsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		`sky.day_length = 0`:                          "is never active under this sky",
		`sky.weather = "rainy"`:                       "is never active under this sky",
		`species.hare.gestation = 12`:                 "its growth and gestation take all its life",
		`species.hare.most = 3`:                       "its most is under its least litter",
		`sky = { day_length = 0, time = "midnight" }`: "",
		`tree.forage = "eat food"`:                    "",
	} {
		if got := strings.Join(parsed(t, pasture+text).Warnings, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestAHerdHasHomesEnoughForEachSex(t *testing.T) {
	s := parsed(t, `version = 1
map.size = [200, 200]
herd = [{ species = "hare", count = 120 }, { species = "hare", count = 120, sex = "male" }, { species = "viper", count = 7 }]`)
	herds := ecology.Of(s.Wildlife).Herds
	wantEqual(t, []int{herds[0].Homes, herds[1].Homes, herds[2].Homes}, []int{15, 30, 7})
}
