package sim

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestAHolderStrikesWhatPassesAndNeverChases(t *testing.T) {
	for verb, wantStill := range map[string]bool{"hold": true, "stop": false} {
		t.Run(verb, func(t *testing.T) {
			b := open(t, scriptedField+fmt.Sprintf(`unit.bait = { base = "post", speed = 1.5 }
army = [{ name = "guard", nation = "Red", unit = "swordsman", roster = "0.csv" }, { name = "bait", nation = "Blue", unit = "bait", roster = "1.csv" }]
order = [{ army = "guard", do = %q }, { army = "bait", do = "move", to = [50, 31] }]`, verb), "x,y\n30,30", "x,y\n26,31")
			var strayed navmesh.Length
			whole := b.units()[1].Health
			b.watch(8*second, func(u []Unit) bool { strayed = max(strayed, u[0].Position.DistanceTo(at(30, 30))); return false })
			if bait := b.units()[1]; strayed < metre/10 != wantStill || bait.Health == whole {
				t.Errorf("it strayed %v m, and left %+v", strayed, bait)
			}
			if left := readBuffer[uint32](b, "attackers", 2); wantStill && left[1] != 0 {
				t.Errorf("the bait still counts %#x attackers", left[1])
			}
		})
	}
}

func TestAHolderThatIsPushedFarReturns(t *testing.T) {
	b := open(t, alone+`map.size = [60, 60]
army = [{ name = "guard", nation = "Red", unit = "swordsman", roster = "0.csv" }]
order = [{ army = "guard", do = "hold" }]`, "x,y\n30,30")
	b.run(second)
	b.teleport(func(int) navmesh.Point { return at(38, 30) })
	b.tickWhen(8*second, func(u []Unit) bool { return u[0].Position.DistanceTo(at(30, 30)) < metre/4 })
}

func TestWithdrawingBreaksOffAMeleeAndDoesNotGoBack(t *testing.T) {
	for keys, goal := range map[string]navmesh.Point{"": at(20, 30), ", to = [27, 22], ranks = 2": at(27, 22)} {
		t.Run(keys, func(t *testing.T) {
			b := open(t, scriptedField+`army = [{ name = "a", nation = "Red", unit = "swordsman", count = 4, at = [20, 30] },
	{ name = "b", nation = "Blue", unit = "post", count = 4, at = [27, 30] }]
order = [{ army = "a", do = "attack" }, { army = "a", do = "withdraw", when = "contact", delay = 1`+keys+` }]`)
			b.tickWhen(5*second, anyAttacking)
			b.run(second + 3)
			if b.watch(10*second, anyAttacking) {
				t.Fatalf("it fought on at tick %d", b.Tick())
			}
			for _, u := range b.units()[:4] {
				if u.Position.DistanceTo(goal) > 2*metre || u.State != Idle {
					t.Errorf("%+v has not come to rest at %v", u, goal)
				}
			}
			if err := b.Submit(scenario.Order{Tick: b.Tick(), Action: scenario.Stop}); err != nil {
				t.Fatal(err)
			}
			b.tickWhen(8*second, anyAttacking)
		})
	}
}
