package scenario

import (
	"fmt"
	"slices"
	"strings"
)

// refuseCycles reports the cues that can never fire because they wait on each other. A cycle with
// another way in, by a second condition, is sound.
func (p *playwright) refuseCycles() {
	cues := p.scenario.Script.Cues
	entries := map[ArmyID]CueID{}
	for id, cue := range cues {
		if cue.Entry {
			entries[cue.Order.Army] = CueID(id)
		}
	}
	needs := make([][][]CueID, len(cues)) // by cue and condition
	for id, cue := range cues {
		for _, c := range cue.When {
			needs[id] = append(needs[id], needsOf(c, cues, entries))
		}
	}
	free := freeCues(needs)
	held := func(id CueID) bool { return !free[id] }
	walked := make([]bool, len(cues))
	for start := range cues {
		var path []CueID
		id := CueID(start)
		for held(id) && !walked[id] {
			walked[id], path = true, append(path, id)
			id = needs[id][0][slices.IndexFunc(needs[id][0], held)]
		}
		if at := slices.Index(path, id); at >= 0 {
			p.refuseCycle(path[at:])
		}
	}
}

// needsOf returns the cues that must fire before a condition can be met.
func needsOf(c Condition, cues []Cue, entries map[ArmyID]CueID) (needs []CueID) {
	parties := []Party{c.Who, c.Whom}
	if c.Test == Finished {
		needs, parties = []CueID{c.Cue}, []Party{cues[c.Cue].party()}
	}
	for _, party := range parties {
		if entry, waits := entries[ArmyID(party.ID)]; waits && party.Kind == OfArmy {
			needs = append(needs, entry)
		}
	}
	return needs
}

// freeCues marks those that do not wait, and then each that has a condition whose needs are all marked.
func freeCues(needs [][][]CueID) []bool {
	free, waiters := make([]bool, len(needs)), make([][]CueID, len(needs))
	var doubtful []CueID
	for id, conditions := range needs {
		doubtful = append(doubtful, CueID(id))
		for _, need := range slices.Concat(conditions...) {
			waiters[need] = append(waiters[need], CueID(id))
		}
	}
	possible := func(needed []CueID) bool {
		return !slices.ContainsFunc(needed, func(id CueID) bool { return !free[id] })
	}
	for ; len(doubtful) > 0; doubtful = doubtful[1:] {
		if id := doubtful[0]; !free[id] && (needs[id] == nil || slices.ContainsFunc(needs[id], possible)) {
			free[id], doubtful = true, append(doubtful, waiters[id]...)
		}
	}
	return free
}

func (p *playwright) refuseCycle(cycle []CueID) {
	const mostShown = 12
	var chain []string
	for _, id := range cycle[:min(len(cycle), mostShown)] {
		if cue := p.scenario.Script.Cues[id]; cue.Entry {
			chain = append(chain, fmt.Sprintf("army %q", p.scenario.Armies[cue.Order.Army].Name))
		} else {
			chain = append(chain, fmt.Sprintf("order %q", cue.Name))
		}
	}
	if len(cycle) > mostShown {
		chain = append(chain, fmt.Sprintf("%d more", len(cycle)-mostShown))
	}
	p.waits[cycle[0]].fail("is part of a cycle, so it can never be met: %s waits on %s", chain[0], strings.Join(append(chain[1:], chain[0]), ", which waits on "))
}
