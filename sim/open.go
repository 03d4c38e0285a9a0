package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/career"
	"github.com/myriad-sim/myriad/sim/internal/combat"
	"github.com/myriad-sim/myriad/sim/internal/conquest"
	"github.com/myriad-sim/myriad/sim/internal/crowd"
	"github.com/myriad-sim/myriad/sim/internal/diplomacy"
	"github.com/myriad-sim/myriad/sim/internal/drill"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/fire"
	"github.com/myriad-sim/myriad/sim/internal/frontier"
	"github.com/myriad-sim/myriad/sim/internal/grid"
	"github.com/myriad-sim/myriad/sim/internal/leader"
	"github.com/myriad-sim/myriad/sim/internal/magic"
	"github.com/myriad-sim/myriad/sim/internal/memory"
	"github.com/myriad-sim/myriad/sim/internal/missiles"
	"github.com/myriad-sim/myriad/sim/internal/morale"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/rockfall"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/script"
	"github.com/myriad-sim/myriad/sim/internal/siege"
	"github.com/myriad-sim/myriad/sim/internal/sky"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/internal/wildlife"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Check finds, with no device, the faults that show only once the map is baked and the armies
// are placed. Any error is of type scenario.Faults.
func Check(s *scenario.Scenario) error {
	if err := checkHostMemory(s, false, memory.Limit()); err != nil {
		return err
	}
	_, err := survey(s)
	return err
}

// field is a scenario's map, with all laid out on it.
type field struct {
	mesh   *navmesh.Mesh
	starts [][]navmesh.Point // by army
	land   *economy.Land     // nil with no economy
	wilds  *wildlife.Land    // nil with no wildlife
	haunts []navmesh.Plot    // that it keeps made, on a streamed map
}

func survey(s *scenario.Scenario) (f field, err error) {
	var widest navmesh.Length
	var movers []navmesh.Mover
	for _, t := range s.Types {
		if movers = append(movers, t.Mover); !t.IsBuilding() {
			widest = max(widest, t.Radius)
		}
	}
	if s.Wildlife != nil {
		movers = append(movers, wildlife.Movers...)
	}
	if f.mesh, err = navmesh.Bake(s.Map, widest, movers...); err != nil {
		return f, scenario.Faults{{Source: s.MapSource, Cause: err.Error()}}
	}
	if err := siege.Raise(s, f.mesh); err != nil {
		return f, err
	}
	if f.mesh.Streamed() {
		if f.haunts, err = wildlife.Plots(s, f.mesh); err != nil {
			return f, err
		}
		if err := muster.MakeGround(s, f.mesh, f.haunts); err != nil {
			return f, err
		}
	}
	if s.Wildlife != nil {
		if f.wilds, err = wildlife.Survey(s, f.mesh); err != nil {
			return f, err
		}
	}
	if s.Economy != nil {
		if f.land, err = economy.Survey(s, f.mesh); err != nil {
			return f, err
		}
	}
	if f.mesh.Streamed() {
		f.starts, err = muster.TruePlaces(s, f.mesh, frontier.Margin(s.Types))
	} else {
		f.starts, err = muster.Places(s, f.mesh)
	}
	return f, err
}

// Open puts a scenario from package scenario on a device, at tick 0. An army that cannot fit, or
// more units than the device holds, gives an error of type scenario.Faults.
func Open(device *gpu.Device, s *scenario.Scenario) (*World, error) {
	if most := capacityOf(device); s.MaxUnits > most {
		return nil, tooMany(s, fmt.Sprintf("%s holds %d", device.Info().Name, most))
	}
	if most := magic.MostUnits(s.Magic, device.Info().MaxBuffer); s.MaxUnits > most {
		return nil, tooMany(s, fmt.Sprintf("with max_effects = %d, %s holds %d; lower that", s.Magic.MaxEffects, device.Info().Name, most))
	}
	if err := checkHostMemory(s, device.Info().Software, memory.Limit()); err != nil {
		return nil, err
	}
	f, err := survey(s)
	if err != nil {
		return nil, err
	}
	w := &World{scenario: s, set: device.NewSet(nil)}
	fields := w.assemble(f)
	if w.wildlife != nil {
		err = w.wildlife.Err()
	}
	if err == nil && w.set.Err() == nil {
		w.setRows()
		w.reports.Seal()
	}
	if err = cmp.Or(w.set.Err(), err); err == nil {
		w.staff.Reach(0)
		err = errors.Join(fields.Reserve(len(s.Armies)), device.Err())
	}
	if err != nil {
		w.Close()
		if errors.Is(err, gpu.ErrNoRoom) {
			return nil, tooMany(s, err.Error())
		}
		return nil, err
	}
	return w, nil
}

