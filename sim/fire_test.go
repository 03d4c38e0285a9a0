package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A torch strikes once, and all but harmlessly.
const torchBearer = `unit.torch = { strength = 1, speed = 0, search = 2, inner_reach = 2, outer_reach = 2, blow_wait = 600, blow_delay = 0, morale = 0, fire.torch = 1 }
`

// flameSizes returns each slot's flame and then each building's nodes, as shares of the full size.
func (b battle) flameSizes() (units []float64, buildings [][]float64) {
	b.t.Helper()
	shape := readBuffer[twin.FireShape](b, "fires", 1)[0]
	for _, flame := range readBuffer[twin.Flame](b, "flames", int(shape.Slots+shape.Buildings*twin.MaxNodes)) {
		units = append(units, float64(flame.Size)/twin.FullFlame)
	}
	return units[:shape.Slots], slices.Collect(slices.Chunk(units[shape.Slots:], twin.MaxNodes))
}

func alight(sizes []float64) (nodes int) {
	for _, size := range sizes {
		if size > 0 {
			nodes++
		}
	}
	return nodes
}

// torchRows sets a torch beside each of so many victims, which have the given fields.
func torchRows(t *testing.T, device *gpu.Device, victims int, fields string) battle {
	t.Helper()
	return openOn(t, device, parse(t, atWar+torchBearer+fmt.Sprintf(`map.size = [40, 1300]
unit.victim = { speed = 0, search = 0, heal = 0, max_attackers = 1, %s }
army = [{ name = "victims", nation = "Blue", unit = "victim", roster = "0.csv" }, { name = "torches", nation = "Red", unit = "torch", roster = "1.csv" }]`, fields),
		block(20, 10, 1, victims, 6), block(21, 10, 1, victims, 6)))
}

func TestAFlameGrowsAndDoesDamageByItsSizeAndItsLighterHasTheKill(t *testing.T) {
	b := torchRows(t, openDevice(t, gpu.Options{Strict: true}), 1, "morale = 0, fire = { growth = 4, damage = 20, burn_out = 0 }")
	b.watch(second, func([]Unit) bool { sizes, _ := b.flameSizes(); return sizes[0] > 0 })
	health, ticks := b.units()[0].Health, 0.0
	b.watch(10*second, func(u []Unit) bool {
		if len(u) == 1 {
			return true
		}
		ticks++
		sizes, _ := b.flameSizes()
		size, damage := min(0.125+ticks/(4*second), 1), float64(health-u[0].Health)/float64(scenario.Point)
		if health = u[0].Health; math.Abs(sizes[0]-size) > 0.001 || math.Abs(damage-20*size/second) > 0.002 {
			t.Fatalf("after %v ticks the flame's size is %v and it does %v, want a size of %v", ticks, sizes[0], damage, size)
		}
		return false
	})
	b.run(1)
	if sizes, _ := b.flameSizes(); b.result().Armies[1].Kills != 1 || alight(sizes) != 0 {
		t.Errorf("the tallies are %+v, and the flames %v", b.result().Armies, sizes)
	}
}

func TestFlamesCatchAndBurnOutByTheirChances(t *testing.T) {
	const victims = 200
	b := torchRows(t, quietDevice(t), victims, "morale = 0, fire = { flammability = 0.6, growth = 0.1, damage = 0, burn_out = 0.2 }")
	b.run(second / 2)
	for _, seconds := range []float64{0.25, 5.25, 10.25} {
		sizes, _ := b.flameSizes()
		if want := victims * 0.6 * math.Exp(-0.2*seconds); math.Abs(float64(alight(sizes))-want) > 3*math.Sqrt(want) {
			t.Errorf("%d burn after %v s, want about %.0f", alight(sizes), seconds, want)
		}
		b.run(5 * second)
	}
}

func TestBurningUnitsLoseHeart(t *testing.T) {
	device := quietDevice(t)
	for flammability, want := range []int{0, 5} {
		b := torchRows(t, device, 5, fmt.Sprintf("morale = 30, fire = { flammability = %d, damage = 0, burn_out = 0 }", flammability))
		if b.run(6 * second); count(b.units(), isRouted) != want {
			t.Errorf("with a flammability of %d: %+v", flammability, b.units()[:5])
		}
	}
}

func TestFireSpreadsOverABuildingAndAlongAFenceButNotOverAStreet(t *testing.T) {
	const farm, across, stone, fence = 0, 1, 2, 3 // the first of three pieces
	s := parse(t, atWar+torchBearer+`map.size = [80, 60]
unit.farm = { health = 250, heal = 100, fire = { growth = 1, spread = 3, burn_out = 0 } }
unit.fence = { fire = { growth = 1, spread = 4, burn_out = 0, damage = 1 } }
unit.tower = { missile.range = 0, fire.flammability = 0 }
army = [{ name = "torch", nation = "Red", unit = "torch", count = 1, at = [25, 30] }]
building = [{ nation = "Blue", unit = "farm", at = [30, 30], facing = "south" }, { nation = "Blue", unit = "farm", at = [30, 40], facing = "south" },
            { nation = "Blue", unit = "tower", at = [30, 25] }, { nation = "Blue", unit = "fence", line = [[35, 30], [47, 30]] }]
order = [{ army = "torch", do = "attack", target_unit = 1 }]`)
	wantOneHashEverywhere(t, s, func(b battle) {
		var burning []int // the farm's nodes, each time that their number changes
		fell := 0
		for b.Tick() < 30*second {
			b.run(twin.SpreadPeriod)
			_, buildings := b.flameSizes()
			if nodes := alight(buildings[farm]); nodes > 0 && (burning == nil || nodes != burning[len(burning)-1]) {
				burning = append(burning, nodes)
			}
			if tallies, _ := b.Tallies(); fell == 0 && tallies[1].Dead == 1 {
				fell = alight(buildings[farm])
			}
		}
		_, buildings := b.flameSizes()
		if len(burning) < 5 || burning[0] != 1 || slices.Max(burning) != 12 {
			b.t.Errorf("the farm's nodes went %v, want from 1 to 12", burning)
		}
		if fell == 0 || alight(buildings[farm]) != 0 || b.result().Armies[0].Kills != 0 {
			b.t.Errorf("the farm fell with %d nodes, and has %v; the tallies are %+v", fell, buildings[farm], b.result().Armies)
		}
		if alight(buildings[fence+2]) != 2 || alight(buildings[across])+alight(buildings[stone]) != 0 {
			b.t.Errorf("the flames are %v", buildings)
		}
	})
}

func TestFireArrowsSetFire(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, atWar+post+`map.size = [60, 40]
army = [{ name = "b", nation = "Blue", unit = "post", count = 9, at = [40, 20] }, { name = "a", nation = "Red", unit = "arsonist", count = 9, at = [20, 20] }]`))
	if !b.watch(15*second, func([]Unit) bool { sizes, _ := b.flameSizes(); return alight(sizes[:9]) > 0 }) {
		t.Error("nothing burns")
	}
}

func TestFireTakesNothingWhenNothingCanIgnite(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, fmt.Sprintf(evenFight, 50, 50)))
	if size := b.set.Buffers["flames"].Size(); b.fire.MayBurn() || size > twin.SizeOfFlame {
		t.Errorf("MayBurn is %v, and the flames take %d bytes", b.fire.MayBurn(), size)
	}
}
