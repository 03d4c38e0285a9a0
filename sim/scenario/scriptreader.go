package scenario

import (
	"cmp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	maxCues     = 8192
	longestWait = MaxTicks / TicksPerSecond * one
)

// cueKeys make an order, an army or an obstacle wait.
var cueKeys = []string{"when", "delay"}

// playwright reads a script. Conditions may name any order, so they are read last.
type playwright struct {
	*roll
	zones, orders *directory
	waits         []setting // what each cue waits for
}

// readEntry reads when an army enters. What it waits for is read with the script, once all names are known.
func readEntry(table section) (Tick, bool) {
	if table.get("when").given() {
		return Awaited, true
	}
	return table.get("tick").tick(0)
}

// isCondition tells a condition, or a list of them, from a tick.
func isCondition(value setting) bool {
	return value.readable() && (value.node.kind == unstable.Table || value.node.kind == unstable.Array)
}

// readScript reads the zones, the orders and the terms of victory.
func (m *muster) readScript(top section) {
	s := m.scenario
	var tables []section
	p := playwright{zones: newDirectory("zone"), orders: newDirectory("order")}
	for _, value := range p.orders.declarations(top.get("order"), maxOrders, "orders") {
		if table, ok := value.section(orderKeys...); ok {
			tables = append(tables, table)
		} else {
			p.orders.partial = true
		}
	}
	p.roll = newRoll(m, tables)
	s.Script.Zones = m.ground.readZones(top.get("zone"), p.zones)
	p.cueArmies(top.get("army"))
	// Obstacles come first in their tick, so that its other orders find them.
	p.cueObstacles(top.get("obstacle"), m.ground.readObstacles(top.get("obstacle")))
	p.cueOrders(tables)
	slices.SortStableFunc(s.Orders, func(a, b Order) int { return cmp.Compare(a.Tick, b.Tick) })

	for i, when := range p.waits {
		cue := &s.Script.Cues[i]
		cue.When = p.readWhen(when, *cue)
	}
	if m.log.total == 0 {
		p.refuseCycles()
	}
	s.Script.Victories = p.readVictories(top.get("victory"))
	m.compileRules()
}

// cue adds one, and reports whether there was room.
func (p *playwright) cue(cue Cue, table section, when setting) bool {
	if len(p.waits) == maxCues {
		if !p.orders.partial {
			table.fail("a scenario may have at most %d orders, armies and obstacles that have a name or wait", maxCues)
		}
		p.orders.partial = true
		return false
	}
	cue.Source = table.source()
	p.scenario.Script.Cues, p.waits = append(p.scenario.Script.Cues, cue), append(p.waits, when)
	return true
}

func readDelay(table section) Tick {
	delay := table.get("delay")
	if delay.readable() && !table.get("when").given() {
		delay.fail("needs when, the condition that it counts from; for a fixed time use tick")
		return 0
	}
	seconds, _ := delay.number(0, longestWait, "s")
	return seconds.ticks()
}

func (p *playwright) cueArmies(list setting) {
	for i, table := range tablesIn(list) {
		if table.log = p.log; i == len(p.scenario.Armies) {
			return
		}
		if delay := readDelay(table); table.get("when").given() {
			earliest, _ := table.get("tick").tick(0)
			p.cue(Cue{Order: Order{Tick: earliest, Army: ArmyID(i)}, Entry: true, Delay: delay}, table, table.get("when"))
		}
	}
}

// cueObstacles sorts the orders of the obstacles into those that wait and those that do not.
func (p *playwright) cueObstacles(list setting, orders []Order) {
	var table section
	tables := tablesIn(list)
	for _, order := range orders {
		if order.Action == Block {
			table, tables = tables[0], tables[1:]
			table.log = p.log
		}
		when, until := table.get("when"), table.get("until")
		switch {
		case !when.given():
			p.scenario.Orders = append(p.scenario.Orders, order)
		case order.Action == Clear:
			until.fail("must be a condition too, since the obstacle goes up at no fixed tick")
		}
		if order.Action == Clear {
			continue
		}
		if delay := readDelay(table); when.given() {
			p.cue(Cue{Order: order, Delay: delay}, table, when)
		}
		if isCondition(until) {
			p.cue(Cue{Order: Order{Tick: order.Tick, Action: Clear, Obstacle: order.Obstacle}, Follows: when.given()}, table, until)
		}
	}
}

func (p *playwright) cueOrders(tables []section) {
	for i, order := range p.readOrders(tables) {
		table := tables[i]
		name, when := table.get("name"), table.get("when")
		cue := Cue{Order: order, Delay: readDelay(table)}
		if !when.given() {
			p.scenario.Orders = append(p.scenario.Orders, order)
		}
		if order.Action.IsSwitch() && order.Technology != "" {
			p.switches = append(p.switches, notedSwitch{order, table.get("technology").source(), when.given(), CueID(len(p.waits))})
		}
		if (name.given() || when.given()) && p.cue(cue, table, when) && name.given() {
			id := len(p.waits) - 1
			p.scenario.Script.Cues[id].Name = p.orders.declare(name, id)
		}
	}
}
