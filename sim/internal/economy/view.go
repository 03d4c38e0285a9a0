package economy

import (
	"iter"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Estate is one of a nation's buildings, as it was last inspected.
type Estate struct {
	*town.Building
	ID        scenario.UnitID
	Type      *scenario.UnitType // at its level
	Stage     Stage
	Life      scenario.Points
	Built     scenario.Fraction
	Repairing bool
	Jobs      int
	number    int
}

// Estates gives a nation's buildings, oldest first.
func (e *Economy) Estates(nation scenario.NationID) iter.Seq[Estate] {
	return func(yield func(Estate) bool) {
		for _, number := range e.realms[nation].buildings {
			h, t := &e.holdings[number], e.typeOf(number)
			estate := Estate{&e.town.Buildings[number], e.idOf(number), t, h.stage, min(h.life, t.Health), scenario.Unity, h.works.repair, len(h.queue), number}
			if h.stage == Rising {
				estate.Built = scenario.Fraction(int(scenario.Unity) * h.works.done / h.works.time)
			}
			if !yield(estate) {
				return
			}
		}
	}
}

// Job is an entry in a queue: a Technology, or else Count of an Army's units, in formations of Size.
type Job struct {
	Technology  string
	Army        scenario.ArmyID
	Count, Size int
	Done        scenario.Fraction // of the technology, or of the first unit or formation
	Repeat      bool
	Waits       string
}

// QueueOf returns what a building has before it.
func (e *Economy) QueueOf(estate Estate) (jobs []Job) {
	for i, j := range e.holdings[estate.number].queue {
		job := Job{Army: j.levy, Count: j.batches * j.size, Size: j.size, Repeat: j.repeat > 0, Done: scenario.Fraction(int(scenario.Unity) * j.done / max(j.effort, 1))}
		if j.study != nobody {
			job = Job{Technology: e.terms.Studies[j.study].Name, Done: job.Done}
		}
		if i == 0 {
			job.Waits = e.hindrance(estate, &j)
		}
		jobs = append(jobs, job)
	}
	return jobs
}

// hindrance returns why the first job of a queue does not go on, or "".
func (e *Economy) hindrance(estate Estate, j *job) string {
	switch {
	case estate.Stage == Rising:
		return "the building is not finished"
	case j.effort > 0 && j.done == j.effort:
		return "the field has no room for it"
	case j.effort > 0:
		return ""
	case j.study != nobody:
		for _, required := range e.terms.Studies[j.study].Requires {
			if !e.Knows(estate.Nation, required) {
				return locked(e.terms.Studies[required].Name)
			}
		}
	}
	cost, _ := e.termsOf(j)
	return e.shortfall(&e.realms[estate.Nation].ledger, &cost)
}

// TrainsOutside reports whether a nation has queued any but workers who are to join none of some groups.
func (e *Economy) TrainsOutside(nation scenario.NationID, groups scenario.GroupRange) bool {
	for _, number := range e.realms[nation].buildings {
		for _, j := range e.holdings[number].queue {
			if j.study == nobody && !groups.Has(j.group) && !e.rules.TypeOf(j.levy).IsWorker() {
				return true
			}
		}
	}
	return false
}

// PrecinctOf returns a nation's town.
func (e *Economy) PrecinctOf(nation scenario.NationID) Precinct { return e.realms[nation].precinct }

// Intruders returns how many units of another nation were in a nation's town, at the last census.
func (e *Economy) Intruders(nation, other scenario.NationID) int {
	return e.headsOf(nation, twin.Intruders+int(other))
}

// Idlers returns how many of a nation's workers had neither work nor an order, at the last census.
func (e *Economy) Idlers(nation scenario.NationID) int { return e.headsOf(nation, twin.Idlers) }

// Heads returns how many units a named group had, at the last census.
func (e *Economy) Heads(group scenario.GroupID) int {
	return int(report.Records[uint32](e.device.reportedGroups)[e.staff.GroupOf(scenario.Order{Group: group})])
}

// Workers returns how many a nation has, at work or not.
func (e *Economy) Workers(nation scenario.NationID) (count int) {
	for id := range e.world.Scenario.Armies {
		if army := scenario.ArmyID(id); e.world.Scenario.Armies[id].Nation == nation && e.rules.TypeOf(army).IsWorker() {
			count += e.Alive(army)
		}
	}
	return count
}

// Gatherers returns about how many of a nation's workers have a site of a resource.
func (e *Economy) Gatherers(nation scenario.NationID, good scenario.ResourceID) (count int) {
	r := &e.realms[nation]
	for i := range e.crews[r.firstCrew:][:r.crews] {
		if c := &e.crews[r.firstCrew+i]; c.site != nobody && c.resource == good {
			count += c.heads
		}
	}
	return count
}

// Room returns how many more units the field is known to hold.
func (e *Economy) Room() int { return e.room }