func capacityOf(device *gpu.Device) int {
	info := device.Info()
	most := info.MaxBuffer / units.WidestRecord
	if info.Memory > 0 {
		most = min(most, int(max(info.Memory-device.Allocated(), 0)/units.BytesEach))
	}
	return most
}

func tooMany(s *scenario.Scenario, why string) error {
	return scenario.Faults{{Source: s.MaxUnitsSource, Cause: fmt.Sprintf("the scenario needs room for %d units at once, and %s", s.MaxUnits, why)}}
}

// likelyCounts returns about the most units that there will be of each type.
func likelyCounts(s *scenario.Scenario) []int {
	counts, spare := make([]int, len(s.Types)), s.MaxUnits
	for _, army := range s.Armies {
		counts[army.Type], spare = counts[army.Type]+army.Count, spare-army.Count
	}
	for _, army := range s.Armies {
		if army.Levy && army.Site == nil {
			counts[army.Type] += max(spare, 0) / len(s.Nations)
		}
	}
	return counts
}

// assemble creates each system after those whose buffers it reads.
func (w *World) assemble(f field) *navmesh.Fields {
	s, set, slots, mesh := w.scenario, w.set, w.scenario.MaxUnits, f.mesh
	w.mesh, w.rules, w.court = mesh, rules.NewTable(s, mesh), relations.New(s)
	kinds := w.rules.Types()
	deadly := s.Warlike() || w.rules.MayDrain() || s.Economy != nil || s.Magic != nil
	plan := grid.NewPlan(kinds, likelyCounts(s), slots, deadly)

	for _, t := range s.Types {
		if !t.IsBuilding() {
			mesh.Chart(t.Radius, t.Mover).Survey()
		}
	}
	mesh.Upload(set)
	w.rules.Upload(set)
	set.Table("nations", gpu.Bytes(rules.Nations(s.Nations, w.court)))
	// A larger battle has dearer ticks, so it can spend more of each on fields.
	fields := navmesh.NewFields(set, mesh, s.MaxFieldTiles, 64+slots/1536)
	scanner := scan.New(set, max(slots, int(plan.Shape.Cells), drill.Buckets(slots)))
	w.clock = units.NewClock(set, s.Seed, slots, len(s.Armies))
	w.store = units.New(set, slots, len(s.Armies), scanner)
	w.grid = grid.New(set, plan, slots, scanner)
	w.staff = orders.New(set, orders.World{Scenario: s, Court: w.court, Rules: w.rules, Mesh: mesh, Fields: fields, Store: w.store, Scanner: scanner, Starts: f.starts})
	w.reports = report.New(set, len(s.Armies))
	w.digest = report.NewDigest(set)
	w.crowd = crowd.New(set, w.store)
	parts := system.World{Scenario: s, Set: set, Mesh: mesh, Store: w.store, Scanner: scanner, Court: w.court, Staff: w.staff, Reports: w.reports, Deadly: deadly}
	w.morale = morale.New(parts) // melee reads its tables
	if deadly {
		w.combat = combat.New(set, w.store, slices.ContainsFunc(s.Armies, func(a scenario.Army) bool { return a.Site != nil }))
	}
	w.siege, w.missiles, w.fire = siege.New(parts), missiles.New(parts), fire.New(parts)
	w.career, w.script, w.diplomacy = career.New(parts, w.rules), script.New(parts), diplomacy.New(parts)
	w.systems = []system.System{w.morale, w.siege, w.missiles, w.fire, w.career, w.script, w.diplomacy}
	if s.Economy != nil {
		w.economy = economy.New(parts, f.land, w.rules, w.fire)
		w.systems = append(w.systems, w.economy)
	}
	if s.Magic != nil {
		w.magic = magic.New(parts)
		w.systems = append(w.systems, w.magic)
	}
	if s.Sky != nil {
		w.sky = sky.New(s.Sky, s.Seed)
		w.systems = append(w.systems, w.sky)
	}
	if s.Rockfall > 0 {
		w.rockfall = rockfall.New(parts)
		w.systems = append(w.systems, w.rockfall)
	}
	if mesh.Streamed() {
		w.frontier = frontier.New(parts, f.haunts)
		w.systems = append(w.systems, w.frontier)
	}
	if s.Provinces != nil {
		w.conquest = conquest.New(parts, w.economy)
		w.script.Heed(w.conquest)
		w.systems = append(w.systems, w.conquest)
	}
	if f.wilds != nil {
		w.wildlife = wildlife.New(parts, f.wilds, fields)
		w.systems = append(w.systems, w.wildlife)
	}
	w.leaders = leader.New(parts, w.economy, w.conquest, w.rules, w.Submit)
	w.systems = append(w.systems, w.leaders)
	return fields
}
