package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
)

// roll follows the groups of a scenario through its orders, which it must meet in the order that
// they are given.
type roll struct {
	*muster
	directory *directory
	firstIDs  []UnitID
	groups    []groupState // by GroupID, less one
	members   []ArmyID     // likewise: an army that each has ever held, or noArmy
	now       Tick         // of the order in hand; Awaited for one that waits, which may find any group and any army
}

type groupState struct {
	formed bool
	ended  string // how it last ceased to be, if it has
	kind   ArmyID // one of its armies, which flies only if all do, or noArmy
}

const noArmy ArmyID = -1

// newRoll names the groups that any of the orders creates.
func newRoll(armies *muster, tables []section) *roll {
	r := &roll{muster: armies, directory: newDirectory("group"), firstIDs: armies.scenario.firstIDs()}
	for _, table := range tables {
		do, group := table.get("do"), table.get("group")
		if !do.readable() || !group.readable() || !slices.Contains(verbs, fold(do.node.text)) {
			r.directory.partial = r.directory.partial || group.given()
		} else if verb := fold(do.node.text); verb == "group" || verb == "merge" || verb == "train" {
			r.declare(group)
		}
	}
	return r
}

func (r *roll) declare(value setting) {
	name := strings.TrimSpace(value.node.text)
	if _, known := r.directory.entries[fold(name)]; known || value.node.kind != unstable.String {
		return
	}
	if most := r.scenario.groupsBelowLeaders(); len(r.groups) == most && most < MaxGroups {
		value.fail("a scenario may have at most %d groups, less %d for each computer leader, which leaves %d", MaxGroups, compiled.GroupsOfLeader, most)
	} else if len(r.groups) == most {
		value.fail("a scenario may have at most %d groups", MaxGroups)
	} else if checkName(name, value) {
		r.directory.add(name, len(r.groups), value.node.line)
		r.groups, r.scenario.Groups = append(r.groups, groupState{kind: noArmy}), append(r.scenario.Groups, name)
		r.members = append(r.members, noArmy)
		return
	}
	r.directory.partial = true
}

// find returns the group that a value names, or 0.
func (r *roll) find(value setting) GroupID {
	if index, found := r.directory.find(value); found {
		return GroupID(index + 1)
	}
	return 0
}

// findFormed is find for a group that must exist by now.
func (r *roll) findFormed(value setting) GroupID {
	id := r.find(value)
	if id != 0 && r.now != Awaited && !r.groups[id-1].formed {
		value.fail("%s", cmp.Or(r.groups[id-1].ended, "no order has created this group yet; orders apply by tick, then in the file's order"))
		return 0
	}
	return id
}

func (r *roll) readEnrol(table section, order *Order) {
	armies, units := table.get("armies"), table.get("units")
	if !armies.given() && !units.given() {
		table.get("do").fail("needs armies = [names] or units = [[first, last], ...]")
	}
	kind := noArmy
	admit := func(value setting, ids UnitRange) {
		order.Units = append(order.Units, ids)
		for army := range r.scenario.armiesIn(ids, r.firstIDs) {
			if err := r.checkEnrolable(r.scenario.Armies[army]); err != nil {
				value.fail("%v", err)
				return
			}
			var ok bool
			if kind, ok = r.mix(value, kind, army); !ok {
				return
			}
		}
	}
	for _, value := range filledList(armies, `a list of armies, such as ["west", "east"]`) {
		if army, found := r.names.find(value); found && r.scenario.Armies[army].Levy {
			value.fail(`has no units until they are trained; give the group in the order with do = "train"`)
		} else if found && r.counted() {
			admit(value, UnitRange{r.firstIDs[army], r.firstIDs[army+1] - 1})
		}
	}
	for _, value := range nestedList(units, "a list of ranges of ids, such as [[0, 99]]") {
		if ids, ok := r.readRange(value); ok {
			admit(value, ids)
		}
	}
	order.Units = joinRanges(order.Units)
	if order.Group = r.find(table.need("group")); order.Group != 0 {
		r.groups[order.Group-1], r.members[order.Group-1] = groupState{formed: true, kind: kind}, kind
	}
}

func (r *roll) checkEnrolable(a Army) error {
	switch {
	case a.Site != nil:
		return errBuildingGrouped
	case a.Tick <= r.now:
		return nil
	case a.Tick == Awaited:
		return fmt.Errorf("army %q waits to enter the field; add when = { arrived = %[1]q }", a.Name)
	}
	return fmt.Errorf("army %q does not enter the field until tick %d", a.Name, a.Tick)
}

