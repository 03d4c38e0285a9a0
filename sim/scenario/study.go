package scenario

import "slices"

// Study is a technology's part in an economy.
type Study struct {
	Name string
	// At is the type of building that researches it. It is "" for one that has no cost, time or such building, and so cannot be researched.
	At       string
	Cost     Goods
	Time     Tick
	Requires []int    // technologies that must be on first, by their places
	Unlocks  []string // the folded names of types. A type that any technology unlocks needs one of those
	// Effects are as they are written, and Applies is the types and tags that they are for, or nil for all.
	Effects, Applies []string
}

const defaultStudyTime = 30 * one

var studyKeys = []string{"cost", "time", "at", "requires", "unlocks"}

// readStudy comes once all technologies have their names.
func (all *technologies) readStudy(table section, index int, types *catalogue, goods *resources) {
	study := Study{Name: all.list[index].name, Cost: goods.readGoods(table.get("cost"), Goods{}), Time: defaultStudyTime.ticks()}
	if seconds, ok := table.get("time").number(tickTime, 3600*one, "s"); ok {
		study.Time = seconds.ticks()
	}
	if study.At = readBuildingType(table.get("at"), types); !table.get("at").given() && (table.get("cost").given() || table.get("time").given()) {
		study.At = "laboratory"
	}
	all.each(table.get("requires"), func(k int, at Source) {
		if k == index || all.needs(k, index, map[int]bool{}) {
			table.log.add(at, "the technologies form a cycle, in which each requires the next, so none could be researched")
		} else {
			study.Requires = append(study.Requires, k)
		}
	})
	if requires := table.get("requires"); requires.readable() && study.At == "" && !table.get("at").given() {
		requires.fail("holds back only research; give the technology a cost or a time")
	}
	for _, item := range atMost(table.get("unlocks").list(`a list of unit types, such as ["knight"]`), maxListNames, "names in a list") {
		if unlocked, found := types.find(item); found {
			study.Unlocks = append(study.Unlocks, fold(types.types[unlocked].name))
		}
	}
	study.Applies = all.list[index].applies
	for _, e := range all.list[index].effects {
		study.Effects = append(study.Effects, e.text)
	}
	all.list[index].study = study
}

// needs reports whether one technology requires another, by way of any of those read so far.
func (all *technologies) needs(index, other int, seen map[int]bool) bool {
	if seen[index] {
		return false
	}
	seen[index] = true
	return slices.ContainsFunc(all.list[index].study.Requires, func(k int) bool { return k == other || all.needs(k, other, seen) })
}

// tryStudies plans for a nation that researches all that it can.
func (t *trial) tryStudies(start research) {
	for id := 0; t.scenario.Economy != nil && id < len(start); id++ {
		learned := start
		for k, technology := range t.book.technologies.list {
			if technology.study.At != "" {
				learned = learned.with(NationID(id), k, true)
			}
		}
		_ = t.try(learned, NationID(id)) // one that is at fault is refused if it is ever researched
	}
}
