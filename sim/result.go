package sim

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Tally counts the units of an army or a nation. Alive and Dead add up to Spawned. Routed are among the Alive.
type Tally struct{ Spawned, Alive, Dead, Kills, Routed int }

func tallyOf(t twin.Tally) Tally {
	return Tally{Spawned: int(t.Entered), Alive: int(t.Entered - t.Dead), Dead: int(t.Dead), Kills: int(t.Kills), Routed: int(t.Routed)}
}

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Spawned + u.Spawned, t.Alive + u.Alive, t.Dead + u.Dead, t.Kills + u.Kills, t.Routed + u.Routed}
}

// BuildingTally counts the buildings of an army that has a Site. Those that are being raised count as Standing.
type BuildingTally struct {
	Army                       scenario.ArmyID
	Standing, Destroyed, Kills int
}

// Report is what Go knows of the battle without waiting: the state of a few ticks ago.
type Report struct {
	Tick   scenario.Tick
	Armies []Tally // with those of buildings
}

// Report returns the last report that a tick has read.
func (w *World) Report() Report {
	r := Report{Tick: w.reported, Armies: make([]Tally, len(w.scenario.Armies))}
	for i := range r.Armies {
		r.Armies[i] = tallyOf(w.staff.Tally(scenario.ArmyID(i)))
	}
	return r
}

// Tallies waits for the device, and returns each army's tally as it is now, with those of buildings.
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
	// Victory is the terms on which the battle was decided, or nil. It takes in every tick that has run, and so
	// may come a few ticks before World.Decided. From then on it stays, as does Winner.
	Victory *scenario.Victory
	// Winner is nil while the battle is undecided, and when nobody has won. Of an alliance that is
	// left standing, it is the nation with the most units.
	Winner *scenario.NationID
	// Nations and Armies count no buildings, though a nation has the kills of its own.
	Nations, Armies []Tally
	Buildings       []BuildingTally
	Relations       [][]scenario.Relation // how each nation stands to each, by NationID
	Economy         *Audit                // nil if the scenario has none
	Wildlife        Census                // empty if it has none
	Skills          []SkillTally          // by SkillID
	Owners          []scenario.NationID   // of each province, as of the last report
	Journeys        []Journey             // in the order in which they began
	Events          []Event               // by tick
	Unfired         []scenario.CueID
	// Warnings say what did not fit, and which setting to raise.
	Warnings []string
}

// Result waits for the device, and returns the outcome. It changes nothing.
func (w *World) Result() (Result, error) {
	armies, err := w.Tallies()
	if err != nil {
		return Result{}, err
	}
	outcome, err := w.script.Outcome(w.tick, w.reports)
	if err != nil {
		return Result{}, err
	}
	r := Result{
		Tick: w.tick, Nations: make([]Tally, len(w.scenario.Nations)),
		Events: mergeEvents(outcome.Events, w.court.Events(), w.economicEvents(), w.conquestEvents(0)), Unfired: outcome.Unfired, Warnings: w.warnings(armies),
	}
	r.Relations, r.Owners = w.court.All(), w.owners()
	if r.Economy, err = w.audit(); err != nil {
		return Result{}, err
	}
	if r.Wildlife, err = w.Census(); err != nil {
		return Result{}, err
	}
	if r.Skills, err = w.SkillTallies(); err != nil {
		return Result{}, err
	}
	for i, t := range armies {
		army := &w.scenario.Armies[i]
		if army.Site == nil {
			r.Armies = append(r.Armies, t)
		} else {
			r.Buildings, t = append(r.Buildings, BuildingTally{scenario.ArmyID(i), t.Alive, t.Dead, t.Kills}), Tally{Kills: t.Kills}
		}
		r.Nations[army.Nation] = r.Nations[army.Nation].plus(t)
	}
	if v := outcome.Verdict; v != nil {
		if r.Victory = new(v.Terms); v.Winner >= 0 {
			r.Winner = new(v.Winner)
		}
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
		entry := w.staff.EntryOf(scenario.ArmyID(i))
		if dropped := army.Count - armies[i].Spawned; entry <= w.tick && dropped > 0 {
			warnings = append(warnings, fmt.Sprintf("%d units of army %q found no vacant slot at tick %d; raise max_units", dropped, army.Name, entry))
		}
	}
	fields, tiles := w.staff.Refusals()
	if fields > 0 {
		warnings = append(warnings, fmt.Sprintf("units waited %d times for one of the %d flow fields; give them fewer different goals", fields, navmesh.MaxFields))
	}
	if tiles > 0 {
		warnings = append(warnings, fmt.Sprintf("flow fields were refused more ground %d times; raise max_field_tiles, or use larger cells", tiles))
	}
	if w.Decided() && w.tick == 0 {
		warnings = append(warnings, "the battle was decided before it began: at most one nation or alliance has any units")
	}
	return warnings
}
