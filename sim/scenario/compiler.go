package scenario

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Tables is a battle's rules, as its device reads them. It is for package sim: its fields may
// change from one version to the next, and must not be written to.
type Tables struct {
	// Rows are the scenario's Types, and then those that units have. Their number never changes.
	Rows      []UnitType
	FirstRows []uint32 // by army
	Inflicts  []uint32 // by row: the marks that its hits leave
	Rungs     []twin.Rung
	Triggers  []twin.RowTrigger
	Rewards   []twin.Reward
	// GivenTicks is how long each of the technologies that triggers give lasts, and Inflicted has a bit for those of hits.
	GivenTicks []uint32
	Inflicted  uint32
	Watchful   bool           // some trigger waits on more than kills
	Search     navmesh.Length // the farthest that a unit may ever search
	Drains     bool           // a unit may come to lose health unhurt

	compiler compiler
	chosen   research
}

// research is each nation's technologies, sorted.
type research [][]int

func (c research) with(nation NationID, technology int, on bool) research {
	next := slices.Clone(c)
	next[nation] = slices.DeleteFunc(slices.Clone(c[nation]), func(k int) bool { return k == technology })
	if on {
		next[nation] = append(next[nation], technology)
		slices.Sort(next[nation])
	}
	return next
}

// Tables returns those that a battle starts with. Like Tables itself, it is for package sim.
// A scenario whose types or armies were made or changed by a program has those types' stats, and no rules.
func (s *Scenario) Tables() *Tables {
	sides := s.sides()
	if b := s.rules; b != nil && b.start != nil && slices.Equal(sides, b.sides) && reflect.DeepEqual(s.Types, b.start.compiler.types) {
		return b.start
	}
	t := &Tables{Rows: s.Types, Inflicts: make([]uint32, len(s.Types))}
	for _, side := range sides {
		t.FirstRows = append(t.FirstRows, uint32(side.index))
	}
	t.Search, t.Drains = t.extremes()
	return t
}

// sides returns each army's TypeID and nation.
func (s *Scenario) sides() (sides []fielded) {
	for _, army := range s.Armies {
		sides = append(sides, fielded{int(army.Type), int(army.Nation)})
	}
	return sides
}

// Switched returns the tables after some orders to switch technologies, or why the last cannot be carried out.
func (t *Tables) Switched(orders ...Order) (*Tables, error) {
	c, chosen := t.compiler, t.chosen
	if c.book == nil {
		return nil, errors.New("the scenario's types are not those of a file, so no technology can change them")
	}
	for _, order := range orders {
		k, err := c.book.technologies.named(order.Technology)
		if err != nil {
			return nil, err
		}
		if order.Nation < 0 || int(order.Nation) >= len(chosen) {
			return nil, fmt.Errorf("no nation has the id %d", order.Nation)
		}
		chosen = chosen.with(order.Nation, k, order.Action == SwitchOn)
	}
	var log faultLog
	next := c.compile(chosen, newJudge(&log))
	if next == nil {
		return nil, firstCause(&log)
	}
	if search, drains := next.extremes(); search > t.Search {
		return nil, fmt.Errorf("a search would reach %v m, and this battle is laid out for %v m; one that the scenario's own orders bring about is planned for", search, t.Search)
	} else if drains && !t.Drains {
		return nil, errors.New("heal would fall below 0, which this battle is not laid out for; what the scenario's own orders bring about is planned for")
	}
	return next, nil
}

// firstCause tells of a fault in the rules, for an error that is about something else.
func firstCause(log *faultLog) error {
	faults, _ := errors.AsType[Faults](log.err())
	if faults[0].Line == 0 {
		return errors.New(faults[0].Cause)
	}
	return fmt.Errorf("%s (see line %d)", faults[0].Cause, faults[0].Line)
}

// AppendState appends the nations' technologies, for a hash.
func (t *Tables) AppendState(state []byte) []byte {
	for _, technologies := range t.chosen {
		state = append(state, byte(len(technologies)), byte(len(technologies)>>8))
		for _, k := range technologies {
			state = append(state, byte(k))
		}
	}
	return state
}

func (t *Tables) extremes() (search navmesh.Length, drains bool) {
	for i := range t.Rows {
		search, drains = max(search, t.Rows[i].Search), drains || t.Rows[i].Heal < 0
	}
	return search, drains
}

// compiler makes tables. It is copied with them, so that worlds which share a scenario share nothing that changes.
type compiler struct {
	book  *rulebook
	plan  *rowPlan
	types []UnitType
	// ladders are those of the last tables that it made, most of which the next will want.
	ladders map[string]*ladder
	spent   int // effects and rows that it has worked out
}

// ladder is a line's rows under a nation's technologies.
type ladder struct {
	profiles   []*profile
	promotions int
	effects    int // that it took
}

// compile returns nil if it finds a fault.
func (c *compiler) compile(chosen research, j judge) *Tables {
	kept, ladders, effects := map[string]*ladder{}, make([]*ladder, len(c.plan.lines)), 0
	faults := j.log.total
	for i := range c.plan.lines {
		l := &c.plan.lines[i]
		bearing := c.book.bearingOn(l.index, chosen[l.nation])
		key := fmt.Sprint(l.id, bearing)
		if kept[key] == nil {
			if kept[key] = c.ladders[key]; kept[key] == nil {
				kept[key] = c.climb(l, bearing, maxRowEffects-effects, j)
			}
			if kept[key] == nil {
				return nil
			}
			effects += kept[key].effects
		}
		ladders[i] = kept[key]
	}
	c.ladders = kept
	t := c.assemble(ladders, j)
	if c.spent += len(t.Rows) + len(t.Rewards); j.log.total > faults {
		return nil
	}
	t.compiler, t.chosen = *c, chosen
	return t
}

// climb works out a line's rows, in at most so many effects. It returns nil at the first fault.
func (c *compiler) climb(l *line, chosen []int, allowed int, j judge) *ladder {
	b, d, faults := c.book, &ladder{}, j.log.total
	actives := make([][]int, l.sets())
	for set := range actives {
		with := slices.Clone(chosen)
		for _, k := range c.plan.given {
			if l.givenIn(set)&c.plan.bitOf(k) != 0 {
				with = append(with, k)
			}
		}
		actives[set] = b.technologies.active(with)
	}
	for gained := range l.promotions() + 1 {
		for set, active := range actives {
			r := b.resolveAt(l.index, active, gained, j)
			if d.effects, c.spent = d.effects+len(r.effects), c.spent+len(r.effects); d.effects > allowed {
				j.blame(r.written(r.Last(promotionsKey)), fmt.Sprintf("for %s: the armies' types take over %d effects to work out, "+
					"at every level and with every technology that triggers give; lower promotions, or give fewer", r.label, maxRowEffects))
			}
			if j.log.total == faults {
				l.checkFixed(r, gained, j)
				d.profiles = append(d.profiles, b.profileOf(l.index, r, j))
			}
			if j.log.total > faults {
				return nil
			}
			if gained == 0 && set == 0 {
				d.promotions = int(r.stats[promotionsKey] / one)
			}
		}
	}
	return d
}
