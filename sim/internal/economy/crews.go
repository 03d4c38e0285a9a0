package economy

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// Each crew may need two flow fields, of which there are only so many.
	mostCrews, mostCrewsOfNation = 1024, 256
	// A crew gives up on a grove from which nothing has been taken for this long, and the time of a walk there and of a load.
	patience = 120 * scenario.TicksPerSecond
	// Workers who wait for work look for it again after this long, even if their town has not changed.
	longestWait = 10 * scenario.TicksPerSecond
	noSlot      = ^uint32(0)
)

// crew is the workers of one site. A porters' crew has none: it takes in those who wait for one.
type crew struct {
	nation      scenario.NationID
	resource    scenario.ResourceID
	site        int // nobody for porters, and for a crew that is free
	mine, store int // buildings, or nobody
	heads       int // at the last census, and hired since
	// near is where its workers would like their next site to be, if they care.
	near    navmesh.Point
	anchors bool

	opened, hired scenario.Tick
	yielded       scenario.Tick // when its site was last seen to shrink
	routed        int           // the changes of the ground, when its way was found
}

func (e *Economy) raiseCrews() {
	for nation := range e.realms {
		for good := range e.terms.Resources {
			e.crews = append(e.crews, crew{nation: scenario.NationID(nation), resource: scenario.ResourceID(good), site: nobody, mine: nobody, store: nobody, routed: -1})
		}
	}
	working := 0
	for id := range e.realms {
		if e.realms[id].hands != nobody {
			working++
		}
	}
	for id := range e.realms {
		r := &e.realms[id]
		r.firstCrew, r.unsettled = len(e.crews), true
		if r.hands != nobody {
			r.crews = min(mostCrews/working, mostCrewsOfNation, len(e.land.sites))
		}
		e.crews = append(e.crews, slices.Repeat([]crew{{nation: scenario.NationID(id), site: nobody, mine: nobody, store: nobody}}, r.crews)...)
	}
}

func (e *Economy) portersOf(nation scenario.NationID, good scenario.ResourceID) int {
	return int(nation)*len(e.terms.Resources) + int(good)
}

// groupOf returns the group in which a crew walks out. It walks back in the next.
func (e *Economy) groupOf(index int) int { return int(e.device.shape.FirstCrewGroup) + 2*index }

func (e *Economy) recordOf(index int) twin.Crew {
	c := &e.crews[index]
	slotOf := func(number int) uint32 {
		if number == nobody {
			return noSlot
		}
		return uint32(e.holdings[number].slot)
	}
	resource := &e.terms.Resources[c.resource]
	record := twin.Crew{Mine: slotOf(c.mine), Store: slotOf(c.store), Good: uint32(c.resource), Load: uint32(resource.Load), Time: uint32(resource.Time)}
	if c.site != nobody {
		record.FirstLode, record.Lodes = uint32(e.land.sites[c.site].first), uint32(e.land.sites[c.site].lodes)
	}
	return record
}

// trip is the two ends of a crew's walk.
type trip struct {
	store     int
	out, back navmesh.Point
}

// storesOf returns a nation's buildings that take in a resource.
func (e *Economy) storesOf(nation scenario.NationID, good scenario.ResourceID) (stores []int) {
	for _, number := range e.realms[nation].buildings {
		if e.holdings[number].stage == Standing && e.typeOf(number).Is(e.terms.Resources[good].Store) {
			stores = append(stores, number)
		}
	}
	return stores
}

// tripFrom finds the nearest of some stores that can be walked to from a point, or from a mine there. It reorders them.
func (e *Economy) tripFrom(nation scenario.NationID, at navmesh.Point, mine int, stores []int) (trip, bool) {
	buildings, hand := e.town.Buildings, e.rules.TypeOf(e.realms[nation].hands)
	there := e.town.Walker(hand.Radius, hand.Mover, 0, at)
	slices.SortFunc(stores, func(a, b int) int {
		return cmp.Or(cmp.Compare(at.DistanceTo(buildings[a].Centre), at.DistanceTo(buildings[b].Centre)), a-b)
	})
	for _, store := range stores {
		if mine == nobody {
			if door, found := there.DoorOf(&buildings[store]); found {
				return trip{store, there.At(), door}, true
			}
			continue
		}
		// The ground nearest to the middle of a mine may be a pocket, so the way is sought from the store.
		for home := range e.town.Doors(hand.Radius, hand.Mover, &buildings[store]) {
			if pit, reached := home.DoorstepOf(&buildings[mine]); reached {
				return trip{store, pit, home.At()}, true
			}
		}
	}
	return trip{}, false
}

// tripHome leads to the oldest of a nation's stores that has a door, or to nobody.
func (e *Economy) tripHome(nation scenario.NationID, good scenario.ResourceID) trip {
	hand := e.rules.TypeOf(e.realms[nation].hands)
	for _, store := range e.storesOf(nation, good) {
		for home := range e.town.Doors(hand.Radius, hand.Mover, &e.town.Buildings[store]) {
			return trip{store: store, back: home.At()}
		}
	}
	return trip{store: nobody}
}

