package scenario

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	maxRows       = 1 << 16
	maxGiven      = 32        // technologies that triggers give
	maxRowEffects = 2_000_000 // in working out all the rows that differ
	// The neighbour grid can always be searched this far.
	leastSearch = 10 * navmesh.Metre
)

// fixedFields are those that the ground, the grid and the rows are laid out for.
var fixedFields = []string{"radius", moverKey, "width", "depth"}

// line is the rows of a nation's type: for each level that it can reach, one for each set of the
// technologies that triggers can give it. Nations share a line that no technology could change.
type line struct {
	nation NationID
	id     TypeID
	variant
	first int    // its first row
	reach uint32 // those technologies, by their places in the plan's given
}

func (l *line) promotions() int { return int(l.stats[promotionsKey] / one) }

func (l *line) sets() int { return 1 << bits.OnesCount32(l.reach) }

// rowPlan says what each row is for. It holds for a whole battle, whatever is switched.
type rowPlan struct {
	lines     []line
	rows      int
	firstRows []uint32 // by army
	given     []int    // the technologies that triggers give
	inflicted uint32   // those of them that hits give
	watchful  bool     // some trigger waits on more than kills
	// The farthest that any unit may come to search, and whether any may lose health unhurt.
	search navmesh.Length
	drains bool
}

// possibleTriggers returns those that a type has, or that a technology could give it.
func (b *rulebook) possibleTriggers(index int) (possible []trigger) {
	listed := map[string]bool{}
	for _, e := range b.layered(index, b.technologies.indices(), 0).effects {
		if e.Field == abilitiesKey && e.Operator != '-' {
			for _, name := range e.Names {
				listed[name] = true
			}
		}
	}
	for _, trigger := range b.triggers.list {
		if listed[trigger.name] {
			possible = append(possible, trigger)
		}
	}
	return possible
}

// planRows lays the lines out after a row for each of the scenario's Types.
func (m *muster) planRows() *rowPlan {
	s, b := m.scenario, m.scenario.rules
	p := &rowPlan{rows: len(s.Types), search: leastSearch}
	own := m.planGiven(p)
	firstRows := map[fielded]uint32{}
	for _, army := range s.Armies {
		l := line{nation: army.Nation, id: army.Type, variant: m.variants[army.Type], first: p.rows}
		key := fielded{int(l.id), int(l.nation)}
		if len(b.bearingOn(l.index, b.technologies.indices())) == 0 {
			key.nation = -1
		}
		if _, planned := firstRows[key]; !planned {
			for i, k := range p.given {
				if (own[l.index]|p.inflicted)>>i&1 != 0 && b.technologies.list[k].selects(b.types.types[l.index]) {
					l.reach |= 1 << i
				}
			}
			if count := bits.OnesCount32(l.reach); count > twin.TimersEach {
				m.log.add(army.Source, "triggers could give %s %d technologies, and a type may be open to at most %d; narrow their applies",
					s.Types[l.id].Name, count, twin.TimersEach)
				return nil
			}
			if p.rows += (l.promotions() + 1) * l.sets(); p.rows > maxRows {
				m.log.add(army.Source, "brings the rows of stats past %d; each nation's type has one for each level "+
					"and each set of the technologies that triggers could give it, so lower promotions or narrow their applies", maxRows)
				return nil
			}
			p.lines, firstRows[key] = append(p.lines, l), uint32(l.first)
		}
		p.firstRows = append(p.firstRows, firstRows[key])
	}
	return p
}

// planGiven numbers the technologies that the armies' triggers give, and returns those that each type gives itself.
func (m *muster) planGiven(p *rowPlan) map[int]uint32 {
	own := map[int]uint32{}
	for _, v := range m.variants {
		own[v.index] = 0
	}
	for _, index := range slices.Sorted(maps.Keys(own)) {
		for _, t := range m.scenario.rules.possibleTriggers(index) {
			for _, k := range []int{t.gives, t.inflicts} {
				if k != noTechnology && !slices.Contains(p.given, k) {
					if p.given = append(p.given, k); len(p.given) == maxGiven+1 {
						m.log.add(t.at, "triggers may give at most %d technologies", maxGiven)
					}
				}
			}
			own[index] |= p.bitOf(t.gives)
			p.inflicted |= p.bitOf(t.inflicts)
			p.watchful = p.watchful || t.gives != noTechnology || t.event == twin.OnHit || t.event == twin.OnHurt || t.event == twin.OnHealth
		}
	}
	return own
}

// bitOf returns that of a technology that triggers give, or else 0.
func (p *rowPlan) bitOf(technology int) uint32 {
	if i := slices.Index(p.given, technology); i >= 0 {
		return 1 << i
	}
	return 0
}

// givenIn returns the bits of the technologies that are on in a line's set.
func (l *line) givenIn(set int) (given uint32) {
	for reach := l.reach; reach != 0; reach, set = reach&(reach-1), set>>1 {
		given |= reach & -reach * uint32(set&1)
	}
	return given
}

// bearingOn returns those of some technologies that could change a type, by themselves or by switching others.
func (b *rulebook) bearingOn(index int, technologies []int) (bearing []int) {
	for _, k := range technologies {
		if t := b.technologies.list[k]; t.switches || len(t.effects) > 0 && t.selects(b.types.types[index]) {
			bearing = append(bearing, k)
		}
	}
	return bearing
}

// checkFixed refuses a row that differs from its line's start in what cannot change.
func (l *line) checkFixed(r resolved, gained int, j judge) {
	for _, field := range fixedFields {
		if r.stats[field] == l.stats[field] {
			continue
		}
		cause := fmt.Sprintf("for %s: %s would go from %s to %s, and cannot change during a battle",
			r.label, field, textOf(field, l.stats[field]), textOf(field, r.stats[field]))
		if gained > 0 {
			cause += "; with promotions = 0 a type keeps its level"
		}
		j.blame(r.written(r.Last(field)), cause)
	}
	if gained == 0 && r.stats[promotionsKey] > l.stats[promotionsKey] {
		j.blame(r.written(r.Last(promotionsKey)), fmt.Sprintf("for %s: promotions cannot rise during a battle", r.label))
	}
}

func textOf(field string, value milli) string {
	if words := fieldWords[field]; words != nil {
		return words[value]
	}
	return value.String()
}
