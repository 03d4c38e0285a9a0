package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// maxWaypoints is the most that a journey has before its end.
const maxWaypoints = 256

// MaxQueued is the most orders that wait for one army or group. Any more are dropped.
const MaxQueued = 32

// verbs are the values of an order's do key.
var verbs = slices.Concat([]string{"move", "attack", "stop", "hold", "withdraw", "group", "merge", "dissolve", "switch_on", "switch_off", castVerb}, diplomaticVerbs, economicVerbs)

// aimKeys are the keys that say where or at whom an order is aimed. An order has at most one.
var aimKeys = []string{"to", "target", "target_unit"}

// The keys that go only with the commands to an army or a group, with the making of groups and with
// the orders of nations, and all those of an order.
var (
	commandKeys = slices.Concat([]string{"army", "via"}, aimKeys, formationKeys)
	memberKeys  = []string{"armies", "units", "groups"}
	nationKeys  = []string{"nation", "technology", "other"}
	orderKeys   = slices.Concat([]string{"name", "tick", "do", "group", skillKey}, cueKeys, commandKeys, memberKeys, nationKeys, economicKeys)
)

// phrase is a verb with the key of its aim, or "" for none.
type phrase struct{ verb, aim string }

var actions = map[phrase]Action{
	{"stop", ""}:              Stop,
	{"hold", ""}:              Hold,
	{"withdraw", ""}:          Retire,
	{"withdraw", "to"}:        Withdraw,
	{"move", "to"}:            Move,
	{"move", "target"}:        Follow,
	{"attack", ""}:            AttackAll,
	{"attack", "to"}:          AttackPlace,
	{"attack", "target"}:      AttackArmy,
	{"attack", "target_unit"}: AttackUnit,
}

// Verb returns the word for an action: the value of do, or a like word for one that no file can give.
func (a Action) Verb() string {
	if a.IsDiplomatic() {
		return diplomaticVerbs[a-DeclareWar]
	}
	if a == Assign {
		a = Gather
	}
	if a.IsEconomic() {
		return economicVerbs[slices.Index(economicActions, a)]
	}
	for phrase, action := range actions {
		if action == a {
			return phrase.verb
		}
	}
	return map[Action]string{
		Enrol: "group", Merge: "merge", Dissolve: "dissolve", Block: "block", Clear: "clear", SwitchOn: "switch_on", SwitchOff: "switch_off",
		Appoint: "appoint", Dismiss: "dismiss", CastAt: castVerb, CastOn: castVerb,
	}[a]
}

