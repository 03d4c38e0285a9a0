package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// MaxWaypoints is the most that a journey has before its end.
const MaxWaypoints = 256

// verbs are the values of an order's do key.
var verbs = []string{"move", "attack", "stop", "group", "merge", "dissolve"}

// aimKeys are the keys that say where or at whom an order is aimed. An order has at most one.
var aimKeys = []string{"to", "target", "target_unit"}

// The keys that go with move, attack and stop alone, and all those of an order.
var (
	commandKeys = slices.Concat([]string{"army", "via"}, aimKeys, formationKeys)
	orderKeys   = slices.Concat([]string{"tick", "do", "group"}, commandKeys, []string{"armies", "units", "groups"})
)

// phrase is a verb with the key of its aim, or "" for none.
type phrase struct{ verb, aim string }

var actions = map[phrase]Action{
	{"stop", ""}:              Stop,
	{"move", "to"}:            Move,
	{"move", "target"}:        Follow,
	{"attack", ""}:            AttackAll,
	{"attack", "to"}:          AttackPlace,
	{"attack", "target"}:      AttackArmy,
	{"attack", "target_unit"}: AttackUnit,
}

func readOrders(list setting, armies *muster) []Order {
	var tables []section
	ticks := map[*node]Tick{}
	for _, value := range list.tables() {
		if table, ok := value.section(orderKeys...); ok {
			tables = append(tables, table)
			ticks[table.node], _ = table.get("tick").tick(0)
		}
	}
	slices.SortStableFunc(tables, func(a, b section) int { return cmp.Compare(ticks[a.node], ticks[b.node]) })
	groups := newRoll(armies, tables)
	var orders []Order
	for _, table := range tables {
		orders = append(orders, groups.readOrder(table, ticks[table.node]))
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
	switch verb {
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
		refuse(slices.Concat(commandKeys, []string{"armies", "units", "groups"})...)
		r.readDissolve(table, &order)
	default:
		if ok {
			refuse("armies", "units", "groups")
		}
		order.Action = readAction(table, verb)
		r.readCommand(table, &order)
	}
	return order
}

// refuseKeys reports each of the keys that a table has, as not going with another of its settings.
func refuseKeys(table section, other string, keys ...string) {
	for _, key := range keys {
		if value := table.get(key); value.readable() {
			value.fail("does not go with %s", other)
		}
	}
}

// readCommand reads who is to move, attack or stop, where to or at whom, and in what formation.
func (r *roll) readCommand(table section, order *Order) {
	found := r.readObeyer(table, order)
	order.To, order.Via = r.ground.readPlace(table.get("to")), r.readVia(table)
	order.Formation = r.readFormation(table)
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
	if len(items) > MaxWaypoints {
		via.fail("has %d waypoints, and a journey may have at most %d", len(items), MaxWaypoints)
		return nil
	}
	for _, item := range items {
		waypoints = append(waypoints, r.ground.readPlace(item))
	}
	return waypoints
}

// filledList is list for one that must not be empty.
func filledList(value setting, form string) []setting {
	items := value.list(form)
	if items != nil && len(items) == 0 {
		value.fail("is empty; it must be %s", form)
	}
	return items
}

// nestedList is filledList for a list of lists. One list without the outer brackets is one fault.
func nestedList(value setting, form string) []setting {
	items := filledList(value, form)
	if len(items) > 0 && items[0].node.raw != "" {
		value.fail("must be %s", form)
		return nil
	}
	return items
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
