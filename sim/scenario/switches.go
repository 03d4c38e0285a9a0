package scenario

import (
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
	waits bool  // on a condition
	cue   CueID // its own, if it waits
}

// compileRules makes the tables that the battle starts with, and tries those that its orders could lead to.
func (m *muster) compileRules() {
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
	t.spent, t.allowed = 0, maxTriedSwitches
	t.tryStudies(chosen)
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

// try returns the fault of a state, the first time that it is tried.
func (t *trial) try(chosen research, nation NationID) error {
	key := fmt.Sprint(nation, chosen[nation])
	if t.spent > t.allowed || t.tried[key] {
		return nil
	}
	t.tried[key] = true
	var log faultLog
	tables := t.compile(chosen, newJudge(&log))
	if t.spent += len(t.plan.lines); tables == nil {
		return firstCause(&log)
	}
	t.planFor(tables)
	return nil
}

// tryUnordered plans for a program's orders: each technology that sets search or heal, switched by itself.
func (t *trial) tryUnordered(start research) {
	for k, technology := range t.book.technologies.list {
		if !slices.ContainsFunc(technology.effects, func(e *effect) bool { return e.Field == "search" || e.Field == "heal" }) {
			continue
		}
		for id, chosen := range start {
			// One that is at fault is refused if it is ever ordered.
			_ = t.try(start.with(NationID(id), k, !slices.Contains(chosen, k)), NationID(id))
		}
	}
}
