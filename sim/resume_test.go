package sim

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var randomResumes = flag.Int("resumes", 3, "how many random battles to save and resume")

func (b battle) snapshot() []byte {
	b.t.Helper()
	var file bytes.Buffer
	if err := b.Snapshot(&file); err != nil {
		b.t.Fatal(err)
	}
	return file.Bytes()
}

func (b battle) resume(device *gpu.Device, snapshot []byte) battle {
	b.t.Helper()
	save, err := (&Save{Scenario: b.scenario}).Later("snapshot", bytes.NewReader(snapshot))
	if err != nil {
		b.t.Fatal(err)
	}
	world, err := save.Open(device)
	if err != nil {
		b.t.Fatalf("at tick %d: %v", b.Tick(), err)
	}
	return battle{world, b.t}
}

// relay runs a battle unbroken, beside one that is saved and opened again after each stage, at times on the other back end.
type relay struct {
	devices []*gpu.Device
	stages  []int // in ticks
	orders  func(w *World) []scenario.Order
}

func newRelay(t *testing.T, stages ...int) relay {
	t.Helper()
	return relay{
		devices: []*gpu.Device{openDevice(t, gpu.Options{Strict: true}), openDevice(t, gpu.Options{Strict: true, Backend: gpu.Vulkan})},
		stages:  stages, orders: func(*World) []scenario.Order { return nil },
	}
}

func (r relay) run(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	whole := openOn(t, r.devices[0], s)
	defer whole.Close()
	snapshot := whole.snapshot()
	for i, ticks := range r.stages {
		device := r.devices[0]
		if i%4 == 2 { // no more often, since it compiles every shader anew
			device = r.devices[1]
		}
		resumed := whole.resume(device, snapshot)
		for _, difference := range differences(whole, resumed) {
			t.Errorf("at tick %d, %s was not restored", whole.Tick(), difference)
		}
		for range ticks {
			for _, order := range r.orders(whole.World) {
				if refused := whole.Submit(order) != nil; refused != (resumed.Submit(order) != nil) {
					t.Fatalf("at tick %d, only one refused %+v", whole.Tick(), order)
				}
			}
			whole.run(1)
			resumed.run(1)
		}
		if snapshot = resumed.snapshot(); !bytes.Equal(snapshot, whole.snapshot()) {
			t.Fatalf("by tick %d, they differ in %v", whole.Tick(), differingSections(whole, resumed))
		}
		if want, got := whole.result(), resumed.result(); !reflect.DeepEqual(got, want) {
			t.Fatalf("by tick %d:\ngot  %+v\nwant %+v", whole.Tick(), got, want)
		}
		resumed.Close()
	}
}

func differingSections(a, b battle) (sections []string) {
	ours, err := a.Digests()
	theirs, other := b.Digests()
	if err := errors.Join(err, other); err != nil {
		a.t.Fatal(err)
	}
	for _, digest := range ours {
		if !slices.Contains(theirs, digest) {
			sections = append(sections, digest.Section)
		}
	}
	return sections
}

func TestABattleResumesWithItsFieldsHalfSolvedAndItsArmiesHalfFormed(t *testing.T) {
	newRelay(t, 1, 1, 2, 7, 190, 101, 147, 2, 60).run(t, parse(t, skirmish, scouts))
}

func TestASiegeResumesInMidFlightAndMidFire(t *testing.T) {
	newRelay(t, 3, 58, 101, 97, 113, 127, 101).run(t, parse(t, smallSiege, siegeHeights(t)))
}

func TestDiplomacyAndScriptsResume(t *testing.T) {
	for _, text := range []string{intrigue, scriptedAmbush} {
		newRelay(t, 5, 11, 23, 47, 131, 40).run(t, parse(t, text))
	}
}

func TestAnEconomyResumesInMidHaulUnderRandomOrders(t *testing.T) {
	r, d := newRelay(t, 1, 20, 43, 79, 83, 101, 73), dice{rand.New(rand.NewPCG(5, 3))}
	r.orders = func(w *World) []scenario.Order { return []scenario.Order{randomDecree(d, w)} }
	r.run(t, parse(t, borderland))
}

func TestLeadersResumeAsTheyComeAndGo(t *testing.T) {
	led := strings.Replace(borderland, `name = "Red",`, `name = "Red", ai = true,`, 1)
	for _, s := range []*scenario.Scenario{parse(t, led), parse(t, skirmish, scouts)} {
		r := newRelay(t, 45, 61, 97, 41)
		r.orders = func(w *World) []scenario.Order {
			return map[scenario.Tick][]scenario.Order{
				30: {{Tick: 30, Action: scenario.Appoint, Nation: 1}, {Tick: 150, Action: scenario.Dismiss, Nation: 0}},
			}[w.tick]
		}
		r.run(t, s)
	}
}

func TestRandomBattlesResume(t *testing.T) {
	r, fought := newRelay(t), 0
	for seed := uint64(0); fought < *randomResumes; seed++ {
		d := dice{rand.New(rand.NewPCG(seed, 4))}
		s, err := scenario.Parse("random.toml", []byte("version = 1\n"+randomScenario(d)))
		if err != nil || Check(s) != nil { // an army does not fit
			continue
		}
		fought++
		r.stages = []int{1 + d.IntN(60), 1 + d.IntN(60), 1 + d.IntN(60), 30}
		r.orders = func(w *World) (orders []scenario.Order) {
			if d.IntN(4) == 0 {
				orders = append(orders, randomOrder(d, s, int(w.tick)+d.IntN(20)))
			}
			return orders
		}
		t.Log("seed", seed)
		r.run(t, s)
	}
}

func TestSystemsThatTechnologiesWokeStayAwakeWhenThoseAreOff(t *testing.T) {
	r := newRelay(t, 10, 12, 9, 30, 30)
	r.orders = func(w *World) []scenario.Order {
		if w.tick < 5 || w.tick > 28 || w.tick%4 != 0 {
			return nil
		}
		return []scenario.Order{{Tick: w.tick, Action: scenario.SwitchOn + scenario.Action(w.tick/4%2), Technology: "arms"}}
	}
	r.run(t, parse(t, atWar+`map.size = [60, 40]
unit.militia = { base = "archer", morale = 0, missile.range = 0, promotions = 0 }
technology = [{ name = "arms", applies = ["militia"], effects = ["missile.range = 40", "missile.ignite = 1", "missile.blast = 2", "morale = 50", "health *= 2"] }]
army = [{ name = "west", nation = "Red", unit = "militia", count = 30, at = [15, 20] },
        { name = "east", nation = "Blue", unit = "militia", count = 30, at = [45, 20] }]`))
}
