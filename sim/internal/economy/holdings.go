package economy

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Stage is where a building is in its life.
type Stage uint8

// The stages.
const (
	Standing Stage = iota
	Rising
	Gone
)

// holding is what the economy knows of a building.
type holding struct {
	stage   Stage
	slot    int
	deposit int // the site that it mines, or nobody
	row     int
	life    scenario.Points // as last inspected, with what it has been given since

	works works
	queue []job
	rally rally
	// What it was given in the ticks after a census, which that did not see.
	given      scenario.Points
	givenAfter scenario.Tick
	work       int // its place in this tick's works, if it has one
}

func (e *Economy) takeOverBuildings() {
	e.tenants = slices.Repeat([]int{nobody}, e.terms.MaxBuildings)
	for number, b := range e.town.Buildings {
		e.takeOver(number, number, holding{life: b.Health})
	}
}

func (e *Economy) takeOver(number, tenancy int, h holding) {
	b := &e.town.Buildings[number]
	h.slot, h.row, h.deposit = e.staff.UnitSlots()+tenancy, int(e.rules.Tables().FirstRows[b.Army]), e.land.depositUnder(b.Footprint, number)
	e.holdings, e.tenants[tenancy] = append(e.holdings, h), number
	e.realms[b.Nation].buildings = append(e.realms[b.Nation].buildings, number)
}

// typeOf returns a building's stats, at the level that it had when it was last inspected.
func (e *Economy) typeOf(number int) *scenario.UnitType {
	return &e.rules.Rows()[e.holdings[number].row]
}

func (e *Economy) nationOf(number int) scenario.NationID { return e.town.Buildings[number].Nation }

func (e *Economy) idOf(number int) scenario.UnitID {
	return scenario.UnitID(e.staff.TownParams().FirstID) + scenario.UnitID(number)
}

// noteRuins writes off the buildings that have been cleared away.
func (e *Economy) noteRuins() {
	if e.changes == e.staff.Alterations() {
		return
	}
	e.changes = e.staff.Alterations()
	for id := range e.realms {
		r := &e.realms[id]
		for i := len(r.buildings) - 1; i >= 0; i-- {
			if number := r.buildings[i]; e.town.Buildings[number].Fallen {
				e.writeOff(number)
			}
		}
	}
}

// writeOff forgets a building. What was paid for the first of its queue is lost with it.
func (e *Economy) writeOff(number int) {
	h, r := &e.holdings[number], &e.realms[e.nationOf(number)]
	h.stage, h.queue, h.works = Gone, nil, works{}
	at, _ := slices.BinarySearch(r.buildings, number)
	r.buildings, r.unsettled = slices.Delete(r.buildings, at, at+1), true
	if h.deposit != nobody {
		e.land.sites[h.deposit].Mine = nobody
	}
}

// inspect takes in the buildings' health and levels, and frees the slots of ruins that have sunk.
func (e *Economy) inspect() {
	for tenancy, found := range report.Records[twin.Inspection](e.device.reportedBuildings)[:len(e.tenants)] {
		number := e.tenants[tenancy]
		if number == nobody || e.town.Buildings[number].Founded > e.counted {
			continue
		}
		switch h := &e.holdings[number]; {
		case found.Life > 0:
			if h.life, h.row = scenario.Points(found.Life), int(found.Row); h.givenAfter == e.counted {
				h.life += h.given
			}
		case found.Life == twin.Vacant && e.town.Buildings[number].Fallen:
			e.tenants[tenancy] = nobody
		}
	}
}

// Precinct is the circle that a nation takes for its town.
type Precinct struct {
	Centre navmesh.Point
	Radius navmesh.Length // negative if it has no building
}

// A town is the buildings within outskirts of its oldest, and a verge round them.
const outskirts, verge = 100 * navmesh.Metre, 20 * navmesh.Metre

// reviewTowns works out what follows from each nation's buildings as a whole.
func (e *Economy) reviewTowns() {
	precincts := make([]twin.Precinct, len(e.realms))
	for id := range e.realms {
		r := &e.realms[id]
		r.haste, r.precinct = 0, Precinct{Radius: -1}
		for i, number := range r.buildings {
			centre := e.town.Buildings[number].Centre
			if i == 0 {
				r.precinct.Centre = centre
			}
			if distance := centre.DistanceTo(r.precinct.Centre); distance <= outskirts {
				r.precinct.Radius = max(r.precinct.Radius, distance+verge)
			}
			if e.holdings[number].stage == Standing {
				r.haste += e.typeOf(number).Trade.Haste
			}
		}
		precincts[id] = twin.Precinct{Centre: twin.Pair(r.precinct.Centre), Radius: int32(r.precinct.Radius)}
	}
	e.device.precincts.Write(0, gpu.Bytes(precincts))
}