// readOrders returns an order for each table. It meets them as they will be given, and those that wait last.
func (r *roll) readOrders(tables []section) []Order {
	orders, turns, sequence := make([]Order, len(tables)), make([]Tick, len(tables)), make([]int, len(tables))
	for i, table := range tables {
		orders[i].Tick, _ = table.get("tick").tick(0)
		if sequence[i], turns[i] = i, orders[i].Tick; table.get("when").given() {
			turns[i] = Awaited
		}
	}
	slices.SortStableFunc(sequence, func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
	for _, i := range sequence {
		r.now = turns[i]
		orders[i] = r.readOrder(tables[i], orders[i].Tick)
	}
	return orders
}

func (r *roll) readOrder(table section, tick Tick) Order {
	order := Order{Tick: tick}
	index, ok := table.need("do").choice("action", verbs)
	verb := ""
	if ok {
		verb = verbs[index]
	}
	refuse := func(keys ...string) { refuseKeys(table, fmt.Sprintf("do = %q", verb), keys...) }
	if verb == castVerb {
		own := func(key string) bool { return slices.Contains(castKeys, key) }
		refuse(slices.DeleteFunc(slices.Concat(commandKeys, memberKeys, nationKeys, economicKeys), own)...)
		r.readCast(table, &order)
		return order
	}
	if ok {
		refuse(skillKey)
	}
	if job := slices.Index(economicVerbs, verb); job >= 0 {
		order.Action = economicActions[job]
		r.readEconomic(table, &order)
		return order
	}
	if ok {
		refuse(economicKeys...)
	}
	if move := slices.Index(diplomaticVerbs, verb); move >= 0 {
		order.Action = DeclareWar + Action(move)
		refuse(slices.Concat(commandKeys, memberKeys, []string{"group", "technology"})...)
		r.readDiplomatic(table, &order)
		return order
	}
	if ok && verb != "switch_on" && verb != "switch_off" {
		refuse(nationKeys...)
	}
	switch verb {
	case "switch_on", "switch_off":
		if order.Action = SwitchOn; verb == "switch_off" {
			order.Action = SwitchOff
		}
		refuse(slices.Concat(commandKeys, memberKeys, []string{"group", "other"})...)
		r.readSwitch(table, &order)
	case "group":
		order.Action = Enrol
		refuse(slices.Concat(commandKeys, []string{"groups"})...)
		r.readEnrol(table, &order)
	case "merge":
		order.Action = Merge
		refuse(slices.Concat(commandKeys, []string{"armies", "units"})...)
		r.readMerge(table, &order)
	case "dissolve":
		order.Action = Dissolve
		refuse(slices.Concat(commandKeys, memberKeys)...)
		r.readDissolve(table, &order)
	default:
		if ok {
			refuse(memberKeys...)
		}
		order.Action = readAction(table, verb)
		r.readCommand(table, &order)
	}
	return order
}

func (r *roll) readSwitch(table section, order *Order) {
	nation, _ := r.nations.find(table.need("nation"))
	order.Nation, order.Technology = NationID(nation), r.readTechnologyName(table)
}

func (r *roll) readTechnologyName(table section) string {
	technologies := r.scenario.rules.technologies
	if index, found := technologies.find(table.need("technology")); found {
		return technologies.list[index].name
	}
	return ""
}

// readCommand reads who is to obey, where to or at whom, and in what formation.
func (r *roll) readCommand(table section, order *Order) {
	found := r.readObeyer(table, order)
	order.To, order.Via = r.ground.readPlace(table.get("to")), r.readVia(table)
	order.Formation = r.readFormation(table)
	if found && order.Group == 0 && !r.unsound[order.Army] {
		if err := r.scenario.checkBuildingOrder(*order); err != nil {
			table.get("army").fail("%v", err)
		}
	}
	if target, ok := r.names.find(table.get("target")); ok {
		order.TargetArmy = ArmyID(target)
		if err := r.scenario.checkTargetArmy(*order); found && err != nil {
			table.get("target").fail("%v", err)
		}
	}
	if unit, ok := table.get("target_unit").whole(0, MaxUnits-1); ok && found && r.counted() {
		order.TargetUnit = UnitID(unit)
		if err := r.scenario.checkTargetUnit(*order); err != nil {
			table.get("target_unit").fail("%v", err)
		}
	}
}

// readObeyer reads the army or group that an order is given to, and reports whether it is known.
func (r *roll) readObeyer(table section, order *Order) bool {
	army, group := table.get("army"), table.get("group")
	switch {
	case army.readable() && group.readable():
		group.fail("an order has army or group, not both")
		return false
	case group.given():
		order.Group = r.findFormed(group)
		return order.Group != 0
	case !army.given():
		table.missing("army", "an order needs an army or a group")
	}
	index, found := r.names.find(army)
	order.Army = ArmyID(index)
	return found
}

func (r *roll) readVia(table section) (waypoints []navmesh.Point) {
	via := table.get("via")
	if via.readable() && !table.get("to").given() {
		via.fail("needs to = [x, y], where the journey ends")
		return nil
	}
	items := nestedList(via, "a list of waypoints, such as [[x, y]]")
	if len(items) > maxWaypoints {
		via.fail("has %d waypoints, and a journey may have at most %d", len(items), maxWaypoints)
		return nil
	}
	for _, item := range items {
		waypoints = append(waypoints, r.ground.readPlace(item))
	}
	return waypoints
}

// readAction returns Stop when the verb is "", which stands for one with a fault.
func readAction(table section, verb string) Action {
	aim := ""
	for _, key := range aimKeys {
		value := table.get(key)
		if value.given() && aim == "" {
			aim = key
		} else if value.readable() && table.get(aim).readable() {
			value.fail("an order has %s or %s, not both", aim, key)
		}
	}
	if verb == "" {
		return Stop
	}
	action, ok := actions[phrase{verb, aim}]
	if !ok && aim == "" {
		table.get("do").fail("needs to = [x, y] or target = an army's name")
	} else if !ok && table.get(aim).readable() {
		table.get(aim).fail("does not go with do = %q", verb)
	}
	return action
}
