package economy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/naming"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// give carries out an order that the scenario has checked, or logs why it is refused.
func (e *Economy) give(order scenario.Order) (err error) {
	var refusal string
	switch order.Action {
	case scenario.Train:
		refusal = e.train(order)
	case scenario.Build:
		refusal, err = e.build(order)
	case scenario.Research:
		refusal = e.research(order)
	case scenario.Gather, scenario.Deliver:
		group := e.staff.GroupOf(order)
		if !e.staff.Exists(group) { // as with any other order, nobody obeys
			return nil
		}
		if order.Nation = e.staff.NationOf(group); order.Action == scenario.Deliver {
			return e.deliver(order, group)
		}
		fallthrough
	case scenario.Assign:
		refusal, err = e.gather(order)
	default:
		refusal = e.tend(order)
	}
	if refusal != "" {
		subject := cmp.Or(order.Technology, order.Unit, order.Resource)
		e.log(Event{Kind: Refused, Nation: order.Nation, Action: order.Action, Subject: subject, Reason: refusal})
	}
	return err
}

// chosen returns those of a nation's buildings that an order names, or all if it names none, that pass a test.
func (e *Economy) chosen(order scenario.Order, passes func(number int) bool) (numbers []int) {
	for _, number := range e.realms[order.Nation].buildings {
		id := e.idOf(number)
		named := func(r scenario.UnitRange) bool { return r.First <= id && id <= r.Last }
		if (len(order.Units) == 0 || slices.ContainsFunc(order.Units, named)) && passes(number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (e *Economy) levyOf(order scenario.Order) scenario.ArmyID {
	s, name := e.world.Scenario, naming.Fold(order.Unit)
	return scenario.ArmyID(slices.IndexFunc(s.Armies, func(a scenario.Army) bool {
		return a.Levy && a.Nation == order.Nation && s.Types[a.Type].Trade.Bases[0] == name
	}))
}

func (e *Economy) resourceNamed(name string) scenario.ResourceID {
	name = naming.Fold(name)
	return scenario.ResourceID(slices.IndexFunc(e.terms.Resources, func(r scenario.Resource) bool { return r.Name == name }))
}

func (e *Economy) makes(number int, t *scenario.UnitType) bool {
	return slices.Contains(e.typeOf(number).Trade.Trains, t.Trade.Bases[0])
}

func locked(technology string) string { return fmt.Sprintf("it needs the technology %q", technology) }

// shortfall tells of a cost that cannot be met, and is otherwise "".
func (e *Economy) shortfall(r *ledger, cost *scenario.Goods) string {
	good, short := r.lacks(cost)
	if !short {
		return ""
	}
	return fmt.Sprintf("it costs %v %s, and the nation has %v", cost[good], e.terms.Resources[good].Name, r.Stock[good])
}

// takers returns the buildings among which an order's job would be shared, or why there are none. They may still be rising.
func (e *Economy) takers(order scenario.Order, j job) (among []int, refusal string) {
	if j.study == nobody {
		t := e.rules.TypeOf(j.levy)
		if technology := e.LockOn(order.Nation, t); technology != "" {
			return nil, locked(technology)
		}
		refusal = "no building is there to train it"
	} else if refusal = e.barToStudy(order.Nation, j.study); refusal != "" {
		return nil, refusal
	} else {
		refusal = fmt.Sprintf("no %s is there to research it", e.terms.Studies[j.study].At)
	}
	if among = e.chosen(order, func(number int) bool { return e.does(number, &j) }); len(among) == 0 {
		return nil, refusal
	}
	if among = slices.DeleteFunc(among, func(number int) bool { return len(e.holdings[number].queue) >= scenario.MaxJobs }); len(among) == 0 {
		return nil, fmt.Sprintf("a queue holds at most %d orders", scenario.MaxJobs)
	}
	return among, ""
}

func (e *Economy) does(number int, j *job) bool {
	if j.study != nobody {
		return e.typeOf(number).Is(e.terms.Studies[j.study].At)
	}
	return e.makes(number, e.rules.TypeOf(j.levy))
}

func (e *Economy) enqueue(order scenario.Order, j job) (refusal string) {
	among, refusal := e.takers(order, j)
	if refusal == "" {
		e.spread(j, among)
	}
	return refusal
}

func (e *Economy) train(order scenario.Order) (refusal string) {
	j := job{study: nobody, levy: e.levyOf(order), size: max(order.Size, 1), group: order.Group, gathers: e.resourceNamed(order.Resource)}
	if j.batches = max(order.Count/j.size, 1); order.Repeat {
		j.repeat = j.batches
	}
	return e.enqueue(order, j)
}

func (e *Economy) research(order scenario.Order) (refusal string) {
	study := naming.Index(e.world.Scenario.TechnologyNames(), order.Technology) // the order has been checked
	e.dropStranded(order.Nation)
	return e.enqueue(order, job{study: study, batches: 1, size: 1, gathers: nobody})
}

// builderOf returns the oldest of a nation's buildings that can build a type, or why none can.
func (e *Economy) builderOf(nation scenario.NationID, t *scenario.UnitType) (number int, refusal string) {
	if technology := e.LockOn(nation, t); technology != "" {
		return nobody, locked(technology)
	}
	for _, number := range e.realms[nation].buildings {
		if e.holdings[number].stage == Standing && e.makes(number, t) {
			return number, ""
		}
	}
	return nobody, "no finished building is there to build it"
}

const noDeposit, noRoom = "no deposit is free for it", "there is no room for another building; raise economy.max_buildings"

// plan returns the plot of an order to build, or why it would be refused, given some books and the plots that come before it.
func (e *Economy) plan(order scenario.Order, books *ledger, before []plot) (p plot, refusal string) {
	t := e.rules.TypeOf(e.levyOf(order))
	builder, refusal := e.builderOf(order.Nation, t)
	if refusal != "" {
		return p, refusal
	}
	if refusal = e.shortfall(books, &t.Trade.Cost); refusal != "" {
		return p, refusal
	}
	const south = 180
	near, facing := e.town.Buildings[builder].Centre, scenario.Bearing(south)
	if order.Near != nil {
		near = *order.Near
	}
	if order.Formation.Facing != nil {
		facing = *order.Formation.Facing
	}
	switch p, found := e.findPlot(t, town.GroundOf(t, near, footprint.OfBearing(int(facing))), before); {
	case found && e.hasRoomAfter(len(before)):
		return p, ""
	case found:
		return plot{}, noRoom
	case e.terms.IsMine(t) && len(e.freeDeposits(t)) > 0:
		return p, "no free deposit has room for it"
	case e.terms.IsMine(t):
		return p, noDeposit
	}
	return p, fmt.Sprintf("there is no free ground for it near [%v, %v]", near.X, near.Y)
}

func (e *Economy) build(order scenario.Order) (refusal string, err error) {
	p, refusal := e.plan(order, &e.realms[order.Nation].ledger, nil)
	if refusal != "" {
		return refusal, nil
	}
	return "", e.found(e.levyOf(order), p)
}

// tend cancels, repairs, demolishes or sets a rally point.
func (e *Economy) tend(order scenario.Order) (refusal string) {
	name := naming.Fold(order.Unit)
	numbers := e.chosen(order, func(number int) bool { return name == "" || e.typeOf(number).Trade.Bases[0] == name })
	if len(numbers) == 0 {
		return "the nation has no such building"
	}
	if order.Action == scenario.Rally {
		e.setRally(numbers, order.Near)
		return ""
	}
	if order.Action == scenario.Cancel && order.Job > 0 {
		return e.strike(numbers, order.Job)
	}
	for _, number := range numbers {
		h := &e.holdings[number]
		if order.Action != scenario.Repair {
			e.cancel(number)
		}
		switch {
		case h.stage != Standing:
		case order.Action == scenario.Demolish:
			e.fell(number)
		case order.Action == scenario.Repair:
			h.works.repair, h.works.ordered = true, e.now
			e.engage(number)
		}
	}
	return ""
}

func (e *Economy) gather(order scenario.Order) (refusal string, err error) {
	if e.realms[order.Nation].hands == nobody {
		return "the nation has no workers", nil
	}
	good := e.resourceNamed(order.Resource)
	if good == nobody {
		if good = e.resourceNear(*order.Near); good == nobody {
			return "there is nothing left to gather", nil
		}
	}
	var heads int
	params := twin.HireParams{Nation: uint32(order.Nation)}
	switch from := e.resourceNamed(order.From); {
	case order.Action == scenario.Assign && from == nobody:
		params.By, heads = twin.ByIdleness, e.Idlers(order.Nation)
	case order.Action == scenario.Assign:
		params.By, params.Which, heads = twin.ByResource, uint32(from), e.Gatherers(order.Nation, from)
	case order.Group != 0:
		params.By, params.Which, heads = twin.ByGroup, uint32(e.staff.GroupOf(order)), e.Heads(order.Group)
	default:
		params.By, params.Which, heads = twin.ByArmy, uint32(order.Army), int(e.staff.Tally(order.Army).Entered-e.staff.Tally(order.Army).Dead)
	}
	if heads == 0 { // they may have come since the last census
		heads = e.Workers(order.Nation)
	}
	if order.Count > 0 && params.By != twin.ByResource {
		params.Whom = twin.Jobless
	}
	return "", e.hire(params, e.employ(order.Nation, good, order.Near, cmp.Or(order.Count, max(heads, 1))), order.Count == 0)
}

// deliver makes porters of an order's laden workers. As any porters, they are soon found work at their resource.
func (e *Economy) deliver(order scenario.Order, group int) error {
	params := twin.HireParams{By: twin.ByGroup, Which: uint32(group), Nation: uint32(order.Nation)}
	if order.Group == 0 {
		params.By = twin.ByArmy
	}
	for good, resource := range e.terms.Resources {
		if resource.Load == 0 || e.realms[order.Nation].hands == nobody {
			continue
		}
		porters := e.portersOf(order.Nation, scenario.ResourceID(good))
		if c := &e.crews[porters]; c.heads == 0 {
			c.near, c.anchors = e.staff.Seen(group)
		}
		params.Whom = twin.Laden + uint32(good)
		if err := e.hire(params, []lot{{crew: porters}}, true); err != nil {
			return err
		}
	}
	return nil
}

// resourceNear returns that of the nearest site with anything left, or nobody.
func (e *Economy) resourceNear(p navmesh.Point) scenario.ResourceID {
	good, least := scenario.ResourceID(nobody), navmesh.Length(math.MaxInt32)
	for i := range e.land.sites {
		if site := &e.land.sites[i]; site.Left > 0 && p.DistanceTo(site.Centre) < least {
			good, least = site.Resource, p.DistanceTo(site.Centre)
		}
	}
	return good
}