func (r *roll) readRange(value setting) (UnitRange, bool) {
	if _, ok := value.numbers("first", "last"); !ok {
		return UnitRange{}, false
	}
	ends := value.list("")
	first, sound := ends[0].whole(0, MaxUnits-1)
	last, alsoSound := ends[1].whole(0, MaxUnits-1)
	if !sound || !alsoSound || !r.counted() {
		return UnitRange{}, false
	}
	ids := UnitRange{UnitID(first), UnitID(last)}
	err := r.scenario.checkIDs(ids, r.firstIDs)
	if err != nil {
		value.fail("%v", err)
	}
	return ids, err == nil
}

// readMerge creates the group that the others join, if it does not exist.
func (r *roll) readMerge(table section, order *Order) {
	into := &groupState{kind: noArmy}
	if order.Group = r.find(table.need("group")); order.Group != 0 {
		into = &r.groups[order.Group-1]
	}
	for _, value := range filledList(table.need("groups"), `a list of groups, such as ["left", "right"]`) {
		id := r.findFormed(value)
		if id == 0 {
			continue
		}
		if id == order.Group {
			value.fail("a group cannot be merged into itself; it keeps its own units")
			continue
		}
		into.kind, _ = r.mix(value, into.kind, r.groups[id-1].kind)
		order.Merged = append(order.Merged, id)
		r.end(id, "merged into another", table)
	}
	if into.formed = true; order.Group != 0 && into.kind != noArmy {
		r.members[order.Group-1] = into.kind
	}
}

func (r *roll) readDissolve(table section, order *Order) {
	if order.Group = r.findFormed(table.need("group")); order.Group != 0 {
		r.end(order.Group, "dissolved", table)
	}
}

func (r *roll) end(id GroupID, how string, by section) {
	r.groups[id-1] = groupState{kind: noArmy, ended: fmt.Sprintf("this group was %s by the order on line %d", how, by.node.line)}
}

// mix is Scenario.mix with a fault at value. It passes over an army that has a fault of its own.
func (r *roll) mix(value setting, kind, army ArmyID) (ArmyID, bool) {
	if army == noArmy || r.unsound[army] {
		return kind, true
	}
	kind, err := r.scenario.mix(kind, army)
	if err != nil {
		value.fail("%v", err)
	}
	return kind, err == nil
}

// mix returns the kind of a group once units of an army have joined it, or why they cannot.
// Those that fly can keep up with either land or water movers.
func (s *Scenario) mix(kind, army ArmyID) (ArmyID, error) {
	if kind == noArmy {
		return army, nil
	}
	a, b := s.Armies[kind], s.Armies[army]
	switch ours, theirs := s.Types[a.Type].Mover, s.Types[b.Type].Mover; {
	case a.Nation != b.Nation:
		return kind, fmt.Errorf("a group cannot mix nations, as armies %q and %q would", a.Name, b.Name)
	case ours == navmesh.Air:
		return army, nil
	case theirs != ours && theirs != navmesh.Air:
		return kind, fmt.Errorf("a group cannot mix land and water movers, as armies %q and %q would", a.Name, b.Name)
	}
	return kind, nil
}

// firstIDs returns the id of each army's first unit, and then the number of units.
func (s *Scenario) firstIDs() []UnitID {
	ids := make([]UnitID, len(s.Armies)+1)
	for i, army := range s.Armies {
		ids[i+1] = ids[i] + UnitID(army.Count)
	}
	return ids
}

func armyOf(firstIDs []UnitID, unit UnitID) ArmyID {
	return ArmyID(sort.Search(len(firstIDs), func(i int) bool { return firstIDs[i] > unit }) - 1)
}

// armiesIn gives those that start with units in a range.
func (s *Scenario) armiesIn(ids UnitRange, firstIDs []UnitID) iter.Seq[ArmyID] {
	return func(yield func(ArmyID) bool) {
		for id := armyOf(firstIDs, ids.First); int(id) < len(s.Armies) && firstIDs[id] <= ids.Last; id++ {
			if !s.Armies[id].Levy && !yield(id) {
				return
			}
		}
	}
}

// checkIDs lets by those that an economy may come to give.
func (s *Scenario) checkIDs(r UnitRange, firstIDs []UnitID) error {
	if r.First > r.Last {
		return errors.New("the first id is above the last")
	}
	if units := firstIDs[len(firstIDs)-1]; r.Last >= units && s.Economy == nil {
		return fmt.Errorf("no such unit; ids count from 0, and the scenario has %d", units)
	}
	return nil
}

// joinRanges sorts ranges, and makes one of any that overlap or touch.
func joinRanges(ranges []UnitRange) (joined []UnitRange) {
	slices.SortFunc(ranges, func(a, b UnitRange) int { return cmp.Compare(a.First, b.First) })
	for _, r := range ranges {
		if last := len(joined) - 1; last >= 0 && r.First <= joined[last].Last+1 {
			joined[last].Last = max(joined[last].Last, r.Last)
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}
