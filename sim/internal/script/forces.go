package script

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// force counts what an army or some nations have.
type force struct {
	entered, alive int // units; for an army of buildings, those
	steady         int // living units that are not routed
	buildings      int // that stand
	due            int // units that have a tick to enter at
	awaited        int // units that wait on a condition that may still be met
}

func (f *force) add(g force) {
	*f = force{f.entered + g.entered, f.alive + g.alive, f.steady + g.steady, f.buildings + g.buildings, f.due + g.due, f.awaited + g.awaited}
}

// fielded reports whether any of it is on the field.
func (f force) fielded() bool { return f.alive+f.buildings > 0 }

// spent reports whether none of it is on the field or can come.
func (f force) spent() bool { return !f.fielded() && f.due+f.awaited == 0 }

// forces is the strength of all sides, as last reported.
type forces struct {
	tallies   []twin.Tally    // by army, as are the next three
	entries   []scenario.Tick // at which it has entered or will, or scenario.Awaited
	forsaken  []bool          // it waits on what can no longer happen
	armies    []force
	nations   []force
	hadAnyone []bool // by nation: something of it has entered
}

func newForces(s *scenario.Scenario) forces {
	armies, nations := len(s.Armies), len(s.Nations)
	f := forces{make([]twin.Tally, armies), make([]scenario.Tick, armies), make([]bool, armies), make([]force, armies), make([]force, nations), make([]bool, nations)}
	for i, army := range s.Armies {
		if f.entries[i] = army.Tick; army.Tick == 0 { // so that the battle can be judged before they have entered
			f.tallies[i].Entered = uint32(army.Count)
		}
	}
	return f
}

func (f *forces) clone() forces {
	return forces{slices.Clone(f.tallies), slices.Clone(f.entries), slices.Clone(f.forsaken), slices.Clone(f.armies), slices.Clone(f.nations), slices.Clone(f.hadAnyone)}
}

// muster takes in the tallies of a report, which may be nil.
func (s *Script) muster(late *report.Report) {
	for i := range s.forces.tallies {
		id := scenario.ArmyID(i)
		tally := s.staff.TallyIn(late, id)
		if fallen := int(tally.Dead - s.forces.tallies[i].Dead); fallen > 0 {
			if s.lull.ticks = 0; s.scenario.Armies[i].Site != nil {
				s.events = append(s.events, Event{Tick: late.Tick, Kind: Destruction, Army: id, Count: fallen})
			}
		}
		s.forces.tallies[i] = tally
	}
	s.countForces()
}

func (s *Script) countForces() {
	f := &s.forces
	clear(f.nations)
	for i, tally := range f.tallies {
		army, entry := &s.scenario.Armies[i], f.entries[i]
		alive := int(tally.Entered - tally.Dead)
		var own force
		switch {
		case f.forsaken[i]:
		case entry == scenario.Awaited:
			own.awaited = army.Count
		case entry > s.now:
			own.due = army.Count
		default:
			own, f.hadAnyone[army.Nation] = force{entered: int(tally.Entered), alive: alive, steady: alive - int(tally.Routed)}, true
		}
		if f.armies[i] = own; army.Site != nil {
			own = force{buildings: own.alive}
		}
		f.nations[army.Nation].add(own)
	}
}

// forceOf takes any party but a group, whose units only the device knows.
func (s *Script) forceOf(party scenario.Party) force {
	if party.Kind == scenario.OfArmy {
		return s.forces.armies[party.ID]
	}
	return s.forces.of(nationsIn(s.court, party))
}

func (f *forces) of(nations uint32) (sum force) {
	for i, own := range f.nations {
		if nations>>i&1 != 0 {
			sum.add(own)
		}
	}
	return sum
}

// hasEntered reports whether an army, or any of a nation's, has been on the field.
func (s *Script) hasEntered(party scenario.Party) bool {
	if party.Kind == scenario.OfArmy {
		return s.forces.entries[party.ID] <= s.now && (!s.scenario.Armies[party.ID].Levy || s.forces.tallies[party.ID].Entered > 0)
	}
	return s.forces.hadAnyone[party.ID]
}

func (s *Script) isDestroyed(party scenario.Party) bool {
	return s.hasEntered(party) && !s.forceOf(party).fielded()
}

func (s *Script) isSpent(party scenario.Party) bool {
	if party.Kind == scenario.EnemiesOf && s.scenario.Diplomacy != nil { // any other may become one
		return s.forces.of(^uint32(1 << party.ID)).spent()
	}
	if party.Kind == scenario.OfArmy && s.scenario.Armies[party.ID].Levy && s.forces.nations[s.scenario.Armies[party.ID].Nation].buildings > 0 {
		return false
	}
	return party.Kind != scenario.OfGroup && s.forceOf(party).spent()
}

// nationsIn returns a bit for each nation of a party that is made of whole ones.
func nationsIn(court *relations.Court, party scenario.Party) uint32 {
	switch party.Kind {
	case scenario.OfNation:
		return 1 << party.ID
	case scenario.EnemiesOf:
		return court.Related(scenario.NationID(party.ID), scenario.War)
	}
	return math.MaxUint32
}
