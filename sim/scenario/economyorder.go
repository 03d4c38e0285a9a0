package scenario

import (
	"fmt"
	"slices"
)

// MaxTrainSize is the largest Size of an order to Train: the most units that are trained as one formation.
const MaxTrainSize = 20

// MaxJobs is the most orders that a building's queue holds.
const MaxJobs = 64

// idleWord stands for no resource, where an order says whom to take.
const idleWord = "idle"

// The values of do, and their actions. Assign shares that of Gather.
var (
	economicVerbs   = []string{"train", "build", "research", "cancel", "repair", "demolish", "gather", "deliver", "rally"}
	economicActions = []Action{Train, Build, Research, Cancel, Repair, Demolish, Gather, Deliver, Rally}
)

// economicKeys go only with those. The keys of each are in keysOfEconomic, beside those of every order.
var (
	economicKeys   = []string{"unit", "count", "size", "building", "resource", "from", "repeat", "job"}
	keysOfEconomic = map[Action][]string{
		Train:    {"nation", "unit", "count", "size", "building", "units", "group", "resource", "repeat"},
		Build:    {"nation", "unit", "to", "facing"},
		Research: {"nation", "technology", "building", "units"},
		Cancel:   {"nation", "unit", "building", "units", "job"},
		Repair:   {"nation", "unit", "building", "units"},
		Demolish: {"nation", "unit", "building", "units"},
		Gather:   {"army", "group", "resource", "to", "count"},
		Assign:   {"nation", "resource", "to", "count", "from"},
		Deliver:  {"army", "group"},
		Rally:    {"nation", "unit", "building", "units", "to"},
	}
)

// IsEconomic reports whether an action is about a nation's workers, buildings or research.
func (a Action) IsEconomic() bool { return a >= Train && a <= Assign || a == Deliver || a == Rally }

func (r *roll) readEconomic(table section, order *Order) {
	verb := fmt.Sprintf("do = %q", order.Action.Verb())
	if order.Action == Gather && !table.get("army").given() && !table.get("group").given() {
		order.Action = Assign
	} else if order.Action == Gather {
		verb += " for an army or a group"
	}
	faults, own := r.log.total, keysOfEconomic[order.Action]
	others := slices.Concat(commandKeys, memberKeys, nationKeys, economicKeys, []string{"group"})
	refuseKeys(table, verb, slices.DeleteFunc(others, func(key string) bool { return slices.Contains(own, key) })...)
	get := func(key string) setting {
		if slices.Contains(own, key) {
			return table.get(key)
		}
		return setting{}
	}

	sound := r.readPatron(table, order)
	if order.Action == Train || order.Action == Build {
		table.need("unit")
	}
	if index, found := r.scenario.rules.types.find(get("unit")); found {
		order.Unit = r.scenario.rules.types.types[index].name
	}
	if order.Action == Research {
		order.Technology = r.readTechnologyName(table)
	}
	order.Count, _ = get("count").whole(1, MaxUnits)
	order.Size, _ = get("size").whole(1, MaxTrainSize)
	order.Job, _ = get("job").whole(1, MaxJobs)
	order.Repeat = get("repeat").isTrue()
	if to := get("to"); to.given() {
		order.Near = new(r.ground.readPlace(to))
	}
	order.Formation.Facing, order.Units = readFacing(get("facing")), r.readBuildingIDs(get("building"), get("units"))
	order.Resource = r.readResourceName(get("resource"))
	if from := get("from"); !from.isWord() || fold(from.node.text) != idleWord {
		order.From = r.readResourceName(from)
	}
	if order.Action == Train && table.get("group").given() {
		order.Group = r.find(table.get("group"))
	}
	if !sound || r.log.total > faults || !r.counted() || r.scenario.rules.types.partial || r.scenario.rules.resources.partial {
		return
	}
	if key, err := r.scenario.faultOfEconomic(*order); err != nil {
		if key == "building" && table.get("units").given() {
			key = "units"
		} else if !table.get(key).given() {
			key = "do"
		}
		table.get(key).fail("%v", err)
	} else if order.Action == Train && order.Group != 0 {
		levy, _ := r.scenario.levyOf(order.Nation, order.Unit)
		group := &r.groups[order.Group-1]
		group.kind, _ = r.mix(table.get("group"), group.kind, levy)
		group.formed, r.members[order.Group-1] = true, group.kind
	}
}

// readPatron reads whose order it is, which the name of a building may say, and reports whether that is known.
func (r *roll) readPatron(table section, order *Order) bool {
	if order.Action.isChore() {
		return r.readObeyer(table, order) && (order.Group != 0 || !r.unsound[order.Army])
	}
	if name := table.get("building"); name.isWord() && !table.get("nation").given() {
		entry, found := r.names.entries[fold(name.node.text)]
		if found {
			order.Nation = r.scenario.Armies[entry.index].Nation
		}
		return found && !r.unsound[ArmyID(entry.index)]
	}
	nation, found := r.nations.find(table.need("nation"))
	order.Nation = NationID(nation)
	return found
}

func (r *roll) readResourceName(value setting) string {
	if id, found := r.scenario.rules.resources.findGathered(value); found {
		return r.scenario.rules.resources.list[id].Name
	}
	return ""
}

func (r *roll) readBuildingIDs(name, ranges setting) (ids []UnitRange) {
	if army, found := r.names.find(name); found && r.counted() {
		switch a := &r.scenario.Armies[army]; {
		case a.Site == nil:
			name.fail("is an army, and not a building")
		case a.Levy:
			name.fail("stands for buildings that are yet to be built; choose those with nation and unit")
		default:
			ids = append(ids, UnitRange{r.firstIDs[army], r.firstIDs[army+1] - 1})
		}
	}
	for _, value := range nestedList(ranges, "a list of ranges of ids, such as [[0, 99]]") {
		if span, ok := r.readRange(value); ok {
			ids = append(ids, span)
		}
	}
	return joinRanges(ids)
}
