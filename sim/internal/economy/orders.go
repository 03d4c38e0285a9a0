package economy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/naming"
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
	case scenario.Gather:
		group := e.staff.GroupOf(order)
		if !e.staff.Exists(group) { // as with any other order, nobody obeys
			return nil
		}
		order.Nation = e.staff.NationOf(group)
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

func (e *Economy) shortfall(r *realm, cost *scenario.Goods) string {
	good, _ := r.lacks(cost)
	return fmt.Sprintf("it costs %v %s, and the nation has %v", cost[good], e.terms.Resources[good].Name, r.Stock[good])
}

// enqueue deals a job to some buildings, which may still be rising.
func (e *Economy) enqueue(j job, among []int, none string) (refusal string) {
	if len(among) == 0 {
		return none
	}
	if among = slices.DeleteFunc(among, func(number int) bool { return len(e.holdings[number].queue) >= longestQueue }); len(among) == 0 {
		return fmt.Sprintf("a queue holds at most %d orders", longestQueue)
	}
	e.spread(j, among)
	return ""
}

func (e *Economy) train(order scenario.Order) (refusal string) {
	j := job{study: nobody, levy: e.levyOf(order), size: max(order.Size, 1), group: order.Group, gathers: e.resourceNamed(order.Resource)}
	j.batches = max(order.Count/j.size, 1)
	t := e.rules.TypeOf(j.levy)
	if technology := e.LockOn(order.Nation, t); technology != "" {
		return locked(technology)
	}
	return e.enqueue(j, e.chosen(order, func(number int) bool { return e.makes(number, t) }), "no building is there to train it")
}

func (e *Economy) research(order scenario.Order) (refusal string) {
	study := naming.Index(e.world.Scenario.TechnologyNames(), order.Technology) // the order has been checked
	e.dropStranded(order.Nation)
	if bar := e.barToStudy(order.Nation, study); bar != "" {
		return bar
	}
	at := e.terms.Studies[study].At
	among := e.chosen(order, func(number int) bool { return e.typeOf(number).Is(at) })
	return e.enqueue(job{study: study, batches: 1, size: 1, gathers: nobody}, among, fmt.Sprintf("no %s is there to research it", at))
}

func (e *Economy) build(order scenario.Order) (refusal string, err error) {
	levy, r := e.levyOf(order), &e.realms[order.Nation]
	t := e.rules.TypeOf(levy)
	if technology := e.LockOn(order.Nation, t); technology != "" {
		return locked(technology), nil
	}
	builder := slices.IndexFunc(r.buildings, func(number int) bool { return e.holdings[number].stage == Standing && e.makes(number, t) })
	if builder < 0 {
		return "no finished building is there to build it", nil
	}
	if _, short := r.lacks(&t.Trade.Cost); short {
		return e.shortfall(r, &t.Trade.Cost), nil
	}
	const south = 180
	near, facing := e.town.Buildings[r.buildings[builder]].Centre, scenario.Bearing(south)
	if order.Near != nil {
		near = *order.Near
	}
	if order.Formation.Facing != nil {
		facing = *order.Formation.Facing
	}
	switch p, found := e.findPlot(t, GroundOf(t, near, footprint.OfBearing(int(facing)))); {
	case found:
		return e.found(levy, p)
	case isMine(e.terms, t) && len(e.freeDeposits(t)) > 0:
		return "no free deposit has room for it", nil
	case isMine(e.terms, t):
		return "no deposit is free for it", nil
	}
	return fmt.Sprintf("there is no free ground for it near [%v, %v]", near.X, near.Y), nil
}

// tend cancels, repairs or demolishes.
func (e *Economy) tend(order scenario.Order) (refusal string) {
	name := naming.Fold(order.Unit)
	numbers := e.chosen(order, func(number int) bool { return name == "" || e.typeOf(number).Trade.Bases[0] == name })
	if len(numbers) == 0 {
		return "the nation has no such building"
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
