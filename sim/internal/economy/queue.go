package economy

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// job is an entry in a building's queue: some batches of units, or a technology.
type job struct {
	study         int // or nobody
	levy          scenario.ArmyID
	batches, size int
	group         scenario.GroupID
	gathers       scenario.ResourceID // or nobody
	repeat        int                 // the batches with which it joins the queue again when it is done

	// Of its first batch, once that has been paid for. They count thousandths of a tick.
	effort, done int
	paid         scenario.Goods
}

// draft is units that took slots.
type draft struct {
	tick  scenario.Tick
	count int
}

// termsOf returns the cost of a batch, and its time in thousandths of a tick.
func (e *Economy) termsOf(j *job) (cost scenario.Goods, effort int) {
	if j.study != nobody {
		return e.terms.Studies[j.study].Cost, int(e.terms.Studies[j.study].Time) * int(scenario.Unity)
	}
	trade := &e.rules.TypeOf(j.levy).Trade
	return times(trade.Cost, j.size), int(max(trade.BuildTime, 1)) * j.size * int(scenario.Unity)
}

// backlogOf returns the ticks of work that a building has before it, with no haste.
func (e *Economy) backlogOf(number int) (ticks int) {
	h := &e.holdings[number]
	for i := range h.queue {
		_, effort := e.termsOf(&h.queue[i])
		ticks += (effort*h.queue[i].batches - h.queue[i].done) / int(scenario.Unity)
	}
	if h.stage == Rising {
		ticks += h.works.time - h.works.done
	}
	return ticks
}

// spread deals a job's batches to the buildings that would start on each soonest.
func (e *Economy) spread(j job, among []int) {
	const rounds = 256
	backlogs, shares := make([]int, len(among)), make([]int, len(among))
	for i, number := range among {
		backlogs[i] = e.backlogOf(number)
	}
	_, effort := e.termsOf(&j)
	for left, handful := j.batches, j.batches/rounds+1; left > 0; left -= handful {
		handful = min(handful, left)
		i := slices.Index(backlogs, slices.Min(backlogs))
		shares[i], backlogs[i] = shares[i]+handful, backlogs[i]+handful*effort/int(scenario.Unity)
	}
	for i, number := range among {
		if j.batches = shares[i]; j.batches > 0 {
			if j.repeat > 0 {
				j.repeat = j.batches
			}
			e.holdings[number].queue = append(e.holdings[number].queue, j)
			e.engage(number)
		}
	}
}

// advance gives a tick to the first of a queue. A batch waits until it can be paid for, and at its end for room on the field.
func (e *Economy) advance(number int) {
	h, nation := &e.holdings[number], e.nationOf(number)
	j, r := &h.queue[0], &e.realms[nation]
	if j.effort == 0 {
		if j.study != nobody && !e.mayBegin(nation, h) {
			return
		}
		cost, effort := e.termsOf(j)
		if !r.pay(cost) {
			return
		}
		j.paid, j.effort = cost, effort
	}
	pace := scenario.Unity
	if j.study == nobody {
		pace += r.haste
	}
	if j.done = min(j.done+int(pace), j.effort); j.done < j.effort {
		return
	}
	if j.study != nobody {
		e.learn(nation, j)
	} else if !e.muster(number, j) {
		return
	}
	e.practise(number)
	if j.batches, j.effort, j.done, j.paid = j.batches-1, 0, 0, (scenario.Goods{}); j.batches == 0 {
		if j.batches, h.queue = j.repeat, h.queue[1:]; j.repeat > 0 {
			h.queue = append(h.queue, *j)
		}
	}
}

// strike takes one job out of each of some queues, and returns what was paid for it.
func (e *Economy) strike(numbers []int, place int) (refusal string) {
	refusal = fmt.Sprintf("no queue has %d orders", place)
	for _, number := range numbers {
		if h := &e.holdings[number]; place <= len(h.queue) {
			e.realms[e.nationOf(number)].refund(h.queue[place-1].paid)
			h.queue, refusal = slices.Delete(h.queue, place-1, place), ""
		}
	}
	return refusal
}

// muster brings a batch out of a building's door, and reports whether there was room.
func (e *Economy) muster(number int, j *job) bool {
	b, t := &e.town.Buildings[number], e.rules.TypeOf(j.levy)
	if e.room < j.size {
		e.realms[b.Nation].cramped = true
		return false
	}
	at, found := e.yardOf(b, t)
	if !found {
		return false
	}
	group, way := j.group, e.wayOf(number, j)
	marches := way.set && way.gathers == nobody
	if marches && j.size == 1 {
		group = e.staff.BoundFor(way.at, j.levy)
	}
	if group == 0 && (j.size > 1 || marches) {
		group = e.staff.VacantGroup(e.world.Scenario.SpareGroups())
	}
	d := orders.Draft{Army: j.levy, Count: j.size, At: at, Heading: b.Front, Formed: j.size > 1 && group != 0}
	if d.Group = e.staff.GroupOf(scenario.Order{Army: j.levy, Group: group}); way.gathers != nobody {
		d.Group = e.groupOf(e.employ(b.Nation, way.gathers, way.point(), 1)[0].crew)
	}
	first, ok := e.staff.Recruit(d)
	if !ok {
		return false
	}
	if marches && group != 0 {
		e.staff.Rally(group, way.at)
	}
	r := &e.realms[b.Nation]
	e.room, e.drafted, r.deeds.trained = e.room-j.size, append(e.drafted, draft{e.now, j.size}), r.deeds.trained+int64(j.size)
	if d.Formed {
		e.log(Event{Kind: Formed, Nation: b.Nation, Army: j.levy, Unit: first, Count: j.size, Group: group, At: at})
	}
	for i := 0; r.haste > 0 && i < len(r.buildings); i++ {
		if mill := r.buildings[i]; e.typeOf(mill).Trade.Haste > 0 && e.holdings[mill].stage == Standing {
			e.practise(mill)
		}
	}
	return true
}

// yardOf returns where a batch is to stand: about the front of a building, each somewhere else, but never behind a wall.
func (e *Economy) yardOf(b *town.Building, t *scenario.UnitType) (navmesh.Point, bool) {
	chart, whim := e.world.Mesh.Chart(t.Radius, t.Mover), uint32(e.now)*0x9E3779B1
	at := b.At(b.HalfDepth+2*t.Radius+navmesh.Metre+navmesh.Length(whim>>20), navmesh.Length(whim>>7&0x1FFF)-0x1000)
	for door := range e.town.Doors(t.Radius, t.Mover, b) {
		if door.StandsWith(at) && chart.Sees(door.At(), at) {
			return at, true
		}
		return door.At(), true
	}
	return chart.Nearest(at, -1)
}

// countRoom works out how many slots must be vacant, from the last census and all who have come since or will.
func (e *Economy) countRoom() {
	e.drafted = slices.DeleteFunc(e.drafted, func(d draft) bool { return d.tick <= e.counted })
	e.room = e.staff.UnitSlots() - e.staff.Expected(e.counted)
	for nation := range e.realms {
		e.room -= e.headsOf(scenario.NationID(nation), twin.Occupants)
	}
	for _, d := range e.drafted {
		e.room -= d.count
	}
}

func (e *Economy) headsOf(nation scenario.NationID, word int) int {
	return int(report.Records[uint32](e.device.reportedNations)[int(nation)*twin.HeadWords+word])
}
