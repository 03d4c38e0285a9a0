package deployment

import (
	"cmp"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// body is an army or a group, where its orders so far would leave it. Nothing is simulated: each
// march is taken to be over before the next order.
type body struct {
	at      vector
	outline footprint // a point once it has moved, since nothing is drawn where it then stands
	nation  scenario.Nation
	units   int
	levy    bool    // it has no place, so no arrow starts or ends there
	members []*body // of a group: the armies that are wholly in it
	group   *body   // of such an army
	before  *body   // itself, as the tick of its last march began
	marched scenario.Tick
}

// seenAt returns the body as another order of that tick finds it.
func (b *body) seenAt(tick scenario.Tick) *body {
	if b.before != nil && b.marched == tick {
		return b.before
	}
	return b
}

func (b *body) moveTo(place vector, tick scenario.Tick) {
	before := *b.seenAt(tick)
	before.before = nil
	b.at, b.outline, b.before, b.marched = place, footprint{}, &before, tick
	for _, member := range b.members {
		if member.group == b {
			member.moveTo(place, tick)
		}
	}
}

// campaign follows a plan's orders in turn.
type campaign struct {
	*plan
	bodies []*body // by army
	groups map[scenario.GroupID]*body
	drawn  []arrow
}

func arrowsOf(p *plan) []arrow {
	c := campaign{plan: p, groups: map[scenario.GroupID]*body{}}
	for _, a := range p.armies {
		c.bodies = append(c.bodies, &body{at: a.centre, outline: a.outline, nation: a.nation, units: a.Count, levy: a.Levy})
	}
	orders := heeded(p.scenario)
	for i, a := range p.armies {
		overruled := func(o scenario.Order) bool { return o.Group == 0 && int(o.Army) == i && o.Tick == a.Tick }
		if a.Goals != nil && !slices.ContainsFunc(orders, overruled) {
			c.disperse(a, c.bodies[i])
		}
	}
	for _, order := range orders {
		c.obey(order)
	}
	return c.drawn
}

// heeded returns the orders to armies and groups, each at the tick when it takes effect, less those
// that another replaces on that very tick.
func heeded(s *scenario.Scenario) (orders []scenario.Order) {
	type turn struct {
		army  scenario.ArmyID
		group scenario.GroupID
		tick  scenario.Tick
		casts bool // which leaves its other orders standing
	}
	taken := map[turn]bool{}
	for _, order := range slices.Backward(s.Orders) {
		if order.Action.IsNational() {
			continue
		}
		switch order.Action {
		case scenario.Block, scenario.Clear:
			continue
		case scenario.Enrol, scenario.Merge, scenario.Dissolve:
		default:
			t := turn{group: order.Group, tick: order.Tick, casts: order.Action.IsCast()}
			if order.Group == 0 {
				order.Tick = max(order.Tick, s.Armies[order.Army].Tick)
				t.army, t.tick = order.Army, order.Tick
			}
			if taken[t] {
				continue
			}
			taken[t] = true
			t.casts = true // any order calls off an earlier cast
			taken[t] = true
		}
		orders = append(orders, order)
	}
	slices.Reverse(orders)
	slices.SortStableFunc(orders, func(a, b scenario.Order) int { return cmp.Compare(a.Tick, b.Tick) })
	return orders
}

func (c *campaign) obey(order scenario.Order) {
	switch order.Action {
	case scenario.Enrol:
		c.gather(order, c.partsOf(order))
	case scenario.Merge:
		var parts []*body
		for _, id := range append([]scenario.GroupID{order.Group}, order.Merged...) {
			if part := c.groups[id]; part != nil {
				parts = append(parts, part)
			}
			delete(c.groups, id)
		}
		c.gather(order, parts)
	case scenario.Dissolve:
		delete(c.groups, order.Group)
	default:
		c.send(order)
	}
}

// partsOf returns the units of an order to enrol, as one body for each army that has any.
func (c *campaign) partsOf(order scenario.Order) (parts []*body) {
	last := -1
	for _, ids := range order.Units {
		for i := c.armyOf(ids.First); i <= c.armyOf(ids.Last); i++ {
			a, whole := c.armies[i], c.bodies[i].seenAt(order.Tick)
			if a.Levy || int(ids.First-min(ids.First, a.firstID)) >= a.Count {
				continue
			}
			if i != last {
				last, parts = i, append(parts, &body{nation: a.nation})
			}
			part, starts := parts[len(parts)-1], a.starts[max(ids.First, a.firstID)-a.firstID:min(int(ids.Last-a.firstID)+1, a.Count)]
			const samples = 256
			var sum vector
			n := min(len(starts), samples)
			for j := range n {
				sum = sum.Add(metric.Metres(starts[j*len(starts)/n]))
			}
			part.join(&body{at: sum.Mul(1 / float64(n)).Add(whole.at.Sub(a.centre)), units: len(starts)})
			if part.units == a.Count {
				part.at, part.outline, part.members = whole.at, whole.outline, []*body{c.bodies[i]}
			}
		}
	}
	return parts
}

func (b *body) join(part *body) {
	b.units += part.units
	b.at = b.at.Add(part.at.Sub(b.at).Mul(float64(part.units) / float64(b.units)))
}

// gather makes a group of parts, and ties each to their centre, from where its arrows start.
func (c *campaign) gather(order scenario.Order, parts []*body) {
	if len(parts) == 0 {
		return
	}
	group := &body{nation: parts[0].nation}
	for _, part := range parts {
		group.join(part)
		for _, member := range part.members {
			member.group, group.members = group, append(group.members, member)
		}
	}
	c.groups[order.Group] = group
	if len(parts) == 1 {
		group.outline = parts[0].outline
		return
	}
	for _, part := range parts {
		c.drawn = append(c.drawn, arrow{kind: joining, path: between(part, nil, &body{at: group.at}), nation: group.nation, units: group.units})
	}
}

func (c *campaign) send(order scenario.Order) {
	a, mover := arrow{tick: order.Tick}, c.groups[order.Group]
	if order.Group != 0 {
		a.group = c.scenario.Groups[order.Group-1]
	} else {
		mover = c.bodies[order.Army]
		if !order.Action.IsCast() {
			mover.group = nil
		}
		if order.Tick == c.armies[order.Army].Tick {
			a.tick = 0
		}
	}
	if mover == nil || mover.levy {
		return
	}
	from := mover.seenAt(order.Tick)
	var goal *body
	if a.kind, goal = c.goalOf(order, from); goal == nil || goal.levy {
		return
	}
	if a.kind == casting && order.Near != nil { // the start of a vector
		from = &body{at: metric.Metres(*order.Near)}
	}
	a.path, a.nation, a.units = between(from, vectorsOf(order.Via), goal), mover.nation, mover.units
	if c.drawn = append(c.drawn, a); a.kind != casting {
		mover.moveTo(a.path[len(a.path)-1], order.Tick)
	}
}

// goalOf returns nil for an order that leads nowhere.
func (c *campaign) goalOf(order scenario.Order, from *body) (kind, *body) {
	switch order.Action {
	case scenario.Move, scenario.Withdraw:
		return moving, &body{at: metric.Metres(order.To)}
	case scenario.AttackPlace:
		return attacking, &body{at: metric.Metres(order.To)}
	case scenario.Follow:
		return following, c.bodies[order.TargetArmy].seenAt(order.Tick)
	case scenario.AttackArmy:
		return attacking, c.bodies[order.TargetArmy].seenAt(order.Tick)
	case scenario.AttackUnit:
		return attacking, c.targetOf(order)
	case scenario.CastOn:
		return casting, c.targetOf(order)
	case scenario.CastAt:
		return casting, &body{at: metric.Metres(order.To)}
	case scenario.Gather:
		if order.Near != nil {
			return moving, &body{at: metric.Metres(*order.Near)}
		}
	case scenario.AttackAll:
		return hunting, c.nearestEnemy(from, order.Tick)
	}
	return moving, nil
}

// targetOf returns nil for a unit that has yet to be trained.
func (c *campaign) targetOf(order scenario.Order) *body {
	i := c.armyOf(order.TargetUnit)
	a := c.armies[i]
	if int(order.TargetUnit-a.firstID) >= a.Count {
		return nil
	}
	return &body{at: metric.Metres(a.starts[order.TargetUnit-a.firstID]).Add(c.bodies[i].seenAt(order.Tick).at.Sub(a.centre))}
}

// nearestEnemy prefers those that are on the field by then.
func (c *campaign) nearestEnemy(from *body, tick scenario.Tick) (nearest *body) {
	least, soonest := math.Inf(1), scenario.Tick(math.MaxUint32)
	for i, a := range c.armies {
		if a.Levy || from.nation.Relations[a.Nation] != scenario.War {
			continue
		}
		enemy, when := c.bodies[i].seenAt(tick), max(a.Tick, tick)
		if distance := enemy.at.Sub(from.at).Len(); when < soonest || when == soonest && distance < least {
			nearest, least, soonest = enemy, distance, when
		}
	}
	return nearest
}

// between returns a path from the edge of one body to that of another, or from centre to centre
// where the edges leave no room for it.
func between(from *body, via []vector, to *body) []vector {
	path := slices.Concat([]vector{from.at}, via, []vector{to.at})
	last := len(path) - 1
	out, back := path[1].Sub(from.at), path[last-1].Sub(to.at)
	start, end := from.outline.edge(heading(out)), to.outline.edge(heading(back))
	const mostCut = 0.9
	if len(via) == 0 && start+end > mostCut*out.Len() {
		return path
	}
	if start < mostCut*out.Len() {
		path[0] = from.at.Add(heading(out).Mul(start))
	}
	path[last] = to.at.Add(heading(back).Mul(end))
	return path
}

// disperse sums up a roster's goals as an arrow for each point of the compass that its units make for.
func (c *campaign) disperse(a *army, b *body) {
	var starts, goals [8]body
	var end body
	for i, goal := range a.Goals {
		from, to := metric.Metres(a.Starts[i]), metric.Metres(goal)
		end.join(&body{at: to, units: 1})
		if way := to.Sub(from); goal != a.Starts[i] {
			point := int(math.Round(math.Atan2(way.Y(), way.X())/(math.Pi/4))+8) % 8
			starts[point].join(&body{at: from, units: 1})
			goals[point].join(&body{at: to, units: 1})
		}
	}
	for point, from := range starts {
		if from.units > 0 {
			c.drawn = append(c.drawn, arrow{kind: dispersing, path: []vector{from.at, goals[point].at}, nation: a.nation, units: from.units})
			b.moveTo(end.at, a.Tick)
		}
	}
}