// setOut gives a crew its way, and tells the device. With a store of nobody it stands.
func (e *Economy) setOut(index int, t trip) {
	c, out, back := &e.crews[index], uint32(twin.AttackPlace), uint32(twin.Move)
	if c.site == nobody {
		out, t.out = twin.Stand, navmesh.Point{}
	}
	if c.store, c.routed = t.store, e.staff.Alterations(); t.store == nobody {
		back = twin.Stand
	}
	e.staff.Guide(e.groupOf(index), e.realms[c.nation].hands, out, t.out)
	e.staff.Guide(e.groupOf(index)+1, e.realms[c.nation].hands, back, t.back)
	e.device.crews.Write(index*twin.SizeOfCrew, gpu.BytesOf(new(e.recordOf(index))))
}

func (e *Economy) disband(index int) {
	e.crews[index] = crew{nation: e.crews[index].nation, site: nobody, mine: nobody}
	e.setOut(index, trip{store: nobody})
}

// reviewCrews keeps each crew at a site that it can work, with a way to the nearest store.
func (e *Economy) reviewCrews(census bool) error {
	for id := range e.realms {
		r, nation := &e.realms[id], scenario.NationID(id)
		if r.hands == nobody {
			continue
		}
		if census {
			e.countCrews(nation)
		}
		for index := r.firstCrew; index < r.firstCrew+r.crews; index++ {
			if e.crews[index].site == nobody || e.canGoOn(index) {
				continue
			}
			if err := e.moveOn(index); err != nil {
				return err
			}
		}
		for good := range e.terms.Resources {
			if err := e.reviewPorters(e.portersOf(nation, scenario.ResourceID(good))); err != nil {
				return err
			}
		}
		r.unsettled = false
	}
	return nil
}

// countCrews takes in the last census of a nation's crews, and what their sites had left.
func (e *Economy) countCrews(nation scenario.NationID) {
	heads, assays := report.Records[uint32](e.device.reportedGroups), report.Records[uint32](e.device.reportedAssays)
	count := func(index int) {
		c := &e.crews[index]
		if found := int(heads[e.groupOf(index)]); c.hired <= e.counted {
			c.heads = found
		}
	}
	for good := range e.terms.Resources {
		count(e.portersOf(nation, scenario.ResourceID(good)))
	}
	r := &e.realms[nation]
	for index := r.firstCrew; index < r.firstCrew+r.crews; index++ {
		c := &e.crews[index]
		if c.site == nobody || c.opened > e.counted {
			continue
		}
		count(index)
		site := &e.land.sites[c.site]
		if left := int(assays[index]); left < site.Left {
			site.shrank = e.now
			e.deplete(c, left)
		}
		if site.shrank == e.now {
			c.yielded = e.now
		}
	}
}

// deplete notes what a crew's site has left. The mine on an empty deposit collapses.
func (e *Economy) deplete(c *crew, left int) {
	site := &e.land.sites[c.site]
	if site.Left = left; left > 0 || site.Grove {
		return
	}
	e.log(Event{Kind: Exhausted, Nation: c.nation, Subject: e.terms.Resources[site.Resource].Name, At: site.Centre})
	if site.Mine != nobody {
		e.fell(site.Mine)
	}
}

// canGoOn reports whether a crew has workers, and a site to work. It finds its way anew if that may have changed.
func (e *Economy) canGoOn(index int) bool {
	c := &e.crews[index]
	site := &e.land.sites[c.site]
	if c.heads == 0 || site.Left == 0 || site.Mine != c.mine {
		return false
	}
	walk := scenario.Tick(site.Centre.DistanceTo(e.town.Buildings[c.store].Centre) / navmesh.Metre * scenario.TicksPerSecond)
	if site.Grove && e.now-c.yielded > patience+walk+e.terms.Resources[c.resource].Time {
		site.shunned |= 1 << c.nation
		return false
	}
	if !e.realms[c.nation].unsettled && c.routed == e.staff.Alterations() {
		return true
	}
	t, found := e.tripFrom(c.nation, site.Centre, c.mine, e.storesOf(c.nation, c.resource))
	if found {
		e.setOut(index, t)
	}
	return found
}

// moveOn frees a crew, and sends its workers to the sites nearest to the last.
func (e *Economy) moveOn(index int) error {
	c := e.crews[index]
	if c.heads > 0 {
		// Until they have left it, the crew is kept from being given another site.
		e.crews[index].site, e.crews[index].heads = nobody, 1
		lots := e.employ(c.nation, c.resource, &e.land.sites[c.site].Centre, c.heads)
		if err := e.hire(twin.HireParams{By: twin.ByCrew, Which: uint32(index), Nation: uint32(c.nation)}, lots, true); err != nil {
			return err
		}
	}
	e.disband(index)
	return nil
}

// reviewPorters gives them a store, and work if they wait for it and there is any.
func (e *Economy) reviewPorters(index int) error {
	c := &e.crews[index]
	unsettled := e.realms[c.nation].unsettled
	if unsettled || c.routed != e.staff.Alterations() {
		e.setOut(index, e.tripHome(c.nation, c.resource))
	}
	if c.heads == 0 || !unsettled && e.now-c.hired < longestWait {
		return nil
	}
	var near *navmesh.Point
	if c.anchors {
		near = new(c.near)
	}
	waiting := c.heads
	c.heads = 0
	lots := e.employ(c.nation, c.resource, near, waiting)
	if lots[0].crew == index {
		return nil
	}
	c.hired = e.now
	return e.hire(twin.HireParams{By: twin.ByCrew, Which: uint32(index), Nation: uint32(c.nation)}, lots, true)
}
