package sim

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

func TestHaresPassAnAlarmAlongAndTheYoungRunHome(t *testing.T) {
	b := newGlade(t).open(atDusk+lawn+noPlants+`species.hare = { sight = 6, behaviour = { content = "wait", social = "wait" } }
species.fox = { showiness = 1, %s }
herd = [{ species = "hare", count = 3, at = [60, 20], age = 5, sex = "male", %[2]s }, { species = "hare", count = 1, at = [60, 100], age = 1, %[2]s },
        { species = "fox", count = 1, at = [25, 60], age = 7, %[2]s }]`, statue, content)
	young, line := b.only("hare", isYoung), slices.DeleteFunc(b.animals("hare"), isYoung)
	b.put(b.animals("fox")[0], 5, 5, 0)
	b.put(line[0], 30, 60, 180)
	b.put(line[1], 38, 60, 0)
	b.put(line[2], 110, 60, 0)
	b.put(young, 46, 60, 0) // out of earshot of the first
	if b.within(2, func() bool { return b.now(young).State != "content" && b.now(young).State != "social" }) {
		t.Fatalf("with no fox: %+v", b.now(young))
	}
	b.put(b.animals("fox")[0], 25, 60, 0)
	var heard, bystander bool
	ran := b.within(2, func() bool {
		heard, bystander = heard || b.now(line[1]).Act == "call", bystander || b.now(line[2]).State == "alert"
		return b.now(young).Act == "run home"
	})
	if !ran || !heard || bystander || !b.within(8, func() bool { return fromHome(b.now(young)) < 5 }) {
		t.Errorf("passed on: %v; heard from afar: %v; the young one is %+v", heard, bystander, b.now(young))
	}
	if b.within(2, func() bool { return false }); b.now(line[1]).State == "alert" {
		t.Error("the alarm has not died away")
	}
}

func TestHaresDriveAStrangerOffTheirGroundAndFollowTheirLeader(t *testing.T) {
	b := newGlade(t).open(atDusk+lawn+noPlants+`herd = [{ species = "hare", count = 1, at = [60, 60], age = 9, sex = "male", %s },
  { species = "hare", count = 1, at = [10, 10], age = 5, sex = "male", %[1]s }]`, content)
	owner, stranger := b.only("hare", homedAt(60, 60)), b.only("hare", homedAt(10, 10))
	b.put(owner, 60, 60, 0)
	b.put(stranger, 64, 60, 180)
	if !b.within(4, func() bool { return b.now(stranger).State == "fleeing" }) || b.now(owner).State == "fleeing" {
		t.Errorf("%+v\n%+v", b.now(owner), b.now(stranger))
	}

	b = newGlade(t).open(atDusk+lawn+noPlants+`herd = [{ species = "hare", count = 6, at = [60, 60], %s }]
species.hare = { most = 1, behaviour.content = { selector = ["walk leader", "wait"] }, behaviour.social = "always" }`, content)
	b.run(3 * twin.Beat)
	leader := b.only("hare", func(a Animal) bool { return a.Leader })
	b.put(leader, 90, 60, 0)
	b.run(15 * second)
	for _, hare := range b.animals("hare") {
		if !isFather(leader) || isFather(hare) && hare.Age > leader.Age+0.1 || apart(hare, b.now(leader)) > 6 {
			t.Errorf("%+v is led by %+v", hare, leader)
		}
	}
}

func TestTheStrongerViperDrivesTheWeakerOff(t *testing.T) {
	b := newGlade(t).open(atNoon+lawn+noPlants+`species.viper = { showiness = 1, field_of_view = 360 }
herd = [{ species = "viper", count = 1, at = [58, 60], age = 5, sex = "male", %s }, { species = "viper", count = 1, at = [62, 60], age = 5, sex = "male", health = 0.7, %[1]s }]`, content)
	strong, weak := b.only("viper", homedAt(58, 60)), b.only("viper", homedAt(62, 60))
	if !b.within(5, func() bool { return b.now(weak).State == "fleeing" }) || b.now(strong).Act != "threaten rival" {
		t.Fatalf("%+v\n%+v", b.now(strong), b.now(weak))
	}
	if b.run(2 * second); apart(b.now(weak), weak) < 8 || b.now(weak).Health < weak.Health {
		t.Errorf("%+v", b.now(weak))
	}
}

