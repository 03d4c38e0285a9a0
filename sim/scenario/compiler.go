package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
)

type ruleTables = compiled.Tables[UnitType]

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

// switched returns the tables that follow from t, or why the last switch cannot be carried out.
func (c *compiler) switched(t *ruleTables, orders []compiled.Switch) (*ruleTables, error) {
	own, chosen := *c, research(t.Chosen)
	for _, order := range orders {
		k, err := c.book.technologies.named(order.Technology)
		if err != nil {
			return nil, err
		}
		if order.Nation < 0 || order.Nation >= len(chosen) {
			return nil, fmt.Errorf("no nation has the id %d", order.Nation)
		}
		chosen = chosen.with(NationID(order.Nation), k, order.On)
	}
	var log faultLog
	next := own.compile(chosen, newJudge(&log))
	if next == nil {
		return nil, firstCause(&log)
	}
	if search, drains := extremesOf(next); search > t.Search {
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

func extremesOf(t *ruleTables) (search navmesh.Length, drains bool) {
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
func (c *compiler) compile(chosen research, j judge) *ruleTables {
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
	if c.spent += len(t.Rows); j.log.total > faults {
		return nil
	}
	maker := *c
	t.Active = func(nation int) []int { return maker.book.technologies.active(chosen[nation]) }
	t.Chosen, t.Switched = chosen, func(orders ...compiled.Switch) (*ruleTables, error) { return maker.switched(t, orders) }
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
			work := workOf(r.effects...)
			if j.log.total == faults {
				l.checkFixed(r, gained, j)
				p := b.profileOf(l.index, r, j)
				d.profiles, work = append(d.profiles, p), work+p.work
			}
			if d.effects, c.spent = d.effects+work, c.spent+work; d.effects > allowed {
				j.blame(r.written(r.Last(promotionsKey)), fmt.Sprintf("for %s: the armies' types take over %d effects to work out, "+
					"at every level and with every technology that triggers give; lower promotions, give fewer, or shorten the expressions", r.label, maxRowEffects))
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
