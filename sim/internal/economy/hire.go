package economy

import (
	"container/heap"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	mostLots = mostCrewsOfNation
	// A site seems this many millimetres farther for each worker that it has, so that crews spread out.
	depositCrowding, groveCrowding = 250, 2000
	shunning                       = 100_000 // and this much, once workers have failed to get at it
	mostDeadEnds                   = 256     // sites with no way to a store, after which a search ends
)

// lot is some workers who are to join a crew.
type lot struct{ crew, heads int }

// candidate is a site that could be worked, and how far it seems.
type candidate struct{ site, cost int }

// candidates is a heap, the cheapest first.
type candidates []candidate

func (c candidates) Len() int { return len(c) }
func (c candidates) Less(i, j int) bool {
	return c[i].cost < c[j].cost || c[i].cost == c[j].cost && c[i].site < c[j].site
}
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(x any)   { *c = append(*c, x.(candidate)) }
func (c *candidates) Pop() any {
	*c = (*c)[:len(*c)-1]
	return nil
}

func crowdingOf(site *Site) int {
	if site.Grove {
		return groveCrowding
	}
	return depositCrowding
}

// CanWork reports whether a site has anything left, and the nation has any mine that it needs.
func (e *Economy) CanWork(nation scenario.NationID, site *Site) bool {
	if site.Left == 0 || site.Grove || e.terms.Resources[site.Resource].Mine == "" {
		return site.Left > 0
	}
	return site.Mine != nobody && e.nationOf(site.Mine) == nation && e.holdings[site.Mine].stage == Standing
}

// candidatesOf costs a nation's sites by the way to a store and, at twice that, the way from any point that is wanted.
func (e *Economy) candidatesOf(nation scenario.NationID, good scenario.ResourceID, near *navmesh.Point, stores []int, crewOf map[int]int) (all candidates) {
	for i := range e.land.sites {
		site := &e.land.sites[i]
		if site.Resource != good || !e.CanWork(nation, site) {
			continue
		}
		cost := math.MaxInt
		for _, store := range stores {
			cost = min(cost, int(site.Centre.DistanceTo(e.town.Buildings[store].Centre)))
		}
		if near != nil {
			cost += 2 * int(site.Centre.DistanceTo(*near))
		}
		if index, worked := crewOf[i]; worked {
			cost += e.crews[index].heads * crowdingOf(site)
		}
		if site.shunned.Has(nation) {
			cost += shunning
		}
		all = append(all, candidate{i, cost})
	}
	heap.Init(&all)
	return all
}

// employ finds crews for some workers, the best first. With no site to work, they wait among the porters.
func (e *Economy) employ(nation scenario.NationID, good scenario.ResourceID, near *navmesh.Point, heads int) (lots []lot) {
	const handfuls = 512
	r, stores, crewOf := &e.realms[nation], e.storesOf(nation, good), map[int]int{}
	var free []int
	for index := r.firstCrew + r.crews - 1; index >= r.firstCrew; index-- {
		if c := &e.crews[index]; c.site != nobody {
			crewOf[c.site] = index
		} else if c.heads == 0 {
			free = append(free, index)
		}
	}
	var open candidates
	if len(stores) > 0 {
		open = e.candidatesOf(nation, good, near, stores, crewOf)
	}
	for handful, deadEnds := heads/handfuls+1, 0; heads > 0 && len(open) > 0 && deadEnds < mostDeadEnds; {
		best := open[0].site
		index, worked := crewOf[best]
		if !worked && len(free) > 0 {
			if index = free[len(free)-1]; e.open(index, best, stores) {
				crewOf[best], free, worked = index, free[:len(free)-1], true
			} else {
				deadEnds++
			}
		}
		if !worked {
			heap.Pop(&open)
			continue
		}
		handful = min(handful, heads)
		lots, heads = e.addTo(lots, index, handful), heads-handful
		open[0].cost += handful * crowdingOf(&e.land.sites[best])
		heap.Fix(&open, 0)
	}
	if lots != nil {
		return e.addTo(lots, lots[0].crew, heads)
	}
	porters := e.portersOf(nation, good)
	if e.crews[porters].anchors = near != nil; near != nil {
		e.crews[porters].near = *near
	}
	return e.addTo(nil, porters, heads)
}

func (e *Economy) addTo(lots []lot, index, heads int) []lot {
	e.crews[index].heads, e.crews[index].hired = e.crews[index].heads+heads, e.now
	if i := slices.IndexFunc(lots, func(l lot) bool { return l.crew == index }); i >= 0 {
		lots[i].heads += heads
		return lots
	}
	return append(lots, lot{index, heads})
}

// open gives a free crew a site, and reports whether there is a way from that to one of some stores.
func (e *Economy) open(index, site int, stores []int) bool {
	c, s := &e.crews[index], &e.land.sites[site]
	t, found := e.tripFrom(c.nation, s.Centre, s.Mine, stores)
	if found {
		*c = crew{nation: c.nation, resource: s.Resource, site: site, mine: s.Mine, opened: e.now, yielded: e.now}
		e.setOut(index, t)
	}
	return found
}

// hire deals the workers that params choose out to some lots. Go knows only roughly how many they are,
// so with all, the first lot also takes any who are left over.
func (e *Economy) hire(params twin.HireParams, lots []lot, all bool) error {
	if err := e.staff.UploadGroups(); err != nil {
		return err
	}
	d, records, end := &e.device, make([]twin.Lot, 0, len(lots)+1), 0
	for _, l := range lots {
		end += l.heads
		records = append(records, twin.Lot{End: uint32(end), Crew: uint32(l.crew)})
	}
	if all {
		records = append(records, twin.Lot{End: math.MaxUint32, Crew: records[0].Crew})
	}
	d.lots.Write(0, gpu.Bytes(records))
	params.Lots, params.FirstCrew = uint32(len(records)), records[0].Crew
	if e.deal(params); params.Whom == twin.Jobless {
		params.Whom = twin.Waiting
		e.deal(params)
	}
	return nil
}

func (e *Economy) deal(params twin.HireParams) {
	e.device.call.Run(e.staff.UnitSlots(), params)
	e.world.Scanner.Run(e.staff.UnitSlots())
	e.device.hire.Run(e.staff.UnitSlots(), params)
}
