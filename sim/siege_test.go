package sim

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// siegeRules makes fences quick to fell and walkers quick to come, and has buildings that do not shoot.
const siegeRules = `nation = [{ name = "Red" }, { name = "Blue" }, { name = "Green" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
unit.fence = { health = 300, defence = 60 }
unit.sapper = { base = "swordsman", speed = 5 }
unit.keep = { base = "farm", width = 11, depth = 11, health = 1000000 }
unit.turret = { base = "farm", width = 4, depth = 4, health = 5000 }
` + post

// siegeRing is a closed line: a square with its corners at a distance from a centre, turned by so many degrees.
func siegeRing(x, y, reach, degrees float64) string {
	var corners []string
	for i := range 5 {
		sin, cos := math.Sincos((degrees + 45 + 90*float64(i%4)) * math.Pi / 180)
		corners = append(corners, fmt.Sprintf("[%.3f, %.3f]", x+reach*cos, y+reach*sin))
	}
	return "[" + strings.Join(corners, ", ") + "]"
}

func (b battle) fallen() (ruins []town.Building) {
	for _, building := range b.staff.Buildings() {
		if building.Fallen {
			ruins = append(ruins, building)
		}
	}
	return ruins
}

func TestARingOfFenceLeavesNoGap(t *testing.T) {
	for _, cell := range []float64{0.1, 0.5, 1, 3} {
		for degrees := 0.0; degrees < 90; degrees += 11.25 {
			s := parse(t, siegeRules+fmt.Sprintf(`map = { size = [30, 30], cell = %v }
unit.rail = { base = "fence", width = 1.7, depth = 0.1 }
building = [{ nation = "Blue", unit = "rail", line = %s }, { nation = "Blue", unit = "turret", at = [%.3f, %.3f], facing = 20 }]`,
				cell, siegeRing(15, 15, 12, degrees), 15+8.5*math.Cos(degrees*math.Pi/180), 15+8.5*math.Sin(degrees*math.Pi/180)))
			f, err := survey(s)
			if err != nil {
				t.Fatal(err)
			}
			chart := f.mesh.Chart(0, navmesh.Land)
			if inside, outside := chart.Island(at(15, 15)), chart.Island(at(0.05, 0.05)); inside < 0 || inside == outside {
				t.Errorf("with cells of %v m and a slant of %v degrees, the inside is island %d and the outside %d", cell, degrees, inside, outside)
			}
		}
	}
}

func TestBuildingsAreRefusedOnWallsAndWaterButNotBesideThem(t *testing.T) {
	const ground = `map = { size = [60, 60], walls = [[0, 10, 20, 12.5]] }
paint = [{ terrain = "water", rectangle = [40, 0, 60, 60] }]
`
	for building, refused := range map[string]bool{
		`unit = "turret", at = [10, 12]`:             true,
		`unit = "turret", at = [40, 30]`:             true,
		`unit = "fence", line = [[5, 30], [55, 30]]`: true,
		`unit = "turret", at = [10, 14.8]`:           false,
		`unit = "fence", line = [[0, 30], [41, 30]]`: false,
	} {
		err := Check(parse(t, siegeRules+ground+`building = [{ nation = "Blue", `+building+` }]`))
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "stands on a wall, on water") {
			t.Errorf("%s: %v", building, err)
		}
	}
}

func TestARuinIsClearedOnAFixedTickAndItsNeighboursStayShut(t *testing.T) {
	b := open(t, siegeRules+`map = { size = [600, 30], cell = 2 }
building = [{ nation = "Blue", unit = "fence", line = [[1, 15], [597, 15]] }]`)
	fell := func(first, count int) { b.store.Lives.Write(4*first, make([]byte, 4*count)) }
	chart := b.mesh.Chart(0, navmesh.Land)
	fell(1, 1) // from x = 5 to 9, so it shares a cell with each neighbour
	if b.run(3); len(b.fallen()) != 0 {
		t.Fatal("it was cleared before the report could say so")
	}
	b.run(1)
	for x, want := range map[float64]bool{5: false, 7: true, 9: false} {
		if free := chart.Island(at(x, 15)) >= 0; free != want {
			t.Errorf("the cell at x = %v is free: %v", x, free)
		}
	}
	fell(0, 149)
	if b.run(4); len(b.fallen()) == 1 || len(b.fallen()) == 149 {
		t.Errorf("one tick cleared %d of 148 ruins", len(b.fallen())-1)
	}
	if b.run(3); len(b.fallen()) != 149 || !b.mesh.Plain() {
		t.Errorf("%d ruins are cleared", len(b.fallen()))
	}
}

func TestASiegeGivesOneHashEverywhere(t *testing.T) {
	s := parse(t, siegeRules+`map.size = [50, 40]
army = [{ name = "a", nation = "Red", unit = "sapper", count = 129, at = [9, 20] }, { name = "b", nation = "Blue", unit = "sapper", count = 10, at = [24, 20] }]
building = [{ nation = "Blue", unit = "fence", line = [[16, 0], [21, 40]] }, { nation = "Blue", unit = "keep", at = [36, 20], facing = 33 }]
order = [{ army = "a", do = "attack" }]`)
	var want uint64
	for i, options := range []gpu.Options{{Strict: true}, {Strict: true, Reverse: true, GroupSize: 32}, {Strict: true, Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			b := openOn(t, openDevice(t, options), s)
			b.run(160)
			if hash := b.result().Hash; i == 0 {
				want = hash
			} else if hash != want {
				t.Errorf("the hash is %x, not %x", hash, want)
			}
			if len(b.fallen()) == 0 {
				t.Error("nothing fell")
			}
		})
	}
}

func TestBuildingsNeitherMoveNorHealAndTakeAnyNumberOfAttackers(t *testing.T) {
	const units = 129
	b := open(t, siegeRules+`map.size = [50, 50]
unit.wagon = { base = "keep", speed = 3, heal = 50 }
unit.dawdler = { base = "sapper", blow_wait = 9, blow_delay = 9 }
army = [{ name = "a", nation = "Red", unit = "dawdler", count = 129, at = [25, 25] }]
building = [{ nation = "Blue", unit = "wagon", at = [25, 25], facing = 30 }]`)
	keep := b.staff.Buildings()[0]
	if n := count(b.units()[:units], func(u Unit) bool { return keep.Gap(u.Position) < 400 }); n > 0 {
		t.Errorf("%d units start in the building", n)
	}
	motions, hurt := readBuffer[twin.Motion](b, "motions", units), int32(1000)
	for slot := range motions {
		motions[slot].Position = [2]int32{16_000, 25_000}
	}
	b.store.Motions.Write(0, gpu.Bytes(motions))
	b.store.Lives.Write(4*units, gpu.BytesOf(&hurt))
	b.run(twin.SightPeriod)
	if attackers := readBuffer[uint32](b, "attackers", units+1)[units] & (1<<twin.StrikersShift - 1); attackers != units {
		t.Errorf("it has %d attackers", attackers)
	}
	if b.run(2 * second); b.units()[units].Position != at(25, 25) || b.units()[units].Health != 1000 {
		t.Errorf("the building is now %+v", b.units()[units])
	}
}
