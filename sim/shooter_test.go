package sim

import (
	"fmt"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func (b battle) firstOf(army scenario.ArmyID) Unit {
	for _, u := range b.units() {
		if u.Army == army {
			return u
		}
	}
	b.t.Fatalf("army %d is dead", army)
	return Unit{}
}

func TestShootersHeedTheirOrders(t *testing.T) {
	var s butts
	standing := s.lane("gun", 1)
	beyond := s.army("Blue", "butt", 95, 0, 1, 1)

	hunter := s.lane("gun", 1)
	hunted := s.army("Blue", "butt", 95, 0, 1, 1)
	s.order(hunter, fmt.Sprintf(`do = "attack", target = "%d"`, hunted))

	choosy := s.lane("gun", 1)
	nearer, chosen := s.army("Blue", "butt", 30, 10, 1, 1), s.army("Blue", "butt", 70, 0, 1, 1)
	s.order(choosy, fmt.Sprintf(`do = "attack", target = "%d"`, chosen))

	chaser := s.lane("swordsbow", 1)
	bystander, quarry := s.army("Blue", "butt", 30, 10, 1, 1), s.army("Blue", "butt", 95, 0, 1, 1)
	s.order(chaser, fmt.Sprintf(`do = "attack", target_unit = %d`, quarry)) // every army has one unit

	mover := s.lane("gun", 1)
	passed := s.army("Blue", "butt", 50, 10, 1, 1)
	s.order(mover, fmt.Sprintf(`do = "move", to = [200, %v]`, s.y()))

	b := s.open(t, gun+`unit.swordsbow = { base = "gun", strength = 10, blow_wait = 1, blow_delay = 0.3 }`)
	b.run(10 * second)
	harm := b.harmByArmy()
	for _, army := range []scenario.ArmyID{beyond, nearer, bystander, passed} {
		if harm[army] != 0 {
			t.Errorf("army %d was shot", army)
		}
	}
	for _, army := range []scenario.ArmyID{hunted, chosen, quarry} {
		if harm[army] == 0 {
			t.Errorf("army %d was not shot", army)
		}
	}
	for army, x := range map[scenario.ArmyID][2]float64{standing: {20, 20}, hunter: {25, 36}, choosy: {20, 22}, chaser: {25, 36}} {
		if got := b.firstOf(army).Position.X; got < at(x[0], 0).X || got > at(x[1], 0).X {
			t.Errorf("army %d stands at %v, want %v", army, got, x)
		}
	}
	if attackers := readBuffer[uint32](b, "attackers", b.store.Slots)[quarry]; attackers != 0 {
		t.Errorf("the quarry has %d attackers", attackers)
	}
}

func TestEnginesPreferBuildingsArchersUnitsAndTowersShootFromTheirTops(t *testing.T) {
	var s butts
	var units []scenario.ArmyID
	for _, unit := range []string{"gun", "engine"} {
		s.lane(unit, 1)
		units = append(units, s.army("Blue", "butt", 60, -15, 1, 1))
		s.building("Blue", "farm", 60, 15)
	}
	s.lanes++
	underTower := s.army("Blue", "butt", 60, 0, 1, 1)
	s.building("Red", "tower", 20, 0)
	b := s.open(t, gun+`unit.engine = { base = "gun", missile.prefers = "buildings" }`)
	b.run(5 * second)
	harm := b.harmByArmy()
	farms := harm[underTower+1:]
	if harm[units[0]] == 0 || farms[0] != 0 || harm[units[1]] != 0 || farms[1] == 0 || harm[underTower] == 0 {
		t.Errorf("the harm was %v", harm)
	}
	for _, l := range b.landings() {
		if l.point[1] > 2*laneWidth && l.Height != 11_000 {
			t.Errorf("the tower shot from %d mm", l.Height)
		}
	}
}

func TestRangeIsLongHasALeastAndGrowsDownhill(t *testing.T) {
	var s butts
	s.lane("longbow", 1)
	tooNear, far := s.army("Blue", "butt", 30, 5, 1, 1), s.army("Blue", "butt", 370, 0, 1, 1)
	s.lanes += 2
	// Each has the other 75 m off, and 15 m above or below.
	low, high := s.army("Red", "duellist", 200, 90, 1, 1), s.army("Blue", "duellist", 275, 90, 1, 1)
	b := openOn(t, openDevice(t, gpu.Options{Strict: true}), slope(s.scenario(t, gun+`unit.duellist = { base = "gun", health = 1000 }
unit.longbow = { base = "gun", missile = { range = 400, least_range = 20 } }`), 50*metre))
	b.run(6 * second)
	if harm := b.harmByArmy(); harm[tooNear] != 0 || harm[far] == 0 || harm[low] == 0 || harm[high] != 0 {
		t.Errorf("the harm was %v", harm)
	}
}

func TestShootersLobOverACrestOrGoOverItAndWasteNoShotOnIt(t *testing.T) {
	var s butts
	idle := s.lane("gun", 1)
	hidden := s.army("Blue", "butt", 50, 0, 1, 1)
	s.lane("gun", 1)
	s.army("Blue", "butt", 50, 0, 1, 1)
	fartherInView := s.army("Blue", "butt", 20, 45, 1, 1)
	s.lane("lobber", 1)
	lobbed := s.army("Blue", "butt", 50, 0, 1, 1)
	hunter, hunted := s.lane("runner", 1), s.army("Blue", "butt", 60, 0, 1, 1)
	s.order(hunter, fmt.Sprintf(`do = "attack", target = "%d"`, hunted))
	chaser, quarry := s.lane("runner", 1), s.army("Blue", "butt", 60, 0, 1, 1)
	s.order(chaser, fmt.Sprintf(`do = "attack", target_unit = %d`, quarry)) // every army has one unit
	b := openOn(t, openDevice(t, gpu.Options{Strict: true}), ridge(s.scenario(t, gun+`unit.lobber = { base = "gun", missile.arc = 0.01 }
unit.runner = { base = "gun", speed = 8 }`), 46, 48))
	b.run(10 * second)
	harm := b.harmByArmy()
	if harm[hidden] != 0 || min(harm[fartherInView], harm[lobbed], harm[hunted], harm[quarry]) == 0 {
		t.Errorf("the harm was %v", harm)
	}
	for _, l := range b.landings() {
		if l.Shooter == uint32(idle) {
			t.Fatalf("one with nothing in view shot at %v", l.point)
		}
	}
}

func TestEnginesShootABuildingWithinTheirLeastRangeOnlyWhenTheyAttack(t *testing.T) {
	var s butts
	s.lane("mortar", 1)
	s.building("Blue", "farm", 26, 0)
	attacker := s.lane("mortar", 1)
	s.building("Blue", "farm", 26, 0)
	s.order(attacker, `do = "attack"`)
	b := s.open(t, gun+`unit.mortar = { base = "gun", heal = 0, missile = { least_range = 12, blast = 8, friendly_fire = 1 } }`)
	b.run(3 * second)
	if harm := b.harmByArmy(); harm[attacker] != 0 || harm[attacker+1] != 0 || harm[attacker+2] == 0 {
		t.Errorf("the harm was %v", harm)
	}
}

func TestRoutersHoldTheirFire(t *testing.T) {
	var s butts
	coward := s.lane("coward", 1)
	s.army("Blue", "firebrand", 40, 0, 1, 1)
	b := s.open(t, gun+`unit.firebrand = { base = "gun", health = 1000, blow_wait = 600, missile = { damage = 0, ignite = 1 } }
unit.coward = { base = "gun", strength = 1, speed = 0.2, morale = 30, fire = { damage = 0, burn_out = 0 } }`)
	loosed := func() uint32 { return readBuffer[twin.ShotCount](b, "shotCounts", 1)[0].Loosed }
	if !b.watch(6*second, func(u []Unit) bool { return isRouted(u[coward]) }) {
		t.Fatal("it did not rout")
	}
	before := loosed()
	if b.run(2 * second); before < 2 || loosed() != before || !isRouted(b.firstOf(coward)) {
		t.Errorf("it shot %d times before it routed and %d since, and is now %+v", before, loosed()-before, b.firstOf(coward))
	}
}

func TestFireIsSpreadOverTheEnemyAndKillsGoToTheShooters(t *testing.T) {
	var s butts
	archers := s.lane("archer", 20)
	enemy := s.army("Blue", "straw", 60, 0, 10, 20)
	b := s.open(t, `unit.straw = { base = "butt", health = 20 }`)
	b.run(second)
	picked := map[uint32]bool{}
	for _, aim := range readBuffer[twin.Aim](b, "shooterAims", 20) {
		picked[aim.Target] = true
	}
	result := b.finish(8 * second)
	if kills := result.Armies[archers].Kills; len(picked) < 15 || kills < 10 || kills != result.Armies[enemy].Dead || result.Warnings != nil {
		t.Errorf("20 archers picked %d targets: %+v, %q", len(picked), result.Armies, result.Warnings)
	}
}

func TestMassedArchersFollowLanchestersSquareLaw(t *testing.T) {
	const weaker, ranks = 120, 4
	device := openDevice(t, gpu.Options{})
	for seed := range 2 {
		var s butts
		stronger := []int{160, 200, 240, 360}
		for _, n := range stronger {
			s.lanes++
			s.army("Red", "archer", 20, 0, n/40, 40)
			s.army("Blue", "archer", 70, 0, ranks, weaker/ranks)
		}
		b := openOn(t, device, s.scenario(t, fmt.Sprintf("seed = %d\ntactics = false\n", seed)))
		result := b.finish(120 * second)
		for i, n := range stronger {
			want, got := math.Sqrt(float64(n*n-weaker*weaker)), float64(result.Armies[2*i].Alive)
			if result.Armies[2*i+1].Alive != 0 || math.Abs(got/want-1) > 0.2 {
				t.Errorf("seed %d, %d against %d: %v are left, and the law has %.0f", seed, n, weaker, got, want)
			}
		}
	}
}

func TestCavalryBeatsArchersInTheOpenAndLosesToThemBehindAFence(t *testing.T) {
	const fence = `building = [{ nation = "Blue", unit = "fence", line = [[118, 0], [118, 60]] }]
`
	device := openDevice(t, gpu.Options{})
	for seed := range 2 {
		for winner, ground := range []string{"", fence} {
			result := openOn(t, device, parse(t, fmt.Sprintf("seed = %d\n", seed)+atWar+ground+`map = { size = [160, 60] }
army = [
  { name = "horse", nation = "Red", unit = "horseman", count = 40, at = [40, 30] },
  { name = "bows", nation = "Blue", unit = "archer", count = 40, at = [130, 30] },
]
order = [{ army = "horse", do = "attack", target = "bows" }]`)).finish(180 * second)
			won := result.Armies[winner]
			if result.Winner == nil || int(*result.Winner) != winner || 2*won.Alive < won.Spawned {
				t.Errorf("seed %d, fence %v: %+v", seed, ground != "", result.Armies)
			}
		}
	}
}
