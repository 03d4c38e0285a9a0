package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/compiled"
)

// These bound the effects and rows that are worked out in trying the switches that a scenario
// orders, and those that it does not. One that is left untried is checked when it is given.
const (
	maxTriedSwitches  = 500_000
	maxTriedUnordered = 50_000
)

// notedSwitch is an order of the scenario's that switches a technology.
type notedSwitch struct {
	Order
	at    Source
	waits bool // on a condition, so that it may come at any time
}

func (m *muster) noteSwitch(order Order, at Source, waits bool) {
	m.switches = append(m.switches, notedSwitch{order, at, waits})
}

// checkSwitches compiles the rules as the battle starts, and as its orders could leave them.
func (m *muster) checkSwitches() {
	if m.log.total > 0 {
		return
	}
	s := m.scenario
	plan := m.planRows()
	if m.log.total > 0 {
		return
	}
	chosen := make(research, len(s.Nations))
	for id := range chosen {
		chosen[id] = slices.Compact(slices.Sorted(slices.Values(m.chosenBy(id))))
	}
	t := trial{muster: m, compiler: compiler{book: s.rules, plan: plan, types: slices.Clone(s.Types)}, tried: map[string]bool{}, refused: map[Source]bool{}}
	start := t.compile(chosen, newJudge(m.log))
	if start == nil {
		return
	}
	t.planFor(start)
	t.spent, t.allowed = 0, maxTriedSwitches
	t.tryOrders(chosen)
	t.spent, t.allowed = 0, maxTriedUnordered
	t.tryUnordered(chosen)
	start.Search, start.Drains = plan.search, plan.drains
	sides := make([]compiled.Side, len(s.Armies))
	for i, army := range s.Armies {
		sides[i] = compiled.Side{Type: int(army.Type), Nation: int(army.Nation)}
	}
	s.compiledRules = compiled.Hold(compiled.Start[UnitType]{Tables: start, Types: t.types, Sides: sides})
}

// trial tries the states that switches lead to.
type trial struct {
	*muster
	compiler
	allowed int // to be spent
	tried   map[string]bool
	refused map[Source]bool
}

func (t *trial) planFor(tables *ruleTables) {
	search, drains := extremesOf(tables)
	t.plan.search, t.plan.drains = max(t.plan.search, search), t.plan.drains || drains
}

// try reports whether a state is sound and new to it, or else its fault, the first time.
func (t *trial) try(chosen research, nation NationID) (fresh bool, err error) {
	key := fmt.Sprint(nation, chosen[nation])
	if t.spent > t.allowed || t.tried[key] {
		return false, nil
	}
	t.tried[key] = true
	var log faultLog
	tables := t.compile(chosen, newJudge(&log))
	if t.spent += len(t.plan.lines); tables == nil {
		return false, firstCause(&log)
	}
	t.planFor(tables)
	return true, nil
}

// tryOrders follows those that have ticks, and then, from each state on the way, those that wait, in any order.
func (t *trial) tryOrders(start research) {
	slices.SortStableFunc(t.switches, func(a, b notedSwitch) int { return cmp.Compare(a.Tick, b.Tick) })
	follow := func(from research, order notedSwitch) (next research, fresh bool) {
		next = from.with(order.Nation, t.book.technologies.entries[fold(order.Technology)].index, order.Action == SwitchOn)
		fresh, err := t.try(next, order.Nation)
		if err != nil && !t.refused[order.at] {
			t.refused[order.at] = true
			t.log.add(order.at, "cannot be switched for %s: %v", t.scenario.Nations[order.Nation].Name, err)
		}
		if err != nil {
			return from, false
		}
		return next, fresh
	}
	states := []research{start}
	for _, order := range t.switches {
		if !order.waits && t.spent <= t.allowed {
			next, _ := follow(states[len(states)-1], order)
			states, t.spent = append(states, next), t.spent+len(next)
		}
	}
	for ; len(states) > 0 && t.spent <= t.allowed; states = states[1:] {
		for _, order := range t.switches {
			if t.spent++; order.waits {
				if next, fresh := follow(states[0], order); fresh {
					states = append(states, next)
				}
			}
		}
	}
}

// tryUnordered plans for a program's orders: each technology that sets search or heal, switched by itself.
func (t *trial) tryUnordered(start research) {
	for k, technology := range t.book.technologies.list {
		if !slices.ContainsFunc(technology.effects, func(e *effect) bool { return e.Field == "search" || e.Field == "heal" }) {
			continue
		}
		for id, chosen := range start {
			// One that is at fault is refused if it is ever ordered.
			_, _ = t.try(start.with(NationID(id), k, !slices.Contains(chosen, k)), NationID(id))
		}
	}
}