func TestAFoxJoinsAPassingHunt(t *testing.T) {
	b := newGlade(t).open(atDusk+lawn+noPlants+`species.hare = { health = 2000, burrows = false, %s }
species.fox = { sight = 15, behaviour.hungry = { selector = ["run pack until prey", "wait for 0.2"] } }
herd = [{ species = "hare", count = 1, at = [80, 60], age = 5, %s }, { species = "fox", count = 2, homes = 2, age = 7, sex = "male", food = 0.3, water = 1 }]`, statue, content)
	hunter, passer := b.animals("fox")[0], b.animals("fox")[1]
	b.put(hunter, 66, 60, 0)
	b.put(passer, 58, 60, 0) // too far to see the hare
	joined := false
	if !b.within(5, func() bool {
		joined = joined || b.now(passer).Act == "run pack"
		return b.now(passer).Act == "bite prey"
	}) || !joined {
		t.Errorf("joined: %v; %+v", joined, b.now(passer))
	}
}

func TestAHomelessRhinocerosTakesAWeakerOnesGround(t *testing.T) {
	b := newGlade(t).open(atNoon+lawn+noPlants+`species.rhinoceros.field_of_view = 360
herd = [{ species = "rhinoceros", count = 2, homes = 1, at = [60, 60], age = 20, sex = "male", %s }]`, content)
	if !b.within(3, func() bool {
		return slices.ContainsFunc(b.animals("rhinoceros"), func(a Animal) bool { return a.Home == nil })
	}) {
		t.Fatal("two bulls share a home")
	}
	owner, challenger := b.only("rhinoceros", homedAt(60, 60)), b.only("rhinoceros", func(a Animal) bool { return a.Home == nil })
	b.within(8, func() bool { return false })
	owner, challenger = b.now(owner), b.now(challenger)
	if owner.Home == nil {
		owner, challenger = challenger, owner
	}
	b.weaken(owner, 0.7)
	b.weaken(challenger, 1)
	b.put(owner, 60, 60, 0)
	b.put(challenger, 68, 60, 180)
	if !b.within(15, func() bool { return b.now(challenger).Home != nil }) || b.now(owner).Home != nil {
		t.Errorf("%+v\n%+v", b.now(owner), b.now(challenger))
	}
}

func TestCowsShareGroundButOneWithACalfScaresOffABull(t *testing.T) {
	g := newGlade(t)
	for calves, want := range []bool{false, true} {
		b := g.open(atNoon+lawn+noPlants+`species.rhinoceros = { most = 1, field_of_view = 360, territory = 8 }
herd = [{ species = "rhinoceros", count = 2, at = [60, 60], age = 20, sex = "female", %s }, { species = "rhinoceros", count = 1, at = [66, 60], age = 20, sex = "male", %[1]s },
        { species = "rhinoceros", count = %d, at = [20, 20], age = 1, %[1]s }]`, content, calves)
		if calves > 0 {
			b.rehome(b.only("rhinoceros", isYoung), b.only("rhinoceros", func(a Animal) bool { return isMother(a) && a.Slot == b.firstCow() }))
		}
		cows := false
		bull := b.only("rhinoceros", isFather)
		scared := b.within(6, func() bool {
			cows = cows || slices.ContainsFunc(b.animals("rhinoceros"), func(a Animal) bool { return a.Female && a.State == "fleeing" })
			return b.now(bull).State == "fleeing"
		})
		if scared != want || cows {
			t.Errorf("with %d calves, the bull fled: %v; a cow did: %v", calves, scared, cows)
		}
	}
}

func (b battle) firstCow() int {
	cows := b.animals("rhinoceros")
	return cows[slices.IndexFunc(cows, isMother)].Slot
}

