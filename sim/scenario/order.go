package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// verbs are the values of an order's do key.
var verbs = []string{"move", "attack", "stop"}

// aimKeys are the keys that say where or at whom an order is aimed. An order has at most one.
var aimKeys = []string{"to", "target", "target_unit"}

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
	var orders []Order
	for _, value := range list.tables() {
		if table, ok := value.section(append([]string{"tick", "army", "do"}, aimKeys...)...); ok {
			orders = append(orders, readOrder(table, armies))
		}
	}
	slices.SortStableFunc(orders, func(a, b Order) int { return cmp.Compare(a.Tick, b.Tick) })
	return orders
}

func readOrder(table section, armies *muster) Order {
	order := Order{Action: readAction(table), To: armies.ground.readPlace(table.get("to"))}
	order.Tick, _ = table.get("tick").tick(0)
	army, found := armies.names.find(table.need("army"))
	order.Army = ArmyID(army)

	if target, ok := armies.names.find(table.get("target")); ok {
		order.TargetArmy = ArmyID(target)
		if err := armies.scenario.checkTargetArmy(order); found && err != nil {
			table.get("target").fail("%v", err)
		}
	}
	if unit, ok := table.get("target_unit").whole(0, MaxUnits-1); ok {
		order.TargetUnit = UnitID(unit)
		// Ids follow from the counts, so they mean nothing while one of those is unknown.
		if err := armies.scenario.checkTargetUnit(order); err != nil && found && !armies.uncounted && !armies.names.partial {
			table.get("target_unit").fail("%v", err)
		}
	}
	return order
}

func readAction(table section) Action {
	aim := ""
	for _, key := range aimKeys {
		value := table.get(key)
		if value.given() && aim == "" {
			aim = key
		} else if value.readable() && table.get(aim).readable() {
			value.fail("an order has %s or %s, not both", aim, key)
		}
	}
	verb, ok := table.need("do").choice("action", verbs)
	if !ok {
		return Stop
	}
	action, ok := actions[phrase{verbs[verb], aim}]
	if !ok && aim == "" {
		table.get("do").fail("needs to = [x, y] or target = an army's name")
	} else if !ok && table.get(aim).readable() {
		table.get(aim).fail("does not go with do = %q", verbs[verb])
	}
	return action
}

// CheckOrder tells why an order cannot be given in this scenario, or returns nil.
// It ignores the fields that the order's action does not use.
func (s *Scenario) CheckOrder(order Order) error {
	if order.Tick > MaxTicks {
		return fmt.Errorf("order's tick %d is past the last, %d", order.Tick, MaxTicks)
	}
	if err := s.checkArmy(order.Army); err != nil {
		return fmt.Errorf("order's army %d: %w", order.Army, err)
	}
	switch order.Action {
	case Stop, AttackAll:
	case Move, AttackPlace:
		g := ground{s.Map}
		if _, onMap := g.point(milli(order.To.X), milli(order.To.Y)); !onMap {
			return fmt.Errorf("order's place [%v, %v] %s", order.To.X, order.To.Y, g.offMap())
		}
	case Follow, AttackArmy:
		if err := s.checkTargetArmy(order); err != nil {
			return fmt.Errorf("order's target army %d: %w", order.TargetArmy, err)
		}
	case AttackUnit:
		if err := s.checkTargetUnit(order); err != nil {
			return fmt.Errorf("order's target unit %d: %w", order.TargetUnit, err)
		}
	default:
		return fmt.Errorf("order's action %d is unknown", order.Action)
	}
	return nil
}

func (s *Scenario) checkArmy(id ArmyID) error {
	if id < 0 || int(id) >= len(s.Armies) {
		return fmt.Errorf("no such army; ids count from 0, and the scenario has %d", len(s.Armies))
	}
	return nil
}

func (s *Scenario) checkTargetArmy(order Order) error {
	if order.TargetArmy == order.Army {
		return errors.New("an army cannot be its own target")
	}
	return s.checkArmy(order.TargetArmy)
}

func (s *Scenario) checkTargetUnit(order Order) error {
	units := 0
	for id, army := range s.Armies {
		if units += army.Count; int64(order.TargetUnit) >= int64(units) {
			continue
		}
		if ArmyID(id) == order.Army {
			return errors.New("an army cannot attack one of its own units")
		}
		return nil
	}
	return fmt.Errorf("no such unit; ids count from 0, and the scenario has %d", units)
}
