package sim

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var randomBattles = flag.Int("battles", 5, "how many random battles to fight")

type dice struct{ *rand.Rand }

func (d dice) of(values ...float64) float64 { return values[d.IntN(len(values))] }

// randomScenario has unit types from the ends of their ranges, on cells of any size.
func randomScenario(d dice) string {
	cell := d.of(0.1, 0.25, 1, 1, 3, 16)
	width, height := 30+d.Float64()*150, 30+d.Float64()*150
	var text strings.Builder
	fmt.Fprintf(&text, "%smap = { size = [%.2f, %.2f], cell = %v, walls = [", atWar, width, height, cell)
	for range d.IntN(6) {
		x, y := d.Float64()*(width-21), d.Float64()*(height-21)
		fmt.Fprintf(&text, "[%.1f, %.1f, %.1f, %.1f], ", x, y, x+d.of(0.2, 3, 20), y+d.of(0.2, 3, 20))
	}
	text.WriteString("] }\n")
	var armies []string
	for i := range 5 {
		radius := min(d.of(0.1, 0.4, 0.4, 1.3, 8), navmesh.MaxRadiusCells*cell)
		fmt.Fprintf(&text, "unit.u%d = { radius = %.1f, mass = %v, speed = %v, acceleration = %v, turn_rate = %v, headway = %v, health = %v, heal = %v, ",
			i, radius, d.of(1, 80, 60000), d.of(0, 0.01, 3, 3, 30), d.of(0.1, 8, 100), d.of(1, 540, 3600), d.of(0, 0.1, 2), d.of(0.001, 100, 1e6), d.of(-20, 0, 1e4))
		fmt.Fprintf(&text, "strength = %v, defence = %v, search = %v, patience = %v, outer_reach = %v, corpse_time = %v, sink_time = 0 }\n",
			d.of(0, 0.001, 60, 1e6), d.of(0, 30, 1e6), d.of(0, 12, 60), d.of(0, 3, 600), d.of(0.6, 10), d.of(0, 1, 600))
		armies = append(armies, fmt.Sprintf(`{ name = "a%d", nation = %q, unit = "u%[1]d", count = %[3]d, at = [%.1f, %.1f], tick = %d }`,
			i, []string{"Red", "Blue"}[i%2], 1+int(d.of(0, 10, 60)/(1+radius*radius*4)), d.Float64()*(width-1), d.Float64()*(height-1), int(d.of(0, 0, 0, 30))))
	}
	return text.String() + "army = [" + strings.Join(armies, ",\n") + "]\n"
}

// randomOrder returns any order, valid or not.
func randomOrder(d dice, s *scenario.Scenario, tick int) scenario.Order {
	place := func() navmesh.Point {
		return navmesh.Point{X: navmesh.Length(d.IntN(int(s.Map.Size.X) + 1)), Y: navmesh.Length(d.IntN(int(s.Map.Size.Y) + 1))}
	}
	unit := scenario.UnitID(d.IntN(s.MaxUnits))
	order := scenario.Order{
		Tick: scenario.Tick(tick), Army: scenario.ArmyID(d.IntN(5)), Action: scenario.Action(d.IntN(int(scenario.Clear) + 1)),
		To: place(), TargetArmy: scenario.ArmyID(d.IntN(5)), TargetUnit: unit, Group: scenario.GroupID(d.of(0, 0, 1, 2)),
	}
	switch order.Action {
	case scenario.Enrol:
		order.Units = []scenario.UnitRange{{First: unit / 3, Last: unit}}
	case scenario.Merge:
		order.Merged = []scenario.GroupID{3 - order.Group}
	case scenario.Block, scenario.Clear:
		order.Obstacle, order.Outline = scenario.ObstacleID(d.IntN(2)), []navmesh.Point{place(), place(), place()}
	case scenario.Move, scenario.AttackPlace:
		if d.IntN(3) == 0 {
			order.Via = []navmesh.Point{place()}
		}
		fallthrough
	default:
		order.Formation.Shape = scenario.Shape(d.IntN(int(scenario.Masked)))
	}
	return order
}

func TestRandomBattlesBreakNoRuleAndDoNotDependOnTheOrderOfThreads(t *testing.T) {
	devices := []*gpu.Device{openDevice(t, gpu.Options{Strict: true}), openDevice(t, gpu.Options{Strict: true, Reverse: true})}
	fought := 0
	for seed := range uint64(*randomBattles) {
		text := randomScenario(dice{rand.New(rand.NewPCG(seed, 1))})
		s, err := scenario.Parse("random.toml", []byte("version = 1\n"+text))
		if err == nil {
			err = Check(s)
		}
		if faults := (scenario.Faults{}); errors.As(err, &faults) {
			continue // an army does not fit
		}
		fought++
		var hashes []uint64
		for _, device := range devices {
			b, d := openOn(t, device, s), dice{rand.New(rand.NewPCG(seed, 2))}
			for tick := 0; tick < 200; tick += d.IntN(8) {
				_ = b.Submit(randomOrder(d, s, tick)) // the invalid ones are refused
			}
			for range 25 {
				before := b.units()
				if err := b.Step(); err != nil {
					t.Fatalf("seed %d: %v\n%s", seed, err, text)
				}
				for _, u := range b.units() {
					i, found := slices.BinarySearchFunc(before, u, func(a, b Unit) int { return int(a.ID) - int(b.ID) })
					p, stride := u.Position, s.Types[s.Armies[u.Army].Type].Speed*16/10/second+s.Types[s.Armies[u.Army].Type].Radius/8+2
					if b.inWall(u) || p.X < 0 || p.Y < 0 || p.X >= s.Map.Size.X || p.Y >= s.Map.Size.Y || found && p.DistanceTo(before[i].Position) > stride {
						t.Fatalf("seed %d, tick %d: %+v is in a wall or off the map, or has jumped from %+v\n%s", seed, b.Tick(), u, before[min(i, len(before)-1)], text)
					}
				}
				b.run(9)
			}
			hashes = append(hashes, b.result().Hash)
			b.Close()
		}
		if hashes[0] != hashes[1] {
			t.Errorf("seed %d: the hashes differ\n%s", seed, text)
		}
	}
	if fought < *randomBattles/2 {
		t.Errorf("only %d battles fitted their maps", fought)
	}
}
