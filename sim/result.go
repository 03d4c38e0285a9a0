package sim

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Tally counts the units of an army or a nation. Alive and Dead add up to Spawned.
type Tally struct{ Spawned, Alive, Dead, Kills int }

func tallyOf(t twin.Tally) Tally {
	return Tally{Spawned: int(t.Entered), Alive: int(t.Entered - t.Dead), Dead: int(t.Dead), Kills: int(t.Kills)}
}

// Report is what Go knows of the battle without waiting: the state of a few ticks ago.
type Report struct {
	Tick   scenario.Tick
	Armies []Tally
}

// Report returns the last report that a tick has read.
func (w *World) Report() Report {
	r := Report{Tick: w.reported, Armies: make([]Tally, len(w.scenario.Armies))}
	for i := range r.Armies {
		r.Armies[i] = tallyOf(w.staff.Tally(scenario.ArmyID(i)))
	}
	return r
}

// Tallies waits for the device, and returns each army's tally as it is now.
func (w *World) Tallies() ([]Tally, error) {
	if w.err != nil {
		return nil, w.err
	}
	totals := make([]twin.Tally, len(w.scenario.Armies))
	if err := w.store.Tallies.Read(0, gpu.Bytes(totals)); err != nil {
		return nil, err
	}
	tallies := make([]Tally, len(totals))
	for i, t := range totals {
		tallies[i] = tallyOf(t)
	}
	return tallies, nil
}

// Journey is a march by way of waypoints.
type Journey struct {
	Order scenario.Order
	// Distance is the length of its route in millimetres, and Estimate the time that this takes at a
	// marching pace over that ground, with nothing in the way.
	Distance int64
	Estimate scenario.Tick
	Began    scenario.Tick
	Passed   int           // waypoints, and at last the goal
	Arrived  scenario.Tick // 0 until it has
}

// Result is the outcome of a battle so far.
type Result struct {
	Tick scenario.Tick
	Hash uint64
	// Winner is the nation left, or the one of an alliance with the most units left.
	// It is nil while the battle is undecided, and when nobody is left.
	Winner          *scenario.NationID
	Nations, Armies []Tally
	Journeys        []Journey // in the order in which they began
	// Warnings say what did not fit, and which setting to raise.
	Warnings []string
}

// Result waits for the device, and returns the outcome. It changes nothing.
func (w *World) Result() (Result, error) {
	armies, err := w.Tallies()
	if err != nil {
		return Result{}, err
	}
	r := Result{Tick: w.tick, Armies: armies, Nations: make([]Tally, len(w.scenario.Nations)), Warnings: w.warnings(armies)}
	for i, t := range armies {
		n := &r.Nations[w.scenario.Armies[i].Nation]
		*n = Tally{Spawned: n.Spawned + t.Spawned, Alive: n.Alive + t.Alive, Dead: n.Dead + t.Dead, Kills: n.Kills + t.Kills}
	}
	if v := w.judge(func(id scenario.ArmyID) int { return armies[id].Alive }); v.decided && v.leader >= 0 {
		r.Winner = &v.leader
	}
	for _, journey := range w.staff.Journeys() {
		r.Journeys = append(r.Journeys, Journey(journey))
	}
	for _, s := range w.systems {
		warnings, err := s.Warnings()
		if err != nil {
			return Result{}, err
		}
		r.Warnings = append(r.Warnings, warnings...)
	}
	r.Hash, err = w.Hash()
	return r, err
}

func (w *World) warnings(armies []Tally) (warnings []string) {
	warnings = slices.Clone(w.scenario.Warnings)
	for i, army := range w.scenario.Armies {
		if dropped := army.Count - armies[i].Spawned; army.Tick <= w.tick && dropped > 0 {
			warnings = append(warnings, fmt.Sprintf("%d units of army %q found no vacant slot at tick %d; raise max_units", dropped, army.Name, army.Tick))
		}
	}
	fields, tiles := w.staff.Refusals()
	if fields > 0 {
		warnings = append(warnings, fmt.Sprintf("units waited %d times for one of the %d flow fields; give them fewer different goals", fields, navmesh.MaxFields))
	}
	if tiles > 0 {
		warnings = append(warnings, fmt.Sprintf("flow fields were refused more ground %d times; raise max_field_tiles, or use larger cells", tiles))
	}
	if w.decided && w.tick == 0 {
		warnings = append(warnings, "the battle was decided before it began: at most one nation or alliance has any units")
	}
	return warnings
}

type verdict struct {
	decided bool
	leader  scenario.NationID // the nation with the most units, or -1
}

func (w *World) decidedAsReported() bool { return w.judge(w.reportedAlive).decided }

func (w *World) reportedAlive(id scenario.ArmyID) int { return tallyOf(w.staff.Tally(id)).Alive }

func (w *World) judge(alive func(scenario.ArmyID) int) verdict {
	var left [scenario.MaxNations]int
	for i := range w.scenario.Armies {
		if army := &w.scenario.Armies[i]; army.Tick > w.tick {
			left[army.Nation] += army.Count
		} else {
			left[army.Nation] += alive(scenario.ArmyID(i))
		}
	}
	v := verdict{decided: len(w.scenario.Nations) > 1, leader: -1}
	for i, nation := range w.scenario.Nations {
		if left[i] == 0 {
			continue
		}
		if v.leader < 0 || left[i] > left[v.leader] {
			v.leader = scenario.NationID(i)
		}
		for other, relation := range nation.Relations {
			v.decided = v.decided && (left[other] == 0 || relation == scenario.Alliance)
		}
	}
	return v
}
