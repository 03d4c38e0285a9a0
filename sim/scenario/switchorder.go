package scenario

import (
	"cmp"
	"fmt"
	"slices"
)

// waitingSwitch may come at any time once what it must follow has.
type waitingSwitch struct {
	notedSwitch
	timed   int   // how many of the switches that have ticks come first
	after   CueID // a switch that waits, and that it waits for; or noCue
	awaited bool  // another has it as its after
}

const (
	noCue CueID = -1
	// Remembering a juncture counts as work, so that the bound on that also bounds memory.
	keyBytesPerEffect = 16
)

// juncture is a point in some sequence of switches.
type juncture struct {
	chosen research
	timed  int     // how many of those that have ticks have come
	fired  []CueID // those that are awaited and have come, sorted
}

// sortSwitches returns those that have ticks, in order, and those that wait.
func (t *trial) sortSwitches() (timed []notedSwitch, waiting []waitingSwitch) {
	timed = slices.DeleteFunc(slices.Clone(t.switches), func(s notedSwitch) bool { return s.waits })
	slices.SortStableFunc(timed, func(a, b notedSwitch) int { return cmp.Compare(a.Tick, b.Tick) })
	awaited := map[CueID]bool{}
	for _, s := range t.switches {
		if s.waits {
			earliest, after := precedents(t.scenario.Script.Cues, s.cue)
			first, _ := slices.BinarySearchFunc(timed, earliest+1, func(s notedSwitch, tick Tick) int { return cmp.Compare(s.Tick, tick) })
			waiting, awaited[after] = append(waiting, waitingSwitch{notedSwitch: s, timed: first, after: after}), true
		}
	}
	for i := range waiting {
		waiting[i].awaited = awaited[waiting[i].cue]
	}
	return timed, waiting
}

// precedents follows a cue back through the orders that it alone waits to finish, as far as a switch
// that waits. It returns that, if there is one, and a tick whose orders all come before the cue.
func precedents(cues []Cue, id CueID) (earliest Tick, after CueID) {
	for earliest = cues[id].Order.Tick; len(cues[id].When) == 1 && cues[id].When[0].Test == Finished; {
		id = cues[id].When[0].Cue
		if earliest = max(earliest, cues[id].Order.Tick); cues[id].Order.Action.IsSwitch() && cues[id].When != nil {
			return earliest, id
		}
	}
	return earliest, noCue
}

// tryOrders follows those that have ticks, and then every way in which those that wait could come among them.
func (t *trial) tryOrders(start research) {
	timed, waiting := t.sortSwitches()
	open, seen := []juncture{{chosen: start}}, map[string]bool{}
	for i := 0; i < len(timed) && t.spent <= t.allowed; i++ {
		open = append(open, juncture{chosen: t.follow(open[i].chosen, timed[i]), timed: i + 1})
	}
	for ; len(waiting) > 0 && len(open) > 0 && t.spent <= t.allowed; open = open[1:] {
		at := open[0]
		reach := func(order notedSwitch, timed int, fired []CueID) {
			next := juncture{t.follow(at.chosen, order), timed, fired}
			key := fmt.Sprint(next)
			if t.spent += len(key) / keyBytesPerEffect; !seen[key] {
				seen[key], open = true, append(open, next)
			}
		}
		if at.timed < len(timed) {
			reach(timed[at.timed], at.timed+1, at.fired)
		}
		for _, order := range waiting {
			if t.spent++; t.spent > t.allowed || at.timed < order.timed || order.after != noCue && !slices.Contains(at.fired, order.after) {
				continue
			}
			switch place, come := slices.BinarySearch(at.fired, order.cue); {
			case !order.awaited:
				reach(order.notedSwitch, at.timed, at.fired)
			case !come:
				reach(order.notedSwitch, at.timed, slices.Insert(slices.Clone(at.fired), place, order.cue))
			}
		}
	}
}

// follow returns the nations' technologies after a switch. One that is at fault is logged, once, and changes nothing.
func (t *trial) follow(from research, order notedSwitch) research {
	next := from.with(order.Nation, t.book.technologies.entries[fold(order.Technology)].index, order.Action == SwitchOn)
	t.spent += len(next)
	err := t.try(next, order.Nation)
	if err == nil {
		return next
	}
	if !t.refused[order.at] {
		t.refused[order.at] = true
		t.log.add(order.at, "cannot be switched for %s: %v", t.scenario.Nations[order.Nation].Name, err)
	}
	return from
}
