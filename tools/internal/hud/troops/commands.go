package troops

import (
	"image/color"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/groups"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
)

func isMobile(t *scenario.UnitType) bool { return !t.IsBuilding() }

func isSoldier(t *scenario.UnitType) bool { return !t.IsWorker() }

// wish keeps formations apart and, for an order that is to wait, all who have something to finish.
func (p *part) wish(types func(*scenario.UnitType) bool) groups.Wish {
	queued := p.UI.Shift
	return groups.Wish{Types: types, Queued: queued, Apart: func(s *groups.Standing) bool { return s.IsFormation() || queued && len(s.Orders) > 0 }}
}

// carryOut gives the orders of an intent, and marks its place.
func (p *part) carryOut(i intent) {
	if i.refusal != "" {
		p.Refuse(i.refusal)
		p.mark(i.order.To, refusing, false)
		return
	}
	var given bool
	order := i.order
	switch order.Queued = p.UI.Shift; order.Action {
	case scenario.Move, scenario.AttackPlace, scenario.Withdraw:
		given = p.march(p.book.Divide(p.wish(nil)), order, i.front)
	case scenario.Gather, scenario.Deliver:
		workers := p.giveAll(p.workersFor(order), order)
		given = p.march(p.book.Divide(p.wish(isSoldier)), scenario.Order{Action: scenario.Move, To: order.To, Queued: order.Queued}, nil) || workers
	case scenario.AttackUnit, scenario.AttackArmy:
		towers, _ := p.book.Towers()
		given = p.giveAll(slices.Concat(p.book.Divide(p.wish(nil)), towers), order)
	default:
		given = p.giveAll(p.book.Divide(p.wish(nil)), order)
	}
	if given {
		p.mark(order.To, lookOf(order.Action), true)
	}
}

// workersFor leaves those with nothing to return at their work.
func (p *part) workersFor(order scenario.Order) []groups.Body {
	wish := p.wish((*scenario.UnitType).IsWorker)
	wish.Laden = order.Action == scenario.Deliver
	return p.book.Divide(wish)
}

// giveAll stops at the first refusal, so that it is told once. It reports whether anybody took the order.
func (p *part) giveAll(bodies []groups.Body, order scenario.Order) bool {
	return p.giveEach(bodies, func(*groups.Body) []scenario.Order { return []scenario.Order{order} })
}

func (p *part) giveEach(bodies []groups.Body, ordersFor func(*groups.Body) []scenario.Order) (given bool) {
	for i := range bodies {
		for _, order := range ordersFor(&bodies[i]) {
			if !p.book.Give(&bodies[i], order) {
				return given
			}
			given = true
		}
	}
	return given
}

// march sends bodies to a place, side by side.
func (p *part) march(bodies []groups.Body, order scenario.Order, line *front) bool {
	stations := p.arrange(bodies, order, line)
	return p.giveEach(bodies, func(body *groups.Body) []scenario.Order {
		s := stations[slices.IndexFunc(stations, func(s station) bool { return s.body == body })]
		order.To, order.Formation = s.middle.on(p.Scenario().Map.Size), s.asked
		return []scenario.Order{order}
	})
}

// command gives an order that needs no place.
func (p *part) command(action scenario.Action) {
	order := scenario.Order{Action: action, Queued: p.UI.Shift}
	var bodies []groups.Body
	if action == scenario.Deliver {
		bodies = p.workersFor(order)
	} else {
		bodies = p.book.Divide(p.wish(nil))
	}
	if p.giveAll(bodies, order) {
		p.mark(p.Selection.Centre, lookOf(action), true)
	}
}

// cast leaves all groups as they are, since those who have not the skill go on with what they were doing.
func (p *part) cast(order scenario.Order, casters []scenario.ArmyID, tint color.NRGBA) {
	bodies := slices.DeleteFunc(p.book.Divide(groups.Wish{Queued: true, Apart: func(*groups.Standing) bool { return true }}), func(b groups.Body) bool {
		return !slices.ContainsFunc(b.Armies, func(army scenario.ArmyID) bool { return slices.Contains(casters, army) })
	})
	if p.giveAll(bodies, order) {
		p.mark(order.To, look{icons.Spark, tint}, true)
	}
}

// reform gives the troops a formation, as one body or with each of their formations apart. Those on the march go on in it.
func (p *part) reform(apart bool, change func(*groups.Body) scenario.Formation) {
	var wish groups.Wish
	if apart {
		wish.Apart = (*groups.Standing).IsFormation
	}
	given := p.giveEach(p.book.Divide(wish), func(body *groups.Body) []scenario.Order {
		f, orders := change(body), groups.Resumed(body.Orders)
		if f.Facing = nil; len(orders) > 0 {
			if f.Shape > scenario.Loose {
				f.Facing = body.Orders[0].Formation.Facing
			}
			orders[0].Formation = f
			return orders
		}
		if f.Shape > scenario.Loose {
			if f.Facing = body.Formation.Facing; f.Facing == nil {
				f.Facing = heading(p.Pilot.Camera().Bearing * math.Pi / 180).bearing()
			}
		}
		if body.Holds {
			return []scenario.Order{{Action: scenario.Hold, Formation: f}}
		}
		return []scenario.Order{{Action: scenario.Stop, Formation: f}}
	})
	if given {
		p.mark(p.Selection.Centre, look{block, blue}, true)
	}
}
