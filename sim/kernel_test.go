package sim

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// mixed is two nations of units in four tiers of size, scattered in clumps over a map that is far wider
// than the grid, so that rows wrap onto each other.
func mixed(t *testing.T, seed uint64, fields string) battle {
	t.Helper()
	var types, armies strings.Builder
	for i, radius := range []float64{0.1, 0.4, 0.45, 1.5, 8} {
		fmt.Fprintf(&types, "unit.u%d = { radius = %v, %s }\n", i, radius, fields)
		for side, nation := range []string{"Red", "Blue"} {
			fmt.Fprintf(&armies, `{ name = "%s%d", nation = "%[1]s", unit = "u%[2]d", count = %d, at = [%d, %d] },`, nation, i, max(400>>(2*i), 3), 500+300*i, 500+500*side)
		}
	}
	b := open(t, atWar+"map.size = [9000, 9000]\n"+types.String()+"army = ["+armies.String()+"]")
	random := rand.New(rand.NewPCG(seed, 0))
	b.teleport(func(int) navmesh.Point {
		clump := float64(random.IntN(6))
		return at(10+clump*1700+45*random.Float64(), 10+clump*clump*331+45*random.Float64())
	})
	return b
}

func TestTheGridSortsEachUnitIntoItsCell(t *testing.T) {
	b := mixed(t, 1, "strength = 0")
	units := b.units()
	b.run(1)
	shape := readBuffer[twin.GridShape](b, "grid", 1)[0]
	tiers, kinds := readBuffer[twin.Tier](b, "tiers", int(shape.Tiers)), readBuffer[twin.Kind](b, "kinds", len(b.scenario.Types))
	starts := readBuffer[uint32](b, "starts", int(shape.Cells)+1)
	bodies, slots := readBuffer[twin.Body](b, "bodies", len(units)), readBuffer[uint32](b, "bodySlots", len(units))
	if len(tiers) != twin.MaxTiers {
		t.Errorf("there are %d tiers", len(tiers))
	}

	want := make([][]uint32, shape.Cells)
	for slot, u := range units {
		tier := tiers[kinds[b.scenario.Armies[u.Army].Type].Tier]
		cell := func(l navmesh.Length) uint32 { return uint32(uint64(l) * uint64(tier.CellFactor) >> 32) }
		index := tier.FirstCell + (cell(u.Position.X)+cell(u.Position.Y)*tier.Stride)&tier.CellMask
		want[index] = append(want[index], uint32(slot))
	}
	for cell := range want {
		if got := slices.Sorted(slices.Values(slots[starts[cell]:starts[cell+1]])); !slices.Equal(got, want[cell]) {
			t.Fatalf("cell %d holds %v, want %v", cell, got, want[cell])
		}
	}
	for i, body := range bodies {
		if p := units[slots[i]].Position; body.Position != [2]int32{int32(p.X), int32(p.Y)} {
			t.Fatalf("body %d is at %v, and its unit at %v", i, body.Position, p)
		}
	}
}

func TestUnitsArePushedByExactlyThoseThatAPlainSearchFinds(t *testing.T) {
	for seed := range uint64(3) {
		b := mixed(t, seed, "strength = 0")
		before := b.units()
		b.crowdAt(before)
		b.run(1)
		pushed, left := 0, 0
		for i, u := range b.units() {
			touching, deepest := 0, navmesh.Length(0)
			for j, v := range before {
				contact := b.radiusOf(u) + b.radiusOf(v)
				if overlap := contact - before[i].Position.DistanceTo(v.Position); j != i && overlap > -contact/100 {
					touching, deepest = touching+1, max(deepest, overlap-contact/50)
				}
			}
			switch moved := u.Position != before[i].Position; {
			case touching == 0 && moved, touching == 1 && deepest > b.radiusOf(u)/8 && !moved:
				t.Fatalf("seed %d: unit %d touches %d by up to %v m, and moved is %v", seed, i, touching, deepest, moved)
			case moved:
				pushed++
			default:
				left++
			}
		}
		if pushed < 100 || left < 100 {
			t.Errorf("seed %d: %d were pushed and %d left, too few to tell", seed, pushed, left)
		}
	}
}

// crowdAt makes where the units stand their posts, so that only contacts move them.
func (b battle) crowdAt(units []Unit) {
	duties, courses := readBuffer[twin.Duty](b, "duties", len(units)), readBuffer[twin.Course](b, "courses", len(units))
	for i, u := range units {
		duties[i].Place = [2]int32{int32(u.Position.X), int32(u.Position.Y)}
		courses[i].Aim = duties[i].Place
	}
	b.store.Duties.Write(0, gpu.Bytes(duties))
	b.store.Courses.Write(0, gpu.Bytes(courses))
}

func TestSearchFindsTheEnemyThatAPlainSearchDoes(t *testing.T) {
	for seed, search := range []int{3, 12, 60} {
		b := mixed(t, uint64(seed), fmt.Sprint("speed = 0, inner_reach = 0, max_attackers = 32, strength = 0.001, search = ", search))
		b.run(twin.SearchPeriod)
		units := b.units()
		choices := readBuffer[uint32](b, "choices", len(units))
		checked := 0
		for i, u := range units {
			nearest, touching := navmesh.Length(1<<30), false
			for _, v := range units {
				if distance := u.Position.DistanceTo(v.Position); u.Army%2 != v.Army%2 {
					nearest, touching = min(nearest, distance), touching || distance <= b.radiusOf(u)+b.radiusOf(v)+2
				}
			}
			chosen := units[choices[i]]
			switch limit := navmesh.Length(search) * metre; {
			case nearest > limit+2 && u.State != Idle:
				t.Fatalf("search %d: unit %d is %v, with no enemy within %v m", search, i, u.State, nearest)
			case nearest < limit-2 && !touching:
				if checked++; chosen.Army%2 == u.Army%2 || u.Position.DistanceTo(chosen.Position) > nearest+3 {
					t.Fatalf("search %d: unit %d chose one %v m away, want %v", search, i, u.Position.DistanceTo(chosen.Position), nearest)
				}
			}
		}
		if checked < 200 {
			t.Errorf("search %d: only %d were checked", search, checked)
		}
	}
}