func TestARhinocerosProtectsAHare(t *testing.T) {
	g := newGlade(t)
	for guards, killed := range map[string]int{`["hare"]`: 0, "[]": 1} {
		b := g.open(`sky = { day_length = 0, time = "dusk", weather = "clear" }
`+lawn+noPlants+`species.hare = { burrows = false, %s }
species.fox = { speeds = [1, 2, 3], stamina = 9 }
species.rhinoceros = { active = ["dusk"], resents = false, guards = %s, field_of_view = 360, behaviour = { content = "wait", social = "wait" } }
herd = [{ species = "hare", count = 1, at = [60, 60], age = 5, %s }, { species = "rhinoceros", count = 1, at = [60, 64], age = 20, %[3]s },
        { species = "fox", count = 1, at = [46, 60], age = 7, spread = 0, food = 0.3, water = 1 }]`, statue, guards, content)
		fox := b.animals("fox")[0]
		b.put(fox, 47, 60, 0)
		if fled := b.within(7, func() bool { return b.now(fox).State == "fleeing" }); fled != (killed == 0) || b.population("hare").Killed != killed {
			t.Errorf("guarding %s, the fox fled: %v; the hares are %+v", guards, fled, b.population("hare"))
		}
	}
}

const nest = `map.size = [120, 120]
plant = { grass.cover = 0, berry_bush.cover = 0.1 }
wildlife.waterholes = 20
sky = { day_length = 60, time = "noon", weather = "clear" }
species.%s = { most = 4, hunger = 100, diet = ["berry_bush"], active = ["dawn", "day", "dusk", "night"], behaviour.social = "always" }
herd = [{ species = %[1]q, count = 2, at = [60, 60], age = 10, %s }, { species = %[1]q, count = 2, at = [100, 100], age = 0, %[2]s }]`

// timeAway returns how many beats each parent spends from home, and both together, in two days.
func timeAway(t *testing.T, species string) (mother, father, both int) {
	b := newGlade(t).open(nest, species, content)
	she, he := b.only(species, isMother), b.only(species, isFather)
	young := slices.DeleteFunc(b.animals(species), func(a Animal) bool { return !a.Young })
	for _, one := range young {
		b.rehome(one, she)
	}
	b.within(120, func() bool {
		herAway, hisAway := fromHome(b.now(she)) > 8, fromHome(b.now(he)) > 8
		mother, father, both = mother+oneIf(herAway), father+oneIf(hisAway), both+oneIf(herAway && hisAway)
		for _, one := range young {
			if one = b.now(one); fromHome(one) > 8 || one.Food < 0.2 {
				t.Fatalf("at tick %d: %+v", b.Tick(), one)
			}
		}
		return false
	})
	return mother, father, both
}

func oneIf(truth bool) int {
	if truth {
		return 1
	}
	return 0
}

func TestVultureParentsTakeTurnsToFeedTheirYoung(t *testing.T) {
	if mother, father, both := timeAway(t, "vulture"); min(mother, father) < 60 || 3*both > min(mother, father) {
		t.Errorf("the mother is away for %d beats, the father for %d, and both for %d", mother, father, both)
	}
}

func TestADogFoxFeedsTheVixenAndCubs(t *testing.T) {
	if mother, father, _ := timeAway(t, "fox"); father < 60 || mother > 0 {
		t.Errorf("the mother is away for %d beats, and the father for %d", mother, father)
	}
}

func TestGrownYoungLeaveAFullHomeForOneWithRoom(t *testing.T) {
	b := newGlade(t).open(`sky = { day_length = 20, time = "dusk", weather = "clear" }
`+lawn+`species.fox = { most = 1, hunger = 0, thirst = 0, active = ["dawn", "day", "dusk", "night"] }
herd = [{ species = "fox", count = 2, at = [30, 60], age = 10, %s }, { species = "fox", count = 2, homes = 1, at = [90, 60], age = 5.7, %[1]s }]`, content)
	father, cubs := b.only("fox", isFather), slices.DeleteFunc(b.animals("fox"), func(a Animal) bool { return !a.Young })
	for _, cub := range cubs {
		b.rehome(cub, father)
	}
	if b.run(4 * second); !homedAt(30, 60)(b.now(cubs[0])) {
		t.Errorf("it left young: %+v", b.now(cubs[0]))
	}
	b.run(20 * second)
	for _, fox := range b.animals("fox") {
		if fox.Age > 9 != homedAt(30, 60)(fox) || fox.Age < 9 != homedAt(90, 60)(fox) {
			t.Errorf("%+v lives at %v", fox, fox.Home)
		}
	}
}
