package economy

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Knows reports whether a nation has a technology, or has had it switched off by another.
func (e *Economy) Knows(nation scenario.NationID, study int) bool {
	return e.rules.Has(nation, study) || e.rules.HasChosen(nation, study)
}

func (e *Economy) studies(nation scenario.NationID, study int) bool {
	return slices.ContainsFunc(e.busy, func(number int) bool {
		return e.nationOf(number) == nation && slices.ContainsFunc(e.holdings[number].queue, func(j job) bool { return j.study == study })
	})
}

// barToStudy returns why a nation cannot queue a technology, or "".
func (e *Economy) barToStudy(nation scenario.NationID, study int) string {
	switch {
	case e.Knows(nation, study):
		return "the nation has it already"
	case e.studies(nation, study):
		return "it is in a queue already"
	}
	return e.missingFor(nation, study)
}

// missingFor tells of a technology that another requires, and that is neither known nor queued.
func (e *Economy) missingFor(nation scenario.NationID, study int) string {
	for _, required := range e.terms.Studies[study].Requires {
		if !e.Knows(nation, required) && !e.studies(nation, required) {
			return fmt.Sprintf("it requires the technology %q", e.terms.Studies[required].Name)
		}
	}
	return ""
}

// IsRipe reports whether a nation has all that a technology requires, and has yet to take it up.
func (e *Economy) IsRipe(nation scenario.NationID, study int) bool {
	unknown := func(required int) bool { return !e.Knows(nation, required) }
	return !e.Knows(nation, study) && !slices.ContainsFunc(e.terms.Studies[study].Requires, unknown) && !e.studies(nation, study)
}

// mayBegin reports whether the technology at the head of a queue has all that it requires. It drops one
// that the nation has come by otherwise, or that never will have.
func (e *Economy) mayBegin(nation scenario.NationID, h *holding) bool {
	study := h.queue[0].study
	if e.Knows(nation, study) || e.refuseStranded(nation, study) {
		h.queue = h.queue[1:]
		return false
	}
	return !slices.ContainsFunc(e.terms.Studies[study].Requires, func(required int) bool { return !e.Knows(nation, required) })
}

// refuseStranded reports whether a queued technology requires one that is no longer on its way, and logs it if so.
func (e *Economy) refuseStranded(nation scenario.NationID, study int) bool {
	reason := e.missingFor(nation, study)
	if reason != "" {
		e.log(Event{Kind: Refused, Nation: nation, Action: scenario.Research, Subject: e.terms.Studies[study].Name, Reason: reason})
	}
	return reason != ""
}

// dropStranded takes all those out of a nation's queues. What they require could else be queued behind them, and both would wait for ever.
func (e *Economy) dropStranded(nation scenario.NationID) {
	for dropped := true; dropped; {
		dropped = false
		for _, number := range e.busy {
			if e.nationOf(number) != nation {
				continue
			}
			h := &e.holdings[number]
			if i := slices.IndexFunc(h.queue, func(j job) bool { return j.study != nobody && j.effort == 0 && e.refuseStranded(nation, j.study) }); i >= 0 {
				h.queue, dropped = slices.Delete(h.queue, i, i+1), true
			}
		}
	}
}

func (e *Economy) learn(nation scenario.NationID, j *job) {
	event := Event{Kind: Researched, Nation: nation, Subject: e.terms.Studies[j.study].Name}
	if !e.rules.Switch(nation, event.Subject, true) {
		e.realms[nation].refund(j.paid)
		event.Kind, event.Action, event.Reason = Refused, scenario.Research, "it does not work with the technologies that are on"
	}
	e.log(event)
}

// LockOn returns a technology that a nation needs before it can make a type, or "".
func (e *Economy) LockOn(nation scenario.NationID, t *scenario.UnitType) (technology string) {
	for i := range e.terms.Studies {
		study := &e.terms.Studies[i]
		if !slices.Contains(study.Unlocks, t.Trade.Bases[0]) {
			continue
		}
		if e.rules.Has(nation, i) {
			return ""
		}
		if technology == "" {
			technology = study.Name
		}
	}
	return technology
}
