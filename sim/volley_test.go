package sim

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestFullPoolDropsCountsAndWarnsAndFavoursNoArmy(t *testing.T) {
	var s butts
	var targets [2]scenario.ArmyID
	for i := range targets {
		s.lane("gun", 16)
		targets[i] = s.army("Blue", "butt", 60, 0, 1, 1)
	}
	b := s.open(t, "max_missiles = 8\n"+gun)
	result := b.finish(30 * second)
	count := readBuffer[twin.ShotCount](b, "shotCounts", 1)[0]
	want := fmt.Sprintf("%d of %d shots found no room among the 8 missiles in the air, and were dropped; raise max_missiles", count.Dropped, count.Dropped+count.Loosed)
	if count.Loosed < 100 || len(result.Warnings) != 1 || result.Warnings[0] != want {
		t.Errorf("%+v: %q", count, result.Warnings)
	}
	if harm := b.harmByArmy(); min(harm[targets[0]], harm[targets[1]]) < max(harm[targets[0]], harm[targets[1]])/3 {
		t.Errorf("the harm was %v", harm)
	}
}

func TestStrayShotsUphillComeDownSoonAndLeaveRoomInThePool(t *testing.T) {
	var s butts
	s.lane("wizard", 10)
	s.army("Blue", "butt", 50, 0, 1, 1)
	b := openOn(t, openDevice(t, gpu.Options{Strict: true}), ridge(s.scenario(t, "unit.wizard = { blow_wait = 1, missile.error = 0.2 }"), 48, 52))
	result, strays := b.finish(10*second), 0
	for _, l := range b.landings() {
		if l.point[0] > 100 {
			strays++
		}
		if l.point[0] > 200 {
			t.Errorf("one came down at %v", l.point)
		}
	}
	if strays == 0 || result.Warnings != nil {
		t.Errorf("%d strayed: %q", strays, result.Warnings)
	}
}

func TestShootingIsTheSameHoweverItIsDispatched(t *testing.T) {
	var s butts
	red := s.lane("archer", 129)
	s.army("Red", "catapult", 10, 0, 1, 1)
	s.army("Red", "wizard", 35, 0, 1, 2)
	s.order(s.army("Blue", "arsonist", 60, 0, 5, 8), `do = "attack", target = "0"`)
	s.army("Blue", "ballista", 80, 0, 1, 1)
	s.order(red, `do = "attack"`)
	s.building("Blue", "tower", 75, 10)
	battle := slope(s.scenario(t, "max_missiles = 100\n"), 30*metre)
	var first Result
	for i, options := range []gpu.Options{{Strict: true}, {GroupSize: 32, Reverse: true}, {Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			result := openOn(t, openDevice(t, options), battle).finish(4 * second)
			if i == 0 {
				first = result
			}
			if result.Hash != first.Hash || result.Nations[0].Kills == 0 || len(result.Warnings) == 0 {
				t.Errorf("got %x and %+v, want %x, kills and a full pool", result.Hash, result, first.Hash)
			}
		})
	}
}

func TestShootersAndTargetsAllInOneCellEndTheirTick(t *testing.T) {
	var s butts
	s.lane("mortar", 100)
	targets := s.army("Blue", "butt", 60, 0, 9, 100)
	b := s.open(t, gun+`unit.mortar = { base = "gun", speed = 0, blow_wait = 0.5, missile = { blast = 15, fragments = 2 } }`)
	for range second {
		b.teleport(func(slot int) navmesh.Point { return at(20+float64(min(slot/100, 1))*30, 100) })
		b.run(1)
	}
	if hurt := count(b.units(), func(u Unit) bool { return u.Army == targets && u.Health < buttHealth }); hurt != 900 {
		t.Errorf("%d were hurt", hurt)
	}
}

func TestBattleWithNoShooterHasNoPoolAndNoPasses(t *testing.T) {
	var s butts
	s.lane("swordsman", 1)
	s.army("Blue", "butt", 60, 0, 1, 1)
	b := s.open(t, "")
	if b.run(1); b.scenario.MaxMissiles != 0 || b.missiles.Buffers() != nil {
		t.Errorf("it has %d places and %d buffers", b.scenario.MaxMissiles, len(b.missiles.Buffers()))
	}
}
