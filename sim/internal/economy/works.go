package economy

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// works is the raising or the repair of a building.
type works struct {
	repair  bool
	ordered scenario.Tick
	// A building rises for time ticks, of which done have gone. A repair has restored so much health.
	time, done int
	paid       scenario.Goods
}

// A building is founded with one part in this many of its health.
const foundation = 10

// workOn returns this tick's record for a building.
func (e *Economy) workOn(number int) *twin.Work {
	h, d := &e.holdings[number], &e.device
	if h.work >= len(d.works) || int(d.works[h.work].Slot) != h.slot {
		h.work, d.works = len(d.works), append(d.works, twin.Work{Slot: uint32(h.slot)})
	}
	w := &d.works[h.work]
	if w.Unbuilt = 0; h.stage == Rising {
		w.Unbuilt = uint32(max(twin.WhollyUnbuilt*(h.works.time-h.works.done)/h.works.time, 1))
	}
	return w
}

// strengthen gives a building health.
func (e *Economy) strengthen(number int, health scenario.Points) {
	h := &e.holdings[number]
	if census := (max(e.now, 1) - 1) / censusPeriod * censusPeriod; h.givenAfter != census || e.now == 0 {
		h.given, h.givenAfter = 0, census
	}
	if h.life += health; e.now > 0 {
		h.given += health
	}
	e.workOn(number).Health += int32(health)
}

// rescaleWorks keeps the health that buildings are to gain in this tick at its share of new rows, as their own is kept.
func (e *Economy) rescaleWorks(rows []scenario.UnitType) {
	d := &e.device
	for i, w := range d.works {
		row := e.holdings[e.tenants[int(w.Slot)-e.staff.UnitSlots()]].row
		d.works[i].Health = int32(int64(w.Health) * int64(rows[row].Health) / int64(d.healths[row]))
	}
	d.healths = d.healths[:0]
	for i := range rows {
		d.healths = append(d.healths, rows[i].Health)
	}
}

// practise gives a building the experience of a job.
func (e *Economy) practise(number int) {
	w := e.workOn(number)
	w.Experience = min(w.Experience+uint32(e.typeOf(number).Trade.Practice), twin.MostExperience)
}

func (e *Economy) engage(number int) {
	if at, found := slices.BinarySearch(e.busy, number); !found {
		e.busy = slices.Insert(e.busy, at, number)
	}
}

// labour gives a tick to each building that has anything to do.
func (e *Economy) labour() {
	e.busy = slices.DeleteFunc(e.busy, func(number int) bool {
		h := &e.holdings[number]
		if h.stage == Rising {
			e.raise(number)
			return false
		}
		if h.works.repair {
			e.repair(number)
		}
		if len(h.queue) > 0 {
			e.advance(number)
		}
		return !h.works.repair && len(h.queue) == 0
	})
}

// found pays for a building that has been planned, and lays its foundation.
func (e *Economy) found(levy scenario.ArmyID, p plot) error {
	t, r := e.rules.TypeOf(levy), &e.realms[e.world.Scenario.Armies[levy].Nation]
	r.pay(t.Trade.Cost)
	tenancy := slices.Index(e.tenants, nobody)
	number, err := e.staff.Erect(levy, p.Footprint, e.staff.UnitSlots()+tenancy)
	if err != nil {
		return err
	}
	if p.deposit != nobody {
		e.land.sites[p.deposit].Mine = number
	}
	e.takeOver(number, tenancy, holding{stage: Rising, works: works{ordered: e.now, time: int(max(t.Trade.BuildTime, 1)), paid: t.Trade.Cost}})
	e.workOn(number).Kind = twin.FoundSite
	e.strengthen(number, t.Health-t.Health/foundation*(foundation-1))
	e.engage(number)
	return nil
}

// HasRoomToBuild reports whether another building could have a slot and an id.
func (e *Economy) HasRoomToBuild() bool { return e.hasRoomAfter(0) }

func (e *Economy) hasRoomAfter(planned int) bool {
	vacant := 0
	for i := 0; i < len(e.tenants) && vacant <= planned; i++ {
		if e.tenants[i] == nobody {
			vacant++
		}
	}
	return vacant > planned && len(e.holdings)+planned < e.staff.MostBuildings()
}

func (e *Economy) raise(number int) {
	h, b := &e.holdings[number], &e.town.Buildings[number]
	// A technology may change its health meanwhile, and it keeps its share of that.
	w, rest := &h.works, int(e.typeOf(number).Health/foundation*(foundation-1))
	w.done++
	gain := rest*w.done/w.time - rest*(w.done-1)/w.time
	if w.done == w.time {
		r := &e.realms[b.Nation]
		h.stage, h.works, r.unsettled = Standing, works{}, true
		r.deeds.buildings++
		e.log(Event{Kind: Built, Nation: b.Nation, Army: b.Army, Unit: e.idOf(number), At: b.Centre})
	}
	e.strengthen(number, scenario.Points(gain))
}

// repair restores health as fast as building does, at half the price, while the nation can pay.
// It ends when the building is whole, as far as is known from an inspection made since the order.
func (e *Economy) repair(number int) {
	h, t := &e.holdings[number], e.typeOf(number)
	w, time := &h.works, scenario.Points(max(t.Trade.BuildTime, 1))
	gain := min((t.Health+time-1)/time, t.Health-h.life)
	if gain <= 0 {
		if e.counted >= w.ordered {
			*w = works{}
		}
		return
	}
	// The price is of all that it has restored, so that rounding does not add up.
	restored := w.done + int(gain)
	whole, rest := restored/(2*int(t.Health)), restored%(2*int(t.Health))
	price, due := shareOf(t.Trade.Cost, rest, 2*int(t.Health)), scenario.Goods{}
	for good := range price {
		price[good] = max(price[good]+t.Trade.Cost[good]*scenario.Amount(whole), w.paid[good])
		due[good] = price[good] - w.paid[good]
	}
	if !e.realms[e.nationOf(number)].pay(due) {
		return
	}
	if w.done == 0 || e.now%censusPeriod == 0 {
		e.fire.Douse(number)
	}
	w.done, w.paid = restored, price
	e.strengthen(number, gain)
}

// fell pulls a building down.
func (e *Economy) fell(number int) {
	e.workOn(number).Kind = twin.Fell
	e.writeOff(number)
}

// cancel empties a building's queue and stops its works. It returns what was paid for anything that is not done.
func (e *Economy) cancel(number int) {
	h, r := &e.holdings[number], &e.realms[e.nationOf(number)]
	if len(h.queue) > 0 {
		r.refund(h.queue[0].paid)
	}
	if h.queue = nil; h.stage == Rising {
		r.refund(shareOf(h.works.paid, h.works.time-h.works.done, h.works.time))
		e.fell(number)
	}
	h.works = works{}
}
