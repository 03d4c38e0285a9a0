// Package economy keeps nations' books, sets their workers to deposits and forests, and raises, trains and
// researches what they order. Workers' trips run on the device: Go deals only with crews and buildings.
package economy

import (
	"errors"

	"github.com/myriad-sim/myriad/sim/internal/fire"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Heads are counted, and buildings and lodes inspected, at the end of one tick in so many.
const censusPeriod = scenario.TicksPerSecond

// Economy is the system.
type Economy struct {
	world  system.World
	terms  *scenario.Economy
	staff  *orders.Staff
	town   *town.Town
	rules  *rules.Table
	fire   *fire.Fire
	land   *Land
	device device
	now    scenario.Tick

	realms   []realm      // by nation
	holdings []holding    // by building
	tenants  []int        // the building in each of the slots that are kept for them, or nobody
	busy     []int        // buildings that are being raised or repaired, or have a queue, in order
	crews    []crew       // the porters, and then each nation's own
	tallies  []twin.Tally // by army, as last reported
	griefs   []grief      // likewise
	events   []Event

	changes int           // of the ground, when the buildings were last looked over
	counted scenario.Tick // the tick that ended with the last census read
	room    int           // slots that are known to be vacant
	drafted []draft       // since that census
}

// nobody stands for no building, site or crew.
const nobody = -1

// realm is one nation's part.
type realm struct {
	ledger
	buildings        []int           // those that are not gone, oldest first
	hands            scenario.ArmyID // the army whose routes its workers take, or nobody
	firstCrew, crews int
	haste            scenario.Fraction
	precinct         Precinct
	unsettled        bool // it has gained or lost a building since its crews were last reviewed
	cramped          bool // its recruits have had to wait for slots
}

// New adds it to a world whose scenario has one.
func New(w system.World, land *Land, table *rules.Table, flames *fire.Fire) *Economy {
	s := w.Scenario
	e := &Economy{
		world: w, terms: s.Economy, staff: w.Staff, town: w.Staff.Town(), rules: table, fire: flames, land: land,
		realms: make([]realm, len(s.Nations)), tallies: make([]twin.Tally, len(s.Armies)), griefs: make([]grief, len(s.Armies)),
	}
	for id := range e.realms {
		e.realms[id] = realm{ledger: ledger{Books: Books{Stock: s.Nations[id].Stock}}, hands: nobody}
	}
	for id, army := range s.Armies {
		r, t := &e.realms[army.Nation], &s.Types[army.Type]
		if t.IsWorker() && (r.hands == nobody || t.Radius > s.Types[s.Armies[r.hands].Type].Radius) {
			r.hands = scenario.ArmyID(id)
		}
		if army.Tick == 0 {
			e.tallies[id].Entered = uint32(army.Count)
		}
		if army.Site == nil {
			e.room -= army.Count
		}
	}
	e.room += e.staff.UnitSlots()
	e.takeOverBuildings()
	e.raiseCrews()
	e.device = e.newDevice()
	w.Staff.Delegate(e.give)
	return e
}

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (e *Economy) Direct(now scenario.Tick, late *report.Report) error {
	e.now = now
	e.noteRuins()
	census := late != nil && (late.Tick-1)%censusPeriod == 0
	if late != nil {
		copy(e.tallies, late.Tallies)
		e.readAccounts()
	}
	if census {
		e.counted = late.Tick - 1
		e.inspect()
		e.countRoom()
		e.mourn()
	}
	var err error
	if census || now == 0 {
		e.reviewTowns()
		err = e.reviewCrews(census)
	}
	e.levyTaxes()
	e.grow()
	e.labour()
	return errors.Join(err, e.world.Set.Err())
}
