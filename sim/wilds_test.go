package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// trek sends runners over a streamed map. Scouts enter far from them, and a wall goes up on ground that is not made.
const trek = alone + `map = { size = [3000, 3000], generate = { seed = 3, rivers = 900, cliffs = 0.8 } }
unit.runner = { speed = 16, acceleration = 30, health = 10000 }
army = [
  { name = "host", nation = "Red", unit = "runner", count = 60, at = [300, 1500] },
  { name = "scouts", nation = "Red", unit = "runner", count = 5, at = [2500, 400], tick = 40 },
]
order = [{ army = "host", do = "move", to = [1500, 1300] }]
obstacle = [{ rectangle = [900, 1380, 904, 1440], tick = 20 }]
`

func TestAnArmyCrossesGroundThatIsMadeAheadOfItAndDroppedBehind(t *testing.T) {
	b := open(t, trek)
	start, most, goal := b.units()[0].Position, 0, b.scenario.Orders[0].To
	arrived := func() bool {
		units := b.units()
		for _, u := range units {
			if !b.mesh.Made(b.mesh.PlotAt(u.Position)) || b.mesh.Chart(0, navmesh.Land).Island(u.Position) < 0 {
				t.Fatalf("at tick %d, %+v stands on a guess or where it cannot", b.tick, u)
			}
		}
		most = max(most, len(b.mesh.Plots()))
		return count(units, func(u Unit) bool { return u.Position.DistanceTo(goal) < 30*metre }) == 60
	}
	if !b.until(200*second, arrived) {
		t.Fatalf("they have not arrived: %+v", b.units())
	}
	b.run(35 * second)
	if left := len(b.mesh.Plots()); b.mesh.Made(b.mesh.PlotAt(start)) || left > 60 || most > 200 || b.result().Warnings != nil {
		t.Errorf("%d plots are left, of %d at most; warnings: %q", left, most, b.result().Warnings)
	}
}

func TestABattleResumesWithItsPlotsHalfMade(t *testing.T) {
	newRelay(t, 2, 38, 9, 640).run(t, parse(t, trek))
}

func TestTheRecipeOfTheGroundIsInTheHashBeforeAnyOfItIsMade(t *testing.T) {
	device := openDevice(t, gpu.Options{})
	hashOf := func(forest float64) uint64 {
		return openOn(t, device, parse(t, fmt.Sprintf("map = { size = [1500, 1500], generate = { lakes = 1, rivers = 0, forest = %v } }", forest))).result().Hash
	}
	if hashOf(0.1) == hashOf(0.2) {
		t.Error("two recipes have one hash")
	}
}

// scree has rubble under a cliff along its north edge, and a lane of plain ground.
func scree(t *testing.T, rest string) *scenario.Scenario {
	s := parse(t, `map = { size = [300, 60], generate = true }
paint = [{ terrain = "plain", rectangle = [0, 0, 300, 60] }, { terrain = "rubble", rectangle = [0, 4, 300, 36] }]
unit = { walker = { speed = 6, heal = 0, corpse_time = 600 }, bird = { base = "walker", mover = "air" } }
army = [
  { name = "passing", nation = "Red", unit = "walker", count = 200, at = [20, 20] },
  { name = "clear", nation = "Red", unit = "walker", count = 50, at = [20, 52] },
  { name = "resting", nation = "Red", unit = "walker", count = 100, at = [280, 20] },
  { name = "flying", nation = "Red", unit = "bird", count = 100, at = [150, 20] },
]
order = [{ army = "passing", do = "move", to = [130, 20] }, { army = "clear", do = "move", to = [280, 52] }, { army = "flying", do = "move", to = [250, 20] }]
`+rest)
	s.Map.Terrains, s.Map.Landscape = s.Map.AllTerrains(), nil
	s.Map.Terrains[navmesh.Rubble].Paces[navmesh.Land] = navmesh.FullPace
	s.Map.Heightmap = &navmesh.Heightmap{Width: 1, Height: 15, Shades: append([]uint16{0xFFFF}, make([]uint16, 14)...), White: 15 * metre}
	return s
}

func TestRocksFallOnThoseWhoWalkUnderCliffsAndOnNoOthers(t *testing.T) {
	for _, nations := range []string{alone, atWar} {
		b := openOn(t, openDevice(t, gpu.Options{Strict: true}), scree(t, nations))
		b.run(20 * second)
		hurt := make([]int, 4)
		for _, u := range b.units() {
			if u.Health < 100_000 {
				hurt[u.Army]++
			}
		}
		if r := b.result(); hurt[0] < 5 || hurt[0] > 80 || slices.Max(hurt[1:]) > 0 || r.Nations[0].Dead == 0 || r.Nations[0].Kills > 0 {
			t.Errorf("%v are hurt, and the tally is %+v", hurt, r.Nations[0])
		}
		for _, rock := range readBuffer[twin.Rock](b, "rocks", twin.RockPlaces) {
			if south := int32(rock.Source) >> 16; rock.Lands != 0 && rock.Position[1] < 16_000 && south >= 0 {
				t.Errorf("%+v has not come from the cliff", rock)
			}
		}
	}
}

func TestRocksFallAlikeHoweverTheyAreDispatched(t *testing.T) {
	var hashes []uint64
	for _, options := range []gpu.Options{{}, {Backend: gpu.Vulkan, GroupSize: 32, Reverse: true}} {
		hashes = append(hashes, openOn(t, openDevice(t, options), scree(t, alone)).finish(8*second).Hash)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the hashes are %x", hashes)
	}
}