// Each army needs every pass: it marches round a wall, chases a unit, and hunts an army.
const everyPass = atWar + `map = { size = [200, 200], walls = [[100, 0, 101, 190]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = %d, at = [50, 100], tick = %d },
        { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [150, 100], tick = %[2]d }]
order = [{ army = "a", do = "move", to = [150, 30], formation = "circle" }, { tick = 40, army = "b", do = "attack", target_unit = 0 },
         { tick = 40, army = "a", do = "attack", target = "b", formation = "loose" }]`

func TestEveryPassRunsAtTheEdgesOfItsDispatch(t *testing.T) {
	const workgroup = 128
	shaders, _ := filepath.Glob("../shaders/*/*.comp")
	melee := []string{"combat", "crowd", "drill", "field", "grid", "order", "report", "scan"} // the other systems have tests of their own
	for _, c := range []struct {
		name    string
		count   int
		oneCell bool
		backend string
	}{
		{"one a side", 1, false, gpu.GL}, {"one past a workgroup", workgroup, false, gpu.GL},
		{"an army one past", workgroup + 1, false, gpu.GL}, {"all in one cell", 12_000, true, gpu.GL},
		{"one a side", 1, false, gpu.Vulkan}, {"one past a workgroup", workgroup, false, gpu.Vulkan},
		{"an army one past", workgroup + 1, false, gpu.Vulkan},
	} {
		t.Run(c.name+" on "+c.backend, func(t *testing.T) {
			device := openDevice(t, gpu.Options{Backend: c.backend, Strict: true})
			profile := device.StartProfile(gpu.Fences)
			profile.Begin()
			b := openOn(t, device, parse(t, fmt.Sprintf(everyPass, c.count, 0)))
			if c.oneCell {
				b.teleport(func(slot int) navmesh.Point { return at(50+100*float64(slot/c.count), 100) })
			}
			before := b.units()
			b.run(5 * second)
			after := b.units()
			if len(after) != c.count+1 || b.result().Armies[0].Spawned != c.count {
				t.Fatalf("%d units are left of %d", len(after), c.count+1)
			}
			for i, u := range after {
				if moved := u.Position.DistanceTo(before[i].Position); moved == 0 || moved > 19*metre {
					t.Fatalf("unit %d moved %v m", i, moved)
				}
			}
			// With no wall, the first ticks take the passes for plain ground.
			openOn(t, device, parse(t, strings.Replace(fmt.Sprintf(everyPass, c.count, 0), "[100, 0, 101, 190]", "", 1))).run(3)
			if err := device.Finish(); err != nil {
				t.Fatal(err)
			}
			profile.Stop()
			frame, _ := profile.Next()
			for _, shader := range shaders {
				name := strings.TrimSuffix(filepath.Base(shader), ".comp")
				inTick := slices.Contains(melee, filepath.Base(filepath.Dir(shader))) && !slices.Contains([]string{"trace", "spot", "storm", "restrain"}, name)
				if inTick && !slices.ContainsFunc(frame.Spans, func(s gpu.Span) bool { return s.Name == name }) {
					t.Errorf("%s never ran", name)
				}
			}
		})
	}
}

func TestEveryPassLeavesAnEmptyFieldEmpty(t *testing.T) {
	for name, text := range map[string]string{"no slots": atWar + "map.size = [10, 10]", "vacant slots": fmt.Sprintf(everyPass, 200, 1000)} {
		b := open(t, text)
		b.run(3 * second)
		if result := b.result(); len(b.units()) != 0 || result.Nations[0] != (Tally{}) || result.Winner != nil {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestOneUnitAloneWalksAtItsSpeed(t *testing.T) {
	for _, to := range []navmesh.Point{at(190, 100), at(10, 100), at(100, 10), at(30, 170), at(170, 75)} {
		b := open(t, alone+fmt.Sprintf(`map.size = [200, 200]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [100, 100] }]
order = [{ army = "a", do = "move", to = [%v, %v] }]`, to.X, to.Y))
		b.run(second)
		from := b.units()[0].Position
		b.run(10 * second)
		if gained := from.DistanceTo(to) - b.units()[0].Position.DistanceTo(to); gained < 24_850 || gained > 25_150 {
			t.Errorf("towards %v it gained %v m in 10 s, want 25", to, gained)
		}
	}
}

func TestTwoHostileArmiesInOneCellPartAndFight(t *testing.T) {
	b := open(t, atWar+`map.size = [200, 200]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 3000, at = [50, 100] },
        { name = "b", nation = "Blue", unit = "swordsman", count = 3000, at = [150, 100] }]`)
	b.teleport(func(int) navmesh.Point { return at(100, 100) })
	b.run(8 * second)
	units := b.units()
	outside := count(units, func(u Unit) bool { return u.Position.DistanceTo(at(100, 100)) > 3*metre })
	if dead := 6000 - len(units); dead < 100 || outside < len(units)/2 {
		t.Errorf("%d are dead, and %d of %d have left the cell", dead, outside, len(units))
	}
}
